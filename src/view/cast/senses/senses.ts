/** Draws what enemies sense on the floor, all in one batch. */
import type { Watcher } from '../../../sim/ai/notice.ts';
import { CLIMB, groundUnder, STEP } from '../../../sim/terrain/footing.ts';
import type { Grid } from '../../../sim/terrain/grid.ts';
import { distance, flatDistance, type Vec3 } from '../../../sim/vector.ts';
import type { Batch } from '../batch.ts';
import { DRAW_ORDER } from '../draw-order.ts';
import { INKS } from '../inks.ts';
import { createStencilBatch, type Ink } from '../marks/stencil.ts';
import { FAR, joinRows, type Patch } from './patch.ts';
import { ration, type Claim } from './ration.ts';
import { traceReach } from './reach.ts';
import { createSightMapper, GAZES, type Gaze, type Sight } from './sight.ts';

export type Mood = 'calm' | 'chasing' | 'furious';

const PATTERNS = ['plain', 'stripes', 'rings', 'tiles', 'dots'] as const;

const STYLES: Record<Mood | Gaze, [colour: Ink, pattern: (typeof PATTERNS)[number]]> = {
  calm: [INKS.watched, 'plain'],
  chasing: [INKS.danger, 'stripes'],
  furious: [INKS.fury, 'rings'],
  next: [INKS.watched, 'dots'],
  watching: [INKS.watched, 'tiles'],
  aiming: [INKS.danger, 'stripes'],
};

/** How many are drawn whole, and how many cells they may cover. A sight is traced once a step, a reach every frame. */
const ROOM = { reaches: [12, 2000], sights: [48, 48 * 29 * 29] } as const;

const vertexShader = /* glsl */ `
  attribute vec4 place; // x, y, z, size
  attribute vec4 bounds;
  attribute vec4 disc;  // x, z, radius, squares that follow
  attribute vec4 cut;   // direction, offset, opacity
  attribute vec4 style; // colour, pattern
  varying vec4 vPlace;   // on the floor, and from the disc's centre
  varying vec4 vOutside; // how far past each side of the bounds
  varying float vCut;
  flat varying vec4 vStyle;
  flat varying vec2 vForm; // radius, opacity

  void main() {
    vec2 p = place.xz + position.xy * place.w * 0.5 + vec2(max(position.x, 0.0) * disc.w, 0.0);
    gl_Position = projectionMatrix * (viewMatrix * vec4(p.x, place.y + 0.015, p.y, 1.0));
    vPlace = vec4(p, p - disc.xy);
    vOutside = vec4(bounds.xy - p, p - bounds.zw);
    vCut = dot(p, cut.xy) - cut.z;
    vForm = vec2(disc.z, cut.w);
    vStyle = style;
  }
`;

const fragmentShader = /* glsl */ `
  varying vec4 vPlace, vOutside;
  varying float vCut;
  flat varying vec4 vStyle;
  flat varying vec2 vForm;

  void main() {
    vec2 p = vPlace.xy;
    pixel = fwidth(p.x);
    int pattern = int(vStyle.w);
    float r = length(vPlace.zw);
    vec2 sides = max(vOutside.xy, vOutside.zw);
    float edge = max(max(r - vForm.x, vCut), max(sides.x, sides.y));
    // A dark line inside the bright one keeps the edge crisp on a floor of any colour, and from any distance.
    float line = max(0.09, pixel * 1.5);
    vec3 past = clamp(0.5 + (edge + vec3(0.0, line, line * 1.7)) / pixel, 0.0, 1.0);

    // Every pattern is one threshold on a triangle wave, since a software renderer runs all branches.
    vec2 wave = abs(fract(pattern == STRIPES ? vec2(p.x + p.y) : pattern == RINGS ? vec2(r) : p) - 0.5);
    float form = pattern == DOTS ? wave.x + wave.y - 0.17 : max(wave.x, wave.y) - (pattern == TILES ? 0.44 : 0.14);
    float shown = pattern == PLAIN ? 0.0 : inside(form);
    float fill = pattern == DOTS ? 0.08 + 0.8 * shown
      : pattern == TILES ? 0.14 + 0.4 * shown
      : 0.26 + 0.26 * max(0.0, 1.0 + edge) + 0.2 * shown;
    if (pattern == DOTS) past.yz = vec2(0.0);

    vec4 floorPaint = mix(paint(vStyle.rgb, fill), paint(vStyle.rgb * 0.25, 0.75), past.z);
    gl_FragColor = mix(floorPaint, vec4(vStyle.rgb + 0.2, 1.0), past.y) * ((1.0 - past.x) * vForm.y);
  }
`;

/** No floor that a watcher notices is nearer to `feet` than this. */
function marginOf({ at, range, zone }: Watcher, feet: Vec3): number {
  const toZone = zone
    ? Math.max(zone.from.x - feet.x, feet.x - zone.to.x - 1, zone.from.z - feet.z, feet.z - zone.to.z - 1)
    : -Infinity;
  return Math.max(distance(at, feet) - range, toZone);
}

export class Senses {
  readonly batch: Batch = createStencilBatch(
    { attributes: ['place', 'bounds', 'disc', 'cut', 'style'], vertexShader, fragmentShader, shapes: PATTERNS },
    DRAW_ORDER.senses,
  );
  readonly #grid: Grid;
  readonly #mapSights: ReturnType<typeof createSightMapper>;
  readonly #reaches: { watcher: Watcher; mood: Mood }[] = [];
  readonly #sights: Sight[] = [];

  constructor(grid: Grid) {
    this.#grid = grid;
    this.#mapSights = createSightMapper(grid);
  }

  addReach(watcher: Watcher, mood: Mood): void {
    this.#reaches.push({ watcher, mood });
  }

  addSight(sight: Sight): void {
    this.#sights.push(sight);
  }

  /** Draws, and forgets, all that was added since the last call. */
  draw(player: Vec3, shows: (point: Vec3) => boolean): void {
    const shown = (patches: Patch[]): Patch[] => joinRows(patches.filter(({ centre }) => shows(centre)));
    this.batch.clear();
    this.#drawSights(player, shown);
    this.#drawReaches(player, shown);
    this.batch.flush();
  }

  dispose(): void {
    this.batch.dispose();
  }

  #drawSights(player: Vec3, shown: (patches: Patch[]) => Patch[]): void {
    const claims = this.#sights.splice(0).map((sight): Claim & { sight: Sight } => {
      const { cell, range } = sight.viewpoint;
      return { sight, range, margin: Math.max(Math.abs(cell.x - player.x), Math.abs(cell.z - player.z)) - range - 1 };
    });
    const map = this.#mapSights(
      ration(claims, player, ...ROOM.sights).map(([{ sight }, { within }]) => ({ ...sight, within })),
    );
    for (const gaze of GAZES) {
      for (const patch of shown(map.flatMap(([its, each]) => (its === gaze ? each : [])))) this.#put(gaze, patch, 1);
    }
  }

  #drawReaches(player: Vec3, shown: (patches: Patch[]) => Patch[]): void {
    const playerFloor = groundUnder(this.#grid, player, player.y);
    const claims = this.#reaches
      .splice(0)
      .map(({ watcher, mood }) => ({ watcher, mood, range: watcher.range, margin: marginOf(watcher, player) }));
    const drawn = ration(claims, player, ...ROOM.reaches);
    for (const [{ watcher, mood }, { within, opacity }] of drawn) {
      // Reaches that overlap are each fainter, so that together they stay about as strong as one.
      let overlap = 0;
      for (const [{ watcher: other }, its] of drawn) {
        overlap += its.opacity * Math.max(0, 1 - flatDistance(other.at, watcher.at) / (watcher.range * 1.5));
      }
      // The tops of walls are within range too, but are only clutter until somebody climbs near them.
      const highest = Math.max(watcher.at.y, playerFloor) + CLIMB + STEP;
      for (const patch of shown(traceReach(this.#grid, watcher, highest, within))) {
        this.#put(mood, patch, opacity / Math.max(1, overlap) ** 0.7);
      }
    }
  }

  #put(style: Mood | Gaze, patch: Patch, opacity: number): void {
    const { centre, size, more = 0, bounds, disc = [0, 0, FAR], cut = [0, 0, FAR] } = patch;
    const [colour, pattern] = STYLES[style];
    this.batch.put(centre.x, centre.y, centre.z, size);
    this.batch.put(...bounds);
    this.batch.put(...disc, more);
    this.batch.put(...cut, opacity);
    this.batch.put(...colour, PATTERNS.indexOf(pattern));
  }
}
