/**
 * A behaviour tree. The nodes are shared by any number of agents, and all that a tree remembers of one agent is plain
 * data. It never reads a clock: the caller gives it the time. So it can be saved, copied and rewound.
 */
import { check, isAtLeast, isFunctionOrAbsent, isObject } from '../arguments.ts';
import type { Goal } from './selector.ts';
import { no, yes, type Figures, type Verdict } from './verdict.ts';

export type TreeStatus = 'success' | 'failure' | 'running';

/** A verdict from `yes` is a success, one from `no` a failure, and one from `running` goes on in the next tick. */
export interface TreeVerdict extends Verdict {
  isRunning?: boolean;
}

/** What an action returns. `true` is a success, as is nothing at all, and `false` is a failure. */
export type TreeAnswer = TreeVerdict | TreeStatus | boolean | void;

/** An action's answer that it has not finished, with its reason. */
export const running = (code: string, figures?: Figures): TreeVerdict => ({ ...yes(code, figures), isRunning: true });

/** What a tree remembers of one node. */
export interface NodeState {
  /** In the last tick; `null` if the tree did not get to it. */
  status: TreeStatus | null;
  reason: Verdict | null;
  /** When it began to run; `null` unless it is running. */
  since: number | null;
  /** When it last succeeded. */
  succeededAt: number | null;
}

/** What a tree knows of one agent: an entry for each node, in reading order. It starts as `[]`. */
export type TreeState = NodeState[];

/** Made by `sequence`, `selector`, `condition`, `action` and the decorators. One node can be used in many places. */
export interface TreeNode<Agent, Context = void> {
  /** The name of the function that made it. */
  readonly type: string;
  readonly name: string;
  readonly children: readonly TreeNode<Agent, Context>[];
  /** @internal How many nodes it is made of, itself included. */
  readonly size: number;
  /** @internal */
  run(visit: Visit<Agent, Context>): TreeAnswer;
  /** @internal */
  stop?(agent: Agent, context: Context): void;
}

/** One tick of one node. */
interface Visit<Agent, Context> {
  agent: Agent;
  context: Context;
  /** Seconds since it began to run, and since it last succeeded. */
  elapsed: number;
  sinceSuccess: number;
  /** The child that was running after the last tick, or -1; and whether that child is committed. */
  runningChild: number;
  isCommitted: boolean;
  tickChild(child: number): TreeStatus;
}

/** A number of seconds, or a function that gives one. */
export type Seconds<Agent, Context> = number | ((agent: Agent, context: Context) => number);

type Test<Agent, Context> = (agent: Agent, context: Context) => Verdict | boolean;

/** Times that differ by less than this are equal, so that rounding never adds a tick. */
const EPSILON = 1e-9;

function nodeOf<Agent, Context>(
  type: string,
  name: string,
  children: readonly TreeNode<Agent, Context>[],
  run: TreeNode<Agent, Context>['run'],
): TreeNode<Agent, Context> {
  check(typeof name === 'string', `The first argument of ${type}`, 'its name');
  check(Array.isArray(children) && children.every(isNode), `The children of ${type} ${name}`.trim(), 'nodes of a tree');
  return { type, name, children, run, size: children.reduce((sum, { size }) => sum + size, 1) };
}

const isNode = (node: TreeNode<never, never>): boolean => isObject(node) && typeof node.run === 'function';

function checkedTest<Agent, Context>(
  name: string,
  test: Test<Agent, Context>,
): (visit: Visit<Agent, Context>) => Verdict {
  check(typeof test === 'function', `The test of ${name}`, 'a function');
  return ({ agent, context }) => {
    const answer = test(agent, context);
    if (typeof answer === 'boolean') return answer ? yes('condition-met') : no('condition-not-met');
    check(typeof answer?.ok === 'boolean', `The answer of ${name}`, 'true, false, yes(reason) or no(reason)');
    return answer;
  };
}

/** Gives a function for the seconds that are left of `time` once `passed` have gone, or 0. */
function timeLeft<Agent, Context>(
  time: Seconds<Agent, Context>,
): (visit: Visit<Agent, Context>, passed: number) => number {
  const checkTime = (value: unknown): void => check(isAtLeast(0, value), 'seconds', 'a number of 0 or more');
  if (typeof time !== 'function') checkTime(time);
  return ({ agent, context }, passed) => {
    const whole = typeof time === 'function' ? time(agent, context) : time;
    checkTime(whole);
    return whole - passed > EPSILON ? whole - passed : 0;
  };
}

/** Runs its children one after another, until one fails. It goes on at the running child, and asks no earlier one again. */
export const sequence = <Agent, Context = void>(
  name: string,
  children: readonly TreeNode<Agent, Context>[],
): TreeNode<Agent, Context> =>
  nodeOf('sequence', name, children, (visit) =>
    tickWhile('success', visit, Math.max(0, visit.runningChild), children.length),
  );

/** Tries its children in order until one does not fail. It starts at the first on every tick, so an earlier one interrupts a later. */
export const selector = <Agent, Context = void>(
  name: string,
  children: readonly TreeNode<Agent, Context>[],
): TreeNode<Agent, Context> =>
  nodeOf('selector', name, children, (visit) =>
    tickWhile('failure', visit, visit.isCommitted ? visit.runningChild : 0, children.length),
  );

function tickWhile(goOn: TreeStatus, visit: Visit<unknown, unknown>, first: number, count: number): TreeStatus {
  let status = goOn;
  for (let child = first; child < count && status === goOn; child++) status = visit.tickChild(child);
  return status;
}

/** Succeeds or fails at once, as its test says. */
export const condition = <Agent, Context = void>(name: string, test: Test<Agent, Context>): TreeNode<Agent, Context> =>
  nodeOf('condition', name, [], checkedTest(name, test));

/**
 * Does something. `tick` is given the seconds since it began, which are 0 the first time. `stop` is called if it is
 * interrupted while it runs, after the first tick of whatever interrupts it.
 */
export function action<Agent, Context = void>(
  name: string,
  tick: (agent: Agent, context: Context, elapsed: number) => TreeAnswer,
  stop?: (agent: Agent, context: Context) => void,
): TreeNode<Agent, Context> {
  check(typeof tick === 'function' && isFunctionOrAbsent(stop), `The tick and the stop of ${name}`, 'functions');
  return {
    ...nodeOf<Agent, Context>('action', name, [], ({ agent, context, elapsed }) => tick(agent, context, elapsed)),
    stop,
  };
}

/** Runs for that long, and then succeeds. */
export function wait<Agent, Context = void>(seconds: Seconds<Agent, Context>): TreeNode<Agent, Context> {
  const leftOf = timeLeft(seconds);
  return nodeOf('wait', '', [], (visit) => {
    const left = leftOf(visit, visit.elapsed);
    return left > 0 ? running('waiting', { seconds: left }) : yes('finished');
  });
}

/** Runs its child for as long as its test says yes. Unlike a condition in a sequence, it asks on every tick. */
export function when<Agent, Context = void>(
  name: string,
  test: Test<Agent, Context>,
  child: TreeNode<Agent, Context>,
): TreeNode<Agent, Context> {
  const ask = checkedTest(name, test);
  return nodeOf('when', name, [child], (visit) => {
    const verdict = ask(visit);
    return verdict.ok ? visit.tickChild(0) : verdict;
  });
}

/** Fails for that long after its child has succeeded. */
export function cooldown<Agent, Context = void>(
  seconds: Seconds<Agent, Context>,
  child: TreeNode<Agent, Context>,
): TreeNode<Agent, Context> {
  const leftOf = timeLeft(seconds);
  return nodeOf('cooldown', '', [child], (visit) => {
    const left = visit.runningChild < 0 ? leftOf(visit, visit.sinceSuccess) : 0;
    return left > 0 ? no('cooling-down', { seconds: left }) : visit.tickChild(0);
  });
}

/** Fails once its child has run for that long. */
export function timeout<Agent, Context = void>(
  seconds: Seconds<Agent, Context>,
  child: TreeNode<Agent, Context>,
): TreeNode<Agent, Context> {
  const leftOf = timeLeft(seconds);
  return nodeOf('timeout', '', [child], (visit) =>
    leftOf(visit, visit.elapsed) > 0 ? visit.tickChild(0) : no('out-of-time'),
  );
}

const OPPOSITES = { success: 'failure', failure: 'success', running: 'running' } as const;

/** Swaps its child's success and failure. */
export const invert = <Agent, Context = void>(child: TreeNode<Agent, Context>): TreeNode<Agent, Context> =>
  nodeOf('invert', '', [child], (visit) => OPPOSITES[visit.tickChild(0)]);

/** While its child runs, the nearest selector above it tries no earlier child. For spells and wind-ups. */
export const committed = <Agent, Context = void>(child: TreeNode<Agent, Context>): TreeNode<Agent, Context> =>
  nodeOf('committed', '', [child], (visit) => visit.tickChild(0));

/** Each child with its place in the state, given its parent's. */
function childrenOf<Agent, Context>(
  { children }: TreeNode<Agent, Context>,
  index: number,
): [TreeNode<Agent, Context>, number][] {
  let next = index + 1;
  return children.map((child) => [child, (next += child.size) - child.size]);
}

/** Runs one tick for one agent. `now` is in seconds, by any clock. A tree that has finished starts again in the next. */
export function tickTree<Agent, Context = void>(
  root: TreeNode<Agent, Context>,
  state: TreeState,
  agent: Agent,
  context: Context,
  now: number,
): TreeStatus {
  check(isNode(root), 'root', 'a node of a tree');
  check(Array.isArray(state) && [0, root.size].includes(state.length), 'state', 'this tree’s own, which starts as []');
  check(Number.isFinite(now), 'now', 'the time in seconds');
  for (let index = 0; index < root.size; index++) {
    const own = (state[index] ??= { status: null, reason: null, since: null, succeededAt: null });
    own.status = own.reason = null;
  }

  const isCommitted = (node: TreeNode<Agent, Context>, index: number): boolean =>
    state[index]!.since !== null &&
    (node.type === 'committed' ||
      (node.type !== 'selector' && childrenOf(node, index).some((each) => isCommitted(...each))));

  function tick(node: TreeNode<Agent, Context>, index: number): TreeStatus {
    const own = state[index]!;
    const children = childrenOf(node, index);
    const runningChild = children.findIndex(([, place]) => state[place]!.since !== null);
    const answer = node.run({
      agent,
      context,
      elapsed: now - (own.since ?? now),
      sinceSuccess: now - (own.succeededAt ?? -Infinity),
      runningChild,
      isCommitted: runningChild >= 0 && isCommitted(...children[runningChild]!),
      tickChild: (child) => tick(...children[child]!),
    });
    const status = statusOf(answer, node);
    own.status = status;
    own.reason = typeof answer === 'object' ? { ok: answer.ok, code: answer.code, figures: answer.figures } : null;
    own.since = status === 'running' ? (own.since ?? now) : null;
    if (status === 'success') own.succeededAt = now;
    for (const [child, place] of children)
      if (state[place]!.status !== 'running') halt(child, place, state, agent, context);
    return status;
  }
  return tick(root, 0);
}

function statusOf(answer: TreeAnswer, { name }: { name: string }): TreeStatus {
  if (answer === undefined || typeof answer === 'boolean') return answer === false ? 'failure' : 'success';
  if (typeof answer === 'string' && Object.hasOwn(OPPOSITES, answer)) return answer;
  const verdict = answer as TreeVerdict | null;
  check(
    typeof verdict?.ok === 'boolean',
    `The answer of ${name}`,
    '"success", "failure", "running", true, false or a verdict',
  );
  return verdict?.isRunning ? 'running' : verdict?.ok ? 'success' : 'failure';
}

function halt<Agent, Context>(
  node: TreeNode<Agent, Context>,
  index: number,
  state: TreeState,
  agent: Agent,
  context: Context,
): void {
  const own = state[index];
  if (!own || own.since === null) return;
  own.since = null;
  for (const [child, place] of childrenOf(node, index)) halt(child, place, state, agent, context);
  node.stop?.(agent, context);
}

/** Interrupts whatever is running, so that the next tick starts afresh. Cooldowns go on. */
export function stopTree<Agent, Context = void>(
  root: TreeNode<Agent, Context>,
  state: TreeState,
  agent: Agent,
  context: Context,
): void {
  halt(root, 0, state, agent, context);
  for (const own of state) own.status = own.reason = null;
}

/** One node, as a debug view shows it. */
export interface TreeRow extends Pick<NodeState, 'status' | 'reason'> {
  /** 0 for the root. */
  depth: number;
  type: string;
  name: string;
}

/** Every node in reading order, with what it did in the last tick. */
export function describeTree<Agent, Context>(root: TreeNode<Agent, Context>, state: TreeState): TreeRow[] {
  const rows: TreeRow[] = [];
  function add({ type, name, children }: TreeNode<Agent, Context>, depth: number): void {
    const { status = null, reason = null } = state[rows.length] ?? {};
    rows.push({ depth, type, name, status, reason });
    for (const child of children) add(child, depth + 1);
  }
  add(root, 0);
  return rows;
}

export interface TreeGoalOptions<Agent, Context> extends Pick<
  Goal<Agent, Context>,
  'canStart' | 'canContinue' | 'committed'
> {
  /** Where the agent keeps this tree's state. */
  stateOf: (agent: Agent) => TreeState;
  /** The time in seconds. */
  now: (context: Context) => number;
}

/** A goal that ticks a tree for as long as it runs. It is named after the root. */
export function treeGoal<Agent, Context = void>(
  root: TreeNode<Agent, Context>,
  options: TreeGoalOptions<Agent, Context>,
): Goal<Agent, Context> {
  check(isNode(root) && root.name !== '', 'root', 'a node of a tree that has a name');
  check(typeof options?.stateOf === 'function' && typeof options.now === 'function', 'options', '{ stateOf, now }');
  const { stateOf, now, ...conditions } = options;
  return {
    ...conditions,
    name: root.name,
    tick: (agent, context) => void tickTree(root, stateOf(agent), agent, context, now(context)),
    stop: (agent, context) => stopTree(root, stateOf(agent), agent, context),
    rowsOf: (agent) => describeTree(root, stateOf(agent)),
  };
}
