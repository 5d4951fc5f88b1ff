/** One run of `fangfall sim`, from its first tick to its summary. */
import { setImmediate } from 'node:timers/promises';
import { writeCastleId, type CastleId } from '../generate/castle-id.ts';
import type { Replay } from '../replay/replay-file.ts';
import { playReplay, recordRun } from '../replay/replay.ts';
import {
  BadInput,
  commandAt,
  createBus,
  describeActors,
  holdAnswers,
  observationOf,
  startOf,
  startSimulation,
  summaryOf,
  type GameEvent,
  type Script,
  type Summary,
  type Tuning,
  type World,
} from '../sim/index.ts';
import { BotFailure, startBot, type BotOptions } from './bot-process.ts';
import { unlessInterrupted } from './children.ts';
import { levelFrom, type Opened } from './files.ts';
import { inAscii, replaceFile } from './output.ts';
import { replayPathOf, type RecordTarget } from './record.ts';

/** What all runs of a batch share. It is plain data, so that it can be sent to a job. */
export interface Plan {
  /** The level file's text, or else the id of the castles that the seeds choose. */
  origin: string | CastleId;
  mods: string[];
  tuning: Tuning;
  /** The most that a run lasts. */
  ticks: number;
  script: Script;
  /** It plays in place of the script. */
  bot: BotOptions | undefined;
  record: RecordTarget | undefined;
}

/** Where the events of a single run go. */
export interface Log {
  /** Ticks between `state` lines. */
  every: number | undefined;
  print(line: object): void;
  /** Sends what has been printed, if anything has. */
  flush(): Promise<void> | undefined;
}

/** A run pauses after this many ticks, so that the process can notice that it should end. */
const TICKS_BETWEEN_PAUSES = 2000;

export interface RunResult {
  /** That of a run on a generated castle also has the castle's id. */
  summary: Summary & { castle?: string };
  /** Why its replay could not be written. */
  unsaved?: string;
}

/** The runs of a batch share one level, unless each seed has its own castle. */
export const runInBatch = async (plan: Plan, first: Opened, seed: number): Promise<RunResult> =>
  run(plan, first.castle ? await levelFrom(first.castle, first.level.catalog, seed) : first, seed);

export async function run(plan: Plan, { level, source, castle }: Opened, seed: number, log?: Log): Promise<RunResult> {
  const { record } = plan;
  await unlessInterrupted();
  const bus = createBus(console.error);
  const events: GameEvent[] = [];
  if (log) bus.onAny((event) => log.print(event));
  if (plan.bot) bus.onAny((event) => void events.push(event));
  const simulation = startSimulation(level, seed, bus, plan.tuning);
  const { world } = simulation;
  const recorder = record && recordRun(world, { source, fileName: record.levelName, seed });
  const bot = plan.bot && startBot(plan.bot, startOf(source, level, plan.tuning));
  const hold = holdAnswers();
  let failure: { outcome: null; error: string } | undefined;

  try {
    for (let tick = 0; tick < plan.ticks && !world.state.ending; tick++) {
      const isAsked = bot && tick % plan.bot!.every === 0;
      const decision = isAsked ? await bot.ask(observationOf(world, events.splice(0))) : undefined;
      const command = bot ? hold(decision?.command) : commandAt(plan.script, tick);
      simulation.step(command);
      recorder?.add(decision);
      const pause = afterTick(world, log);
      if (pause) await pause;
    }
    await bot?.finish();
  } catch (error) {
    if (!(error instanceof BotFailure)) throw error;
    failure = { outcome: null, error: `At tick ${world.state.tick}, the bot ${error.message}` };
  } finally {
    await bot?.stop();
    await unlessInterrupted();
  }
  await log?.flush();
  const summary = { ...summaryOf(world, seed, source), ...(castle && { castle: writeCastleId(castle) }), ...failure };
  // A bot that never started has left nothing to watch, so the replay that was there stays.
  if (!recorder || (failure && summary.ticks === 0)) return { summary };
  try {
    await replaceFile(replayPathOf(record, seed), inAscii(recorder.text()));
    return { summary };
  } catch (error) {
    if (error instanceof BadInput) return { summary, unsaved: error.message };
    throw error;
  }
}

/** Plays at most `ticks` of a replay. `difference` says from when it went another way than was recorded. */
export async function runReplay(
  replay: Replay,
  ticks: number,
  log: Log,
): Promise<{ summary: Summary; difference: string | undefined }> {
  const bus = createBus(console.error);
  bus.onAny((event) => log.print(event));
  const player = playReplay(replay, bus);
  while (!player.isOver && player.world.state.tick < ticks) {
    player.step();
    const pause = afterTick(player.world, log);
    if (pause) await pause;
  }
  await log.flush();
  return { summary: summaryOf(player.world, replay.seed, replay.source), difference: player.difference() };
}

function afterTick(world: World, log: Log | undefined): Promise<void> | undefined {
  const tick = world.state.tick - 1;
  if (log?.every && tick % log.every === 0) log.print({ tick, type: 'state', actors: describeActors(world) });
  return log?.flush() ?? (tick % TICKS_BETWEEN_PAUSES === 0 ? setImmediate() : undefined);
}
