/** X-ray in someone else's scene, without a page. The browser tests look at its panel. */
import { Box3, PerspectiveCamera, Raycaster, Scene, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import {
  condition,
  createGuards,
  createSelector,
  createSelectorState,
  describeTree,
  no,
  sequence,
  treeGoal,
  wait,
  worldFromBlocks,
} from '../../src/ai/index.ts';
import { watchAgent } from '../../src/inspector/agents.ts';
import { watchGuards } from '../../src/inspector/guards.ts';
import { agentAt, History } from '../../src/inspector/history.ts';
import { createXray } from '../../src/inspector/index.ts';

const at = (x: number, z: number) => ({ x, y: 1, z });

/** A yard with a wall across it at x = 10, which is open where z < 4. */
function yard(options = {}) {
  const isSolid = (x, y, z) => y === 0 || (x === 10 && z >= 4);
  const guards = createGuards(worldFromBlocks({ width: 24, height: 4, depth: 16, isSolid }), options);
  return { guards, ...recorder(watchGuards(guards)) };
}

function recorder(source) {
  const history = new History();
  const record = (seconds) =>
    history.add(seconds, [source.snapshot(history.now.time + seconds, 'guard-1', (_agent, id) => id)]);
  return {
    history,
    record,
    run: (seconds, update) => {
      for (let frame = 0; frame < seconds * 60; frame++) {
        update(1 / 60);
        record(1 / 60);
      }
    },
  };
}

it('ends a cone’s outline at a wall', () => {
  const { guards, history, run } = yard();
  guards.add({ position: at(6.5, 10.5), facing: { x: 1, z: 0 } });
  run(0.2, (seconds) => guards.update(seconds, null));
  const [{ points }] = shapesOf(history.now, 'reach');
  expect(Math.max(...points.map(({ x }) => x))).toBeCloseTo(9.9, 0);
});

function shapesOf({ snapshots }, style) {
  const drawings = snapshots.flatMap(({ agents, draw }) => [draw(), ...agents.map((agent) => agent.draw(true))]);
  return drawings.flatMap((drawing) => Object.values(drawing).flat()).filter((shape) => shape.style === style);
}

describe('watching guards', () => {
  it('draws a route round a wall, and a cone that stops at the wall and in the dark', () => {
    const { guards, history, run } = yard({ isLit: ({ z }) => z > 8 });
    guards.add({ position: at(5.5, 8.5), facing: { x: 1, z: 0 } });
    guards.add({ position: at(14.5, 14.5), route: [at(14.5, 14.5), at(2.5, 14.5)] });
    run(0.1, (seconds) => guards.update(seconds, { position: at(12.5, 8.5) }));
    expect(Math.min(...shapesOf(history.now, 'route').flatMap(({ points }) => points.map(({ z }) => z)))).toBeLessThan(
      4,
    );

    const own = { snapshots: [{ agents: [agentAt(history.now, 'guard-1')], draw: () => ({}) }] };
    const seen = shapesOf(own, 'seenCrouching').map((tile) => tile.at);
    expect(
      [at(9.5, 9.5), at(7.5, 7.5), at(9.5, 7.5), at(11.5, 9.5)].map((cell) =>
        seen.some(({ x, z }) => x === cell.x && z === cell.z),
      ),
    ).toEqual([true, true, false, false]);
    expect(shapesOf(own, 'clearLine')[0].points[1].x).toBeCloseTo(10, 0);
  });

  it('shows a noise, who goes to it and why, and then the map of a search', () => {
    const { guards, history, run } = yard();
    guards.add({ position: at(5.5, 8.5) });
    guards.makeNoise(at(8.5, 12.5), 6, 'bottle');
    run(0.5, (seconds) => guards.update(seconds, null));
    const reasons = agentAt(history.now, 'guard-1').goals.map(({ name, verdict }) => `${name} ${verdict?.code}`);
    expect(reasons).toEqual(['chase sees-nobody', 'search no-hunt', 'investigate heard-noise', 'patrol undefined']);
    expect(shapesOf(history.now, 'noise').map(({ text }) => text)).toContain('bottle · 6 m');
    expect(Math.max(...shapesOf(history.now, 'heard').map((tile) => tile.at.x))).toBeLessThan(10);
    expect(history.moments.flatMap(({ events }) => events.map(({ type }) => type))).toEqual([
      'noise:heard',
      'goal:started',
    ]);

    guards.alert(at(18.5, 8.5));
    run(3, (seconds) => guards.update(seconds, null));
    expect(shapesOf(history.now, 'likely')).toHaveLength(guards.hunts[0].map.points.length);
  });

  it('shows each moment of the past as it was shown, and changes nothing', () => {
    const [watched, unwatched] = [yard(), yard()];
    const pictureOf = (moment) =>
      structuredClone(moment.snapshots[0].agents.map(({ draw, ...facts }) => [facts, draw(true)]));
    const shown = new Map();
    for (const { guards } of [watched, unwatched])
      guards.add({ position: at(5.5, 8.5), route: [at(2.5, 8.5), { at: at(8.5, 8.5), wait: 1 }], data: { seen: [] } });
    for (let frame = 0; frame < 600; frame++) {
      for (const { guards } of [watched, unwatched]) {
        guards.update(1 / 60, frame < 400 ? { position: at(9.5, 12.5) } : null);
        guards.all[0].data.seen[0] = frame;
      }
      watched.record(1 / 60);
      shown.set(watched.history.now.time, pictureOf(watched.history.now));
    }
    expect(new Set(watched.history.moments.map((moment) => agentAt(moment, 'guard-1').goal))).toEqual(
      new Set(['patrol', 'chase', 'search']),
    );
    for (const moment of watched.history.moments) expect(pictureOf(moment)).toEqual(shown.get(moment.time));
    expect(watched.guards.save()).toEqual(unwatched.guards.save());
  });
});

describe('watching any agent', () => {
  const goals = [{ name: 'flee', canStart: ({ health }) => health < 3 || no('healthy') }, { name: 'idle' }];
  const think = createSelector(goals);

  it.each([
    [goals, ['flee', 'idle']],
    [undefined, ['goal 1', 'idle']],
  ])('names its goals, as far as they are known', (given, names) => {
    const orc = { position: new Vector3(), health: 9, mind: createSelectorState(), goals: given };
    const { history, run } = recorder(watchAgent(orc));
    run(0.1, () => think(orc.mind, orc));
    expect(agentAt(history.now, 'agent').goals).toMatchObject([
      { name: names[0], verdict: { code: 'healthy' } },
      { name: names[1], verdict: { ok: true } },
    ]);
  });

  it('records a behaviour tree: its own, one that is a goal, and a guard’s', () => {
    const root = sequence('nap', [condition('tired', () => true), wait(1)]);
    const nap = treeGoal(root, { stateOf: ({ data }) => (data.nap ??= []), now: () => 0 });
    const cat = { position: at(0, 0), data: {}, mind: createSelectorState(), goals: [nap] };
    const [own, asGoal] = [{ position: cat.position, tree: () => describeTree(root, cat.data.nap) }, cat].map((agent) =>
      recorder(watchAgent(agent)),
    );
    createSelector([nap])(cat.mind, cat);
    const squad = yard({ goals: [nap, 'patrol'] });
    squad.guards.add({ position: at(2.5, 2.5) });
    squad.guards.update(1 / 60, null);
    const [first, second, third] = [own, asGoal, squad].map(
      ({ record, history }) => (record(0.1), history.now.snapshots[0].agents[0]),
    );
    for (const rows of [first.tree, second.goals[0].tree, third.goals[0].tree])
      expect(rows.map(({ depth, status }) => `${depth} ${status}`)).toEqual(['0 running', '1 success', '1 running']);
  });

  it('writes any value in a line, even one with a cycle', () => {
    const loop = { size: 1 / 3 };
    loop.self = loop;
    const { history, record } = recorder(
      watchAgent({ position: at(0, 0), values: () => ({ loop, big: 1n, bag: new Set(['key']), none: null }) }),
    );
    record(0);
    expect(Object.fromEntries(agentAt(history.now, 'agent').values)).toEqual({
      loop: '{ size: 0.33, self: { size: 0.33, self: … } }',
      big: '1',
      bag: '[key]',
      none: 'null',
    });
  });
});

describe('the history', () => {
  function walker() {
    const position = at(0, 0);
    const { history, record, run } = recorder(watchAgent({ position }));
    const walk = (seconds) => run(seconds, (step) => (position.x += step));
    return { history, record, walk, shownX: () => agentAt(history.shown, 'agent').at.x };
  }

  it('reaches back half a minute in steps of a tenth of a second, however long the game is paused', () => {
    const { history, record, walk, shownX } = walker();
    walk(50);
    for (let frame = 0; frame < 5000; frame++) record(0);
    expect(history.moments.length).toBeLessThan(305);
    history.seek(0);
    expect(shownX()).toBeCloseTo(20, 0);
    history.seek(42);
    expect(Math.abs(shownX() - 42)).toBeLessThan(0.11);
  });

  it('holds the past while the game goes on, plays it, and then is back in the present', () => {
    const { history, walk, shownX } = walker();
    walk(10);
    history.seek(5);
    walk(60);
    history.step(1);
    expect(shownX()).toBeCloseTo(5.05, 0);
    history.togglePause();
    walk(2);
    expect(shownX()).toBeCloseTo(7, 0);
    walk(4);
    expect([history.isInPast, Math.round(shownX())]).toEqual([false, 76]);
  });
});

describe('createXray', () => {
  const camera = new PerspectiveCamera();

  it('is no part of the level for bounds or rays, and leaves nothing behind', () => {
    const scene = new Scene();
    const xray = createXray({ scene, camera });
    xray.watch({ position: at(0, 0), name: 'orc', path: [at(3, 3)] });
    xray.update(0.1);
    expect(xray.picked).toBe('orc');
    expect(new Box3().setFromObject(scene).isEmpty()).toBe(true);
    expect(new Raycaster(new Vector3(0, 0, 5), new Vector3(0, 0, -1)).intersectObject(scene)).toEqual([]);
    xray.dispose();
    xray.update(0.1);
    expect(scene.children).toEqual([]);
  });

  it.each([
    [() => createXray({ camera }), 'options.scene'],
    [() => createXray({ scene: new Scene() }), 'options.camera'],
    [() => createXray({ scene: new Scene(), camera }).watch({}), 'agent.position'],
    [() => createXray({ scene: new Scene(), camera }).watch({ position: at(0, 0), mind: {} }), 'agent.mind'],
    [() => createXray({ scene: new Scene(), camera }).update(), 'seconds'],
  ])('names what is wrong with a call', (call, name) => expect(call).toThrow(name));
});
