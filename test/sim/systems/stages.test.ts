import { expect, it } from 'vitest';
import { flatDistance } from '../../../src/ai/spatial/vector.ts';
import { EAST, field, FLOOR, scene } from '../../scene.ts';

const FRAIL = {
  brute: { health: 4, speed: 0 },
  evoker: { health: 8, speed: 0 },
  vex: { health: 999, damage: 0, speed: 0 },
};
const spawn = (id, x, stage = 1, kind = 'brute') => ({ at: [x, FLOOR, 0], stage, monsters: [{ kind, id }] });
const story = (game) =>
  game.log.flatMap(({ type, id, outcome }) => {
    if (type === 'game:over') return outcome;
    return id !== 'player' && /^actor:(spawned|died)/.test(type) ? `${id} ${type.slice(6)}` : [];
  });

it('never wins a level with neither crystals nor spawns', () => {
  const game = scene({ plan: ['P..B'], tuning: FRAIL }).run(3, { bolt: true });
  expect(story(game)).toEqual(['brute-1 spawned', 'brute-1 died']);
});

it('brings out each stage once the one before is cleared, whatever their numbers and order', () => {
  const spawns = [spawn('last', 8, 7), spawn('a', 4), spawn('b', 6)];
  const game = scene({ plan: ['P.........'], spawns, tuning: FRAIL }).run(6, { bolt: true });
  expect(story(game)).toEqual(['a spawned', 'b spawned', 'a died', 'b died', 'last spawned', 'last died', 'won']);
});

it('wins only with every crystal taken and every spawn dead', () => {
  const start = () => scene({ plan: ['P.C.......'], spawns: [spawn('a', 9)], tuning: FRAIL });
  expect(start().run(1, EAST).state.ending).toBeNull();
  expect(start().run(2, { bolt: true }).state.ending).toBeNull();
  expect(start().run(2, { ...EAST, bolt: true }).state.ending).toEqual({ outcome: 'won' });
});

it('does not wait for summoned vexes, or for monsters outside spawns', () => {
  const plan = field(30, 1, { P: [0, 0], B: [29, 0] });
  const game = scene({ plan, spawns: [spawn('mage', 9, 1, 'evoker')], tuning: FRAIL }).run(1.1);
  for (const vex of game.state.actors.filter(({ kind }) => kind === 'vex')) game.put(vex.id, 25, 0.5);
  expect(game.run(3, { bolt: true }).state.ending).toEqual({ outcome: 'won' });
  expect(game.state.actors).toHaveLength(5);
});

it('places a spawn’s monsters on and around it, apart, and on its side of a wall', () => {
  const monsters = Array.from({ length: 6 }, () => ({ kind: 'brute' }));
  const game = scene({ plan: ['...#...', '...#..P', '...#...'], spawns: [{ at: [2, FLOOR, 1], monsters }] });
  const places = game.state.actors.slice(1).map(({ at }) => at);
  expect(places[0]).toEqual({ x: 2.5, y: FLOOR, z: 1.5 });
  expect(places.every(({ x }) => x < 3)).toBe(true);
  expect(places.every((a) => places.every((b) => a === b || flatDistance(a, b) >= 1))).toBe(true);
});

it.each([true, false])('wins with the last monster while a crystal is left, if crystal.optional is %s', (optional) => {
  const spawns = [{ at: [3, FLOOR, 0], monsters: [{ kind: 'brute', set: { health: 1, speed: 0 } }] }];
  const game = scene({ plan: ['P.....C'], spawns, tuning: { crystal: { optional } } }).run(2, { bolt: true });
  expect(game.state.ending?.outcome).toBe(optional ? 'won' : undefined);
});
