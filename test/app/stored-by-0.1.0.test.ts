/** What version 0.1.0 wrote, to the letter. Every later version must open all of it whole, so never edit these texts. */
import { describe, expect, it, onTestFinished } from 'vitest';
import { openBuiltIn } from '../../src/app/levels/open-level.ts';
import { createRecords, medalsFor } from '../../src/app/storage/records.ts';
import { createSettings } from '../../src/app/storage/settings.ts';
import { createStore } from '../../src/app/storage/store.ts';
import { actionOf, chosenKeys, keyOf, REBINDABLE } from '../../src/input/bindings.ts';
import { createLabState } from '../../src/lab/lab-state.ts';
import { commandAt, readLevel, readScript } from '../../src/sim/index.ts';
import { driveEditor } from '../lab/drive-editor.ts';
import { play } from '../scene.ts';
import { gameAt } from './session.ts';
import browser from './stored-by-0.1.0.json';

const LEVEL = `{
  "format": 1,
  "name": "The yard",
  "layers": [
    // The floor.
    ["#########", "#########", "#########"],
    ["", "    #"],
  ],
  "player": { "at": [0, 1, 1], "set": { "health": 5 } },
  "zones": [{ "id": "yard", "from": [2, 1, 0], "to": [8, 1, 2] }],
  "actors": [{ "kind": "soldier", "at": [7, 1, 1], "zone": "yard", "set": { "range": 4, "goals": ["patrol"] } }],
  "items": [{ "kind": "crystal", "at": [1, 1, 1] }],
  "hints": [{ "when": "start", "text": "{move} to the crystal" }],
  "translations": { "zh": { "name": "院子" } },
  "par": { "seconds": 9 },
  "look": { "sky": "#102030", "props": [{ "kind": "torch", "at": [4, 1, 1] }] },
}
`;

const SCRIPT = '[\n  {"tick":0},\n  {"tick":15,"move":[1,0],"jump":true,"bolt":true}\n]\n';

const LINK =
  '?level=custom&seed=7&easier=0&set=soldier.touch=0&set=evoker.spells=%5B%22fangs%22%5D&xray=1#file=H4sIAAAAAAACA3VSS26DMBDd5xQjZ4saSFP1c47uEAsLnIBiPMiM2pKIO3Tbbfc9Vhe9RWcMDlWksgDPG7_P2JxXAGqPvtWkniBLpHS6NVyo59rAoH2lAmr1YHzPeM4VwGYD0t9bRH8TkFyt46MS-K8oknmzwLKaofBSXXBhkzOokChPE04FWcG7e0NTpzbaUs3rOxhhDMQTOhPCcbupJP2UnIfz2EpjG4RSESIU4CEA2wLGyVuXhD5qHBsXVHq0VcOJkpjnfskjnn-dLvm8dgfp7Bg8oLZBVHWaPFpVSObJsSHTXhuWfuhJ28Uwmw0jqW4cRdJrbVxISdqTUMi8CUmdW3wxIxAC8SVFzShBHLC3mhp0_ZT4VE_fePU_H5_fX-_qcrydni-lNyW6SliPc4t_gOPcOw7CXWfpNr1NJU7nsbsekA-5rJfxdst4IjiufgFaq6XHkgIAAA';

const SETTINGS = {
  easier: true,
  speed: 0.75,
  hints: false,
  language: 'zh',
  textSize: 1.25,
  brightness: 1.2,
  quality: 'low',
  motion: 'reduced',
  effects: 0.5,
  music: 0,
  keys: { dash: 'KeyL' },
};

const STORAGE = {
  'fangfall:settings': JSON.stringify({ format: 1, ...SETTINGS }),
  'fangfall:record:pasture:normal': '{"format":1,"score":3,"wins":{"seconds":61.5,"health":80,"score":2}}',
  'fangfall:record:arena:easier': '{"format":1,"score":4}',
  'fangfall:draft': JSON.stringify({ format: 1, fileName: 'yard', source: LEVEL }),
};

const store = () => createStore(() => ({ getItem: (key) => STORAGE[key] ?? null, setItem() {} }));

it('opens a level, and wins it with an input script', () => {
  const level = readLevel(LEVEL, '');
  expect(level).toMatchObject({
    name: 'The yard',
    grid: { width: 9, depth: 3 },
    actors: [{ zone: { id: 'yard' }, set: { range: 4, goals: ['patrol'] } }],
    hints: [{ when: 'start' }],
    translations: { zh: { name: '院子' } },
    par: { seconds: 9 },
    look: { props: [{ kind: 'torch' }] },
  });
  const script = readScript(SCRIPT);
  expect(play(level).run(2, ({ state }) => commandAt(script, state.tick)).state.ending).toEqual({ outcome: 'won' });
});

it('opens a link', async () => {
  const game = await gameAt(LINK);
  expect(game.run.value).toMatchObject({
    source: LEVEL,
    seed: 7,
    easier: false,
    tuning: { soldier: { touch: 0 }, evoker: { spells: ['fangs'] } },
  });
  expect(game.xray.value).toBe(true);
});

it('opens settings and records', () => {
  expect(createSettings(store()).chosen.value).toMatchObject(SETTINGS);
  const records = createRecords(store());
  expect(records.of('pasture', false)).toEqual({ score: 3, wins: { seconds: 61.5, health: 80, score: 2 } });
  expect(records.of('arena', true)).toEqual({ score: 4 });
});

it('opens a draft', async () => {
  const lab = createLabState(await gameAt(''), { show: async () => {} }, store());
  lab.open({ to: 'draft' });
  expect(driveEditor(lab.workspace.value.editor).now().source).toBe(LEVEL);
});

/** The fixture was written by that version's own editor, settings and Share. Each record is exactly at its level's par. */
describe('a whole browser', () => {
  const open = (link = '') => gameAt(link, undefined, new Map(Object.entries(browser.storage)));
  const { source } = JSON.parse(browser.storage['fangfall:draft']);

  it('keeps every key, although they are those of Cast, Sneak and Throw, and finds free ones for these', async () => {
    onTestFinished(() => void (chosenKeys.value = {}));
    chosenKeys.value = (await open()).settings.chosen.value.keys;
    expect(Object.keys(browser.keys).map(keyOf)).toEqual(Object.values(browser.keys));
    expect(REBINDABLE.map(keyOf).map(actionOf)).toEqual(REBINDABLE);
  });

  const ids = Object.keys(browser.storage).flatMap((key) => /:record:(.+):/.exec(key)?.[1] ?? []);
  it.each(ids)('keeps every medal of %s', async (id) => {
    const { normal, easier } = (await open()).records.all()[id];
    const medals = medalsFor((await openBuiltIn(id)).level.par, (normal ?? easier).wins);
    expect(new Set(medals.map(({ earned }) => earned))).toEqual(new Set([true]));
  });

  it('opens its draft and its links', async () => {
    const [custom, builtIn] = await Promise.all(browser.links.map((link) => open(link)));
    const tuning = { soldier: { touch: 0 }, evoker: { spells: ['fangs'] }, sentry: { sight: 'rays' } };
    expect(custom.run.value).toMatchObject({ source, seed: 7, tuning });
    expect(builtIn.run.value).toMatchObject({ id: 'pasture', seed: 7, tuning });
    const lab = createLabState(custom, { show: async () => {} }, custom.store);
    lab.open({ to: 'draft' });
    expect(driveEditor(lab.workspace.value.editor).now().source).toBe(source);
  });

  it('plays an exported level and script to the same end, at the same tick', () => {
    const { level, script, ticks, ending } = browser.exported;
    const commands = readScript(script);
    const { state } = play(readLevel(level, ''), 7).run(10, (game) => commandAt(commands, game.state.tick));
    expect(state).toMatchObject({ tick: ticks, ending });
  });
});
