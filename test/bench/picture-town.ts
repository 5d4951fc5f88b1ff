/** A level file of any size: hills of solid rock, with a hollow tower on every plot that reaches the top of the grid. */
export function town(side: number, height: number, { crackedUpTo = 0, dark = false } = {}): string {
  const PLOT = 16;
  const groundAt = (x: number, z: number) => 8 + Math.round(3 * Math.sin(x / 9) + 3 * Math.cos(z / 7));
  const blockAt = (x: number, y: number, z: number): string => {
    if (y <= groundAt(x, z)) return y === groundAt(x, z) ? 'g' : '#';
    const out = Math.max(Math.abs((x % PLOT) - 8), Math.abs((z % PLOT) - 8));
    // The first tower is the one that is cracked.
    if (out === 2 && x < PLOT && z < PLOT && y < crackedUpTo) return '%';
    if (dark && out === 2 && y === groundAt(x, z) + 1 && x % PLOT === 8) return 'l';
    return out === 2 ? 'b' : out < 2 && y % 4 === 3 ? 'w' : '.';
  };
  const count = (length: number) => Array.from({ length }, (_, n) => n);
  const layers = count(height).map((y) =>
    count(side).map((z) =>
      count(side)
        .map((x) => blockAt(x, y, z))
        .join(''),
    ),
  );
  return JSON.stringify({ format: 1, dark, layers, player: { at: [1, groundAt(1, 1) + 1, 1] } });
}
