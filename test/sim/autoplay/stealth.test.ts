import { describe, expect, it } from 'vitest';
import { FLOOR, field, play, scene, levelOf, type Scene } from '../../scene.ts';

const AUTO = { auto: true };
const wonUnseen = ({ state }: Scene) => state.ending?.outcome === 'won' && state.unseen;
const goalsOf = (run: Scene) => run.events('goal:started', { id: 'player' }).map(({ goal }) => goal);

describe('among guards', () => {
  it('goes round a cone, and crouches within earshot', () => {
    const run = scene({
      plan: field(21, 8, { P: [0, 4], G: [10, 2], C: [20, 4] }),
      cast: { G: { facing: 'south' } },
    }).run(30, AUTO);
    expect(wonUnseen(run)).toBe(true);
    expect(run.events('noise:heard')).toEqual([]);
  });

  it.each([0, 3, 6, 9, 12, 15, 18])('waits for a patrol to pass, when it starts %i s late', (wait) => {
    const route = [1, 15].map((x) => ({ at: [x, FLOOR, 4], wait: 2 }));
    const plan = [
      '######P..########',
      '########.########',
      '########.########',
      '.................',
      '.G...............',
      '.................',
      '########.########',
      '########.########',
      '########..C######',
    ];
    expect(
      wonUnseen(
        scene({ plan, cast: { G: { route } } })
          .run(wait)
          .run(40, AUTO),
      ),
    ).toBe(true);
  });

  const door = [...field(15, 5, { C: [2, 1] }), '#######G#######', ...field(15, 8, { P: [2, 0] })];

  it('lures a guard from a door with one pebble', () => {
    const run = scene({ plan: door }).run(40, AUTO);
    expect(wonUnseen(run)).toBe(true);
    expect(run.events('noise:made', { kind: 'pebble' })).toHaveLength(1);
    expect(goalsOf(run)).toContain('lure');
  });

  it('gives only commands: played back, they win the same way', () => {
    const level = levelOf({ plan: door });
    const [auto, replay] = [play(level), play(level)];
    while (!auto.state.ending && auto.state.tick < 2400) {
      auto.step(AUTO);
      replay.step((auto.player.blackboard as { command: object }).command);
    }
    expect([wonUnseen(replay), replay.player.at]).toEqual([true, auto.player.at]);
  });

  it('pins the guard in the door, where it has a charge but no pebble', () => {
    const run = scene({ plan: door, tuning: { player: { pebbles: 0 } } }).run(40, AUTO);
    expect([run.state.ending?.outcome, run.events('actor:pinned').length]).toEqual(['won', 1]);
  });

  it('stops hiding in the end, where nothing else gets it anywhere', () => {
    const run = scene({ plan: door, tuning: { player: { pebbles: 0, charges: 0 } } }).run(150, AUTO);
    expect(goalsOf(run)).toContain('find-way');
  });

  it('keeps out of water that a guard would hear', () => {
    const plan = [
      'P.~~~~~~~~~~~~..C',
      '..~~~~~~~~~~~~...',
      '.................',
      '.................',
      '........G........',
    ];
    const run = scene({ plan }).run(30, AUTO);
    expect([wonUnseen(run), run.events('noise:heard')]).toEqual([true, []]);
  });

  it('walks through a cone where it is dark', () => {
    const plan = field(25, 8, { P: [0, 6], G: [12, 0], C: [24, 6] });
    expect(wonUnseen(scene({ plan, dark: true }).run(15, AUTO))).toBe(true);
  });
});

it('goes to the exit last, in a level without guards', () => {
  const run = scene({ plan: ['Q..P......C'] }).run(10, AUTO);
  expect(run.state.ending?.outcome).toBe('won');
  expect(goalsOf(run)).not.toContain('sneak');
});
