/** Goes through each lesson as its texts ask, with the real lab and game but no page. */
import { describe, expect, it } from 'vitest';
import { createLabState } from '../../src/lab/lab-state.ts';
import { LESSON_IDS, LESSONS } from '../../src/lab/lessons/lessons.ts';
import { createGameApp } from '../../src/app/game.ts';
import { createStore } from '../../src/app/storage/store.ts';
import { aimOfCast, AT_REST, createBus, ticks, wouldPerceive } from '../../src/sim/index.ts';
import { along, flatDistance, length, minBy, offset, toward } from '../../src/ai/spatial/vector.ts';
import { findPath } from '../../src/ai/navigation/find-path.ts';
import { driveEditor, settled } from './drive-editor.ts';

async function openLesson(id) {
  const stored = new Map();
  const store = createStore(() => ({
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, value) => stored.set(key, value),
  }));
  const bus = createBus(console.error);
  const game = createGameApp(bus, store, async () => {});
  const lab = createLabState(game, { show: async () => {} }, store);
  lab.open({ to: 'lessons', lesson: id });
  await settled(lab);
  const { editor, lesson } = lab.workspace.value;
  const { progress } = lesson;
  const world = () => (lab.mode.value === 'editing' ? editor.history.current.value.world : game.run.value.world);
  bus.onAny((event) => progress.onEvent(event, world(), lab.isWatching()));

  /** An action stops when the step is done, or when `isOver` says so. */
  let isOver = () => false;
  function wait(seconds, command = () => ({})) {
    const done = progress.results.value.length;
    for (let left = ticks(seconds); left > 0 && progress.results.value.length === done && !isOver(); left--) {
      game.tick({ ...AT_REST, ...command() });
      progress.onFrame(world(), lab.isWatching());
    }
  }

  return {
    ...driveEditor(editor),
    game,
    world,
    stored,
    progress,
    wait,
    lab,

    until(test, action) {
      isOver = test;
      action(this);
      isOver = () => false;
    },

    /** Presses the card's button for as long as it shows one. */
    async followCard() {
      for (let left = 3; left > 0 && lab.need.value; left--) {
        lab.meetNeed();
        await settled(lab);
      }
      expect(lab.need.value).toBeUndefined();
    },

    tune: (kind, settings, only) =>
      only ? game.run.value.setGoals(only, settings.goals) : game.run.value.retune({ [kind]: settings }),

    /** Throws a pebble at someone's feet, again every two seconds. */
    throwAt: (target) =>
      wait(16, () => ({
        sneak: true,
        throw: world().state.tick % ticks(2) === 0 ? offset(world().player.at, world().living.get(target).at) : null,
      })),

    /** Runs to the corner of the room that is furthest from the guards, again whenever it is seen there. */
    flee({ throws = false } = {}) {
      let path = [];
      wait(60, () => {
        const { player, nav, state } = world();
        const guards = state.actors.filter(({ kind }) => kind === 'guard');
        const nearestTo = (place) => minBy(guards, ({ at }) => flatDistance(at, place)).at;
        const isSeen = guards.some(({ blackboard }) => blackboard.seesHero);
        if (isSeen && path.length === 0) {
          const corners = [1.5, 23.5].flatMap((x) => [1.5, 15.5].map((z) => ({ x, y: player.at.y, z })));
          path = findPath(
            nav,
            player.at,
            minBy(corners, (corner) => -flatDistance(corner, nearestTo(corner))),
          ).points;
        }
        if (path[0] && flatDistance(player.at, path[0]) < 0.3) path.shift();
        const aim = offset(player.at, nearestTo(player.at));
        return {
          move: toward(player.at, path[0] ?? player.at, AT_REST.move),
          throw: throws && !isSeen && length(aim) < 10 && state.tick % ticks(1) === 0 ? aim : null,
        };
      });
    },

    /** Goes through the points, then stands. */
    walk(...points) {
      wait(10, () => {
        const { at, facing } = world().player;
        const [x, z] = points[0] ?? [];
        if (x === undefined) return {};
        if (flatDistance(at, { x, z }) < 0.2) points.shift();
        return { move: toward(at, { x, z }, facing) };
      });
    },
  };
}

/** What a student does for each step. */
const ACTIONS = {
  patrol: [
    (room) => room.walk([5.5, 10.5], [12.5, 9.5], [14.5, 5.5]),
    (room) => room.walk([5.5, 10.5], [2.5, 2.5]),
    (room) => {
      room.tune('soldier', { range: 12 });
      room.walk([5.5, 3], [9, 3], [9, 10], [5.5, 10], [5.5, 3], [9, 3], [9, 10], [5.5, 10]);
    },
    (room) => {
      room.tune('soldier', { goals: ['roar', 'walk-back', 'patrol'] }, 'soldier-1');
      room.wait(20, () => ({
        move: toward(room.world().player.at, room.world().living.get('soldier-1').at, AT_REST.move),
      }));
    },
  ],
  fangs: [
    (room) => room.walk([7.5, 5.5]),
    (room) => room.use('dig', [9, 5], [10, 5]),
    (room) => room.walk([7.5, 2.5], [12.5, 3.5], [12.5, 5.5]),
    (room) => (room.tune('evoker', { spells: ['summon', 'fangs'] }), room.walk([7.5, 2.5], [12.5, 3.5])),
  ],
  sight: [
    (room) => room.walk([6.5, 10.5], [8, 10.6]),
    (room) => room.use('build', [8, 6]),
    async (room) => {
      room.history.undo();
      room.editor.toolbox.block.value = 'o';
      await room.use('build', [8, 6]).followCard();
    },
    (room) => (room.tune('sentry', { sight: 'rays' }), room.walk([5.5, 7.5])),
  ],
  hate: [
    (room) => room.wait(20, () => ({ bolt: true })),
    (room) => room.wait(6),
    (room) => (room.tune('player', { hate: 0 }), room.wait(4, () => ({ bolt: true }))),
    (room) => room.tune('brute', { goals: ['guard', 'strike', 'pursue', 'walk-home'] }, 'brute-1'),
  ],
  'auto-fight': [
    (room) => room.wait(5),
    (room) => room.use('dig', [15, 5]).use('dig', [15, 5]),
    (room) => room.wait(10),
    (room) => (room.tune('player', { alert: 20 }), room.wait(2)),
  ],
  pathfinding: [
    (room) => room.walk([15.5, 8.5]),
    (room) => room.tune('soldier', { pathfinding: 'a-star' }),
    (room) => room.tune('soldier', { pathfinding: 'fast' }),
    (room) => room.tune('soldier', { hunter: true }),
  ],
  senses: [
    (room) => room.wait(5, () => ({ sneak: true, move: { x: 1, z: 0 } })),
    (room) => room.throwAt('guard-1'),
    (room) => room.wait(3, () => ({ bolt: true })),
    (room) => {
      room.tune('guard', { noticeAfter: 2 });
      room.wait(20, () => {
        const [hero, guard] = [room.world().player, room.world().living.get('guard-1')];
        const inFront = along(guard.at, guard.facing, 2);
        return guard.blackboard.seesHero ? {} : { move: toward(hero.at, inFront, AT_REST.move), jump: true };
      });
    },
  ],
  tree: [
    (room) =>
      room.wait(20, () => ({
        move: toward(room.world().player.at, room.world().living.get('archevoker-1').at, AT_REST.move),
      })),
    (room) => (room.tune('archevoker', { fangsCooldown: 10 }), room.walk([2.5, 8.5]), room.wait(10)),
    (room) =>
      room.wait(8, () => ({
        move: toward(room.world().player.at, { x: 2.5, z: 3.5 }, AT_REST.move),
        cast: room.world().state.tick % 60 === 0 ? aimOfCast(room.world()).direction : null,
      })),
  ],
  searching: [
    (room) => room.walk([7.5, 6.5], [11.5, 6.5], [11.5, 8.5]),
    (room) => room.flee(),
    (room) => room.flee({ throws: true }),
    (room) => (room.tune('guard', { search: 'last-seen' }), room.flee()),
  ],
};

describe.each(LESSON_IDS)('the %s lesson', (id) => {
  it('waits at each step until its experiment is made, and leaves the draft alone', async () => {
    const room = await openLesson(id);
    expect(room.game.xray.value).toBe(true);
    expect(ACTIONS[id]).toHaveLength(LESSONS[id].steps.length);
    for (const [index, action] of ACTIONS[id].entries()) {
      // Time to read. Only the knight's winning the brute back needs nothing but waiting.
      if (!(id === 'hate' && index === 1)) room.wait(index === 0 ? 30 : 8, () => ({ sneak: id === 'senses' }));
      expect(room.progress.results.value.length, `before step ${index + 1}`).toBe(index);
      await room.followCard();
      await action(room);
      if (room.progress.results.value.length === index) room.wait(2.5);
      expect(room.progress.results.value.length, `after step ${index + 1}`).toBe(index + 1);
    }
    expect(room.stored.has('fangfall:draft')).toBe(false);
    expect(JSON.parse(room.stored.get('fangfall:lessons')).finished).toEqual([id]);
  });

  it('can be finished after X-ray is closed, the game paused and auto-fight stopped at every step', async () => {
    const room = await openLesson(id);
    for (const [index, action] of ACTIONS[id].entries()) {
      if (room.lab.mode.value === 'playing') {
        room.game.auto.value = false;
        if (index % 2 === 0) room.game.toggleXray();
        else room.game.playback.paused.value = true;
      }
      await room.followCard();
      expect([room.game.xray.value, room.game.timeScale()]).toEqual([true, room.lab.mode.value === 'playing' ? 1 : 0]);
      await action(room);
      if (room.progress.results.value.length === index) room.wait(2.5);
    }
    expect(room.lab.finishedLessons()).toEqual([id]);
  });

  it.each(['a restart', 'an edit'])(
    'can be finished after %s at every step, by doing as the card says',
    async (what) => {
      const room = await openLesson(id);
      for (const [index, action] of ACTIONS[id].entries()) {
        if (room.lab.mode.value === 'playing' && what === 'a restart') room.game.restart();
        else if (room.lab.mode.value === 'playing') room.lab.togglePlay();
        await room.followCard();
        room.wait(1);
        expect(room.progress.results.value.length, `before step ${index + 1}`).toBe(index);
        if (room.progress.missing.value) room.until(() => !room.progress.missing.value, ACTIONS[id][0]);
        expect(room.progress.missing.value).toBeUndefined();
        await action(room);
        if (room.progress.results.value.length === index) room.wait(2.5);
        expect(room.progress.results.value.length, `after step ${index + 1}`).toBe(index + 1);
      }
    },
  );

  it('is not finished by skipping', async () => {
    const { progress, lab } = await openLesson(id);
    LESSONS[id].steps.forEach(progress.skip);
    expect([progress.step.value, lab.finishedLessons()]).toEqual([undefined, []]);
  });

  it('can’t be lost, by blundering about or by leaving it to auto-fight', async () => {
    const { game, world } = await openLesson(id);
    for (let tick = 0; tick < ticks(60); tick++) {
      const angle = Math.floor(tick / 70) * 2.4;
      game.auto.value = tick > ticks(45);
      game.tick({ ...AT_REST, move: { x: Math.cos(angle), z: Math.sin(angle) }, jump: tick % 50 === 0, bolt: true });
    }
    expect([world().state.ending, world().player.health]).toEqual([null, 20]);
  });

  it('names the same keys in both languages', () => {
    const keysOf = (text) => text.match(/\[\w+\]|\{\w+\}/g)?.sort();
    const texts = LESSONS[id].steps.flatMap(({ ask, given }) => [ask, given?.otherwise ?? ask]);
    for (const { en, zh } of texts) expect(keysOf(zh)).toEqual(keysOf(en));
  });
});

it('hides the hero on the senses lesson’s mark by cover and not by darkness, as its answer says', async () => {
  const world = (await openLesson('senses')).world();
  const [x, y, z] = LESSONS.senses.steps[0].mark.from;
  const verdictIf = (crouching) =>
    wouldPerceive(world.living.get('guard-1'), world, { x: x + 0.5, y, z: z + 0.5 }, crouching).code;
  expect([verdictIf(false), verdictIf(true)]).toEqual(['noticed', 'behind-cover']);
});

describe('a step is not done by a result that the student has not seen:', () => {
  async function openAt(id, step) {
    const room = await openLesson(id);
    for (const action of ACTIONS[id].slice(0, step)) {
      const done = room.progress.results.value.length;
      await room.followCard();
      await action(room);
      if (room.progress.results.value.length === done) room.wait(2.5);
    }
    expect(room.progress.results.value).toHaveLength(step);
    return room;
  }

  it.each([
    ['pathfinding', 1, 'soldier', { pathfinding: 'a-star' }],
    ['searching', 3, 'guard', { search: 'last-seen' }],
    ['patrol', 2, 'soldier', { range: 12 }],
  ])('in %s, by a change of tuning before it has shown', async (id, step, kind, tuning) => {
    const room = await openAt(id, step);
    room.tune(kind, tuning);
    room.wait(0.4);
    expect(room.progress.results.value).toHaveLength(step);
  });

  it('by hiding from rays behind a pillar', async () => {
    const room = await openAt('sight', 3);
    room.walk([6.5, 10.5], [8, 10.6]);
    room.tune('sentry', { sight: 'rays' });
    room.wait(5);
    expect(room.progress.results.value).toHaveLength(3);
  });

  it('by taking auto-fight’s loot by hand, after which the card starts the room again', async () => {
    const room = await openAt('auto-fight', 0);
    room.walk([5.5, 2.5], [10.5, 2.5], [10.5, 5.5]);
    expect([room.progress.results.value.length, room.lab.need.value]).toEqual([0, 'restart']);
    room.lab.meetNeed();
    room.wait(0.1);
    await room.followCard();
    room.wait(5);
    expect(room.progress.results.value).toEqual(['done']);
  });

  it('by crouching on the mark after the guard has left its post, or by a pebble that it is too busy staring to follow', async () => {
    const room = await openAt('senses', 0);
    room.wait(0.8, () => ({ move: { x: 1, z: 0 } }));
    room.wait(1.5);
    room.wait(4, () => ({ sneak: true }));
    expect([room.progress.results.value.length, room.lab.need.value]).toEqual([0, 'restart']);

    const upright = await openAt('senses', 1);
    upright.wait(5, () => ({ throw: upright.world().state.tick % 60 === 0 ? { x: 5, z: 3 } : null }));
    expect(upright.progress.results.value).toHaveLength(1);
    expect(upright.progress.missing.value.otherwise.en).toContain('It sees you');
  });
});
