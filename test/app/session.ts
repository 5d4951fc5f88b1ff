/** Runs and games as the page makes them, without the page. */
import type { Prepare } from '../../src/app/levels/level-loader.ts';
import { createGameApp } from '../../src/app/game.ts';
import { openCustom, type OpenLevel } from '../../src/app/levels/open-level.ts';
import { startRun, type Run, type Setup } from '../../src/app/run/run.ts';
import { placeOf } from '../../src/app/links/address.ts';
import { writeLink } from '../../src/app/links/link.ts';
import { exportOf } from '../../src/app/links/share.ts';
import { readReplay } from '../../src/replay/replay-file.ts';
import { playReplay } from '../../src/replay/replay.ts';
import { createStore } from '../../src/app/storage/store.ts';
import { AT_REST, createBus, hashState, type Command, type GameEvent } from '../../src/sim/index.ts';
import { levelFile, type Sketch } from '../scene.ts';

export const strictBus = () =>
  createBus((error) => {
    throw error;
  });

export const sketched = (sketch: Sketch): OpenLevel => openCustom(JSON.stringify(levelFile(sketch)), 'scene');

export function runOf(opened: OpenLevel, setup: Partial<Setup> = {}) {
  const heard: GameEvent[] = [];
  const bus = strictBus();
  bus.onAny((event) => heard.push(event));
  return { run: startRun(opened, { seed: 1, easier: false, tuning: {}, ...setup }, bus), heard };
}

export function playTo(run: Run, tick: number, command: (tick: number) => Partial<Command> = () => ({})) {
  const { state } = run.world;
  while (state.tick < tick && !state.ending) run.step({ ...AT_REST, ...command(state.tick) });
}

export const addressOf = (game) => writeLink(placeOf(game));

/** Says yes to the question that the game is asking. */
export function agree({ question }) {
  const { yes } = question.value;
  question.value = null;
  yes();
}

export const hashOf = (run: Run): string => hashState(run.world.state);

/** The hash that the run's exported replay ends on, or else how it differs. */
export function replayedHash(run: Run): string {
  const player = playReplay(readReplay(exportOf(run).replay().text, run.level.catalog), strictBus());
  while (!player.isOver) player.step();
  return player.difference() ?? hashState(player.world.state);
}

export async function gameAt(
  link: string,
  prepare: Prepare = () => Promise.resolve(),
  stored = new Map(),
  bus = strictBus(),
) {
  const storage = { getItem: (key) => stored.get(key) ?? null, setItem: (key, value) => void stored.set(key, value) };
  const game = createGameApp(
    bus,
    createStore(() => storage),
    prepare,
  );
  await game.start(new URL(link, 'http://localhost'));
  return game;
}
