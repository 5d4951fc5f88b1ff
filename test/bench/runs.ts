/** What the fairness tables share: their options, and what is measured of a run. */
import { parseArgs } from 'node:util';
import { flatDistance } from '../../src/ai/spatial/vector.ts';
import { isShut, seconds, TICK, ticks } from '../../src/sim/index.ts';
import type { Driver, Scene } from '../scene.ts';

const { values, positionals } = parseArgs({
  options: { seeds: { type: 'string' }, bots: { type: 'string' }, losses: { type: 'boolean' } },
  allowPositionals: true,
});

export const ASKED = positionals;

/** `--seeds 10` is 1 to 10, and `--seeds 101-150` is a range. */
export function seedsAsked(usual: string): number[] {
  const [last, first = 1] = (values.seeds ?? usual).split('-').map(Number).reverse();
  if (!Number.isInteger(first) || !(last >= first))
    throw new Error('--seeds takes a count, or a range such as 101-150.');
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/** `--bots auto,runner` leaves out the bots whose names don't start so. */
export const isAsked = (bot: string): boolean =>
  values.bots?.split(',').some((start) => bot.toLowerCase().startsWith(start.toLowerCase())) ?? true;

/** Slower than this many metres a second is standing. */
const STANDING = 0.1;

export type Run = ReturnType<typeof measureRun>;

/** Plays a run to its end. A tick is idle if the hero stands and is not shooting, or if the crystals are shut. */
export function measureRun(run: Scene, driver: Driver) {
  const { state, player, world, events } = run;
  const start = state.tick;
  let idle = 0;
  while (!state.ending && state.tick - start < ticks(300)) {
    const from = { ...player.at };
    run.step(driver);
    const isShooting = state.tick - player.blackboard.firedAt <= ticks(player.tuning.boltEvery);
    const isStanding = flatDistance(from, player.at) < STANDING * TICK && !isShooting;
    if (isStanding || state.items.some((item) => isShut(item, world))) idle++;
  }
  return {
    ending: state.ending,
    isWon: state.ending?.outcome === 'won',
    unseen: state.unseen,
    took: seconds(state.tick - start),
    idle: seconds(idle),
    harmedAt: seconds(Math.min(events('actor:hurt', { id: 'player' })[0]?.tick ?? Infinity, state.tick)),
    hasPinned: events('actor:pinned').length > 0,
    hasFelled: events('blocks:fell').length > 0,
  };
}

export const wins = (runs: Run[]): Run[] => runs.filter(({ isWon }) => isWon);

export function medianWin(runs: Run[]): string {
  const times = wins(runs).map(({ took }) => Math.round(took));
  return times.length > 0 ? `${times.sort((a, b) => a - b)[times.length >> 1]} s` : '–';
}

/** Auto-fight's rows of a table. With `--losses`, it also prints each run that it did not win. */
export function autoFightRows(runs: Run[], seeds: number[]) {
  if (runs.length === 0) return {};
  for (const [index, { isWon, ending, took }] of runs.entries())
    if (values.losses && !isWon) console.error(`seed ${seeds[index]}, ${took.toFixed(1)} s: ${JSON.stringify(ending)}`);
  const sum = (key: 'idle' | 'took') => runs.reduce((all, run) => all + run[key], 0);
  return {
    '**Auto-fight**': wins(runs).length,
    '… unfinished': runs.filter(({ ending }) => !ending).length,
    '… its median win': medianWin(runs),
    '… time standing or locked out': `${Math.round((100 * sum('idle')) / sum('took'))}%`,
    '… runs with a pin': runs.filter(({ hasPinned }) => hasPinned).length,
    '… runs with a fall': runs.filter(({ hasFelled }) => hasFelled).length,
  };
}
