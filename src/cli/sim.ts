/** `fangfall sim LEVEL`: the page's own simulation, run as fast as it will go, with the bus printed. */
import { availableParallelism } from 'node:os';
import { MAX_HOURS, MAX_TICKS as MAX_RECORDED } from '../replay/recording.ts';
import { AT_REST, escapeControls, MAX_SEED, quote, readSets, refuse, seconds, ticks } from '../sim/index.ts';
import type { Level, Tuning } from '../sim/index.ts';
import { progressLine, runInJobs } from './batch.ts';
import { BOT_OPTIONS, readBot } from './bot-options.ts';
import { NO_ANSWER } from './bot-process.ts';
import { MOD_OPTION, openLevel, openMods, openScript, type Opened } from './files.ts';
import type { JobResult } from './job.ts';
import { MAX_TICKS, readOptions, readSeed, readWhole } from './options.ts';
import { jsonLine, print } from './output.ts';
import { prepareRecord } from './record.ts';
import { run, runInBatch, runReplay, type Log, type Plan, type RunResult } from './run.ts';

const OPTIONS = {
  ...MOD_OPTION,
  ...BOT_OPTIONS,
  seed: { type: 'string' },
  seeds: { type: 'string' },
  seconds: { type: 'string' },
  input: { type: 'string' },
  autoplay: { type: 'boolean' },
  jobs: { type: 'string' },
  record: { type: 'string' },
  every: { type: 'string' },
  set: { type: 'string', multiple: true },
} as const;

export async function sim(args: string[]): Promise<void> {
  const { values, positionals } = readOptions(args, OPTIONS);
  const [name, extra] = positionals;
  if (name === undefined) refuse('sim', 'name a level file or a built-in level, such as nine-courts');
  if (extra !== undefined) {
    const advice = values['bot-command'] === undefined ? '' : '. Put the whole of --bot-command in quotes';
    refuse('sim', `takes one level, but found ${quote(extra)} too${advice}`);
  }
  const [player, other] = (['input', 'autoplay', 'bot', 'bot-command'] as const).filter((key) => key in values);
  if (other) refuse(`--${player}`, `can’t be used with --${other}`);
  if (values.seed !== undefined && values.seeds !== undefined) refuse('--seed', 'can’t be used with --seeds');

  const seed = readSeed(values.seed);
  const seeds = values.seeds === undefined ? undefined : readSeeds(values.seeds);
  const jobs = values.jobs === undefined ? availableParallelism() : readWhole('--jobs', values.jobs, 1, 1024);
  const every = values.every === undefined ? undefined : readWhole('--every', values.every, 1, MAX_TICKS);
  const bot = await readBot(values);
  const asked = values.seconds === undefined ? undefined : ticks(readSeconds(values.seconds));
  const catalog = await openMods(values.mod);
  const tuning = readSets(values.set ?? [], '--set', catalog);
  const opened = await openLevel(name, catalog, seeds?.[0] ?? seed);
  const { level, source, replay, castle } = opened;
  if (replay) {
    const stray = Object.keys(values).find((key) => !['mod', 'every', 'seconds'].includes(key));
    if (stray) refuse(`--${stray}`, 'can’t be used with a replay, which holds its own seed, tuning and commands');
    const { summary, difference } = await runReplay({ ...replay, level }, asked ?? Infinity, createLog(every));
    await print(jsonLine(summary));
    if (difference) reportFailure(difference);
    return;
  }
  const script =
    values.input === undefined
      ? [{ tick: 0, command: { ...AT_REST, auto: values.autoplay ?? false } }]
      : await openScript(values.input);
  const length = asked ?? (script.at(-1)?.tick ?? 0) + ticks(values.autoplay || bot ? 600 : 60);
  if (values.record !== undefined && length > MAX_RECORDED) {
    refuse('--record', `a replay holds at most ${MAX_HOURS} hours. Lower --seconds`);
  }
  const record = values.record === undefined ? undefined : await prepareRecord(values.record, name, opened, seeds);
  const plan: Plan = { origin: castle ?? source, mods: values.mod ?? [], tuning, ticks: length, script, bot, record };
  warnOfUnreached(tuning, level);

  if (seeds) return runBatch(plan, opened, seeds, jobs);
  await report(await run(plan, opened, seed, createLog(every)));
}

const MOST_NAMED = 10;

function warnOfUnreached(tuning: Tuning, { player, actors, spawns }: Level): void {
  const everyone = [player, ...actors, ...spawns.flatMap(({ monsters }) => monsters)];
  for (const [kind, row] of Object.entries(tuning)) {
    for (const key of Object.keys(row)) {
      const ids = everyone.filter((actor) => actor.kind === kind && key in actor.set).map(({ id }) => quote(id));
      if (ids.length === 0) continue;
      const more = ids.length > MOST_NAMED ? ` and ${ids.length - MOST_NAMED} more` : '';
      const names = ids.slice(0, MOST_NAMED).join(', ') + more;
      console.error(`--set ${kind}.${key}: warning: it doesn’t reach ${names}, whose own "set" in the level has it`);
    }
  }
}

function createLog(every: number | undefined): Log {
  const unsent: string[] = [];
  return {
    every,
    print: (line) => void unsent.push(jsonLine(line)),
    flush: () => (unsent.length > 0 ? print(unsent.splice(0).join('')) : undefined),
  };
}

function reportFailure(message: string, status = 1): void {
  console.error(escapeControls(message));
  process.exitCode = status;
}

async function report({ summary, unsaved }: RunResult, place = ''): Promise<void> {
  await print(jsonLine(summary));
  if (summary.error) reportFailure(place + summary.error);
  if (unsaved) reportFailure(unsaved, 2);
}

/** A bot that gives no answer at all on this many seeds, from the first on, is not waited for on the others. */
const MOST_SILENT_RUNS = 3;

async function runBatch(plan: Plan, first: Opened, seeds: [number, number], jobs: number): Promise<void> {
  const total = seeds[1] - seeds[0] + 1;
  const startedAt = performance.now();
  const showsProgress = total > 1 && process.stderr.isTTY;
  let done = 0;
  const clearProgress = (): unknown => showsProgress && process.stderr.clearLine(0);
  const showProgress = (): void => {
    clearProgress();
    if (showsProgress) process.stderr.write(`${progressLine(done, total, (performance.now() - startedAt) / 1000)}\r`);
  };
  const onDone = (): void => {
    done++;
    showProgress();
  };
  async function* runHere(): AsyncGenerator<JobResult> {
    for (let seed = seeds[0]; seed <= seeds[1]; seed++) yield await runInBatch(plan, first, seed).finally(onDone);
  }

  const count = { won: 0, lost: 0, cutOff: 0, failed: 0 };
  const atOnce = Math.min(jobs, total);
  const needsJobs = atOnce > 1 || (total > 1 && plan.mods.length > 0);
  let next = seeds[0];
  let hasAnswered = false;
  showProgress();
  for await (const result of needsJobs ? runInJobs(plan, seeds, atOnce, onDone) : runHere()) {
    clearProgress();
    if ('problem' in result) {
      console.error(result.problem);
      process.exitCode = result.status;
      return;
    }
    const { outcome, error, ticks: played } = result.summary;
    await report(result, `seed ${next++}: `);
    showProgress();
    if (outcome) count[outcome === 'won' ? 'won' : 'lost']++;
    else count[error ? 'failed' : 'cutOff']++;
    hasAnswered ||= played > 0 || !error?.includes(NO_ANSWER);
    if (!hasAnswered && count.failed === MOST_SILENT_RUNS) break;
  }
  clearProgress();

  // These seeds get their summaries too, so that the batch still counts them as not won.
  const error = `The bot was not started, since it ${NO_ANSWER} on the first ${MOST_SILENT_RUNS} seeds`;
  if (next <= seeds[1]) reportFailure(`seeds ${next}-${seeds[1]}: ${error}. If it is slow, raise --bot-timeout`);
  for (; next <= seeds[1]; next++, count.failed++) {
    const { summary } = await runInBatch({ ...plan, ticks: 0, bot: undefined, record: undefined }, first, next);
    await print(jsonLine({ ...summary, error }));
  }
  const failed = count.failed > 0 ? `, ${count.failed} ended by the bot’s error` : '';
  const limit = Number(seconds(plan.ticks).toFixed(2));
  console.error(`${count.won} won, ${count.lost} lost, ${count.cutOff} cut off at ${limit} s${failed}`);
}

function readSeconds(text: string): number {
  const value = text.trim() === '' ? NaN : Number(text);
  if (value >= 0 && Number.isFinite(value)) return value;
  return refuse('--seconds', `expected a number, 0 or more, but found ${quote(text)}`);
}

function readSeeds(text: string): [first: number, last: number] {
  const [, from, to = from] = /^(\d+)(?:-(\d+))?$/.exec(text) ?? [];
  if (!from || !to) return refuse('--seeds', `expected a range such as 1-50, but found ${quote(text)}`);
  const first = readWhole('--seeds', from, 0, MAX_SEED);
  return [first, readWhole('--seeds', to, first, MAX_SEED)];
}
