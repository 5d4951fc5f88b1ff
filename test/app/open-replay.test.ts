import { expect, it } from 'vitest';
import type { GameApp } from '../../src/app/game.ts';
import { exportOf } from '../../src/app/links/share.ts';
import { MAX_TICKS } from '../../src/replay/recording.ts';
import { readReplay } from '../../src/replay/replay-file.ts';
import { playReplay } from '../../src/replay/replay.ts';
import { setLanguage } from '../../src/i18n/language.ts';
import { AT_REST, createBus, hashState, ticks } from '../../src/sim/index.ts';
import { EAST, field, WEST } from '../scene.ts';
import { gameAt, hashOf, playTo, replayedHash, runOf, sketched } from './session.ts';

const yard = sketched({ plan: field(9, 9, { P: [1, 1], S: [7, 7] }), tuning: { soldier: { touch: 0 } } });
const toAndFro = (tick: number) => (tick % 100 < 50 ? EAST : WEST);

/** Longer than the minute that a run keeps in detail. */
const END = ticks(100);
const { run: original } = runOf(yard, { seed: 5, easier: true });
original.retune({ player: { health: 9 } });
const hashes = new Map<number, string>();
for (const tick of [0, 1, 900, 901, 2500, END - 1, END]) {
  playTo(original, tick, toAndFro);
  if (tick === 900) original.retune({ player: { speed: 3, health: 30 } });
  if (tick === 2500) original.setGoals('soldier-1', ['patrol']);
  hashes.set(tick, hashOf(original));
}
const { text } = exportOf(original).replay();

async function opened(replay: BlobPart = text) {
  const game = await gameAt('?level=pasture');
  await game.playFile(new File([replay], 'run.replay.json'));
  return { game, run: game.run.value };
}

async function seek(game: GameApp, tick: number) {
  game.playback.seek(tick);
  const { seeking } = game.run.value.recording.opened;
  while (seeking.value) await new Promise(setImmediate);
}

it('opens in X-ray, paused, and shows any tick as it was', async () => {
  const { game, run } = await opened();
  expect([game.xray.value, game.timeScale(), hashOf(run)]).toEqual([true, 0, hashes.get(0)]);
  for (const tick of [END, 1, 2500, 901, 900, END - 1, 0]) {
    await seek(game, tick);
    expect([run.world.state.tick, hashOf(run)]).toEqual([tick, hashes.get(tick)]);
  }
  expect([run.recording.opened.differsFrom.value, exportOf(run).replay().text]).toEqual([undefined, text]);
});

it('logs the events of the first run when it is watched to the end, and keeps only a minute', async () => {
  const { game, run } = await opened();
  while (run.isInPast) game.tick(AT_REST);
  expect([hashOf(run), run.recording.events]).toEqual([hashes.get(END), original.recording.events]);
  expect(run.recording.keyframes.length).toBeLessThan(65);
  playTo(run, END + 70);
  expect(replayedHash(run)).toBe(hashOf(run));
});

it('can be taken over, which sets no record and makes a replay of its own', async () => {
  const { game, run } = await opened();
  await seek(game, 2000);
  game.playback.takeOver();
  playTo(run, 2100, () => ({ jump: true }));
  expect([replayedHash(run), run.unranked]).toEqual([hashOf(run), 'replay']);
  game.playback.undo();
  await seek(game, 2500);
  expect([hashOf(run), run.unranked]).toEqual([hashes.get(2500), 'replay']);
});

it('says from which second it differs under other rules', async () => {
  const file = JSON.parse(text);
  file.changes[1].tuning.player.speed = 1;
  const { game, run } = await opened(JSON.stringify(file));
  await seek(game, 2000);
  expect([run.recording.opened.differsFrom.value, exportOf(run).hash]).toEqual([15, undefined]);
  await seek(game, END);
  const player = playReplay(readReplay(JSON.stringify(file), run.level.catalog), createBus(console.error));
  while (!player.isOver) player.step();
  expect(exportOf(run).hash).toBe(hashState(player.world.state));
  expect(exportOf(run).hash).not.toBe(file.hash);
});

it('shows the progress of a seek of hours, and stays where it was when that is cancelled', async () => {
  const hours = { ticks: MAX_TICKS, commands: `${MAX_TICKS},0,0;`, hashes: '0'.repeat(8 * (MAX_TICKS / 60 + 2)) };
  const { game, run } = await opened(JSON.stringify({ ...JSON.parse(text), ...hours }));
  const { seeking } = run.recording.opened;
  game.playback.seek(MAX_TICKS);
  expect(seeking.value.progress).toBeLessThan(1);
  game.pause();
  while (seeking.value) await new Promise(setImmediate);
  expect(hashOf(run)).toBe(hashes.get(0));
});

it('leaves the game as it was when it is damaged', async () => {
  const { game, run } = await opened(text.slice(0, -99));
  expect([run.id, String(game.failure.value)]).toEqual(['pasture', expect.stringContaining('damaged or cut short')]);
});

it.each(['utf8', 'utf16le'] as const)('opens a replay and a level in %s with a byte-order mark', async (encoding) => {
  const marked = (content: string) => Buffer.from(`\uFEFF${content}`, encoding);
  expect(hashOf((await opened(marked(text))).run)).toBe(hashes.get(0));
  expect((await opened(marked(yard.source))).run.source).toBe(yard.source);
});

it.each([
  ['a bot', 'export default function bot({ self }) {\n  return {};\n}', /--bot FILE/],
  ['a Python bot', 'import json, sys\nfor line in sys.stdin: print("{}")', /--bot FILE/],
  ['what sim prints', '{"tick":0,"type":"run:reset"}\n{"tick":9,"type":"game:over"}\n', /--record FILE/],
  ['an input script', '[{ "tick": 0, "move": [1, 0] }]', /--input FILE/],
  ['a replay without its start', text.slice(40), /part of a replay|回放文件的一部分/],
])('says in both languages what to do with %s', async (_name, content, advice) => {
  const english = (await opened(content)).game.failure.value.message;
  await setLanguage('zh');
  const chinese = (await opened(content)).game.failure.value.message;
  await setLanguage('en');
  expect([english, chinese]).toEqual([expect.stringMatching(advice), expect.stringMatching(advice)]);
  expect(chinese).toMatch(/\p{Script=Han}/u);
});
