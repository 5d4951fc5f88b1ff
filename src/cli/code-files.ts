/** Reads a mod or a bot, and the files that it imports by a relative path, as JavaScript. */
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { basename } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { initSync, parse } from 'es-module-lexer';
import { transform } from 'sucrase';

export interface CodeFile {
  /** TypeScript has lost its types, and kept its line numbers. */
  text: string;
  /** Whether it uses `import` or `export`. */
  isModule: boolean;
  /** `from` and `to` include the quotes. Only a relative import has a `path`, and no file need be there. */
  imports: { specifier: string; path: string | undefined; from: number; to: number }[];
}

export const isTypeScript = (path: string): boolean => /\.m?ts$/.test(path);

/** `path` is a real path. Throws what reading it throws, or a `SyntaxError` that names the line of its TypeScript. */
export function readCodeFile(path: string): CodeFile {
  const source = new TextDecoder().decode(readFileSync(path));
  const text = isTypeScript(path) ? withoutTypes(source, path) : source;
  if (path.endsWith('.json')) return { text, isModule: false, imports: [] };
  initSync();
  try {
    const [found, , , isModule] = parse(text);
    const imports = found.flatMap(({ n: specifier, s: start, e: end, d: dynamicStart }) => {
      const quote = dynamicStart === -1 ? 1 : 0;
      return specifier ? { specifier, path: pathOf(specifier, path), from: start - quote, to: end + quote } : [];
    });
    return { text, isModule, imports };
  } catch {
    // Whatever runs it says more clearly what is wrong with the syntax.
    return { text, isModule: true, imports: [] };
  }
}

/** Node 20 reads no TypeScript, and no browser does. One stripper for all of them makes a mod the same everywhere. */
function withoutTypes(source: string, path: string): string {
  try {
    return transform(source, { transforms: ['typescript'], disableESTransforms: true }).code;
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number } };
    const place = loc ? `line ${loc.line} of ${basename(path)}` : basename(path);
    throw new SyntaxError(`${message.replace(/ \(\d+:\d+\)$/, '')} (${place})`);
  }
}

/** TypeScript may name `./goals.ts` as `./goals.js` or `./goals`. */
function pathOf(specifier: string, importer: string): string | undefined {
  if (!/^\.\.?\//.test(specifier)) return undefined;
  const path = fileURLToPath(new URL(specifier, pathToFileURL(importer)));
  const others = isTypeScript(importer) ? [path.replace(/\.(m?)js$/, '.$1ts'), `${path}.ts`, `${path}/index.ts`] : [];
  const found = [...others.filter(isTypeScript), path].find((each) => existsSync(each));
  return found ? realpathSync(found) : path;
}

/** The file's text, with each relative import changed to what `addressOf` gives for its path. */
export const withImportsAt = ({ text, imports }: CodeFile, addressOf: (path: string) => string): string =>
  imports.reduceRight(
    (changed, { path, from, to }) =>
      path ? changed.slice(0, from) + JSON.stringify(addressOf(path)) + changed.slice(to) : changed,
    text,
  );
