import { describe, expect, it } from 'vitest';
import { aimOfCast, chargesOf, observationOf } from '../../../../src/sim/index.ts';
import { EAST, field, FLOOR, scene } from '../../../scene.ts';

const CAST = { cast: { x: 1, z: 0 } };
const STILL = { brute: { speed: 0 }, soldier: { speed: 0 }, sheep: { speed: 0 }, evoker: { speed: 0, spells: [] } };
const charges = (game) => chargesOf(game.player);

describe('the hero’s cast', () => {
  it('is a line of eight, 1.25 m apart from 0.6 m, each of which bites 0.2 s after it rises', () => {
    const game = scene({ plan: ['P' + '.'.repeat(14)] });
    game.step({ cast: { x: 7, z: 0 } });
    expect(game.events('fang:placed').map(({ owner, at }) => [owner, ...at])).toEqual(
      Array.from({ length: 8 }, (_, n) => ['player', expect.closeTo(1.1 + 1.25 * n), FLOOR, 0.5]),
    );
    expect(game.state.fangs.map(({ risesAt, bitesAt }) => bitesAt - risesAt)).toEqual(Array(8).fill(12));
  });

  it('follows the evoker’s ground rule from the hero’s own height', () => {
    const game = scene({ plan: ['P.1u.#.v...'] });
    game.step(CAST);
    const heights = game.events('fang:placed').map(({ at }) => [Math.floor(at[0]), at[1] - FLOOR]);
    expect(heights).toEqual([
      [1, 0],
      [2, 1],
      [3, -1],
      [4, 0],
      [6, 0],
      [8, 0],
      [9, 0],
    ]);
  });

  it('neither turns nor slows the hero', () => {
    const [casting, running] = [{ ...EAST, cast: { x: -1, z: 0 } }, EAST].map(
      (command) => scene({ plan: ['....P......'] }).run(0.5, command).player,
    );
    expect([casting.at, casting.facing]).toEqual([running.at, running.facing]);
  });

  it('takes a charge, of which there is one at the start, one more for each crystal, and two at most', () => {
    const game = scene({ plan: ['P.C.C.C......C'] });
    expect(charges(game)).toBe(1);
    expect(charges(game.run(1.4, EAST))).toBe(2);
    expect(charges(game.run(1, CAST))).toBe(1);
    expect(observationOf(game.world, []).self.charges).toBe(1);
    game.run(0.1).run(0.1, CAST).run(0.1).run(0.1, CAST);
    expect([charges(game), new Set(game.events('fang:placed').map(({ tick }) => tick)).size]).toEqual([0, 2]);
  });

  it('gets no charge by waiting until it has had one', () => {
    const game = scene({ plan: ['P.C.C'], tuning: { player: { startCharges: 0, chargeEvery: 1 } } }).run(3);
    expect(chargesOf(game.player)).toBe(0);
    game.until('item:picked', EAST);
    expect(chargesOf(game.run(1.1).player)).toBe(2);
  });

  it('gets a spent charge back after chargeEvery', () => {
    const game = scene({ plan: ['P...'], tuning: { player: { charges: 1, chargeEvery: 12 } } })
      .run(5)
      .run(11.9, CAST);
    expect([charges(game), charges(game.run(0.2)), charges(game.run(30))]).toEqual([0, 1, 1]);
  });

  it('bites each monster once for 20, and spares the hero’s companions', () => {
    const game = scene({
      plan: ['P.K.B..H...'],
      tuning: { ...STILL, knight: { speed: 0, damage: 0, hate: 0 }, brute: { speed: 0, damage: 0 } },
    }).run(2, CAST);
    expect(game.events('actor:hurt')).toMatchObject([
      { id: 'brute-1', damage: 20, by: 'player' },
      { id: 'sheep-1', by: 'player' },
    ]);
    expect(game.actor('brute').hate).toContainEqual(expect.objectContaining({ id: 'player', threat: 20 }));
  });

  it('puts out a lamp and destroys a trap, with one noise of 8 m', () => {
    const game = scene({ plan: ['P.M..X.C...'] }).run(2, CAST);
    expect(game.state.items).toMatchObject([{ kind: 'lamp', lit: false }, { kind: 'crystal' }]);
    expect(game.events('noise:made')).toMatchObject([{ kind: 'fangs', radius: 8, tick: 12 }]);
  });
});

describe('the boons of the cast', () => {
  const hurts = (game) =>
    game.events('actor:hurt', { by: 'player' }).map(({ id, tick }) => [id, Math.floor(tick / 60)]);

  it('fangLines casts a fan, which bites each victim once', () => {
    const plan = field(12, 9, {
      P: [0, 4],
      B: [
        [1, 4],
        [6, 1],
        [6, 7],
      ],
    });
    const game = scene({ plan, tuning: { ...STILL, player: { fangLines: 3 } } }).run(1, CAST);
    expect(
      hurts(game)
        .map(([id]) => id)
        .sort(),
    ).toEqual(['brute-1', 'brute-2', 'brute-3']);
  });

  it('echoes repeats a cast from where it was made, a second later, for no charge', () => {
    const plan = field(12, 9, { P: [0, 0], B: [6, 0] });
    const game = scene({ plan, tuning: { ...STILL, player: { echoes: 2 } } }).run(4, { ...CAST, move: { x: 0, z: 1 } });
    expect(hurts(game)).toEqual([
      ['brute-1', 0],
      ['brute-1', 1],
      ['brute-1', 2],
    ]);
  });

  it.each([true, false])('a decoy pins the soldier that it has drawn, if decoyErupts is %s', (decoyErupts) => {
    const game = scene({
      plan: field(30, 5, { S: [1, 2], P: [5, 2] }),
      tuning: { player: { decoyFor: 2, decoyErupts } },
    });
    game.run(0.1).run(3, { ...EAST, dash: true });
    expect(game.events('actor:pinned')).toMatchObject(decoyErupts ? [{ by: 'player' }] : []);
  });
});

describe('a press of Cast', () => {
  // The hero faces south.
  const aimAmong = (signs, tuning = {}) =>
    aimOfCast(
      scene({ plan: field(21, 21, { P: [10, 10], ...signs }), tuning: { ...STILL, ...tuning } }).run(0.1).world,
    );

  it.each([
    [
      'the nearest chaser, even behind',
      {
        B: [
          [10, 5],
          [10, 16],
        ],
      },
      'brute-1',
    ],
    ['no chaser behind who is over 6 m away', { B: [10, 3] }, undefined],
    [
      'a chaser before a nearer enemy who is not one',
      { B: [15, 10], S: [10, 13] },
      'brute-1',
      { soldier: { speed: 0, range: 0 } },
    ],
    ['an enemy within 20°', { S: [12, 17] }, 'soldier-1'],
    ['no enemy at 23°', { S: [13, 17] }, undefined],
    ['no sheep', { H: [10, 13] }, undefined],
    ['an enemy before a cracked block', { S: [10, 18], '%': [11, 14] }, 'soldier-1'],
  ])('aims at %s', (_what, signs, id, tuning = {}) => {
    expect(aimAmong(signs, tuning).target?.id).toBe(id);
  });

  it('aims at a cracked block within 20°, and otherwise straight ahead', () => {
    expect(aimAmong({ '%': [12, 16] }).target).toEqual({ id: null, at: { x: 12.5, y: FLOOR, z: 16.5 } });
    expect(aimAmong({ '%': [13, 16] })).toEqual({ direction: { x: 0, z: 1 }, target: null });
  });
});
