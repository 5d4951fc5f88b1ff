import { expect, it } from 'vitest';
import { BUILT_IN } from '../../src/app/levels/built-in-levels.ts';
import { openBuiltIn } from '../../src/app/levels/open-level.ts';
import { createGameApp } from '../../src/app/game.ts';
import { createStore } from '../../src/app/storage/store.ts';
import { AT_REST, createBus } from '../../src/sim/index.ts';
import { watchHints } from '../../src/ui/hints.ts';
import { EAST, field, levelFile, NORTH, WEST } from '../scene.ts';

async function reader(soldierAt = 27, sketch = {}) {
  const bus = createBus(console.error);
  const game = createGameApp(
    bus,
    createStore(() => localStorage),
    () => Promise.resolve(),
  );
  const hints = watchHints(game, bus);
  const level = levelFile({
    plan: field(30, 3, { P: [20, 1], S: [soldierAt, 1], X: [12, 1] }),
    tuning: { soldier: { speed: 0, touch: 0 } },
    hints: ['start', 'chased', 'escaped', 'hurt'].map((when) => ({ when, text: when })),
    ...sketch,
  });
  await game.playFile(new File([JSON.stringify(level)], 'yard.json'));
  /** The hint that shows after that long. */
  const after = (seconds: number, command = {}) => {
    for (let tick = 0; tick < 60 * seconds; tick++) {
      game.tick({ ...AT_REST, ...command });
      hints.refresh(game.run.value.world);
    }
    return hints.text.value;
  };
  return { game, hints, after };
}

it('waits for whoever stands still, and goes after some play', async () => {
  const { after } = await reader();
  expect([after(60), after(8, NORTH), after(2, NORTH)]).toEqual(['start', 'start', undefined]);
});

it('keeps the opening hint through what happens before the player has moved', async () => {
  const { after } = await reader(23);
  expect([after(10), after(0.1, NORTH)]).toEqual(['start', 'chased']);
});

it('gives a hint up at once when it is overtaken, and otherwise only when it could have been read', async () => {
  const { after } = await reader();
  expect([after(0.6, EAST), after(2.5, WEST), after(2), after(20)]).toEqual(['chased', 'escaped', 'hurt', 'hurt']);
});

it('does not bring a skipped hint back after a restart', async () => {
  const { game, hints, after } = await reader();
  after(0.1);
  hints.skip();
  expect(after(0.1)).toBeUndefined();
  game.restart();
  expect([after(0.1), after(0.6, EAST)]).toEqual([undefined, 'chased']);
});

it('shows none once they are switched off', async () => {
  const { game, after } = await reader();
  game.settings.choose({ hints: false });
  expect([after(0.1), after(0.6, EAST)]).toEqual([undefined, undefined]);
});

it('shows none of a built-in level whose rules were tuned, but keeps them on Easier', async () => {
  const { game, after } = await reader();
  await game.start({ search: '?level=pasture&easier=1', hash: '' });
  expect(after(0.1)).toContain('Bolts slow you');
  await game.start({ search: '?level=pasture&set=player.boltDrag=1', hash: '' });
  expect(after(0.1)).toBeUndefined();
});

it.each(BUILT_IN)('of %s quote no figure that Easier could change, and put a verb before each key', async (id) => {
  const { level } = await openBuiltIn(id);
  for (const { text } of level.hints) {
    expect(text).not.toMatch(/\d|\b(one second|two|three|four|five|six|ten)\b/i);
    expect(text).not.toMatch(/(?<!(press|hold|use) )\{/i);
  }
  for (const { text } of level.translations.zh.hints) expect(text).not.toMatch(/(?<!(按|按住|用) )\{/);
});

it('follows a hero among guards', async () => {
  const { after } = await reader(0, {
    plan: field(30, 3, { Q: [0, 0], C: [2, 1], P: [12, 1] }),
    actors: [{ kind: 'guard', at: [25, 3, 1], facing: 'west' }],
    tuning: { guard: { speed: 0, searchFor: 8 }, player: { pebbles: 1, lockout: true } },
    hints: ['noticed', 'hunted', 'shut', 'exit-open', 'thrown', 'no-pebbles', 'heard'].map((when) => ({
      when,
      text: when,
    })),
  });
  const shown = [after(1), after(1, EAST), after(2), after(3, WEST), after(1), after(12)];
  expect(shown).toEqual([undefined, 'noticed', 'hunted', 'shut', 'shut', 'exit-open']);
  expect([after(4), after(1, { throw: { x: 3, z: 0 } })]).toEqual(['exit-open', 'no-pebbles']);
});

it('leaves the Pasture’s opening hint up while it is tried, though the evoker casts at once', async () => {
  const { game, after } = await reader();
  await game.start({ search: '?level=pasture&seed=1', hash: '' });
  expect([after(1), after(2.5, WEST)]).toEqual(Array(2).fill(expect.stringContaining('Bolts slow you')));
});

const amongGuards = (facing: string, cues: string[]) =>
  reader(0, {
    plan: field(30, 3, { P: [12, 1] }),
    actors: [{ kind: 'guard', id: 'watch', at: [25, 3, 1], facing }],
    tuning: { guard: { speed: 0 } },
    hints: cues.map((when) => ({ when, text: when })),
  });

it('says that a guard was lured only if one heard the pebble, and names that guard', async () => {
  const { game, hints, after } = await amongGuards('east', ['thrown']);
  const toss = (x: number) => (after(0.1, { throw: { x, z: 0 } }), after(2));
  expect([toss(-8), toss(10)]).toEqual([undefined, 'thrown']);
  expect(hints.subjectIn(game.run.value.world).id).toBe('watch');
});

it('takes back advice to sneak when a hunt begins, and gives none during it', async () => {
  const { after } = await amongGuards('east', ['heard']);
  const shown = Array.from({ length: 40 }, (_, n) => after(0.1, n < 21 ? EAST : n % 2 ? WEST : EAST));
  expect(shown.filter((text, n) => text !== shown[n - 1])).toEqual(['heard', undefined]);
});

it('teaches casting as each part of it comes up', async () => {
  const { after } = await reader(0, {
    plan: ['P...........S............%..'],
    tuning: { soldier: { speed: 0, range: 1, pinnedFor: 30 }, player: { startCharges: 2 } },
    hints: ['cast-target', 'pinned', 'cracked', 'fell'].map((when) => ({ when, text: when })),
  });
  const cast = { cast: { x: 1, z: 0 } };
  expect([after(0.1), after(1, EAST), after(3.5, cast), after(2.6, EAST), after(1), after(1.5, cast)]).toEqual([
    undefined,
    'cast-target',
    'pinned',
    'cracked',
    'cracked',
    'fell',
  ]);
});

it('shows a hint that names a zone only there', async () => {
  const zones = ['west', 'east'].map((id, n) => ({ id, from: [n * 8, 0, 0], to: [n * 8 + 3, 4, 0] }));
  const hints = ['east', 'west'].map((zone) => ({ when: 'enter', zone, text: zone }));
  const { after } = await reader(0, { plan: ['P...........'], zones, hints });
  expect([after(0.1), after(1, EAST), after(1, EAST)]).toEqual(['west', 'west', 'east']);
  const { game } = await reader(0, { plan: ['P...........'], zones, hints: [{ ...hints[0], zone: 'eats' }] });
  expect(game.failure.value.message).toMatch(/hints\[0\]\.zone.*"eats"/);
});
