/** Thrown pebbles. cannon-es flies and bounces them, and one that has stopped is an item that can be picked up again. */
import * as CANNON from 'cannon-es';
import type { BlockShape, Vec2, Vec3 } from '../../ai/index.ts';
import {
  BODY_HEIGHT,
  cellOf,
  clamp,
  copy,
  distance,
  hasColumn,
  hasVolume,
  length,
  raised,
  topBelow,
  toTriple,
} from '../../ai/low-level.ts';
import { ceilingOver } from '../terrain/footing.ts';
import { BLOCKS } from '../terrain/blocks.ts';
import { blockAt, type Grid } from '../terrain/grid.ts';
import type { Pebble } from '../world/state.ts';
import { TICK } from '../world/time.ts';
import { freshId, type World } from '../world/world.ts';
import { makeNoise, noiseOf } from './noise.ts';

/** The longest throw, and a pebble's size, in metres. */
export const THROW_RANGE = 10;
export const PEBBLE_RADIUS = 0.1;

/** It leaves the hand at this height, crouching or not, so it clears the block that the hero hides behind. */
const HAND_HEIGHT = 1.3;

/** Less than for walkers, so that the eye can follow the arc. */
const GRAVITY = 20;

/** With these, no step is longer than the pebble's radius, so its centre never enters a block. */
const STEPS_PER_TICK = 4;
const TOP_SPEED = 22;
const STEP_SECONDS = TICK / STEPS_PER_TICK;

/** The share of its speed that it keeps after a hit, and the speed under which it stays on a floor. */
const KEPT_SPEED = 0.6;
const STOP_SPEED = 1;

/** `aim` is from the hero's feet to where it should land, on a floor as high as theirs. */
export function throwPebble(world: World, aim: Vec2): void {
  world.state.pebbles.push(launch(world, freshId(world, 'pebble'), aim));
}

function launch({ grid, player: { at } }: World, id: string, aim: Vec2): Pebble {
  const metres = Math.min(length(aim), THROW_RANGE);
  const hand = raised(at, HAND_HEIGHT);
  const headroom = ceilingOver(grid, at, hand.y, at.y + 2 * BODY_HEIGHT) - hand.y - 2 * PEBBLE_RADIUS;
  const rise = clamp(headroom, 0, 0.15 + 0.1 * metres);
  const secondsToFall = (height: number): number => Math.sqrt((2 * height) / GRAVITY);
  const flight = secondsToFall(rise) + secondsToFall(rise + HAND_HEIGHT - PEBBLE_RADIUS);
  const scale = metres / (length(aim) || 1) / flight;
  // cannon-es adds gravity before it moves a body, which costs half a step's worth of speed.
  const up = GRAVITY * (secondsToFall(rise) + STEP_SECONDS / 2);
  return { id, at: hand, previous: hand, velocity: { x: aim.x * scale, y: up, z: aim.z * scale }, firstHit: null };
}

export function advancePebbles(world: World): void {
  const { state, grid } = world;
  if (state.pebbles.length === 0) return;
  state.pebbles = state.pebbles.filter((pebble) => {
    const hadHit = pebble.firstHit !== null;
    const result = fly(pebble, grid);
    if (pebble.firstHit && !hadHit) makeNoise(world, noiseOf(world, 'pebble', pebble.firstHit));
    if (result === 'stopped') {
      const item = { id: pebble.id, kind: 'pebble', at: pebble.at } as const;
      state.items.push(item);
      world.emit('item:dropped', { ...item, at: toTriple(item.at) });
    }
    return result === 'flying';
  });
}

export interface PebbleArc {
  /** Where it would be at each tick, from the hand to its first hit. */
  points: Vec3[];
  /** Where it would first hit, and so make its noise; `null` if it would fall out of the world. */
  landing: Vec3 | null;
}

/** What a throw in the next tick would do. It changes nothing. */
export function arcOfThrow(world: World, aim: Vec2): PebbleArc {
  const pebble = launch(world, '', aim);
  const points = [pebble.at];
  while (!pebble.firstHit && fly(pebble, world.grid) !== 'lost') points.push(pebble.at);
  return { points, landing: pebble.firstHit };
}

/** Moves a pebble by one tick. */
function fly(pebble: Pebble, grid: Grid): 'flying' | 'stopped' | 'lost' {
  pebble.previous = pebble.at;
  for (let step = 0; step < STEPS_PER_TICK; step++) {
    const touched = blockTouchedAt(grid, pebble.at);
    const isHit = stepBody(pebble, touched);
    if (!isHit || !touched) continue;
    const { at, velocity } = pebble;
    const floor = topBelow(grid, Math.floor(at.x), Math.floor(at.z), at.y, at.y - 1.5 * PEBBLE_RADIUS);
    const place = floor === -Infinity ? at : { ...at, y: floor };
    pebble.firstHit ??= copy(place);
    if (floor !== -Infinity && length(velocity) + Math.abs(velocity.y) < STOP_SPEED) {
      pebble.at = place;
      return 'stopped';
    }
  }
  return pebble.at.y < -2 ? 'lost' : 'flying';
}

interface Touched {
  cell: Vec3;
  shape: BlockShape;
}

/**
 * The nearest block that a pebble touches. cannon-es is given only this one, since the seam between two boxes would
 * deflect a sphere. The map's four sides are walls.
 */
function blockTouchedAt(grid: Grid, at: Vec3): Touched | undefined {
  const low = cellOf({ x: at.x - PEBBLE_RADIUS, y: at.y - PEBBLE_RADIUS, z: at.z - PEBBLE_RADIUS });
  let touched: Touched | undefined;
  let nearest = PEBBLE_RADIUS;
  // One cell lower too, since a fence reaches into the cell above its own.
  for (let y = low.y - 1; y < at.y + PEBBLE_RADIUS; y++) {
    for (let z = low.z; z < at.z + PEBBLE_RADIUS; z++) {
      for (let x = low.x; x < at.x + PEBBLE_RADIUS; x++) {
        const shape = hasColumn(grid, x, z) ? blockAt(grid, x, y, z) : BLOCKS['#'];
        if (!hasVolume(shape)) continue;
        const point = {
          x: clamp(at.x, x, x + 1),
          y: clamp(at.y, y + shape.bottom, y + shape.top),
          z: clamp(at.z, z, z + 1),
        };
        const gap = distance(at, point);
        if (gap < nearest) [touched, nearest] = [{ cell: { x, y, z }, shape }, gap];
      }
    }
  }
  return touched;
}

/** Made at the first throw. It keeps nothing from one step to the next, so a restored run goes on alike. */
let physics: { world: CANNON.World; sphere: CANNON.Body; boxes: Map<BlockShape, CANNON.Body> } | undefined;

function createPhysics(): NonNullable<typeof physics> {
  const world = new CANNON.World({ gravity: new CANNON.Vec3(0, -GRAVITY, 0) });
  Object.assign(world.defaultContactMaterial, { friction: 0, restitution: 0.4 });
  const shape = new CANNON.Sphere(PEBBLE_RADIUS);
  const sphere = new CANNON.Body({ mass: 1, shape, fixedRotation: true, linearDamping: 0, angularDamping: 0 });
  return { world, sphere, boxes: new Map() };
}

/** Says whether it hit the block. */
function stepBody(pebble: Pebble, touched: Touched | undefined): boolean {
  const { world, sphere, boxes } = (physics ??= createPhysics());
  const { at, velocity } = pebble;
  sphere.position.set(at.x, at.y, at.z);
  sphere.velocity.set(velocity.x, Math.max(velocity.y, -TOP_SPEED), velocity.z);
  world.bodies = [sphere];
  if (touched) {
    const { cell, shape } = touched;
    const half = (shape.top - shape.bottom) / 2;
    let box = boxes.get(shape);
    if (!box) boxes.set(shape, (box = new CANNON.Body({ shape: new CANNON.Box(new CANNON.Vec3(0.5, half, 0.5)) })));
    box.position.set(cell.x + 0.5, cell.y + shape.bottom + half, cell.z + 0.5);
    world.bodies.push(box);
  }
  world.bodies.forEach((body, index) => (body.index = index));
  world.step(STEP_SECONDS);
  const isHit = world.contacts.some(({ multiplier }) => multiplier > 0);
  if (isHit) sphere.velocity.scale(KEPT_SPEED, sphere.velocity);
  pebble.at = copy(sphere.position);
  pebble.velocity = copy(sphere.velocity);
  return isHit;
}
