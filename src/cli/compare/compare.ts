/** `fangfall compare A.jsonl B.jsonl...` */
import { stringify } from 'csv-stringify/sync';
import { BUILT_IN, builtInSource } from '../../app/levels/built-in-levels.ts';
import { refuse, seconds } from '../../sim/index.ts';
import { levelFrom, MOD_OPTION, openLevel, openMods } from '../files.ts';
import { readOptions } from '../options.ts';
import { checkReplaceable, print, replaceFile } from '../output.ts';
import { openResults, type Results } from './results.ts';
import { causeOf, rowOf, tableOf, verdictOf, worstOf, type Row } from './statistics.ts';

const OPTIONS = {
  ...MOD_OPTION,
  csv: { type: 'boolean' },
  html: { type: 'string' },
  level: { type: 'string', multiple: true },
} as const;

/** With more files than this, each is compared with the first only. A class of 30 would have 435 pairs. */
const MOST_FOR_ALL_PAIRS = 4;

export async function compare(args: string[]): Promise<void> {
  const { values, positionals: names } = readOptions(args, OPTIONS);
  if (names.length === 0) refuse('compare', 'name at least one file of summaries from fangfall sim');
  const files: Results[] = [];
  for (const name of names) files.push(await openResults(name));
  const verdicts = files
    .slice(0, files.length > MOST_FOR_ALL_PAIRS ? 1 : undefined)
    .flatMap((a, index) => files.slice(index + 1).map((b) => verdictOf(a, b)));

  if (values.html !== undefined) {
    const { PAGE_START, pageOf } = await import('./page.ts');
    await checkReplaceable(values.html, 'a page from fangfall compare', (start) => start.startsWith(PAGE_START));
    const catalog = await openMods(values.mod);
    const levels = [];
    for (const name of values.level ?? []) levels.push(await openLevel(name, catalog));
    for (const id of BUILT_IN) levels.push(await levelFrom(await builtInSource(id)!, catalog));
    await replaceFile(values.html, pageOf(files, verdicts, levels));
  }

  const rows = files.map(rowOf);
  const paragraphs = [aligned(tableOf(rows)), ...verdicts, ...files.flatMap(worstSeedsOf)];
  await print(values.csv ? csvOf(rows) : `${paragraphs.join('\n\n')}\n`);
}

function worstSeedsOf({ name, runs }: Results): string[] {
  const worst = worstOf(runs)
    .slice(0, 3)
    .map((run) => `seed ${run.seed} (${causeOf(run)} at ${seconds(run.ticks).toFixed(1)} s)`);
  return worst.length > 0 ? [`The worst runs of ${name}: ${worst.join(', ')}`] : [];
}

function aligned(table: string[][]): string {
  const widthOf = (column: number): number => Math.max(...table.map((row) => row[column]!.length));
  const lineOf = (row: string[]): string => row.map((cell, column) => cell.padEnd(widthOf(column))).join('  ');
  return table.map((row) => lineOf(row).trimEnd()).join('\n');
}

const csvOf = (rows: Row[]): string =>
  stringify(rows, {
    // Without it, Excel reads the file in the local code page.
    bom: true,
    header: true,
    columns: {
      name: 'file',
      runs: 'runs',
      wins: 'wins',
      rate: 'rate',
      low: 'rate_low',
      high: 'rate_high',
      medianSeconds: 'median_seconds_to_win',
      medianScore: 'median_score',
      losses: 'causes_of_loss',
    },
    escape_formulas: true,
    // Some spreadsheets split cells at semicolons, and some drop the spaces before a formula.
    quoted_match: /[;\s]/,
    cast: { number: (value) => String(Number(value.toFixed(4))), string: (text) => text.trim() },
  });
