/**
 * Prints the tables in docs/climb.md. `npm run bench:climbs` lets bots play whole Climbs. With `-- boons [THEME...]` it
 * measures the boons, and fails if one is too strong. It takes `--seeds` and `--bots` as the fairness script does.
 */
import { outlineOf } from '../../src/climb/saved.ts';
import { THEMES } from '../../src/generate/castle-id.ts';
import { ticks, type Player } from '../../src/sim/index.ts';
import { playClimb } from '../climb/play-climb.ts';
import type { Driver } from '../scene.ts';
import { printBoons } from './boons.ts';
import { header, median, row } from './report.ts';
import { ASKED, seedsAsked } from './runs.ts';

const BOTS: Record<string, Driver> = {
  'Auto-fight': { auto: true },
  // For half of each second and a half, it holds the keys that it last pressed.
  'Auto-fight, with lapses': ({ state, player }) =>
    state.tick % ticks(1.5) < ticks(0.75) ? { auto: true } : (player as Player).blackboard.command,
};

const spread = (figures: number[]): string => `${median(figures)} (${Math.min(...figures)}–${Math.max(...figures)})`;

function printClimbs(seeds: number[]): void {
  header('Bot', 'Castles won', 'Attempts lost', 'Minutes', 'Score');
  for (const [name, bot] of Object.entries(BOTS)) {
    const runs = seeds.map((seed) => playClimb(seed, bot));
    row(
      name,
      spread(runs.map(({ climb }) => climb.results.filter(({ isWon }) => isWon).length)),
      spread(runs.map(({ climb }) => climb.results.reduce((sum, { losses }) => sum + losses, 0))),
      spread(runs.map(({ seconds }) => Math.round(seconds / 60))),
      spread(runs.map(({ climb }) => outlineOf(climb).score)),
    );
  }
}

if (ASKED[0] === 'boons')
  printBoons(
    seedsAsked('50'),
    THEMES.filter((theme) => ASKED.length === 1 || ASKED.includes(theme)),
  );
else printClimbs(seedsAsked('7'));
