// Task 2 with task 1's technique: the shortest path, and a dash when a chaser is close.
import { distance } from '../../../docs/examples/castle.mjs';
import search from './1-search.mjs';

export default (start) => {
  const decide = search(start);
  return (seen) => {
    const isChased = seen.actors.some(({ goal, at }) => goal === 'chase' && distance(seen.self.at, at) < 2.5);
    return { ...decide(seen), dash: isChased && seen.self.ready.dash };
  };
};
