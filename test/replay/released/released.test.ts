/**
 * Replays that a release recorded, played under today's code. They are never recorded again: only the fix of a real
 * fault may change one, and the changelog then names it.
 */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { fingerprintOf } from '../../../src/replay/recording.ts';
import { readReplay } from '../../../src/replay/replay-file.ts';
import { playReplay } from '../../../src/replay/replay.ts';
import { BUILT_IN_CATALOG, createBus, TICKS_PER_SECOND } from '../../../src/sim/index.ts';

const FOLDER = join(import.meta.dirname, '0.2.0');

it.each(readdirSync(FOLDER))('0.2.0’s %s plays to its per-second hashes', (name) => {
  const text = gunzipSync(readFileSync(join(FOLDER, name))).toString();
  const { hashes, ticks } = JSON.parse(text);
  const player = playReplay(readReplay(text, BUILT_IN_CATALOG), createBus(console.error));
  const { state } = player.world;
  const played = [fingerprintOf(state)];
  while (!player.isOver) player.step(() => state.tick % TICKS_PER_SECOND === 0 && played.push(fingerprintOf(state)));
  expect([...played, fingerprintOf(state)]).toEqual(hashes.match(/.{8}/g));
  expect(state.tick).toBe(ticks);
});
