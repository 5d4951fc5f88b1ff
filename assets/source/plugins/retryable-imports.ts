/**
 * A build plugin that lets the page try any failed `import()` again.
 *
 * A browser remembers a failed `import()` until the page is reloaded, but it forgets a failed `fetch`. So the built
 * site first fetches a module's files into the HTTP cache, and imports it only when all of them have arrived.
 */
import { basename } from 'node:path';
import type { Plugin } from 'vite';

/** Goes at the top of each built file that has an `import()`. */
const FETCH_FIRST = `
const __fetched = new Set();
const __fetchFirst = (files) => Promise.all(files.filter((file) => !__fetched.has(file)).map(async (file) => {
  const response = await fetch(new URL(file, import.meta.url));
  if (!response.ok) throw new Error(file + ' answered ' + response.status);
  await response.arrayBuffer();
  __fetched.add(file);
}));
`;

export const retryableImports: Plugin = {
  name: 'retryable-imports',
  apply: (_config, { command, isSsrBuild }) => command === 'build' && !isSsrBuild,
  // A failed preload is remembered too.
  config: () => ({ build: { modulePreload: false } }),

  renderChunk(code, chunk, _options, { chunks }) {
    function withImports(file: string): Set<string> {
      const files = new Set([file]);
      for (const each of files) for (const imported of chunks[each]?.imports ?? []) files.add(imported);
      return files;
    }

    if (chunk.dynamicImports.length === 0) return undefined;
    const loaded = withImports(chunk.fileName);
    let changed = code;
    for (const target of chunk.dynamicImports) {
      const needed = [...withImports(target)].filter((file) => !loaded.has(file)).map((file) => basename(file));
      const call = `import("./${basename(target)}")`;
      if (!changed.includes(call)) this.error(`${chunk.fileName} has no ${call}`);
      changed = changed.replaceAll(call, `__fetchFirst(${JSON.stringify(needed)}).then(() => ${call})`);
    }
    return FETCH_FIRST + changed;
  },
};
