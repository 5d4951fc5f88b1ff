/** `npm run bench:climbs [COUNT]`: auto-fight plays whole Climbs, and prints the table in docs/climb.md. */
import { outlineOf } from '../../src/climb/saved.ts';
import { playClimb } from '../climb/play-climb.ts';
import { seeds } from '../scene.ts';
import { header, row } from './report.ts';

header('Seed', 'Castles won', 'Losses', 'Minutes', 'Health left', 'Score');
for (const seed of seeds(Number(process.argv[2] ?? 8))) {
  const { climb, seconds } = playClimb(seed);
  const won = climb.results.filter(({ isWon }) => isWon).length;
  const losses = climb.results.reduce((sum, result) => sum + result.losses, 0);
  row(...[seed, won, losses, (seconds / 60).toFixed(1), climb.health, outlineOf(climb).score].map(String));
}
