/**
 * `npm run fairness [fights | heists | castles | LEVEL...]`: prints the tables in docs/campaign.md and docs/castles.md, and
 * fails if a level is outside its limits. A level may be `castle:heist:4`, or `castle:heist` for five difficulties.
 */
import { readFileSync } from 'node:fs';
import { CAMPAIGN, HEISTS } from '../../src/app/levels/built-in-levels.ts';
import { readCastleId, THEMES } from '../../src/generate/castle-id.ts';
import { readLevel, seconds, ticks, type Level } from '../../src/sim/index.ts';
import { LAZY_BOTS } from '../bots/campaign.ts';
import { reader } from '../bots/reader.ts';
import { play, seeds, type Driver } from '../scene.ts';
import { measureCastles } from './castles.ts';
import { measureHeist } from './heists.ts';

const SEEDS = seeds(50);
const CASTLE_SEEDS = seeds(200);
const AUTO_FIGHT_WINS_AT_LEAST = 40;
const LAZY_WINS_AT_MOST = 20;

/** One level's column of the table, by the name of the row. */
function measureFight(level: Level) {
  const runsOf = (bot: () => Driver) =>
    SEEDS.map((seed) => {
      const { state, events } = play(level, seed).run(300, bot());
      const harmedAt = Math.min(events('actor:hurt', { id: 'player' })[0]?.tick ?? Infinity, state.tick);
      return { outcome: state.ending?.outcome, tick: state.tick, harmedEarly: harmedAt < ticks(5) };
    });
  const wins = (runs) => runs.filter(({ outcome }) => outcome === 'won');
  const medianWin = (runs) => {
    const times = wins(runs).map(({ tick }) => Math.round(seconds(tick)));
    return times.length > 0 ? `${times.sort((a, b) => a - b)[times.length >> 1]} s` : '–';
  };

  const [auto, reading, idle] = [runsOf(() => ({ auto: true })), runsOf(reader), runsOf(() => ({}))];
  const unfinished = auto.filter(({ outcome }) => !outcome).length;
  const lazy = Object.entries(LAZY_BOTS).map(([name, bot]) => [name, wins(runsOf(bot)).length] as const);

  const isTooHard = wins(auto).length < AUTO_FIGHT_WINS_AT_LEAST || unfinished > 0;
  const column = {
    '**Auto-fight**': wins(auto).length,
    '… unfinished': unfinished,
    '… its median win': medianWin(auto),
    '**Reader**': wins(reading).length,
    '… the reader’s median win': medianWin(reading),
    Idle: wins(idle).length,
    '… hurt within 5 s': idle.filter(({ harmedEarly }) => harmedEarly).length,
    ...Object.fromEntries(lazy),
  };
  return { isTooHard, isTooEasy: lazy.some(([, count]) => count > LAZY_WINS_AT_MOST), column };
}

function measure(id: string) {
  const castle = readCastleId(id);
  if (castle) return measureCastles(castle, CASTLE_SEEDS);
  const level = readLevel(readFileSync(`assets/levels/${id}.json`, 'utf8'), id);
  return level.usesStealth ? measureHeist(level, SEEDS) : measureFight(level);
}

function printTable(ids: readonly string[]): void {
  const columns = ids.map((id) => {
    const { isTooHard, isTooEasy, column } = measure(id);
    if (isTooHard || isTooEasy) {
      console.error(`${id} is too ${isTooHard ? 'hard' : 'easy'}.`);
      process.exitCode = 1;
    }
    return column;
  });
  const printRow = (cells: unknown[]) => console.log(`| ${cells.join(' | ')} |`);
  printRow(['Bot', ...ids.map((id) => `\`${id}\``)]);
  printRow(['---', ...ids.map(() => '--:')]);
  for (const row of Object.keys(columns[0])) printRow([row, ...columns.map((column) => column[row])]);
  console.log();
}

const TABLES: Record<string, readonly string[]> = {
  fights: CAMPAIGN.filter((id) => !HEISTS.some((heist) => heist === id)),
  heists: HEISTS,
  ...Object.fromEntries(
    THEMES.map((theme) => [`castle:${theme}`, [2, 4, 6, 8, 10].map((difficulty) => `castle:${theme}:${difficulty}`)]),
  ),
};
const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(TABLES);
for (const name of asked.flatMap((each) => (each === 'castles' ? THEMES.map((theme) => `castle:${theme}`) : each))) {
  printTable(TABLES[name] ?? [name]);
}
