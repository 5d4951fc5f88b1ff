/** What a bot or a mod's kind draws in X-ray. It is plain data, and never changes a run. */
import type { Vec3 } from '../../ai/index.ts';
import type { Triple } from '../../ai/low-level.ts';
import { quote, refuse } from './mistakes.ts';
import { isRecord } from './parse-fields.ts';

/** `cells` are squares of floor, each given by any point in it. `colour` is a CSS colour. */
export type DrawnShape<Point = Triple> = (
  { cells: readonly Point[] } | { line: readonly Point[] } | { text: string; at: Point }
) & {
  colour?: string;
};

export type Drawing = readonly DrawnShape[];

/** A drawing as it is given: a point is `[x, y, z]` or `{ x, y, z }`. */
export type GivenDrawing = readonly DrawnShape<Readonly<Triple> | Vec3>[];

/** What goes past these is left out, since a drawing may not end a run by its size. */
const DRAWING_LIMITS = { points: 5000, shapes: 1000, text: 80 };

const SHAPE = 'one of {"cells": [[x, y, z], …]}, {"line": [[x, y, z], …]} and {"text": "…", "at": [x, y, z]}';

const expected = (place: string, what: string, found: unknown): never =>
  refuse(place, `expected ${what}, but found ${quote(found)}`);

/** Throws `BadInput` at the first mistake. It takes no schema, since a bot may send thousands of points on every tick. */
export function readDrawing(given: unknown, place: string): Drawing {
  if (!Array.isArray(given)) return expected(place, 'a list of shapes', given);
  let room = DRAWING_LIMITS.points;

  function readPoints(points: unknown, here: string): Triple[] {
    if (!Array.isArray(points)) return expected(here, 'a list of points', points);
    const kept = points.slice(0, room);
    room -= kept.length;
    return Array.from(
      kept,
      (point, index) => readPoint(point) ?? expected(`${here}[${index}]`, 'a point [x, y, z]', point),
    );
  }

  return Array.from(given.slice(0, DRAWING_LIMITS.shapes), (shape: unknown, index): DrawnShape => {
    const here = `${place}[${index}]`;
    if (!isRecord(shape)) return expected(here, SHAPE, shape);
    // Python's `None` is a key left out.
    const { colour, color, ...parts } = Object.fromEntries(
      Object.entries(shape).filter(([, value]) => (value ?? null) !== null),
    );
    const css = colour ?? color;
    if (css !== undefined && !(typeof css === 'string' && /^[\w#(),.% -]{1,40}$/.test(css)))
      expected(`${here}.colour`, 'a CSS colour, such as "tomato" or "#f64"', css);
    const style = typeof css === 'string' ? { colour: css } : {};
    switch (Object.keys(parts).sort().join()) {
      case 'cells':
        return { cells: readPoints(parts.cells, `${here}.cells`), ...style };
      case 'line':
        return { line: readPoints(parts.line, `${here}.line`), ...style };
      case 'at,text': {
        const { text, at } = parts;
        if (typeof text !== 'string' && typeof text !== 'number')
          return expected(`${here}.text`, 'text or a number', text);
        const point = readPoint(at) ?? expected(`${here}.at`, 'a point [x, y, z]', at);
        return { text: String(text).slice(0, DRAWING_LIMITS.text), at: point, ...style };
      }
      default:
        return expected(here, SHAPE, shape);
    }
  });
}

/** To the centimetre below, which keeps replays small and every point in its cell. */
function readPoint(point: unknown): Triple | undefined {
  const axes: unknown = isRecord(point) ? [point.x, point.y, point.z] : point;
  if (!Array.isArray(axes) || axes.length !== 3) return undefined;
  const numbers = Array.from(axes, (axis) =>
    typeof axis === 'number' && Math.abs(axis) <= 1e6 ? Math.floor(axis * 100 + 1e-6) / 100 : NaN,
  );
  return numbers.some(Number.isNaN) ? undefined : (numbers as Triple);
}
