/** One process of `--jobs`. It is sent the plan, and then one seed at a time. */
import { BadInput, ModError } from '../sim/index.ts';
import { interrupt } from './children.ts';
import { levelFrom, openMods, type Opened } from './files.ts';
import { runInBatch, type Plan, type RunResult } from './run.ts';

export type JobResult = RunResult | { problem: string; status: number };

let plan: Plan;
let first: Opened | undefined;

async function play(seed: number): Promise<JobResult> {
  try {
    first ??= await levelFrom(plan.origin, await openMods(plan.mods), seed);
    return await runInBatch(plan, first, seed);
  } catch (error) {
    if (!(error instanceof BadInput || error instanceof ModError)) throw error;
    return { problem: error.message, status: error instanceof BadInput ? 2 : 1 };
  }
}

process.on('message', (message: Plan | number) => {
  if (typeof message === 'number') void play(message).then((result) => process.send!(result, () => {}));
  else plan = message;
});
// However the command ended, its jobs and their bots end with it.
process.on('disconnect', () => void interrupt('SIGTERM'));
process.send!('ready', (error: Error | null) => error && process.exit());
