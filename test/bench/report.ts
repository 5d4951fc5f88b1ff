/** Timing, and Markdown tables of the results. */

/** Milliseconds. With `CLOCK=cpu` it is the time that this process has run for, which other programs disturb less. */
export const now =
  process.env.CLOCK === 'cpu'
    ? (): number => {
        const { user, system } = process.cpuUsage();
        return (user + system) / 1000;
      }
    : (): number => performance.now();

export function timed<Result>(work: () => Result): [milliseconds: number, result: Result] {
  const start = now();
  const result = work();
  return [now() - start, result];
}

export const median = (figures: number[]): number => figures.toSorted((a, b) => a - b)[figures.length >> 1];

/** Numbers get two decimals. */
export const row = (...cells: (string | number)[]): void =>
  console.log(`| ${cells.map((cell) => (typeof cell === 'number' ? cell.toFixed(2) : cell)).join(' | ')} |`);

export function header(...titles: string[]): void {
  row(...titles);
  row('---', ...titles.slice(1).map(() => '--:'));
}

/** Times every subject's steps. They take turns, a second each, so that a busy moment falls on all alike. */
export function race(subjects, ticks: number, warmUp: number) {
  const times = subjects.map(() => []);
  for (let from = -warmUp; from < ticks; from += 60) {
    subjects.forEach(({ steer, step, state }, index) => {
      for (let tick = from; tick < Math.min(ticks, from + 60) && !state?.ending; tick++) {
        steer(tick);
        const start = now();
        step();
        if (tick >= 0) times[index].push(now() - start);
      }
    });
  }
  return times.map((all) => {
    const sorted = all.toSorted((a, b) => a - b);
    const mean = all.reduce((sum, time) => sum + time) / all.length;
    return { all, mean, p99: sorted[Math.floor(all.length * 0.99)], slowest: sorted.at(-1) };
  });
}
