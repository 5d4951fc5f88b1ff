/** A browser tab in which Climbs are played, without the page. */
import { createClimbSession } from '../../src/app/run/climb-session.ts';
import { createGameApp } from '../../src/app/game.ts';
import { createStore } from '../../src/app/storage/store.ts';
import { storedClimb, type ClimbMode } from '../../src/climb/saved.ts';
import { AT_REST, createBus, type Command } from '../../src/sim/index.ts';

/** Two tabs, or one before and after a reload, are given the same `stored`. A value longer than `room` doesn't fit. */
export function tabWith(stored: Map<string, string>, mode: ClimbMode, room = Infinity) {
  const store = createStore(() => ({
    getItem: (key) => stored.get(key) ?? null,
    setItem(key, value) {
      if (value.length > room) throw new Error('The storage is full');
      stored.set(key, value);
    },
  }));
  const game = createGameApp(createBus(console.error), store, () => Promise.resolve());
  const session = createClimbSession(game);
  session.refresh(mode);
  return {
    stored,
    store,
    game,
    session,
    climb: () => storedClimb(store, mode)!,
    play: () => session.play(mode),
    hold: (command: Partial<Command>, ticks = 600) => {
      for (; ticks > 0 && game.phase.value === 'playing'; ticks--) game.tick({ ...AT_REST, ...command });
    },
  };
}
