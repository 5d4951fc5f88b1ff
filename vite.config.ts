import { defineConfig } from 'vitest/config';

/** Tests of the built site and the built command. */
const BUILT = ['test/browser/**/*.test.ts', 'test/cli/**/*.test.ts'];

/** `vite build` makes the site; `vite build --ssr` makes the `fangfall` command. */
export default defineConfig(({ isSsrBuild }) => ({
  base: './',
  publicDir: false,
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
