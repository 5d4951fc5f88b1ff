import { expect, it } from 'vitest';
import { makeEasier } from '../../src/app/run/easier.ts';
import { openCustom } from '../../src/app/levels/open-level.ts';
import { exportOf, linkTo } from '../../src/app/links/share.ts';
import { BUILT_IN_CATALOG, mergeTuning, type Tuning } from '../../src/sim/index.ts';
import { gameAt, hashOf, playTo, replayedHash, runOf, sketched } from './session.ts';

const easier = (own: Tuning) => makeEasier(mergeTuning(BUILT_IN_CATALOG.defaults, own), BUILT_IN_CATALOG);

it('gives round values on a level with the default tuning', () => {
  expect(easier({})).toMatchObject({
    player: { health: 40, dashEvery: 1 },
    soldier: { speed: 3.8, startle: 0.6, speedPerEscape: 0.3 },
    vex: { windUp: 1.1, rest: 4 },
    sentry: { aim: 0.9 },
    brute: { speed: 3.6, windUp: 0.9, strikeEvery: 2 },
  });
});

it('starts from the level’s own values, and so makes nothing harder', () => {
  expect(easier({ player: { health: 5 } }).player.health).toBe(10);
  expect(
    easier({ player: { health: 100, dashEvery: 0 }, soldier: { speed: 0 }, brute: { speed: 2.1 }, sentry: { aim: 5 } }),
  ).toMatchObject({
    player: { health: 200, dashEvery: 0 },
    soldier: { speed: 0 },
    brute: { speed: 1.8 },
    sentry: { aim: 9 },
  });
});

it('stays within what a level file allows, so that the run can be exported', () => {
  expect(easier({ player: { health: 1_000_000 }, vex: { rest: 500 } })).toMatchObject({
    player: { health: 1_000_000 },
    vex: { rest: 600 },
  });
});

it('is what a run on the setting starts with', () => {
  const { run } = runOf(sketched({ plan: ['P'], tuning: { player: { health: 5 } } }), { easier: true });
  expect(run.world.player.health).toBe(10);
});

it('scales an actor’s own set once, and the replay, the link and the exported level all give the same run', async () => {
  const source = `{ "format": 1, "layers": [["##############"]],
    "player": { "at": [0, 1, 0], "SET": { "health": 5, "DashEvery": 3 } }, // frail
    "actors": [{ "kind": "soldier", "at": [13, 1, 0], "set": { "speed": 2.3, "touch": 0 } }],
    "spawns": [{ "at": [9, 1, 0], "monsters": [{ "kind": "brute", "set": { "windUp": 2 } }] }] }`;
  const goals = new Map([['soldier-1', ['patrol']]]);
  const { run } = runOf(openCustom(source, 'hall'), { easier: true, goals });
  expect(run.world.state.actors).toMatchObject([
    { health: 10, tuning: { dashEvery: 2 } },
    { tuning: { speed: 1.9, touch: 0 } },
    { tuning: { windUp: 3 } },
  ]);

  const { text } = exportOf(run).level();
  expect(text).toContain('// frail');
  const linked = (await gameAt(await linkTo(run, false))).run.value;
  const others = [runOf(run, run.setup).run, linked, runOf(openCustom(text, 'exported')).run];
  for (const each of [run, ...others]) playTo(each, 200, () => ({ bolt: true }));
  const hash = hashOf(run);
  run.seek(30);
  expect([replayedHash(run), ...others.map(hashOf)]).toEqual([hash, hash, hash, hash]);
});
