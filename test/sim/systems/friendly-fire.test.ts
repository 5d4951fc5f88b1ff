import { describe, expect, it } from 'vitest';
import { isPinned, RULES_OF_0_2, sensorsOf } from '../../../src/sim/index.ts';
import { EAST, field, scene, WEST } from '../../scene.ts';

const CAST = { cast: { x: 1, z: 0 } };
const EVOKER = { speed: 0, spells: ['fangs'], fangsCooldown: 600 };
const hurts = (game, id) => game.events('actor:hurt', { id }).map(({ damage, by }) => `${damage} by ${by}`);

describe('an evoker’s fangs', () => {
  const lineUp = (evoker = {}) =>
    scene({
      plan: ['E.B.V.E.H..P'],
      tuning: {
        evoker: { ...EVOKER, ...evoker },
        brute: { speed: 0, damage: 0 },
        vex: { speed: 0 },
        sheep: { speed: 0, health: 99 },
      },
    }).run(3);

  it('bite everyone once, but for evokers and vexes', () => {
    const game = lineUp();
    expect(hurts(game, 'brute-1')).toEqual(['6 by evoker-1']);
    expect(hurts(game, 'sheep-1').sort()).toEqual(['6 by evoker-1', '6 by evoker-2']);
    expect(['evoker-1', 'evoker-2', 'vex-1'].flatMap((id) => hurts(game, id))).toEqual([]);
    expect(game.actor('brute').hate).toContainEqual(expect.objectContaining({ id: 'evoker-1', threat: 12 }));
  });

  it('bite only heroes without friendlyFire', () => {
    expect(
      new Set(
        lineUp({ friendlyFire: false })
          .events('actor:hurt')
          .map(({ id }) => id),
      ),
    ).toEqual(new Set(['player']));
  });

  it.each([
    [0.6, {}, 1],
    [0.8, {}, 0],
    [0.1, { lingers: 0 }, 0],
  ])('bite who walks on %s s after the snap, with %o, %s times, and never a hero', (seconds, evoker, times) => {
    const plan = field(12, 5, { E: [0, 0], P: [10, 0], H: [3, 4] });
    const game = scene({ plan, tuning: { evoker: { ...EVOKER, ...evoker }, sheep: { speed: 0 } } });
    game.until('fang:placed');
    const [{ at, bitesAt }] = game.state.fangs;
    game.put('player', 10.5, 4.5).until(({ state }) => state.tick > bitesAt + seconds * 60);
    game
      .put('sheep', at.x - 0.1, at.z)
      .put('player', at.x + 0.1, at.z + 0.75)
      .run(2);
    expect([hurts(game, 'sheep-1').length, hurts(game, 'player')]).toEqual([times, []]);
  });

  it('turn a brute on the evoker, which fights back', () => {
    const plan = field(14, 3, { E: [0, 1], B: [5, 1], P: [11, 1] });
    const game = scene({
      plan,
      tuning: { evoker: { ...EVOKER, fangsCooldown: 5 }, brute: { speed: 2 }, player: { health: 999 } },
    });
    game.until(() => hurts(game, 'evoker-1').length > 0);
    expect(hurts(game, 'evoker-1')).toEqual(['4 by brute-1']);
    expect(game.run(0.1).actor('evoker').hate).toContainEqual(expect.objectContaining({ id: 'brute-1', threat: 4 }));
    expect(game.actor('evoker').target).toBe('brute-1');
    expect(hurts(game.run(10), 'brute-1').length).toBeGreaterThan(1);
  });

  it('do none of this by the rules of 0.2.0', () => {
    const game = scene({
      plan: ['E.B.S.M..P'],
      tuning: { ...RULES_OF_0_2, soldier: { speed: 0 }, brute: { speed: 0 } },
    }).run(8, CAST);
    expect(game.events('fang:placed', { owner: 'player' })).toEqual([]);
    expect(game.events('fang:placed').length).toBeGreaterThan(0);
    expect([...hurts(game, 'brute-1'), ...game.events('actor:pinned'), ...game.events('lamp:changed')]).toEqual([]);
  });
});

describe('a pinned soldier', () => {
  function pinned(tuning = {}) {
    const game = scene({ plan: ['....P...S.......'], tuning: { player: { startCharges: 2 }, ...tuning } });
    game.until('chase:started');
    game.until('actor:pinned', CAST);
    return game;
  }

  it('stands blind for 4 s, which a second bite does not extend', () => {
    const game = pinned();
    const [{ at }, [{ tick }]] = [game.actor('soldier'), game.events('actor:pinned')];
    game.run(1).run(2.9, CAST);
    expect([game.actor('soldier').at, sensorsOf(game.actor('soldier'), game.world)]).toEqual([at, []]);
    expect(game.until('actor:freed').tick - tick).toBe(240);
    expect(game.events('actor:pinned')).toMatchObject([{ id: 'soldier-1', by: 'player', seconds: 4 }]);
    expect(isPinned(game.actor('soldier'))).toBe(false);
  });

  it('ends its chase, which is no escape', () => {
    const game = pinned().run(0.1);
    expect([game.events('chase:lost').length, game.state.score, game.actor('soldier').blackboard.escapes]).toEqual([
      1, 0, 0,
    ]);
  });

  it('can be walked past in a corridor, and catches again once it is free', () => {
    const game = pinned().run(1.5, EAST);
    expect(game.player.at.x).toBeGreaterThan(game.actor('soldier').at.x + 1);
    expect(game.state.ending).toBeNull();
    expect(game.run(3).run(3, WEST).state.ending).toMatchObject({ outcome: 'caught' });
  });

  it('ends Unseen only if the fangs were the hero’s', () => {
    const tuning = { soldier: { speed: 0, range: 0 }, evoker: EVOKER };
    const games = [scene({ plan: ['P...S'], tuning }).run(3, CAST), scene({ plan: ['P...S...E'], tuning }).run(3)];
    expect(games.map((game) => [game.events('actor:pinned').length, game.state.unseen])).toEqual([
      [1, false],
      [1, true],
    ]);
  });
});

describe('a pinned guard', () => {
  const WATCHING = { G: { facing: 'west' } };

  it('leaves its hunt, hears nothing, and shouts once it is free', () => {
    const game = scene({ plan: field(12, 9, { P: [2, 0], G: [7, 0] }), cast: WATCHING });
    game.until('hunt:started');
    game.until('actor:pinned', CAST);
    expect([game.events('chase:lost').length, game.events('hunt:ended').length]).toEqual([1, 1]);
    const heard = game.events('noise:heard').length;
    game.run(1.6, EAST);
    expect([game.events('noise:heard').length, game.actor('guard').blackboard.awareness, game.state.ending]).toEqual([
      heard,
      0,
      null,
    ]);
    const { tick } = game.until('actor:freed');
    expect(game.events('noise:made', { tick })).toMatchObject([{ kind: 'shout' }]);
    expect(game.events('hunt:started', { tick })).toHaveLength(1);
  });

  it('is not answered by an evoker when it shouts', () => {
    const plan = ['P...G.#E'];
    const game = scene({
      plan,
      cast: { G: { facing: 'east' } },
      tuning: { guard: { range: 0, hearing: 0 }, evoker: { ...EVOKER, answersShouts: true, range: 0, forgetAfter: 0 } },
    });
    game.until('actor:freed', CAST);
    expect(game.run(5).events('spell:started')).toEqual([]);
  });

  it.each([true, false])(
    'is what a pebble makes of the guard who went to look, if answersPebbles is %s',
    (answersPebbles) => {
      const plan = field(20, 9, { P: [1, 1], G: [13, 1], E: [9, 8] });
      const game = scene({ plan, tuning: { guard: { range: 0 }, evoker: { ...EVOKER, answersPebbles, range: 0 } } });
      game.run(7, { throw: { x: 8, z: 0 } });
      expect(game.events('actor:pinned')).toMatchObject(answersPebbles ? [{ id: 'guard-1', by: 'evoker-1' }] : []);
      expect(game.state.unseen).toBe(!answersPebbles);
    },
  );
});
