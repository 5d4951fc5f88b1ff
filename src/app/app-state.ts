/** What the page is doing. The files of this folder change it; the rest of the page reads it through `GameApp`. */
import { signal, type ReadonlySignal, type Signal } from '@preact/signals';
import type { ClimbMode } from '../climb/saved.ts';
import { createPlayback, type Playback } from './run/playback.ts';
import type { Run } from './run/run.ts';
import { ModError, type Bus, type Command, type Events } from '../sim/index.ts';
import type { Address } from './links/link.ts';
import { createScreens, type Phase, type Screens } from './screens.ts';
import { createSettings, type Settings } from './storage/settings.ts';
import type { Store } from './storage/store.ts';

/** The editor on the user's draft or on the level being played; or the lessons, or one of them. */
export interface LabRequest {
  to: 'draft' | 'level' | 'lessons';
  lesson?: string;
}

/** A dialog that covers a menu until it is closed. The run beneath it is kept. */
export type Dialog = 'levels' | 'settings' | 'share' | 'ending' | ClimbMode;

export type { ClimbMode };

/** What the rest of the page knows of a run that is a castle of a Climb. */
export interface ClimbCastle {
  readonly mode: ClimbMode;
  /** From 1 to `count`. */
  readonly number: number;
  readonly count: number;
  /** The whole Climb's, with what this castle has given so far. */
  readonly score: () => number;
  /** After a loss that left some health, starts the castle again. Otherwise it does nothing. */
  readonly tryAgain: () => void;
  /** Starts the castle again at no cost. After that, the Climb sets no record. */
  readonly restart: () => void;
}

/** The bot of `fangfall --bot`, while it controls the hero. */
export interface PlayingBot {
  readonly name: string;
  /** The game waits meanwhile. */
  isThinking(): boolean;
  /** Plays a new tick. `given` is the player's command, which takes over if it moves. */
  play(given: Command): void;
}

export interface AppState extends Screens {
  readonly dialog: Signal<Dialog | null>;
  /** How much of the level has loaded, from 0 to 1. */
  readonly progress: Signal<number>;
  readonly run: Signal<Run | null>;
  /** Set while the run is a castle of a Climb. */
  readonly climb: Signal<ClimbCastle | null>;
  /** The link that the run's level came from, if it came from one. */
  readonly link: Signal<Address | null>;
  /** The bus's `game:over`, until its next `run:reset`. The page learns of the end of a run only from this. */
  readonly gameOver: ReadonlySignal<Events['game:over'] | null>;
  /** Whether auto-fight controls the hero. */
  readonly auto: Signal<boolean>;
  /** The ticks that are left in which a second press of the auto-fight key switches it on. */
  readonly autoPrompt: Signal<number>;
  readonly bot: Signal<PlayingBot | null>;
  readonly xray: Signal<boolean>;
  /** The ticks of slow motion that are left, between the end of a run and its menu. */
  readonly slowMotionTicks: Signal<number>;
  /** Why a link, a level or a part of the game could not be opened. */
  readonly failure: Signal<unknown>;
  /** Setting it opens the lab, which is downloaded the first time. */
  readonly lab: Signal<LabRequest | null>;
  /** The lab keeps this at the request that would bring its user back here, after a reload. Null outside the lab. */
  readonly labPlace: Signal<LabRequest | null>;
  readonly settings: Settings;
  readonly playback: Playback;
}

export function createAppState(bus: Bus, store: Store): AppState {
  const screens = createScreens();
  const dialog = signal<Dialog | null>(null);
  const run = signal<Run | null>(null);
  const gameOver = signal<Events['game:over'] | null>(null);
  const auto = signal(false);
  const climb = signal<ClimbCastle | null>(null);
  run.subscribe(() => (climb.value = null));
  screens.phase.subscribe(() => (dialog.value = null));
  bus.on('run:reset', () => (gameOver.value = null));
  bus.on('game:over', (event) => (gameOver.value = event));
  return {
    ...screens,
    dialog,
    progress: signal(0),
    run,
    climb,
    link: signal<Address | null>(null),
    gameOver,
    auto,
    autoPrompt: signal(0),
    bot: signal<PlayingBot | null>(null),
    xray: signal(false),
    slowMotionTicks: signal(0),
    failure: signal<unknown>(null),
    lab: signal<LabRequest | null>(null),
    labPlace: signal<LabRequest | null>(null),
    settings: createSettings(store),
    playback: createPlayback(run, auto),
  };
}

/** An error in the game's own rules. */
export class GameFault extends Error {}

/** Says how a bot failed, and at which tick. */
export class BotFault extends GameFault {}

/** What to show for an error that a tick threw. */
export function asFault(error: unknown): Error {
  if (error instanceof ModError) return error;
  console.error(error);
  return new GameFault(String(error));
}

/** Whether the run is only a demo, which auto-fight plays behind the title. */
export const isDemo = (phase: Phase): boolean => phase === 'title';
