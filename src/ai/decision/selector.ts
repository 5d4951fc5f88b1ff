/**
 * A goal selector: a list of goals in order of priority, of which one runs at a time. It is the priority selector of a
 * behaviour tree, with every answer kept as data.
 */
import { check, isFunctionOrAbsent, isObject } from '../arguments.ts';
import type { TreeRow } from './behaviour-tree.ts';
import { no, yes, type Verdict } from './verdict.ts';

/** One thing that an agent can do. `Context` is whatever else it needs: your world, or the time step. */
export interface Goal<Agent, Context = void> {
  readonly name: string;
  /** Once it has started, no other goal can interrupt it. For spells and wind-ups. */
  readonly committed?: boolean;
  /** Leave it out for a goal that can always start, such as the last in the list. */
  canStart?(agent: Agent, context: Context): Verdict | boolean;
  /** Left out, the goal runs for as long as it could start. */
  canContinue?(agent: Agent, context: Context): Verdict | boolean;
  start?(agent: Agent, context: Context): void;
  /** Called on every tick that the goal runs, the first included. */
  tick?(agent: Agent, context: Context): void;
  /** `reason` is the code of the verdict that ended it, and is missing when another goal interrupts it. */
  stop?(agent: Agent, context: Context, reason?: string): void;
  /** A goal that is a behaviour tree has this, for a debug view. */
  rowsOf?(agent: Agent): TreeRow[];
}

/** What a selector knows of one agent. It is plain data, so it can be saved, copied and shown. */
export interface SelectorState {
  /** The name of the running goal. */
  goal: string | null;
  /** The last answer of each goal, in the order of the list; `null` for those that were not asked. */
  verdicts: (Verdict | null)[];
}

/** Called for every goal of a selector: `onStart` before the goal's `start`, and `onStop` after its `stop`. */
export interface SelectorHooks<Agent, Context> {
  onStart?(agent: Agent, context: Context, goal: Goal<Agent, Context>, verdict: Verdict): void;
  onStop?(agent: Agent, context: Context, goal: Goal<Agent, Context>): void;
}

/**
 * Runs one tick for one agent. `order` names the goals that this agent may run, the most urgent first; it is all of
 * them unless given. Give a new list to change it, since each list is looked up only once.
 */
export type Selector<Agent, Context = void> = (
  state: SelectorState,
  agent: Agent,
  context: Context,
  order?: readonly string[],
) => void;

/** The state of an agent that has not thought yet. Each agent needs its own. */
export const createSelectorState = (): SelectorState => ({ goal: null, verdicts: [] });

/**
 * Makes a selector, which any number of agents can share. On each tick the running goal stays while it can continue,
 * and an earlier goal that can start interrupts it, unless it is committed.
 */
export function createSelector<Agent, Context = void>(
  goals: readonly Goal<Agent, Context>[],
  hooks: SelectorHooks<Agent, Context> = {},
): Selector<Agent, Context> {
  check(Array.isArray(goals), 'goals', 'a list of goals');
  goals.forEach((goal, index) => {
    const isNew =
      isObject(goal) && typeof goal.name === 'string' && goals.findIndex(({ name }) => name === goal.name) === index;
    check(isNew, `goals[${index}].name`, 'a name that no other goal has');
    for (const key of ['canStart', 'canContinue', 'start', 'tick', 'stop'] as const) {
      check(isFunctionOrAbsent(Reflect.get(goal, key)), `goals[${index}].${key}`, 'a function');
    }
  });
  // Goals are handled by their place in the list, which is also the place of their verdict.
  const everyGoal = goals.map((_goal, index) => index);
  const indexes = new Map<string | null, number>(goals.map(({ name }, index) => [name, index]));
  const orders = new WeakMap<readonly string[], readonly number[]>();

  /** A repeated name is dropped, since asking a goal twice would roll its dice twice. */
  function inOrder(names: readonly string[]): readonly number[] {
    let order = orders.get(names);
    if (order) return order;
    check(Array.isArray(names) && names.every((name) => indexes.has(name)), 'order', 'a list of the names of goals');
    orders.set(names, (order = [...new Set(names)].map((name) => indexes.get(name)!)));
    return order;
  }

  function stop(
    goal: Goal<Agent, Context>,
    state: SelectorState,
    agent: Agent,
    context: Context,
    reason?: string,
  ): undefined {
    goal.stop?.(agent, context, reason);
    state.goal = null;
    hooks.onStop?.(agent, context, goal);
  }

  return (state, agent, context, names) => {
    check(Array.isArray(state?.verdicts), 'state', 'a state from createSelectorState');
    const { verdicts } = state;
    const order = names ? inOrder(names) : everyGoal;
    const runningIndex = indexes.get(state.goal) ?? goals.length;
    let running = goals.at(runningIndex);
    for (let index = 0; index < goals.length; index++) verdicts[index] = null;

    if (running) {
      const verdict = order.includes(runningIndex) ? askToContinue(running, agent, context) : no('switched-off');
      verdicts[runningIndex] = verdict;
      if (!verdict.ok) running = stop(running, state, agent, context, verdict.code);
    }

    for (const index of order) {
      const goal = goals[index]!;
      if (goal === running) break;
      const verdict = running?.committed ? no('busy') : askToStart(goal, agent, context);
      verdicts[index] = verdict;
      if (!verdict.ok) continue;
      if (running) {
        verdicts[runningIndex] = null;
        stop(running, state, agent, context);
      }
      running = goal;
      state.goal = goal.name;
      hooks.onStart?.(agent, context, goal, verdict);
      goal.start?.(agent, context);
      break;
    }

    running?.tick?.(agent, context);
  };
}

/** The same goal, for a selector whose agents and context are of other types. */
export function adaptGoal<Agent, Context, OwnAgent, OwnContext>(
  goal: Goal<OwnAgent, OwnContext>,
  agentOf: (agent: Agent) => OwnAgent,
  contextOf: (context: Context) => OwnContext,
): Goal<Agent, Context> {
  return {
    name: goal.name,
    committed: goal.committed,
    canStart: goal.canStart && ((agent, context) => goal.canStart!(agentOf(agent), contextOf(context))),
    canContinue: goal.canContinue && ((agent, context) => goal.canContinue!(agentOf(agent), contextOf(context))),
    start: goal.start && ((agent, context) => goal.start!(agentOf(agent), contextOf(context))),
    tick: goal.tick && ((agent, context) => goal.tick!(agentOf(agent), contextOf(context))),
    stop: goal.stop && ((agent, context, reason) => goal.stop!(agentOf(agent), contextOf(context), reason)),
    rowsOf: goal.rowsOf && ((agent) => goal.rowsOf!(agentOf(agent))),
  };
}

export const askToStart = <Agent, Context>(goal: Goal<Agent, Context>, agent: Agent, context: Context): Verdict =>
  goal.canStart ? toVerdict(goal.canStart(agent, context), goal) : yes('nothing-better');

const askToContinue = <Agent, Context>(goal: Goal<Agent, Context>, agent: Agent, context: Context): Verdict =>
  goal.canContinue ? toVerdict(goal.canContinue(agent, context), goal) : askToStart(goal, agent, context);

export function toVerdict(answer: Verdict | boolean | undefined, { name }: { name: string }): Verdict {
  if (typeof answer === 'boolean') return answer ? yes('condition-met') : no('condition-not-met');
  if (typeof answer?.ok === 'boolean') return answer;
  throw new TypeError(
    `The goal "${name}" must answer true, false, yes(reason) or no(reason), but gave ${JSON.stringify(answer)}.`,
  );
}
