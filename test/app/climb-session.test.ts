/** The Climb as the page plays and stores it, without the page. */
import { effect } from '@preact/signals';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { version } from '../../package.json';
import { loadBot } from '../../src/app/live/bot.ts';
import { today } from '../../src/app/run/climb-session.ts';
import type { GameApp } from '../../src/app/game.ts';
import {
  bestOf,
  climbSaveOf,
  daysOf,
  mergeClimbSave,
  standingOf,
  storeClimb,
  type ClimbMode,
} from '../../src/climb/saved.ts';
import { AT_REST } from '../../src/sim/index.ts';
import { CORRIDOR, newClimb, withCastles } from '../climb/play-climb.ts';
import { EAST, WEST } from '../scene.ts';
import { tabWith } from './climb-tab.ts';
import { addressOf, agree, hashOf, replayedHash } from './session.ts';

const SHORT = withCastles(newClimb(1), CORRIDOR);
const DATE = '2031-03-09';

afterEach(() => vi.useRealTimers().unstubAllGlobals());

/** Unless something is stored already, it starts with a Climb through corridors. */
async function openTab(stored = new Map<string, string>(), mode: ClimbMode = 'climb') {
  const tab = tabWith(stored, mode);
  await tab.game.start({ search: '', hash: '' });
  if (stored.size === 0) storeClimb(tab.store, { ...SHORT, date: mode === 'daily' ? DATE : undefined });
  tab.session.refresh(mode);
  return tab;
}

it('goes from castle to castle with its boons, exports exactly, and sets no level’s record', async () => {
  const { game, session, play, hold, stored, store } = await openTab();
  await play();
  expect(await addressOf(game)).toBe('?climb=1');
  hold(EAST);
  await session.choose('climb', 'decoy');
  hold({ ...EAST, dash: true });
  const run = game.run.value!;
  expect(run.world.state.actors.map(({ kind }) => kind)).toContain('decoy');
  expect(replayedHash(run)).toBe(hashOf(run));
  expect(bestOf(store).fangs).toMatchObject({ score: 310 });
  expect([...stored.keys()].filter((key) => !key.startsWith('fangfall:climb:'))).toEqual([]);
});

describe('a castle can’t be tried again for nothing', () => {
  it('by a restart', async () => {
    const { game, play, hold, climb } = await openTab();
    await play();
    hold(WEST, 30);
    game.restart();
    expect(game.run.value!.world.state.tick).toBe(30);
    hold(WEST);
    game.restart();
    expect(game.run.value!.world).toMatchObject({ state: { tick: 0 }, player: { health: 40 } });
    expect(climb()).toMatchObject({ health: 40, losses: 1 });
  });

  it.each(['pause', 'showTitle'] as const)('by a reload after %s: it goes on at the same tick', async (leave) => {
    const before = await openTab();
    await before.play();
    before.hold(WEST, 70);
    const hash = hashOf(before.game.run.value!);
    await before.game[leave]();

    const { game, play, hold, climb } = await openTab(before.stored);
    await play();
    expect([game.phase.value, hashOf(game.run.value!)]).toEqual(['paused', hash]);
    game.resume();
    hold(EAST);
    expect(climb().results[0].tally).toContainEqual({ name: 'unseen', count: 0, points: 0 });
    expect(replayedHash(game.run.value!)).toBe(hashOf(game.run.value!));
  });

  it('by taking over in X-ray after the loss', async () => {
    const { game, play, hold, climb } = await openTab();
    await play();
    hold(WEST);
    game.toggleXray();
    game.playback.takeOver();
    game.closeXray();
    hold(EAST);
    expect(game.gameOver.value?.outcome).toBe('won');
    expect(climb()).toMatchObject({ health: 40, results: [] });
  });
});

it('opens a Climb from another version, with its own castles, boons and points', async () => {
  const first = await openTab();
  const tally = [{ name: 'dragons', count: 1, points: 70 }];
  storeClimb(first.store, {
    ...SHORT,
    results: [{ isWon: true, losses: 0, tally }],
    boons: ['swift-boots'],
    tuning: { speed: 7, wings: 2, dashFor: 9999 },
    attempt: { script: '[{ "tick": 0, "move": [-1, 0] }]', end: 20, fingerprint: 'otherwise', health: 50, tally: [] },
  });
  const { game, play, hold, climb, store } = await openTab(first.stored);
  await play();
  expect(game.run.value!.world).toMatchObject({ state: { tick: 0 }, player: { health: 50, tuning: { speed: 7 } } });
  expect(game.run.value!.tuning.player).toEqual({ speed: 7, health: 50 });
  hold(EAST);
  expect(climb().versions).toEqual(['1.0.0', version]);
  expect(bestOf(store).fangs?.score).toBe(70 + 155);
});

it('starts an attempt again whose stored length is damaged, and would load for ever', async () => {
  const first = await openTab();
  storeClimb(first.store, { ...SHORT, attempt: { script: '[]', end: 1e12, fingerprint: '', health: 50, tally: [] } });
  const { game, play } = await openTab(first.stored);
  await play();
  expect([game.phase.value, game.run.value?.world.state.tick]).toEqual(['playing', 0]);
});

/** One tab is paused in a castle, and another plays on from there. */
async function openTwoTabs() {
  const behind = await openTab();
  await behind.play();
  behind.hold(WEST, 10);
  behind.game.pause();
  const ahead = await openTab(behind.stored);
  await ahead.play();
  ahead.game.resume();
  return { behind, ahead };
}

it('a tab that has fallen behind writes nothing, and shows where the other has got to', async () => {
  const { behind, ahead } = await openTwoTabs();
  ahead.hold(EAST);
  const won = ahead.climb();

  behind.game.resume();
  await vi.waitUntil(() => behind.game.dialog.value === 'climb');
  expect([behind.session.trouble.climb.value, behind.session.climbs.value.climb, behind.climb()]).toEqual([
    'otherTab',
    won,
    won,
  ]);
  expect(behind.session.trouble.daily.value).toBeUndefined();
});

describe('a tab that has fallen behind is not sent back to the title', () => {
  async function fallBehind() {
    const { behind, ahead } = await openTwoTabs();
    ahead.hold(WEST, 10);
    ahead.game.pause();
    return behind;
  }

  it('from another level', async () => {
    const { game, session } = await fallBehind();
    await game.play('arena');
    expect([session.trouble.climb.value, game.phase.value, game.run.value?.id]).toEqual([
      undefined,
      'playing',
      'arena',
    ]);
  });

  it('once it has caught up', async () => {
    const { game, session, play } = await fallBehind();
    session.refresh('climb');
    await play();
    expect([session.trouble.climb.value, game.run.value?.world.state.tick]).toEqual([undefined, 20]);
  });
});

it.each(['at once', 'after a reload'])('giving up %s keeps the score that the HUD showed', async (when) => {
  const tab = await openTab();
  storeClimb(tab.store, withCastles(SHORT, { plan: ['PC......C'] }));
  tab.session.refresh('climb');
  await tab.play();
  tab.hold(EAST, 30);
  tab.game.pause();
  expect(tab.game.run.value.mode.series.score(tab.game.run.value)).toBe(25);
  const { session, store } = when === 'at once' ? tab : await openTab(tab.stored);
  session.giveUp('climb');
  expect(bestOf(store).fangs?.score).toBe(25);
});

it('after a reload, it shows the health and score of the attempt, and keeps its address', async () => {
  const before = await openTab();
  storeClimb(before.store, withCastles(SHORT, { plan: ['PXC.........C'] }));
  before.session.refresh('climb');
  await before.play();
  before.hold(EAST, 60);
  before.game.pause();
  const { game, climb } = await openTab(before.stored);
  await game.start(new URL(`http://localhost/${await addressOf(before.game)}`));
  expect([standingOf(climb()), await addressOf(game)]).toEqual([{ health: 46, score: 25 }, '?climb=1']);
  game.dialog.value = null;
  expect(await addressOf(game)).toBe('');
});

it('after a rewind, a reload goes on from the tick that was on show', async () => {
  const before = await openTab();
  await before.play();
  before.hold(WEST, 40);
  before.game.playback.seek(20);
  agree(before.game);
  before.game.pause();
  const { game, play } = await openTab(before.stored);
  await play();
  expect(game.run.value).toMatchObject({ unranked: 'rewound', world: { state: { tick: 20 } } });
});

it('a bot sets no record', async () => {
  const { game, play, store } = await openTab(undefined, 'daily');
  const answer = { name: 'east', every: 1, command: { ...AT_REST, ...EAST } };
  vi.stubGlobal('fetch', () => Promise.resolve(Response.json(answer)));
  vi.stubGlobal('location', new URL('http://localhost'));
  vi.stubGlobal('addEventListener', () => {});
  await loadBot(game, 'bot/');
  await play();
  while (game.phase.value === 'playing') {
    await new Promise((resume) => setImmediate(resume));
    game.tick(AT_REST);
  }
  expect([game.gameOver.value?.outcome, bestOf(store), daysOf(store)[DATE].score]).toEqual(['won', {}, 0]);
});

const HELP: Record<string, (game: GameApp) => unknown> = {
  'auto-fight': (game) => [game.toggleAuto(), game.toggleAuto()],
  tuning: (game) => [game.run.value!.retune({ soldier: { touch: 0 } }), agree(game)],
  'a rewind': (game) => [game.playback.seek(1), agree(game), game.playback.takeOver()],
  'X-ray’s slow motion': (game) => [(game.playback.speed.value = 0.5), game.tick(AT_REST), agree(game)],
  'X-ray’s restart': (game) => [game.restartWithSameSeed(), agree(game)],
};

it.each(Object.keys(HELP))('after %s, only the castles before it count', async (help) => {
  const { game, session, play, hold, climb, store } = await openTab(undefined, 'daily');
  await play();
  hold(EAST);
  await session.choose('daily', 'shield');
  hold(EAST, 5);
  HELP[help](game);
  hold(EAST);
  await session.choose('daily', 'shield');
  expect(game.run.value!.unranked).not.toBeNull();
  hold(EAST);
  expect([climb().results.length, climb().unranked?.castle]).toEqual([3, 2]);
  expect([bestOf(store).fangs?.score, daysOf(store)[DATE].score]).toEqual([155, 155]);
});

it('a slower speed counts as Easier from then on', async () => {
  const { game, play, hold, store } = await openTab(undefined, 'daily');
  await play();
  game.settings.choose({ speed: 0.5 });
  hold(EAST);
  expect(Object.keys(bestOf(store))).toEqual(['easierFangs']);
  expect(daysOf(store)[DATE].countsAsEasier).toBe(true);
});

describe('the Daily', () => {
  const setClock = (day: number, hour: number) =>
    vi.useFakeTimers({ toFake: ['Date'], now: new Date(2031, 2, day, hour, 30) });

  it('keeps the local date on which it began, and only its first try counts', async () => {
    setClock(9, 23);
    const { session, play, hold, climb, store } = await openTab(undefined, 'daily');
    expect(today()).toBe(DATE);
    await play();
    setClock(10, 0);
    hold(EAST);
    await session.start('daily');
    const first = climb();
    expect(first).toMatchObject({ date: '2031-03-10', isPractice: false, results: [], health: 50 });

    session.giveUp('daily');
    await session.start('daily');
    expect(climb()).toMatchObject({ isPractice: true, castles: first.castles });
    expect(daysOf(store)).toMatchObject({ [DATE]: { score: 155 }, '2031-03-10': { score: 0, id: first.id } });
  });

  it('turns at midnight on a screen that was left open, so that a first try is never offered as practice', () => {
    vi.useFakeTimers({ now: new Date(2031, 2, 9, 23, 59) });
    const shown: string[] = [];
    const close = effect(() => void shown.push(today()));
    vi.advanceTimersByTime(120_000);
    close();
    expect(shown).toEqual([DATE, '2031-03-10']);
  });

  it('of yesterday ends with its score when today’s is started from the pause menu', async () => {
    setClock(10, 9);
    const { game, session, play, hold, store } = await openTab(undefined, 'daily');
    storeClimb(store, withCastles({ ...SHORT, date: DATE }, { plan: ['PC......C'] }));
    session.refresh('daily');
    await play();
    hold(EAST, 30);
    game.pause();
    await session.start('daily');
    expect([session.trouble.daily.value, game.phase.value]).toEqual([undefined, 'playing']);
    expect(daysOf(store)[DATE]).toMatchObject({ score: 25, marks: expect.arrayContaining(['lost']) });
  });

  it('keeps its first try through a reload when storage is nearly full', async () => {
    const stored = new Map<string, string>();
    const before = tabWith(stored, 'daily', 10_000);
    await before.session.start('daily');
    before.hold(EAST, 10);
    before.game.pause();
    const { game, play, climb } = tabWith(stored, 'daily', 10_000);
    await play();
    expect([climb()?.isPractice, hashOf(game.run.value!)]).toEqual([false, hashOf(before.game.run.value!)]);
  });

  it('that was played on in two browsers keeps each castle’s first result', async () => {
    const home = await openTab(undefined, 'daily');
    const away = await openTab(new Map(home.stored), 'daily');
    await away.play();
    away.hold(EAST);
    away.session.giveUp('daily');
    const result = daysOf(away.store);
    await home.play();
    for (let pauses = 0; pauses < 5; pauses++) {
      home.game.resume();
      home.hold(WEST, 1);
      home.game.pause();
    }

    mergeClimbSave(away.store, climbSaveOf(home.store));
    expect([daysOf(away.store), away.climb().stage]).toEqual([result, 'over']);
    mergeClimbSave(home.store, climbSaveOf(away.store));
    expect([daysOf(home.store), home.climb().stage]).toEqual([result, 'over']);
  });

  it('becomes practice when a save file brings its result, but not the Climb itself', async () => {
    const home = await openTab(undefined, 'daily');
    const away = await openTab(new Map(home.stored), 'daily');
    away.session.giveUp('daily');
    mergeClimbSave(home.store, { ...climbSaveOf(away.store), daily: undefined });
    home.session.refresh('daily');
    await home.play();
    home.hold(EAST);
    expect([home.climb().isPractice, bestOf(home.store), daysOf(home.store)]).toEqual([true, {}, daysOf(away.store)]);
  });

  it('moves to another browser in a save file, which never undoes later play', async () => {
    const home = await openTab(undefined, 'daily');
    await home.play();
    home.hold(EAST);
    const save = climbSaveOf(home.store);
    const away = await openTab(new Map([['other', '']]), 'daily');
    mergeClimbSave(away.store, save);
    expect(climbSaveOf(away.store)).toEqual(save);

    await home.session.choose('daily', 'shield');
    home.hold(EAST);
    const later = climbSaveOf(home.store);
    mergeClimbSave(home.store, save);
    mergeClimbSave(away.store, later);
    expect([climbSaveOf(home.store), climbSaveOf(away.store)]).toEqual([later, later]);
  });
});
