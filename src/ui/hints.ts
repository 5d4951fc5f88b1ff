/** Shows each of a level's hints once, at the moment that it is needed. */
import { signal, type ReadonlySignal } from '@preact/signals';
import type { Game } from '../play/game.ts';
import type { Bus, GameEvent } from '../sim/events.ts';
import type { Cue, Hint } from '../sim/level/campaign.ts';
import { PLAYER_ID } from '../sim/level/level.ts';
import { ticks } from '../sim/time.ts';
import type { World } from '../sim/world.ts';

/** In game time, so that a pause holds the hint. A hint is only replaced once it could have been read. */
const SHOWN_FOR = ticks(9);
const AT_LEAST = ticks(3);

export interface Hints {
  readonly text: ReadonlySignal<string | undefined>;
  refresh(world: World): void;
}

export function watchHints(game: Game, bus: Bus): Hints {
  const text = signal<string>();
  const read = new WeakSet<Hint>();
  const due = new Set<Cue>();
  let shown: { hint: Hint; since: number } | undefined;

  bus.onAny((event) => {
    if (event.type === 'run:reset') {
      due.clear();
      shown = undefined;
    }
    const cue = cueOf(event, game.run.peek()?.world);
    if (cue) due.add(cue);
  });

  return {
    text,
    refresh({ level, state }) {
      if (game.phase.value !== 'playing' || game.auto.value || game.xray.value) {
        if (game.phase.value !== 'paused') due.clear();
        text.value = undefined;
        return;
      }
      const age = shown ? state.tick - shown.since : Infinity;
      if (shown && age >= AT_LEAST) read.add(shown.hint);
      if (age >= SHOWN_FOR) shown = undefined;
      const next = level.hints.find((hint) => due.has(hint.when) && !read.has(hint) && hint !== shown?.hint);
      // The opening hint gives way at once: whatever has just happened matters more.
      if (next && (age >= AT_LEAST || shown?.hint.when === 'start')) {
        shown = { hint: next, since: state.tick };
        due.delete('start');
      }
      text.value = shown?.hint.text;
    },
  };
}

function cueOf(event: GameEvent, world: World | undefined): Cue | undefined {
  switch (event.type) {
    case 'run:reset':
      return 'start';
    case 'chase:started':
      return 'chased';
    case 'chase:lost':
      return 'escaped';
    case 'spell:started':
      return event.spell;
    case 'target:changed':
      return event.target === PLAYER_ID ? 'targeted' : undefined;
    case 'actor:hurt':
      return event.id === PLAYER_ID ? 'hurt' : undefined;
    case 'item:picked':
      return event.kind === 'buff' ? 'buffed' : undefined;
    case 'stage:started':
      return event.tick > 0 ? 'next-stage' : undefined;
    case 'goal:started':
      if (event.goal === 'roar') return 'furious';
      return event.goal === 'shoot' && world?.living.get(event.id)?.target === PLAYER_ID ? 'aimed-at' : undefined;
    default:
      return undefined;
  }
}
