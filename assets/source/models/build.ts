/** `npm run models`: rewrites assets/models, and the playground's level, from the scripts beside this one. */
import { writeFile } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';
import { MODELS } from './catalogue.ts';
import { CITADEL } from './citadel.ts';
import { writeGlb, writeScenery } from './glb.ts';

for (const [name, model] of Object.entries(MODELS)) {
  const bytes = await writeGlb(name, model);
  await writeFile(new URL(`../../models/${name}.glb`, import.meta.url), bytes);
  console.log(`${name}.glb`.padEnd(12), `${gzipSync(bytes).length} bytes gzipped`);
}
await writeFile(new URL('../../citadel.glb', import.meta.url), await writeScenery(CITADEL));
