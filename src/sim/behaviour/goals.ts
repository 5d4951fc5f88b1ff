/** The goal selector as every actor uses it, the player's hero included, and the timers that goals share. */
import {
  createSelector,
  no,
  treeGoal as anyTreeGoal,
  yes,
  type Selector,
  type SelectorHooks,
  type TreeNode,
  type TreeState,
  type Verdict,
} from '../../ai/index.ts';
import { askToStart, check } from '../../ai/low-level.ts';
import type { Actor } from '../world/state.ts';
import { seconds, ticks } from '../world/time.ts';
import type { Goal, Kind, World } from '../world/world.ts';

const selectors = new WeakMap<Kind, Selector<Actor, World>>();

const HOOKS: SelectorHooks<Actor, World> = {
  onStart(actor, world, goal, verdict) {
    actor.mind.since = world.state.tick;
    world.emit('goal:started', { id: actor.id, goal: goal.name, reason: verdict.code });
  },
  onStop(actor) {
    actor.path = null;
  },
};

/** Runs one tick of an actor's goals. Every answer is kept in `actor.mind`, where X-ray reads it. */
export function think(actor: Actor, world: World, kind: Kind, order = actor.tuning.goals): void {
  let select = selectors.get(kind);
  if (!select) selectors.set(kind, (select = createSelector(kind.goals, HOOKS)));
  select(actor.mind, actor, world, order);
}

const NO_GOALS: readonly string[] = [];

/** Stops its running goal, as if that had been switched off, and starts no other. */
export const stopGoal = (actor: Actor, world: World): void => think(actor, world, world.kindOf(actor.kind), NO_GOALS);

/**
 * What a goal would answer if it were asked now. A goal may roll dice and write to its actor, so it is given copies of
 * both, and the run is not changed.
 */
export function previewVerdict(actor: Actor, world: World, goal: Goal): Verdict {
  const state = { ...world.state, random: { ...world.state.random } };
  return askToStart(goal, structuredClone(actor), { ...world, state, emit: () => {} });
}

/** Ticks since its running goal started. */
export const ticksInGoal = (actor: Actor, world: World): number => world.state.tick - actor.mind.since;

/** For a goal that runs for a fixed number of seconds. */
export function lastsFor(actor: Actor, world: World, duration: number, code: string): Verdict {
  const left = ticks(duration) - ticksInGoal(actor, world);
  return left > 0 ? yes(code, { seconds: seconds(left) }) : no('finished');
}

/** The refusal to give until the tick `readyAt`, and nothing from then on. */
export function notBefore(readyAt: number, world: World, code = 'cooling-down'): Verdict | undefined {
  check(typeof readyAt === 'number' && !Number.isNaN(readyAt), 'readyAt', 'a tick, such as world.state.tick + 60');
  const left = readyAt - world.state.tick;
  return left > 0 ? no(code, { seconds: seconds(left) }) : undefined;
}

/** A goal that ticks a behaviour tree, and is named after its root. The tree's state is in `blackboard.trees`. */
export function treeGoal<A extends Actor = Actor>(
  root: TreeNode<A, World>,
  conditions: Pick<Goal<A>, 'canStart' | 'canContinue' | 'committed'> = {},
): Goal<A> {
  const treesOf = ({ blackboard }: A) => blackboard as { trees?: Record<string, TreeState> };
  const goal = anyTreeGoal(root, {
    ...conditions,
    stateOf: (actor) => treesOf(actor).trees?.[root.name] ?? [],
    now: ({ state }) => seconds(state.tick),
  });
  // Only here, since X-ray asks for the state too, and must not change the run.
  return { ...goal, start: (actor) => void ((treesOf(actor).trees ??= {})[root.name] ??= []) };
}
