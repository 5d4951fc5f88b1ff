/** A castle from a seed, as the text of an ordinary level file. */
import { FORMAT, rollWhole, seedRandom } from '../sim/index.ts';
import type { CastleId } from './castle-id.ts';

export function generateCastle({ theme, difficulty }: CastleId, seed: number): string {
  const side = rollWhole(seedRandom(seed), 14, 24);
  const kind = { courts: 'soldier', heist: 'guard', keep: 'sentry' }[theme];
  const enemy = [side - 2, 1, 1];
  const level = {
    format: FORMAT,
    name: `Yard ${seed}, difficulty ${difficulty}`,
    player: { at: [1, 1, side - 2] },
    actors: theme === 'keep' ? [] : [{ kind, at: enemy }],
    spawns: theme === 'keep' ? [{ at: enemy, monsters: [{ kind }] }] : [],
    items: [{ kind: 'crystal', at: [1, 1, 1] }],
    layers: [Array<string>(side).fill('p'.repeat(side))],
  };
  return `${JSON.stringify(level, null, 2)}\n`;
}
