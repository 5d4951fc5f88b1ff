// Task 2 with no cost map: the shortest path, with a wait or a swerve for a soldier ahead, and a dash from one behind.
// In the contest it also casts at them.
import { distance } from '../../../docs/examples/castle.mjs';
import search from './1-search.mjs';

/** In answers. */
const LONGEST_WAIT = 50;

export default (start) => {
  const decide = search(start);
  let waited = 0;
  return (seen) => {
    const { self, actors } = seen;
    const answer = decide(seen);
    const [dx, dz] = answer.move ?? [0, 0];
    const soldiers = actors.filter(({ kind, freeIn }) => kind === 'soldier' && !freeIn);
    const chaser = soldiers.find(({ goal, at }) => goal === 'chase' && distance(self.at, at) < 2.5);
    const ahead = [self.at[0] + 3.5 * dx, 0, self.at[2] + 3.5 * dz];
    const blocker = soldiers.find(({ at }) => distance(ahead, at) < 3);
    const target = chaser ?? blocker;
    if (target && self.charges > 0) return { ...answer, cast: [target.at[0] - self.at[0], target.at[2] - self.at[2]] };
    const isChased = soldiers.some(({ goal }) => goal === 'chase');
    waited = blocker && !isChased ? waited + 1 : 0;
    if (waited > 0 && waited < LONGEST_WAIT) return {};
    // It swerves round a soldier in front of it.
    const near = soldiers.find(({ at }) => distance([self.at[0] + dx, 0, self.at[2] + dz], at) < 2);
    const side = near ? Math.sign(dx * (near.at[2] - self.at[2]) - dz * (near.at[0] - self.at[0])) * 1.5 : 0;
    return { ...answer, move: [dx + side * dz, dz - side * dx], dash: !!chaser && self.ready.dash };
  };
};
