/** Which keys the HUD shows: each appears when it is first needed, and goes once it has been, or has had its turn. */
import { signal, type ReadonlySignal } from '@preact/signals';
import type { InputState } from '../input/input-state.ts';
import { AT_REST, isSameCommand, ticks, type Level, type World } from '../sim/index.ts';
import { usesAction } from '../input/used-actions.ts';
import { MOVEMENT } from '../input/bindings.ts';

const KEYS = ['move', 'dash', 'bolt', 'cast', 'sneak', 'throw', 'turn'] as const;
type Key = (typeof KEYS)[number];

/** Ticks of play for which a key is shown in each level, until it is used; and then, so that it isn't snatched away. */
const [SHOWN_FOR, AFTER_USE] = [ticks(12), ticks(1.5)];

/** Turning the view is never urgent, so it waits until the other keys have had their turn. */
const TURN_AFTER = ticks(30);

function isNeeded(key: Key, world: World): boolean {
  const { state, player } = world;
  if (key === 'dash') return state.actors.some(({ target, mind }) => target === player.id || mind.goal === 'chase');
  return key === 'move' || (key === 'turn' ? state.tick >= TURN_AFTER : usesAction(world, key));
}

export interface NewKeys {
  readonly shown: ReadonlySignal<readonly Key[]>;
  /** `idle` names those that would do nothing just now. */
  refresh(world: World, idle: Partial<Record<Key, boolean>>): void;
}

export function watchNewKeys(input: Pick<InputState, 'onPress'>): NewKeys {
  const shown = signal<readonly Key[]>([]);
  /** The ticks left for each key that has appeared in this level. */
  const left = new Map<Key, number>();
  const used = new Set<Key>();
  let last: { level?: Level; tick: number } = { tick: 0 };

  input.onPress((press) => {
    const name = press === 'tilt' || MOVEMENT.includes(press) ? 'move' : press.startsWith('turn') ? 'turn' : press;
    const key = shown.value.find((each) => each === name);
    if (!key) return;
    used.add(key);
    left.set(key, Math.min(AFTER_USE, left.get(key) ?? 0));
  });

  return {
    shown,
    refresh(world, idle) {
      const { level, state, command } = world;
      if (level !== last.level) left.clear();
      // Standing still doesn't count, so the player can stop to read.
      const played = isSameCommand(command, AT_REST) ? 0 : Math.max(0, state.tick - last.tick);
      last = { level, tick: state.tick };
      const keys = KEYS.filter((key) => {
        if (left.has(key)) left.set(key, left.get(key)! - played);
        else if (!used.has(key) && !idle[key] && isNeeded(key, world)) left.set(key, SHOWN_FOR);
        return (left.get(key) ?? 0) > 0;
      });
      if (keys.join() !== shown.value.join()) shown.value = keys;
    },
  };
}
