import { describe, expect, it } from 'vitest';
import { AT_REST } from '../../src/sim/index.ts';
import { awarenessHistory } from '../../src/xray/awareness.ts';
import { collectShapes } from '../../src/xray/collect-shapes.ts';
import { OVERLAY_NAMES, overlaysFor } from '../../src/xray/overlays/registry.ts';
import { exposureAt } from '../../src/xray/probe.ts';
import { playTo, runOf, sketched } from '../app/session.ts';
import { EAST, field, FLOOR, NORTH, scene, WEST } from '../scene.ts';

function drawn(world, overlays: readonly string[], cell = null) {
  const shapes = collectShapes({ world, overlays, cell, picked: world.living.get('guard-1'), centre: world.player.at });
  return {
    shapes,
    of: (style: string) => shapes.filter((shape) => shape.style === style && shape.type !== 'label'),
    labels: shapes.flatMap((shape) => (shape.type === 'label' ? [shape.text] : [])),
  };
}

const columns = (tiles) => tiles.map(({ at }) => Math.floor(at.x));
const cell = (x: number) => ({ x: x + 0.5, y: FLOOR, z: 0.5 });
const FACING_EAST = { G: { facing: 'east' } };

it('offers only the switches that a level needs', () => {
  const switches = (sketch) => overlaysFor(scene(sketch).world).join(' ');
  expect(switches({ plan: ['S...P'] })).toBe('soldier fangs autoFight paths physics');
  expect(switches({ plan: ['G...P'] })).toBe('guard cones noise occupancy fangs autoFight paths physics');
  expect(switches({ plan: ['GB..P'], dark: true })).toContain('cones light noise occupancy sensors fangs hate');
});

it('shows the two bands of a cone, and that darkness shortens it', () => {
  const plan = ['G....1.....#P'];
  const { of } = drawn(scene({ plan, cast: FACING_EAST }).world, ['cones']);
  expect(columns(of('seenStanding'))).toContain(6);
  expect(columns(of('seenCrouching'))).toEqual(expect.arrayContaining([1, 4]));
  const dark = drawn(scene({ plan, cast: FACING_EAST, dark: true }).world, ['cones']);
  expect([Math.max(...columns(dark.of('seenCrouching'))), dark.of('seenStanding')]).toEqual([3, []]);
});

it('outlines the light until its lamp is shot', () => {
  const stage = scene({ plan: ['M.......P#G'], dark: true });
  const edges = () => drawn(stage.world, ['light']).of('lightEdge');
  expect(Math.max(...edges().map(({ points }) => points[0].x))).toBe(6);
  stage.until('lamp:changed', { bolt: true });
  expect([edges(), drawn(stage.world, ['light']).labels]).toEqual([[], expect.arrayContaining(['out'])]);
});

it('shows where a noise is heard, and where the guard who heard it goes', () => {
  const stage = scene({ plan: ['P............G'], cast: FACING_EAST });
  stage.until('noise:heard', { throw: { x: 9, z: 0 } });
  const { of, labels } = drawn(stage.world, ['noise']);
  expect(columns(of('heard'))).toContain(13);
  expect(columns(of('heard'))).not.toContain(1);
  expect(labels).toEqual(expect.arrayContaining(['pebble · 6 m', 'heard here']));
});

it('draws the route of a guard or a soldier, and counts down its wait', () => {
  const route = [{ at: [0, FLOOR, 0], wait: 2 }, { at: [4, FLOOR, 0] }];
  const { world } = scene({
    plan: ['G.....#P#.S..'],
    cast: { G: { route }, S: { route: [{ at: [9, FLOOR, 0] }, { at: [12, FLOOR, 0] }] } },
  }).run(0.5);
  const { of, labels } = drawn(world, ['guard', 'soldier']);
  expect(labels).toContain('point 1 of 2 · waits 1.5 s');
  expect(of('route').flatMap(({ points }) => points.map(({ x }) => x))).toEqual(expect.arrayContaining([4.5, 12.5]));
});

describe('the cell probe', () => {
  const { world } = scene({ plan: ['P#....=~G....1.'], cast: FACING_EAST });
  it.each([
    ['in the open', 10, ['seen heard', 'seen']],
    ['behind one block', 14, ['seen', '']],
    ['behind the guard', 5, ['heard', '']],
    ['on carpet', 6, ['', '']],
    ['in water', 7, ['heard', 'heard']],
  ])('%s, tells standing from crouching', (_place, x, answers) => {
    const answerFor = (crouching: boolean) => {
      const { seenBy, heardBy } = exposureAt(world, cell(x), crouching);
      return [...seenBy.map(() => 'seen'), ...heardBy.map(() => 'heard')].join(' ');
    };
    expect([false, true].map(answerFor)).toEqual(answers);
  });

  it('says where crouching is enough', () => {
    expect(drawn(world, [], cell(14)).labels[0]).toBe('hidden here if crouching');
  });
});

describe('a hunt', () => {
  const wall = Array.from({ length: 12 }, (_, z) => [14, z + 2]);
  const sketch = {
    plan: field(30, 16, {
      P: [13, 14],
      G: [
        [5, 14],
        [2, 6],
      ],
      '#': wall,
    }),
    cast: FACING_EAST,
    tuning: { guard: { touch: 0 } },
  };
  /** Waits to be noticed, and runs round the wall. */
  const escape = ({ state: { tick } }) =>
    tick < 90 ? {} : tick < 120 ? EAST : tick < 220 ? NORTH : tick < 280 ? EAST : {};

  /** The hero is seen, and then is put where nobody can look. */
  function hunted(search: string) {
    const plan = [...sketch.plan, '#'.repeat(30), '.'.repeat(30)];
    const stage = scene({ ...sketch, plan, tuning: { guard: { touch: 0, search } } });
    stage.until('hunt:started');
    return stage.put('player', 0.5, 17.5).run(4);
  }

  it('shows a heat map without the cells that the searchers see, and a target for each', () => {
    const stage = hunted('occupancy');
    const { world, state } = stage;
    const { chances } = state.shared.guard.hunts[0].map;
    stage.until(() => state.shared.guard.hunts[0].map.chances !== chances);
    const { of, labels } = drawn(world, ['occupancy']);
    expect(of('likely').filter(({ at }) => exposureAt(world, at, true).seenBy.length > 0)).toEqual([]);
    expect([of('likely')[0].share, of('likely').at(-1).share]).toEqual([1, 0]);
    expect(labels).toEqual(expect.arrayContaining(['guard-1', 'guard-2', expect.stringMatching(/^last seen/)]));
  });

  it.each(['random', 'last-seen'])('shows targets but no map when they search by %s', (search) => {
    const { of, labels } = drawn(hunted(search).world, ['occupancy']);
    expect([of('likely'), labels]).toEqual([[], expect.arrayContaining(['guard-1', 'guard-2'])]);
  });

  it('looks the same at a tick, whether it was played to or rewound to', () => {
    const { run } = runOf(sketched({ ...sketch, dark: true, items: [{ kind: 'lamp', at: [11, FLOOR, 14] }] }));
    const picture = ({ world, recording } = run) => [
      drawn(world, OVERLAY_NAMES, world.player.at).shapes,
      awarenessHistory(recording, world.state, world.state.tick),
    ];
    const played = new Map();
    for (const tick of [50, 100, 120, 121, 250, 400, 600]) {
      playTo(run, tick, () => escape(run.world));
      played.set(tick, picture());
    }
    expect(run.world.state.shared.guard.hunts).toHaveLength(1);
    for (const [tick, shown] of [...played].reverse()) {
      run.seek(tick);
      expect(picture()).toEqual(shown);
    }
  });
});

it('charts a glimpse as it happened, though it falls between keyframes', () => {
  const { run } = runOf(sketched({ plan: ['G..........P..'], cast: { G: { facing: 'east', set: { speed: 0 } } } }));
  const real = [0];
  for (let tick = 0; tick < 300; tick++) {
    run.step({ ...AT_REST, ...(tick > 55 && tick < 75 ? WEST : tick > 95 && tick < 120 ? EAST : {}) });
    real.push(run.world.living.get('guard-1').blackboard.awareness);
  }
  const samples = awarenessHistory(run.recording, run.world.state, 300).get('guard-1');
  expect(Math.max(...samples.map(({ awareness }) => awareness))).toBeCloseTo(Math.max(...real));
  for (const { time, awareness } of samples) expect(awareness).toBeCloseTo(real[Math.round(60 * time)], 1);
});
