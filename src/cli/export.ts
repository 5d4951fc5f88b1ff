/** `fangfall export LEVEL --out FOLDER`: a copy of the site that opens at one level, with the mods that it needs. */
import { createHash } from 'node:crypto';
import { cp, mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join, parse } from 'node:path';
import { MAX_REPLAY_BYTES } from '../replay/replay-file.ts';
import { describe, escapeControls, quote, refuse } from '../sim/index.ts';
import { checkMods } from './check-mods.ts';
import { MOD_OPTION, openLevel, openMods, readText } from './files.ts';
import { readModFiles, withModsTag, withTag } from './mod-files.ts';
import { readOptions, readSeed } from './options.ts';
import { print, writing } from './output.ts';
import { builtSite } from './serve.ts';

const OPTIONS = { ...MOD_OPTION, out: { type: 'string' }, seed: { type: 'string' } } as const;

/** The level and the mods go in a folder of `assets` whose name starts with this. */
const OWN = 'exported-';

export async function exportSite(args: string[]): Promise<void> {
  const { values, positionals } = readOptions(args, OPTIONS);
  const [name, extra] = positionals;
  if (name === undefined || !values.out) refuse('export', 'name a level and a folder: export LEVEL --out FOLDER');
  if (extra !== undefined) refuse('export', `takes one level, but found ${quote(extra)} too`);
  const [site, out] = [builtSite(), values.out];
  const catalog = await openMods(values.mod);
  const { source, replay } = await openLevel(name, catalog, readSeed(values.seed));
  const { list, files } = readModFiles(values.mod ?? [], false);
  for (const mod of list.mods) if (mod.problem) refuse(escapeControls(mod.name), escapeControls(mod.problem));
  const earlier = await earlierExportIn(out);
  for (const fault of checkMods(catalog)) console.error(`warning: ${describe(fault)}`);

  const levelFile = `${parse(name).name.replace(/[^\p{L}\p{N}_-]/gu, '-')}.json`;
  const added = new Map(values.mod ? files : []);
  added.set(`level/${levelFile}`, replay ? (await readText(name, MAX_REPLAY_BYTES)).text : source);
  // As in the rest of `assets`, new contents get a new name, so that no stored copy is ever stale.
  const version = createHash('sha256')
    .update(JSON.stringify([...added]))
    .digest('hex')
    .slice(0, 12);
  const folder = `assets/${OWN}${version}/`;

  const page = withTag(
    await readFile(join(site, 'index.html'), 'utf8'),
    'level',
    encodeURI(`${folder}level/${levelFile}`),
  );
  const worker = withStored(
    await readFile(join(site, 'service-worker.js'), 'utf8'),
    version,
    [...added.keys()].map((file) => folder + file),
  );

  async function write(file: string, text: string): Promise<void> {
    await mkdir(dirname(join(out, file)), { recursive: true });
    await writeFile(join(out, file), text);
  }
  async function writeAll(): Promise<void> {
    // These come first, so that a folder which is cut short is still known as an export.
    for (const [file, text] of added) await write(folder + file, text);
    await cp(site, out, { recursive: true });
    await write('index.html', values.mod ? withModsTag(page, folder) : page);
    await write('service-worker.js', worker);
    for (const old of earlier) if (old !== OWN + version) await rm(join(out, 'assets', old), { recursive: true });
  }
  await writing(out, writeAll());
  await print(`${escapeControls(out)} is a site that opens at ${escapeControls(name)}. Copy it to any static host.\n`);
}

/** The folders that earlier exports added. Any other folder with files in it is refused. Hidden ones, such as `.git`, may stay. */
async function earlierExportIn(out: string): Promise<string[]> {
  const namesIn = (folder: string): Promise<string[]> => readdir(folder).catch(() => []);
  const earlier = (await namesIn(join(out, 'assets'))).filter((name) => new RegExp(`^${OWN}[\\da-f]{12}$`).test(name));
  if (earlier.length > 0 || (await namesIn(out)).every((name) => name.startsWith('.'))) return earlier;
  return refuse(escapeControls(out), 'this folder has other files in it. Choose a new or an empty one');
}

/** The service worker's first line lists the files that it stores. */
const withStored = (worker: string, version: string, files: string[]): string =>
  worker.replace('\n', () => `\nSITE.version += '${version}';\nSITE.files.push(...${JSON.stringify(files)});\n`);
