import { afterAll, expect, it } from 'vitest';
import { CAMPAIGN, replaceBuiltIn } from '../../src/app/levels/built-in-levels.ts';
import { catalog } from '../../src/app/levels/catalog.ts';
import { createGameApp } from '../../src/app/game.ts';
import { createStore } from '../../src/app/storage/store.ts';
import { AT_REST, catalogWith, createBus } from '../../src/sim/index.ts';
import { FLOOR, levelFile, type Sketch } from '../scene.ts';

const sit = {
  name: 'sit',
  tick(_self, { state }) {
    if (state.tick === 5) throw new Error('oops');
  },
};
const blob = { name: 'blob', side: 'neutral', body: 'walker', goals: [sit] };
catalog.value = catalogWith([['blob.js', (api) => ({ kinds: [{ ...blob, tunables: { speed: api.speed(0) } }] })]]);
afterAll(() => void (catalog.value = catalogWith([])));

const FAULT = 'blob.js failed at tick 5, in blob’s goal sit.tick: oops';

async function playing() {
  const store = createStore(() => ({ getItem: () => null, setItem() {} }));
  const game = createGameApp(createBus(console.error), store, async () => {});
  const level = levelFile({ plan: ['P....'], actors: [{ kind: 'blob', at: [4, FLOOR, 0] }] } as Sketch);
  await game.playFile(new File([JSON.stringify(level)], 'yard.json'));
  /** Returns the message that is then on the screen, and dismisses it. */
  function play(ticks: number) {
    for (let tick = 0; tick < ticks; tick++) game.tick(AT_REST);
    const message = (game.failure.value as Error | null)?.message;
    game.failure.value = null;
    return message;
  }
  return { game, play };
}

it('pauses at a mod’s fault, never goes on from the broken tick, and can rewind to before it', async () => {
  const { game, play } = await playing();
  expect([play(10), game.phase.value]).toEqual([FAULT, 'paused']);
  game.resume();
  expect([play(10), game.run.value.world.state.tick]).toEqual([FAULT, 5]);
  game.playback.seek(1);
  game.resume();
  expect(play(2)).toBeUndefined();
});

it('names a fault behind the title once, and leaves the title usable', async () => {
  const { game, play } = await playing();
  replaceBuiltIn(CAMPAIGN[0], game.run.value.source);
  await game.showTitle();
  expect([play(10), play(10), game.phase.value]).toEqual([FAULT, undefined, 'title']);
});
