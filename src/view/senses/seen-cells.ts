/** The floor that grid sensors see, cell for cell. Where they overlap, a cell is still drawn only once. */
import { cellIndex, isWading, seesCell, STOREY, type World, type GridSensor } from '../../sim/index.ts';
import type { Vec3 } from '../../ai/index.ts';
import { fallenIn, floorsAround, type Extent } from './floors.ts';
import { cellAt, cornersOf, merge, type SeenFloor } from './seen-floor.ts';

/** Further than any level is wide. */
const FAR = 1000;

/** A field of view changes only with a step or a fall, so the last frame's are kept. */
export class SeenCells {
  #terrain = '';
  #known = new Map<string, Vec3[]>();

  /** A cell that several see has the `mood` of the last. The corners are measured from the level's own. */
  trace<Mood>(
    { grid, state }: World,
    requests: readonly { sensor: GridSensor; mood: Mood; within?: Extent; shows: (centre: Vec3) => boolean }[],
  ): (SeenFloor & { mood: Mood })[] {
    const terrain = fallenIn(state);
    const known = terrain === this.#terrain ? this.#known : undefined;
    [this.#terrain, this.#known] = [terrain, new Map()];
    const cells = new Map<number, [Vec3, Mood]>();
    for (const { sensor, mood, within, shows } of requests) {
      const key = JSON.stringify([sensor, within]);
      const sees = (x: number, z: number): boolean => seesCell(grid, sensor, x, z);
      const floors = known?.get(key) ?? floorsAround(grid, sensor.cell, Math.floor(sensor.range), STOREY, within, sees);
      this.#known.set(key, floors);
      for (const at of floors) if (shows(at)) cells.set(cellIndex(grid, at.x, Math.floor(at.y), at.z), [at, mood]);
    }
    const squares = [...cells]
      .sort(([a], [b]) => a - b)
      .map(([, [at, mood]]) =>
        Object.assign(cellAt(at.x, at.z, { x: 0.5, z: 0.5 }), { y: at.y, isWet: isWading(grid, at), mood }),
      );
    const joined = merge(squares, (a, b) => a.y === b.y && a.mood === b.mood && a.isWet === b.isWet);
    return joined.map((floor) => ({ ...floor, corners: cornersOf(floor), radius: FAR }));
  }
}
