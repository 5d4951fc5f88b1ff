/** What only Windows shows, against simulations of it. */
import { spawnSync } from 'node:child_process';
import { chmodSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, it } from 'vitest';
import { levelFile } from '../scene.ts';
import { COMMAND, fangfall, folder, refusal, save } from './fangfall.ts';

const NAME = '城堡 café 🦊';
save('hall.json', { ...levelFile({ plan: ['P..C'] }), name: NAME });
const read = (name: string) => readFileSync(join(folder, name), 'utf8');

/** Windows PowerShell's `>` decodes a program's output with a code page, and writes UTF-16 with CRLF. */
const redirected = (output: string) =>
  Buffer.from(`\uFEFF${Buffer.from(output).toString('latin1').replaceAll('\n', '\r\n')}`, 'utf16le');

it('reads back a castle that PowerShell saved', () => {
  const { stdout } = fangfall('generate --seed 4');
  save('plain.json', stdout);
  save('redirected.json', redirected(stdout));
  expect(fangfall('sim redirected.json --seconds 0.1')).toEqual({
    ...fangfall('sim plain.json --seconds 0.1'),
    status: 0,
  });
});

it('gives a level’s name whole to a bot, a summary and a replay that are read in a code page', () => {
  save(
    'bot.cjs',
    `require('readline').createInterface({ input: process.stdin.setEncoding('latin1') }).on('line', (line) => {
       const { level } = JSON.parse(line);
       level ? console.error(level.name) : console.log('{}');
     });`,
  );
  const bot = `"${process.execPath}" bot.cjs`;
  const { stdout, stderr } = fangfall('sim hall.json --seconds 0.1 --seeds 1 --record . --bot-command', bot);
  const inCodePage = (text: string) => JSON.parse(Buffer.from(text).toString('latin1'));
  const names = [
    stderr.split('\n')[0],
    inCodePage(stdout).level,
    JSON.parse(inCodePage(read('1.replay.json')).level).name,
  ];
  expect(names).toEqual([NAME, NAME, NAME]);

  save('saved.replay.json', redirected(read('1.replay.json')));
  expect(fangfall('sim saved.replay.json').stdout).toContain(stdout);
});

it('says that a bot in UTF-16 must be saved again', () => {
  save('bot.mjs', redirected('export default () => () => ({});'));
  expect(refusal('sim hall.json --bot bot.mjs')).toContain('save it again with the encoding set to UTF-8');
});

/** Runs the command after `preload`, with the programs in `bin` first on the path. */
function runAfter(preload: string, ...args: string[]) {
  save('preload.cjs', preload);
  const env = { ...process.env, PATH: join(folder, 'bin') + delimiter + process.env.PATH };
  const options = { cwd: folder, env, encoding: 'utf8', timeout: 60_000 } as const;
  return spawnSync(process.execPath, ['--require', './preload.cjs', COMMAND, ...args], options);
}

it('ends quietly when a closed pipe is called EOF', () => {
  const preload = `process.stdout._write = (_text, _encoding, done) => done(Object.assign(new Error(), { code: 'EOF' }));`;
  expect(runAfter(preload, 'sim', 'hall.json', '--seconds', '1e9')).toMatchObject({ status: 0, stderr: '' });
});

it('ends what a bot left running, and no process that only has its id', () => {
  mkdirSync(join(folder, 'bin'));
  const programs = {
    // It lists the shell's child, and a much older process whose parent had the same id.
    powershell: 'case "$4" in *"ParentProcessId=$(cat shell.txt)\'"*) cat orphan.txt; echo 99999999 1000;; esac',
    taskkill: 'echo "$@" >> taskkill.txt; read pid time < orphan.txt; [ "$2" = $pid ] && kill $pid',
  };
  for (const [name, script] of Object.entries(programs)) {
    save(`bin/${name}`, `#!/bin/sh\n${script}\n`);
    chmodSync(join(folder, 'bin', name), 0o755);
  }
  // The bot's shell is started as ever, since there is no cmd.exe here.
  const preload = `const processes = require('child_process'), { spawn } = processes;
    processes.spawn = (command, options) => spawn('sh', ['-c', command], { ...options, shell: false });
    require('module').syncBuiltinESMExports();
    Object.defineProperty(process, 'platform', { value: 'win32' });`;
  const bot = `echo $$ > shell.txt; sleep 50 & echo $! $("${process.execPath}" -p "String(Date.now())") > orphan.txt`;
  const { stderr } = runAfter(preload, 'sim', 'hall.json', '--bot-timeout', '30', '--bot-command', bot);
  expect(stderr).toContain('the bot exited with status 0');
  expect(read('taskkill.txt')).toBe(`/pid ${read('orphan.txt').split(' ')[0]} /t /f\n`);
});

it('names the other Python when one is not there', () => {
  expect(fangfall('sim hall.json --bot-command', 'python3 -c pass; exit 127').stderr).toContain('Try python in place');
});

it('has only commands in its guides that PowerShell can run', () => {
  const pages = ['README.md', ...readdirSync('docs').map((name) => `docs/${name}`)].filter((name) =>
    name.endsWith('.md'),
  );
  const lines = pages.flatMap((page) => readFileSync(page, 'utf8').match(/(?<=^```sh\n)[^]*?(?=^```)/gm) ?? []);
  const commands = lines.flatMap((block) => block.split('\n')).map((line) => line.replace(/(^|\s)#.*/, ''));
  expect(commands.filter((line) => /\\$|\{\S+,\S+\}|\b(python3|grep)\b|&&|^\w+=/.test(line))).toEqual([]);
});
