import { describe, expect, it } from 'vitest';
import { findPath } from '../../src/ai/index.ts';
import { zoneHolds } from '../../src/ai/low-level.ts';
import { nodesInSquare, nodeUnder, pointOf } from '../../src/ai/navigation/nav-graph.ts';
import { along, COMPASS, raised } from '../../src/ai/spatial/vector.ts';
import { MAX_DIFFICULTY, THEMES, TWISTS } from '../../src/generate/castle-id.ts';
import { generateCastle } from '../../src/generate/generate.ts';
import { plansWith } from '../../src/generate/plans.ts';
import { itemsOf, MAX_SEED, navOf, readLevel, STEP, ticks, wouldPerceive, type Level } from '../../src/sim/index.ts';
import { withinBite } from '../../src/sim/systems/fangs.ts';
import { findFangGround, planFangs } from '../../src/sim/terrain/fang-ground.ts';
import { canGetTo, floorUnder, placesWithin } from '../../src/sim/terrain/nav.ts';
import { play, seeds } from '../scene.ts';
import { harmless } from './harmless.ts';

const COUNT = Number(process.env.CASTLES ?? 20);

const ANY_DROP = { maxDrop: Infinity };

/** Every difficulty in turn, and now and then a twist. */
function castleOf(theme, seed: number) {
  const [difficulty, twist] = [1 + (seed % MAX_DIFFICULTY), TWISTS[theme][seed % 7]];
  const source = generateCastle({ theme, difficulty, twist }, seed);
  const level = readLevel(source, '');
  // The same with its cracked wall down.
  const opened = readLevel(source.replaceAll('%', '.'), '');
  return { id: `castle:${theme}:${difficulty} ${twist ?? ''} seed ${seed}`, difficulty, source, level, opened };
}

const CASTLES = Object.fromEntries(THEMES.map((theme) => [theme, seeds(COUNT).map((seed) => castleOf(theme, seed))]));

/**
 * Every nav node that the hero can get to, by jumps that are longer than any real one: 7 cells, round corners, over
 * whatever is at most 1.28 m higher. `lake` says that such a jump can end in the water.
 */
function withinJumps(level: Level) {
  const { graph } = navOf(level.grid);
  const { width, depth } = level.grid;
  const floors = Array.from({ length: width * depth }, () => [] as number[]);
  for (const node of nodesInSquare(graph, { x: 0, z: 0 }, 1000))
    floors[graph.z[node] * width + graph.x[node]].push(node);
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
          if (!floors[other]?.length) return { nodes, lake: true };
          const low = floors[other].filter((node) => graph.y[node] <= graph.y[from] + 1.28);
          if (low.length > 0) next.push(other);
          for (const node of low) nodes.add(node);
        }
      }
      columns = next;
    }
  }
  return { nodes, lake: false };
}

const goalsOf = ({ items, spawns, actors }: Level) => [...items, ...spawns, ...actors].map(({ at }) => at);

describe.each(THEMES)('a %s castle', (theme) => {
  const castles = CASTLES[theme];
  const failing = (isRight) => castles.filter((castle) => !isRight(castle)).map(({ id }) => id);

  it('has no warning, and every text in both languages', () => {
    for (const { level } of castles) {
      const { name, goal, hints = [], zones } = level.translations.zh;
      expect(level.warnings).toEqual([]);
      expect([hints.length, zones.length]).toEqual([level.hints.length, level.zones.length]);
      for (const text of [name, goal, ...zones.map((zone) => zone.name)]) expect(text).toMatch(/^\P{Script=Latin}+$/u);
    }
  });

  it('has a way to every goal from wherever the hero can jump to, with its cracked wall up or down', () => {
    const isSound = (level: Level) => {
      const nav = navOf(level.grid);
      const { nodes, lake } = withinJumps(level);
      const start = level.player.at;
      return (
        !lake &&
        [...nodes].every((node) => canGetTo(nav, pointOf(nav.graph, node), start, ANY_DROP)) &&
        // These need no drop, so every step can be walked back.
        goalsOf(level).every((goal) => canGetTo(nav, start, goal, {}))
      );
    };
    expect(failing(({ level, opened }) => isSound(level) && isSound(opened))).toEqual([]);
  });

  it('has, from difficulty 2, one cracked wall that stands on whole blocks and saves a walk of 10 m', () => {
    const hasShortcut = ({ level, opened, difficulty }) => {
      if (difficulty === 1 || level.pieces.length !== 1) return level.pieces.length === 0 && difficulty === 1;
      const { from, to } = level.pieces[0];
      const middle = { x: (from.x + to.x + 1) / 2, y: from.y, z: (from.z + to.z + 1) / 2 };
      const through = from.x === to.x ? COMPASS.east : COMPASS.south;
      const [one, other] = [-1, 1].map((metres) =>
        floorUnder(navOf(level.grid), raised(along(middle, through, metres), 1)),
      );
      const [shut, open] = [level, opened].map(({ grid }) => findPath(navOf(grid), one, other));
      return open.status === 'found' && shut.cost > open.cost + 10;
    };
    expect(failing(hasShortcut)).toEqual([]);
  });

  it('has, from difficulty 2, an evoker whose line can bite another enemy at its post or on its round', () => {
    const isMixed = ({ level, difficulty }) => {
      const spawned = level.spawns.flatMap(({ at, stage, monsters }) =>
        monsters.map(({ kind }) => ({ kind, at, stage })),
      );
      const all = [...level.actors, ...spawned];
      const others = all.filter(({ kind }) => ['soldier', 'guard', 'brute'].includes(kind));
      const canBite = (evoker, at) =>
        planFangs(level.grid, evoker.at, at, COMPASS.south).some(
          (fang) => fang.outcome === 'held' && withinBite(fang.at, at),
        );
      const placesOf = ({ at, route = [] }) =>
        [at, ...route.map((point) => point.at)].flatMap((each) => placesWithin(navOf(level.grid), each, 1, {}));
      return (
        difficulty === 1 ||
        all.some(
          (evoker) =>
            evoker.kind === 'evoker' &&
            others.some(
              (other) => other.stage === evoker.stage && placesOf(other).some(({ at }) => canBite(evoker, at)),
            ),
        )
      );
    };
    expect(failing(isMixed)).toEqual([]);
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

describe('of all castles', () => {
  const levels = Object.values(CASTLES).flatMap((castles) => castles.map(({ level }) => level));
  const shareOf = (has: (level: Level) => boolean) => levels.filter(has).length / levels.length;
  const placesOf = ({ grid, player }: Level) => placesWithin(navOf(grid), player.at, 1000, {}).map(({ at }) => at);

  it('half have crystals 3 m apart in height', () => {
    const hasStoreys = ({ items }: Level) => {
      const heights = items.filter(({ kind }) => kind === 'crystal').map(({ at }) => at.y);
      return Math.max(...heights) - Math.min(...heights) >= 3;
    };
    expect(shareOf(hasStoreys)).toBeGreaterThanOrEqual(0.5);
  });

  it('half have a drop that saves a walk of 10 m, one way only', () => {
    const hasDrop = (level: Level) => {
      const places = placesOf(level);
      const byColumn = new Map(places.map((at) => [`${at.x} ${at.z}`, at]));
      return places.some((top) =>
        Object.values(COMPASS).some(({ x, z }) => {
          const foot = byColumn.get(`${top.x + x} ${top.z + z}`);
          if (!foot || top.y - foot.y < 2.5) return false;
          const nav = navOf(level.grid);
          return findPath(nav, foot, top, ANY_DROP).cost > findPath(nav, top, foot, ANY_DROP).cost + 10;
        }),
      );
    };
    expect(shareOf(hasDrop)).toBeGreaterThanOrEqual(0.5);
  });

  it('half have ten cells of ground on which no fang bites, from whatever height it is cast', () => {
    const isSafe = ({ grid }: Level, at) =>
      [-6, 0, 6].every((above) => {
        const fang = findFangGround(grid, at, at.y + above, at.y);
        return fang.outcome !== 'held' || !withinBite(fang.at, at);
      });
    expect(shareOf((level) => placesOf(level).filter((at) => isSafe(level, at)).length >= 10)).toBeGreaterThanOrEqual(
      0.5,
    );
  });

  it('some start on each side, and some above their lowest crystal', () => {
    const sideOf = ({ player: { at }, grid }: Level) => {
      const [east, south] = [at.x / grid.width - 0.5, at.z / grid.depth - 0.5];
      return Math.abs(east) > Math.abs(south) ? `x ${Math.sign(east)}` : `z ${Math.sign(south)}`;
    };
    expect(new Set(levels.map(sideOf)).size).toBe(4);
    expect(shareOf(({ player, items }) => items.some(({ at }) => player.at.y - at.y >= 3))).toBeGreaterThan(0.1);
  });
});

it('ends a keep as its last monster dies, whatever crystals are left', () => {
  const { state, events } = play(harmless(CASTLES.keep[0].source)).run(300, { auto: true });
  expect(state.ending.outcome).toBe('won');
  expect(itemsOf(state, 'crystal')).not.toEqual([]);
  expect(state.tick - events('actor:died').at(-1).tick).toBeLessThanOrEqual(1);
});

describe.each(THEMES)('a twist of a %s castle', (theme) => {
  const [plain, dark, brute, evoker] = [undefined, 'dark', 'brute', 'evoker'].map((twist) =>
    readLevel(generateCastle({ theme, difficulty: 3, twist }, 1), ''),
  );
  const evokersOf = ({ actors, spawns }: Level) =>
    [...actors, ...spawns.flatMap(({ monsters }) => monsters)].filter(({ kind }) => kind === 'evoker').length;

  it('adds one evoker, or darkness where there was none', () => {
    expect(evokersOf(evoker)).toBe(evokersOf(plain) + 1);
    expect([plain.dark, dark.dark]).toEqual([!TWISTS[theme].includes('dark'), true]);
  });

  it('adds a brute that walks from room to room', () => {
    const run = play(brute);
    const roamer = run.state.actors.find(({ id }) => id === brute.actors.at(-1).id);
    const zones = seeds(15).map(() => {
      run.run(2);
      return brute.zones.find((zone) => zoneHolds(zone, roamer.at))?.id;
    });
    expect(roamer.kind).toBe('brute');
    expect(new Set(zones.filter(Boolean)).size).toBeGreaterThan(1);
  });
});

it('leaves each crystal of a heist unwatched for 2 s, at least once a minute', () => {
  const watched = CASTLES.heist.flatMap(({ id, level }) => {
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
