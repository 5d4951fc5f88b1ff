/** Guards never cheat, in any world: the target changes what they do only through what they see, hear or touch. */
import { expect, it } from 'vitest';
import { coneVerdict, createGuards, placesNear, worldFromBlocks } from '../../../src/ai/index.ts';
import { pick, rollBetween, seedRandom } from '../../../src/ai/random.ts';
import { flatDistance } from '../../../src/ai/spatial/vector.ts';
import { worldFromScene } from '../../../src/three/index.ts';
import { town } from '../../three/levels.ts';

/** Walls and steps, scattered over a floor. */
function blocks() {
  const random = seedRandom(1);
  const heights = Array.from({ length: 24 * 24 }, (_, index) => (index ? pick(random, [0, 0, 0, 0, 0, 0, 1, 3]) : 0));
  const isSolid = (x, y, z) => y <= heights[24 * z + x];
  return worldFromBlocks({ width: 24, height: 5, depth: 24, origin: { x: -12, y: -1, z: -12 }, isSolid });
}

function meshes() {
  const { level, doors } = town(28);
  return worldFromScene(level, { doors });
}

it.each([blocks, meshes])(
  'two runs that differ only in what no guard perceived give the same guards: %o',
  async (make) => {
    const world = await make();
    const places = placesNear(world, { x: -11.5, y: 0, z: -11.5 }, 60);
    const goals = new Set();
    for (const [seed, search] of ['occupancy', 'random', 'last-seen'].entries()) {
      const runs = [1, 2].map((own) => {
        const [guards, layout] = [createGuards(world, { seed }), seedRandom(seed)];
        for (let count = 0; count < 6; count++) {
          const route = [pick(layout, places), pick(layout, places)];
          guards.add({ position: { ...route[1] }, route, search, searchFor: 6 });
        }
        // Both runs start alike, with a noise and a bump.
        guards.makeNoise(guards.all[5].position, 6);
        guards.update(0.1, { position: guards.all[0].position });
        return { guards, random: seedRandom(10 * seed + own) };
      });

      for (let tick = 0; tick < 540; tick++) {
        for (const { guards, random } of runs) {
          const isHidden = (feet) =>
            guards.all.every(
              ({ cone }) =>
                flatDistance(cone.at, feet) > 1 &&
                !coneVerdict((from, to) => world.hasLineOfSight(from, to), cone, feet, { crouching: true }).ok,
            );
          // Somewhere new in each tick, often close behind a guard.
          let position;
          for (let reach = 1.5; !position || !isHidden(position); reach += 0.2) {
            const { x, y, z } = pick(random, guards.all).position;
            position = { x: x + rollBetween(random, -reach, reach), y, z: z + rollBetween(random, -reach, reach) };
          }
          guards.update(1 / 60, { position, crouching: true });
          for (const { goal } of guards.all) goals.add(goal);
        }
        if (tick % 60 === 59) expect(JSON.stringify(runs[0].guards.save())).toBe(JSON.stringify(runs[1].guards.save()));
      }
    }
    expect(goals).toEqual(new Set(['chase', 'investigate', 'patrol', 'search']));
  },
);
