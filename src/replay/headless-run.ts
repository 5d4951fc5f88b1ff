/** One run without a picture, played by a script or a bot. The command and the bot editor share it, and so their hashes. */
import {
  commandAt,
  createBus,
  holdAnswers,
  observationOf,
  startOf,
  startSimulation,
  summaryOf,
  type Decision,
  type GameEvent,
  type Level,
  type Observation,
  type Script,
  type Start,
  type Summary,
  type Tuning,
  type World,
} from '../sim/index.ts';
import { recordRun, type Recorder } from './replay.ts';

/** Its message follows the words "the bot". */
export class BotFailure extends Error {}

export interface AskedBot {
  /** Throws `BotFailure`. */
  ask(observation: Observation): Promise<Decision>;
  /** Stops a bot whose run is over. Throws `BotFailure` if it turns out to have answered more than it was asked. */
  finish?(): Promise<void>;
  /** Resolves when the bot has ended, with all that it started. */
  stop(): Promise<void>;
}

export interface HeadlessRun {
  level: Level;
  /** The level file's text. */
  source: string;
  seed: number;
  tuning: Tuning;
  /** The most that it lasts. */
  ticks: number;
  /** `every` is in ticks. */
  player: { script: Script } | { every: number; startBot: (start: Start) => AskedBot };
  /** The level's name in the replay. Without it, nothing is recorded. */
  recordAs?: string | undefined;
  onEvent?: ((event: GameEvent) => void) | undefined;
  /** The run waits for a promise that this returns. */
  afterTick?: (world: World) => Promise<void> | undefined;
}

/** A bot's failure ends the run, and is the summary's `error`. */
export async function playHeadless(run: HeadlessRun): Promise<{ summary: Summary; recorder: Recorder | undefined }> {
  const { level, source, seed, tuning, player, recordAs, onEvent } = run;
  const bus = createBus(console.error);
  const events: GameEvent[] = [];
  if (onEvent) bus.onAny(onEvent);
  if ('startBot' in player) bus.onAny((event) => void events.push(event));
  const simulation = startSimulation(level, seed, bus, tuning);
  const { world } = simulation;
  const recorder = recordAs === undefined ? undefined : recordRun(world, { source, fileName: recordAs, seed });
  const bot = 'startBot' in player ? player.startBot(startOf(source, level, tuning)) : undefined;
  const hold = holdAnswers();
  let failure: { outcome: null; error: string } | undefined;

  try {
    for (let tick = 0; tick < run.ticks && !world.state.ending; tick++) {
      const isAsked = 'every' in player && tick % player.every === 0;
      const decision = isAsked ? await bot?.ask(observationOf(world, events.splice(0))) : undefined;
      simulation.step('script' in player ? commandAt(player.script, tick) : hold(decision?.command));
      recorder?.add(decision);
      const pause = run.afterTick?.(world);
      if (pause) await pause;
    }
    await bot?.finish?.();
  } catch (error) {
    if (!(error instanceof BotFailure)) throw error;
    failure = { outcome: null, error: `At tick ${world.state.tick}, the bot ${error.message}` };
  } finally {
    await bot?.stop();
  }
  return { summary: { ...summaryOf(world, seed, source), ...failure }, recorder };
}
