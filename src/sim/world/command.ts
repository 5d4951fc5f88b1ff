import type { Vec2 } from '../../ai/index.ts';
import { mapValues } from '../level/catalog.ts';

interface ActionRow {
  /** A `hold` acts while it is down, and a `press` when it goes down. An `aim` has a vector, and acts when that is new. */
  type: 'hold' | 'press' | 'aim';
  /** Stands for it in replay files, so it never changes. `a` and `r` are auto-fight's. */
  letter: string;
  /** Its default keys, by `KeyboardEvent.code`. Hints show the first. */
  keys: readonly [string, ...string[]];
  /** What a script must give for an `aim`. */
  expects?: string;
}

/**
 * All that the hero can do besides moving. Commands, scripts, bots' answers, replays and key bindings are made from this
 * table, and the compiler asks for each row's rule in kinds/player.ts.
 */
export const HERO_ACTIONS = {
  jump: { type: 'hold', letter: 'j', keys: ['Space'] },
  /** A dash starts when this turns true. */
  dash: { type: 'press', letter: 'd', keys: ['KeyK', 'ShiftLeft', 'ShiftRight'] }, // Taps of Shift open Sticky Keys.
  bolt: { type: 'hold', letter: 'b', keys: ['KeyJ', 'KeyF'] },
  /** Crouch: half speed, silent steps and a low head. */
  sneak: { type: 'hold', letter: 's', keys: ['KeyL'] }, // Ctrl+W would close the tab, and C is X-ray's.
  /** Throws one pebble to land `[dx, dz]` metres away, at most 10. The same aim in the next tick throws no other. */
  throw: { type: 'aim', letter: 't', keys: ['KeyH', 'KeyG'], expects: 'an offset [dx, dz] in metres, such as [4, 0]' },
  /** Spends a charge on a line of fangs in the direction `[dx, dz]`. The same direction in the next tick casts no other. */
  cast: { type: 'aim', letter: 'c', keys: ['KeyO', 'Semicolon'], expects: 'a direction [dx, dz], such as [1, 0]' },
} as const satisfies Record<string, ActionRow>;

type Rows = typeof HERO_ACTIONS;
export type HeroAction = keyof Rows;

/** A value for each action: one type for those with an aim, and another for the buttons. */
export type PerAction<Aim, Button> = {
  -readonly [Action in keyof Rows]: Rows[Action]['type'] extends 'aim' ? Aim : Button;
};

export type AimAction = { [Action in HeroAction]: PerAction<Action, never>[Action] }[HeroAction];
export type ButtonAction = Exclude<HeroAction, AimAction>;

export const HERO_ACTION_NAMES = Object.keys(HERO_ACTIONS) as HeroAction[];

const isAim = (action: string): action is AimAction => HERO_ACTIONS[action as HeroAction].type === 'aim';

export const perAction = <Aim, Button>(
  ofAim: (action: AimAction) => Aim,
  ofButton: (action: ButtonAction) => Button,
): PerAction<Aim, Button> =>
  mapValues(HERO_ACTIONS, (_row, action) =>
    isAim(action) ? ofAim(action) : ofButton(action as ButtonAction),
  ) as PerAction<Aim, Button>;

/** All that a device, a script or auto-fight can ask of the hero in one tick. Buttons are true while held. */
export interface Command extends PerAction<Vec2 | null, boolean> {
  /** In world axes. Anything longer than 1 is cut to 1. */
  move: Vec2;
  /** Hands the hero to auto-fight, unless `move` takes it back. */
  auto: boolean;
  /** With `auto`: the rest is what auto-fight gave when the run was played. It thinks again, but the hero does this. */
  isRecorded?: boolean;
}

export const AT_REST: Readonly<Command> = {
  move: { x: 0, z: 0 },
  ...perAction(
    () => null,
    () => false,
  ),
  auto: false,
};

const copyOf = ({ x, z }: Vec2): Vec2 => ({ x, z });

/** For the state, whose hash must not depend on who made the command or on what else it carries. */
export const copyCommand = (command: Command): Command => ({
  move: copyOf(command.move),
  ...perAction(
    (action) => command[action] && copyOf(command[action]),
    (action) => command[action],
  ),
  auto: false,
});

/** Tells 0 from −0, so that a replay plays just what was played. */
const isIdentical = (a: Command[HeroAction], b: Command[HeroAction]): boolean =>
  a === b || (typeof a === 'object' && typeof b === 'object' && Object.is(a?.x, b?.x) && Object.is(a?.z, b?.z));

export const isSameCommand = (a: Command, b: Command): boolean =>
  a.auto === b.auto &&
  a.isRecorded === b.isRecorded &&
  isIdentical(a.move, b.move) &&
  HERO_ACTION_NAMES.every((action) => isIdentical(a[action], b[action]));

/** Whether an action is to be done in this tick, given the last tick's command. */
export function isAsked(action: HeroAction, command: Command, lastCommand: Command): boolean {
  const [now, before] = [command[action], lastCommand[action]];
  if (!now || !before || HERO_ACTIONS[action].type === 'hold') return !!now;
  return now !== true && before !== true && (now.x !== before.x || now.z !== before.z);
}
