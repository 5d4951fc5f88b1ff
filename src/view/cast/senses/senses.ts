/** Draws what enemies sense on the floor, all in one batch. */
import type { Watcher } from '../../../sim/ai/notice.ts';
import { CLIMB, groundUnder, STEP } from '../../../sim/terrain/footing.ts';
import type { Grid } from '../../../sim/terrain/grid.ts';
import { distance, type Vec3 } from '../../../sim/vector.ts';
import type { Batch } from '../batch.ts';
import { DRAW_ORDER } from '../draw-order.ts';
import { INKS } from '../inks.ts';
import { createStencilBatch, type Ink } from '../marks/stencil.ts';
import { FAR, type Patch } from './patch.ts';
import { traceReach } from './reach.ts';
import { createSightMapper, type Gaze, type Sight } from './sight.ts';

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

/** In a crowd only those nearest the player are drawn: more would be unreadable, and slow. */
const MOST_REACHES = 6;
const MOST_SIGHTS = 48;
/** Cells traced for reaches in one frame, roughly. The nearest reach is traced whatever its size. */
const MOST_CELLS = 2000;

const vertexShader = /* glsl */ `
  attribute vec4 place; // x, y, z, size
  attribute vec4 bounds;
  attribute vec4 disc;
  attribute vec4 cut;
  attribute vec4 style; // colour, pattern
  varying vec2 p;
  varying vec4 vOutside; // how far past each side of the bounds
  varying float vCut;
  flat varying vec3 vDisc;
  flat varying vec4 vStyle;

  void main() {
    p = place.xz + position.xy * place.w * 0.5;
    gl_Position = projectionMatrix * viewMatrix * vec4(p.x, place.y + 0.015, p.y, 1.0);
    vOutside = vec4(bounds.xy - p, p - bounds.zw);
    vCut = dot(p, cut.xy) - cut.z;
    vDisc = disc.xyz;
    vStyle = style;
  }
`;

const fragmentShader = /* glsl */ `
  varying vec2 p;
  varying vec4 vOutside;
  varying float vCut;
  flat varying vec3 vDisc;
  flat varying vec4 vStyle;

  void main() {
    pixel = fwidth(p.x);
    int pattern = int(vStyle.w);
    float r = distance(p, vDisc.xy);
    vec2 sides = max(vOutside.xy, vOutside.zw);
    float edge = max(max(r - vDisc.z, vCut), max(sides.x, sides.y));
    // A dark line inside the bright one keeps the edge crisp on a floor of any colour.
    float rim = 1.0 - inside(edge + 0.08);
    float lining = 1.0 - inside(edge + 0.13);
    vec2 tile = abs(fract(p) - 0.5);

    float fill = 0.2 + 0.28 * max(0.0, 1.0 + edge);
    if (pattern == STRIPES) fill += 0.16 * stroke(fract(p.x + p.y) - 0.5, 0.36);
    else if (pattern == RINGS) fill += 0.25 * stroke(fract(r) - 0.5, 0.14);
    else if (pattern == TILES) fill = 0.12 + 0.36 * inside(max(tile.x, tile.y) - 0.44);
    else if (pattern == DOTS) {
      fill = 0.08 + 0.8 * inside(tile.x + tile.y - 0.17);
      rim = lining = 0.0;
    }
    vec4 floorPaint = mix(paint(vStyle.rgb, fill), paint(vStyle.rgb * 0.3, 0.7), lining);
    gl_FragColor = mix(floorPaint, vec4(vStyle.rgb + 0.2, 1.0), rim) * inside(edge);
  }
`;

/** The nearest few, nearest first. */
const nearest = <T>(entries: T[], most: number, measure: (entry: T) => number): T[] =>
  entries.sort((a, b) => measure(a) - measure(b)).slice(0, most);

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
    const put = (style: Mood | Gaze, patch: Patch): void => {
      if (shows(patch.centre)) this.#put(style, patch);
    };
    this.batch.clear();

    const sights = nearest(this.#sights.splice(0), MOST_SIGHTS, ({ viewpoint }) => distance(viewpoint.cell, player));
    for (const [gaze, patch] of this.#mapSights(sights)) put(gaze, patch);

    const playerFloor = groundUnder(this.#grid, player, player.y);
    const margin = ({ watcher }: { watcher: Watcher }): number => distance(watcher.at, player) - watcher.range;
    let cells = 0;
    for (const { watcher, mood } of nearest(this.#reaches.splice(0), MOST_REACHES, margin)) {
      if (cells > MOST_CELLS) break;
      cells += Math.PI * watcher.range ** 2;
      // The tops of walls are within range too, but are only clutter until somebody climbs near them.
      const highest = Math.max(watcher.at.y, playerFloor) + CLIMB + STEP;
      for (const patch of traceReach(this.#grid, watcher, highest)) put(mood, patch);
    }
    this.batch.flush();
  }

  dispose(): void {
    this.batch.dispose();
  }

  #put(style: Mood | Gaze, { centre, size, bounds, disc = [0, 0, FAR], cut = [0, 0, FAR] }: Patch): void {
    const [colour, pattern] = STYLES[style];
    this.batch.put(centre.x, centre.y, centre.z, size);
    this.batch.put(...bounds);
    this.batch.put(...disc, 0);
    this.batch.put(...cut, 0);
    this.batch.put(...colour, PATTERNS.indexOf(pattern));
  }
}
