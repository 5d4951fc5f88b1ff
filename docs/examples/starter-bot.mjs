// A starter bot. It waits for an opening, walks to the nearest crystal, and dashes when it is chased.

// Positions are [x, y, z] in metres, with y up. A move is [x, z].
const distance = (a, b) => Math.hypot(a[0] - b[0], a[2] - b[2]);

/** How near `point` is to the straight way from `from` to `to`, measured at 21 places along it. */
function distanceToWay(point, from, to) {
  const places = Array.from({ length: 21 }, (_, step) => from.map((value, i) => value + ((to[i] - value) * step) / 20));
  return Math.min(...places.map((place) => distance(point, place)));
}

/** @type {import('fangfall').Bot} */
export default function begin({ tuning }) {
  // This part runs once. Keep here what the bot must remember.
  const safeDistance = tuning.soldier.range - 1;
  let hasSetOff = false;

  return function decide({ self, actors, items }) {
    const crystals = items.filter(({ kind }) => kind === 'crystal');
    const [crystal] = crystals.sort((a, b) => distance(self.at, a.at) - distance(self.at, b.at));
    if (!crystal) return { note: 'no crystal to take' };

    // X-ray shows what a bot draws: lines, cells and texts.
    const way = { line: [self.at, crystal.at], colour: 'lime' };

    // Step 3: wait until nobody is near the way.
    const blocker = actors.find(({ at }) => distanceToWay(at, self.at, crystal.at) < safeDistance);
    if (blocker && !hasSetOff) {
      const draw = [
        { ...way, colour: 'tomato' },
        { text: 'too near the way', at: blocker.at },
      ];
      return { note: `waiting for ${blocker.id}`, draw };
    }
    hasSetOff = true;

    // Step 2: dash when a chaser is close.
    const isChased = actors.some(({ goal, at }) => goal === 'chase' && distance(self.at, at) < 3);

    // Step 1: walk to the crystal.
    return {
      move: [crystal.at[0] - self.at[0], crystal.at[2] - self.at[2]],
      dash: isChased && self.ready.dash,
      note: isChased ? 'running away' : 'walking to the crystal',
      draw: [way],
    };
  };
}
