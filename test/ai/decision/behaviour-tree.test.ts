import { describe, expect, it } from 'vitest';
import {
  action,
  committed,
  condition,
  cooldown,
  createSelector,
  createSelectorState,
  describeTree,
  invert,
  no,
  running,
  selector,
  sequence,
  tickTree,
  timeout,
  treeGoal,
  wait,
  when,
} from '../../../src/ai/index.ts';
import { createGame } from '../../../src/library.ts';
import { levelFile } from '../../scene.ts';

/** Notes its name on each tick, runs for that many seconds, and notes an interruption in capitals. */
const does = (name: string, seconds = 0) =>
  action(
    name,
    (orc, _context, elapsed) => (orc.log.push(name), elapsed < seconds ? 'running' : 'success'),
    (orc) => orc.log.push(name.toUpperCase()),
  );
const from = (second: number) => (_orc, now) => now >= second;

/** What is done in each second. The state goes through JSON between ticks. */
function story(tree, length: number): string {
  let state = [];
  return Array.from({ length }, (_, now) => {
    const orc = { log: [] };
    tickTree(tree, state, orc, now, now);
    state = JSON.parse(JSON.stringify(state));
    return orc.log.join('') || '-';
  }).join(' ');
}

const twice = does('a', 1);

it.each([
  [
    'a sequence goes on at its running child, and starts again',
    sequence('s', [does('a'), does('b', 2), does('c')]),
    'ab b bc ab b',
  ],
  ['a sequence stops at a failure', sequence('s', [does('a'), condition('late', from(2)), does('b')]), 'a a ab ab ab'],
  [
    'an earlier child of a selector interrupts a later',
    selector('s', [when('late', from(2), does('a')), does('b', 9)]),
    'b b aB a a',
  ],
  [
    'unless that is committed',
    selector('s', [when('late', from(1), does('a')), sequence('q', [committed(does('b', 2))])]),
    'b b b a a',
  ],
  [
    'which holds only the nearest selector',
    selector('s', [when('late', from(1), does('a')), selector('t', [committed(does('b', 9))])]),
    'b aB a a a',
  ],
  ['when asks on every tick', when('early', (_orc, now) => now < 2, does('a', 9)), 'a a A - -'],
  ['a cooldown counts from the success', cooldown(2, does('a', 1)), 'a a - a a'],
  ['a timeout interrupts', selector('s', [timeout(2, does('a', 9)), does('b')]), 'a a Ab a a'],
  ['invert swaps success and failure', selector('s', [invert(does('a')), does('b')]), 'ab ab ab ab ab'],
  ['wait takes a function', sequence('s', [wait(() => 2), does('a')]), '- - a - -'],
  ['a node that is used twice has two states', sequence('s', [twice, twice]), 'a aa a a aa'],
])('%s', (_rule, tree, expected) => expect(story(tree, 5)).toBe(expected));

it('describes each node with its status and reason', () => {
  const tree = selector('orc', [
    condition('hurt', () => no('healthy')),
    action('walk', () => running('under-way')),
    does('rest'),
  ]);
  const state = [];
  tickTree(tree, state, {}, undefined, 0);
  expect(
    describeTree(tree, state).map(({ depth, name, status, reason }) => [depth, name, status, reason?.code]),
  ).toEqual([
    [0, 'orc', 'running', undefined],
    [1, 'hurt', 'failure', 'healthy'],
    [1, 'walk', 'running', 'under-way'],
    [1, 'rest', null, undefined],
  ]);
});

it.each([
  [() => sequence([] as never, []), /first argument of sequence/],
  [() => selector('s', [() => true] as never), /children of selector s/],
  [() => cooldown(-1, does('a')), /seconds/],
  [
    () =>
      tickTree(
        action('a', () => 'done' as never),
        [],
        {},
        undefined,
        0,
      ),
    /answer of a/,
  ],
  [
    () =>
      tickTree(
        condition('c', () => undefined),
        [],
        {},
        undefined,
        0,
      ),
    /answer of c/,
  ],
  [() => tickTree(does('a'), [], {}, undefined, undefined), /now/],
])('names the mistake in %s', (make, message) => expect(make).toThrow(message));

describe('a tree as a goal', () => {
  it('is stopped when a more urgent goal starts', () => {
    const tree = treeGoal(sequence('work', [does('a', 9)]), { stateOf: (orc) => orc.tree, now: (now) => now });
    const think = createSelector([{ name: 'flee', canStart: (_orc, now) => now === 1 }, tree]);
    const orc = { log: [], tree: [], mind: createSelectorState() };
    for (const now of [0, 1, 2]) think(orc.mind, orc, now);
    expect(orc.log).toEqual(['a', 'A', 'a']);
    expect(tree.rowsOf(orc).map(({ status }) => status)).toEqual(['running', 'running']);
  });

  it('runs in a mod by the game’s clock, and goes on alike in a copy', () => {
    const mod = (api) => {
      const sting = api.action('sting', (self, world) =>
        api.hurt(world.player, world, 1, { cause: 'sting', by: self.id }),
      );
      const goals = [api.treeGoal(api.sequence('pester', [api.wait(1), sting]))];
      return { kinds: [{ name: 'wasp', side: 'monster', body: 'flyer', tunables: { speed: api.speed(0) }, goals }] };
    };
    const game = createGame({
      level: levelFile({ plan: ['P.W'], cast: { W: { kind: 'wasp' } } }),
      mods: [mod],
    } as never);
    const stings = (each, ticks) =>
      Array.from({ length: ticks }, () => each.step())
        .flat()
        .filter(({ type }) => type === 'actor:hurt')
        .map(({ tick }) => tick);
    expect(stings(game, 90)).toEqual([60]);
    const copy = game.clone();
    expect([stings(game, 100), stings(copy, 100)]).toEqual([
      [121, 182],
      [121, 182],
    ]);
  });
});
