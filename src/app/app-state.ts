/** What the page is doing. The files of this folder change it; the rest of the page reads it through `GameApp`. */
import { signal, type ReadonlySignal } from '@preact/signals';
import type { ClimbMode } from '../climb/saved.ts';
import { createPlayback } from './run/playback.ts';
import { campaignMode } from './run/campaign.ts';
import type { Run } from './run/run.ts';
import { ModError, type Bus, type Command, type Events } from '../sim/index.ts';
import { createScreens, type Phase } from './screens.ts';
import { createRecords } from './storage/records.ts';
import { createSettings } from './storage/settings.ts';
import type { Store } from './storage/store.ts';

/** The editor on the user's draft or on the level being played; or the lessons, or one of them. */
export interface LabRequest {
  to: 'draft' | 'level' | 'lessons';
  lesson?: string;
}

/** A dialog that covers a menu until it is closed. The run beneath it is kept. */
export type Dialog = 'levels' | 'settings' | 'share' | 'ending' | ClimbMode;

export type { ClimbMode };

/** Asked before anything that can't be undone. The game waits for the answer. */
export interface Question {
  /** What would be lost, and the words on the button that goes ahead. */
  readonly cost: string;
  readonly action: string;
  readonly yes: () => void;
}

/** The bot of `fangfall --bot`, while it controls the hero. */
export interface PlayingBot {
  readonly name: string;
  /** The game waits meanwhile. */
  isThinking(): boolean;
  /** Plays a new tick. `given` is the player's command, which takes over if it moves. */
  play(given: Command): void;
}

export type AppState = Readonly<ReturnType<typeof createAppState>>;

export function createAppState(bus: Bus, store: Store) {
  const screens = createScreens();
  const dialog = signal<Dialog | null>(null);
  const run = signal<Run | null>(null);
  const gameOver = signal<Events['game:over'] | null>(null);
  const auto = signal(false);
  const question = signal<Question | null>(null);
  const linkKeys = signal('');
  const records = createRecords(store);
  screens.phase.subscribe(() => (dialog.value = null));
  run.subscribe(() => (question.value = null));
  bus.on('run:reset', () => (gameOver.value = null));
  bus.on('game:over', (event) => (gameOver.value = event));
  return {
    ...screens,
    dialog,
    question,
    /** How much of the level has loaded, from 0 to 1. */
    progress: signal(0),
    run,
    /** The keys of the link that the run's level came from, such as `?seed=7`. */
    linkKeys,
    /** The bus's `game:over`, until its next `run:reset`. The page learns of the end of a run only from this. */
    gameOver: gameOver as ReadonlySignal<typeof gameOver.value>,
    /** Whether auto-fight controls the hero. */
    auto,
    /** The ticks that are left in which a second press of the auto-fight key switches it on. */
    autoPrompt: signal(0),
    bot: signal<PlayingBot | null>(null),
    xray: signal(false),
    /** The ticks of slow motion that are left, between the end of a run and its menu. */
    slowMotionTicks: signal(0),
    /** Why a link, a level or a part of the game could not be opened. */
    failure: signal<unknown>(null),
    /** Setting it opens the lab, which is downloaded the first time. */
    lab: signal<LabRequest | null>(null),
    /** The lab keeps this at the request that would bring its user back here, after a reload. Null outside the lab. */
    labPlace: signal<LabRequest | null>(null),
    store,
    settings: createSettings(store),
    records,
    campaign: campaignMode(records, linkKeys),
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
