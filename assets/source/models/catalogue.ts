import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import type { Model } from './model.ts';

const NAMES = readdirSync(new URL('kinds', import.meta.url))
  .filter((file) => file.endsWith('.ts'))
  .map((file) => basename(file, '.ts'));

async function modelNamed(name: string): Promise<[string, Model]> {
  const script: Partial<Record<string, Model>> = await import(`./kinds/${name}.ts`);
  const model = script[name];
  if (!model) throw new Error(`kinds/${name}.ts must export a model named ${name}.`);
  return [name, model];
}

/** The model of every script in kinds/, by the name that the script, its export and its file in assets/models share. */
export const MODELS: Record<string, Model> = Object.fromEntries(await Promise.all(NAMES.map(modelNamed)));
