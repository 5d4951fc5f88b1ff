/** Does long work a little at a time, so that the page can draw and handle input meanwhile. */
import type { Steps } from '../ai/index.ts';

/** Milliseconds of work before the page may draw and handle input. */
const SLICE_MS = 30;

/** Uses a message, because a hidden tab delays each timer by a second. */
const yieldToPage = (): Promise<unknown> =>
  new Promise((resume) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resume(port1.close());
    port2.postMessage(null);
  });

/** Stops, and returns nothing, once `isWanted` is false. */
export async function runInSlices<T>(
  steps: Steps<T>,
  isWanted: () => boolean,
  onProgress?: (share: number) => void,
): Promise<T | undefined> {
  while (isWanted()) {
    const until = performance.now() + SLICE_MS;
    let step = steps.next();
    while (!step.done && performance.now() < until) step = steps.next();
    if (step.done) return step.value;
    onProgress?.(step.value);
    await yieldToPage();
  }
  return undefined;
}
