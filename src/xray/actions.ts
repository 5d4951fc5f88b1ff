/** X-ray's actions. Its keys and its buttons both call these. */
import type { Vec2 } from '../ai/index.ts';
import type { GameApp } from '../app/game.ts';
import { actionOf, XRAY_KEYS } from '../input/bindings.ts';
import { ticks } from '../sim/index.ts';
import type { View } from '../view/view.ts';
import { ZOOMS, type XrayState } from './state.ts';
import { isInViewport } from './viewport.ts';
import { cellBeside, cellOnStorey } from './picking.ts';

export const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4];

const KEYS = { ...XRAY_KEYS, takeOver: 'KeyY', undo: 'KeyU', redo: 'KeyI' };
/** Each is the name of an action. */
export type Shortcut = keyof typeof KEYS;
export const SHORTCUTS = Object.keys(KEYS) as Shortcut[];

/** The keys that are not in `XRAY_KEYS` may be bound to an action of the game, which then wins. The button still works. */
export const keyOfShortcut = (name: Shortcut): string | undefined => (actionOf(KEYS[name]) ? undefined : KEYS[name]);

export type Actions = ReturnType<typeof createActions>;

const neighbour = (list: number[], value: number, way: number): number => list[list.indexOf(value) + way] ?? value;

/** `step` plays one tick with whatever keys are down. */
export function createActions(game: GameApp, view: View, xray: XrayState, step: () => void) {
  const { playback, run } = game;
  const goBack = (count: number): void => playback.seek((run.value?.world.state.tick ?? 0) - count);

  /** The camera follows the actor if it is off screen or behind a panel. */
  function pick(id: string): void {
    const actor = run.value?.world.living.get(id);
    xray.picked.value = id;
    if (actor && !isInViewport(actor.at, view.camera)) xray.follows.value = true;
  }

  function pickNext(way: 1 | -1): void {
    const actors = run.value?.world.state.actors ?? [];
    const next = actors.at((actors.findIndex(({ id }) => id === xray.picked.value) + way) % actors.length);
    if (next) pick(next.id);
  }

  return {
    pick,
    previous: () => pickNext(-1),
    next: () => pickNext(1),
    follow: () => (xray.follows.value = !xray.follows.value),
    /** Zooms out one step, and from the last step back to the first. */
    zoom: () => (xray.zoom.value = ZOOMS.find((zoom) => zoom > xray.zoom.value) ?? 1),
    zoomBy: (way: 1 | -1) => (xray.zoom.value = neighbour(ZOOMS, xray.zoom.value, way)),
    inspect: () => (xray.tab.value = 'inspect'),
    tune: () => (xray.tab.value = 'tune'),
    log: () => (xray.tab.value = 'log'),
    cost: () => (xray.tab.value = 'cost'),
    point: () => {
      const world = run.value?.world;
      if (!world) return;
      const { at } = (xray.follows.value && world.living.get(xray.picked.value)) || world.player;
      xray.pointsByKeys.value = !xray.pointsByKeys.value;
      xray.cell.value = xray.pointsByKeys.value ? cellBeside(world, at, { x: 0, z: 0 }) : null;
    },
    moveCell(way: Vec2) {
      if (run.value && xray.cell.value) xray.cell.value = cellBeside(run.value.world, xray.cell.value, way);
    },
    changeStorey(way: 1 | -1) {
      if (run.value && xray.cell.value) xray.cell.value = cellOnStorey(run.value.world, xray.cell.value, way);
    },

    forward: () => {
      playback.paused.value = true;
      if (!run.value?.world.state.ending) step();
    },
    back: () => goBack(1),
    rewind: () => goBack(ticks(1)),
    slower: () => (playback.speed.value = neighbour(SPEEDS, playback.speed.value, -1)),
    faster: () => (playback.speed.value = neighbour(SPEEDS, playback.speed.value, 1)),
    takeOver: () => playback.takeOver(),
    undo: () => playback.undo(),
    redo: () => playback.redo(),
  };
}
