// A castle's blocks as a graph of cells, for docs/assignment.md. castle.py is the same in Python.
// A cell is a place to stand: [x, y, z] of the feet, at the middle of a block. Cells work as keys of a Map.

/** How high each block is solid. Every other symbol is a full block. */
const HEIGHTS = { '.': 0, '~': 0, '=': 0, _: 0.5, '|': 1.5 };
const SEE_THROUGH = '.~=_|o';
const [BODY, EYES, STEP, JUMP] = [1.8, 1.6, 0.5, 1];

/** In metres, along the floor. */
export const distance = (a, b) => Math.sqrt((a[0] - b[0]) ** 2 + (a[2] - b[2]) ** 2);

/** The answer that takes the hero from a position to a neighbouring cell. */
export function steer(at, cell) {
  const metres = distance(at, cell) || 1;
  return { move: [(cell[0] - at[0]) / metres, (cell[2] - at[2]) / metres], jump: cell[1] - at[1] > STEP + 0.1 };
}

export function readCastle({ layers }) {
  const block = (x, y, z) => layers[Math.floor(y)]?.[Math.floor(z)]?.[Math.floor(x)] ?? '.';
  const top = (x, y, z) => y + (HEIGHTS[block(x, y, z)] ?? 1);
  const isFree = (x, z, low, high) => layers.every((_, y) => y >= high || top(x, y, z) <= Math.max(y, low));

  const columns = layers[0].map((row, z) =>
    Array.from(row, (_, x) =>
      layers.flatMap((_layer, y) => {
        const feet = top(x, y, z);
        const isFloor = feet > y && block(x, y, z) !== '|';
        return isFloor && isFree(x, z, feet, feet + BODY) ? [[x + 0.5, feet, z + 0.5]] : [];
      }),
    ),
  );
  const column = (x, z) => columns[Math.floor(z)]?.[Math.floor(x)] ?? [];
  const around = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dz) => [dx, dz]));

  function findNeighbours([x, y, z]) {
    const isLevel = (dx, dz) => column(x + dx, z + dz).some((cell) => cell[1] === y);
    return around.flatMap(([dx, dz]) =>
      column(x + dx, z + dz).filter(([, feet]) => {
        if (dx && dz) return feet === y && isLevel(dx, 0) && isLevel(0, dz);
        const high = Math.max(y, feet);
        const hasRoom = isFree(x, z, high, high + BODY) && isFree(x + dx, z + dz, high, high + BODY);
        return (dx || dz) && Math.abs(feet - y) <= JUMP && hasRoom;
      }),
    );
  }
  const known = new Map();

  return {
    /** The cell that a position is in or above, or else the nearest one. */
    cellAt([x, y, z]) {
      const below = column(x, z).findLast((cell) => cell[1] <= y + STEP);
      if (below) return below;
      const away = (cell) => Math.hypot(cell[0] - x, cell[1] - y, cell[2] - z);
      return columns.flat(2).reduce((best, cell) => (away(cell) < away(best) ? cell : best));
    },

    /** The cells that are one step or jump away. Each step can be taken back. */
    neighbours(cell) {
      if (!known.has(cell)) known.set(cell, findNeighbours(cell));
      return known.get(cell);
    },

    /** Whether two who stand at these positions have a line of sight. It is tested about four times a metre. */
    canSee(a, b) {
      const count = Math.ceil(4 * distance(a, b));
      for (let step = 1; step < count; step++) {
        const on = (axis) => a[axis] + ((b[axis] - a[axis]) * step) / count;
        if (!SEE_THROUGH.includes(block(on(0), on(1) + EYES, on(2)))) return false;
      }
      return true;
    },
  };
}
