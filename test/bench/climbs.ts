/** `npm run bench:climbs [COUNT]`: bots play whole Climbs, and this prints the table in docs/climb.md. */
import { outlineOf } from '../../src/climb/saved.ts';
import { ticks, type Player } from '../../src/sim/index.ts';
import { playClimb } from '../climb/play-climb.ts';
import { seeds, type Driver } from '../scene.ts';
import { header, median, row } from './report.ts';

const BOTS: Record<string, Driver> = {
  'Auto-fight': { auto: true },
  // For half of each second and a half, it holds the keys that it last pressed.
  'Auto-fight, with lapses': ({ state, player }) =>
    state.tick % ticks(1.5) < ticks(0.75) ? { auto: true } : (player as Player).blackboard.command,
};

const spread = (figures: number[]): string => `${median(figures)} (${Math.min(...figures)}–${Math.max(...figures)})`;

header('Bot', 'Castles won', 'Attempts lost', 'Minutes', 'Score');
for (const [name, bot] of Object.entries(BOTS)) {
  const runs = seeds(Number(process.argv[2] ?? 7)).map((seed) => playClimb(seed, bot));
  row(
    name,
    spread(runs.map(({ climb }) => climb.results.filter(({ isWon }) => isWon).length)),
    spread(runs.map(({ climb }) => climb.results.reduce((sum, { losses }) => sum + losses, 0))),
    spread(runs.map(({ seconds }) => Math.round(seconds / 60))),
    spread(runs.map(({ climb }) => outlineOf(climb).score)),
  );
}
