/** The one goal selector. Every actor thinks with it, the player's hero included. */
import type { Actor } from '../state.ts';
import { seconds, ticks } from '../time.ts';
import type { Goal, World } from '../world.ts';
import { no, yes, type ReasonCode, type Verdict } from './verdict.ts';

/**
 * A running goal stays while it can continue. An earlier goal that can start takes over, unless the running one is
 * committed. Every answer is kept in `actor.mind`, which is all that X-ray knows of the matter.
 */
export function think(actor: Actor, world: World, goals: readonly Goal[]): void {
  const { mind } = actor;
  const order = orderOf(actor.tuning.goals, goals);
  let running = goals.find((goal) => goal.name === mind.goal);
  for (let rank = 0; rank < goals.length; rank++) mind.verdicts[rank] = null;

  if (running) {
    const verdict = order.includes(running) ? running.canContinue(actor, world) : no('switched-off');
    mind.verdicts[goals.indexOf(running)] = verdict;
    if (!verdict.ok) running = stop(running, actor, world, verdict.code);
  }

  for (const goal of order) {
    if (goal === running) break;
    const verdict = running?.committed ? no('busy') : goal.canStart(actor, world);
    mind.verdicts[goals.indexOf(goal)] = verdict;
    if (!verdict.ok) continue;
    if (running) {
      mind.verdicts[goals.indexOf(running)] = null;
      stop(running, actor, world);
    }
    running = goal;
    mind.goal = goal.name;
    mind.since = world.state.tick;
    world.emit('goal:started', { id: actor.id, goal: goal.name, reason: verdict.code });
    goal.start?.(actor, world);
    break;
  }

  running?.tick?.(actor, world);
}

/** Actors tuned alike share one list of names, so a thousand soldiers have their goals looked up once between them. */
const orders = new WeakMap<readonly string[], readonly Goal[]>();

/** The goals that `names` asks for, in its order. A repeat is dropped, since asking a goal twice would roll twice. */
function orderOf(names: readonly string[], goals: readonly Goal[]): readonly Goal[] {
  let order = orders.get(names);
  if (!order) {
    order = [...new Set(names)].flatMap((name) => goals.filter((goal) => goal.name === name));
    orders.set(names, order);
  }
  return order;
}

function stop(goal: Goal, actor: Actor, world: World, reason?: ReasonCode): undefined {
  goal.stop?.(actor, world, reason);
  actor.mind.goal = null;
  actor.path = null;
}

/** Ticks since its running goal started. */
export const ticksInGoal = (actor: Actor, world: World): number => world.state.tick - actor.mind.since;

/** For a goal that runs for a fixed number of seconds. */
export function lastsFor(actor: Actor, world: World, duration: number, code: ReasonCode): Verdict {
  const left = ticks(duration) - ticksInGoal(actor, world);
  return left > 0 ? yes(code, { seconds: seconds(left) }) : no('finished');
}

/** The refusal to give until the tick `readyAt`, and nothing from then on. */
export function notBefore(readyAt: number, world: World, code: ReasonCode = 'cooling-down'): Verdict | undefined {
  const left = readyAt - world.state.tick;
  return left > 0 ? no(code, { seconds: seconds(left) }) : undefined;
}

/** For a goal that runs for just as long as it could start. */
export const whenever = <A extends Actor>(
  condition: (actor: A, world: World) => Verdict,
): Pick<Goal<A>, 'canStart' | 'canContinue'> => ({ canStart: condition, canContinue: condition });

/** For the last goal of a list. */
export const otherwise = whenever(() => yes('nothing-better'));
