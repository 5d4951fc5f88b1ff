import type { Triple } from '../../ai/low-level.ts';
import { BLOCKS } from '../terrain/blocks.ts';
import { createGrid, Grid } from '../terrain/grid.ts';
import { codePointOf } from './json.ts';
import { quote, refuse, type Mistake } from './mistakes.ts';
import type { Parsed } from './parse-fields.ts';
import { LIMITS } from './schema.ts';

const SYMBOLS = Object.keys(BLOCKS);
const UNKNOWN_SYMBOL = new RegExp(`[^ ${SYMBOLS.join('').replace('-', '\\-')}]`, 'u');

/**
 * The grid, unless the layers hold no cell at all. The limits are checked before it is allocated.
 * Blanks at the end of a row or a layer can't be seen, so they add no cells, unless something is `placed` among them.
 */
export function readLayers(parsed: Parsed<string[][]>, placed: Triple[], mistakes: Mistake[]): Grid | undefined {
  const wanted = (axis: 0 | 2): number => placed.reduce((most, cell) => Math.max(most, cell[axis] + 1), 0);
  const [width, depth] = [wanted(0), wanted(2)];
  const layers = parsed.map((given = []) => {
    const rows = given.map((row = '') => row.slice(0, Math.max(width, row.trimEnd().length)).replace(/\p{Zs}/gu, ' '));
    return rows.slice(0, Math.max(depth, rows.findLastIndex((row) => row.trim() !== '') + 1));
  });
  refuseIfOver('layers', layers.length, LIMITS.height, 'layers');
  layers.forEach((rows, y) => {
    refuseIfOver(`layers[${y}]`, rows.length, LIMITS.depth, 'rows');
    rows.forEach((row, z) => {
      refuseIfOver(`layers[${y}][${z}]`, row.length, LIMITS.width, 'cells in a row');
      for (const cause of unknownSymbolsIn(row)) mistakes.push({ place: `layers[${y}][${z}]`, cause });
    });
  });

  const grid = createGrid(layers);
  if (grid.cells.length > 0) return grid;
  mistakes.push({
    place: 'layers',
    cause: 'there are no blocks. Give a list of layers, each a list of rows like "###"',
  });
  return undefined;
}

export function refuseIfOver(place: string, count: number, limit: number, what: string): void {
  if (count > limit) refuse(place, `${count} ${what} is over the limit of ${limit}`);
}

/** One message for each of a row's first few unknown symbols, where it first stands. */
function unknownSymbolsIn(row: string): string[] {
  if (!UNKNOWN_SYMBOL.test(row)) return [];
  const unknown = [...new Set(row)].filter((symbol) => UNKNOWN_SYMBOL.test(symbol)).slice(0, 5);
  return unknown.map((symbol) => {
    const lower = symbol.toLowerCase();
    const advice = SYMBOLS.includes(lower) ? `Did you mean ${quote(lower)}?` : `The symbols are ${SYMBOLS.join(' ')}`;
    const shown = /\p{C}/u.test(symbol) && symbol > '~' ? `the invisible ${codePointOf(symbol)}` : quote(symbol);
    return `${shown} at x = ${row.indexOf(symbol)} is not a block symbol. ${advice}`;
  });
}
