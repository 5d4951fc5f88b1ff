import { describe, expect, it } from 'vitest';
import puffball from '../../docs/examples/puffball.js';
import { checkMods } from '../../src/cli/check-mods.ts';
import { catalogWith, describe as inWords } from '../../src/sim/index.ts';

const faultsOf = (mod) => checkMods(catalogWith([['blob.js', mod]])).map(inWords);

/** It walks east whenever `wantsTo` says so. */
const blob =
  (wantsTo, more = {}) =>
  (api) => ({
    kinds: [
      {
        name: 'blob',
        side: 'neutral',
        body: 'walker',
        tunables: { speed: api.speed(0.2) },
        goals: [{ name: 'creep', tick: (self, world) => (self.intent.x = wantsTo(self, world) ? 0.2 : 0) }],
        ...more,
      },
    ],
  });

describe('check --mod', () => {
  it('has nothing against the guide’s mod', () => expect(faultsOf(puffball)).toEqual([]));

  let [count, since] = [0, undefined];
  const steps = new WeakMap();
  it.each([
    ['Math.random', blob(() => Math.random() < 0.5), /played again/],
    ['a count in the module', blob(() => count++ < 99), /played again/],
    ['the real clock', blob(() => Date.now() - (since ??= Date.now()) > 30_000), /played again/],
    [
      'a count beside the actor',
      blob((self) => steps.set(self, (steps.get(self) ?? 0) + 1).get(self) > 99),
      /from a copy of tick 7/,
    ],
    [
      'a Map',
      blob(() => true, { createBlackboard: () => ({ seen: new Map() }) }),
      /state\.actors\.blob-1\.blackboard\.seen is a Map/,
    ],
    ['a function', blob((self) => (self.blackboard.next = () => {})), /blackboard\.next is a function/],
  ])('names a mod that uses %s', (_what, mod, message) => {
    expect(faultsOf(mod)).toEqual([expect.stringMatching(new RegExp(`^blob\\.js: blob .*${message.source}`))]);
  });

  it('plays items too', () => {
    const take = (_item, { state }) => void (state.score += Math.random());
    expect(faultsOf(() => ({ items: [{ name: 'coin', take }] }))).toEqual([
      expect.stringContaining('coin went another way'),
    ]);
  });
});
