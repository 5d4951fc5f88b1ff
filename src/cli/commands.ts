/** The commands that a user types. */
import { version } from '../../package.json';
import { BUILT_IN } from '../app/levels/built-in-levels.ts';
import { MAX_DIFFICULTY, THEMES } from '../generate/castle-id.ts';
import { BadInput, ModError, notOneOf, refuse } from '../sim/index.ts';
import { check } from './check.ts';
import { print } from './output.ts';
import { serve } from './serve.ts';
import { sim } from './sim.ts';

const USAGE = `Usage:
  fangfall [LEVEL]           serve the game on localhost and print its address, which opens LEVEL or a replay
      --port N               the port (default 7470); 0 takes any free one
      --bot FILE             watch a bot play it; takes the other --bot options of sim too
  fangfall check LEVEL...    list the mistakes in level files
      --seed N               which generated castle to check (default 1)
  fangfall sim LEVEL         run a level without a browser, and print its events as JSON lines
      --seed N               the run's seed (default 1)
      --seconds S            how much game time to run (default 60, counted from the last entry of --input;
                             600 with --autoplay or a bot)
      --input FILE           play an input script
      --autoplay             let auto-fight play
      --bot FILE             let a JavaScript module play
      --bot-command COMMAND  let any program play, in JSON lines on its standard input and output
      --bot-every TICKS      how often the bot is asked (default 6)
      --bot-timeout SECONDS  how long one answer may take (default 5)
      --every TICKS          also print every actor's state this often
      --set KIND.KEY=VALUE   change a tunable; may be repeated
      --seeds A-B            one run for each seed, printing only the summaries
      --jobs N               how many of those runs go at once (default: one for each core)
      --record FILE          write the run as a replay; with --seeds, FILE is a folder
  fangfall sim REPLAY        play a replay, and print its events
  fangfall compare FILE...   compare files of summaries from sim
      --csv                  print the rows as CSV
      --html FILE            also write a page with plots and a map of the losses
      --level LEVEL          a level of your own, for the walls on that map; may be repeated
  fangfall generate          print the level file of a generated castle
      --theme THEME          one of ${THEMES.join(', ')} (default courts)
      --difficulty N         from 1 to ${MAX_DIFFICULTY} (default 3)
      --seed N               which castle (default 1)
  fangfall export LEVEL      write a static site that opens at that level, with its mods
      --out FOLDER           a new or empty folder, or an earlier export
      --seed N               which generated castle (default 1)
  fangfall --help            print this
  fangfall --version         print the version

Every command except generate also takes --mod FILE, a JavaScript or TypeScript module that adds kinds; it may be repeated.
LEVEL is a file, or castle:THEME:DIFFICULTY for the generated castle that the seed chooses,
or one of: ${BUILT_IN.join(', ')}`;

/** Any other word is more likely a mistyped command. */
const namesLevel = (word: string): boolean => /[./\\:]/.test(word) || BUILT_IN.some((id) => id === word);

async function run(args: string[]): Promise<void> {
  const [command, ...rest] = args;
  if (command === 'help' || args.includes('--help') || args.includes('-h')) await print(`${USAGE}\n`);
  else if (command === '--version') await print(`${version}\n`);
  else if (command === 'check') await check(rest);
  else if (command === 'sim') await sim(rest);
  else if (command === 'compare') await (await import('./compare/compare.ts')).compare(rest);
  else if (command === 'generate') await (await import('./generate.ts')).generate(rest);
  else if (command === 'export') await (await import('./export.ts')).exportSite(rest);
  else if (command === undefined || command.startsWith('-') || namesLevel(command)) await serve(args);
  else refuse('', notOneOf(command, 'a command', ['check', 'sim', 'compare', 'generate', 'export', 'help']));
}

try {
  await run(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof BadInput || error instanceof ModError)) throw error;
  console.error(error.message);
  process.exitCode = error instanceof BadInput ? 2 : 1;
}
