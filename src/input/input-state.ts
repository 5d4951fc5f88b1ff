/** The input state of all devices together, and the command that it makes each tick. */
import { signal, type ReadonlySignal, type Signal } from '@preact/signals';
import { AT_REST, perAction, THROW_RANGE, type Command } from '../sim/index.ts';
import type { Vec2 } from '../ai/index.ts';
import { length, scaled } from '../ai/low-level.ts';
import { isTap, startAim, steerAim, type Aim } from './aim.ts';
import type { Action } from './bindings.ts';

/** The device that was used last. The interface names its buttons. */
export const device = signal<'keys' | 'pad' | 'touch'>('keys');

/** `tilt` means that a stick has left its centre. */
export type Press = Action | 'tilt';

/** What Sneak and Throw must know of the hero. */
export interface StealthHero {
  facing: Vec2;
  pebbles: number;
}

export interface InputState {
  /** Whether Sneak is switched on, so that it needs no holding. */
  readonly isSneakOn: Signal<boolean>;
  /** From the hero to where a pebble would land, while Throw is held. */
  readonly aim: ReadonlySignal<Vec2 | null>;
  /** Puts the aim straight at a place, as a share of the longest throw each way. */
  dragAim(aside: number, ahead: number): void;
  /** Ends the aim with no throw. */
  cancelAim(): void;
  /** `button` is any name that tells one from another, since several can hold the same action. */
  press(button: string, action: Action): void;
  /** For a button that is already down, as on a key repeat: it acts, but doesn't count as a new press. */
  hold(button: string, action: Action): void;
  release(button: string): void;
  /** A stick, from −1 to 1 each way. */
  tilt(aside: number, ahead: number): void;
  releaseAll(): void;
  isDown(action: Action): boolean;
  onPress(listener: (press: Press) => void): void;
  /** The command for this tick. `forward` is the direction of "up". Sneak and Throw work only with a `hero`. */
  takeCommand(forward: Vec2, hero?: StealthHero, aimCast?: () => Vec2): Command;
  /** Drops the taps made since the last command, so that those made in a menu don't reach the game. */
  clearTaps(): void;
}

/** A stick's reading is rounded to steps, or its jitter would add a new command to the replay every tick. */
const STICK_STEPS = 16;

export function createInputState(): InputState {
  const held = new Map<string, Action>();
  /** A tap can be over before the next tick, and must count all the same. */
  const tapped = new Set<Action>();
  const listeners: ((press: Press) => void)[] = [];
  let stick = { aside: 0, ahead: 0 };
  let drag: typeof stick | undefined;
  let aim: Aim | undefined;
  const shownAim = signal<Vec2 | null>(null);
  const isSneakOn = signal(false);
  /** The last command's `move`. */
  let walk = AT_REST.move;

  const isDown = (action: Action): boolean => [...held.values()].includes(action);
  const wants = (action: Action): boolean => isDown(action) || tapped.has(action);
  const isTilted = (): boolean => stick.aside !== 0 || stick.ahead !== 0;

  function cancelAim(): void {
    tapped.delete('throw');
    aim = drag = undefined;
    shownAim.value = null;
  }

  /** One tick of aiming. Returns the throw, in the tick in which Throw is let go. */
  function advanceAim(push: Vec2, forward: Vec2, hero?: StealthHero): Vec2 | null {
    if (!hero?.pebbles || (aim && (tapped.has('dash') || tapped.has('jump')))) cancelAim();
    else if (tapped.has('throw')) aim ??= startAim(hero.facing);
    if (!aim) return null;
    if (drag) aim.offset = scaled(pushOf(drag, forward), THROW_RANGE);
    aim = steerAim(aim, push);
    const { offset } = aim;
    if (isDown('throw')) shownAim.value = offset;
    else cancelAim();
    return aim ? null : offset;
  }

  return {
    isDown,
    isSneakOn,
    aim: shownAim,
    cancelAim,
    dragAim: (aside, ahead) => void (drag = aim && { aside, ahead }),
    hold: (button, action) => void held.set(button, action),
    release: (button) => void held.delete(button),
    onPress: (listener) => void listeners.push(listener),
    clearTaps: () => tapped.clear(),

    press(button, action) {
      // Bolt only cancels an aim: a shot would be heard.
      if (aim && action === 'bolt') return cancelAim();
      held.set(button, action);
      tapped.add(action);
      for (const listener of listeners) listener(action);
    },

    tilt(aside, ahead) {
      const wasTilted = isTilted();
      stick = {
        aside: Math.round(aside * STICK_STEPS) / STICK_STEPS,
        ahead: Math.round(ahead * STICK_STEPS) / STICK_STEPS,
      };
      if (isTilted() && !wasTilted) for (const listener of listeners) listener('tilt');
    },

    releaseAll() {
      cancelAim();
      held.clear();
      tapped.clear();
      stick = { aside: 0, ahead: 0 };
    },

    takeCommand(forward, hero, aimCast) {
      const ahead = Number(wants('up')) - Number(wants('down')) + stick.ahead;
      const aside = Number(wants('right')) - Number(wants('left')) + stick.aside;
      const push = pushOf({ aside, ahead }, forward);
      const thrown = advanceAim(push, forward, hero);
      if (!aim && !thrown) walk = push;
      else if (length(push) === 0 || (aim && !isTap(aim))) walk = AT_REST.move;
      const aims = { throw: thrown, cast: (tapped.has('cast') && aimCast?.()) || null };
      const command = {
        move: walk,
        ...perAction((action) => aims[action], wants),
        sneak: !!hero && (isSneakOn.value || wants('sneak')),
        auto: false,
      };
      tapped.clear();
      return command;
    },
  };
}

/** Turns a direction in the picture into one in the world, with a length of at most 1. */
function pushOf({ aside, ahead }: { aside: number; ahead: number }, forward: Vec2): Vec2 {
  const push = { x: forward.x * ahead - forward.z * aside, z: forward.z * ahead + forward.x * aside };
  const size = Math.max(1, length(push));
  // Adding 0 turns −0 into 0, as a script file would.
  return { x: push.x / size + 0, z: push.z / size + 0 };
}

/** Ignores a stick near its centre, and gives full speed before it reaches the edge. */
export function applyDeadZone(x: number, y: number): [x: number, y: number] {
  const [deadZone, full] = [0.2, 0.75];
  const reach = Math.hypot(x, y);
  const scale = reach > deadZone ? Math.min(1, (reach - deadZone) / (full - deadZone)) / reach : 0;
  return [x * scale, y * scale];
}
