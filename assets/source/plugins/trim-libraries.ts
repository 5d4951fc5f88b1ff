/**
 * A build plugin. It leaves out the parts of three and cannon-es that the game never uses and that tree shaking cannot remove, which
 * are about 50 kB of the first load when gzipped. The game draws only with its own shaders, to a flat screen, and casts its own rays.
 */
import { parseSync, type Plugin } from 'vite';

/** A line of three that holds one shader or shader chunk. It puts `colorspace_pars_fragment` into every program. */
const SHADER = /^(var (?!colorspace_pars_fragment)\w+|const (?:vertex|fragment)\$\w) = ".*";$/gm;
/** Only `getDFGLUT` reads it. */
const LIGHTING_TABLE = /^const DATA = new Uint16Array\([^)]*\);$/m;

const REMOVED = 'Removed by trim-libraries.ts';
const FAIL = `() { throw new Error('${REMOVED}'); }`;

/** For each file, what follows `function NAME` in place of a class or function. The renderer calls those that do not throw. */
const STAND_INS: Record<string, Record<string, string>> = {
  'three.module.js': {
    WebXRManager: `() {
      const ignore = () => {};
      return { enabled: false, isPresenting: false, addEventListener: ignore, removeEventListener: ignore,
        setAnimationLoop: ignore, getEnvironmentBlendMode: ignore, dispose: ignore };
    }`,
    WebGLShadowMap: '() { return { enabled: false, render() {} }; }',
    WebGLEnvironments: '() { return { get: () => null, dispose() {} }; }',
    WebGLMorphtargets: `() { return { update${FAIL} }; }`,
    WebGLUniformsGroups: `() { return { update${FAIL}, dispose() {} }; }`,
    WebGLMaterials: `() {
      return { refreshMaterialUniforms(_uniforms, material) { material.uniformsNeedUpdate = false; } };
    }`,
    BackgroundBlurGenerator: FAIL,
    WebGLOutput: FAIL,
    getDFGLUT: FAIL,
  },
  'three.core.js': {
    KeyframeTrack: FAIL,
    PropertyBinding: FAIL,
    Triangle: FAIL,
    LoadingManager: '() {}',
    Ray: '() {}',
  },
  'cannon-es.js': { Ray: '() {}' },
};

export const trimLibraries: Plugin = {
  name: 'trim-libraries',
  apply: (_config, { command, isSsrBuild }) => command === 'build' && !isSsrBuild,
  transform: {
    filter: { id: /\/(three\.module|three\.core|cannon-es)\.js$/ },
    handler(source, id) {
      const standIns = new Map(Object.entries(STAND_INS[id.split('/').at(-1)!]!));
      let code = source;
      for (const node of parseSync(id, source).program.body.toReversed()) {
        const name = node.type === 'ClassDeclaration' || node.type === 'FunctionDeclaration' ? node.id?.name : '';
        if (!name || !standIns.has(name)) continue;
        code = `${code.slice(0, node.start)}function ${name}${standIns.get(name)}${code.slice(node.end)}`;
        standIns.delete(name);
      }
      if (standIns.size > 0) this.error(`This version has no ${[...standIns.keys()].join(', ')}.`);
      if (!id.endsWith('module.js')) return code;
      return code.replace(SHADER, `$1 = "#error ${REMOVED}";`).replace(LIGHTING_TABLE, '');
    },
  },
};
