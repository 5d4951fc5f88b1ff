/** What the user has chosen in X-ray. None of it reaches the simulation. */
import { signal } from '@preact/signals';
import type { Run } from '../app/run/run.ts';
import type { Actor, World } from '../sim/index.ts';
import type { Vec3 } from '../ai/index.ts';
import { distance, minBy } from '../ai/low-level.ts';
import { OVERLAY_NAMES } from './overlays/registry.ts';
import type { GameApp } from '../app/game.ts';
import type { Actions } from './actions.ts';
import type { Stopwatch } from './stopwatch.ts';

export const TABS = ['inspect', 'tune', 'log', 'cost'] as const;
export type Tab = (typeof TABS)[number];

/** The last shows all that a sentry sees, and the box in which an evoker counts vexes. */
export const ZOOMS = [1, 1.25, 1.6, 2.1];

export type XrayState = ReturnType<typeof createXrayState>;

/**
 * The run as the panels last saw it. The state changes in place, and a component that reads any text is not redrawn
 * while its props are the same. So each component that shows a world or an actor takes one of these, which is new each time.
 */
export interface Shown {
  run: Run;
  world: World;
  picked: Actor | undefined;
}

export const createXrayState = () => ({
  /** An id, since a rewind replaces every actor object. */
  picked: signal(''),
  overlays: signal(OVERLAY_NAMES.filter((name) => name !== 'physics')),
  /** Whether actors other than the picked one get overlays. */
  showsOthers: signal(false),
  tab: signal<Tab>('inspect'),
  cell: signal<Vec3 | null>(null),
  /** Whether the arrow keys move `cell`, rather than the mouse. */
  pointsByKeys: signal(false),
  /** Whether the camera is on the picked actor. */
  follows: signal(false),
  zoom: signal(1.25),
});

export const findActor = ({ living, state }: World, id: string): Actor | undefined =>
  living.get(id) ?? state.fallen.find((actor) => actor.id === id);

/** The actor to pick when there is no culprit: the hero on auto-fight, or else the nearest enemy. */
export function defaultPick({ world }: Run, isAuto: boolean): string {
  const { player, state } = world;
  const enemies = isAuto ? [] : state.actors.filter(({ side }) => side !== 'hero');
  // Those without a range, such as sheep, notice nothing and have little to show.
  const nearest = minBy(enemies, ({ at, tuning }) => distance(at, player.at) + ('range' in tuning ? 0 : 1000));
  return (nearest ?? player).id;
}

/** What every panel works with. */
export interface PanelContext {
  game: GameApp;
  xray: XrayState;
  actions: Actions;
  stopwatch: Stopwatch;
  drawCalls: () => number;
}

export interface PanelProps {
  context: PanelContext;
  shown: Shown;
}
