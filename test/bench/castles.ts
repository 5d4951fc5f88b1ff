/** The fairness table for one theme of generated castles: a column for each difficulty, and a new castle for each seed. */
import type { ThemeName } from '../../src/generate/castle-id.ts';
import { generateCastle } from '../../src/generate/generate.ts';
import { readLevel, seconds, type Level } from '../../src/sim/index.ts';
import { LAZY_BOTS } from '../bots/campaign.ts';
import { CARELESS_BOTS } from '../bots/heists.ts';
import { reader } from '../bots/reader.ts';
import { harmless } from '../generate/harmless.ts';
import { play, type Driver } from '../scene.ts';

/** Shares of the seeds. */
const LIMITS = { autoFightAtTwo: 0.85, lazyFromFour: 0.3 };

export function measureCastles(theme: ThemeName, difficulty: number, seeds: number[], parts = 'auto harmless lazy') {
  const lazyBots = difficulty < 4 || !parts.includes('lazy') ? {} : theme === 'heist' ? CARELESS_BOTS : LAZY_BOTS;
  const lazyWins = new Map(Object.keys(lazyBots).map((name) => [name, 0]));
  const count = { clean: 0, harmless: 0, unfinished: 0, reader: 0 };
  const times: number[] = [];
  const lost = [];

  for (const seed of seeds) {
    const source = generateCastle({ theme, difficulty }, seed);
    const level = readLevel(source, '');
    const end = (played: Level, driver: Driver) => play(played, seed).run(300, driver).state;
    if (level.warnings.length === 0) count.clean++;
    if (parts.includes('harmless')) {
      if (end(harmless(source), { auto: true }).ending?.outcome === 'won') count.harmless++;
      else console.error(`castle:${theme}:${difficulty} seed ${seed} is not won with harmless enemies.`);
    }
    if (parts.includes('auto')) {
      const { ending, tick } = end(level, { auto: true });
      if (ending?.outcome === 'won') times.push(seconds(tick));
      else lost.push(`${seed}:${ending?.by ?? 'time'}@${Math.round(seconds(tick))}`);
      if (!ending) count.unfinished++;
    }
    if (theme === 'keep' && parts.includes('auto') && end(level, reader()).ending?.outcome === 'won') count.reader++;
    for (const [name, bot] of Object.entries(lazyBots)) {
      if (end(level, bot()).ending?.outcome === 'won') lazyWins.set(name, lazyWins.get(name)! + 1);
    }
  }

  const [bestLazy, lazy = 0] = [...lazyWins].sort((a, b) => b[1] - a[1])[0] ?? [];
  return {
    lost,
    lazyWins,
    isTooHard:
      Math.min(count.clean, count.harmless) < seeds.length ||
      (difficulty <= 2 && times.length < LIMITS.autoFightAtTwo * seeds.length),
    isTooEasy: lazy > LIMITS.lazyFromFour * seeds.length,
    column: {
      'No warning': count.clean,
      'Won with harmless enemies': count.harmless,
      '**Auto-fight**': times.length,
      '… unfinished': count.unfinished,
      '… its median win': `${Math.round(times.sort((a, b) => a - b)[times.length >> 1] ?? 0)} s`,
      ...(theme === 'keep' && { '**Reader**': count.reader }),
      'The best lazy bot': bestLazy ? `${lazy} (${bestLazy})` : '–',
    },
  };
}
