import { PerspectiveCamera } from 'three';
import { expect, it, onTestFinished, vi } from 'vitest';
import { emptyFloor } from '../../src/lab/level/level-file.ts';
import { focusOf, pickSceneOf, removeSelected, sliceAt } from '../../src/lab/editor/editor.ts';
import { gizmosOf } from '../../src/lab/editor/gizmos.ts';
import { pickAtPixel } from '../../src/lab/editor/picking.ts';
import { createPreviewScene } from '../../src/lab/editor/preview-scene.ts';
import { warningsOf } from '../../src/lab/level/preview.ts';
import { blockAt } from '../../src/sim/index.ts';
import { driveLevel } from './drive-editor.ts';

const floor = () => driveLevel(emptyFloor('Test'));

const namesIn = ({ now }, x, z) => [0, 1, 2, 3, 4, 5].map((y) => blockAt(now().world.grid, x, y, z).name).join(' ');

function shapesIn({ history, now }, style) {
  const input = {
    preview: now(),
    selected: history.selected.value,
    hover: null,
    tool: 'select',
    focus: { x: 8, y: 3, z: 8 },
  };
  return gizmosOf(input).filter((shape) => shape.style === style);
}

it('builds a dragged box as high as the tool says, and stops it at the level’s edge', () => {
  const workspace = floor().use('build', [12, 2], [40, 2]);
  expect(namesIn(workspace, 15, 2)).toBe('stone stone paving brick brick air');
  expect(workspace.now().world.grid.width).toBe(16);
});

it('adds ground beyond the western edge, and keeps the camera over the same place', () => {
  const workspace = floor().use('build', [-3, 0], [-1, 5]);
  expect(namesIn(workspace, 0, 0)).toBe('brick brick brick air air air');
  expect([workspace.now().file.player.at, focusOf(workspace.editor).x]).toEqual([[11, 3, 13], 11]);
  workspace.history.undo();
  expect([workspace.now().file.player.at, focusOf(workspace.editor).x]).toEqual([[8, 3, 13], 8]);
});

it('works under a roof once that is sliced off', () => {
  const { layers, ...rest } = emptyFloor('Hall');
  const workspace = driveLevel({ ...rest, layers: [...layers, [], [], ['####', '####']] });
  sliceAt(workspace.editor, 5);
  expect(workspace.put('crystal', [1, 1]).now().file.items).toEqual([{ kind: 'crystal', at: [1, 3, 1] }]);
  expect(namesIn(workspace.use('dig', [2, 1]), 2, 1)).toBe('stone stone air air air stone');
});

it('stands an entity on a slab, in the slab’s own cell', () => {
  const workspace = floor();
  workspace.editor.toolbox.block.value = '_';
  workspace.editor.toolbox.layers.build.value = 1;
  expect(workspace.use('build', [2, 2]).put('sheep', [2, 2]).now()).toMatchObject({
    mistakes: [],
    file: { actors: [{ at: [2, 3, 2] }] },
  });
});

it('undoes and redoes every kind of edit, a whole drag as one', () => {
  const workspace = floor();
  const edits = [
    () => workspace.use('build', [1, 1], [3, 1]),
    () => workspace.use('paint', [5, 5], [6, 6]),
    () => workspace.use('dig', [8, 8]),
    () => workspace.put('soldier', [3, 3], [4, 3], [5, 3]),
    () => workspace.use('select', [5, 3], [6, 3], [7, 4]),
    () => workspace.use('zone', [6, 2], [9, 6]),
    () => workspace.use('select', [6, 5], [6, 6]),
    () => workspace.put('spawn', [12, 12]),
    () => removeSelected(workspace.editor),
  ];
  const text = () => workspace.now().source;
  const texts = [text(), ...edits.map((edit) => (edit(), text()))];
  expect(workspace.history.steps.value.undo).toBe(edits.length);
  expect(workspace.now().file).toMatchObject({ actors: [{ at: [7, 3, 4] }], zones: [{ from: [6, 2, 3] }] });
  expect(edits.map(() => (workspace.history.undo(), text()))).toEqual(texts.slice(0, -1).reverse());
  expect(edits.map(() => (workspace.history.redo(), text()))).toEqual(texts.slice(1));
});

it('refuses an item over the limit, and keeps the level as it was', () => {
  const items = Array.from({ length: 5000 }, () => ({ kind: 'loot', at: [0, 3, 0] }));
  const workspace = driveLevel({ ...emptyFloor('Full'), items });
  expect(() => workspace.put('loot', [5, 5])).toThrow('over the limit of 5000');
  expect(workspace.now().file.items).toHaveLength(5000);
});

it('shows the gap in the fangs as soon as a pit is two deep', () => {
  const workspace = floor().put('evoker', [8, 3]).use('dig', [8, 8]);
  expect(shapesIn(workspace, 'gap')).toEqual([]);
  expect(shapesIn(workspace.use('dig', [8, 8]), 'gap')).toContainEqual(
    expect.objectContaining({ text: 'no sturdy top in reach' }),
  );
});

it('takes cells from a sentry’s sight as soon as a pillar stands', () => {
  const workspace = floor().put('sentry', [8, 3]);
  const seesPlayer = () => shapesIn(workspace, 'onRay').some(({ at }) => at.x === 8.5 && at.z === 13.5);
  expect(seesPlayer()).toBe(true);
  workspace.use('build', [8, 6]);
  expect(seesPlayer()).toBe(false);
});

it('marks a mistake where it is', () => {
  const workspace = floor().put('soldier', [2, 2]).use('build', [2, 2]);
  expect(shapesIn(workspace, 'gap')).toContainEqual(
    expect.objectContaining({ at: { x: 2.5, y: 3, z: 2.5 }, text: expect.stringContaining('inside a block') }),
  );
});

it('meshes the level again for new blocks or a new kind, and not for a move', async () => {
  const workspace = floor();
  const meshed = [];
  const scene = createPreviewScene({ show: async (level) => void meshed.push(level) });
  for (const edit of [
    () => {},
    () => workspace.put('sheep', [1, 1]),
    () => workspace.use('select', [1, 1], [2, 2]),
    () => workspace.use('dig', [5, 5]),
  ]) {
    edit();
    await scene.show(workspace.now());
    expect(scene.world.level).toBe(meshed.at(-1));
    expect(scene.world.state).toBe(workspace.now().world.state);
  }
  expect(meshed).toHaveLength(3);
});

it('opens a level whose player is indoors with the roof sliced off', () => {
  const { layers, ...rest } = emptyFloor('Cellar');
  const workspace = driveLevel({ ...rest, layers: [...layers, [], [], [], layers[0]] });
  expect(workspace.put('crystal', [1, 1]).now().file.items).toEqual([{ kind: 'crystal', at: [1, 3, 1] }]);
});

it('gives a dragged soldier the zone that it ends in, and none that it only crosses', () => {
  const workspace = floor().put('soldier', [1, 5]).use('zone', [4, 3], [8, 8]);
  const zoneAfter = (...path) => workspace.use('select', ...path).now().file.actors[0].zone;
  expect(zoneAfter([1, 5], [6, 5], [11, 5])).toBeUndefined();
  expect(zoneAfter([11, 5], [6, 5])).toBe('zone-1');
  expect(zoneAfter([6, 5], [11, 5])).toBeUndefined();
  expect(zoneAfter([8, 3], [12, 3]), 'the zone is dragged over the soldier').toBe('zone-1');
  expect(workspace.now().mistakes).toEqual([]);
});

it('removes a prop with its block, and lets one be moved and deleted', () => {
  const props = [
    { kind: 'statue', at: [2, 2, 2] },
    { kind: 'spire', at: [4, 2, 4], size: 2 },
  ];
  const workspace = driveLevel({ ...emptyFloor('Garden'), look: { props } });
  const saved = () => JSON.parse(workspace.now().source).look.props;
  workspace.use('dig', [2, 2]).use('select', [5, 5], [6, 7]);
  expect(saved()).toEqual([{ kind: 'spire', at: [5, 2, 6], size: 2 }]);
  removeSelected(workspace.editor);
  expect(saved()).toEqual([]);
});

it('picks the block under a pixel, and not the air above the level', () => {
  const canvas = { left: 0, top: 0, width: 100, height: 100 };
  vi.stubGlobal('document', { body: { getBoundingClientRect: () => canvas } });
  onTestFinished(() => void vi.unstubAllGlobals());
  const camera = new PerspectiveCamera();
  camera.position.set(4.5, 13, 20);
  camera.lookAt(4.5, 3, 6.5);
  camera.updateMatrixWorld();
  const { editor } = floor().use('build', [1, 1]);
  expect(pickAtPixel({ x: 50, y: 50 }, camera, pickSceneOf(editor)).block).toEqual({ x: 4, y: 2, z: 6 });
});

it.each(['select', 'place', 'route', 'build'])('leaves no trace of a cancelled drag of the %s tool', (tool) => {
  const room = floor().put('guard', [2, 2]).use('route', [6, 2]).put('lamp', [9, 9]);
  room.history.undo();
  room.use('select', [6, 2]);
  const stateOf = ({ now, history }) => [now().source, history.steps.value, history.selected.value];
  const before = stateOf(room);
  const cursor = room.hold(tool, tool === 'select' ? [2, 2] : [4, 4], [5, 5], [7, 6]);
  cursor.cancel();
  cursor.release();
  expect(stateOf(room)).toEqual(before);
});

it('adds one of a thing for a double click', () => {
  const room = floor();
  for (const kind of ['guard', 'guard', 'lamp', 'lamp', 'spawn', 'spawn']) room.put(kind, [4, 4]);
  const { actors, items, spawns, zones } = room.use('zone', [9, 9]).use('zone', [9, 9]).now().file;
  expect([actors, items, spawns, zones].map(({ length }) => length)).toEqual([1, 1, 1, 1]);
});

it('outlines cracked stone, takes a cracked wall for a way in, and shows the check’s warnings about it', () => {
  const room = floor().put('crystal', [8, 2]);
  room.editor.toolbox.block.value = '%';
  room.use('build', [0, 8], [15, 8]);
  expect([shapesIn(room, 'cracked').length, warningsOf(room.now())]).toEqual([4 * (16 + 2 + 1), []]);
  expect(warningsOf(room.use('paint', [8, 2]).now())).toMatchObject([
    { entity: { list: 'items', index: 0 }, cause: expect.stringContaining('cracked') },
  ]);
});
