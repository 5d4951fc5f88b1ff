import { describe, expect, it } from 'vitest';
import { createGame } from '../../../../src/library.ts';
import { isHunted, readScript, writeScript } from '../../../../src/sim/index.ts';
import { EAST, field, FLOOR, levelFile, levelOf, scene, WEST } from '../../../scene.ts';
import { makeNoise, noiseOf } from '../../../../src/sim/kinds/api.ts';

const cast = { G: { facing: 'west' }, F: { kind: 'guard', facing: 'east' } };
const goals = (game) => game.state.actors.slice(1).map(({ mind }) => mind.goal);

describe('a hunt', () => {
  it('takes in those who hear the shout, who don’t pass it on, and ends 12 s after the last sighting', () => {
    const game = scene({
      plan: field(40, 60, {
        P: [0, 0],
        G: [8, 0],
        F: [
          [20, 0],
          [32, 0],
        ],
      }),
      cast,
    });
    const { tick } = game.until('hunt:started');
    expect(goals(game.put('player', 39, 59).run(0.5))).toEqual(['chase', 'search', 'patrol']);
    expect(goals(game.run(1))).toEqual(['search', 'search', 'patrol']);
    expect(game.until('hunt:ended').tick).toBe(tick + 720);
    expect(game.run(40).events('noise:made')).toMatchObject([{ kind: 'shout', radius: 15 }]);
    expect([goals(game), game.state.score, game.state.unseen]).toEqual([['patrol', 'patrol', 'patrol'], 0, false]);
    expect(game.events('goal:started', { goal: 'investigate' })).toEqual([]);
  });

  it('startles each guard that gives chase, unless it was searching', () => {
    const game = scene({
      plan: field(60, 60, {
        P: [0, 2],
        G: [
          [6, 0],
          [6, 4],
        ],
      }),
      cast,
    });
    const poses = () => ['guard-1', 'guard-2'].map((id) => game.actor(id).blackboard.pose);
    game.until('chase:started');
    expect(poses()).toEqual(['shouting', 'shouting']);
    const { x, z } = game.put('player', 59, 59).run(2).actor('guard-1').at;
    expect(game.put('player', x + 0.7, z).run(0.05).state.ending?.outcome).toBe('caught');
  });

  it('merges with another when a shout joins them', () => {
    const game = scene({
      plan: field(60, 60, {
        P: [0, 0],
        G: [
          [8, 0],
          [40, 0],
        ],
      }),
      cast,
      tuning: { guard: { touch: 0 } },
    });
    game.until('hunt:started');
    game.put('player', 32, 0.5).until('hunt:started');
    expect(game.state.shared.guard.hunts).toHaveLength(2);
    game.put('player', 59, 59).run(2).put('guard-1', 30, 20).put('guard-2', 30, 30);
    game.put('player', 30.5, 30).until('chase:started');
    expect(game.state.shared.guard.hunts).toHaveLength(1);
    game.put('player', 59, 59).run(13);
    expect([isHunted(game.state), game.events('hunt:ended').length]).toEqual([false, 2]);
  });

  it('starts its search again at a noise, but not its clock', () => {
    const game = scene({ plan: field(30, 3, { P: [0, 1], G: [8, 1] }), cast, tuning: { guard: { hearing: 4 } } });
    const { tick } = game.until('hunt:started');
    game.simulation.retune({ guard: { range: 0 } });
    game
      .put('player', 29, 1.5)
      .run(2)
      .until('noise:heard', { throw: { x: -10, z: 0 } });
    expect(game.state.shared.guard.hunts[0].centre.at.x).toBeCloseTo(19, -0.5);
    game.put('player', 0.5, 0.5);
    expect(game.until('hunt:ended').tick).toBe(tick + 720);
  });

  it.each(['occupancy', 'random', 'last-seen'])('by %s leaves the last sighting only if it should', (search) => {
    const game = scene({ plan: field(60, 60, { P: [20, 20], G: [26, 20] }), cast, tuning: { guard: { search } } });
    game.until('chase:started');
    game.put('player', 59, 59).run(3);
    let furthest = 0;
    game.until('hunt:ended', () => {
      const { x, z } = game.actor('guard').at;
      furthest = Math.max(furthest, Math.hypot(x - 20.5, z - 20.5));
    });
    expect(furthest > 2.5).toBe(search !== 'last-seen');
  });

  it('shuts the crystals and the exit until it ends, with lockout', () => {
    const plan = field(30, 1, { P: [12, 0], C: [10, 0], Q: [8, 0], '|': [13, 0], G: [20, 0] });
    const game = scene({
      plan,
      cast: { G: { facing: 'west', set: { speed: 0, range: 8 } } },
      tuning: { player: { lockout: true } },
    });
    game.until('hunt:started');
    expect(game.run(0.9, WEST).run(0.5, EAST).events('item:picked')).toEqual([]);
    const { tick } = game.until('hunt:ended');
    expect(game.run(0.1).events('crystal:collected')).toMatchObject([{ tick: tick + 1 }]);
    expect(game.until('game:over', WEST).outcome).toBe('won');
  });

  it.each([
    ['in its line', [20, 8]],
    ['beyond its line', [21, 1]],
  ])('brings the fangs of an evoker that answers shouts to a place %s', (_, E) => {
    for (const answersShouts of [true, false]) {
      const game = scene({
        plan: field(30, 12, { P: [E[1] === 1 ? 0 : 6, 1], G: [9, 1], E }),
        cast: { G: { facing: 'west', set: { speed: 0 } }, E: { set: { answersShouts, speed: 0, range: 0 } } },
      });
      expect(game.run(6).events('actor:hurt').length > 0).toBe(answersShouts);
    }
  });
});

describe('the exit', () => {
  it('wins only once everything else is done', () => {
    const game = scene({ plan: ['P.Q..C.'] }).run(1.3, EAST);
    expect([game.events('crystal:collected').length, game.state.ending]).toEqual([1, null]);
    expect(game.until('game:over', WEST).outcome).toBe('won');
    expect(game.state.unseen).toBe(true);
  });

  it('can be the only goal', () => {
    expect(scene({ plan: ['P..Q'] }).until('game:over', EAST).outcome).toBe('won');
  });
});

describe('a route', () => {
  const plan = ['G..#....', '...#.1..', '........', '########', 'P.......'];

  it.each(['guard', 'soldier'])('is walked by a %s in a loop, by paths, with its waits', (kind) => {
    const route = [{ at: [5, FLOOR + 1, 1], wait: 2, facing: 'north' }, { at: [0, FLOOR, 0] }];
    const game = scene({ plan, cast: { G: { kind, route } } });
    const isAt = (x, z) => () => Math.hypot(game.actor(kind).at.x - x, game.actor(kind).at.z - z) < 0.11;
    for (let lap = 0; lap < 3; lap++) {
      game.until(isAt(5.5, 1.5), {}, 8);
      expect(isAt(5.5, 1.5)() && game.run(1.9).actor(kind).facing).toEqual({ x: 0, z: -1 });
      game.until(isAt(0.5, 0.5), {}, 8);
    }
    expect(game.events('patrol:planned')).toEqual([]);
  });

  it('is never walked backward, however slowly the guard turns', () => {
    const route = [{ at: [0, FLOOR, 0] }, { at: [4, FLOOR, 0] }];
    const game = scene({ plan: ['G....#P'], cast: { G: { route, set: { turnRate: 30 } } } });
    game.run(25, () => {
      const { facing, velocity } = game.actor('guard');
      expect(facing.x * velocity.x).toBeGreaterThanOrEqual(-1e-9);
    });
    expect(game.actor('guard').at.x).not.toBe(0.5);
  });

  it('lets two guards pass each other in a door, lap after lap', () => {
    const ends = [{ at: [0, FLOOR, 1] }, { at: [8, FLOOR, 1] }];
    const game = scene({
      plan: ['....#....#P', 'G.......F#.', '....#....#.'],
      cast: { G: { route: ends }, F: { kind: 'guard', route: ends.toReversed() } },
    });
    for (let lap = 0; lap < 5; lap++) {
      game.until(() => game.actor('guard-1').at.x > 7, {}, 20);
      game.until(() => game.actor('guard-1').at.x < 2, {}, 20);
    }
  });

  it.each([
    ['guard', [3, FLOOR, 4], 'actors[0].route[1].at: [3, 3, 4] can’t be reached by the guard'],
    ['guard', [3, FLOOR, 0], 'actors[0].route[1].at: [3, 3, 0] is inside a block'],
    ['guard', [2, FLOOR + 2, 0], 'actors[0].route[1].at: [2, 5, 0] has no floor under it'],
    ['sheep', [1, FLOOR, 1], 'actors[0].route: a sheep walks no route. These kinds do: "soldier", "guard", "brute"'],
  ])('of a %s through %j is a mistake', (kind, at, message) => {
    expect(() => levelOf({ plan, cast: { G: { kind, route: [{ at: [0, FLOOR, 0] }, { at }] } } })).toThrow(message);
  });
});

describe('from outside', () => {
  it('scripts hold sneak and throw', () => {
    const text = '[\n  {"tick":0,"move":[1,0],"sneak":true},\n  {"tick":5,"throw":[3,-4]}\n]\n';
    expect(writeScript(readScript(text))).toBe(text);
    expect(() => readScript('[{ "tick": 0, "throw": true }]')).toThrow('[0].throw: expected an offset [dx, dz]');
  });

  it('a bot sees awareness, light, pebbles and the hunt', () => {
    const game = createGame({ level: levelFile({ plan: ['PM....G'], cast, dark: true }) });
    game.step({ throw: [0, 0], sneak: true });
    expect(game.observe()).toMatchObject({
      hunted: false,
      self: { lit: true, pebbles: 2 },
      actors: [{ awareness: expect.closeTo(1 / 60 / 1.12) }],
      items: [{ kind: 'lamp', lit: true }, { kind: 'pebble' }],
    });
    for (let tick = 0; tick < 70; tick++) game.step();
    expect(game.observe().hunted).toBe(true);
  });
});

describe('a mod’s noise', () => {
  const quiet = () => scene({ plan: field(40, 3, { G: [8, 1], P: [39, 1] }), cast });
  const at = { x: 11.5, y: FLOOR, z: 1.5 };

  it('is refused if its kind is unknown or it has no radius', () => {
    const { world } = quiet();
    expect(() => noiseOf(world, 'bell', at)).toThrow(/kind must be one of step, .*shout/);
    expect(() => makeNoise(world, { kind: 'bell', at, tick: 0 })).toThrow(/radius/);
    expect(() => makeNoise(world, { ...noiseOf(world, 'shout', at), shout: { hunt: 'a' } })).toThrow(/shout.place/);
  });

  it('says so if nobody heard it', () => {
    const game = quiet();
    makeNoise(game.world, noiseOf(game.world, 'pebble', { ...at, x: 30 }));
    expect(game.until('noise:made').heard).toBe(false);
  });

  it('starts the hunt that it shouts of, if that is not on', () => {
    const game = quiet();
    makeNoise(game.world, { ...noiseOf(game.world, 'shout', at), shout: { place: at, hunt: 'alarm' } });
    expect(goals(game.run(1))).toEqual(['search']);
    expect(game.until('hunt:ended')).toMatchObject({ id: 'guard-1', tick: 720 });
  });
});
