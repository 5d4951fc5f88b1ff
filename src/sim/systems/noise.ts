/** Noises, and who hears them. How a noise travels is in ai/perception/hearing.ts. */
import { spreadNoise, type Vec3 } from '../../ai/index.ts';
import {
  check,
  checkPoint,
  copy,
  isAtLeast,
  nodesInSquare,
  NOISE_KEPT_FOR,
  pointOf,
  SHOUT_RADIUS,
  toTriple,
  whoHears,
} from '../../ai/low-level.ts';
import type { NoiseKind } from '../world/events.ts';
import type { Actor, Noise } from '../world/state.ts';
import type { World } from '../world/world.ts';

/** In metres through the air. */
export const NOISE_RADIUS: Readonly<Record<NoiseKind, number>> = {
  step: 4,
  landing: 5,
  pebble: 6,
  dash: 7,
  wading: 7,
  bolt: 8,
  fangs: 8,
  shout: SHOUT_RADIUS,
};

/** The noise that this would make now. Only `makeNoise` lets anyone hear it. */
export function noiseOf({ state }: World, kind: NoiseKind, at: Vec3): Noise {
  check(Object.hasOwn(NOISE_RADIUS, kind), 'A noise’s kind', ONE_OF_THE_KINDS);
  checkPoint('A noise’s place', at);
  return { kind, at: copy(at), radius: NOISE_RADIUS[kind], tick: state.tick };
}

const ONE_OF_THE_KINDS = `one of ${Object.keys(NOISE_RADIUS).join(', ')}. For another radius, use { ...noise, radius }`;

/** Each kind is told at once which of its actors have heard it. */
export function makeNoise(world: World, noise: Noise): void {
  check(
    isAtLeast(0, noise?.radius) && Number.isInteger(noise.tick),
    'noise',
    'from noiseOf, with a radius of 0 or more',
  );
  checkPoint('noise.at', noise.at);
  if (noise.shout) checkPoint('noise.shout.place', noise.shout.place);
  if (noise.shout) check(typeof noise.shout.hunt === 'string', 'noise.shout.hunt', 'the id of a hunt, old or new');
  if (!world.level.hasNoise) return;
  world.state.noises.push(noise);
  const listeners = listenersOf(world, noise);
  const { at, radius, kind } = noise;
  world.emit('noise:made', { at: toTriple(at), radius, kind, heard: listeners.length > 0 });
  for (const name of new Set(listeners.map((actor) => actor.kind))) {
    const ofKind = listeners.filter((actor) => actor.kind === name);
    world.kindOf(name).hear?.(ofKind, noise, world);
  }
}

/** An actor shouts, and the guards who hear it hunt the player together, starting at `place`. */
export function startHunt({ id, at }: Actor, world: World, place: Vec3): void {
  makeNoise(world, { ...noiseOf(world, 'shout', at), shout: { place, hunt: `${id}@${world.state.tick}` } });
}

export function forgetOldNoises({ state }: World): void {
  while (state.noises[0] && state.tick - state.noises[0].tick >= NOISE_KEPT_FOR) state.noises.shift();
}

/** Those who would hear a noise, the nearest through the air first. */
export function listenersOf(world: World, noise: Noise): Actor[] {
  const reachOf = (actor: Actor): number =>
    actor.diedAt === null && !actor.pin
      ? noise.radius * (world.kindOf(actor.kind).hearing?.(actor, noise, world) ?? 0)
      : 0;
  return whoHears(world.state.actors, noise.at, reachOf, (radius) => spreadNoise(world.grid, noise.at, radius));
}

/**
 * The centre of each cell of floor, on any storey, where a guard with a `hearing` of 1 would hear the noise; and how far
 * the noise travels to get there. It takes a search, so ask once for each noise.
 */
export function cellsReachedBy({ grid, nav }: World, { at, radius }: Noise): { at: Vec3; metres: number }[] {
  const metresTo = spreadNoise(grid, at, radius);
  return nodesInSquare(nav.graph, at, radius)
    .map((node) => pointOf(nav.graph, node))
    .map((floor) => ({ at: floor, metres: metresTo(floor) }))
    .filter(({ metres }) => metres < Infinity);
}
