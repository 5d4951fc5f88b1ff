/** What the inspector shows of an actor: each goal's verdict, which goal ran when, and recent events. */
import type { Span } from '../inspector/panels/agent.tsx';
import type { Recording } from '../replay/recording.ts';
import { no, previewVerdict, type Actor, type GameEvent, type Verdict, type World } from '../sim/index.ts';

/** The fangs of one spell make one entry. */
export interface Entry {
  event: GameEvent;
  count: number;
}

const NAMING_FIELDS = ['id', 'owner', 'by', 'target'];

export const involves = (event: GameEvent, id: string): boolean =>
  Object.entries(event).some(([field, value]) => value === id && NAMING_FIELDS.includes(field));

/**
 * A goal's answer on this tick, or nothing if it was not asked. While a committed goal runs, the selector refuses those
 * above it without asking. That is the true reason only for a goal that would start.
 */
export function verdictOn(name: string, actor: Actor, world: World): Verdict | undefined {
  if (!actor.tuning.goals.includes(name)) return no('switched-off');
  if (actor.pin) return no('pinned');
  const { goals } = world.kindOf(actor.kind);
  const index = goals.findIndex((goal) => goal.name === name);
  const verdict = actor.mind.verdicts[index] ?? undefined;
  const goal = goals[index];
  // The user has switched it on again since this tick.
  if (verdict?.code === 'switched-off') return undefined;
  const preview = verdict?.code === 'busy' && goal ? previewVerdict(actor, world, goal) : undefined;
  return preview?.ok === false ? preview : verdict;
}

const ENDS_A_GOAL = ['goal:started', 'actor:pinned', 'actor:died'];

/** The actor's goals from the start of the recording up to `now`, in order. The times are in ticks. */
export function spansOf({ keyframes: [oldest], events }: Recording, id: string, now: number): Span[] {
  const mind = oldest.actors.find((actor) => actor.id === id)?.mind;
  const spans: Span[] = mind?.goal ? [{ goal: mind.goal, from: mind.since, to: now }] : [];
  for (const event of events) {
    if (event.tick >= now) break;
    if (!('id' in event) || event.id !== id || !ENDS_A_GOAL.includes(event.type)) continue;
    const last = spans.at(-1);
    if (last) last.to = Math.min(last.to, event.tick);
    if (event.type === 'goal:started') spans.push({ goal: event.goal, from: event.tick, to: now });
  }
  return spans;
}

/** The latest events before `now` that pass `test`, newest first. */
export function latest({ events }: Recording, now: number, most: number, test: (event: GameEvent) => boolean): Entry[] {
  const entries: Entry[] = [];
  for (const event of events.toReversed()) {
    if (event.tick >= now || !test(event)) continue;
    const last = entries.at(-1);
    if (last && isSameCast(last.event, event)) Object.assign(last, { event, count: last.count + 1 });
    else if (entries.length < most) entries.push({ event, count: 1 });
    else break;
  }
  return entries;
}

const isSameCast = (a: GameEvent, b: GameEvent): boolean =>
  a.type === 'fang:placed' && b.type === 'fang:placed' && a.tick === b.tick && a.owner === b.owner;
