/** The fairness table's columns for the levels with guards. */
import type { Level } from '../../src/sim/index.ts';
import { CARELESS_BOTS, lampShooter, startHeist } from '../bots/heists.ts';
import type { Driver } from '../scene.ts';
import { autoFightRows, isAsked, measureRun, wins } from './runs.ts';

/** Shares of all the runs; but `unseen` is a share of auto-fight's wins, and is not asked of a level with an evoker. */
const LIMITS = { autoFight: 0.8, unseen: 0.5, careless: 0.4 };

export function measureHeist(level: Level, seeds: number[]) {
  const runsOf = (bot: () => Driver) => seeds.map((seed) => measureRun(startHeist(level, seed), bot()));
  const auto = isAsked('auto') ? runsOf(() => ({ auto: true })) : [];
  const won = wins(auto);
  const unseen = won.filter((run) => run.unseen).length;
  const hasLamps = level.items.some(({ kind }) => kind === 'lamp');
  const careless = Object.entries(CARELESS_BOTS)
    .filter(([name]) => isAsked(name))
    .map(([name, bot]) => [name, bot === lampShooter && !hasLamps ? '–' : wins(runsOf(bot)).length] as const);
  const mayBeSeen = level.actors.some(({ kind }) => kind === 'evoker');

  return {
    isTooHard: won.length < LIMITS.autoFight * auto.length || (!mayBeSeen && unseen < LIMITS.unseen * won.length),
    isTooEasy: careless.some(([, count]) => Number(count) > LIMITS.careless * seeds.length),
    column: {
      ...autoFightRows(auto, seeds),
      ...(auto.length > 0 && { '… wins unseen': unseen }),
      ...Object.fromEntries(careless),
    },
  };
}
