import { nodesInSquare } from '../../src/ai/navigation/nav-graph.ts';
import { COMPASS } from '../../src/ai/spatial/vector.ts';
import { describe, expect, it } from 'vitest';
import { nodeUnder } from '../../src/ai/navigation/nav-graph.ts';
import { canReach } from '../../src/ai/navigation/regions.ts';
import { MAX_DIFFICULTY, THEMES } from '../../src/generate/castle-id.ts';
import { generateCastle } from '../../src/generate/generate.ts';
import { plansWith } from '../../src/generate/plans.ts';
import { itemsOf, MAX_SEED, navOf, readLevel, STEP, ticks, wouldPerceive, type Level } from '../../src/sim/index.ts';
import { play, seeds } from '../scene.ts';
import { harmless } from './harmless.ts';

const COUNT = Number(process.env.CASTLES ?? 20);

const castlesOf = (theme) =>
  seeds(COUNT).map((seed) => {
    const difficulty = 1 + (seed % MAX_DIFFICULTY);
    const source = generateCastle({ theme, difficulty }, seed);
    return { id: `castle:${theme}:${difficulty} seed ${seed}`, difficulty, source, level: readLevel(source, '') };
  });

/**
 * Every nav node that the hero can get to, by jumps that are longer than any real one: 7 cells, round corners, over
 * whatever is at most 1.28 m higher. `lake` says that such a jump can end in the water.
 */
function withinJumps(level: Level) {
  const { graph } = navOf(level.grid);
  const { width, depth } = level.grid;
  const nodes = new Set([nodeUnder(graph, level.player.at)]);
  const seenBy = new Int32Array(width * depth).fill(-1);
  for (const from of nodes) {
    let columns = [graph.z[from] * width + graph.x[from]];
    for (let step = 0; step < 7; step++) {
      const next = [];
      for (const column of columns) {
        for (const other of [column - 1, column + 1, column - width, column + width]) {
          if (seenBy[other] === from) continue;
          seenBy[other] = from;
          const [first, end] = [graph.columnStart[other], graph.columnStart[other + 1]];
          if (!(end > first)) return { nodes, lake: true };
          if (graph.y[first] <= graph.y[from] + 1.28) next.push(other);
          for (let node = first; node < end; node++) if (graph.y[node] <= graph.y[from] + 1.28) nodes.add(node);
        }
      }
      columns = next;
    }
  }
  return { nodes, lake: false };
}

describe.each(THEMES)('a %s castle', (theme) => {
  const castles = castlesOf(theme);
  const failing = (isRight) => castles.filter((castle) => !isRight(castle)).map(({ id }) => id);

  it('has no warning, and every text in both languages', () => {
    for (const { level } of castles) {
      const { name, goal, hints = [], zones } = level.translations.zh;
      expect(level.warnings).toEqual([]);
      expect([hints.length, zones.length]).toEqual([level.hints.length, level.zones.length]);
      for (const text of [name, goal, ...zones.map((zone) => zone.name)]) expect(text).toMatch(/^\P{Script=Latin}+$/u);
    }
  });

  it('has a way to every goal from wherever the hero can jump to', () => {
    const isSound = ({ level }) => {
      const { graph } = navOf(level.grid);
      const { nodes, lake } = withinJumps(level);
      const start = nodeUnder(graph, level.player.at);
      const goals = [...level.items, ...level.spawns, ...level.actors].map(({ at }) => nodeUnder(graph, at));
      // With no drop allowed, every step can be walked back.
      return (
        !lake &&
        [...nodes, ...goals].every((node) => canReach(graph, node, start, { maxDrop: Infinity })) &&
        goals.every((goal) => canReach(graph, start, goal, {}))
      );
    };
    expect(failing(isSound)).toEqual([]);
  });

  it('has no stair that is just too high to walk up', () => {
    const hasLip = ({ level: { grid } }) => {
      const { graph } = navOf(grid);
      const { x, y, z } = graph;
      const heightsBeside = (node: number) =>
        Object.values(COMPASS).flatMap((aside) =>
          nodesInSquare(graph, { x: x[node] + aside.x + 0.5, z: z[node] + aside.z + 0.5 }, 0.5).map(
            (other) => y[other] - y[node],
          ),
        );
      return nodesInSquare(graph, { x: 0, z: 0 }, 1000).some((node) =>
        heightsBeside(node).some((rise) => rise > STEP && rise < STEP + 0.1),
      );
    };
    expect(failing((castle) => !hasLip(castle))).toEqual([]);
  });

  it('leaves a hero who waits at the start unnoticed', () => {
    const isSafe = ({ level }) => {
      const { state, events } = play(level).run(15);
      const noticed = state.actors.some((actor) => actor.target === 'player' || actor.blackboard.awareness > 0);
      return !state.ending && !noticed && events('chase:started').length + events('actor:hurt').length === 0;
    };
    expect(failing(isSafe)).toEqual([]);
  });

  it('is won when its enemies are harmless', () => {
    for (const { source } of castles.slice(0, 2)) {
      expect(play(harmless(source)).run(300, { auto: true }).state.ending?.outcome).toBe('won');
    }
  });

  it('is the same for the same seed, and another for each other', () => {
    const [first, again] = [0, 0].map(() => generateCastle({ theme, difficulty: 5 }, MAX_SEED));
    expect(first).toBe(again);
    expect(new Set(castles.map(({ source }) => String(JSON.parse(source).layers))).size).toBe(COUNT);
  });
});

it('leaves each crystal of a heist unwatched for 2 s, at least once a minute', () => {
  const watched = castlesOf('heist').flatMap(({ id, level }) => {
    const run = play(level);
    const guards = run.state.actors.filter(({ kind }) => kind === 'guard');
    const seenAt = new Map(itemsOf(run.state, 'crystal').map((crystal) => [crystal, 0]));
    while (seenAt.size > 0 && run.state.tick < ticks(60)) {
      const { tick } = run.run(0.1).state;
      for (const [crystal, last] of seenAt) {
        if (guards.some((guard) => wouldPerceive(guard, run.world, crystal.at).ok)) seenAt.set(crystal, tick);
        else if (tick - last >= ticks(2)) seenAt.delete(crystal);
      }
    }
    return [...seenAt.keys()].map((crystal) => `${id}: ${crystal.id}`);
  });
  expect(watched).toEqual([]);
});

it('has plans in which no room is a dead end', () => {
  for (const plan of [3, 4, 5, 6].flatMap(plansWith)) {
    const touching = new Map<string, Set<string>>();
    plan.forEach((row, z) =>
      row.split('').forEach((room, x) => {
        const others = [row[x - 1], row[x + 1], plan[z - 1]?.[x], plan[z + 1]?.[x]];
        touching.set(room, new Set([...(touching.get(room) ?? []), ...others]));
      }),
    );
    touching.delete('.');
    const doors = [...touching].map(([room, others]) =>
      [...others].filter((each) => each !== room && touching.has(each)),
    );
    expect(Math.min(...doors.map(({ length }) => length))).toBeGreaterThanOrEqual(2);
  }
});
