/** Generated castles in the page, and the records of every level that is not built in. */
import { describe, expect, it } from 'vitest';
import type { GameApp } from '../../src/app/game.ts';
import { openCustom } from '../../src/app/levels/open-level.ts';
import { packLevel } from '../../src/app/links/packed-level.ts';
import { MAX_CUSTOM_LEVELS, recordIdOf } from '../../src/app/storage/records.ts';
import { loadSave, readSave, writeSave } from '../../src/app/storage/save-file.ts';
import { exportOf, linkTo } from '../../src/app/links/share.ts';
import { generateCastle } from '../../src/library.ts';
import { AT_REST } from '../../src/sim/index.ts';
import { addressOf, gameAt } from './session.ts';

const YARD = `{
  "format": 1,
  "layers": [["####", "####"], ["...#", ""]],
  "player": { "at": [0, 1, 1], "set": { "health": 5, "speed": 4 } },
  "items": [{ "kind": "crystal", "at": [2, 1, 1] }]
}`;
const WIN = { seconds: 70, health: 50, score: 2 };

const idOf = (source: string, fileName = 'yard') => recordIdOf(openCustom(source, fileName));

function win(game: GameApp) {
  while (!game.gameOver.value) game.tick({ ...AT_REST, move: { x: 1, z: 0 } });
}

describe('a generated castle', () => {
  const CASTLE = generateCastle('castle:heist:3', 7);

  it('is chosen by the link’s seed, and stays through a restart', async () => {
    const game = await gameAt('?level=castle:heist:3&seed=7');
    game.restart();
    expect(game.run.value).toMatchObject({ source: CASTLE, seed: 7, unranked: null });
  });

  it('is the one that its run’s seed names, when none was given', async () => {
    const game = await gameAt('');
    await game.play('castle:keep:2');
    game.restart();
    expect(game.run.value.source).toBe(generateCastle('castle:keep:2', game.run.value.seed));
  });

  it('is carried whole by the address, a link, a replay and an export', async () => {
    const game = await gameAt('?level=castle:heist:3&seed=7&set=guard.speed=2');
    for (const link of [await addressOf(game), await linkTo(game.run.value, false)]) {
      // With another seed, only the link itself can give this castle.
      const { run } = await gameAt(link.replace('seed=7', 'seed=8'));
      const castle = { theme: 'heist', difficulty: 3 };
      expect(run.value).toMatchObject({ source: CASTLE, seed: 8, castle, tuning: { guard: { speed: 2 } } });
    }
    expect(JSON.parse(exportOf(game.run.value).replay().text).level).toBe(CASTLE);
    expect(JSON.parse(exportOf(game.run.value).level().text).layers).toEqual(JSON.parse(CASTLE).layers);
  });

  it('opens from a link that a later version made from a new theme', async () => {
    const game = await gameAt(`?level=custom&from=castle:moat:3#file=${await packLevel(YARD)}`);
    expect(game.run.value).toMatchObject({ source: YARD, castle: undefined });
  });

  it('is refused by the page and the library if its id or seed is wrong', async () => {
    expect((await gameAt('?level=castle:hiest:3')).failure.value).toHaveProperty(
      'message',
      expect.stringContaining('"heist"?'),
    );
    expect(() => generateCastle('heist')).toThrow('such as castle:heist:3');
    expect(() => generateCastle('castle:heist:3', 0.5)).toThrow('seed: expected a whole number');
  });
});

describe('a custom level’s records', () => {
  it('are stored under an id that no later version may change', () => {
    expect(idOf(YARD)).toBe('custom:26ad375538b59e8f');
  });

  it.each([
    ['line ends and a byte-order mark', `\uFEFF${YARD.replaceAll('\n', '\r\n')}`],
    ['comments and no spaces', `// mine\n${JSON.stringify(JSON.parse(YARD))}`],
    ['keys in another order', YARD.replace('"health": 5, "speed": 4', '"speed": 4.0, "health": 5,')],
    ['a $schema and spaces for air', YARD.replace('{', '{ "$schema": "x",').replace('"...#", ""', '"   #", ".."')],
  ])('are the same for a file with %s', (_name, source) => {
    expect(idOf(source, 'copy')).toBe(idOf(YARD));
  });

  it.each([
    ['"...#"', '"..#."'],
    ['"speed": 4', '"speed": 9'],
    ['[2, 1, 1]', '[1, 1, 1]'],
  ])('are not those of a level with %s changed', (before, after) => {
    expect(idOf(YARD.replace(before, after))).not.toBe(idOf(YARD));
  });

  it('come from a file or a link alike, and from neither a tuned run nor a playtest', async () => {
    const game = await gameAt(`?level=custom&set=player.range=3#file=${await packLevel(YARD)}`);
    win(game);
    game.begin({ opened: openCustom(YARD, 'yard'), mode: { unranked: 'playtest' } });
    game.restart();
    win(game);
    expect(game.records.isWon(idOf(YARD))).toBe(false);
    await game.playFile(new File([YARD], 'other.json'));
    win(game);
    expect(game.records.of(idOf(YARD), false)).toMatchObject({ wins: { health: 100 } });
  });

  it('are kept for the latest levels only, and push nothing else out', async () => {
    const game = await gameAt('');
    game.records.enter('arena', false, WIN, true);
    const many = Array.from({ length: 2 * MAX_CUSTOM_LEVELS }, (_, index) => `custom:${index}`);
    game.records.enter('custom:mine', false, WIN, true);
    game.records.merge(Object.fromEntries(many.map((id) => [id, { normal: { score: 0, wins: WIN } }])));
    const [oldest, nextOldest] = [many[MAX_CUSTOM_LEVELS - 2], many[MAX_CUSTOM_LEVELS - 3]];
    game.records.enter(oldest, true, WIN, true);
    game.records.enter('custom:new', false, WIN, true);
    game.records.enter('custom:lost', false, { ...WIN, score: 0 }, false);
    expect(Object.keys(game.records.all()).filter((id) => id.startsWith('custom:'))).toHaveLength(MAX_CUSTOM_LEVELS);
    expect(['arena', 'custom:mine', 'custom:new', oldest].every(game.records.isWon)).toBe(true);
    expect(game.records.isWon(nextOldest)).toBe(false);
  });

  it('travel in the save file, and are merged', async () => {
    const [from, to] = [await gameAt(''), await gameAt('')];
    from.records.enter(idOf(YARD), false, WIN, true);
    to.records.enter(idOf(YARD), false, { ...WIN, seconds: 99, health: 100 }, true);
    loadSave(readSave(writeSave(from)), to, []);
    expect(to.records.of(idOf(YARD), false).wins).toEqual({ ...WIN, health: 100 });
  });
});
