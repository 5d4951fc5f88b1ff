import { expect, it } from 'vitest';
import { CAMPAIGN } from '../../src/app/levels/built-in-levels.ts';
import { openBuiltIn } from '../../src/app/levels/open-level.ts';
import { medalsFor } from '../../src/app/storage/records.ts';
import { resultOf } from '../../src/app/run/run.ts';
import { AT_REST, isHunted, itemsOf, ticks } from '../../src/sim/index.ts';
import { EAST, field, NORTH, WEST, type Sketch } from '../scene.ts';
import { gameAt, hashOf, playTo, replayedHash, runOf, sketched } from './session.ts';

/** The exit is behind the hero. Ahead lie a crystal, and then a guard who looks that way. */
const corridor = (more: Sketch = {}, crystals = { C: [6, 1] }) =>
  sketched({
    plan: field(30, 3, { Q: [1, 1], P: [3, 1], ...crystals }),
    actors: [{ kind: 'guard', at: [28, 3, 1], facing: 'west' }],
    par: { seconds: 600, health: 100, unseen: true },
    ...more,
  });

const earned = (run) => medalsFor(run.level.par, resultOf(run)).flatMap(({ medal, earned }) => (earned ? medal : []));

function lostRun(level = corridor(), command: (tick: number) => object = () => EAST) {
  const { run } = runOf(level);
  playTo(run, ticks(200), command);
  expect(run.world.state.ending).not.toBeNull();
  return run;
}

it('gives every medal for a win that nobody saw', () => {
  const { run } = runOf(corridor());
  playTo(run, ticks(9), (tick) => (tick < 50 ? EAST : WEST));
  expect(earned(run)).toEqual(['seconds', 'health', 'unseen']);
});

it('goes on from the last crystal, again and again, to a win without a time or the unseen medal', () => {
  const run = lostRun();
  for (const way of [EAST, EAST, WEST]) {
    run.retry(run.findCheckpoint());
    expect(run.world.player.at.x).toBeCloseTo(5.8, 0);
    expect(itemsOf(run.world.state, 'crystal')).toEqual([]);
    playTo(run, ticks(20), () => way);
  }
  expect([resultOf(run).seconds, earned(run)]).toEqual([undefined, ['health']]);
});

it('rewinds and exports the run that was kept, though the crystal was taken minutes before the loss', () => {
  const run = lostRun(corridor(), (tick) => (tick < 50 || tick > ticks(130) ? EAST : {}));
  run.retry(run.findCheckpoint());
  playTo(run, ticks(20), () => WEST);
  const [hash, { end }] = [hashOf(run), run.recording];
  expect([replayedHash(run), run.canUndo]).toEqual([hash, false]);
  run.seek(0);
  run.seek(end);
  expect(hashOf(run)).toBe(hash);
});

it('passes over a crystal that was taken under a guard’s eyes', () => {
  const run = lostRun(corridor({ items: [{ kind: 'crystal', at: [20, 3, 1] }] }));
  expect(itemsOf(run.world.state, 'crystal')).toEqual([]);
  run.retry(run.findCheckpoint());
  playTo(run, run.world.state.tick + ticks(4));
  expect([itemsOf(run.world.state, 'crystal').length, isHunted(run.world.state)]).toEqual([1, false]);
});

it('is not offered before a crystal, without a safe moment, or among monsters alone', () => {
  const levels = [
    corridor({}, { C: [6, 0] }),
    corridor({}, { C: [20, 1] }),
    sketched({ plan: ['CPC...................E.'], tuning: { player: { health: 1 } } }),
  ];
  expect(levels.map((level) => lostRun(level).findCheckpoint())).toEqual([undefined, undefined, undefined]);
});

it('gives a crystal that was grabbed in a hunt its checkpoint once the hunt is over', () => {
  // The guard sees the hero at the start, but can't cross the gap.
  const plan = ['...#...Q   ..', '..C#P...   ..', '........   ..'];
  const { run } = runOf(sketched({ plan, actors: [{ kind: 'guard', at: [11, 3, 1], facing: 'west' }] }));
  const until = (isDone: () => boolean, command = {}) => {
    while (!isDone() && run.world.state.tick < ticks(120)) run.step({ ...AT_REST, ...command });
    expect(isDone()).toBe(true);
  };
  until(() => isHunted(run.world.state));
  until(() => run.world.player.at.z > 2.4, { move: { x: 0, z: 1 } });
  until(() => run.world.player.at.x < 2.6, WEST);
  until(() => run.world.player.at.z < 1.6, NORTH);
  until(() => itemsOf(run.world.state, 'crystal').length === 0);
  expect([isHunted(run.world.state), run.findCheckpoint()]).toEqual([true, undefined]);
  until(() => !isHunted(run.world.state));
  const endedAt = run.world.state.tick;
  playTo(run, endedAt + ticks(2));
  expect(run.findCheckpoint()).toMatchObject({ crystalsLeft: 0, state: { tick: endedAt } });
});

it('retries among soldiers too, where later escapes set no best score', async () => {
  const { run } = runOf(await openBuiltIn('nine-courts'));
  for (let look = 0; look < 12 && !run.findCheckpoint(); look++)
    playTo(run, run.world.state.tick + ticks(5), () => ({ auto: true }));
  const checkpoint = run.findCheckpoint();
  run.retry(checkpoint);
  expect([itemsOf(run.world.state, 'crystal').length, replayedHash(run)]).toEqual([
    checkpoint.crystalsLeft,
    hashOf(run),
  ]);
  playTo(run, ticks(120), () => ({ auto: true }));
  expect([run.world.state.score > 0, resultOf(run).score]).toEqual([true, 0]);
});

it('sets no record with tuning that was changed after the loss', () => {
  const run = lostRun();
  run.retune({ guard: { speed: 0 } });
  run.retry(run.findCheckpoint());
  expect(run.unranked).toBe('tuned');
});

it('forgets a crystal that a takeover gave back, until that is undone', () => {
  const run = lostRun();
  run.seek(5);
  run.takeOver();
  expect(run.findCheckpoint()).toBeUndefined();
  run.undo();
  expect(run.findCheckpoint()).toBeDefined();
});

it('keeps the best of a retried win and any other, in either order', async () => {
  const { records } = await gameAt('');
  const [retried, plain, unseen] = [{}, { seconds: 50 }, { seconds: 90, unseen: true }].map((win) => ({
    health: 100,
    score: 0,
    ...win,
  }));
  for (const win of [retried, retried]) records.enter('a', false, win, true);
  expect([records.isWon('a'), records.of('a', false).wins]).toEqual([true, retried]);
  for (const win of [unseen, plain, retried]) records.enter('a', false, win, true);
  expect(records.of('a', false).wins).toEqual({ ...plain, unseen: true });
});

it('leads a player who has won some levels to the next one that is not won', async () => {
  const game = await gameAt(`?level=${CAMPAIGN[0]}`);
  const next = () => game.run.value.mode.afterWin(game.run.value).next;
  const win = (id) => game.records.enter(id, false, { seconds: 1, health: 100, score: 0 }, true);
  expect(next()).toBe(CAMPAIGN[1]);
  CAMPAIGN.slice(0, 3).forEach(win);
  expect(next()).toBe(CAMPAIGN[3]);
  CAMPAIGN.forEach(win);
  expect(next()).toBe(CAMPAIGN[1]);
});
