/** What each boon that is offered, taken three times, does for the lazy bots. */
import { OFFERED, RANKS } from '../../src/climb/boons.ts';
import { setupOf, takeBoon } from '../../src/climb/climb.ts';
import type { ThemeName } from '../../src/generate/castle-id.ts';
import { generateCastle } from '../../src/generate/generate.ts';
import { mergeTuning, readLevel } from '../../src/sim/index.ts';
import { newClimb } from '../climb/play-climb.ts';
import { play } from '../scene.ts';
import { lazyBotsOf } from './castles.ts';
import { header, row } from './report.ts';

const DIFFICULTY = 8;

/** The share of the seeds that a lazy bot may win. */
const LIMIT = 0.5;

/** Each cell is the bot that did best: its wins, its crystals or in a keep its kills, and the health that it had left. */
export function printBoons(seeds: number[], themes: readonly ThemeName[]): void {
  const castles = themes.map((theme) =>
    seeds.map((seed) => readLevel(generateCastle({ theme, difficulty: DIFFICULTY }, seed), '')),
  );
  header('Boon', ...themes);
  for (const boon of [undefined, ...OFFERED.best, ...OFFERED.others]) {
    let climb = newClimb(1);
    for (let rank = 0; boon && rank < RANKS; rank++) climb = takeBoon(climb, boon);
    const { tuning } = setupOf(climb);

    const cells = themes.map((theme, column) => {
      const results = lazyBotsOf(theme).map(([name, bot]) => {
        const sums = { name, wins: 0, progress: 0, health: 0 };
        for (const [index, level] of castles[column].entries()) {
          const run = play({ ...level, tuning: mergeTuning(level.tuning, tuning) }, seeds[index]).run(300, bot());
          sums.wins += Number(run.state.ending?.outcome === 'won');
          sums.progress +=
            theme === 'keep'
              ? run.events('actor:died').filter(({ id }) => id !== 'player').length
              : run.events('item:picked', { kind: 'crystal' }).length;
          sums.health += Math.max(0, run.player.health);
        }
        return sums;
      });
      const [{ name, wins, progress, health }] = results.sort((a, b) => b.wins - a.wins || b.progress - a.progress);
      if (wins > LIMIT * seeds.length) process.exitCode = 1;
      return `${wins} / ${(progress / seeds.length).toFixed(1)} / ${Math.round(health / seeds.length)} (${name})`;
    });
    row(boon ?? 'none', ...cells);
  }
}
