import { describe, expect, it } from 'vitest';
import { distance } from '../../../src/ai/spatial/vector.ts';
import { resumeSimulation } from '../../../src/sim/simulation.ts';
import { AT_REST } from '../../../src/sim/world/command.ts';
import { createBus } from '../../../src/sim/world/events.ts';
import { hashState } from '../../../src/sim/world/hash.ts';
import { field, FLOOR, scene, seeds, WEST, type Scene, type Sketch } from '../../scene.ts';

const AUTO = { auto: true };

const hurts = (run: Scene) => run.events('actor:hurt', { id: 'player' });

describe('fighting', () => {
  const stump = { set: { speed: 0, range: 0, health: 8, loot: false } };

  it('fights a monster within the radius rather than travel, and passes one beyond it', () => {
    const kills = (z: number) =>
      scene({ plan: field(12, 20, { P: [1, 0], C: [10, 0], B: [5, z] }), cast: { B: stump } })
        .run(15, AUTO)
        .events('actor:died').length;
    expect([kills(8), kills(11)]).toEqual([1, 0]);
  });

  it('fights a monster that blocks its only way, even with no radius', () => {
    const run = scene({ plan: ['P....B...C'], cast: { B: stump }, radius: 0 }).run(15, AUTO);
    expect(run.state.ending?.outcome).toBe('won');
  });

  it('walks round glass to get a clear shot', () => {
    const plan = ['......', '..o...', 'P.o.B.', '..o...', '..o...'];
    expect(scene({ plan, cast: { B: stump } }).until('actor:died', AUTO, 10)).toMatchObject({ id: 'brute-1' });
  });

  it('shoots a trap within pick-up range, and leaves one further off', () => {
    const run = scene({ plan: ['X.......P....X'] }).run(5, AUTO);
    expect(run.events('item:destroyed').map(({ id }) => id)).toEqual(['trap-2']);
  });

  it('keeps its range from a brute, and beats it alone', () => {
    const run = scene({ plan: field(25, 25, { P: [12, 12], B: [12, 3] }), cast: { B: { set: { health: 80 } } } });
    expect(run.until('actor:died', AUTO)).toMatchObject({ id: 'brute-1' });
    expect(run.player.health).toBeGreaterThan(10);
  });

  it('backs out of the range of an evoker’s rings', () => {
    const run = scene({ plan: field(15, 15, { P: [7, 7], E: [9, 7] }), cast: { E: { set: { speed: 0 } } } });
    expect(distance(run.run(1.5, AUTO).player.at, run.actor('evoker').at)).toBeGreaterThan(3);
  });

  it('holds its fire rather than pull a brute off the knight', () => {
    const run = scene({ plan: field(20, 9, { P: [2, 4], K: [9, 4], B: [11, 4] }) });
    expect(run.until('actor:died', AUTO)).toMatchObject({ id: 'brute-1' });
    expect(run.events('target:changed', { target: 'player' }).filter(({ tick }) => tick > 30)).toEqual([]);
    expect(run.events('shot:fired', { id: 'player' }).length).toBeGreaterThan(10);
  });
});

describe('evading', () => {
  /** The hero can't shoot back, so all that it does is dodge. */
  const against = (sign: string, set: object, seed = 1) =>
    scene({
      plan: field(21, 21, { P: [10, 10], [sign]: [10, 4] }),
      cast: { P: { set: { range: 0 } }, [sign]: { set } },
      seed,
    });

  it.each([
    ['fang marks', 'E', { spells: ['fangs'], speed: 0 }],
    ['a sentry’s shots', 'T', {}],
    ['a vex’s charges', 'V', {}],
  ])('steps out of the way of %s, which hit a hero who stands', (_name, sign, set) => {
    expect(hurts(against(sign, set).run(20)).length).toBeGreaterThan(2);
    expect(hurts(against(sign, set).run(20, AUTO))).toEqual([]);
  });

  it('reacts only once an attack has been announced', () => {
    const run = against('E', { spells: ['fangs'], speed: 0 });
    run.until('spell:cast', AUTO);
    expect(run.player.at).toEqual({ x: 10.5, y: FLOOR, z: 10.5 });
    expect(run.until('goal:started', AUTO)).toMatchObject({ id: 'player', goal: 'evade', reason: 'fang-mark' });
  });

  it('walks round traps that it can’t shoot', () => {
    const plan = ['....X....', 'P...X...C', '....X....', '.........'];
    const run = scene({ plan, cast: { P: { set: { range: 0 } } } }).run(10, AUTO);
    expect([run.state.ending?.outcome, hurts(run)]).toEqual(['won', []]);
  });

  it('takes a hit in the end rather than wait for ever', () => {
    const run = scene({ plan: ['P...X...C'], cast: { P: { set: { range: 0 } } } }).run(60, AUTO);
    expect(run.state.ending?.outcome).toBe('won');
  });

  it.each(seeds(5))('slips past a soldier who stands on the way to a crystal (seed %i)', (seed) => {
    const run = scene({ plan: field(26, 14, { P: [1, 7], S: [13, 7], C: [24, 7] }), seed }).run(60, AUTO);
    expect(run.state.ending?.outcome).toBe('won');
  });

  it('breaks away from a soldier who is after it', () => {
    const run = scene({
      plan: field(30, 12, { P: [10, 6], S: [7, 6] }),
      zones: [{ id: 'court', from: [0, 0, 0], to: [14, 6, 11] }],
      cast: { S: { zone: 'court' } },
      tuning: { player: { charges: 0 } },
    });
    expect(run.until('score:changed', AUTO, 30)).toMatchObject({ score: 1 });
  });
});

describe('the command record', () => {
  const melee: Sketch = {
    plan: field(24, 16, { P: [2, 8], S: [12, 2], E: [20, 8], T: [12, 14], K: [3, 10], C: [22, 14] }),
  };

  it('is all that auto-fight uses: its commands, played back by hand, give the same run', () => {
    const [bot, hand] = [scene(melee), scene(melee)];
    for (let tick = 0; tick < 900; tick++) {
      bot.step(AUTO);
      hand.step(bot.player.blackboard.command);
    }
    const story = ({ log }: Scene) => log.filter((event) => !(event.type === 'goal:started' && event.id === 'player'));
    expect(story(hand)).toEqual(story(bot));
    expect(hand.player.at).toEqual(bot.player.at);
  });

  it('replays from any tick, since all that it remembers is in the state', () => {
    const run = scene(melee);
    for (let round = 0; round < 8; round++) {
      const resumed = resumeSimulation(run.level, run.state, createBus(console.error));
      for (let tick = 0; tick < 97; tick++) resumed.step({ ...AT_REST, auto: true });
      run.run(97 / 60, AUTO);
      expect(hashState(resumed.world.state)).toBe(hashState(run.state));
    }
  });

  it('gives the hero back to any movement', () => {
    const run = scene({ plan: field(30, 3, { P: [10, 1], C: [28, 1] }) }).run(1, AUTO);
    expect(run.player.at.x).toBeGreaterThan(15);
    expect(run.run(2, { ...AUTO, ...WEST }).player.at.x).toBeLessThan(6);
  });

  it('does nothing for a hero who is dead', () => {
    const run = scene({
      plan: ['P.......C'],
      items: [{ kind: 'trap', at: [0, FLOOR, 0] }],
      tuning: { trap: { damage: 20 } },
    });
    run.step(AUTO);
    const hash = hashState(run.state);
    for (let tick = 0; tick < 60; tick++) run.step(AUTO);
    expect([run.state.ending?.outcome, hashState(run.state)]).toEqual(['slain', hash]);
  });
});

it('takes the last small step to a place from which only the very middle has a shot', () => {
  const run = scene({
    plan: ['..........', '.P........', '..#.......', '........T.'],
    tuning: { sentry: { speed: 0, range: 0 } },
  });
  run.put('player', 1.5, 1.595).run(3, { auto: true });
  expect(run.events('actor:died', { id: 'sentry-1' })).toHaveLength(1);
});
