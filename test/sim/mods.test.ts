import { expect, it } from 'vitest';
import { EFFECTS } from '../../src/audio/effects.ts';
import { BUILT_IN_CATALOG, catalogWith, readLevel } from '../../src/sim/index.ts';
import { choice, metres } from '../../src/sim/level/tunables.ts';
import { GOAL_SOUNDS } from '../../src/sim/mods.ts';
import { levelFile, play } from '../scene.ts';

function blobWith(parts: object) {
  const blob = { name: 'blob', side: 'monster', body: 'walker', goals: [{ name: 'sit' }], ...parts };
  const mod = (api) => ({ kinds: [{ ...blob, tunables: { speed: api.speed(1), ...blob.tunables } }] });
  return catalogWith([['blob.js', mod]]).kinds.get('blob');
}

it.each([
  [{ look: { model: 'shep' } }, /blob\.js.*look\.model.*Did you mean "sheep"/],
  [{ look: { scale: 'big' } }, /look\.scale/],
  [{ look: { color: 'red' } }, /color/],
  [{ sounds: { goals: { sit: 3 } } }, /sounds\.goals.*values are text/],
  [{ sounds: { goals: { sit: 'raor' } } }, /sounds\.goals\.sit.*Did you mean "roar"/],
  [{ sounds: { footstep: 'squelch' } }, /sounds\.footstep.*"step", "march"/],
  [{ tunables: { reach: 3 } }, /tunables\.reach: expected a tunable/],
  [{ tunables: { reach: metres(100, 'Far.') } }, /tunables\.reach: expected a number from 0 to 64, but found 100/],
  [{ tunables: { mood: choice(['Calm'], 'How it feels.') } }, /tunables\.mood\.options\[0\]: .*lower-case/],
  [{ texts: { defeat: 'Squashed.' } }, /texts\.defeat.*a function/],
])('names the mistake in %j', (parts, message) => {
  expect(() => blobWith(parts)).toThrow(message);
});

it('takes a defeat of one line, with or without a list around it', () => {
  for (const lines of ['Squashed.', ['Squashed.']]) {
    expect(blobWith({ texts: { defeat: () => lines } }).texts.defeat(undefined, undefined)).toEqual(['Squashed.']);
  }
});

it('offers only sounds that exist, and all that the built-in kinds use', () => {
  const used = [...BUILT_IN_CATALOG.kinds.values()].flatMap(({ sounds }) => Object.values(sounds?.goals ?? {}));
  expect(Object.keys(EFFECTS)).toEqual(expect.arrayContaining(GOAL_SOUNDS));
  expect(GOAL_SOUNDS).toEqual(expect.arrayContaining(used));
});

it('lets a mod find a path, test a line of sight, add hate and start a hunt', () => {
  const found = {};
  const alarm = (api) => ({
    name: 'alarm',
    start(self, world) {
      const { player, grid, nav, living } = world;
      found.metres = api.findPath(nav, self.at, player.at, api.walkRulesOf(self, world)).cost;
      found.sees = api.hasLineOfSight(grid, api.eyeOf(self.at), api.eyeOf(player.at));
      api.addHate(living.get('brute-1'), world, player.id, 9);
      api.startHunt(self, world, player.at);
    },
  });
  const mod = (api) => ({
    kinds: [{ name: 'crow', side: 'neutral', body: 'walker', tunables: { speed: api.speed(0) }, goals: [alarm(api)] }],
  });
  const file = levelFile({ plan: ['P#W.G.B', '.#.....', '.......'], cast: { W: { kind: 'crow' } } });
  const game = play(readLevel(JSON.stringify(file), 'yard', catalogWith([['crow.js', mod]]))).run(0.1);
  expect(found).toEqual({ metres: 6, sees: false });
  expect([game.actor('brute').target, game.actor('guard').mind.goal]).toEqual(['player', 'search']);
});

it('has noises in a level with a mod’s kind that hears', () => {
  const heard = [];
  const ears = { hearing: () => 1, hear: (_bats, { kind }) => heard.push(kind) };
  const mod = (api) => ({
    kinds: [
      {
        name: 'bat',
        side: 'neutral',
        body: 'flyer',
        tunables: { speed: api.speed(0) },
        goals: [{ name: 'hang' }],
        ...ears,
      },
    ],
  });
  const file = levelFile({ plan: ['P..W'], cast: { W: { kind: 'bat' } } });
  play(readLevel(JSON.stringify(file), 'cave', catalogWith([['bat.js', mod]]))).run(0.2, { move: { x: 1, z: 0 } });
  expect(heard).toEqual(['step']);
});
