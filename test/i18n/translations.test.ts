import { afterEach, describe, expect, it } from 'vitest';
import { readdirSync, readFileSync } from 'node:fs';
import { setLanguage } from '../../src/i18n/language.ts';
import { levelTexts } from '../../src/i18n/level-texts.ts';
import { openBuiltIn, openCustom, stemOf } from '../../src/app/levels/open-level.ts';
import { BUILT_IN_CATALOG } from '../../src/sim/index.ts';
import { defeatTextsOf, goalName, kindName, meaningOf, ownReason } from '../../src/i18n/kinds.ts';
import { explain, reasonText } from '../../src/xray/texts/reasons.ts';
import { levelFile, scene } from '../scene.ts';

const KINDS = [...BUILT_IN_CATALOG.kinds.values()];

afterEach(() => setLanguage('en'));

const notChinese = (texts: string[]) => texts.filter((text) => !/\p{Script=Han}/u.test(text));

it('holds all Chinese in files named .zh.ts, but for the name of the language and the levels that it generates', () => {
  const files = readdirSync('src', { recursive: true, encoding: 'utf8' }).map((file) => file.replaceAll('\\', '/'));
  const others = files.filter((file) => /(?<!\.zh)\.tsx?$/.test(file) && !file.startsWith('generate/'));
  const withChinese = others.filter((file) => /\p{Script=Han}/u.test(readFileSync(`src/${file}`, 'utf8')));
  expect(withChinese).toEqual(['i18n/language.ts']);
});

describe('in Chinese', () => {
  it.each(readdirSync('assets/levels').map(stemOf))('%s says all that it says in English', async (id) => {
    const { level } = await openBuiltIn(id);
    await setLanguage('zh');
    const words = levelTexts(level);
    const zones = level.zones.filter(({ name }) => name).map((zone) => words.nameOf(zone));
    expect(notChinese([words.name, words.goal, ...words.hints.map(({ text }) => text), ...zones])).toEqual([]);
    const taught = ({ when, text }) => [when, text.match(/\{\w+\}/g)];
    expect(words.hints.map(taught)).toEqual(level.hints.map(taught));
  });

  it('a level keeps the words that it has no translation for', async () => {
    const file = levelFile({ plan: ['P'], name: 'Yard', goal: 'Stand.', translations: { zh: { name: '小院' } } });
    const { level } = openCustom(JSON.stringify(file), 'yard');
    expect(levelTexts(level).name).toBe('Yard');
    await setLanguage('zh');
    expect(levelTexts(level)).toMatchObject({ name: '小院', goal: 'Stand.' });
  });

  it('X-ray names every kind and goal, and explains every tunable and a reason’s figures', async () => {
    await setLanguage('zh');
    const goals = KINDS.flatMap((kind) => kind.goals.map(({ name }) => goalName(name)));
    const tuning = Object.entries(BUILT_IN_CATALOG.tunables).flatMap(([kind, tunables]) => [
      kindName(kind),
      ...Object.entries(tunables).map(([key, tunable]) => meaningOf(kind, key, tunable)),
    ]);
    expect(notChinese([...goals, ...tuning])).toEqual([]);
    expect(explain({ ok: false, code: 'cooling-down', figures: { seconds: 2.3 } })).toBe('冷却中，2.3 秒');
  });
});

describe('the built-in kinds', () => {
  const files = ['src/sim', 'src/ai/decision', 'src/ai/perception', 'src/ai/guards'].flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((file) => `${folder}/${file}`),
  );
  const source = files.flatMap((file) => (file.endsWith('.ts') ? readFileSync(file, 'utf8') : [])).join('');
  const codes = [...source.matchAll(/(?:\b(?:yes|no|objectiveFor)\(|\breason: )'([a-z-]+)'/g)].map(([, code]) => code);

  it('have Chinese and English words for every reason that they give', async () => {
    const { world } = scene({ plan: ['P'] });
    const own = KINDS.flatMap(({ texts }) => Object.keys(texts?.reasons ?? {}));
    await setLanguage('zh');
    expect(notChinese([...codes, ...own].map((code) => reasonText(code, world)))).toEqual([]);
    // The common reasons have one type in both languages, so only a kind's own can lack their English.
    const translatedByKinds = codes.filter((code) => KINDS.some((kind) => ownReason(kind, code)));
    expect(own).toEqual(expect.arrayContaining(translatedByKinds));
  });

  const enemies = KINDS.filter((kind) => kind.side === 'monster' || 'hazard' in kind);

  it('say what gave the player away to a guard, each in words of its own', async () => {
    const guard = KINDS.find(({ name }) => name === 'guard');
    const giveaways = [
      'sight',
      'bump',
      'search',
      'shout',
      'step',
      'landing',
      'dash',
      'wading',
      'pebble',
      'bolt',
      'gong',
    ];
    const advice = (alertedBy) => defeatTextsOf(guard).defeat({ kind: 'guard', blackboard: { alertedBy } })[1];
    const english = giveaways.map(advice);
    await setLanguage('zh');
    expect(new Set([...english, ...giveaways.map(advice)].filter(Boolean)).size).toBe(2 * giveaways.length);
  });

  it.each(enemies)('explain a defeat by a $name in both languages', async (kind) => {
    const lines = () => defeatTextsOf(kind).defeat(undefined, undefined);
    expect(notChinese(lines())).toHaveLength(2);
    await setLanguage('zh');
    expect(notChinese(lines())).toEqual([]);
  });
});
