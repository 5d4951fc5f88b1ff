import { expect, it } from 'vitest';
import { catalogWith, readDrawing, readLevel } from '../../src/sim/index.ts';
import { collectShapes } from '../../src/xray/collect-shapes.ts';
import { overlaysFor } from '../../src/xray/overlays/registry.ts';
import { FLOOR, levelFile, play, scene } from '../scene.ts';

const shapesOf = (world, options) =>
  collectShapes({
    world,
    overlays: ['drawings'],
    cell: null,
    picked: undefined,
    centre: world.player.at,
    ...options,
  }).filter(({ style }) => style?.startsWith('drawn'));

it('shows a bot’s cells on the floor, its lines and its texts, in their colours, while their switch is on', () => {
  const { world } = scene({ plan: ['P._. '] });
  const cells = [
    [0.2, FLOOR + 0.9, 0.7],
    [1, FLOOR - 1, 0],
    [2, FLOOR, 0],
    [4, FLOOR, 0],
  ];
  const drawing = readDrawing(
    [{ cells, colour: 'tomato' }, { line: cells.slice(0, 2) }, { text: '<b>\u202e', at: cells[0] }],
    '',
  );
  const [text, line, ...tiles] = shapesOf(world, { drawing });
  expect([text.text.startsWith('<b>'), text.text.includes('\u202e'), line.points.length]).toEqual([true, false, 2]);
  expect(tiles.map(({ at, colour }) => `${at.x} ${at.y - FLOOR} ${colour}`)).toEqual([
    '0.5 0 tomato',
    '1.5 0 tomato',
    '2.5 0.5 tomato',
    '4.5 0 tomato',
  ]);
  expect(shapesOf(world, { drawing, overlays: [] })).toEqual([]);
  expect([overlaysFor(world), overlaysFor(world, true)].map((names) => names.includes('drawings'))).toEqual([
    false,
    true,
  ]);
});

it('shows the nearest of a thousand texts', () => {
  const { world } = scene({ plan: ['P'] });
  const drawing = Array.from({ length: 1000 }, (_, index) => ({
    text: `${999 - index}`,
    at: [1000 - index, FLOOR, 0],
  }));
  expect(shapesOf(world, { drawing }).map(({ text }) => Number(text))).toEqual([...Array(60).keys()]);
});

it('shows what a mod’s kind draws', () => {
  const draw = ({ at }) => [{ text: 'here', at }];
  const post = { name: 'post', side: 'neutral', body: 'pillar', goals: [{ name: 'stand' }], draw };
  const catalog = catalogWith([['post.js', (api) => ({ kinds: [{ ...post, tunables: { speed: api.speed(0) } }] })]]);
  const file = levelFile({ plan: ['P..'], actors: [{ kind: 'post', at: [2, FLOOR, 0] }] });
  const { world } = play(readLevel(JSON.stringify(file), '', catalog));
  expect(overlaysFor(world)).toContain('drawings');
  expect(shapesOf(world, {})).toMatchObject([{ text: 'here', at: { x: 2.5 } }]);
});
