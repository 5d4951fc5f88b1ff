/** Draws each noise as a ripple over the floor that it reaches, and what a throw would do while it is aimed. */
import { arcOfThrow, cellsReachedBy, isWading, listenersOf, noiseOf } from '../../sim/index.ts';
import type { Noise, World } from '../../sim/index.ts';
import type { Vec2, Vec3 } from '../../ai/index.ts';
import { distance, flatDistance, lerp, raised } from '../../ai/low-level.ts';
import { DRAW_ORDER } from '../batch.ts';
import { COLOURS, rgb, type Rgb } from '../entities/colours.ts';
import type { DrawContext } from '../entities/draw-context.ts';
import { createShapeBatch } from '../entities/shapes/shape-batch.ts';
import { WATER_DEPTH } from '../terrain/mesher.ts';
import { fallenIn, shownFloors } from './floors.ts';

/** Seconds that a ripple takes to cross its floor, and then to fade. */
const SPREAD = 0.4;
const FADE = 0.35;
/** Only the newest few are drawn, since each takes a search. */
const MAX_RIPPLES = 6;
/** Metres behind a ripple's front that it still shows. */
const WAKE = 1.2;

/** Not white, which would look like light. */
const NOISE = rgb('#2fd4ff');

type Four = [number, number, number, number];

interface ReachedCell {
  at: Vec3;
  metres: number;
  /** At each corner, how much longer the noise's way is than a straight line. */
  detours: Four;
  /** 1 for each side where the noise ends: west, north, east, south. */
  rim: Four;
}

const vertexShader = /* glsl */ `
  attribute vec4 place;  // the cell's centre; how much its whole floor is tinted
  attribute vec4 source; // x, z, metres to the front, opacity
  attribute vec4 detours, rim, colour;
  varying vec3 vWay;
  varying vec4 vRim;
  flat varying vec4 vColour;
  flat varying vec2 vForm;

  void main() {
    vec2 p = place.xz + position.xy * 0.5;
    gl_Position = projectionMatrix * (viewMatrix * vec4(p.x, place.y + 0.02, p.y, 1.0));
    vec2 pair = position.y < 0.0 ? detours.xy : detours.zw;
    vWay = vec3(p - source.xy, source.z - (position.x < 0.0 ? pair.x : pair.y));
    vRim = rim * vec4(-position.xy, position.xy);
    vColour = colour;
    vForm = vec2(source.w, place.w);
  }
`;

const fragmentShader = /* glsl */ `
  varying vec3 vWay;
  varying vec4 vRim;
  flat varying vec4 vColour;
  flat varying vec2 vForm;

  void main() {
    float behind = vWay.z - length(vWay.xy);
    float wake = max(0.0, 1.0 - behind / ${WAKE});
    vec2 sides = max(vRim.xy, vRim.zw);
    // A dark line inside the bright one keeps it clear on a floor of any colour.
    vec2 lines = step(min(behind, 0.5 - 0.5 * max(sides.x, sides.y)), vec2(0.09, 0.15));
    vec4 fill = paint(vColour.rgb, vForm.y + wake * wake * 0.35);
    gl_FragColor = mix(mix(fill, paint(DARK, 0.45), lines.y), vColour, lines.x) * step(0.0, behind) * vForm.x;
  }
`;

function reachOf(world: World, noise: Noise): ReachedCell[] {
  const cells = cellsReachedBy(world, noise);
  const columns = new Map<number, typeof cells>();
  const keyOf = (x: number, z: number): number => x + z * 1024;
  for (const cell of cells) {
    const key = keyOf(cell.at.x, cell.at.z);
    columns.set(key, [...(columns.get(key) ?? []), cell]);
  }
  return cells.map(({ at, metres }) => {
    const beside = (east: number, south: number) =>
      columns.get(keyOf(at.x + east, at.z + south))?.find((other) => Math.abs(other.at.y - at.y) <= 1);
    const detour = (east: number, south: number): number => {
      const around = [beside(0, 0), beside(east, 0), beside(0, south), beside(east, south)].filter((cell) => !!cell);
      return around.reduce((sum, cell) => sum + cell.metres - flatDistance(cell.at, noise.at), 0) / around.length;
    };
    const ends = (east: number, south: number): number => Number(!beside(east, south));
    return {
      at,
      metres,
      detours: [detour(-1, -1), detour(1, -1), detour(-1, 1), detour(1, 1)],
      rim: [ends(-1, 0), ends(0, -1), ends(1, 0), ends(0, 1)],
    };
  });
}

export class Noises {
  readonly batch = createShapeBatch(
    { attributes: ['place', 'source', 'detours', 'rim', 'colour'], vertexShader, fragmentShader, shapes: [] },
    DRAW_ORDER.ripples,
  );
  readonly #reaches = new WeakMap<Noise, ReachedCell[]>();
  /** The noise that the aimed throw would make. It is kept while the aim and the blocks stay the same. */
  #aimed: { noise: Noise; terrain: string } | undefined;

  draw(context: DrawContext): void {
    const { world, since, isInView, pebbleAim } = context;
    const recent = world.state.noises.filter(
      ({ at, radius, tick }) => since(tick) < SPREAD + FADE && isInView(at, radius),
    );
    for (const noise of recent.slice(-MAX_RIPPLES)) {
      const age = Math.max(0, since(noise.tick));
      const opacity = Math.min(1, (SPREAD + FADE - age) / FADE) * (noise.kind === 'step' ? 0.55 : 1);
      const colour = noise.kind === 'shout' ? COLOURS.reward : NOISE;
      this.#drawFloor(noise, context, colour, opacity, ((noise.radius + 1) * age) / SPREAD, 0);
    }
    if (pebbleAim && !world.state.ending) this.#drawAim(pebbleAim, context);
  }

  #drawAim(aim: Vec2, context: DrawContext): void {
    const { world, blend, clock, billboard, decal, appearanceOf, isCutAway } = context;
    const { points, landing } = arcOfThrow(world, aim);
    for (const at of points.filter((_, n) => n % 2 === 1)) {
      billboard({ shape: 'dot', at, size: 0.11, colour: COLOURS.white });
    }
    if (!landing) return;
    const terrain = fallenIn(world.state);
    if (this.#aimed?.terrain !== terrain || distance(this.#aimed.noise.at, landing) > 0)
      this.#aimed = { noise: noiseOf(world, 'pebble', landing), terrain };
    const { noise } = this.#aimed;
    this.#drawFloor(noise, context, NOISE, 1, 1000, 0.1);
    const floor = context.floorUnder(landing) ?? landing;
    decal({ shape: 'ring', at: floor, radius: 0.55 + 0.05 * Math.sin(clock * 8), colour: COLOURS.white });
    for (const listener of listenersOf(world, noise)) {
      const at = lerp(listener.previous, listener.at, blend);
      if (isCutAway(at)) continue;
      decal({ shape: 'ring', at, radius: 1, colour: COLOURS.white });
      const head = raised(at, appearanceOf(listener.kind).height);
      billboard({ shape: 'hears', at: head, lift: 0.25, size: 0.6, width: 1.5, colour: COLOURS.white });
    }
  }

  /** `front` is how many metres the noise has travelled. `tint` is the opacity of all the floor behind it. */
  #drawFloor(noise: Noise, context: DrawContext, colour: Rgb, opacity: number, front: number, tint: number): void {
    let cells = this.#reaches.get(noise);
    if (!cells) this.#reaches.set(noise, (cells = reachOf(context.world, noise)));
    const isShown = shownFloors(context, noise.at);
    for (const { at, metres, detours, rim } of cells) {
      const isBlank = metres > front + 1 || (tint === 0 && metres < front - WAKE - 1 && !rim.includes(1));
      if (isBlank || !isShown(at)) continue;
      this.batch.put(at.x, at.y + (isWading(context.world.grid, at) ? WATER_DEPTH : 0), at.z, tint);
      this.batch.put(noise.at.x, noise.at.z, front, opacity);
      this.batch.put(...detours);
      this.batch.put(...rim);
      this.batch.put(...colour, 1);
    }
  }
}
