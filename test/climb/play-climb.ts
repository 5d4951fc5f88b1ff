/** Plays a Climb without a page. */
import { castleOf, endAttempt, giveUp, setupOf, sourceOf, startClimb, takeBoon } from '../../src/climb/climb.ts';
import { doorsOf } from '../../src/climb/doors.ts';
import type { Climb } from '../../src/climb/saved.ts';
import type { ThemeName } from '../../src/generate/castle-id.ts';
import { mergeTuning, readLevel, seconds } from '../../src/sim/index.ts';
import { levelFile, play, type Driver, type Scene, type Sketch } from '../scene.ts';

export const newClimb = (seed: number): Climb =>
  startClimb({ id: 'a', seed, easier: false, isPractice: false, version: '1.0.0' });

export const offersOf = (climb: Climb) => doorsOf(climb).flatMap(({ boons }) => boons);

/** A run of the Climb's current castle. */
export function enterCastle(climb: Climb): Scene {
  const level = readLevel(sourceOf(castleOf(climb)!), 'castle');
  const { seed, tuning } = setupOf(climb);
  return play({ ...level, tuning: mergeTuning(level.tuning, tuning) }, seed);
}

/** The bot takes the first door, and gives up in a castle that takes it ten minutes. */
export function playClimb(seed: number, bot: Driver) {
  let [climb, ticks] = [newClimb(seed), 0];
  while (climb.stage !== 'over') {
    if (climb.stage === 'boon') climb = takeBoon(climb, offersOf(climb)[0]);
    const { world, state } = enterCastle(climb).run(600, bot);
    ticks += state.tick;
    climb = state.ending ? endAttempt(climb, world) : giveUp(climb);
  }
  return { climb, seconds: seconds(ticks) };
}

/** A crystal to the east, and to the west a soldier who can't move. */
export const CORRIDOR = { plan: ['S.......P..C'], par: { seconds: 30 }, tuning: { soldier: { speed: 0 } } };

/** The same Climb, with a map drawn in the test for every castle. */
export const withCastles = (climb: Climb, sketch: Sketch, theme: ThemeName = 'courts'): Climb => ({
  ...climb,
  castles: climb.castles.map((castle) => ({ ...castle, theme, source: JSON.stringify(levelFile(sketch)) })),
});
