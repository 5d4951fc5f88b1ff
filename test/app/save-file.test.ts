import { expect, it } from 'vitest';
import { conflictsOf, loadSave, readSave, writeSave } from '../../src/app/storage/save-file.ts';
import { climbSaveOf, mergeClimbSave } from '../../src/climb/saved.ts';
import { BadInput } from '../../src/sim/index.ts';
import { gameAt } from './session.ts';

async function player(name: string, result: { seconds: number; health: number; score: number }, music: number) {
  const game = await gameAt('');
  game.records.enter('nine-courts', false, result, true);
  game.settings.choose({ music });
  game.store.write('draft', { fileName: name, source: `{ "name": "${name}" } // mine` });
  game.store.write('lessons', { finished: [name] });
  return game;
}

const home = () => player('home', { seconds: 60, health: 50, score: 3 }, 0);
const school = () => player('school', { seconds: 90, health: 100, score: 2 }, 1);

it('brings everything back to an empty browser', async () => {
  const text = writeSave(await home());
  const game = await gameAt('');
  expect(conflictsOf(readSave(text), game)).toEqual(['settings']);
  expect(loadSave(readSave(text), game, ['settings'])).toBe(true);
  expect(writeSave(game)).toBe(text);
});

it('carries the bot’s code, and asks before it replaces any but the starter', async () => {
  const withBot = async (bot: object) => {
    const game = await gameAt('');
    game.store.write('bot', { target: 'yard', ...bot });
    return game;
  };
  const save = readSave(writeSave(await withBot({ code: 'home' })));
  const [own, untouched] = [await withBot({ code: 'school' }), await withBot({ code: 'starter', isStarter: true })];
  expect([conflictsOf(save, own), conflictsOf(save, untouched)]).toEqual([['bot'], []]);
  for (const game of [own, untouched]) loadSave(save, game, []);
  expect([own, untouched].map((game) => JSON.parse(writeSave(game)).bot.code)).toEqual(['school', 'home']);
});

it('merges records and lessons, and replaces settings or a draft only when told to', async () => {
  const save = readSave(writeSave(await home()));
  const game = await school();
  expect(conflictsOf(save, game)).toEqual(['settings', 'draft']);
  loadSave(save, game, []);
  expect(JSON.parse(writeSave(game))).toMatchObject({
    records: { 'nine-courts': { normal: { score: 3, wins: { seconds: 60, health: 100, score: 3 } } } },
    lessons: { finished: ['school', 'home'] },
    settings: { music: 1 },
    draft: { fileName: 'school' },
  });
  loadSave(save, game, ['draft']);
  expect(JSON.parse(writeSave(game))).toMatchObject({ settings: { music: 1 }, draft: { fileName: 'home' } });
});

it.each([
  ['is cut short', (text: string) => text.slice(0, -40), /line/],
  ['is a level', () => '{ "format": 1, "layers": [] }', /not a Fangfall save/],
  ['is newer', (text: string) => text.replace('"format": 1', '"format": 2'), /newer/],
  ['has a bad record', (text: string) => text.replace('"seconds": 60', '"seconds": -1'), /nine-courts.*seconds/],
  ['has a bad setting', (text: string) => text.replace('"music": 0', '"music": "off"'), /settings.music/],
  ['has a bad draft', (text: string) => text.replace('} // mine', ''), /draft/],
])('refuses a file that %s', async (_name, spoil, why) => {
  const text = spoil(writeSave(await home()));
  expect(() => readSave(text)).toThrow(BadInput);
  expect(() => readSave(text)).toThrow(why);
});

it('says where a save file belongs when it is opened as a level, and names it', async () => {
  const game = await home();
  await game.playFile(new File([writeSave(game)], 'backup.json'));
  expect(game.failure.value).toMatchObject({ fileName: 'backup.json', message: expect.stringContaining('Settings') });
});

it('carries a win without a time and the unseen medal, and merges them with an older record', async () => {
  const [from, to] = [await gameAt(''), await gameAt('')];
  const win = { health: 100, score: 0 };
  from.records.enter('pasture', false, win, true);
  from.records.enter('arena', false, { ...win, seconds: 90, unseen: true }, true);
  to.records.enter('arena', false, { ...win, seconds: 50 }, true);
  loadSave(readSave(writeSave(from)), to, []);
  const wins = ['pasture', 'arena'].map((id) => to.records.of(id, false).wins);
  expect(wins).toEqual([win, { ...win, seconds: 50, unseen: true }]);
});

it('carries the results of Climbs, and opens a file from before there were any', async () => {
  const [from, to] = [await gameAt(''), await gameAt('')];
  const day = { id: 'a', revision: 3, versions: ['0.2.0'], countsAsEasier: false, score: 40, marks: ['won', 'lost'] };
  mergeClimbSave(from.store, { best: { normal: day }, days: { '2027-01-05': day } });
  const text = writeSave(from);
  expect(loadSave(readSave(text), to, [])).toBe(true);
  expect(loadSave(readSave(JSON.stringify({ ...JSON.parse(text), climbs: undefined })), to, [])).toBe(true);
  expect(climbSaveOf(to.store)).toEqual({ best: { normal: day }, days: { '2027-01-05': day } });
});

it('holds the settings that another tab has chosen since this one opened', async () => {
  const stored = new Map();
  const [older, newer] = [await gameAt('', undefined, stored), await gameAt('', undefined, stored)];
  older.settings.choose({ music: 0 });
  newer.settings.choose({ textSize: 1.5 });
  expect(JSON.parse(writeSave(older)).settings).toMatchObject({ music: 0, textSize: 1.5 });
});
