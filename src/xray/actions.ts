/** X-ray's actions. Its keys and its buttons both call these. */
import type { GameApp } from '../app/game.ts';
import { ticks } from '../sim/index.ts';
import { turn } from '../ai/low-level.ts';
import type { View } from '../view/view.ts';
import { ZOOMS, type XrayState, type Tab } from './state.ts';
import { isInViewport } from './viewport.ts';
import { cellBeside, cellOnStorey } from './picking.ts';

export const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4];

export interface Actions {
  /** The camera follows the actor if it is off screen or behind a panel. */
  readonly pick: (id: string) => void;
  readonly pickNext: (way: 1 | -1) => void;
  readonly toggleFollow: () => void;
  /** Zooms out one step, and from the last step back to the first. */
  readonly cycleZoom: () => void;
  readonly zoom: (way: 1 | -1) => void;
  readonly showTab: (tab: Tab) => void;
  readonly togglePointing: () => void;
  /** `degrees` is clockwise from the top of the picture. */
  readonly moveCell: (degrees: number) => void;
  readonly changeStorey: (way: 1 | -1) => void;
  readonly stepOn: () => void;
  readonly stepBack: () => void;
  readonly rewind: () => void;
  readonly changeSpeed: (way: 1 | -1) => void;
  readonly takeOver: () => void;
  readonly undo: () => void;
  readonly redo: () => void;
}

const neighbour = (list: number[], value: number, way: number): number => list[list.indexOf(value) + way] ?? value;

/** `step` plays one tick with whatever keys are down. */
export function createActions(game: GameApp, view: View, xray: XrayState, step: () => void): Actions {
  const { playback, run } = game;
  const goBack = (count: number): void => playback.seek((run.value?.world.state.tick ?? 0) - count);

  function pick(id: string): void {
    const actor = run.value?.world.living.get(id);
    xray.picked.value = id;
    if (actor && !isInViewport(actor.at, view.camera)) xray.follows.value = true;
  }

  return {
    pick,
    pickNext(way) {
      const actors = run.value?.world.state.actors ?? [];
      const next = actors.at((actors.findIndex(({ id }) => id === xray.picked.value) + way) % actors.length);
      if (next) pick(next.id);
    },
    toggleFollow: () => (xray.follows.value = !xray.follows.value),
    cycleZoom: () => (xray.zoom.value = ZOOMS.find((zoom) => zoom > xray.zoom.value) ?? 1),
    zoom: (way) => (xray.zoom.value = neighbour(ZOOMS, xray.zoom.value, way)),
    showTab: (tab) => (xray.tab.value = tab),

    togglePointing() {
      const world = run.value?.world;
      if (!world) return;
      const { at } = (xray.follows.value && world.living.get(xray.picked.value)) || world.player;
      xray.pointsByKeys.value = !xray.pointsByKeys.value;
      xray.cell.value = xray.pointsByKeys.value ? cellBeside(world, at, { x: 0, z: 0 }) : null;
    },
    moveCell(degrees) {
      // With the camera on a diagonal, the extra 20° picks one axis. Diagonal steps would miss half the cells.
      const way = turn(view.forward, degrees + 20);
      if (run.value && xray.cell.value) xray.cell.value = cellBeside(run.value.world, xray.cell.value, way);
    },
    changeStorey(way) {
      if (run.value && xray.cell.value) xray.cell.value = cellOnStorey(run.value.world, xray.cell.value, way);
    },

    stepOn() {
      playback.paused.value = true;
      if (!run.value?.world.state.ending) step();
    },
    stepBack: () => goBack(1),
    rewind: () => goBack(ticks(1)),
    changeSpeed: (way) => (playback.speed.value = neighbour(SPEEDS, playback.speed.value, way)),
    takeOver: () => playback.takeOver(),
    undo: () => playback.undo(),
    redo: () => playback.redo(),
  };
}
