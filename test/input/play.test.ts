/** From the buttons to what the hero does: Cast, the hop up a ledge, and which actions a level shows. */
import fc from 'fast-check';
import { afterEach, describe, expect, it } from 'vitest';
import { actionOf, chosenKeys, keyOf, REBINDABLE } from '../../src/input/bindings.ts';
import { createHopper } from '../../src/input/hop.ts';
import { createInputState } from '../../src/input/input-state.ts';
import { usesAction } from '../../src/input/used-actions.ts';
import { aimOfCast, AT_REST, HERO_ACTION_NAMES, isPinned, RULES_OF_0_2 } from '../../src/sim/index.ts';
import { runOf, sketched } from '../app/session.ts';
import { EAST, field, FLOOR } from '../scene.ts';

afterEach(() => void (chosenKeys.value = {}));

describe('Cast', () => {
  it('pins a chaser who is behind the hero, and spends one charge however long it is held', () => {
    const tuning = { player: { startCharges: 2 } };
    const { run, heard } = runOf(sketched({ plan: field(40, 3, { S: [1, 1], P: [5, 1] }), tuning }));
    const input = createInputState();
    input.press('KeyD', 'right');
    for (let tick = 0; tick < 90; tick++) {
      if (tick === 20) input.press('KeyO', 'cast');
      run.step(input.takeCommand({ x: 0, z: -1 }, undefined, () => aimOfCast(run.world).direction));
    }
    expect(isPinned(run.world.living.get('soldier-1'))).toBe(true);
    expect(heard.filter(({ type }) => type === 'fang:placed').length).toBeLessThanOrEqual(8);
    expect(run.world.player.blackboard.charges).toBe(1);
  });

  it('gets a key of its own, and takes none away, whatever keys 0.2.0 stored', () => {
    const older = REBINDABLE.filter((action) => action !== 'cast');
    const codes = [...older.map(keyOf), 'KeyO', 'KeyI', 'KeyG', 'Semicolon'];
    fc.assert(
      fc.property(fc.shuffledSubarray(codes, { minLength: older.length, maxLength: older.length }), (chosen) => {
        chosenKeys.value = Object.fromEntries(older.map((action, index) => [action, chosen[index]]));
        expect([...chosen, keyOf('cast')].map(actionOf)).toEqual([...older, 'cast']);
      }),
      { seed: 1 },
    );
  });

  it('leaves X-ray its keys for a takeover, Undo and Redo', () => {
    expect(['KeyY', 'KeyU', 'KeyI'].filter(actionOf)).toEqual([]);
  });
});

describe('a hero who walks into a block', () => {
  /** The highest that it gets above the floor in two seconds. */
  function rise(plan: string[], command: object, hasJumpButton = true) {
    const { run } = runOf(sketched({ plan }));
    const hop = createHopper();
    let highest = FLOOR;
    for (let tick = 0; tick < 120; tick++) {
      run.step(hop({ ...AT_REST, ...command }, run.world, hasJumpButton));
      highest = Math.max(highest, run.world.player.at.y);
    }
    return highest - FLOOR;
  }
  const LEDGE = Array(20).fill('..111').with(0, 'P.111');

  it('hops up a ledge, and up a stair of them', () => {
    expect(rise(LEDGE, EAST)).toBeGreaterThanOrEqual(1);
    expect(rise(['P.1233'], EAST)).toBeGreaterThanOrEqual(3);
  });

  it('stays down at a wall, and when it only slides along a ledge', () => {
    expect([rise(['P.2..'], EAST), rise(LEDGE, { move: { x: 0.7, z: 0.7 } })]).toEqual([0, 0]);
  });

  it.each([
    ['stays in cover while it sneaks', LEDGE, { ...EAST, sneak: true }],
    ['stays behind a parapet', ['P.1  .'], EAST],
  ])('%s, unless it has no other way to jump', (_name, plan, command) => {
    expect([rise(plan, command), rise(plan, command, false) >= 1]).toEqual([0, true]);
  });
});

it.each([
  ['soldiers', { plan: ['P.C..S'] }, 'jump dash cast'],
  ['the rules of 0.2.0', { plan: ['P.C..S'], tuning: RULES_OF_0_2 }, 'jump dash'],
  ['a frost bolt', { plan: ['P..S'], tuning: { player: { slowFor: 2, startCharges: 0 } } }, 'jump dash bolt'],
  ['a trap', { plan: ['P..X'] }, 'jump dash bolt cast'],
  ['an evoker', { plan: ['P..E'] }, 'jump dash bolt cast'],
  ['bolts of no range', { plan: ['P..E'], tuning: { player: { range: 0 } } }, 'jump dash cast'],
  ['a guard', { plan: ['P...'], actors: [{ kind: 'guard', at: [3, FLOOR, 0] }] }, 'jump dash sneak throw cast'],
])('shows only the actions that a level with %s uses', (_name, sketch, used) => {
  const { world } = runOf(sketched(sketch)).run;
  expect(HERO_ACTION_NAMES.filter((action) => usesAction(world, action)).join(' ')).toBe(used);
});
