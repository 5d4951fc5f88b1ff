/** Plays a bot on a list of seeds, several at once. */
import type { Job, Outcome } from './runner.ts';
import type { Program } from './sandbox/messages.ts';
import { openSandbox } from './sandbox/sandbox.ts';

/** A bot and its run take turns, so each pair keeps one core busy. One core is left for the page. */
const LANES = Math.max(1, Math.min(4, navigator.hardwareConcurrency - 1));

/** Resolves when every seed has been played, or at once when `signal` aborts. Rejects if a part of the page fails. */
export async function runBatch(
  program: Program,
  job: Omit<Job, 'seed'>,
  seeds: number[],
  onOutcome: (outcome: Outcome) => void,
  signal: AbortSignal,
): Promise<void> {
  const { default: host } = await import('./sandbox/host.ts?script');
  const left = [...seeds];
  const aborted = new Promise<undefined>((resolve) => signal.addEventListener('abort', () => resolve(undefined)));

  async function runLane(): Promise<void> {
    const runner = new Worker(new URL('./runner.ts', import.meta.url), { type: 'module' });
    const broken = new Promise<never>((_resolve, reject) => {
      runner.onerror = ({ message }) => reject(new Error(message));
    });
    const sandbox = await openSandbox(host);
    try {
      for (let seed; !signal.aborted && (seed = left.shift()) !== undefined;) {
        runner.postMessage({ ...job, seed } satisfies Job, [sandbox.start(program)]);
        const played = new Promise<Outcome>((resolve) => (runner.onmessage = ({ data }) => resolve(data)));
        const outcome = await Promise.race([played, broken, aborted]);
        if (outcome && !signal.aborted) onOutcome(outcome);
      }
    } finally {
      runner.terminate();
      sandbox.close();
    }
  }
  await Promise.all(Array.from({ length: Math.min(LANES, seeds.length) }, runLane));
}
