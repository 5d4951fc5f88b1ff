/** The fairness table's columns for the levels with guards. */
import type { Level } from '../../src/sim/index.ts';
import { CARELESS_BOTS, lampShooter, startHeist } from '../bots/heists.ts';
import type { Driver } from '../scene.ts';
import { autoFightRows, isAsked, measureRun, medianWin, wins } from './runs.ts';

/** Shares of all the runs; but `unseen` is a share of the patient bot's wins, and is not asked of a level with an evoker. */
const LIMITS = { autoFight: 0.8, unseen: 0.5, careless: 0.4 };

export function measureHeist(level: Level, seeds: number[]) {
  const runsOf = (bot: () => Driver) => seeds.map((seed) => measureRun(startHeist(level, seed), bot()));
  const auto = isAsked('auto') ? runsOf(() => ({ auto: true })) : [];
  // A pin ends Unseen. With no `cast` goal, auto-fight waits for every gap.
  const patient = !isAsked('patient')
    ? []
    : seeds.map((seed) => {
        const run = startHeist(level, seed);
        run.player.tuning = { ...run.player.tuning, goals: run.player.tuning.goals.filter((goal) => goal !== 'cast') };
        return measureRun(run, { auto: true });
      });
  const unseen = wins(patient).filter((run) => run.unseen).length;
  const hasLamps = level.items.some(({ kind }) => kind === 'lamp');
  const careless = Object.entries(CARELESS_BOTS)
    .filter(([name]) => isAsked(name))
    .map(([name, bot]) => [name, bot === lampShooter && !hasLamps ? '–' : wins(runsOf(bot)).length] as const);
  const mayBeSeen = level.actors.some(({ kind }) => kind === 'evoker');

  return {
    isTooHard:
      [auto, patient].some((runs) => wins(runs).length < LIMITS.autoFight * runs.length) ||
      (!mayBeSeen && unseen < LIMITS.unseen * wins(patient).length),
    isTooEasy: careless.some(([, count]) => Number(count) > LIMITS.careless * seeds.length),
    column: {
      ...autoFightRows(auto, seeds),
      ...(patient.length > 0 && {
        '**Patient auto-fight**': wins(patient).length,
        '… unseen': unseen,
        '… the patient one’s median win': medianWin(patient),
      }),
      ...Object.fromEntries(careless),
    },
  };
}
