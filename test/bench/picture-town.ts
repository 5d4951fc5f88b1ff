/** A level file of any size: hills of solid rock, with a hollow tower on every plot that reaches the top of the grid. */
export function town(side: number, height: number): string {
  const PLOT = 16;
  const groundAt = (x: number, z: number) => 8 + Math.round(3 * Math.sin(x / 9) + 3 * Math.cos(z / 7));
  const blockAt = (x: number, y: number, z: number): string => {
    if (y <= groundAt(x, z)) return y === groundAt(x, z) ? 'g' : '#';
    const out = Math.max(Math.abs((x % PLOT) - 8), Math.abs((z % PLOT) - 8));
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
  return JSON.stringify({ format: 1, layers, player: { at: [1, groundAt(1, 1) + 1, 1] } });
}
