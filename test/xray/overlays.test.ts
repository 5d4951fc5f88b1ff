import { describe, expect, it } from 'vitest';
import { CAMPAIGN } from '../../src/app/levels/built-in-levels.ts';
import { openBuiltIn } from '../../src/app/levels/open-level.ts';
import type { Vec3 } from '../../src/ai/spatial/vector.ts';
import type { World } from '../../src/sim/index.ts';
import { TILE_STYLES, type Line, type Shape, type StyleName } from '../../src/xray/styles.ts';
import { verdictOn } from '../../src/xray/inspect.ts';
import { OVERLAY_NAMES, OVERLAYS } from '../../src/xray/overlays/registry.ts';
import type { Tile } from '../../src/inspector/shapes.ts';
import { collectShapes } from '../../src/xray/collect-shapes.ts';
import { hashOf, playTo, runOf, sketched } from '../app/session.ts';
import { EAST, field, FLOOR, scene } from '../scene.ts';

function drawn(world: World, id: string, overlays: readonly string[], cell: Vec3 | null = null) {
  const shapes = collectShapes({ world, overlays, cell, picked: world.living.get(id), centre: world.player.at });
  const inStyle = (style: StyleName): Shape[] =>
    shapes.filter((shape) => shape.style === style && shape.type !== 'label');
  return {
    shapes,
    lines: (style: StyleName) => inStyle(style) as Line[],
    tiles: (style: StyleName) => inStyle(style) as Tile[],
    labels: shapes.flatMap((shape) => (shape.type === 'label' ? [shape.text] : [])),
  };
}

const ROOTED = { set: { speed: 0 } };

describe('the soldier overlay', () => {
  it('shows the zone, and the route closing on the corner that it walks to', () => {
    const zones = [{ id: 'yard', from: [4, 0, 0], to: [23, 9, 19] }];
    const { world, events } = scene({
      plan: field(24, 20, { P: [0, 0], S: [14, 10] }),
      zones,
      cast: { S: { zone: 'yard' } },
    }).run(0.5);
    const { lines, labels } = drawn(world, 'soldier-1', ['soldier']);
    const { sides } = events('patrol:planned')[0];
    const { points } = lines('route')[0];
    expect(lines('zone')[0].points).toContainEqual({ x: 24, y: FLOOR, z: 20 });
    expect(points).toHaveLength(sides.length + 1);
    for (const end of [points[0], points.at(-1)]) expect(end.x).toBeCloseTo(14.5 + sides[0][0]);
    expect(labels).toEqual(expect.arrayContaining([`corner 1 of ${sides.length}`, 'outside its zone']));
  });

  it('marks the block that breaks its line to the player', () => {
    const { world } = scene({ plan: ['S.#.P'], cast: { S: ROOTED } }).run(0.1);
    const { lines, labels } = drawn(world, 'soldier-1', ['soldier']);
    expect(lines('clearLine')[0].points[1].x).toBeCloseTo(2);
    expect(labels).toContain('behind cover');
  });

  it('counts down where it last saw the player', () => {
    const { world } = scene({ plan: ['S...P.........'], cast: { S: ROOTED } }).run(0.7, EAST);
    expect(drawn(world, 'soldier-1', ['soldier']).labels).toContain('last seen · 0.5 s');
  });
});

describe('the evoker overlay', () => {
  const hall = () => scene({ plan: ['E.v.....P.#...........'], cast: { E: { set: { speed: 0, spells: ['fangs'] } } } });

  it('shows before the cast which fangs will find ground, and why the others will not', () => {
    const stage = hall().run(0.5);
    const { world, events } = stage;
    const { lines, labels } = drawn(world, 'evoker-1', ['evoker']);
    stage.until('spell:cast');
    expect(lines('ground')).toHaveLength(events('fang:placed').length);
    expect(labels).toEqual(expect.arrayContaining(['buried in a block', 'rings within 3 m']));
  });

  it('keeps to the rays that were cast while the fangs are out, wherever the target goes', () => {
    const stage = hall();
    stage.until('spell:cast');
    const before = drawn(stage.world, 'evoker-1', ['evoker']).lines('ground');
    stage.put('player', 1.5, 0.5).run(0.2);
    expect(drawn(stage.world, 'evoker-1', ['evoker']).lines('ground')).toEqual(before);
  });

  it('says when a ray meets nothing sturdy', () => {
    const { world } = scene({ plan: ['E.vv.P'], cast: { E: ROOTED } }).run(0.1);
    expect(drawn(world, 'evoker-1', ['evoker']).labels).toContain('no sturdy top in reach');
  });

  it('counts the vexes in its box', () => {
    const { world } = scene({ plan: [`EVV.P${'.'.repeat(15)}V`], tuning: { vex: { speed: 0 } } }).run(0.1);
    expect(drawn(world, 'evoker-1', ['evoker']).labels).toContain('vexes counted: 2');
  });
});

describe('the sentry overlay', () => {
  it.each([
    ['field', 'inField'],
    ['rays', 'blindSpot'],
  ] as const)('with sight by %s marks the cells between the rays', (sight, style) => {
    const { world } = scene({ plan: field(9, 9, { P: [0, 1], T: [4, 4] }), cast: { T: { set: { sight } } } });
    const { tiles, lines } = drawn(world, 'sentry-1', ['sentry']);
    expect([tiles('onRay').length, tiles(style).length, lines('step').length]).toEqual([33, 48, 4]);
  });
});

describe('the hate overlay', () => {
  it('draws the most hated thickest', () => {
    const { world, actor } = scene({ plan: ['BK....P'], cast: { B: ROOTED } }).run(2);
    const { lines, labels } = drawn(world, 'brute-1', ['hate']);
    expect(lines('mostHate')[0].points[1].x).toBe(actor('knight').at.x);
    expect(lines('mostHate')[0].weight).toBeGreaterThan(lines('hate')[0].weight);
    expect(labels).toContain('hate 0');
  });
});

describe('the auto-fight overlay', () => {
  it('shows what it is after and what it passed over', () => {
    const { world } = scene({ plan: ['L#P.........C'] }).run(0.2, { auto: true });
    const { lines, labels } = drawn(world, 'player', ['autoFight']);
    expect(labels).toEqual(expect.arrayContaining(['the nearest crystal', 'no way there · retries in 4.8 s']));
    expect(lines('path')[0].points.at(-1).x).toBe(12.5);
  });

  it('draws the radius round the anchor in a field', () => {
    const { world } = scene({ plan: ['P.....U'], mode: 'field', radius: 8 }).run(0.5, { auto: true });
    const { lines, labels } = drawn(world, 'player', ['autoFight']);
    expect([lines('radius')[0].points[0].x, lines('radius')[0].points[0].z]).toEqual([0.5, -7.5]);
    expect(labels).toContain('anchor');
  });
});

describe('the paths overlay', () => {
  it('shows the cells that the search opened by their cost, after a rewind too', () => {
    const { run } = runOf(sketched({ plan: ['P.........#...', '..........#.C.', '..............'] }));
    playTo(run, 70, () => ({ auto: true }));
    const live = drawn(run.world, 'player', ['paths']);
    const shares = live.tiles('opened').map(({ share }) => share);
    expect([Math.min(...shares), Math.max(...shares)]).toEqual([0, 1]);
    expect(live.labels.join()).toContain(`Fast search · ${shares.length} cells searched`);
    playTo(run, 100, () => ({ auto: true }));
    run.seek(70);
    expect(drawn(run.world, 'player', ['paths']).shapes).toEqual(live.shapes);
  });
});

describe('the physics overlay', () => {
  it('boxes only the wall that a body is beside', () => {
    const { world } = scene({ plan: ['#P..#'] }).run(1, EAST);
    const xs = drawn(world, 'player', ['physics'])
      .lines('wall')
      .flatMap(({ points }) => points.map(({ x }) => x));
    expect(new Set(xs)).toEqual(new Set([4, 5]));
  });
});

describe('pointing at a cell', () => {
  it.each([
    [2, 'noticed here by 2'],
    [4, 'noticed here by 2'],
    [7, 'noticed here by 1'],
    [9, 'hidden here'],
  ])('at x = %i says %s', (x, answer) => {
    const { world } = scene({ plan: ['ST......#.P'] });
    expect(drawn(world, '', [], { x: x + 0.5, y: FLOOR, z: 0.5 }).labels[0]).toBe(answer);
  });

  it('finds no hiding place from a monster in an arena', () => {
    const { world } = scene({ plan: ['B.#..P'], mode: 'arena' });
    const { labels, lines } = drawn(world, '', [], world.player.at);
    expect([labels[0], lines('clearLine')]).toEqual(['noticed here by 1', []]);
  });
});

describe('every overlay', () => {
  it.each(CAMPAIGN)('leaves the hash of %s alone, and draws only with what its legend explains', async (id) => {
    const opened = await openBuiltIn(id);
    const [{ run: watched }, { run: unwatched }] = [runOf(opened), runOf(opened)];
    const unexplained = new Set<string>();
    for (let tick = 5; tick <= 600; tick += 5) {
      playTo(watched, tick, () => ({ auto: true }));
      const { world } = watched;
      const actor = world.state.actors[(tick / 5) % world.state.actors.length];
      drawn(world, actor.id, OVERLAY_NAMES, world.player.at);
      for (const overlay of Object.values(OVERLAYS).filter((each) => each.concerns(actor, world))) {
        for (const { style, type } of overlay.draw(actor, world, true)) {
          if (!overlay.legend.includes(style) || Object.hasOwn(TILE_STYLES, style) !== (type === 'tile'))
            unexplained.add(style);
        }
      }
    }
    playTo(unwatched, 600, () => ({ auto: true }));
    expect([hashOf(watched), [...unexplained]]).toEqual([hashOf(unwatched), []]);
  });

  it.each(CAMPAIGN)('shows the same for a tick of %s, whether it was played to or rewound to', async (id) => {
    const { run } = runOf(await openBuiltIn(id));
    const everything = ({ world } = run) =>
      JSON.stringify(
        world.state.actors.map((actor) => [
          drawn(world, actor.id, OVERLAY_NAMES, world.player.at).shapes,
          actor.tuning.goals.map((goal) => verdictOn(goal, actor, world)),
        ]),
      );
    const played = new Map<number, string>();
    for (const tick of [61, 120, 250, 400, 401, 540]) {
      playTo(run, tick, () => ({ auto: true }));
      played.set(run.world.state.tick, everything());
    }
    for (const [tick, shown] of [...played].reverse()) {
      run.seek(tick);
      expect(everything() === shown, `tick ${tick}`).toBe(true);
    }
  });

  it('keeps to the nearest few of a crowd', () => {
    const crowd = Array.from({ length: 400 }, (_, n) => [2 + 2 * (n % 20), 2 * Math.floor(n / 20)]);
    const { world } = scene({ plan: field(42, 40, { P: [0, 0], S: crowd }), tuning: { soldier: { range: 0 } } }).run(
      0.1,
    );
    const { lines, labels } = drawn(world, 'player', OVERLAY_NAMES);
    expect(lines('route').length).toBeLessThanOrEqual(24);
    // The hero, its aim, and eight others.
    expect(labels).toHaveLength(10);
  });
});
