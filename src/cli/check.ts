import { BadInput, escapeControls, refuse } from '../sim/index.ts';
import { checkMods } from './check-mods.ts';
import { MOD_OPTION, openLevel, openMods } from './files.ts';
import { readOptions, readSeed } from './options.ts';
import { print } from './output.ts';

/** `fangfall check LEVEL...`: every file is checked, however many of them are bad. */
export async function check(args: string[]): Promise<void> {
  const { values, positionals: names } = readOptions(args, { ...MOD_OPTION, seed: { type: 'string' } });
  if (names.length === 0 && !values.mod) refuse('check', 'name at least one level file');
  const seed = readSeed(values.seed);
  const catalog = await openMods(values.mod);
  const faults = checkMods(catalog);
  if (faults.length > 0) {
    console.error(new BadInput(faults).message);
    process.exitCode = 2;
  } else if (names.length === 0) for (const mod of values.mod ?? []) await print(`${escapeControls(mod)}: ok\n`);
  for (const name of names) {
    try {
      const { grid } = (await openLevel(name, catalog, seed)).level;
      await print(`${escapeControls(name)}: ok (${grid.width} × ${grid.height} × ${grid.depth} cells)\n`);
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      console.error(error.message);
      process.exitCode = 2;
    }
  }
}
