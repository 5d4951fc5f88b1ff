import { readDifficulty, readTheme } from '../generate/castle-id.ts';
import { generateCastle } from '../generate/generate.ts';
import { quote, refuse } from '../sim/index.ts';
import { readOptions, readSeed } from './options.ts';
import { inAscii, print } from './output.ts';

const OPTIONS = { theme: { type: 'string' }, difficulty: { type: 'string' }, seed: { type: 'string' } } as const;

/** `fangfall generate`: prints a castle's level file. */
export async function generate(args: string[]): Promise<void> {
  const { values, positionals } = readOptions(args, OPTIONS);
  if (positionals[0] !== undefined) {
    const example = 'fangfall generate --theme heist --difficulty 3 --seed 7 > castle.json';
    refuse('generate', `${quote(positionals[0])} is not expected here. For example: ${example}`);
  }
  const theme = readTheme(values.theme ?? 'courts', '--theme');
  const difficulty = readDifficulty(values.difficulty ?? '3', '--difficulty');
  await print(inAscii(generateCastle({ theme, difficulty }, readSeed(values.seed))));
}
