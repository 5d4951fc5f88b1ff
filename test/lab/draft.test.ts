import { expect, it, onTestFinished } from 'vitest';
import { catalog } from '../../src/app/levels/catalog.ts';
import { catalogWith } from '../../src/sim/index.ts';
import { emptyFloor } from '../../src/lab/level/level-file.ts';
import { createDraft } from '../../src/lab/editor/draft.ts';
import { documentOf, readDocument } from '../../src/lab/editor/history.ts';
import { createStore } from '../../src/app/storage/store.ts';
import { driveEditor } from './drive-editor.ts';

const level = (name) => documentOf(emptyFloor(name), name);

/** Gives a way to open tabs that share one storage. */
function browser(stored = new Map(), setItem = (key, value) => void stored.set(key, value)) {
  return () => {
    const draft = createDraft(
      createStore(() => ({ getItem: (key) => stored.get(key) ?? null, setItem })),
      level('blank'),
    );
    const workspace = driveEditor(draft.editor);
    return { draft, ...workspace, kinds: () => workspace.now().file.actors?.map(({ kind }) => kind) ?? [] };
  };
}

it('survives a reload, mistakes and all', () => {
  const open = browser();
  const { file } = open().put('sheep', [1, 1]).use('build', [1, 1]).now();
  expect(open().now()).toMatchObject({ file: JSON.parse(JSON.stringify(file)), mistakes: [{ place: 'actors[0].at' }] });
});

it('stores a level as soon as it is opened, and asks before it is replaced', () => {
  const open = browser();
  open().draft.offerLevel(level('mine'));
  const reloaded = open();
  reloaded.draft.offerLevel(level('other'));
  expect([reloaded.now().file.name, reloaded.draft.offeredLevel.value.file.name]).toEqual(['mine', 'other']);
});

it('replaces a built-in level without asking, until it is edited', () => {
  const open = browser();
  open().draft.offerLevel(level('first'), { isTemplate: true });
  const tab = open();
  expect(tab.now().file.name).toBe('first');
  tab.draft.offerLevel(level('second'), { isTemplate: true });
  tab.put('sheep', [1, 1]).draft.offerLevel(level('third'), { isTemplate: true });
  expect(open().now().file.name).toBe('second');
});

it('keeps comments through edits, undo and a reload', () => {
  const source = `// by me\n${level('notes').source}`
    .replace('"layers"', '/* the floor */\n  "layers"')
    .replace('"pppppppppppppppp",', '$& // north edge');
  const open = browser();
  const tab = open();
  tab.draft.offerLevel(readDocument(source, 'notes'));
  tab.put('sheep', [1, 1]).use('dig', [0, 0]).use('build', [-1, -1]);
  expect(open().now().source).toMatch(
    /^\/\/ by me\n[^]*sheep[^]*floor \*\/\n  "layers"[^]*"\.\.p{15}", \/\/ north edge/,
  );
  for (let step = 0; step < 3; step++) tab.history.undo();
  expect(open().now().source).toBe(source);
});

it('opens a draft that the first release stored', () => {
  const { source } = level('old');
  const stored = new Map([['fangfall:draft', JSON.stringify({ format: 1, fileName: 'old', source })]]);
  const tab = browser(stored)();
  tab.draft.offerLevel(level('other'));
  expect(tab.now()).toMatchObject({ source, fileName: 'old' });
});

it('opens a draft that was stored while the editor was closed', () => {
  const open = browser();
  const tab = open().put('sheep', [1, 1]);
  open().put('brute', [2, 2]);
  tab.draft.refresh();
  expect([tab.kinds(), tab.draft.saveStatus.value]).toEqual([['sheep', 'brute'], 'saved']);
});

it('asks before another level takes its place, and Undo never reaches back into the one before', () => {
  const open = browser();
  const tab = open().put('sheep', [1, 1]);
  tab.draft.offerLevel(level('other'));
  tab.draft.answerLevel(false);
  expect(open().kinds()).toEqual(['sheep']);

  tab.draft.offerLevel(level('other'));
  expect(tab.kinds()).toEqual(['sheep']);
  tab.draft.answerLevel(true);
  expect(open().now().file.name).toBe('other');
  tab.history.undo();
  expect(open().now().file.name).toBe('other');
});

it('asks before a generated castle replaces anything but the unedited castle before it', () => {
  const tab = browser()().put('sheep', [1, 1]);
  const shown = () => [tab.now().file.name, tab.draft.offeredLevel.value?.file.name];
  tab.draft.offerCastle(level('first'));
  tab.draft.answerLevel(false);
  tab.draft.offerCastle(level('second'));
  expect(shown()).toEqual(['blank', 'second']);
  tab.draft.answerLevel(true);
  tab.draft.offerCastle(level('third'));
  tab.history.undo();
  expect(shown()).toEqual(['third', undefined]);

  tab.draft.offerLevel(level('built in'), { isTemplate: true });
  expect(shown()).toEqual(['third', 'built in']);
  tab.draft.answerLevel(false);
  tab.put('sheep', [1, 1]).draft.offerCastle(level('fourth'));
  expect(shown()).toEqual(['third', 'fourth']);
});

it('never writes over another tab’s draft until it is told to, and then tells that tab', () => {
  const open = browser();
  const [first, second] = [open(), open()];
  first.put('sheep', [1, 1]);
  second.put('brute', [2, 2]);
  expect([second.draft.saveStatus.value, open().kinds()]).toEqual(['conflict', ['sheep']]);

  second.draft.resolveConflict('mine');
  first.draft.checkStore();
  expect([first.draft.saveStatus.value, open().kinds()]).toEqual(['conflict', ['brute']]);

  first.draft.resolveConflict('theirs');
  second.draft.checkStore();
  expect([first.kinds(), second.draft.saveStatus.value]).toEqual([['brute'], 'saved']);
  first.history.undo();
  expect(first.kinds()).toEqual(['sheep']);
});

it('leaves a draft that it can’t read as it is', () => {
  const newer = JSON.stringify({ format: 1, fileName: 'x', source: JSON.stringify({ ...emptyFloor('x'), format: 2 }) });
  const stored = new Map([['fangfall:draft', newer]]);
  const { draft } = browser(stored)().put('sheep', [1, 1]);
  expect(() => draft.resolveConflict('theirs')).toThrow('newer than this version');
  expect([draft.saveStatus.value, stored.get('fangfall:draft')]).toEqual(['conflict', newer]);
});

it('says which kind a stored draft lacks, leaves it as it is, and opens it once the mod is there', () => {
  const source = JSON.stringify({ ...emptyFloor('x'), actors: [{ kind: 'blob', at: [1, 3, 1] }] });
  const text = JSON.stringify({ format: 1, fileName: 'x', source });
  const stored = new Map([['fangfall:draft', text]]);
  const { draft, kinds } = browser(stored)().put('sheep', [1, 1]);
  expect(draft.unreadable.value.message).toContain('"blob" is not a kind');
  expect(stored.get('fangfall:draft')).toBe(text);

  const blob = { name: 'blob', side: 'monster', body: 'walker', goals: [{ name: 'sit' }] };
  catalog.value = catalogWith([['blob.js', (api) => ({ kinds: [{ ...blob, tunables: { speed: api.speed(1) } }] })]]);
  onTestFinished(() => void (catalog.value = catalogWith([])));
  draft.resolveConflict('theirs');
  expect([kinds(), draft.unreadable.value]).toEqual([['blob'], undefined]);
});

it('says so when the browser has no room for it', () => {
  const open = browser(new Map(), () => {
    throw new Error('QuotaExceededError');
  });
  expect(open().put('sheep', [1, 1]).put('sheep', [2, 2]).draft.saveStatus.value).toBe('no-room');
});
