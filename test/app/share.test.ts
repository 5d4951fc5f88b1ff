import { randomBytes } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { openBuiltIn, openCustom } from '../../src/app/levels/open-level.ts';
import { packLevel, unpackLevel } from '../../src/app/links/packed-level.ts';
import { exportOf, linkTo } from '../../src/app/links/share.ts';
import { BadInput, readLevel } from '../../src/sim/index.ts';
import { field } from '../scene.ts';
import { gameAt, hashOf, playTo, replayedHash, runOf, sketched } from './session.ts';

const TUNING = {
  soldier: { range: 7.5 },
  evoker: { spells: ['fangs'] },
  sentry: { sight: 'rays' },
  player: { roam: true },
};
const yard = sketched({ name: '院子 <b>', plan: field(14, 14, { P: [1, 1], S: [11, 11], E: [9, 2] }) });
const troubleWith = async (link: string) => ((await gameAt(link)).failure.value as BadInput).message;

describe('a link', () => {
  it.each([
    ['built-in', () => openBuiltIn('pasture')],
    ['custom', () => Promise.resolve(yard)],
  ])('starts the same run of a %s level, whatever the reader’s own setting', async (_name, open) => {
    const { run } = runOf(await open(), { seed: 77, easier: true, tuning: TUNING });
    const game = await gameAt(await linkTo(run, true));
    expect([hashOf(game.run.value), game.run.value.level.name]).toEqual([hashOf(run), run.level.name]);
    expect([game.xray.value, game.settings.chosen.value.easier]).toEqual([true, false]);
  });

  it('can be read and written by hand', async () => {
    const { run } = runOf(await openBuiltIn('pasture'), { seed: 7, tuning: { soldier: { range: 7 } } });
    expect(await linkTo(run, false)).toBe('?level=pasture&seed=7&easier=0&set=soldier.range=7');
  });

  it('carries the goals of single actors, whatever their ids', async () => {
    const id = 'a:b&c=d 门';
    const { run } = runOf(sketched({ plan: ['P.....S..E'], cast: { S: { id } } }));
    run.setGoals(id, ['patrol', 'chase']);
    run.setGoals('evoker-1', []);
    const link = await linkTo(run, false);
    expect(link).toContain('&goals=evoker-1:#');
    expect(hashOf((await gameAt(link)).run.value)).toBe(hashOf(run));
  });

  it('made by the first version still opens', async () => {
    const game = await gameAt(
      '?level=custom&seed=5&easier=0&set=player.speed=3#file=H4sIAAAAAAAAA6tWSssvyk0sUbIy1FHKS8xNVbJSCi5JLVDSUcpJrEwtKlayio5WUlZWVoqN1VEqAIspWVUrgXREG-gY6hjE1tYCAJIbJtZFAAAA',
    );
    expect(game.run.value).toMatchObject({ seed: 5, tuning: { player: { speed: 3 } }, level: { name: 'Step' } });
  });

  it.each([
    ['?level=pasture&set=solider.range=7', 'Did you mean "soldier"?'],
    ['?level=pasture&set=soldier.range=far', 'set.soldier.range: expected a number'],
    ['?level=pasture&set=range', 'expected KIND.KEY=VALUE'],
    ['?level=nine-courts&goals=suoth:patrol', 'Did you mean "south"?'],
    ['?level=nine-courts&goals=south:patrl', 'Did you mean "patrol"?'],
    ['?level=nine-courts&goals=south', 'expected ACTOR:GOAL,GOAL'],
    ['?level=custom&seed=1', 'damaged or cut short'],
    ['?level=custom#file=', 'damaged or cut short'],
    ['?level=custom#file=!!!', 'damaged or cut short'],
  ])('%s is explained', async (link, message) => {
    expect(await troubleWith(link)).toContain(message);
  });

  it('never gives another level when it is cut short or has a character changed', async () => {
    const packed = await packLevel(yard.source);
    const places = fc.nat(packed.length - 2);
    await fc.assert(
      fc.asyncProperty(places, fc.constantFrom('', 'A', '_', '%'), fc.boolean(), async (place, typo, isCut) => {
        const damaged = packed.slice(0, place) + (isCut ? '' : typo + packed.slice(place + 1));
        const outcome = await unpackLevel(damaged).catch((error: unknown) => error);
        expect(outcome === yard.source || outcome instanceof BadInput).toBe(true);
      }),
      { seed: 1 },
    );
  });

  it('gives a game or a message, whatever is typed into it', async () => {
    const key = fc.constantFrom(
      'level',
      'seed',
      'set',
      'goals',
      'easier',
      'autoplay',
      'xray',
      'file',
      'lesson',
      '__proto__',
    );
    const likely = fc.constantFrom('arena', 'custom', '1', '-1', '1e99', 'soldier.range=', 'constructor', '../x', '%');
    const value = fc.oneof(
      likely,
      fc.string({ unit: 'grapheme' }),
      fc.tuple(likely, fc.json()).map((two) => two.join('')),
    );
    const pairs = fc
      .array(fc.tuple(key, value), { maxLength: 4 })
      .map((all) => all.map((two) => two.join('=')).join('&'));
    await fc.assert(
      fc.asyncProperty(pairs, pairs, async (query, hash) => {
        const game = await gameAt(`?${query}#${hash}`);
        expect(game.run.value ?? game.lab.value).toBeTruthy();
        if (game.failure.value) expect(game.failure.value).toBeInstanceOf(BadInput);
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  it('is refused when it is too long, or unzips to too much', async () => {
    expect(await troubleWith(`#file=${'A'.repeat(1_000_001)}`)).toContain('limit of 1,000,000 characters');
    expect(await troubleWith(`#file=${gzipSync(Buffer.alloc(50e6, ' ')).toString('base64url')}`)).toContain('8 MB');
  });

  it('is not made for a level that would not fit', async () => {
    await expect(packLevel(randomBytes(800_000).toString('base64'))).rejects.toThrow('too large for a link');
  });
});

describe('an export', () => {
  const weave = (tick: number) => ({ move: { x: (tick % 70) / 70, z: 0.3 }, bolt: tick % 90 < 20, auto: tick > 300 });

  it('replays a tuned, easier and rewound run to the hash shown', () => {
    const { run } = runOf(yard, { seed: 9, easier: true, tuning: { ...TUNING, soldier: { touch: 0 } } });
    playTo(run, 250, weave);
    run.seek(101);
    playTo(run, 431, (tick) => weave(tick + 13));
    const hash = hashOf(run);
    run.seek(27);
    expect([exportOf(run), replayedHash(run)]).toMatchObject([{ ticks: 431, hash }, hash]);
  });

  it('takes a file as people write them, and gives names that are safe in a shell', () => {
    const source =
      '\uFEFF{ // mine\r\n "Format": 1, "LAYERS": [["###"]], "player": { "at": [0, 1, 0] }, "Tuning": { "Player": { "speed": 2 } }, }';
    const { run } = runOf(openCustom(source, '-my "level"; x'), { tuning: { player: { range: 3 } } });
    const { level, command } = exportOf(run);
    expect(readLevel(level().text, '').tuning).toEqual({ player: { speed: 2, range: 3 } });
    expect(command).toBe('fangfall sim my-level-x-1.replay.json');
  });

  it('keeps the comments, and writes each actor’s goals into its own entry', () => {
    const source = `// A hall
{
  "format": 1,
  "layers": [["########"]], /* the floor */
  "player": { "at": [0, 1, 0] },
  "Actors": [
    { "kind": "soldier", "at": [7, 1, 0], "SET": { "Touch": 0 } }, // harmless
  ],
  "spawns": [{ "at": [5, 1, 0], "monsters": [{ "kind": "brute" }] }],
  "tuning": {
    "brute": { "damage": 0 }, // so is this
  },
}`;
    const goals = new Map([
      ['soldier-1', ['patrol']],
      ['brute-1', ['guard']],
    ]);
    const { run } = runOf(openCustom(source, 'hall'), { tuning: { brute: { speed: 1 } }, goals });
    playTo(run, 90);
    const exported = exportOf(run);
    for (const comment of ['// A hall', '/* the floor */', '// harmless', '// so is this']) {
      expect(exported.level().text).toContain(comment);
    }
    expect(readLevel(exported.level().text, '').actors[0].set).toEqual({ touch: 0, goals: ['patrol'] });
    expect(replayedHash(run)).toBe(hashOf(run));
  });

  it('is exact when tuning and goals changed on the way, at its first and last tick too', () => {
    const { run } = runOf(yard, { tuning: { soldier: { touch: 0 } } });
    run.retune({ player: { health: 33 } });
    playTo(run, 60, weave);
    run.retune({ ...TUNING, player: { health: 7 } });
    run.setGoals('soldier-1', ['patrol']);
    playTo(run, 150, weave);
    run.resetTuning();
    playTo(run, 200, weave);
    run.retune({ player: { health: 11 } });
    expect(replayedHash(run)).toBe(hashOf(run));
  });
});
