/** The runs of `--seeds`, shared among processes, with a progress bar. */
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { endTrees, interrupt, IS_WINDOWS, isInterruption, stopOnInterrupt, unlessInterrupted } from './children.ts';
import type { JobResult } from './job.ts';
import type { Plan } from './run.ts';

/** How many seeds each job may be ahead of the one that is printed next. It limits the memory in use. */
const MOST_AHEAD = 100;

/** Gives the results in the order of their seeds. `onDone` is called as each run ends, in any order. */
export async function* runInJobs(
  plan: Plan,
  [first, last]: [number, number],
  count: number,
  onDone: () => void,
): AsyncGenerator<JobResult> {
  const jobs = Array.from({ length: count }, () => (plan.mods.length > 0 ? jobForEachSeed(plan) : startJob(plan)));
  const idle = [...jobs];
  const results = new Map<number, Promise<JobResult>>();
  let [next, awaited] = [first, first];

  function handOut(): void {
    while (idle.length > 0 && next <= Math.min(last, awaited + count * MOST_AHEAD)) {
      const job = idle.pop()!;
      const result = job.play(next).finally(() => {
        idle.push(job);
        onDone();
        handOut();
      });
      results.set(next++, result);
    }
  }

  try {
    for (; awaited <= last; awaited++) {
      handOut();
      yield await results.get(awaited)!;
      results.delete(awaited);
    }
  } finally {
    await Promise.all(jobs.map((job) => job.stop()));
  }
}

interface Job {
  play(seed: number): Promise<JobResult>;
  stop(): Promise<unknown>;
}

/** A mod's variables last as long as its process, so each run with mods gets a new one. */
function jobForEachSeed(plan: Plan): Job {
  let job: Job | undefined;
  let isStopped = false;
  return {
    async play(seed) {
      await job?.stop();
      await unlessInterrupted();
      if (isStopped) return new Promise(() => {});
      job = startJob(plan);
      return job.play(seed);
    },
    async stop() {
      isStopped = true;
      await job?.stop();
    },
  };
}

function startJob(plan: Plan): Job {
  const child = fork(process.argv[1]!, ['--as-job'], { serialization: 'advanced', stdio: ['ignore', 1, 2, 'ipc'] });
  const exited = once(child, 'exit');
  let settle: (result: JobResult) => void = () => {};
  let crash: JobResult | undefined;
  let isStopped = false;
  // A job that has gone is reported by its exit.
  const send = (message: Plan | number): void => void child.send(message, () => {});
  const ready = once(child, 'message').then(() => {
    child.on('message', (result: JobResult) => settle(result));
    send(plan);
  });
  child.on('exit', (status, signal) => {
    if (isStopped) return;
    // Ctrl+C reaches the jobs too, and may reach them first.
    if (signal && isInterruption(signal)) return void interrupt(signal);
    settle((crash = { problem: `A job ended early (${signal ?? `status ${status}`}).`, status: 1 }));
  });
  const stop = (): Promise<unknown> => {
    isStopped = true;
    // Windows would end the job at once, and leave its bot running.
    if (IS_WINDOWS && child.pid && child.exitCode === null) endTrees([child.pid]);
    else child.kill();
    return exited;
  };
  child.on('exit', stopOnInterrupt(stop));
  const play = (seed: number): Promise<JobResult> =>
    new Promise((resolve) => {
      if (crash) return resolve(crash);
      settle = resolve;
      void ready.then(() => send(seed));
    });
  return { play, stop };
}

const BAR_WIDTH = 20;

/** Such as `[#####---------------] 25/100, 1:30 left`. */
export function progressLine(done: number, total: number, secondsSoFar: number): string {
  const bar = '#'.repeat(Math.floor((done / total) * BAR_WIDTH)).padEnd(BAR_WIDTH, '-');
  const left = Math.ceil((secondsSoFar / done) * (total - done));
  const time = done === 0 ? '' : `, ${Math.floor(left / 60)}:${String(left % 60).padStart(2, '0')} left`;
  return `[${bar}] ${done}/${total}${time}`;
}
