/** Cracked stone: which blocks fall together, which are about to, and where some have. */
import type { Vec3 } from '../../ai/index.ts';
import { clamp, distance, fromTriple, toTriple, type Triple } from '../../ai/low-level.ts';
import { label, line, prism, rectangle } from '../../inspector/shapes.ts';
import { hasFallen, piecesCrossedBy, seconds, type Piece, type PlannedFang, type World } from '../../sim/index.ts';
import type { LineStyleName, Shape } from '../styles.ts';
import { TEXTS } from '../texts/texts.ts';
import type { Overlay } from './registry.ts';

/** This many pieces are drawn, within this many metres. One with more blocks than this gets only the box round it. */
const MAX = { pieces: 40, metres: 30, blocks: 2000 };

export const falls = {
  legend: ['cracked', 'falling', 'fallen'],
  appliesTo: (_kinds, level) => level.pieces.length > 0,
  concerns: () => false,
  draw: () => [],

  drawWorld({ level, state }, centre): Shape[] {
    const fallOf = new Map(state.falls.map((fall) => [fall.piece, fall]));
    return level.pieces
      .map((piece, index) => ({ piece, fall: fallOf.get(index), metres: metresTo(piece, centre) }))
      .filter(({ metres }) => metres < MAX.metres)
      .sort((a, b) => a.metres - b.metres)
      .slice(0, MAX.pieces)
      .flatMap(({ piece, fall }) => {
        const pillars = piece.hangsOn?.filter((pillar) => !fallOf.has(pillar)).length;
        if (!fall && pillars) return marked('cracked', piece, TEXTS.marks.hangsOn(pillars));
        if (!fall) return outlineOf('cracked', piece);
        const time = seconds(fall.fallsAt + 1 - state.tick);
        return hasFallen(fall, state)
          ? marked('fallen', piece, TEXTS.marks.fell(-time, fall.by))
          : marked('falling', piece, TEXTS.marks.fallsIn(time, fall.by));
      });
  },
} satisfies Overlay;

/** The pieces that these fangs would break, if they were cast from `feet`. */
export const wouldBreak = (world: World, planned: readonly PlannedFang[], feet: Vec3): Shape[] =>
  [...piecesCrossedBy(world, planned, feet.y).keys()]
    .filter((index) => !world.state.falls.some(({ piece }) => piece === index))
    .map((index) => world.level.pieces[index]!)
    .flatMap((piece) => marked('wouldFall', piece, TEXTS.marks.wouldFall(piece.cells.length)));

const metresTo = ({ from, to }: Piece, { x, y, z }: Vec3): number =>
  distance({ x, y, z }, { x: clamp(x, from.x, to.x), y: clamp(y, from.y, to.y), z: clamp(z, from.z, to.z) });

function marked(style: LineStyleName, piece: Piece, text: string): Shape[] {
  const { x, z } = piece.cells[piece.cells.length >> 1]!;
  return [...outlineOf(style, piece), label(style, { x: x + 0.5, y: piece.to.y + 1, z: z + 0.5 }, text)];
}

const edges = new WeakMap<Piece, Vec3[][]>();

function outlineOf(style: LineStyleName, piece: Piece): Shape[] {
  const { cells, from, to } = piece;
  if (cells.length > MAX.blocks)
    return prism(rectangle(style, from, { x: to.x + 1, y: 0, z: to.z + 1 }), to.y + 1 - from.y);
  if (!edges.has(piece)) edges.set(piece, edgesOf(cells));
  return edges.get(piece)!.map((ends) => line(style, ...ends));
}

/** The edges at which the surface of some blocks bends. Four cells lie round each, and it is flat if they pair off. */
function edgesOf(blocks: readonly Vec3[]): Vec3[][] {
  const cells = blocks.map(toTriple);
  const filled = new Set(cells.map(String));
  const found = new Map<string, Vec3[]>();
  const moved = (cell: Triple, axis: number, by: number): Triple => cell.with(axis % 3, cell[axis % 3]! + by) as Triple;
  for (const cell of cells) {
    for (let axis = 0; axis < 3; axis++) {
      const round = (start: Triple, by: number): Triple[] =>
        [start, moved(start, axis + 1, by)].flatMap((each) => [each, moved(each, axis + 2, by)]);
      for (const corner of round(cell, 1)) {
        const [a, b, c, d] = round(corner, -1).map((each) => filled.has(String(each)));
        const isFlat = (a === b && c === d) || (a === c && b === d);
        if (!isFlat) found.set(`${String(corner)} ${axis}`, [corner, moved(corner, axis, 1)].map(fromTriple));
      }
    }
  }
  return [...found.values()];
}
