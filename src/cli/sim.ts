/** `fangfall sim LEVEL`: the page's own simulation, run as fast as it will go, with the bus printed. */
import { once } from 'node:events';
import { mkdir } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { dirname, parse } from 'node:path';
import { MAX_HOURS, MAX_TICKS as MAX_RECORDED } from '../replay/recording.ts';
import { AT_REST, escapeControls, MAX_SEED, quote, readSets, refuse, ticks } from '../sim/index.ts';
import { progressLine, runInJobs } from './batch.ts';
import { BOT_OPTIONS, readBot } from './bot-options.ts';
import { MOD_OPTION, openLevel, openMods, openScript, writing, type Opened } from './files.ts';
import type { JobResult } from './job.ts';
import { MAX_TICKS, readOptions, readSeed, readWhole } from './options.ts';
import { run, runInBatch, runReplay, type Plan } from './run.ts';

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
  const seconds = readSeconds(values.seconds ?? (values.autoplay || bot ? '600' : '60'));
  const catalog = await openMods(values.mod);
  const tuning = readSets(values.set ?? [], '--set', catalog);
  const opened = await openLevel(name, catalog, seeds?.[0] ?? seed);
  const { level, source, replay, castle } = opened;
  if (replay) {
    const stray = Object.keys(values).find((key) => !['mod', 'every', 'seconds'].includes(key));
    if (stray) refuse(`--${stray}`, 'can’t be used with a replay, which holds its own seed, tuning and commands');
    const length = values.seconds === undefined ? Infinity : ticks(seconds);
    print(await runReplay({ ...replay, level }, length, { every, print, flush }));
    return flush();
  }
  const script =
    values.input === undefined
      ? [{ tick: 0, command: { ...AT_REST, auto: values.autoplay ?? false } }]
      : await openScript(values.input);
  const record =
    values.record === undefined ? undefined : { path: values.record, isFolder: !!seeds, levelName: parse(name).name };
  if (record) {
    if (record.path === '') refuse('--record', 'needs a value');
    if (ticks(seconds) > MAX_RECORDED) refuse('--record', `a replay holds at most ${MAX_HOURS} hours. Lower --seconds`);
    await writing(record.path, mkdir(seeds ? record.path : dirname(record.path), { recursive: true }));
  }
  const plan: Plan = {
    origin: castle ?? source,
    mods: values.mod ?? [],
    tuning,
    ticks: ticks(seconds),
    script,
    bot,
    record,
  };

  if (seeds) return runBatch(plan, opened, seeds, jobs, seconds);
  const summary = await run(plan, opened, seed, { every, print, flush });
  print(summary);
  await flush();
  if (summary.error) reportFailure(summary.error);
}

let unsent = '';
const print = (line: object): void => void (unsent += `${escapeControls(JSON.stringify(line))}\n`);

/** It waits for a slow reader, or a long run would fill the memory with its output. */
function flush(): Promise<void> | undefined {
  if (!unsent) return undefined;
  const isFull = !process.stdout.write(unsent);
  unsent = '';
  return new Promise((resolve) =>
    isFull
      ? void once(process.stdout, 'drain').then(
          () => resolve(),
          () => {},
        )
      : setImmediate(resolve),
  );
}

function reportFailure(message: string): void {
  console.error(escapeControls(message));
  process.exitCode = 1;
}

async function runBatch(
  plan: Plan,
  first: Opened,
  seeds: [number, number],
  jobs: number,
  seconds: number,
): Promise<void> {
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
    for (let seed = seeds[0]; seed <= seeds[1]; seed++)
      yield { summary: await runInBatch(plan, first, seed).finally(onDone) };
  }

  const count = { won: 0, lost: 0, cutOff: 0, failed: 0 };
  const atOnce = Math.min(jobs, total);
  const needsJobs = atOnce > 1 || (total > 1 && plan.mods.length > 0);
  showProgress();
  for await (const result of needsJobs ? runInJobs(plan, seeds, atOnce, onDone) : runHere()) {
    clearProgress();
    if ('problem' in result) {
      console.error(result.problem);
      process.exitCode = result.status;
      return;
    }
    const { seed, outcome, error } = result.summary;
    print(result.summary);
    const sent = flush();
    if (error) reportFailure(`seed ${seed}: ${error}`);
    showProgress();
    await sent;
    if (outcome) count[outcome === 'won' ? 'won' : 'lost']++;
    else count[error ? 'failed' : 'cutOff']++;
  }
  clearProgress();
  const failed = count.failed > 0 ? `, ${count.failed} ended by the bot’s error` : '';
  console.error(`${count.won} won, ${count.lost} lost, ${count.cutOff} cut off at ${seconds} s${failed}`);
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
