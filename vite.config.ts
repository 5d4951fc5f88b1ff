import { createHash } from 'node:crypto';
import { chmodSync, readFileSync } from 'node:fs';
import { basename, delimiter, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { transformWithOxc, type BuildOptions, type ConfigEnv } from 'vite';
import { defineConfig, type Plugin } from 'vitest/config';
import { convertModels } from './assets/source/models/convert.ts';
import { retryableImports } from './assets/source/plugins/retryable-imports.ts';
import type { SavedFile } from './src/app/live/hot-reload.ts';
import { LIVE_FOLDER, readModFiles, serveMods, withModsTag } from './src/cli/mod-files.ts';
import { scriptAsText } from './assets/source/plugins/script-as-text.ts';
import { trimLibraries } from './assets/source/plugins/trim-libraries.ts';

/** Sends the page any JSON file that is saved in the project. If that is the level being played, it starts again. */
const savedLevels: Plugin = {
  name: 'saved-levels',
  async handleHotUpdate({ file, read, server }) {
    if (!/\.jsonc?$/i.test(file)) return undefined;
    const isBuiltIn = file.startsWith(`${server.config.root}/assets/levels/`);
    // The watcher drops a second save within 50 ms, such as an editor's format on save. This wait takes it in.
    await setTimeout(100);
    server.ws.send('fangfall:saved', { name: basename(file), isBuiltIn, source: await read() } satisfies SavedFile);
    // No modules, so that the page is not reloaded too.
    return isBuiltIn ? [] : undefined;
  },
};

/** `FANGFALL_MODS` lists files as `PATH` lists folders. `npm start` serves them, and a build copies them into the site. */
function modsIn(variable = ''): Plugin {
  const paths = variable.split(delimiter).filter(Boolean);
  let folder = LIVE_FOLDER;
  return {
    name: 'mods',
    apply: (_config, { isSsrBuild, mode }) =>
      paths.length > 0 && !isSsrBuild && !['library', ...SIDE_PAGES].includes(mode),
    configureServer: (server) => void server.middlewares.use(serveMods(paths)),
    renderStart() {
      const { list, files } = readModFiles(paths, false);
      for (const { name, problem } of list.mods) if (problem) this.error(`FANGFALL_MODS: ${name}: ${problem}`);
      folder = `assets/mods-${list.version}/`;
      for (const [name, source] of files) this.emitFile({ type: 'asset', fileName: folder + name, source });
    },
    transformIndexHtml: (page) => withModsTag(page, folder),
  };
}

/** Adds to the built site the font's licence, and a service worker that lists every file. */
const staticSite: Plugin = {
  name: 'static-site',
  apply: (_config, { command, isSsrBuild }) => command === 'build' && !isSsrBuild,
  enforce: 'post',
  async generateBundle(_options, bundle) {
    const files = Object.keys(bundle).filter((name) => name.startsWith('assets/'));
    const page = bundle['index.html'];
    if (page?.type !== 'asset') return;
    // Sites that show a link's preview want its whole address, which only whoever publishes the game knows.
    const address = process.env.FANGFALL_ADDRESS ?? './';
    page.source = String(page.source).replace('"og:image" content="./', `"og:image" content="${address}`);
    const contents = JSON.stringify([files, page.source]);
    const site = { version: createHash('sha256').update(contents).digest('hex').slice(0, 12), files };
    const path = 'src/offline/service-worker.ts';
    const { code } = await transformWithOxc(readFileSync(path, 'utf8'), path);
    const add = (fileName: string, source: string | Buffer): string =>
      this.emitFile({ type: 'asset', fileName, source });
    add('service-worker.js', `const SITE = ${JSON.stringify(site)};\n${code}`);
    add('font-licence.txt', readFileSync('node_modules/@fontsource/pirata-one/LICENSE'));
  },
};

/** Each is a site of its own within the game's, so that none loads or stores another's files. */
const SIDE_PAGES = ['playground', 'bots'];

const sidePage: Plugin = {
  name: 'side-page',
  apply: (_config, { mode }) => SIDE_PAGES.includes(mode),
  config: (_config, { mode }) => ({ root: `src/${mode}`, build: { outDir: `../../dist/${mode}`, emptyOutDir: true } }),
};

const playground: Plugin = {
  name: 'playground',
  apply: (_config, { mode }) => mode === 'playground',
  // Whatever a user's file says, the browser then asks no other host. The decoders need blobs, and KTX2's needs eval.
  transformIndexHtml: () => [
    {
      tag: 'meta',
      attrs: {
        'http-equiv': 'Content-Security-Policy',
        content: "default-src 'self' blob: data:; script-src 'self' 'unsafe-eval'; worker-src 'self' blob:",
      },
    },
  ],
  generateBundle(_options, bundle) {
    // three names three builds of Draco's decoder. This one is for browsers without WebAssembly.
    for (const name of Object.keys(bundle)) if (/draco_decoder-.*\.js$/.test(name)) delete bundle[name];
  },
};

/** npm marks the command as executable only when it first links it, and each build writes a new file. */
const executable: Plugin = {
  name: 'executable',
  writeBundle({ dir = '' }, bundle) {
    for (const file of Object.values(bundle)) {
      if (file.type === 'chunk' && file.code.startsWith('#!')) chmodSync(join(dir, file.fileName), 0o755);
    }
  },
};

/** Of the libraries that are bundled. */
const license = { fileName: 'licences.md' };

/** Otherwise the first load would hold the code for mods, only because the simulation's index exports it. */
const treeshake = { moduleSideEffects: [{ test: /src.sim.(index|mods|kinds.api)\.ts$/, sideEffects: false }] };

/** Tests of code with no global state, such as the language or the keys. */
const STATELESS = ['test/{ai,assets,generate,inspector,replay,sim,three,view,xray}/**/*.test.ts'];
/** Tests of the built site and the built command. */
const BUILT = ['test/browser/**/*.test.ts', 'test/cli/**/*.test.ts'];
const PACKED = 'test/cli/package.test.ts';
const globalSetup = 'test/build.ts';

/** `vite build` makes the site, `--mode playground` and `--mode bots` its side pages, `--ssr` the `fangfall` command, and `--mode library` what programs import. */
function buildFor({ isSsrBuild, mode }: ConfigEnv): BuildOptions {
  if (isSsrBuild)
    return {
      outDir: 'dist-cli',
      target: 'node20',
      license,
      rolldownOptions: { input: { fangfall: 'src/cli/main.ts' } },
    };
  if (mode !== 'library')
    return { assetsInlineLimit: 0, chunkSizeWarningLimit: 1000, license, rolldownOptions: { treeshake } };
  return {
    outDir: 'dist-lib',
    license,
    minify: false,
    lib: {
      entry: {
        ai: 'src/ai/index.ts',
        'ai-low-level': 'src/ai/low-level.ts',
        three: 'src/three/index.ts',
        game: 'src/library.ts',
        xray: 'src/inspector/index.ts',
      },
      formats: ['es'],
    },
    rolldownOptions: { external: /^three($|\/)/ },
  };
}

export default defineConfig((env) => ({
  base: './',
  publicDir: false,
  worker: { format: 'es' },
  resolve: { tsconfigPaths: true },
  plugins: [
    savedLevels,
    modsIn(process.env.FANGFALL_MODS),
    convertModels,
    staticSite,
    retryableImports,
    env.mode !== 'playground' && trimLibraries,
    sidePage,
    playground,
    scriptAsText,
    executable,
  ],
  optimizeDeps: {
    entries: ['index.html', ...SIDE_PAGES.map((page) => `src/${page}/index.html`)],
    // The scan for dependencies doesn't read tsconfig.json, and would look for React.
    rolldownOptions: { transform: { jsx: { importSource: 'preact' } } },
  },
  ssr: { noExternal: env.isSsrBuild ? true : undefined },
  build: buildFor(env),
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
    projects: [
      // These files share their processes, so that the simulation is loaded and optimised only once in each.
      {
        extends: true,
        test: {
          name: 'shared',
          include: STATELESS,
          isolate: false,
          restoreMocks: true,
          unstubGlobals: true,
          // Node loads these itself. Through Vitest each use of an import is a getter, which halves their speed.
          server: { deps: { external: [/\/src\/(ai|sim|generate)\/(?!.*\/(src|test|assets)\/).*\.ts$/] } },
          execArgv: ['--import', 'tsx'],
          maxWorkers: '100%',
        },
      },
      {
        extends: true,
        test: { name: 'source', include: ['test/**/*.test.ts'], exclude: [...STATELESS, ...BUILT], maxWorkers: '100%' },
      },
      // After the rest, and two at a time: a browser that draws in software needs a core or more to itself.
      {
        extends: true,
        test: {
          name: 'built',
          include: BUILT,
          exclude: [PACKED],
          globalSetup,
          maxWorkers: 2,
          sequence: { groupOrder: 1 },
        },
      },
      // Last and alone, since npm 10 builds the site again as it packs.
      { extends: true, test: { name: 'packed', include: [PACKED], globalSetup, sequence: { groupOrder: 2 } } },
    ],
  },
}));
