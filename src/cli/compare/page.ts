/** The page of `fangfall compare --html`. It is built as a DOM, so users' text stays text, and it has no script. */
import * as Plot from '@observablehq/plot';
import { parseHTML } from 'linkedom';
import { readCastleId } from '../../generate/castle-id.ts';
import { generateCastle } from '../../generate/generate.ts';
import { BadInput, escapeControls, levelHashOf, readLevel, seconds, UNTITLED, type Level } from '../../sim/index.ts';
import type { Opened } from '../files.ts';
import type { Results, Run } from './results.ts';
import { causeOf, isWin, rowOf, tableOf, worstOf } from './statistics.ts';

export const PAGE_START = '<!DOCTYPE html><html lang="en" data-fangfall="compare">';

const EMPTY_PAGE = `${PAGE_START}<head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1"><title>Fangfall: bots compared</title>
<style>
body { font: 16px/1.5 system-ui, sans-serif; max-width: 56rem; margin: 2rem auto; padding: 0 1rem; color: #222; background: #fff; }
table { border-collapse: collapse; display: block; overflow-x: auto; }
th, td { text-align: left; padding: 0.25rem 1rem 0.25rem 0; border-bottom: 1px solid #ddd; }
p { overflow-wrap: anywhere; }
section { display: flex; flex-wrap: wrap; gap: 1rem; }
section > figure { width: 400px; max-width: 100%; }
figure { margin: 0; }
svg, figure > div { font-size: 13px !important; }
</style></head><body></body></html>`;

const WIDTH = 860;
const MOST_LISTED = 12;
const MAP_KEY = 'A dot is where a run ended, and ◇ is a crystal.';
const HOW_TO_WATCH =
  'These ended soonest without a win. To watch one, run sim again with "--seed SEED --record lost.replay.json" in place of --seeds, and then "fangfall lost.replay.json".';

/** A level's walls are drawn under its losses if it is among `levels`. */
export function pageOf(files: Results[], verdicts: string[], levels: Opened[]): string {
  const { document } = parseHTML(EMPTY_PAGE);
  const element = (tag: string, ...children: (Node | string)[]): HTMLElement => {
    const made = document.createElement(tag);
    made.append(...children);
    return made;
  };
  const add = (tag: string, text: string): void => document.body.append(element(tag, text));
  const addTable = (rows: string[][]): void =>
    document.body.append(
      element(
        'table',
        ...rows.map((row, index) => element('tr', ...row.map((cell) => element(index ? 'td' : 'th', cell)))),
      ),
    );
  const addPlot = (options: Plot.PlotOptions): void =>
    document.body.append(Plot.plot({ document, width: WIDTH, marginBottom: 40, ...options }));

  const rows = files.map(rowOf);
  const names = [...new Set(files.map(({ name }) => name))];
  const runs = files.flatMap(({ name, runs }) => runs.map((run) => ({ ...run, name })));
  const [wins, losses] = [runs.filter(isWin), worstOf(runs)];
  const byFile = {
    y: { domain: names, label: null },
    color: { type: 'categorical', domain: names },
    height: 60 + 36 * names.length,
    marginLeft: Math.min(400, 20 + 8 * Math.max(...names.map(({ length }) => length))),
  } satisfies Plot.PlotOptions;

  add('h1', 'Bots compared');
  addTable(tableOf(rows));
  for (const line of verdicts.flatMap((verdict) => verdict.split('\n'))) add('p', line);

  add('h2', 'Win rate, with its 95% interval');
  addPlot({
    ...byFile,
    x: { domain: [0, 1], tickFormat: '.0%', grid: true, label: null },
    marks: [
      Plot.ruleY(rows, { y: 'name', x1: 'low', x2: 'high', stroke: 'name', strokeWidth: 3 }),
      Plot.dot(rows, { y: 'name', x: 'rate', fill: 'name', r: 6 }),
    ],
  });

  if (wins.length > 0) {
    add('h2', 'Time to win');
    const x = ({ ticks }: Run): number => seconds(ticks);
    addPlot({
      ...byFile,
      x: { zero: true, nice: true, grid: true, label: 'Seconds' },
      marks: [Plot.boxX(wins, { y: 'name', x, fill: 'name' })],
    });
  }

  for (const { name, runs: own } of files) {
    const worst = worstOf(own);
    if (worst.length === 0) continue;
    add('h2', `The worst runs of ${name}`);
    add('p', HOW_TO_WATCH);
    addTable([
      ['Seed', 'Time', 'Tick', 'Cause', 'Who, or the error'],
      ...worst
        .slice(0, MOST_LISTED)
        .map((run) => [
          String(run.seed),
          `${seconds(run.ticks).toFixed(1)} s`,
          String(run.ticks),
          causeOf(run),
          escapeControls(run.error ?? run.by ?? ''),
        ]),
    ]);
  }

  /** The losses of one level, from above. `side` is the most that the map takes either way, in pixels. */
  function mapOf(lost: typeof losses, level: Level | undefined, side: number): Node {
    const here = lost.flatMap((run) => (run.at ? { ...run, x: run.at[0], z: run.at[2] } : []));
    const width = level?.grid.width ?? here.reduce((most, { x }) => Math.max(most, x + 1), 1);
    const depth = level?.grid.depth ?? here.reduce((most, { z }) => Math.max(most, z + 1), 1);
    const scale = (side - 80) / Math.max(width, depth);
    return Plot.plot({
      document,
      width: 80 + scale * width,
      height: 80 + scale * depth,
      margin: 40,
      x: { domain: [0, width], label: 'x (east)' },
      y: { domain: [depth, 0], label: 'z (south)' },
      color: { ...byFile.color, legend: true },
      opacity: { domain: [-2, 7], range: [0, 0.7], clamp: true },
      marks: [
        Plot.frame({ stroke: '#999' }),
        Plot.rect(level ? heightsOf(level) : [], {
          x1: 'x1',
          x2: 'x2',
          y1: 'z1',
          y2: 'z2',
          fillOpacity: 'height',
          shapeRendering: 'crispEdges',
        }),
        Plot.text(level ? landmarksOf(level) : [], { x: 'x', y: 'z', text: 'text', fill: '#000' }),
        Plot.dot(here, {
          x: 'x',
          y: 'z',
          r: 5,
          fill: 'name',
          fillOpacity: 0.8,
          stroke: 'white',
          title: (run: Run) => `Seed ${run.seed}: ${causeOf(run)} at ${seconds(run.ticks).toFixed(1)} s`,
        }),
      ],
    });
  }

  const placed = losses.filter(({ at, castle }) => at && castle === undefined);
  const levelIdOf = ({ levelHash, level }: Run): string => levelHash ?? level;
  for (const id of new Set(placed.map(levelIdOf))) {
    const lost = placed.filter((run) => levelIdOf(run) === id);
    const level = levels.find((each) => wasPlayedOn(lost[0]!, each))?.level;
    add('h2', `Where runs were lost: ${escapeControls(lost[0]!.level)}`);
    add('p', MAP_KEY);
    if (!level) add('p', 'To see the walls too, name the level’s file with --level, as it was for these runs.');
    document.body.append(mapOf(lost, level, WIDTH));
  }

  // Each seed has its own castle, so each gets its own map.
  const byCastle = new Map<string, typeof losses>();
  for (const run of losses.filter(({ at, castle }) => at && castle)) {
    const caption = escapeControls(`${run.castle}, seed ${run.seed}: ${run.level}`);
    byCastle.set(caption, [...(byCastle.get(caption) ?? []), run]);
  }
  if (byCastle.size > 0) {
    add('h2', 'Where runs were lost in generated castles');
    add('p', MAP_KEY);
    if (byCastle.size > MOST_LISTED) add('p', `The ${MOST_LISTED} with the earliest losses, of ${byCastle.size}.`);
    const maps = [...byCastle].slice(0, MOST_LISTED).map(([caption, lost]) => {
      const level = castleOf(lost[0]!);
      const text = level ? caption : `${caption}. No walls: another version of Fangfall built this castle.`;
      return element('figure', element('figcaption', text), mapOf(lost, level, 400));
    });
    document.body.append(element('section', ...maps));
  }
  return `<!DOCTYPE html>${document.documentElement.outerHTML}\n`;
}

const landmarksOf = ({ player, items }: Level): { x: number; z: number; text: string }[] => [
  { ...player.at, text: 'start' },
  ...items.flatMap(({ kind, at }) =>
    kind === 'crystal' ? { ...at, text: '◇' } : kind === 'exit' ? { ...at, text: 'exit' } : [],
  ),
];

const wasPlayedOn = ({ levelHash, level: name }: Run, { level, source }: Opened): boolean =>
  levelHash ? levelHash === levelHashOf(level, source) : name === level.name;

/** Nothing if this version builds another castle from the run's id and seed, or none. */
function castleOf(run: Run): Level | undefined {
  try {
    const id = readCastleId(run.castle ?? '');
    if (!id) return undefined;
    const source = generateCastle(id, run.seed);
    const level = readLevel(source, UNTITLED);
    return wasPlayedOn(run, { level, source }) ? level : undefined;
  } catch (error) {
    if (error instanceof BadInput) return undefined;
    throw error;
  }
}

/**
 * How high each column is above the hero's start, joined along each row. A castle has terraces, so one height would
 * hide its upper rooms. A roof with air beneath it doesn't count.
 */
function heightsOf({ grid, player }: Level): Record<'x1' | 'x2' | 'z1' | 'z2' | 'height', number>[] {
  const start = Math.ceil(player.at.y);
  const strips: ReturnType<typeof heightsOf> = [];
  for (let z = 0; z < grid.depth; z++) {
    for (let x = 0; x < grid.width; x++) {
      let y = start;
      while (y < grid.height && grid.shapeAt(x, y, z).top >= 1) y++;
      while (y > 0 && grid.shapeAt(x, y - 1, z).top === 0) y--;
      const last = strips.at(-1);
      if (last?.z1 === z && last.height === y - start) last.x2++;
      else strips.push({ x1: x, x2: x + 1, z1: z, z2: z + 1, height: y - start });
    }
  }
  return strips;
}
