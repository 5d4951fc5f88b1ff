import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { CAMPAIGN } from '../../src/app/levels/built-in-levels.ts';
import { openBuiltIn } from '../../src/app/levels/open-level.ts';
import type { Run } from '../../src/app/run/run.ts';
import { earliestOf } from '../../src/replay/recording.ts';
import { AT_REST, ticks } from '../../src/sim/index.ts';
import { EAST, field, FLOOR, levelFile, WEST } from '../scene.ts';
import { gameAt, hashOf, playTo, runOf, sketched } from '../app/session.ts';

const yard = sketched({ plan: field(12, 12, { P: [1, 1], S: [9, 9], H: [9, 2] }), tuning: { soldier: { touch: 0 } } });
const toAndFro = (tick: number) => (tick % 100 < 50 ? EAST : WEST);

describe('rewinding', () => {
  it.each(CAMPAIGN)('comes to the same hashes again in %s', async (id) => {
    const { run } = runOf(await openBuiltIn(id), { seed: 3 });
    const hashes = new Map<number, string>();
    for (const tick of [1, 61, 333, 700]) {
      playTo(run, tick, () => ({ auto: true }));
      hashes.set(run.world.state.tick, hashOf(run));
    }
    for (const [tick, hash] of [...hashes].reverse()) {
      run.seek(tick);
      expect(hashOf(run)).toBe(hash);
    }
    run.seek(400);
    while (run.isInPast) run.replay();
    expect(hashOf(run)).toBe([...hashes.values()].at(-1));
  });

  it('plays on from the past as if the rest had not been played', () => {
    const [{ run: rewound }, { run: straight }] = [runOf(yard), runOf(yard)];
    playTo(rewound, 500, toAndFro);
    rewound.seek(130);
    playTo(straight, 130, toAndFro);
    for (const run of [rewound, straight]) playTo(run, 400, () => ({ jump: true }));
    expect([hashOf(rewound), rewound.recording]).toEqual([hashOf(straight), straight.recording]);
  });

  it('takes a change of tuning back, and makes it again at its tick', () => {
    const { run } = runOf(yard);
    playTo(run, 120, toAndFro);
    run.retune({ soldier: { range: 20 }, player: { health: 7 } });
    playTo(run, 400, toAndFro);
    const hash = hashOf(run);
    run.seek(119);
    expect(run.world.player.tuning.health).toBe(20);
    run.seek(400);
    expect([run.tuning, hashOf(run)]).toEqual([{ player: { health: 7 }, soldier: { range: 20 } }, hash]);
  });

  it('tells listeners how things stood, and nothing of the ticks between', () => {
    const { run, heard } = runOf(sketched({ plan: ['P.C......C'] }));
    playTo(run, 60, () => EAST);
    heard.length = 0;
    run.seek(2);
    run.seek(50);
    expect(heard).toMatchObject([
      { type: 'run:reset', left: 2 },
      { type: 'run:reset', left: 1 },
    ]);
  });

  it('always reaches back a minute, and keeps no more after ten than after two', () => {
    const { run } = runOf(yard);
    playTo(run, ticks(120));
    const kept = run.recording.keyframes.length;
    playTo(run, ticks(600) + 17);
    expect(run.recording.keyframes.length).toBe(kept);
    expect(run.recording.events[0].tick).toBeGreaterThan(ticks(535));
    run.seek(0);
    expect(run.world.state.tick).toBe(earliestOf(run.recording));
    expect(run.world.state.tick).toBeLessThanOrEqual(ticks(540) + 17);
  });

  it('keeps a crowd’s state less often', () => {
    const flock = Array.from({ length: 300 }, (_, n) => [1 + (n % 20), Math.floor(n / 20)]);
    const { run } = runOf(sketched({ plan: field(21, 15, { P: [0, 0], H: flock }), tuning: { sheep: { speed: 0 } } }));
    playTo(run, ticks(10));
    expect(run.recording.keyframes.map(({ tick }) => tick)).toEqual([0, 300, 600]);
  });
});

describe('taking over a replay', () => {
  const LOSS = `?level=custom#file=${gzipSync(JSON.stringify(levelFile({ plan: ['P....S'] }))).toString('base64url')}`;

  async function reviewOfLoss() {
    const game = await gameAt(LOSS);
    const run = game.run.value;
    while (!run.world.state.ending) game.tick(AT_REST);
    const hash = hashOf(run);
    game.toggleXray();
    return { game, run, hash };
  }

  it.each([
    ['moving', EAST],
    ['jumping', { jump: true }],
    ['dashing', { dash: true }],
    ['firing', { bolt: true }],
  ])('is not done by %s, or by the auto-fight key', async (_name, command) => {
    const { game, run, hash } = await reviewOfLoss();
    game.toggleAuto();
    while (run.isInPast) game.tick({ ...AT_REST, ...command });
    expect([hashOf(run), run.canUndo]).toEqual([hash, false]);
  });

  it('can be undone and redone, however often it was done', () => {
    const { run } = runOf(yard);
    const hashAtEnd = () => (run.seek(run.recording.end), hashOf(run));
    playTo(run, 300, toAndFro);
    const first = hashOf(run);
    for (let tick = 200; tick > 170; tick -= 2) {
      run.seek(tick);
      run.takeOver();
      playTo(run, tick + 5, () => ({ jump: true }));
    }
    const last = hashOf(run);
    while (run.canUndo) run.undo();
    expect([run.world.state.tick, hashAtEnd()]).toEqual([200, first]);
    while (run.canRedo) run.redo();
    expect(hashAtEnd()).toBe(last);
  });

  it('leaves a finished run ranked once it is undone', () => {
    const { run } = runOf({ ...sketched({ plan: ['P....S'] }), id: 'pasture' });
    playTo(run, ticks(60));
    run.seek(5);
    run.takeOver();
    expect(run.unranked).toBe('rewound');
    run.undo();
    expect(run.unranked).toBeNull();
  });

  it('is not done by tuning, which waits for it and then survives an undo', async () => {
    const { game, run } = await reviewOfLoss();
    const { end } = run.recording;
    run.retune({ soldier: { touch: 0 } });
    while (run.isInPast) game.tick(AT_REST);
    expect([run.recording.end, run.world.state.ending.outcome]).toEqual([end, 'caught']);

    run.retune({ player: { speed: 1 } });
    const tuning = { player: { speed: 1 }, soldier: { touch: 0 } };
    game.playback.seek(3);
    expect(run.tuning).toEqual(tuning);
    game.playback.takeOver();
    for (let tick = 0; tick < end + 60; tick++) game.tick(AT_REST);
    expect([run.world.state.ending, run.world.player.tuning.speed]).toEqual([null, 1]);

    run.retune({ player: { speed: 2 } });
    game.playback.undo();
    game.restartWithSameSeed();
    expect(game.run.value.setup).toMatchObject({ seed: run.seed, tuning: { ...tuning, player: { speed: 2 } } });
  });
});

describe('one actor’s goals', () => {
  const pair = sketched({ plan: ['P.#.S.S'], cast: { S: { set: { touch: 0 } } } });
  const goalsInWorld = (run: Run, id = 'soldier-1') => run.world.living.get(id).tuning.goals;

  it('are rewound with the run, and last through a restart', () => {
    const { run } = runOf(pair);
    const usual = goalsInWorld(run);
    playTo(run, 20);
    run.setGoals('soldier-1', ['patrol']);
    playTo(run, 200);
    const hash = hashOf(run);
    run.seek(10);
    expect([goalsInWorld(run), run.goalsOf('soldier-1')]).toEqual([usual, ['patrol']]);
    run.seek(200);
    expect(hashOf(run)).toBe(hash);
    const again = runOf(pair, run.setup).run;
    expect([goalsInWorld(again), goalsInWorld(again, 'soldier-2')]).toEqual([['patrol'], usual]);
  });

  it.each([
    ['Reset all', (run: Run) => run.resetTuning()],
    ['putting them back by hand', (run: Run) => run.setGoals('soldier-1', goalsInWorld(run, 'soldier-2'))],
  ])('leave no trace after %s', (_name, putBack) => {
    const { run } = runOf(pair);
    const hash = hashOf(run);
    run.setGoals('soldier-1', ['patrol']);
    putBack(run);
    expect([hashOf(run), run.goals.size]).toEqual([hash, 0]);
  });

  it('reach a monster of a later stage when it appears', () => {
    const spawns = [1, 2].map((stage) => ({ at: [4, FLOOR, 0], stage, monsters: [{ kind: 'brute' }] }));
    const keep = sketched({ plan: ['P......'], spawns, tuning: { brute: { health: 1, damage: 0 } } });
    const { run } = runOf(keep, { goals: new Map([['brute-2', ['guard']]]) });
    while (!run.world.living.has('brute-2') && run.world.state.tick < ticks(20)) run.step({ ...AT_REST, auto: true });
    expect(goalsInWorld(run, 'brute-2')).toEqual(['guard']);
  });

  it('are dropped when a newer version of the level has no such actor', () => {
    expect(runOf(pair, { goals: new Map([['evoker-1', ['fangs']]]) }).run.goals.size).toBe(0);
  });
});
