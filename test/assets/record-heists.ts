/** `npm run record:heists [LEVEL...]`: has auto-fight win each heist unseen, and saves its commands as an input script. */
import { readFileSync, writeFileSync } from 'node:fs';
import { HEISTS } from '../../src/app/levels/built-in-levels.ts';
import { readLevel, writeScript, type Level, type Script } from '../../src/sim/index.ts';
import { play } from '../scene.ts';

/** Moves in the eight directions of a keyboard, so that a person could do the same, and the script stays short. */
function asKeys({ x, z }) {
  const key = (own: number, other: number) => (Math.abs(own) > 0.414 * Math.abs(other) ? Math.sign(own) : 0);
  return { x: key(x, z), z: key(z, x) };
}

function record(level: Level, waitSeconds: number): Script | undefined {
  const run = play(level).run(waitSeconds);
  const script: Script = [];
  const { world, state } = run;
  // A pin would end Unseen.
  run.player.tuning = { ...run.player.tuning, goals: run.player.tuning.goals.filter((goal) => goal !== 'cast') };
  const kinds = new Map(level.catalog.kinds);
  const player = kinds.get('player');
  kinds.set('player', {
    ...player,
    act(hero: typeof world.player & { blackboard: { command } }) {
      const command = (hero.blackboard.command = {
        ...hero.blackboard.command,
        move: asKeys(hero.blackboard.command.move),
      });
      if (JSON.stringify(command) !== JSON.stringify(script.at(-1)?.command))
        script.push({ tick: state.tick, command });
      player.act(hero, world);
    },
  });
  world.kindOf = (name) => kinds.get(name);
  run.run(300, { auto: true });
  return state.ending?.outcome === 'won' && state.unseen ? script : undefined;
}

for (const id of process.argv.length > 2 ? process.argv.slice(2) : HEISTS) {
  const level = readLevel(readFileSync(`assets/levels/${id}.json`, 'utf8'), id);
  let script: Script | undefined;
  for (let wait = 0; wait <= 20 && !script; wait++) script = record(level, wait);
  if (!script) throw new Error(`Auto-fight did not win ${id} unseen.`);
  writeFileSync(`test/assets/scripts/${id}.json`, writeScript(script));
  console.log(`${id}: ${script.length} commands`);
}
