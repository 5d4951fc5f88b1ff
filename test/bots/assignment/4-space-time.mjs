// Task 4: watch each guard for one lap, then run A* over (cell, time). Time is counted in tenths of a second.
import { distance, readCastle, steer } from '../../../docs/examples/castle.mjs';
import { readGuards } from './guards.mjs';
import { createQueue, goalsOf, leastBy, searchFrom } from './search.mjs';

const HORIZON = 80;
const TIME_PER_METRE = { run: 2, sneak: 4 };

/** Records one lap of a guard: from when it leaves its first place until it leaves again. */
function createTimetable(home) {
  const lap = [];
  let [departures, wasHome, now] = [0, true, -1];
  const predict = (time) => lap.at((now + time) % lap.length);
  const difference = (a, b) =>
    distance(a.at, b.at) + Math.abs(a.facing[0] - b.facing[0]) + Math.abs(a.facing[1] - b.facing[1]);
  return {
    predict,
    isKnown: () => departures > 1,
    watch(guard) {
      const isHome = distance(guard.at, home) < 1;
      if (wasHome && !isHome) departures++;
      wasHome = isHome;
      if (departures === 1) lap.push(guard);
      if (departures < 2) return;
      // Guards get in each other's way, and stop to look. So find where in its lap this one is now.
      const expected = (now + 1) % lap.length;
      const surprise = (index) => Math.min(0.5, Math.abs(index - expected) / 100);
      now = leastBy(lap.keys(), (index) => difference(lap[index], guard) ** 2 + surprise(index));
    },
  };
}

export default (start) => {
  const castle = readCastle(start.level);
  const danger = readGuards(start, castle);
  const isWater = ([x, y, z]) => start.level.layers[Math.floor(y)]?.[z - 0.5][x - 0.5] === '~';

  const timetables = new Map();

  /** The hero may be early or late. In the next second, a guard may also leave its timetable. */
  function placesOf({ id, at, velocity, facing, goal }, time) {
    const { predict } = timetables.get(id);
    const straightOn = { at: at.map((value, axis) => value + (velocity[axis] * Math.min(time, 12)) / 10), facing };
    if (goal !== 'patrol') return [{ at, facing }, straightOn];
    return [predict(time - 4), predict(time), predict(time + 4), ...(time <= 12 ? [straightOn] : [])];
  }

  /** The first step of the best plan. A plan goes on after it reaches a goal, since the hero must get away too. */
  function plan(here, ways, guards, isChased) {
    const future = Array.from({ length: HORIZON + 7 }, (_, time) => guards.flatMap((guard) => placesOf(guard, time)));
    const [queue, closed] = [createQueue(), future.map(() => new Set())];
    const closedAt = (time, isDone) => closed[2 * (time >> 2) + Number(isDone)];
    queue.push({ cell: here, time: 0, cost: 0, isDone: false }, 0);
    for (;;) {
      const node = queue.pop();
      if (node.time >= HORIZON) return node.first;
      if (closedAt(node.time, node.isDone).has(node.cell)) continue;
      closedAt(node.time, node.isDone).add(node.cell);
      for (const cell of [node.cell, ...castle.neighbours(node.cell)]) {
        const isNear = future[node.time].some(({ at }) => distance(at, cell) < 5.5);
        const gait = (isNear && !isChased) || cell === node.cell ? 'sneak' : 'run';
        const time = node.time + Math.round(TIME_PER_METRE[gait] * (distance(cell, node.cell) || 1));
        const isDone = node.isDone || ways.get(cell).cost === 0;
        if (closedAt(time, isDone).has(cell)) continue;
        // Landing and wading are heard even when it sneaks.
        const noise = isWater(cell) ? 8 : Math.abs(cell[1] - node.cell[1]) > 0.5 ? 6.5 : 0;
        const cost =
          node.cost +
          (node.isDone ? 0 : (time - node.time) / 4) +
          distance(cell, node.cell) / 10 +
          danger(cell, future[time], noise);
        const first = node.first ?? { cell, gait };
        queue.push({ cell, time, cost, isDone, first }, cost + (isDone ? 0 : ways.get(cell).cost));
      }
    }
  }

  let ways, itemCount, step, from, plannedAt;
  return ({ tick, self, actors, items }) => {
    const guards = actors.filter(({ kind }) => kind === 'guard');
    for (const guard of guards) {
      if (!timetables.has(guard.id)) timetables.set(guard.id, createTimetable(guard.at));
      timetables.get(guard.id).watch(guard);
    }
    if (![...timetables.values()].every(({ isKnown }) => isKnown())) return { note: 'watching' };
    if (items.length !== itemCount) [ways, itemCount] = [searchFrom(castle, goalsOf(items)), items.length];
    const here = castle.cellAt(self.at);
    if (!ways.has(here)) return { note: 'lost' };
    const chaser = guards.find(({ goal, at }) => ['chase', 'investigate'].includes(goal) && distance(self.at, at) < 4);
    if (here !== from || tick >= plannedAt + 24)
      [step, from, plannedAt] = [plan(here, ways, guards, !!chaser), here, tick];
    const dash = chaser?.goal === 'chase' && self.ready.dash;
    return { ...(distance(self.at, step.cell) > 0.2 && steer(self.at, step.cell)), dash, sneak: step.gait === 'sneak' };
  };
};
