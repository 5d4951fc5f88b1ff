import { defineConfig } from 'vitest/config';

/** `vite build` makes the site; `vite build --ssr` makes the `fangfall` command. */
export default defineConfig(({ isSsrBuild }) => ({
  base: './',
  publicDir: false,
  assetsInclude: ['**/*.glb'],
  ssr: { noExternal: isSsrBuild ? true : undefined },
  build: isSsrBuild
    ? { outDir: 'dist-cli', target: 'node20', rolldownOptions: { input: { fangfall: 'src/cli/main.ts' } } }
    : { assetsInlineLimit: 0, chunkSizeWarningLimit: 1000 },
  test: { testTimeout: 120_000 },
}));
