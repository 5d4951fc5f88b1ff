import { expect, it } from 'vitest';
import { createLabState } from '../../src/lab/lab-state.ts';
import { createStore } from '../../src/app/storage/store.ts';
import { gameAt } from '../app/session.ts';
import { driveEditor, settled } from './drive-editor.ts';

async function editorOn(link: string, request = { to: 'level' }, stored = new Map()) {
  const game = await gameAt(link);
  const shown = [];
  const store = createStore(() => ({
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, value) => void stored.set(key, value),
  }));
  const lab = createLabState(game, { show: async (level) => void shown.push(level) }, store);
  lab.open(request);
  const { editor, draft } = lab.workspace.value;
  return { game, lab, shown, draft, ...driveEditor(editor), reload: () => editorOn('', game.labPlace.value, stored) };
}

async function tunedPlaytest() {
  const workspace = await editorOn('?level=nine-courts');
  workspace.lab.togglePlay();
  await settled(workspace.lab);
  workspace.game.run.value.retune({ soldier: { range: 9 } });
  workspace.game.run.value.setGoals('south', ['patrol']);
  return workspace;
}

it('stops the game while it is edited, and plays an edit as a new, untuned run that sets no record', async () => {
  const workspace = await editorOn('?level=arena&set=player.speed=9');
  const { game, lab } = workspace;
  expect([lab.mode.value, game.timeScale()]).toEqual(['editing', 0]);
  workspace.put('sheep', [19, 24]);
  lab.togglePlay();
  await settled(lab);
  expect([lab.mode.value, game.timeScale()]).toEqual(['playing', 1]);
  expect(game.run.value.world.living.has('sheep-1')).toBe(true);
  expect([game.run.value.unranked, game.run.value.tuning]).toEqual(['playtest', {}]);

  lab.togglePlay();
  expect([lab.mode.value, workspace.history.steps.value.undo]).toEqual(['editing', 1]);
});

it('plays the level that the view shows, however fast the key is pressed', async () => {
  const { game, lab, shown } = await editorOn('?level=arena');
  lab.togglePlay();
  lab.togglePlay();
  await settled(lab);
  expect(game.run.value.level).toBe(shown.at(-1));
});

it('selects the mistake rather than play a level that has one', async () => {
  const workspace = await editorOn('?level=arena');
  workspace.use('build', [19, 26]).lab.togglePlay();
  await settled(workspace.lab);
  expect([workspace.lab.mode.value, workspace.history.selected.value.list]).toEqual(['editing', 'player']);
});

it('keeps out of a level that is not its own', async () => {
  const { game, lab } = await editorOn('?level=arena');
  await game.play('pasture');
  lab.togglePlay();
  expect([lab.mode.value, game.phase.value]).toEqual(['closed', 'playing']);
});

it('comes back to the level that was being edited after a reload', async () => {
  const workspace = await editorOn('?level=arena');
  const reloaded = await workspace.reload();
  expect([reloaded.lab.mode.value, reloaded.now().source]).toEqual(['editing', workspace.now().source]);
});

it.each([
  ['the editor is opened', (workspace) => (workspace.lab.togglePlay(), workspace)],
  ['a restart', (workspace) => (workspace.game.restart(), workspace.lab.togglePlay(), workspace)],
  ['a reload', (workspace) => (workspace.lab.offerTuning(), workspace.reload())],
  ['another level', async (each) => (await each.game.play('arena'), each.lab.open({ to: 'draft' }), each)],
])('offers to write a playtest’s tuning into the level after %s', async (_, end) => {
  const { draft, now, history } = await end(await tunedPlaytest());
  const before = now().source;
  draft.answerTuning(true);
  const { tuning, actors } = JSON.parse(now().source);
  expect([tuning.soldier.range, actors.find(({ id }) => id === 'south').set.goals]).toEqual([9, ['patrol']]);
  history.undo();
  expect([now().source, draft.offeredTuning.value]).toEqual([before, undefined]);
});

it('leaves the level alone when the tuning is discarded, and asks nothing when it was reset', async () => {
  const [discarded, reset] = [await tunedPlaytest(), await tunedPlaytest()];
  discarded.lab.togglePlay();
  discarded.draft.answerTuning(false);
  reset.game.run.value.resetTuning();
  reset.lab.togglePlay();
  expect([discarded.now().source, reset.draft.offeredTuning.value]).toEqual([reset.now().source, undefined]);
});
