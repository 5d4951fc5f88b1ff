import { describe, expect, it } from 'vitest';
import { AT_REST, createBus, hashState, isHunted, resumeSimulation, seconds } from '../../../src/sim/index.ts';
import { breakBlocks } from '../../../src/sim/systems/falls.ts';
import { FLOOR, field, scene, type Scene } from '../../scene.ts';

const AUTO = { auto: true };
const reasonsOf = (run: Scene, goal: string) =>
  run.events('goal:started', { id: 'player', goal }).map(({ reason }) => reason);
const outcomeOf = ({ state }: Scene) => state.ending?.outcome;
const without = (...goals: string[]) => ({
  goals: scene({ plan: ['P'] }).player.tuning.goals.filter((goal) => !goals.includes(goal)),
});

describe('casting', () => {
  const corridor = ['####################', 'P.........S........C', '####################'];

  it('pins a soldier who blocks a corridor, and runs past', () => {
    const run = scene({ plan: corridor }).run(10, AUTO);
    expect([outcomeOf(run), run.events('actor:pinned').length]).toEqual(['won', 1]);
  });

  it('pins a chaser', () => {
    const run = scene({ plan: ['S...P' + '.'.repeat(40) + 'C'], tuning: { soldier: { speed: 7 } } }).run(15, AUTO);
    expect([outcomeOf(run), reasonsOf(run, 'cast')]).toEqual(['won', ['chaser-near']]);
  });

  it('spends no charge while the goal is switched off', () => {
    const run = scene({ plan: corridor, tuning: { player: without('cast') } }).run(5, AUTO);
    expect(run.events('fang:placed')).toEqual([]);
  });

  it('bites a brute, but leaves to its bolts a monster that is nearly dead', () => {
    const bites = (health: number) =>
      reasonsOf(
        scene({ plan: field(12, 5, { P: [1, 2], B: [8, 2] }), tuning: { brute: { health } } }).run(3, AUTO),
        'cast',
      );
    expect([bites(160), bites(8)]).toEqual([['monster-in-line'], []]);
  });

  it('wins a fight with no bolts', () => {
    const run = scene({
      plan: field(24, 12, { P: [1, 6] }),
      spawns: [{ at: [20, FLOOR, 6], monsters: [{ kind: 'brute' }] }],
      tuning: { player: { range: 0, chargeEvery: 3 }, brute: { health: 60 } },
    }).run(30, AUTO);
    expect(outcomeOf(run)).toBe('won');
  });

  it('drops a brute from a cracked bridge, and not before it is on it', () => {
    const plan = ['.....vvvvvv.........', 'P....bbbbbb........B', '.....vvvvvv.........'];
    const tuning = { player: { speed: 0 }, brute: { range: 30 } };
    const run = scene({ plan, columns: { b: '#.%' }, tuning }).run(6, AUTO);
    expect([reasonsOf(run, 'cast'), run.actor('brute').at.y]).toEqual([['on-cracked-floor'], 1]);
  });

  it('spares a bridge that is its own only way', () => {
    const run = scene({ plan: ['P....++++++....B...C'], tuning: { brute: { range: 30, health: 40 } } }).run(20, AUTO);
    expect([outcomeOf(run), run.events('blocks:fell')]).toEqual(['won', []]);
  });
});

describe('a cracked wall', () => {
  const walled = (depth: number) => ['P.....%.....C', ...Array(depth).fill('......#......'), '.............'];

  it('is opened when it is the only way', () => {
    const run = scene({ plan: walled(2).slice(0, -1) }).run(4, AUTO);
    expect([outcomeOf(run), reasonsOf(run, 'open-wall')]).toEqual(['won', ['wall-is-the-way']]);
  });

  it.each([
    [20, ['wall-is-shorter']],
    [2, []],
  ])('is opened only if that saves much: a way round of %i m each way', (depth, reasons) => {
    const run = scene({ plan: walled(depth) }).run(4, AUTO);
    expect([outcomeOf(run), reasonsOf(run, 'open-wall')]).toEqual(['won', reasons]);
  });

  it('gets the last charge, rather than a brute', () => {
    const plan = field(16, 9, { P: [0, 4], B: [8, 4] }).map((row, z) => row + (z === 4 ? '%.C' : '#..'));
    expect(outcomeOf(scene({ plan, tuning: { brute: { health: 24 } } }).run(20, AUTO))).toBe('won');
  });

  it('is opened after the crystal that gives the charge', () => {
    const run = scene({ plan: ['C....P.%.C%.Q'], tuning: { player: { startCharges: 0 } } }).run(15, AUTO);
    expect(outcomeOf(run)).toBe('won');
  });
});

describe('a floor that shakes', () => {
  it.each([5.5, 6.5, 7.5, 8.5, 9.5])('is got off, or kept off, from x = %f', (x) => {
    const run = scene({ plan: ['P......+++......C', ...Array(3).fill('.......   .......'), '.................'] });
    run.until(({ player }) => player.at.x >= x, AUTO);
    breakBlocks(run.world, { x: 8, y: FLOOR - 1, z: 0 }, 'player');
    expect(outcomeOf(run.run(10, AUTO))).toBe('won');
  });
});

it('baits an evoker’s line onto the brute that chases it', () => {
  const bites = (player: object) => {
    const run = scene({
      plan: field(25, 25, { E: [12, 12], P: [5, 12], B: [5, 4] }),
      tuning: {
        player: { ...player, charges: 0, damage: 0, hate: 0, health: 1000 },
        evoker: { speed: 0, range: 30, spells: ['fangs'], hate: 0 },
        brute: { range: 30, health: 1000, speed: 2 },
      },
    }).run(25, AUTO);
    return (
      run.events('actor:hurt', { id: run.actor('brute').id, by: run.actor('evoker').id }).length /
      run.events('spell:cast').length
    );
  };
  const [baiting, plain] = [bites({}), bites(without('bait'))];
  expect(baiting).toBeGreaterThanOrEqual(0.7);
  expect(plain).toBeLessThan(baiting / 2);
});

describe('a getaway', () => {
  const seen = (player = {}) => {
    const walls = [10, 20, 30].flatMap((x) => [4, 5, 6, 7, 12, 13, 14, 15].map((z) => [x, z]));
    const run = scene({
      plan: field(45, 20, { G: [1, 10], P: [7, 10], C: [25, 2], Q: [43, 18], '#': walls }),
      cast: { G: { facing: 'east' } },
      tuning: { player },
    });
    run.until('chase:started');
    return run.run(90, AUTO);
  };

  it.each([0, 2])('takes the crystal and leaves while the hunt is still on, with room for %i charges', (charges) => {
    const run = seen({ charges });
    expect([outcomeOf(run), isHunted(run.state)]).toEqual(['won', true]);
    expect(seconds(run.state.tick)).toBeLessThan(14);
  });

  it('gives way to hiding where a hunt shuts the crystals', () => {
    const run = seen({ lockout: true });
    expect([outcomeOf(run), reasonsOf(run, 'get-away')]).toEqual(['won', []]);
    expect(reasonsOf(run, 'break-sight')).not.toEqual([]);
  });
});

it('goes on to the same hash from a copy made at any time in a run with falls', () => {
  const sketch = {
    plan: ['P..%..C.%...C.%.C..%.Q', '...#....#.....#....#..', '...#....#.G...#..B.#..', '...#....#.....#....#..'],
    cast: { G: { facing: 'south' } },
    tuning: { player: { chargeEvery: 2 }, brute: { health: 20 } },
  };
  const run = scene(sketch);
  const copies = [];
  while (!run.state.ending && run.state.tick < 3600) {
    if (run.state.tick % 131 === 0) copies.push(resumeSimulation(run.level, run.state, createBus(console.error)));
    run.step(AUTO);
  }
  expect([outcomeOf(run), run.events('blocks:fell').length]).toEqual(['won', 4]);
  for (const copy of copies) {
    const { world } = copy;
    while (world.state.tick < run.state.tick && !world.state.ending) copy.step({ ...AT_REST, ...AUTO });
    expect(hashState(world.state)).toBe(hashState(run.state));
  }
});
