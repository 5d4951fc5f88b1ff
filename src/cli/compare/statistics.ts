/** The figures that `fangfall compare` shows. */
import { binomialDistribution, median, sum } from 'simple-statistics';
import { escapeControls, seconds } from '../../sim/index.ts';
import type { Results, Run } from './results.ts';

export const isWin = ({ outcome }: Run): boolean => outcome === 'won';

/** How a run that was not won ended. */
export const causeOf = ({ error, outcome, cause }: Run): string =>
  error === undefined ? escapeControls(cause ?? outcome ?? 'out of time') : 'bot error';

export interface Row {
  name: string;
  runs: number;
  wins: number;
  /** The share of wins and its 95% interval, from 0 to 1. */
  rate: number;
  low: number;
  high: number;
  /** Of the wins only, since a quick loss is no merit. */
  medianSeconds: number | undefined;
  medianScore: number;
  /** Such as `touch 12, out of time 3`. */
  losses: string;
}

export function rowOf({ name, runs }: Results): Row {
  const wins = runs.filter(isWin);
  const causes = new Map<string, number>();
  for (const run of runs) if (!isWin(run)) causes.set(causeOf(run), (causes.get(causeOf(run)) ?? 0) + 1);
  return {
    name,
    runs: runs.length,
    wins: wins.length,
    rate: wins.length / runs.length,
    ...wilsonInterval(wins.length, runs.length),
    medianSeconds: wins.length > 0 ? median(wins.map(({ ticks }) => seconds(ticks))) : undefined,
    medianScore: median(runs.map(({ score }) => score)),
    losses: [...causes]
      .sort(([, a], [, b]) => b - a)
      .map(([cause, count]) => `${cause} ${count}`)
      .join(', '),
  };
}

/** 95% of a normal distribution lies within this many standard deviations. */
const Z = 1.959964;

/** The Wilson score interval, which is also good for few runs, and for none or all won. */
function wilsonInterval(wins: number, runs: number): { low: number; high: number } {
  const centre = (wins + (Z * Z) / 2) / (runs + Z * Z);
  const margin = (Z * Math.sqrt((wins * (runs - wins)) / runs + (Z * Z) / 4)) / (runs + Z * Z);
  return { low: Math.max(0, centre - margin), high: Math.min(1, centre + margin) };
}

/** McNemar's exact test: the chance of a split at least this uneven, if both were equally good. */
function chanceOf(onlyA: number, onlyB: number): number {
  if (onlyA === onlyB) return 1;
  const chances = binomialDistribution(onlyA + onlyB, 0.5) ?? [1];
  return Math.min(1, 2 * sum(chances.slice(0, Math.min(onlyA, onlyB) + 1)));
}

/** Says whether two files differ by more than chance, on the levels and seeds that both have. */
export function verdictOf(a: Results, b: Results): string {
  const [winsOfA, winsOfB] = [winsBySeed(a), winsBySeed(b)];
  const shared = [...winsOfA.keys()].filter((key) => winsOfB.has(key));
  if (shared.length === 0) return `${a.name} and ${b.name} share no seed of the same level, so they are not compared.`;
  const onlyA = shared.filter((key) => winsOfA.get(key)! > winsOfB.get(key)!).length;
  const onlyB = shared.filter((key) => winsOfB.get(key)! > winsOfA.get(key)!).length;
  const chance = chanceOf(onlyA, onlyB);
  const verdict =
    chance < 0.05
      ? `${(onlyA > onlyB ? a : b).name} wins more often than ${(onlyA > onlyB ? b : a).name}, by more than chance`
      : `The difference between ${a.name} and ${b.name} could be chance`;
  const p = chance < 0.001 ? 'p < 0.001' : `p = ${chance.toFixed(3)}`;
  return `${verdict} (${p}). Shared seeds: ${shared.length}. Won only by ${a.name}: ${onlyA}. Only by ${b.name}: ${onlyB}.`;
}

/** The share of wins on each level and seed. A seed that is in a file twice is no new evidence. */
function winsBySeed({ runs }: Results): Map<string, number> {
  const counters = new Map<string, [wins: number, runs: number]>();
  for (const run of runs) {
    const key = `${run.seed} ${run.castle} ${run.level}`;
    const [wins, count] = counters.get(key) ?? [0, 0];
    counters.set(key, [wins + Number(isWin(run)), count + 1]);
  }
  return new Map([...counters].map(([key, [wins, count]]) => [key, wins / count]));
}

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

/** The table for people, with its heading as the first row. */
export const tableOf = (rows: Row[]): string[][] => [
  ['File', 'Wins', 'Rate', '95% interval', 'Median time to win', 'Median score', 'Causes of loss'],
  ...rows.map(({ name, runs, wins, rate, low, high, medianSeconds, medianScore, losses }) => [
    name,
    `${wins}/${runs}`,
    percent(rate),
    `${percent(low)} to ${percent(high)}`,
    medianSeconds === undefined ? '-' : `${medianSeconds.toFixed(1)} s`,
    String(medianScore),
    losses || '-',
  ]),
];
