/** Edits to a level file's layers. Rows that an edit leaves alone stay as they were written. */
import { BLOCKS, hasVolume, LIMITS, type BlockSymbol, type LevelFile } from '../../sim/index.ts';
import type { Vec2, Vec3 } from '../../ai/index.ts';
import type { Triple } from '../../ai/low-level.ts';

/** Cells, both corners included. `from` is the lower on every axis. */
export interface Box {
  from: Vec3;
  to: Vec3;
}

export const boxBetween = (a: Vec3, b: Vec3): Box => ({
  from: { x: Math.min(a.x, b.x), y: Math.min(a.y, b.y), z: Math.min(a.z, b.z) },
  to: { x: Math.max(a.x, b.x), y: Math.max(a.y, b.y), z: Math.max(a.z, b.z) },
});

const isAir = (symbol: string): boolean => symbol === '.' || symbol.trim() === '';

/** Spaces at the end of a row, and blank rows at the end of a layer, are not part of the grid. */
const widthOf = (rows: string[]): number => Math.max(0, ...rows.map((row) => row.trimEnd().length));
const depthOf = (rows: string[]): number => rows.findLastIndex((row) => row.trim() !== '') + 1;

/** The grid grows east, south and up to hold the box, up to the size limits. */
export const fill = (file: LevelFile, box: Box, symbol: BlockSymbol): LevelFile => rewrite(file, box, () => symbol);

/** Changes the blocks that are there, and leaves the air. */
export const paint = (file: LevelFile, box: Box, symbol: BlockSymbol): LevelFile =>
  rewrite(file, box, (old) => (isAir(old) ? old : symbol));

export const dig = (file: LevelFile, box: Box): LevelFile => rewrite(file, box, (old) => (isAir(old) ? old : '.'));

/** Gives back the same file if no cell changes. */
function rewrite(file: LevelFile, { from, to }: Box, change: (old: string) => string): LevelFile {
  const layers = file.layers.map((rows) => [...rows]);
  const depth = Math.max(...layers.map(depthOf));
  const blankRow = '.'.repeat(widthOf(layers.flat()));
  let hasChanged = false;

  for (let y = Math.max(0, from.y); y <= Math.min(to.y, LIMITS.height - 1); y++) {
    for (let z = Math.max(0, from.z); z <= Math.min(to.z, LIMITS.depth - 1); z++) {
      const [start, end] = [Math.max(0, from.x), Math.max(0, Math.min(to.x + 1, LIMITS.width))];
      const written = layers[y]?.[z] ?? blankRow;
      const old = written.padEnd(end, '.');
      const row = old.slice(0, start) + old.slice(start, end).replace(/./g, change) + old.slice(end);
      if (row === old) continue;
      while (layers.length <= y) layers.push(Array<string>(depth).fill(blankRow));
      const rows = layers[y] ?? [];
      while (rows.length < z) rows.push(blankRow);
      // Digging past the end of a row doesn't lengthen it.
      rows[z] = row.slice(0, written.length) + row.slice(written.length).replace(/\.+$/, '');
      hasChanged = true;
    }
  }
  return hasChanged ? withLayers(file, layers) : file;
}

/** A prop goes with the block that carried it. */
function withLayers(file: LevelFile, layers: LevelFile['layers']): LevelFile {
  const isCarried = (by: LevelFile['layers'], [x, y, z]: Triple): boolean => {
    const symbol = by[y]?.[z]?.[x] ?? '.';
    return !isAir(symbol) && hasVolume(BLOCKS[symbol as BlockSymbol]);
  };
  const props = file.look?.props?.filter(({ at }) => isCarried(layers, at) || !isCarried(file.layers, at));
  return { ...file, layers, ...(props && { look: { ...file.look, props } }) };
}

/** Adds columns to the west and rows to the north, and renumbers every cell that the file names. */
export function extendNorthWest(file: LevelFile, { x, z }: Vec2): LevelFile {
  if (x === 0 && z === 0) return file;
  const layers = file.layers.map((rows) =>
    [...Array<string>(z).fill('.'.repeat(widthOf(rows))), ...rows].map(
      (row) => (row.trim() ? '.' : ' ').repeat(x) + row,
    ),
  );
  const renumber = (key: string, value: unknown): unknown => {
    if (!['at', 'from', 'to'].includes(key) || !Array.isArray(value)) return value;
    const [east, up, south] = value as Triple;
    return [east + x, up, south + z];
  };
  return { ...(JSON.parse(JSON.stringify(file), renumber) as LevelFile), layers };
}
