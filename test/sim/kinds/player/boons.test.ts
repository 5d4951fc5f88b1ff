/** The hero's tunables that the Climb's boons set. */
import { describe, expect, it } from 'vitest';
import { flatDistance } from '../../../../src/ai/spatial/vector.ts';
import { hashState, resumeSimulation, createBus, AT_REST, sensorsOf } from '../../../../src/sim/index.ts';
import { EAST, field, scene, WEST, type Sketch } from '../../../scene.ts';

const withHero = (player: object, plan: string[], { tuning = {}, ...rest }: Sketch = {}) =>
  scene({ plan, ...rest, tuning: { ...(tuning as object), player } });

it('a wounded hero starts with less health, and can heal up to full', () => {
  const game = withHero({ wounds: 5, crystalHeal: 3 }, ['PC.C.C']);
  expect(game.events('run:reset')[0].health).toBe(15);
  game.run(3, EAST);
  expect(game.events('actor:healed').map(({ health }) => health)).toEqual([18, 20]);
  expect(withHero({ wounds: 99 }, ['P']).player.health).toBe(1);
});

describe('a shield', () => {
  it('saves from one catch, for two seconds', () => {
    const caughtAt = (shields: number) => withHero({ shields }, ['P.S']).until('game:over').tick;
    expect(caughtAt(1) - caughtAt(0)).toBe(120);
    expect(caughtAt(2) - caughtAt(0)).toBe(240);
  });

  it('saves from a hit, but not from a fall', () => {
    const game = withHero({ shields: 2 }, ['PX...    ']).run(5, EAST);
    expect(game.events('actor:hurt')).toEqual([]);
    expect(game.state.ending).toMatchObject({ cause: 'fall' });
  });
});

it('silent feet make no noise of steps, dashes, landings or water', () => {
  const noises = (silent: boolean) =>
    withHero({ silent }, ['P.....~~~.......', '################', 'G...............'])
      .run(0.5, EAST)
      .run(0.3, { ...EAST, dash: true, jump: true })
      .run(2, EAST)
      .events('noise:made');
  expect(noises(false).length).toBeGreaterThan(2);
  expect(noises(true)).toEqual([]);
});

it('a lower noticeRange shrinks the sensor that a soldier uses and the floor shows', () => {
  const game = withHero({ noticeRange: 0.5 }, ['P...S'], { tuning: { soldier: { speed: 0 } } }).run(1);
  expect(sensorsOf(game.actor('soldier'), game.world)).toMatchObject([{ range: 2.5 }]);
  expect(game.events('chase:started')).toEqual([]);
});

describe('a decoy', () => {
  const flee = (game) => game.run(0.1, { ...WEST, dash: true }).run(1.4, WEST);
  const yard = (enemy: string) => field(30, 3, { P: [20, 1], [enemy]: [24, 1] });
  const facingWest = { cast: { G: { facing: 'west' } } };

  it.each([
    ['soldier', 'S'],
    ['guard', 'G'],
    ['brute', 'B'],
  ])('holds a %s that is after the hero', (kind, sign) => {
    const gapAfter = (decoyFor: number) => {
      const game = withHero(
        { decoyFor },
        yard(sign),
        sign === 'G' ? facingWest : { tuning: { soldier: { range: 20 } } },
      );
      game.until(() => game.actor(kind).velocity.x < -2);
      flee(game);
      return flatDistance(game.actor(kind).at, { x: 20.5, y: 0, z: 1.5 });
    };
    expect(gapAfter(3)).toBeLessThan(2);
    expect(gapAfter(0)).toBeGreaterThan(2);
  });

  it('fades, and a dash leaves no other until it is ready', () => {
    const game = withHero({ decoyFor: 1, decoyEvery: 5 }, field(40, 1, { P: [1, 0] }));
    for (let dash = 0; dash < 4; dash++) game.run(0.1, { ...EAST, dash: true }).run(1.9);
    expect(game.events('actor:spawned', { kind: 'decoy' }).map(({ tick }) => tick)).toEqual([0, 360]);
    expect(game.state.actors).toHaveLength(1);
  });

  it('draws a calm guard who sees it, starts no chase, and is nothing to one who doesn’t', () => {
    const goalsOf = (facing: string) => {
      const plan = ['......#.......', '.P....#.......', '......#.......', '.............G'];
      const game = withHero({ decoyFor: 3, silent: true }, plan, { cast: { G: { facing } } });
      game
        .put('player', 5.5, 3.5)
        .run(0.25, { move: { x: 0, z: -1 }, dash: true })
        .run(2);
      expect(game.state.unseen).toBe(true);
      return game.events('goal:started', { id: 'guard-1' }).map(({ goal }) => goal);
    };
    expect(goalsOf('west')).toContain('investigate');
    expect(goalsOf('east')).toEqual(['patrol']);
  });
});

describe('a bolt', () => {
  const rooted = { tuning: { brute: { speed: 0 } } };

  it('jumps on to the nearest targets, each once, and not through a wall', () => {
    const hit = (boltJumps: number) =>
      withHero({ boltJumps }, ['P....B..B..B#B'], rooted)
        .run(0.1, { bolt: true })
        .run(2)
        .events('actor:hurt')
        .map(({ id }) => id);
    expect(hit(0)).toEqual(['brute-1']);
    expect(hit(1)).toEqual(['brute-1', 'brute-2']);
    expect(hit(9)).toEqual(['brute-1', 'brute-2', 'brute-3']);
  });

  it('slows a soldier who chases, for a while', () => {
    const tuning = { soldier: { range: 30, touch: 0 } };
    const game = withHero({ slowFor: 2, range: 30 }, field(24, 1, { P: [0, 0], S: [22, 0] }), { tuning });
    game.until('shot:fired', { bolt: true });
    expect(game.run(2).actor('soldier').velocity.x).toBeCloseTo(-4.6 * 0.4);
    expect(game.run(1.6).actor('soldier').velocity.x).toBeCloseTo(-4.6);
  });
});

it('a long reach takes crystals in plain view, and none behind a wall or glass', () => {
  const game = withHero({ reach: 3 }, ['C#P.C', '..o..', '..C..']).run(0.1);
  expect(game.events('item:picked').map(({ id }) => id)).toEqual(['crystal-2']);
});

it('a crystal can give a buff', () => {
  const game = withHero({ crystalBuff: 1 }, [`PC${'.'.repeat(20)}C`]);
  expect(game.run(0.8, EAST).player.velocity.x).toBeCloseTo(5 * 1.3);
  expect(game.run(1, EAST).player.velocity.x).toBeCloseTo(5);
});

it('a run with every boon goes on from a copy to the same hash', () => {
  const hero = { shields: 3, decoyFor: 3, decoyEvery: 1, boltJumps: 3, slowFor: 2, reach: 3, health: 500 };
  const game = withHero(
    hero,
    field(14, 14, {
      P: [6, 6],
      B: [
        [9, 9],
        [10, 4],
      ],
      E: [1, 1],
      T: [12, 12],
      G: [2, 11],
    }),
  );
  const commandAt = (tick: number) => ({
    ...AT_REST,
    ...(tick % 200 < 100 ? EAST : WEST),
    bolt: true,
    dash: tick % 95 < 5,
  });
  while (game.state.tick < 130) game.step(commandAt(game.state.tick));
  const copy = resumeSimulation(game.level, game.state, createBus(console.error));
  for (let tick = 130; tick < 600; tick++) for (const each of [game, copy]) each.step(commandAt(tick));
  expect(hashState(copy.world.state)).toBe(hashState(game.state));
});
