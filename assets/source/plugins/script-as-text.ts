/** A plugin. `import text from './file.ts?script'` gives that file and all that it imports, as the text of one script. */
import { build, type Plugin } from 'vite';

export const scriptAsText: Plugin = {
  name: 'script-as-text',
  enforce: 'pre',
  load: {
    filter: { id: /\?script$/ },
    async handler(id) {
      const lib = { entry: id.replace('?script', ''), name: 'script', formats: ['iife' as const] };
      const built = await build({
        configFile: false,
        publicDir: false,
        logLevel: 'warn',
        build: { write: false, lib },
      });
      const [chunk] = [built].flat().flatMap((each) => ('output' in each ? each.output : []));
      if (chunk?.type !== 'chunk') return this.error(`${id} did not build`);
      return { code: `export default ${JSON.stringify(chunk.code)};`, moduleType: 'js' };
    },
  },
};
