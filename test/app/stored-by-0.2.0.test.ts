/** What version 0.2.0 wrote. Every later version must open all of it whole, so never edit this data. */
import { describe, expect, it, onTestFinished } from 'vitest';
import { recordIdOf } from '../../src/app/storage/records.ts';
import { loadSave, readSave, writeSave } from '../../src/app/storage/save-file.ts';
import { readRuns } from '../../src/cli/compare/results.ts';
import { verdictOf } from '../../src/cli/compare/statistics.ts';
import { doorsOf } from '../../src/climb/doors.ts';
import { sourceOf } from '../../src/climb/climb.ts';
import { bestUnder, climbSaveOf } from '../../src/climb/saved.ts';
import { chosenKeys, keyOf } from '../../src/input/bindings.ts';
import { readLevel, RULES_OF_0_2 } from '../../src/sim/index.ts';
import { EAST } from '../scene.ts';
import { tabWith } from './climb-tab.ts';
import browser from './stored-by-0.2.0.json';

const source = `{
  "format": 1, "par": { "seconds": 30 }, "tuning": { "soldier": { "speed": 0 } },
  "layers": [["############"], ["############"], ["############"], ["............"]],
  "player": { "at": [8, 3, 0] },
  "actors": [{ "kind": "soldier", "at": [0, 3, 0] }],
  "items": [{ "kind": "crystal", "at": [11, 3, 0] }]
}`;

/** Three small castles stand for nine. It was left in the second, at the second try. */
const daily = {
  id: 'k3x',
  revision: 4,
  seed: 20310309,
  date: '2031-03-09',
  isPractice: false,
  versions: ['0.2.0'],
  easier: false,
  countsAsEasier: false,
  castles: [
    { theme: 'courts', difficulty: 1, seed: 349028, source: '' },
    { theme: 'courts', difficulty: 2, seed: 46125, source },
    { theme: 'keep', difficulty: 3, seed: 268913, source },
  ],
  results: [
    {
      isWon: true,
      losses: 0,
      tally: [
        { name: 'crystals', count: 1, points: 25 },
        { name: 'unseen', count: 1, points: 100 },
        { name: 'seconds', count: 30, points: 30, par: 30 },
      ],
    },
  ],
  stage: 'castle',
  losses: 1,
  health: 40,
  fullHealth: 50,
  boons: ['long-dash'],
  tuning: { dashSpeed: 16, dashFor: 0.25 },
  attempt: {
    script: '[\n  {"tick":0,"move":[-1,0]},\n  {"tick":20}\n]\n',
    end: 40,
    fingerprint: '97fbca26',
    health: 40,
    tally: [{ name: 'crystals', count: 0, points: 0 }],
  },
};

const climb = { ...daily, id: 'm7p', date: undefined, unranked: { reason: 'assisted', castle: 2 } };
const outline = { id: 'k3x', revision: 4, versions: ['0.2.0'], countsAsEasier: false, score: 155 };
const days = { '2031-03-09': { ...outline, marks: ['won', 'ahead', 'ahead'] } };
const best = { normal: days['2031-03-09'] };

it('opens a Climb, a Daily, the best score and the past days, and plays on from the same tick', async () => {
  const stored = Object.entries({ climb, daily, best, days: { days } }).map(
    ([key, value]) => [`fangfall:climb:${key}`, JSON.stringify({ format: 1, ...value })] as const,
  );
  const { game, store, session, play, hold } = tabWith(new Map(stored), 'daily');
  expect(climbSaveOf(store)).toEqual({ climb, daily, best, days });
  await play();
  expect(game.run.value).toMatchObject({
    unranked: null,
    world: { state: { tick: 40 }, player: { health: 40, tuning: { dashSpeed: 16, charges: 0, lockout: true } } },
  });
  game.resume();
  hold(EAST);
  expect(climbSaveOf(store).days['2031-03-09'].marks).toEqual(['won', 'retried', 'ahead']);

  // Its later castles keep the rules that it began with, and still count.
  await session.choose('daily', 'decoy');
  expect(game.run.value).toMatchObject({ unranked: null, world: { state: { tick: 0, tuning: RULES_OF_0_2 } } });
});

it('loads them from a save file', () => {
  const climbs = { climb, daily, best, days };
  const file = { fangfall: 'save', format: 1, records: {}, climbs, lessons: { finished: [] }, settings: {} };
  const { game, store } = tabWith(new Map(), 'daily');
  loadSave(readSave(JSON.stringify(file)), game, []);
  expect(climbSaveOf(store)).toEqual(climbs);
});

/** The fixture was written by that version's own code. Its Daily holds the first castle, and the seeds of the others. */
describe('a whole browser', () => {
  const open = () => tabWith(new Map(Object.entries(browser.storage)), 'daily');

  it('gives the same save file as it did, and so does loading that file', () => {
    const { game } = tabWith(new Map(), 'daily');
    loadSave(readSave(JSON.stringify(browser.save)), game, ['settings']);
    for (const each of [open().game, game]) expect(JSON.parse(writeSave(each))).toMatchObject(browser.save);
  });

  it('keeps every key, and finds a free one for Cast', () => {
    onTestFinished(() => void (chosenKeys.value = {}));
    chosenKeys.value = open().game.settings.chosen.value.keys;
    expect(Object.keys(browser.keys).map(keyOf)).toEqual(Object.values(browser.keys));
    expect(Object.values(browser.keys)).not.toContain(keyOf('cast'));
  });

  it('opens its link, and finds that level’s record', async () => {
    const { game } = open();
    await game.start(new URL(browser.link, 'http://localhost'));
    expect(game.run.value.tuning).toEqual({ player: { speed: 3, stance: 'hostile' } });
    expect(game.records.of(recordIdOf(game.run.value), false).wins.seconds).toBeLessThan(2);
  });

  it('opens a link with tuning and goals, to a level that has been reworked', async () => {
    const { game } = open();
    await game.start(new URL(browser.tunedLink, 'http://localhost'));
    const run = game.run.value;
    expect(run).toMatchObject({ id: 'pasture', seed: 5, easier: true, tuning: { evoker: { range: 30, damage: 1 } } });
    expect(['shepherd', 'player'].map((id) => run.goalsOf(id))).toEqual([['fangs', 'summon', 'watch'], ['obey']]);
  });

  it('goes on with its Daily at the same tick, through one door with the same boons, and with no tower', async () => {
    const { game, play, climb } = open();
    await play();
    expect(game.run.value).toMatchObject({
      unranked: null,
      mode: { series: { count: 9 } },
      world: { state: { tick: 180 } },
    });
    const doors = browser.offers.map((_, won) => doorsOf({ ...climb(), results: Array(won + 1) }));
    expect(doors.map((each) => each.map(({ boons }) => boons.join(' ')))).toEqual(browser.offers.map((each) => [each]));
    expect(readLevel(sourceOf(doors[0][0].castle), 'castle').zones.length).toBeGreaterThan(1);
  });
});

it('offers the same boons to a Climb that was left between two castles, and lets it be won', async () => {
  const { storage, offers } = browser.betweenCastles;
  const { session, climb, hold } = tabWith(new Map(Object.entries(storage)), 'climb');
  expect(doorsOf(climb()).map(({ boons }) => boons)).toEqual([offers]);
  for (let castle = 3; castle <= 9; castle++) {
    await session.choose('climb', doorsOf(climb())[0].boons[0]);
    hold(EAST);
  }
  expect([climb().stage, climb().unranked]).toEqual(['over', undefined]);
  expect(climb().results.filter(({ isWon }) => isWon)).toHaveLength(9);
});

it('compares its summaries, which have no hash of their level, with each other and with today’s', () => {
  const [walks, waits] = browser.summaries.map((lines) => ({ name: 'bot', runs: readRuns(lines.join('\n')) }));
  const todays = { ...waits, runs: waits.runs.map((run) => ({ ...run, levelHash: '1c18502f47385460' })) };
  for (const other of [waits, todays]) expect(verdictOf(walks, other)).toContain('Shared seeds: 3.');
});

it('keeps its best score apart from those that have a tower to win', () => {
  const { store } = tabWith(new Map([['fangfall:climb:best', JSON.stringify({ format: 1, ...best })]]), 'climb');
  const bests = [undefined, true].map((hasFangs) => bestUnder(store, { hasFangs, countsAsEasier: false })?.score);
  expect(bests).toEqual([155, undefined]);
});
