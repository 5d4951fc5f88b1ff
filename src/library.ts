/**
 * The whole game without a picture, for Node or a browser. The same level, seed and inputs always give the same run.
 * @module fangfall
 */
import { readCastleId } from './generate/castle-id.ts';
import { generateCastle as generate } from './generate/generate.ts';
import { MAX_SEED, quote, refuse } from './sim/index.ts';

export * from './sim/game.ts';

/**
 * The text of the level file that `fangfall generate` prints, for `createGame`. `id` is `castle:THEME:DIFFICULTY`, such
 * as `castle:heist:3`. A later version may build another castle from the same seed, so store the text itself.
 */
export function generateCastle(id: string, seed = 1): string {
  const castle = typeof id === 'string' ? readCastleId(id, 'id') : undefined;
  if (!castle) refuse('id', `expected a castle’s id, such as castle:heist:3, but found ${quote(id)}`);
  if (!Number.isInteger(seed) || seed < 0 || seed > MAX_SEED) {
    refuse('seed', `expected a whole number from 0 to ${MAX_SEED}, but found ${quote(seed)}`);
  }
  return generate(castle, seed);
}
