/** The figures that `fangfall compare` shows. */
import { binomialDistribution, median, sum } from 'simple-statistics';
import { escapeControls, seconds, UNTITLED } from '../../sim/index.ts';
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
    ...wilsonInterval(wins.length / runs.length, runsBySeed(runs, true).size),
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
function wilsonInterval(rate: number, runs: number): { low: number; high: number } {
  const wins = rate * runs;
  const centre = (wins + (Z * Z) / 2) / (runs + Z * Z);
  const margin = (Z * Math.sqrt((wins * (runs - wins)) / runs + (Z * Z) / 4)) / (runs + Z * Z);
  return { low: Math.max(0, centre - margin), high: Math.min(1, centre + margin) };
}

/** The sign test, which for wins is McNemar's exact test: the chance of a split at least this uneven, if both were equally good. */
function chanceOf(onlyA: number, onlyB: number): number {
  if (onlyA === onlyB) return 1;
  const chances = binomialDistribution(onlyA + onlyB, 0.5) ?? [1];
  return Math.min(1, 2 * sum(chances.slice(0, Math.min(onlyA, onlyB) + 1)));
}

/** For two batches of one level, each with a seed at most once: by how many wins `a` leads on their shared seeds, and the chance of that. */
export function chanceOfWins(a: Run[], b: Run[]): { lead: number; chance: number } {
  const wonOnlyBy = (own: Run[], other: Run[]): number =>
    own.filter((run) => isWin(run) && other.some((each) => each.seed === run.seed && !isWin(each))).length;
  return { lead: wonOnlyBy(a, b) - wonOnlyBy(b, a), chance: chanceOf(wonOnlyBy(a, b), wonOnlyBy(b, a)) };
}

/** Says whether two files differ by more than chance, in wins and in time to win, on the seeds that both have. */
export function verdictOf(a: Results, b: Results): string {
  const byHash = [...a.runs, ...b.runs].every(({ levelHash }) => levelHash);
  const ofB = runsBySeed(b.runs, byHash);
  // Each side gets as many runs of a seed as the other. The mean of three beats one run more often than not, or less.
  const pairs = [...runsBySeed(a.runs, byHash)].flatMap(([key, runs]) => {
    const others = ofB.get(key);
    return others ? [[runs.slice(0, others.length), others.slice(0, runs.length)] as const] : [];
  });
  if (pairs.length === 0) return `${a.name} and ${b.name} share no seed of the same level, so they are not compared.`;

  /** The verdict, and on how many seeds each file has the higher figure. */
  function judge(among: typeof pairs, figureOf: (runs: Run[]) => number, what: string, isBetter: string): string[] {
    const leads = among.map(([first, second]) => figureOf(first) - figureOf(second));
    const [onlyA, onlyB] = [leads.filter((lead) => lead > 0).length, leads.filter((lead) => lead < 0).length];
    const chance = chanceOf(onlyA, onlyB);
    const [better, worse] = onlyA > onlyB ? [a, b] : [b, a];
    const verdict =
      chance < 0.05
        ? `${better.name} ${isBetter} than ${worse.name}, by more than chance`
        : `The difference in ${what} between ${a.name} and ${b.name} could be chance`;
    return [`${verdict} (${chance < 0.001 ? 'p < 0.001' : `p = ${chance.toFixed(3)}`})`, `${onlyA}`, `${onlyB}`];
  }

  const [wins, onlyA, onlyB] = judge(
    pairs,
    (runs) => runs.filter(isWin).length / runs.length,
    'wins',
    'wins more often',
  );
  const isUnsure = !byHash && pairs.some(([[run]]) => run?.level === UNTITLED);
  const doubt = isUnsure
    ? ' The level has no name, and older summaries have no levelHash, so check that it is the same.'
    : '';
  const onWins = `${wins}. Shared seeds: ${pairs.length}. Won only by ${a.name}: ${onlyA}. Only by ${b.name}: ${onlyB}.${doubt}`;
  const bothWon = pairs.filter((pair) => pair.flat().every(isWin));
  if (bothWon.length === 0) return onWins;
  const [time, soonerA, soonerB] = judge(
    bothWon,
    (runs) => -median(runs.map(({ ticks }) => ticks)),
    'time',
    'wins sooner',
  );
  return `${onWins}\n${time}. Won by both: ${bothWon.length}. Sooner by ${a.name}: ${soonerA}. By ${b.name}: ${soonerB}.`;
}

/** A seed that is in a file twice is no new evidence, so its runs count together. */
function runsBySeed(runs: Run[], byHash: boolean): Map<string, Run[]> {
  const groups = new Map<string, Run[]>();
  for (const run of runs) {
    const key = `${run.seed} ${run.castle} ${(byHash && run.levelHash) || run.level}`;
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(run);
  }
  return groups;
}

/** The runs that were not won, with the earliest ending first. */
export const worstOf = <Each extends Run>(runs: Each[]): Each[] =>
  runs.filter((run) => !isWin(run)).sort((a, b) => a.ticks - b.ticks);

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
