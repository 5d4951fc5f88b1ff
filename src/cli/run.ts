/** One run of `fangfall sim`, from its first tick to its summary. */
import { setImmediate } from 'node:timers/promises';
import { writeCastleId, type CastleId } from '../generate/castle-id.ts';
import { playHeadless } from '../replay/headless-run.ts';
import type { Replay } from '../replay/replay-file.ts';
import { playReplay } from '../replay/replay.ts';
import {
  BadInput,
  createBus,
  describeActors,
  summaryOf,
  type Script,
  type Summary,
  type Tuning,
  type World,
} from '../sim/index.ts';
import { startBot, type BotOptions } from './bot-process.ts';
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
  const { record, bot, script } = plan;
  await unlessInterrupted();
  const { summary: own, recorder } = await playHeadless({
    level,
    source,
    seed,
    tuning: plan.tuning,
    ticks: plan.ticks,
    player: bot ? { every: bot.every, startBot: (start) => startBot(bot, start) } : { script },
    recordAs: record?.levelName,
    onEvent: log && ((event) => log.print(event)),
    afterTick: (world) => afterTick(world, log),
  });
  await unlessInterrupted();
  await log?.flush();
  const summary = { ...own, ...(castle && { castle: writeCastleId(castle) }) };
  // A bot that never started has left nothing to watch, so the replay that was there stays.
  if (!record || !recorder || (summary.error && summary.ticks === 0)) return { summary };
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
