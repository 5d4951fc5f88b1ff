import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { itemKindsOf } from '../../src/sim/level/catalog.ts';
import { resumeSimulation } from '../../src/sim/simulation.ts';
import { AT_REST } from '../../src/sim/world/command.ts';
import { createBus } from '../../src/sim/world/events.ts';
import { hashState } from '../../src/sim/world/hash.ts';
import { EAST, field, FLOOR, levelOf, play, scene } from '../scene.ts';
import { AWKWARD_COLUMNS } from './random-maps.ts';
import { commands, everyone, ground, soak } from './soak.ts';

describe('the same run', () => {
  const [[plan, script]] = fc.sample(fc.tuple(ground, commands(60)), { seed: 3, numRuns: 1 });
  const spawns = [1, 2].map((stage) => ({ at: [7, FLOOR + 3, 7], stage, monsters: [{ kind: 'vex' }] }));
  const level = levelOf({ ...everyone(plan.with(7, '..............')), spawns, columns: AWKWARD_COLUMNS });
  const driver = ({ state }) => script(state.tick);
  const hashAfter = (seed) => hashState(play(level, seed).run(5, driver).state);

  it('comes from the same seed and script, and another from another seed', () => {
    expect(hashAfter(1)).toBe(hashAfter(1));
    expect(hashAfter(2)).not.toBe(hashAfter(1));
  });

  it.each([
    ['a copy', structuredClone],
    ['JSON', (state) => JSON.parse(JSON.stringify(state))],
  ])('goes on from any tick that is restored from %s into a fresh simulation', (_how, save) => {
    const whole = play(level).run(15, driver);
    let { state } = play(level);
    const log = [];
    const bus = createBus(console.error);
    bus.onAny((event) => event.type !== 'run:reset' && log.push(event));
    while (state.tick < whole.state.tick) {
      const fresh = resumeSimulation(level, save(state), bus);
      fresh.step({ ...AT_REST, ...script(state.tick) });
      state = fresh.world.state;
    }
    expect(hashState(state)).toBe(hashState(whole.state));
    expect(JSON.stringify(log)).toBe(JSON.stringify(whole.log.slice(-log.length)));
    expect(whole.events('spell:cast').length).toBeGreaterThan(0);
  });

  it('leaves the level as it was', () => {
    const before = JSON.stringify(level);
    play(level).run(10, driver);
    expect(JSON.stringify(level)).toBe(before);
  });
});

it('has every kind and item in the soak’s levels', () => {
  const { player, actors, items, catalog } = levelOf(everyone(field(14, 14)));
  const placed = new Set([player, ...actors, ...items].map(({ kind }) => kind));
  expect(placed).toEqual(new Set([...catalog.kinds.keys(), ...itemKindsOf(catalog)]));
});

it('keeps every body sound and the score true under random commands on random levels', () => {
  const { faults, counts } = soak(160, 20);
  expect(faults).toEqual([]);
  expect(Object.keys(counts)).toEqual(expect.arrayContaining(['actor:pinned', 'blocks:fell', 'game:over']));
});

describe('events', () => {
  it('open with run:reset, then everyone in the file at tick 0', () => {
    expect(scene({ plan: ['P.H.CC'] }).log).toEqual([
      { tick: 0, type: 'run:reset', score: 0, left: 2, health: 20 },
      { tick: 0, type: 'actor:spawned', id: 'player', kind: 'player', at: [0.5, FLOOR, 0.5] },
      { tick: 0, type: 'actor:spawned', id: 'sheep-1', kind: 'sheep', at: [2.5, FLOOR, 0.5] },
    ]);
  });

  it('open with run:reset after a rewind too', () => {
    const game = scene({ plan: ['PC..C'] }).run(0.3, EAST);
    const heard = [];
    const bus = createBus(console.error);
    bus.onAny((event) => heard.push(event));
    resumeSimulation(game.level, game.state, bus);
    expect(heard).toEqual([{ tick: 18, type: 'run:reset', score: 0, left: 1, health: 20 }]);
  });

  it('are published once the tick is over', () => {
    const game = scene({ plan: ['P.H'] });
    const bus = createBus(console.error);
    const simulation = resumeSimulation(game.level, game.state, bus);
    const heardAt = new Set();
    bus.on('goal:started', ({ tick }) => heardAt.add(`${tick} at ${simulation.world.state.tick}`));
    simulation.step(AT_REST);
    expect([...heardAt]).toEqual(['0 at 1']);
  });
});

describe('the end', () => {
  it('comes once, and nobody acts after it', () => {
    const game = scene({
      plan: field(9, 9, {
        P: [4, 4],
        S: [
          [2, 4],
          [6, 4],
        ],
        H: [0, 0],
      }),
    }).run(5);
    const [hash, heard] = [hashState(game.state), game.log.length];
    game.step(EAST);
    expect(game.events('game:over')).toHaveLength(1);
    expect([hashState(game.state), game.log.length]).toEqual([hash, heard]);
  });

  it('is a loss when a win comes in the same tick', () => {
    const game = scene({ plan: ['P.C.S'] })
      .put('player', 2.5, 0.5)
      .put('soldier', 3.25, 0.5)
      .run(1);
    expect(game.events('crystal:collected')).toMatchObject([{ tick: 0, left: 0 }]);
    expect(game.events('game:over')).toMatchObject([{ tick: 0, outcome: 'caught' }]);
  });
});

describe('retune', () => {
  it('takes effect on the next tick', () => {
    const game = scene({ plan: ['P.........'] });
    game.simulation.retune({ player: { speed: 2 } });
    expect(game.run(1, EAST).player.at.x).toBeCloseTo(2.5);
  });

  it('leaves an actor’s own set alone', () => {
    const game = scene({ plan: ['P.S.Z'], cast: { Z: { kind: 'soldier', set: { range: 1 } } } });
    game.simulation.retune({ soldier: { range: 9, touch: 0 } });
    expect(game.actor('soldier-1').tuning).toMatchObject({ range: 9, touch: 0 });
    expect(game.actor('soldier-2').tuning).toMatchObject({ range: 1, touch: 0 });
  });

  it('keeps the share of health that is left', () => {
    const game = scene({ plan: ['PX'] });
    game.until('actor:hurt', EAST);
    game.simulation.retune({ player: { health: 40 } });
    expect(game.player.health).toBe(32);
  });

  it('holds for those who come later, and not for other runs', () => {
    const game = scene({ plan: field(9, 9, { P: [0, 0], E: [5, 5] }) });
    game.simulation.retune({ vex: { health: 50 } });
    expect(game.run(1.1).actor('vex').health).toBe(50);
    expect(play(game.level).run(1.1).actor('vex').health).toBe(6);
  });
});

it('lets nobody act in the tick in which they were struck dead', () => {
  const game = scene({
    plan: ['BA..........................P'],
    tuning: { brute: { damage: 100 }, archer: { attackEvery: 0, damage: 0 } },
  });
  game.until('actor:died');
  const after = game.log.slice(game.log.findIndex(({ type }) => type === 'actor:died'));
  expect(after.filter(({ id }) => id === 'archer-1').map(({ type }) => type)).toEqual(['actor:died']);
});

it('lets a player who has just been slain pick nothing up', () => {
  const game = scene({ plan: ['BPC'], tuning: { brute: { damage: 100, speed: 0 } } }).run(0.6);
  game.put('player', 2, 0.5).step();
  expect(game.state.ending?.outcome).toBe('slain');
  expect(game.events('item:picked')).toEqual([]);
});
