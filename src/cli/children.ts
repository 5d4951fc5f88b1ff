/** Ends the processes that the command has started, and those that they have started. */
import { spawnSync, type ChildProcess } from 'node:child_process';

export const IS_WINDOWS = process.platform === 'win32';

/**
 * Gives a function that ends `child` with all that it started, even after `child` has exited. Except on Windows, `child`
 * must have been spawned `detached`. `startedAt` is `Date.now()` from just before it was.
 */
export function groupOf(child: ChildProcess, startedAt: number): (signal: NodeJS.Signals) => void {
  let exitedAt: number | undefined;
  child.on('exit', () => (exitedAt = Date.now()));
  return (signal) => {
    const { pid } = child;
    if (pid === undefined) return;
    // taskkill follows only running processes, and the id of one that has exited may be another program's by now.
    if (IS_WINDOWS) return endTrees(exitedAt === undefined ? [pid] : orphansOf(pid, startedAt, exitedAt));
    try {
      process.kill(-pid, signal);
    } catch {
      // Nothing is left in the group.
    }
  };
}

/** For Windows. */
export function endTrees(pids: number[]): void {
  if (pids.length > 0) spawnSync('taskkill', [...pids.flatMap((pid) => ['/pid', String(pid)]), '/t', '/f']);
}

/** On Windows a process keeps its parent's id. Ids are used again, so only those started while it ran are its own. */
function orphansOf(parent: number, from: number, to: number): number[] {
  const list = `Get-CimInstance Win32_Process -Filter 'ParentProcessId=${parent}'`;
  const script = `${list} | ForEach-Object { $_.ProcessId; ([DateTimeOffset]$_.CreationDate).ToUnixTimeMilliseconds() }`;
  const { stdout } = spawnSync('powershell', ['-NoProfile', '-NonInteractive', '-Command', script]);
  return [...String(stdout).matchAll(/(\d+)\s+(\d+)/g)].flatMap(([, pid, at]) =>
    Number(at) >= from && Number(at) <= to ? Number(pid) : [],
  );
}

const SIGNALS: readonly NodeJS.Signals[] = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'];

const stoppers = new Set<() => Promise<unknown>>();
let isListening = false;
let isInterrupted = false;

/** On Ctrl+C and the like, `stop` is awaited before the command ends. The function returned takes it off the list. */
export function stopOnInterrupt(stop: () => Promise<unknown>): () => void {
  if (!isListening) for (const signal of SIGNALS) process.on(signal, () => void interrupt(signal));
  isListening = true;
  stoppers.add(stop);
  return () => void stoppers.delete(stop);
}

export async function interrupt(signal: NodeJS.Signals): Promise<void> {
  if (isInterrupted) return;
  isInterrupted = true;
  await Promise.all([...stoppers].map((stop) => stop()));
  // Ending by the same signal tells a shell script to stop too.
  process.removeAllListeners(signal);
  process.kill(process.pid, signal);
}

export const isInterruption = (signal: NodeJS.Signals): boolean => SIGNALS.includes(signal);

/** Never settles after an interruption, so that a stopped run is not reported as a failure and no new one starts. */
export const unlessInterrupted = (): Promise<void> | undefined => (isInterrupted ? new Promise(() => {}) : undefined);
