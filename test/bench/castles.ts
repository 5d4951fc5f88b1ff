/** One column of a fairness table for generated castles. Each seed is another castle. */
import { writeCastleId, type CastleId, type ThemeName } from '../../src/generate/castle-id.ts';
import { generateCastle } from '../../src/generate/generate.ts';
import { readLevel, type Level } from '../../src/sim/index.ts';
import { LAZY_BOTS } from '../bots/campaign.ts';
import { CARELESS_BOTS } from '../bots/heists.ts';
import { reader } from '../bots/reader.ts';
import { harmless } from '../generate/harmless.ts';
import { play, type Driver } from '../scene.ts';
import { autoFightRows, isAsked, measureRun, wins } from './runs.ts';

/** Shares of the seeds: auto-fight's wins up to difficulty 2, a lazy bot's from 4, and auto-fight's courts with a pin. */
const LIMITS = { autoFight: 0.85, lazy: 0.3, pins: 0.5 };

export const lazyBotsOf = (theme: ThemeName) =>
  Object.entries(theme === 'heist' ? CARELESS_BOTS : LAZY_BOTS).filter(([name]) => isAsked(name));

export function measureCastles(castle: CastleId, seeds: number[]) {
  const { theme, difficulty } = castle;
  const lazyBots = difficulty < 4 ? [] : lazyBotsOf(theme);

  const runs = seeds.map((seed) => {
    const source = generateCastle(castle, seed);
    const level = readLevel(source, '');
    const isWon = (played: Level, driver: Driver) => measureRun(play(played, seed), driver).isWon;
    const isWonWhenHarmless = !isAsked('harmless') || isWon(harmless(source), { auto: true });
    if (!isWonWhenHarmless) console.error(`${writeCastleId(castle)} seed ${seed} is not won with harmless enemies.`);
    return {
      isClean: level.warnings.length === 0,
      isWonWhenHarmless,
      auto: isAsked('auto') ? [measureRun(play(level, seed), { auto: true })] : [],
      isWonByReader: theme === 'keep' && isAsked('reader') && isWon(level, reader()),
      lazyWins: lazyBots.map(([, bot]) => isWon(level, bot())),
    };
  });

  const count = (isCounted: (run: (typeof runs)[number]) => boolean) => runs.filter(isCounted).length;
  const auto = runs.flatMap((run) => run.auto);
  const lazy = Math.max(0, ...lazyBots.map((_, index) => count(({ lazyWins }) => lazyWins[index])));
  return {
    isTooHard:
      count(({ isClean, isWonWhenHarmless }) => !isClean || !isWonWhenHarmless) > 0 ||
      (difficulty <= 2 && wins(auto).length < LIMITS.autoFight * auto.length),
    isTooEasy:
      lazy > LIMITS.lazy * seeds.length ||
      (theme === 'courts' && auto.filter(({ hasPinned }) => hasPinned).length < LIMITS.pins * auto.length),
    column: {
      'No warning': count(({ isClean }) => isClean),
      ...(isAsked('harmless') && { 'Won with harmless enemies': count(({ isWonWhenHarmless }) => isWonWhenHarmless) }),
      ...autoFightRows(auto, seeds),
      ...(theme === 'keep' && isAsked('reader') && { Reader: count(({ isWonByReader }) => isWonByReader) }),
      'The best lazy bot': lazyBots.length > 0 ? lazy : '–',
    },
  };
}
