import { basename } from 'node:path';
import { defineConfig, type Plugin } from 'vitest/config';
import type { SavedFile } from './src/play/saved-levels.ts';

/** Sends the page any JSON file that is saved in the project. If that is the level being played, it starts again. */
const savedLevels: Plugin = {
  name: 'saved-levels',
  async handleHotUpdate({ file, read, server }) {
    if (!/\.jsonc?$/i.test(file)) return undefined;
    const isBuiltIn = file.startsWith(`${server.config.root}/assets/levels/`);
    server.ws.send('fangfall:saved', { name: basename(file), isBuiltIn, source: await read() } satisfies SavedFile);
    // No modules, so that the page is not reloaded too.
    return isBuiltIn ? [] : undefined;
  },
};

/** Tests of the built site and the built command. */
const BUILT = ['test/browser/**/*.test.ts', 'test/cli/**/*.test.ts'];

/** `vite build` makes the site; `vite build --ssr` makes the `fangfall` command. */
export default defineConfig(({ isSsrBuild }) => ({
  base: './',
  publicDir: false,
  plugins: [savedLevels],
  assetsInclude: ['**/*.glb'],
  ssr: { noExternal: isSsrBuild ? true : undefined },
  build: isSsrBuild
    ? { outDir: 'dist-cli', target: 'node20', rolldownOptions: { input: { fangfall: 'src/cli/main.ts' } } }
    : { assetsInlineLimit: 0, chunkSizeWarningLimit: 1000 },
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      { extends: true, test: { name: 'source', include: ['test/**/*.test.ts'], exclude: BUILT } },
      // One at a time and after the rest, since a browser that draws in software needs every core.
      {
        extends: true,
        test: {
          name: 'built',
          include: BUILT,
          globalSetup: 'test/build.ts',
          maxWorkers: 1,
          sequence: { groupOrder: 1 },
        },
      },
    ],
  },
}));
