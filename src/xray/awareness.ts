/** How guards' awareness has changed, read from the recording's keyframes, so that no tick is played again. */
import { updateAwareness } from '../ai/index.ts';
import { distance } from '../ai/low-level.ts';
import type { Recording } from '../replay/recording.ts';
import { guard as kind, isA, seconds, type Guard, type State } from '../sim/index.ts';
import type { Sample } from '../inspector/panels/guard-details.tsx';

interface Point {
  tick: number;
  awareness: number;
}

/**
 * By id, for each guard that has had any, from the oldest keyframe up to `end`. It is exact at each keyframe and at
 * `now`. Between two of them, it shows the last time that the guard saw the hero as one rise and fall.
 */
export function awarenessHistory({ keyframes }: Recording, now: State, end: number): Map<string, Sample[]> {
  const states = [...keyframes.filter(({ tick }) => tick <= end && tick !== now.tick), now].sort(
    (a, b) => a.tick - b.tick,
  );
  const history = new Map<string, Point[]>();
  for (const { tick, actors } of states) {
    for (const guard of actors.filter((actor) => isA(kind, actor))) {
      const samples = history.get(guard.id) ?? [];
      const [before, after] = [samples.at(-1), { tick, awareness: guard.blackboard.awareness }];
      samples.push(...(before ? cornersBetween(before, after, guard) : []), after);
      history.set(guard.id, samples);
    }
  }
  return new Map(
    [...history]
      .filter(([, points]) => points.some(({ awareness }) => awareness > 0))
      .map(([id, points]) => [id, points.map(({ tick, awareness }) => ({ time: seconds(tick), awareness }))]),
  );
}

/** Where the line bends between two samples. `guard` is as it was at the later one. */
function cornersBetween(before: Point, after: Point, { at, blackboard, tuning }: Guard): Point[] {
  const { lastSeen, hunt } = blackboard;
  const drain = 1 - updateAwareness(1, null, seconds(1), tuning);
  if (!lastSeen || lastSeen.tick < before.tick || after.awareness === 0) {
    const emptyAt = before.tick + before.awareness / drain;
    return emptyAt > before.tick && emptyAt < after.tick ? [{ tick: emptyAt, awareness: 0 }] : [];
  }
  const lostAt = lastSeen.tick + 1;
  const peak = Math.min(1, after.awareness + drain * (after.tick - lostAt));
  const fill = updateAwareness(0, distance(at, lastSeen.at), seconds(hunt ? 2 : 1), tuning);
  const seenAt = Math.max(before.tick, lostAt - Math.max(0, peak - before.awareness) / fill);
  return [
    { tick: seenAt, awareness: before.awareness },
    { tick: lostAt, awareness: peak },
  ];
}
