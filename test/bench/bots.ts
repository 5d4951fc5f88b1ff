/** What a bot costs, and what a second core gains, over full-length runs of Nine Courts. It needs `python3`. */
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { header, median, row } from './report.ts';

const FOLDER = 'test-results/bench';
const SECONDS = 600;

mkdirSync(FOLDER, { recursive: true });
writeFileSync(`${FOLDER}/still.mjs`, 'export default () => () => ({});\n');
writeFileSync(
  `${FOLDER}/still.py`,
  'import json, sys\nsys.stdin.readline()\nfor line in sys.stdin:\n    json.loads(line)\n    print("{}", flush=True)\n',
);

/** Milliseconds for each run of a batch, by the wall clock. The median of three batches. */
function time(options: string[], seconds: number, runs: number, jobs: number): number {
  const batch = ['--seconds', seconds, '--seeds', `1-${runs}`, '--jobs', jobs].map(String);
  // Nobody catches the hero, so that every run has its full length.
  const args = ['dist-cli/fangfall.js', 'sim', 'nine-courts', '--set', 'soldier.touch=0', ...batch, ...options];
  return median(
    [1, 2, 3].map(() => {
      const start = performance.now();
      const output = execFileSync(process.execPath, args, { encoding: 'utf8', stdio: 'pipe' });
      if (/"outcome":"/.test(output)) throw new Error('A run ended early.');
      return (performance.now() - start) / runs;
    }),
  );
}

const PLAYERS: [name: string, options: string[], target: string][] = [
  ['No bot', [], ''],
  ['A module', ['--bot', `${FOLDER}/still.mjs`], 'at most 2'],
  ['A Python program', ['--bot-command', `python3 ${FOLDER}/still.py`], 'at most 4'],
];

header('The hero stands still', 'Start-up, ms a run', `${SECONDS} s of play, ms`, '÷ no bot', 'Target');
let alone: number | undefined;
for (const [name, options, target] of PLAYERS) {
  const startUp = time(options, 1 / 60, 4, 1);
  const play = time(options, SECONDS, 4, 1) - startUp;
  alone ??= play;
  row(name, startUp, play, play / alone, target);
}

console.log();
// Each process compiles the game's code during its first two runs. That takes about a second on V8's own threads, which
// one job gets for nothing, on the idle core. So it is counted as start-up, by taking a short batch from a long one.
const [SHORT, LONG] = [4, 12];
header('After start-up', 'One job, ms a run', 'Two jobs, ms a run', 'Gain', 'Target', `Gain over all of ${LONG} runs`);
for (const [name, options] of PLAYERS.slice(0, 2)) {
  const [one, two] = [1, 2].map((jobs) => {
    const [short, long] = [SHORT, LONG].map((runs) => runs * time(options, SECONDS, runs, jobs));
    return { whole: long!, later: (long! - short!) / (LONG - SHORT) };
  });
  row(name, one!.later, two!.later, one!.later / two!.later, 'at least 1.7', one!.whole / two!.whole);
}
