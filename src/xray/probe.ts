/** The cell probe: who would see or hear a hero in a given place. It asks the same senses as the rules do. */
import { unlessModFails } from '../app/levels/catalog.ts';
import { usesAction } from '../input/used-actions.ts';
import { eyeOf, listenersOf, noiseOf, noiseOfStep, wouldPerceive, type Actor, type World } from '../sim/index.ts';
import type { Vec3, Verdict } from '../ai/index.ts';
import { distance } from '../ai/low-level.ts';
import { label, line, square } from '../inspector/shapes.ts';
import type { Shape } from './styles.ts';
import { TEXTS } from './texts/texts.ts';

export interface Sighting {
  observer: Actor;
  verdict: Verdict;
}

const MAX_LINES = 24;

/** Those who would notice come first, and the nearest first among equals. */
export function sightingsAt(world: World, feet: Vec3, crouching = false): Sighting[] {
  return world.state.actors
    .flatMap((observer) => {
      const verdict =
        observer.side === 'hero' ? undefined : unlessModFails(() => wouldPerceive(observer, world, feet, crouching));
      return verdict ? [{ observer, verdict }] : [];
    })
    .sort(
      (a, b) =>
        Number(b.verdict.ok) - Number(a.verdict.ok) || distance(a.observer.at, feet) - distance(b.observer.at, feet),
    );
}

/** Who would see a hero there, and who would hear their steps. */
export function exposureAt(world: World, feet: Vec3, crouching: boolean): { seenBy: Actor[]; heardBy: Actor[] } {
  const step = world.level.hasNoise && noiseOfStep(world, feet, crouching);
  return {
    seenBy: sightingsAt(world, feet, crouching).flatMap(({ observer, verdict }) => (verdict.ok ? [observer] : [])),
    heardBy: (step && unlessModFails(() => listenersOf(world, noiseOf(world, step, feet)))) || [],
  };
}

export function probeShapes(world: World, cell: Vec3): Shape[] {
  const noticing = sightingsAt(world, cell).filter(({ verdict }) => verdict.ok);
  const inSight = noticing.filter(({ verdict }) => verdict.code !== 'knows-everyone').slice(0, MAX_LINES);
  const { heardBy } = exposureAt(world, cell, false);
  const crouchingHides =
    usesAction(world, 'sneak') && noticing.length > 0 && exposureAt(world, cell, true).seenBy.length === 0;
  return [
    square('cell', cell, 1),
    line('cell', cell, eyeOf(cell)),
    ...inSight.map(({ observer }) => line('clearLine', eyeOf(observer.at), eyeOf(cell))),
    ...heardBy.slice(0, MAX_LINES).map(({ at }) => line('clue', eyeOf(at), cell)),
    label(
      noticing.length > 0 ? 'clearLine' : 'cell',
      cell,
      crouchingHides ? TEXTS.marks.crouchHere : TEXTS.marks.noticedBy(noticing.length),
    ),
    ...(heardBy.length > 0 ? [label('clue', cell, TEXTS.marks.heardBy(heardBy.length))] : []),
  ];
}
