import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createEditor, removeSelected } from '../../src/lab/editor/editor.ts';
import { gizmosOf } from '../../src/lab/editor/gizmos.ts';
import { readDocument } from '../../src/lab/editor/history.ts';
import { createPreviewScene } from '../../src/lab/editor/preview-scene.ts';
import { change } from '../../src/lab/level/entities.ts';
import { emptyFloor, withKeys, withUnseenMedal } from '../../src/lab/level/level-file.ts';
import { warningsOf } from '../../src/lab/level/preview.ts';
import { isLit, readLevel } from '../../src/sim/index.ts';
import { dot, flatDistance, toward } from '../../src/ai/spatial/vector.ts';
import { play } from '../scene.ts';
import { driveEditor, driveLevel } from './drive-editor.ts';

const guarded = () => driveLevel(emptyFloor('Test')).put('guard', [2, 2]);
const square = () => guarded().use('route', [8, 2]).use('route', [8, 8]).use('route', [2, 8]);

const cellsOf = ({ now }, index = 0) =>
  now()
    .file.actors[index].route?.map(({ at: [x, , z] }) => `${x},${z}`)
    .join(' ');

const shapesIn = ({ history, now }, style) =>
  gizmosOf({
    preview: now(),
    selected: history.selected.value,
    hover: null,
    tool: 'select',
    focus: { x: 8, y: 3, z: 8 },
  }).filter((shape) => shape.style === style);

it('starts a route where the guard stands, and adds each point after the selected one', () => {
  const room = square();
  expect(cellsOf(room)).toBe('2,2 8,2 8,8 2,8');
  expect(cellsOf(room.use('route', [8, 2]).use('route', [11, 5]))).toBe('2,2 8,2 11,5 8,8 2,8');
  expect(cellsOf(room.use('route', [2, 2]).use('route', [5, 1]))).toBe('2,2 5,1 8,2 11,5 8,8 2,8');
  expect(room.now().world.level.actors[0].route).toHaveLength(6);
});

it('draws on after a point is deleted or undone, and leaves no empty route behind', () => {
  const room = square();
  removeSelected(room.editor);
  room.use('route', [3, 9], [4, 9]);
  expect(cellsOf(room)).toBe('2,2 8,2 8,8 4,9');
  room.history.undo();
  expect(cellsOf(room.use('route', [5, 9]))).toBe('2,2 8,2 8,8 5,9');
  for (let left = 4; left > 0; left--) removeSelected(room.editor);
  expect(JSON.parse(room.now().source).actors).toEqual([{ kind: 'guard', at: [2, 3, 2] }]);
});

it('moves a point alone, and a guard with the point that it stands on', () => {
  const room = square().use('select', [8, 8], [9, 10]).use('select', [2, 2], [3, 3]);
  expect([room.now().file.actors[0].at, cellsOf(room)]).toEqual([[3, 3, 3], '3,3 8,2 9,10 2,8']);
  expect(cellsOf(room.use('build', [-2, 0], [-1, 0]))).toBe('5,3 10,2 11,10 4,8');
});

it('lets two routes share a cell, and gives a sheep none', () => {
  const room = square().put('soldier', [12, 12]).use('route', [8, 8]).put('sheep', [13, 2]).use('route', [13, 5]);
  expect([0, 1, 2].map((index) => cellsOf(room, index))).toEqual(['2,2 8,2 8,8 2,8', '12,12 8,8', undefined]);
});

it('marks a point that can’t be reached, and goes on showing the guard and its other points', () => {
  const room = square().use('build', [0, 12], [15, 12]).use('route', [8, 8]).use('route', [4, 14]);
  expect(room.now().mistakes).toMatchObject([
    { place: 'actors[0].route[3].at', entity: { list: 'actors', index: 0, point: 3 } },
  ]);
  expect(shapesIn(room, 'gap').find(({ type }) => type === 'label')).toMatchObject({
    at: { x: 4.5, z: 14.5 },
    text: expect.stringContaining('can’t be reached'),
  });
  expect(room.now().world.level.actors[0].route).toHaveLength(4);
  expect(room.use('select', [4, 14], [4, 10]).now().mistakes).toEqual([]);
});

it('draws a route round a wall, and the cone from the selected point', () => {
  const room = guarded().use('route', [8, 2]).use('build', [5, 0], [5, 5]);
  const loop = shapesIn(room, 'route').find(({ points }) => points[0].x === 2.5);
  expect(Math.max(...loop.points.map(({ z }) => z))).toBeGreaterThan(6);
  room.history.edit({ file: change(room.now().file, room.history.selected.value, { facing: 'east' }) });
  expect(Math.min(...shapesIn(room, 'seenCrouching').map(({ at }) => at.x))).toBe(8.5);
});

it('draws the cone at a point the way that the guard will look from there, however its path bends', () => {
  const cell = fc.tuple(fc.integer({ min: 1, max: 14 }), fc.integer({ min: 1, max: 14 }));
  const turn = fc.record({ wait: fc.constantFrom(0.2, 2), facing: fc.constantFrom(undefined, 'north', 'west') });
  const check = ([x, z], to, fields): void => {
    fc.pre(x < 8 && to[0] > 8);
    const room = driveLevel(emptyFloor('Test')).use('build', [8, 3], [8, 9]).use('build', [9, 15], [15, 15]);
    room.put('player', [12, 15]).put('guard', [x, z]).use('route', to);
    const file = change(room.now().file, room.history.selected.value, fields);
    room.history.edit({ file: withKeys(file, { tuning: { guard: { range: 1 } } }) });
    const [apex, ...arc] = shapesIn(room, 'reach')[0].points;

    const run = play(readLevel(room.now().source, ''));
    const guard = run.world.living.get('guard-1');
    while (flatDistance(guard.at, apex) > 0.11 && run.state.tick < 3000) run.run(1 / 60);
    run.run(fields.wait);
    // The guard plans again each second, so it may cut a corner a little sooner or later than the preview.
    expect(dot(toward(apex, arc[12], apex), guard.facing)).toBeGreaterThan(Math.cos((20 * Math.PI) / 180));
  };
  const examples = [[[7, 7], [9, 7], { wait: 5 }]];
  void fc.assert(fc.property(cell, cell, turn, check), { seed: 1, numRuns: 20, examples });
});

it('gives a point a wait with its facing, and shows no facing that the guard has no time to turn to', () => {
  const room = guarded().use('route', [8, 2]);
  const set = (changes) => room.history.edit({ file: change(room.now().file, room.history.selected.value, changes) });
  const point = () => JSON.parse(room.now().source).actors[0].route[1];
  set({ facing: 'west' });
  expect(point()).toEqual({ at: [8, 3, 2], facing: 'west', wait: 2 });
  const typed = readDocument(room.now().source.replace(/,\s*"wait": 2/, ''), 'test');
  set({ wait: undefined });
  expect(point()).toEqual({ at: [8, 3, 2] });
  room.history.edit(typed);
  expect(Math.min(...shapesIn(room, 'seenCrouching').map(({ at }) => at.x))).toBe(8.5);
});

it('keeps the comments in a route, and the other medals', () => {
  const source = `{
  "format": 1,
  "par": { "seconds": 30 }, // tight
  "player": { "at": [0, 1, 0] },
  "actors": [
    { "kind": "guard", "at": [2, 1, 0], "route": [
      { "at": [3, 1, 0] }, // the door
      { "at": [5, 1, 0] },
      { "at": [7, 1, 0], "wait": 2 } // the window
    ] }
  ],
  "layers": [["#########"]]
}`;
  const room = driveEditor(createEditor(readDocument(source, 'test'))).use('route', [5, 0]);
  removeSelected(room.editor);
  room.use('route', [4, 0]).use('route', [7, 0], [8, 0]);
  room.history.edit({ file: withUnseenMedal(room.now().file, true) });
  expect(room.now().source).toBe(
    source.replace('[5, 1', '[4, 1').replace('[7, 1', '[8, 1').replace('30 }', '30, "unseen": true }'),
  );
});

it('shows the light of a dark level as a lamp is moved and a wall is built', async () => {
  const room = guarded().put('lamp', [8, 8]);
  const shown = [];
  const scene = createPreviewScene({ show: async (level) => void shown.push(level.dark) });
  await scene.show(room.now());
  room.history.edit({ file: withKeys(room.now().file, { dark: true }) });
  await scene.show(room.now());
  const isShownLit = (x) => isLit(scene.world, { x: x + 0.5, y: 3, z: 8.5 });
  expect([shown, isShownLit(13), isShownLit(14)]).toEqual([[false, true], true, false]);
  await scene.show(room.use('select', [8, 8], [9, 8]).now());
  expect(isShownLit(14)).toBe(true);
  await scene.show(room.use('build', [11, 0], [11, 15]).now());
  expect(isShownLit(12)).toBe(false);
});

it('warns of an exit that the player can’t walk to', () => {
  const room = guarded().put('exit', [8, 2]).use('build', [0, 8], [15, 8]);
  expect(warningsOf(room.now()).map(({ cause }) => cause)).toContain('The player can’t walk to this exit');
});
