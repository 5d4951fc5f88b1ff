/**
 * `npm run fairness -- [fights | heists | castles | LEVEL...]`: prints the figures in docs/campaign.md and docs/castles.md,
 * and fails if a level is outside its limits. A level may be a file, `castle:heist:4`, or `castle:heist` for five
 * difficulties. For a quick look, add `--seeds 1-10`, `--bots auto,runner`, and `--losses` to list auto-fight's.
 */
import { readFileSync } from 'node:fs';
import { CAMPAIGN, HEISTS } from '../../src/app/levels/built-in-levels.ts';
import { readCastleId, THEMES } from '../../src/generate/castle-id.ts';
import { readLevel, type Level } from '../../src/sim/index.ts';
import { LAZY_BOTS } from '../bots/campaign.ts';
import { reader } from '../bots/reader.ts';
import { TOWER_BOTS } from '../bots/tower.ts';
import { play, type Driver } from '../scene.ts';
import { measureCastles } from './castles.ts';
import { measureHeist } from './heists.ts';
import { ASKED, autoFightRows, isAsked, measureRun, medianWin, seedsAsked, wins } from './runs.ts';

const SEEDS = seedsAsked('50');
const CASTLE_SEEDS = seedsAsked('200');

/** Shares of the runs. */
const LIMITS = { autoFight: 0.8, lazy: 0.4 };

/** One level's column of the table, by the name of the row. */
function measureFight(level: Level, id: string) {
  // Bolts can't win the tower, so there the reader and one lazy bot cast at pillars.
  const isTower = id === 'tower';
  const lazyBots = { ...LAZY_BOTS, ...(isTower && { 'Cast at pillars': TOWER_BOTS['casts, and never dodges'] }) };
  const runsOf = (name: string, bot: () => Driver) =>
    isAsked(name) ? SEEDS.map((seed) => measureRun(play(level, seed), bot())) : [];
  const [auto, reading, idle] = [
    runsOf('auto', () => ({ auto: true })),
    runsOf('reader', isTower ? TOWER_BOTS['dodges and casts'] : reader),
    runsOf('idle', () => ({})),
  ];
  const lazy = Object.entries(lazyBots)
    .filter(([name]) => isAsked(name))
    .map(([name, bot]) => [name, wins(runsOf(name, bot)).length] as const);

  return {
    isTooHard: wins(auto).length < LIMITS.autoFight * auto.length || auto.some(({ ending }) => !ending),
    // The first level is meant to forgive.
    isTooEasy: id !== CAMPAIGN[0] && lazy.some(([, count]) => count > LIMITS.lazy * SEEDS.length),
    column: {
      ...autoFightRows(auto, SEEDS),
      ...(reading.length > 0 && {
        '**Reader**': wins(reading).length,
        '… the reader’s median win': medianWin(reading),
      }),
      ...(idle.length > 0 && {
        Idle: wins(idle).length,
        '… hurt within 5 s': idle.filter(({ harmedAt }) => harmedAt < 5).length,
      }),
      ...Object.fromEntries(lazy),
    },
  };
}

function measure(id: string) {
  const castle = readCastleId(id);
  if (castle) return measureCastles(castle, CASTLE_SEEDS);
  const level = readLevel(readFileSync(id.endsWith('.json') ? id : `assets/levels/${id}.json`, 'utf8'), id);
  return level.usesStealth ? measureHeist(level, SEEDS) : measureFight(level, id);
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
  for (const row of new Set(columns.flatMap(Object.keys)))
    printRow([row, ...columns.map((column) => column[row] ?? '–')]);
  console.log();
}

const TABLES: Record<string, readonly string[]> = {
  fights: CAMPAIGN.filter((id) => !HEISTS.some((heist) => heist === id)),
  heists: HEISTS,
  ...Object.fromEntries(
    THEMES.map((theme) => [`castle:${theme}`, [2, 4, 6, 8, 10].map((difficulty) => `castle:${theme}:${difficulty}`)]),
  ),
};
const asked = ASKED.length > 0 ? ASKED : Object.keys(TABLES);
for (const name of asked.flatMap((each) => (each === 'castles' ? THEMES.map((theme) => `castle:${theme}`) : each))) {
  printTable(TABLES[name] ?? [name]);
}
