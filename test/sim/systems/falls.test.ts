import { describe, expect, it } from 'vitest';
import { createNavGrid, findPath } from '../../../src/ai/index.ts';
import {
  AT_REST,
  blockAt,
  createBus,
  hashState,
  isLit,
  litCells,
  observationOf,
  readLevel,
  resumeSimulation,
  rollBetween,
  seedRandom,
} from '../../../src/sim/index.ts';
import { EAST, field, FLOOR, levelOf, play, scene, seeds } from '../../scene.ts';

const CAST = { cast: { x: 1, z: 0 } };
const nameAt = (grid, x, y, z) => blockAt(grid, x, y, z).name;
/** A bridge of cracked stone between ledges, so many metres over the ground. */
const bridge = (metres: number) => ({ b: `###${'.'.repeat(metres - 1)}%`, l: '#'.repeat(FLOOR + metres) });

describe('cracked blocks', () => {
  it('shake for 0.6 s from when the line gets there, and go with all that are joined to them', () => {
    const game = scene({ plan: ['P...%...', '....%%..', '......%.'] }).run(2, CAST);
    const [[shaking], [fell]] = [game.events('blocks:shaking'), game.events('blocks:fell')];
    expect([shaking.tick, fell.tick, fell.by, fell.cells.length]).toEqual([6, 42, 'player', 9]);
    expect(observationOf(game.world, []).fallen).toEqual(fell.cells);
    const cells = [
      [4, 0],
      [5, 1],
      [6, 2],
    ];
    expect(cells.map(([x, z]) => nameAt(game.world.grid, x, FLOOR + 2, z))).toEqual(['air', 'air', 'cracked-stone']);
    expect(nameAt(game.level.grid, 4, FLOOR, 0)).toBe('cracked-stone');
    expect(game.run(2, EAST).player.at.x).toBeGreaterThan(7);
  });

  it('are announced to a bot before they fall', () => {
    const { world } = scene({ plan: ['P+..'] }).run(0.1, CAST);
    expect(observationOf(world, [])).toMatchObject({ shaking: [{ cells: [[1, 2, 0]], fallsIn: 30 }], fallen: [] });
  });

  it.each([
    ['between two fangs', 'P....%.....', {}, 1],
    ['at head height', 'P..h...', { h: '###.%' }, 1],
    ['over the head', 'P..h...', { h: '###..%' }, 0],
    ['under the floor', 'P..h...', { h: '#%#' }, 0],
    ['beyond the line', 'P.........%', {}, 0],
  ])('%s: %s', (_where, row, columns, falls) => {
    expect(
      scene({ plan: [row], columns })
        .run(2, CAST)
        .events('blocks:fell'),
    ).toHaveLength(falls);
  });

  it('are broken by an evoker’s line and rings, unless its breaksBlocks is off', () => {
    const falls = (signs, breaksBlocks = true) =>
      scene({
        plan: field(12, 7, { E: [3, 3], ...signs }),
        tuning: { evoker: { speed: 0, spells: ['fangs'], breaksBlocks } },
      })
        .run(3)
        .events('blocks:fell');
    expect(falls({ P: [8, 3], '%': [10, 3] })).toMatchObject([{ by: 'evoker-1' }]);
    expect(
      falls({
        P: [4, 3],
        '%': [
          [1, 3],
          [10, 3],
        ],
      }),
    ).toHaveLength(1);
    expect(falls({ P: [8, 3], '%': [10, 3] }, false)).toEqual([]);
  });

  it('open a line of sight and a way for the enemy too', () => {
    const game = scene({ plan: ['P...%......B'] }).run(2);
    expect(game.actor('brute').target).toBeNull();
    game.until(() => game.events('actor:hurt', { id: 'player' }).length > 0, CAST, 6);
  });

  it('let light through', () => {
    const game = scene({ plan: ['...P%...', '....%.M.'], dark: true });
    const before = litCells(game.world);
    expect(isLit(game.world, game.player.at)).toBe(false);
    game.run(2, CAST);
    expect(isLit(game.world, game.player.at)).toBe(true);
    const fresh = resumeSimulation(game.level, game.state, createBus(console.error)).world;
    expect(new Set(litCells(game.world))).toEqual(new Set(litCells(fresh)));
    expect(litCells(game.world).length).toBeGreaterThan(before.length);
  });

  it('are refused over the limit', () => {
    const layers = [Array(150).fill('%'.repeat(150))];
    expect(() => readLevel(JSON.stringify({ format: 1, layers, player: { at: [0, 1, 0] } }), 'x')).toThrow(
      /limit of 20000/,
    );
    const hanging = Array(501).fill({ from: [0, FLOOR - 1, 0], to: [0, FLOOR - 1, 0] });
    expect(() => levelOf({ plan: ['P+'], hanging })).toThrow(/hanging: .*limit of 500/);
  });
});

describe('a bridge that falls', () => {
  const drop = (metres, sign, more = {}, entry = {}) =>
    scene({
      plan: [`Pl${'b'.repeat(3)}${sign}bll`],
      columns: bridge(metres),
      cast: { P: { on: 'l' }, [sign]: { on: 'b', ...entry } },
      tuning: { player: { fangDamage: 0 }, brute: { range: 0 }, soldier: { range: 0 } },
      ...more,
    }).run(3, CAST);

  it.each([
    [3, 106],
    [9, 106],
    [2, 160],
  ])('leaves a brute that it drops by %s m with %s health', (metres, health) => {
    expect(drop(metres, 'B').actor('brute')).toMatchObject({ at: { y: FLOOR }, health });
  });

  it('costs a hero nothing', () => {
    const game = scene({ plan: ['bPbl'], columns: bridge(6), cast: { P: { on: 'b' } } }).run(3, CAST);
    expect(game.player).toMatchObject({ at: { y: FLOOR }, health: 20 });
  });

  it('costs a monster nothing that drops from a ledge that was always there', () => {
    const game = scene({ plan: ['P%....B'], cast: { B: { on: '6' } }, tuning: { brute: { range: 0 } } }).run(2, CAST);
    expect(game.put('brute', 4.5, 0.5).run(2).events('actor:hurt')).toEqual([]);
  });

  it('takes a walker’s zone and route', () => {
    const zones = [{ id: 'top', from: [0, 7, 0], to: [8, 9, 0] }];
    const soldier = drop(4, 'S', { zones }, { zone: 'top', route: [{ at: [5, 7, 0] }] })
      .run(6)
      .actor('soldier');
    expect(soldier).toMatchObject({
      at: { y: FLOOR },
      zone: null,
      blackboard: { givenRoute: null },
      mind: { goal: 'patrol' },
    });
  });

  it('leaves a guard to hold its post where it lands', () => {
    const guard = drop(4, 'G', { tuning: { guard: { range: 0, hearing: 0, pinnedFor: 0 } } })
      .run(3)
      .actor('guard');
    expect(guard.blackboard.route.points).toMatchObject([{ at: { x: 5.5, y: FLOOR } }]);
  });

  it('drops items, and loses those with nothing under them, but for a crystal', () => {
    expect(drop(4, 'L').state.items).toMatchObject([{ at: { y: FLOOR } }]);
    const game = scene({ plan: ['P.+LC+.'], cast: { L: { on: 'x' }, C: { on: 'x' } }, columns: { x: '%%%' } }).run(
      3,
      CAST,
    );
    expect([game.state.items.map(({ kind }) => kind), game.state.ending]).toEqual([['crystal'], null]);
  });

  it('ends the chase of a soldier that it drops out of the world, with no escape', () => {
    const game = scene({
      plan: ['P.++S++.'],
      cast: { S: { on: '+' } },
      tuning: { soldier: { speed: 0.1, pinnedFor: 0 } },
    }).run(3, CAST);
    expect([game.events('chase:lost').length, game.events('actor:died').length, game.state.score]).toEqual([1, 1, 0]);
  });

  it('holds no later fangs', () => {
    const game = scene({ plan: ['P.+++++...'], tuning: { player: { startCharges: 2 } } })
      .run(2, CAST)
      .run(0.1)
      .run(0.1, CAST);
    expect(game.state.fangs.map(({ at }) => Math.floor(at.x))).toEqual([1, 7, 8, 9]);
  });
});

describe('check', () => {
  const warnings = (sketch) => levelOf(sketch).warnings.map(({ place, cause }) => `${place}: ${cause}`);
  const on = { on: 'w' };

  it('warns of what should not stand on cracked stone', () => {
    const cast = { C: on, Q: on, L: on, B: on, E: { ...on, set: { speed: 0 } }, G: { route: [{ at: [7, FLOOR, 0] }] } };
    const spawns = [{ at: [8, FLOOR, 0], monsters: [] }];
    expect(warnings({ plan: ['PCQLBEGww'], columns: { w: '##%' }, cast, spawns })).toEqual(
      ['crystal', 'exit', 'spawn', 'rooted evoker', 'route point'].map((name) =>
        expect.stringMatching(`on cracked stone.*the ${name}$`),
      ),
    );
  });

  it('warns of a bridge that is the only way, and of a pit with no way out', () => {
    expect(warnings({ plan: ['P+++C'] })).toEqual([
      'items[0].at: once the cracked blocks have fallen, no path leads to the crystal from the start',
    ]);
    expect(warnings({ plan: ['PbbbC', '.....'], columns: { b: '#.%' } })).toEqual([
      expect.stringContaining('from [1, 1, 0], where the player can land'),
    ]);
  });

  it('has nothing against a cracked wall, or a bridge with a way round and a way out', () => {
    expect(warnings({ plan: ['P%C'] })).toEqual([]);
    expect(warnings({ plan: ['PbbbC', '.u...', '.....'], columns: { b: '#.%' } })).toEqual([]);
  });
});

it.each(seeds(6))(
  'a copy made after several falls goes on to the same hash, and paths are as on a new map: seed %s',
  (seed) => {
    const random = seedRandom(seed);
    const roll = (most: number) => rollBetween(random, 0, most);
    const plan = field(24, 24, {
      P: [12, 12],
      B: [
        [2, 2],
        [21, 2],
      ],
      E: [2, 21],
      S: [21, 21],
      G: [12, 2],
      M: [9, 9],
    }).map((row) => row.replace(/\./g, () => '%%ww#'[Math.floor(roll(30))] ?? '.'));
    const tuning = {
      player: { health: 9999, startCharges: 99, charges: 99 },
      soldier: { touch: 0 },
      guard: { touch: 0 },
    };
    const level = levelOf({ plan, columns: { w: '#%%' }, mode: 'arena', dark: true, tuning });
    const commands = Array.from({ length: 24 }, () => ({
      ...AT_REST,
      jump: true,
      move: { x: roll(2) - 1, z: roll(2) - 1 },
      cast: { x: roll(2) - 1, z: roll(2) - 1 },
    }));
    const command = ({ state }) => commands[Math.floor(state.tick / 30)];
    const game = play(level, seed).run(6, command);
    expect(game.events('blocks:fell').length).toBeGreaterThan(3);

    const copy = resumeSimulation(level, JSON.parse(JSON.stringify(game.state)), createBus(console.error));
    game.run(6, command);
    while (copy.world.state.tick < game.state.tick) copy.step(command(copy.world));
    expect(hashState(copy.world.state)).toBe(hashState(game.state));

    const fresh = createNavGrid(game.world.grid);
    for (const { at } of game.state.actors)
      expect(findPath(game.world.nav, at, game.player.at).cost).toBeCloseTo(findPath(fresh, at, game.player.at).cost);
  },
);
