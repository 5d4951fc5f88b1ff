/**
 * Makes a level's meshes follow its pieces: cracked stone and hanging floors. They hold every face that a fall could uncover, so a fall adds and
 * removes nothing: it sets its piece's motion for the vertex shader, and the light round it is worked out again.
 */
import { Box3, Vector3 } from 'three';
import { AIR, blockAt, cellIndex, hasFallen, ticks, type Level, type State } from '../../sim/index.ts';
import type { Steps, Vec3 } from '../../ai/index.ts';
import { isCube } from './cells.ts';
import type { Chunk, ChunkedMesh } from './chunks.ts';
import { relight, type Light } from './light.ts';
import { BREAK_PERIOD, DETAIL_BYTES, MOTIONS, relightQuad } from './quads.ts';

/** What a piece is shown as before it shakes: one that the hero's cast would break, or one that is about to break. */
export type Warning = 'aimed' | 'doomed';

export const TUMBLE_SECONDS = 0.9;

/** Quads that are lit again in one step. */
const QUADS_PER_STEP = 64;

/** Gives the piece that a quad falls with, by its owner: a block's own, or the one that a prop stands on. */
export function findPieceOf({ grid, pieces }: Level): ((owner: Vec3) => number | undefined) | undefined {
  const indexes = new Map<number, number>();
  pieces.forEach(({ cells }, piece) => cells.forEach(({ x, y, z }) => indexes.set(cellIndex(grid, x, y, z), piece)));
  if (indexes.size === 0) return undefined;
  return ({ x, y, z }) => indexes.get(cellIndex(grid, x, blockAt(grid, x, y, z) === AIR ? y - 1 : y, z));
}

export class Falls {
  readonly #level: Level;
  readonly #light: Light;
  readonly #meshes: readonly ChunkedMesh[];
  /** Each piece's chunks, with the motion that each vertex has at rest. */
  readonly #parts = new Map<number, { mesh: ChunkedMesh; chunk: Chunk; resting: Uint8Array }[]>();
  /** The pieces that are not at rest, and their motions. */
  #motions = new Map<number, number>();
  #fallen = new Set<number>();
  /** The pieces whose light is out of date, and the work on them. */
  readonly #unlit = new Set<number>();
  #work: Steps<void> | undefined;

  constructor(level: Level, light: Light, meshes: readonly ChunkedMesh[]) {
    [this.#level, this.#light, this.#meshes] = [level, light, meshes];
    for (const mesh of meshes) {
      for (const chunk of mesh.chunks) {
        if (chunk.piece === undefined) continue;
        const motionOf = (_: unknown, n: number): number => mesh.quads.details[(chunk.first + n) * DETAIL_BYTES + 3]!;
        const resting = Uint8Array.from({ length: chunk.end - chunk.first }, motionOf);
        this.#parts.set(chunk.piece, [...(this.#parts.get(chunk.piece) ?? []), { mesh, chunk, resting }]);
      }
    }
  }

  /** Notes which pieces are gone, and says whether that has changed. After a rewind, some may be back. */
  follow(state: State): boolean {
    const fallen = new Set(state.falls.flatMap((fall) => (hasFallen(fall, state) ? fall.piece : [])));
    const changed = [...fallen, ...this.#fallen].filter((piece) => fallen.has(piece) !== this.#fallen.has(piece));
    for (const piece of changed) this.#unlit.add(piece);
    this.#fallen = fallen;
    return changed.length > 0;
  }

  /** `now` is in ticks. */
  animate(state: State, now: number, warnings: ReadonlyMap<number, Warning>): void {
    const motions = new Map<number, number>([...warnings].map(([piece, warning]) => [piece, MOTIONS[warning]]));
    for (const { piece, shakesAt, fallsAt } of state.falls) {
      // The picture's time runs on after the game is over, but no more blocks fall.
      const isWaiting =
        now < Math.max(shakesAt, fallsAt - BREAK_PERIOD / 2) || (state.ending && !this.#fallen.has(piece));
      const moving = now > fallsAt + ticks(TUMBLE_SECONDS) ? MOTIONS.gone : MOTIONS.breaking + (fallsAt % BREAK_PERIOD);
      motions.set(piece, isWaiting ? MOTIONS.doomed : moving);
    }
    for (const piece of new Set([...motions.keys(), ...this.#motions.keys()])) {
      const motion = motions.get(piece);
      if (motion === this.#motions.get(piece)) continue;
      for (const { mesh, chunk, resting } of this.#parts.get(piece) ?? []) {
        const { details } = mesh.quads;
        for (let n = 0; n < resting.length; n++) details[(chunk.first + n) * DETAIL_BYTES + 3] = motion ?? resting[n]!;
        mesh.refresh(chunk);
      }
    }
    this.#motions = motions;
  }

  /** Brings the light up to date, for at most about this long. The rest is left for the next frames. */
  relight(milliseconds: number): void {
    const until = performance.now() + milliseconds;
    while ((this.#work || this.#unlit.size > 0) && performance.now() < until) {
      if ((this.#work ??= this.#relightNext()).next().done) this.#work = undefined;
    }
  }

  *#relightNext(): Steps<void> {
    const [piece = 0] = this.#unlit;
    this.#unlit.delete(piece);
    const { cells, from, to } = this.#level.pieces[piece]!;
    const [{ grid, solid }, isThere] = [this.#light, !this.#fallen.has(piece)];
    for (const { x, y, z } of cells)
      solid[cellIndex(grid, x, y, z)] = Number(isThere && isCube(blockAt(grid, x, y, z)));
    const edited = new Box3(new Vector3().copy(from), new Vector3().copy(to));
    // A corner takes its light from the cells all round it.
    const changed = (yield* relight(this.#light, edited)).expandByScalar(2);
    const middle = edited.getCenter(new Vector3());
    const corner = new Vector3();

    for (const mesh of this.#meshes) {
      yield 0;
      const near = mesh.chunks.filter(({ bounds }) => bounds.intersectsBox(changed));
      const nearestFirst = near.map((chunk) => ({ chunk, away: chunk.bounds.distanceToPoint(middle) }));
      for (const { chunk } of nearestFirst.sort((a, b) => a.away - b.away)) {
        for (let first = chunk.first; first < chunk.end; first += 4) {
          if (first % (4 * QUADS_PER_STEP) === 0) yield 0;
          let isNear = false;
          for (let n = 0; n < 4 && !isNear; n++)
            isNear = changed.containsPoint(corner.fromArray(mesh.quads.positions, (first + n) * 3));
          if (isNear) relightQuad(mesh.quads, first);
        }
        mesh.refresh(chunk);
      }
    }
  }
}
