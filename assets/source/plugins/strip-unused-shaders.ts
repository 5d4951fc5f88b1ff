/** A build plugin. The game draws only with its own shaders, and three's are 25 kB of the first load when gzipped. */
import type { Plugin } from 'vite';

/** A line of three that holds one shader or shader chunk. It puts `colorspace_pars_fragment` into every program. */
const SHADER = /^(var (?!colorspace_pars_fragment)\w+|const (?:vertex|fragment)\$\w) = ".*";$/gm;

export const stripUnusedShaders: Plugin = {
  name: 'strip-unused-shaders',
  apply: 'build',
  transform: {
    filter: { id: /three\.module\.js$/ },
    handler: (code) => code.replace(SHADER, '$1 = "#error Removed by strip-unused-shaders.ts";'),
  },
};
