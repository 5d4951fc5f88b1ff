/** Finds what a bot imports, since the sandbox can fetch nothing. */
import { javascriptLanguage } from '@codemirror/lang-javascript';
// oxlint-disable-next-line import/default
import castle from '../../docs/examples/castle.mjs?raw';
import type { Failure } from './runner.ts';
import type { Program } from './sandbox/messages.ts';

const FILES = { './castle.mjs': castle };
export const IMPORTABLE = ['fangfall', 'fangfall/ai', 'fangfall/ai/low-level', ...Object.keys(FILES)];

export function programOf(code: string): Program | Failure {
  const imports: Program['imports'] = [];
  javascriptLanguage.parser.parse(code).iterate({
    enter({ name, from, to, node }) {
      const follows = name === 'String' && (node.prevSibling?.name ?? '');
      const isImport =
        follows === 'from' || follows === 'import' || (follows === '(' && node.matchContext(['DynamicImport']));
      if (isImport) imports.push({ name: code.slice(from + 1, to - 1), from, to });
    },
  });
  const unknown = imports.find(({ name }) => !IMPORTABLE.includes(name));
  if (!unknown) return { code, imports, files: FILES };
  return { cause: 'import', detail: unknown.name.slice(0, 100), line: code.slice(0, unknown.from).split('\n').length };
}
