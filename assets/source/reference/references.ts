import { format, resolveConfig } from 'prettier';
import { levelJsonSchema } from './level-schema.ts';
import { tuningPage } from './tuning-page.ts';

/** The files that are made from the simulation's own tables, by their paths from the project's root. */
export const REFERENCES: Record<string, () => string> = {
  'assets/level.schema.json': () => JSON.stringify(levelJsonSchema()),
  'docs/tuning.md': tuningPage,
};

/** Formatted as the rest of the project is, so that the format check has nothing to change. */
export const tidy = async (filepath: string, text: string): Promise<string> =>
  format(text, { ...(await resolveConfig(filepath)), filepath });
