import { describe, expect, it } from 'vitest';
import { actionOf } from '../../../src/input/bindings.ts';
import { readReplay } from '../../../src/replay/replay-file.ts';
import { recordRun } from '../../../src/replay/replay.ts';
import {
  AT_REST,
  BUILT_IN_CATALOG,
  HERO_ACTIONS,
  holdAnswers,
  isSameCommand,
  readAnswer,
  readScript,
  writeScript,
} from '../../../src/sim/index.ts';
import { levelFile, scene } from '../../scene.ts';

describe.each(Object.entries(HERO_ACTIONS))('the action %s', (action, { type, keys }) => {
  const input = { [action]: type === 'aim' ? [2, -0.5] : true };
  const command = { ...AT_REST, [action]: type === 'aim' ? { x: 2, z: -0.5 } : true };

  it('is in scripts and on the keyboard', () => {
    const script = readScript(JSON.stringify([{ tick: 0, ...input }]));
    expect(script).toEqual([{ tick: 0, command }]);
    expect(readScript(writeScript(script))).toEqual(script);
    expect(keys.map(actionOf)).toEqual(keys.map(() => action));
  });

  it('is held from one answer of a bot to the next, unless it is a single press', () => {
    const hold = holdAnswers();
    expect([hold(readAnswer(input).command), hold()]).toEqual([command, type === 'hold' ? command : AT_REST]);
  });

  it('comes back from a replay file, alone and with all the others', () => {
    const sketch = { plan: ['...', '.P.', '...'] };
    const game = scene(sketch);
    const recorder = recordRun(game.world, { source: JSON.stringify(levelFile(sketch)), fileName: 'yard', seed: 1 });
    const all = Object.entries(HERO_ACTIONS).map(([name, row], x) => [name, row.type === 'aim' ? { x, z: 1 } : true]);
    const commands = [AT_REST, command, { ...AT_REST, ...Object.fromEntries(all) }];
    for (const each of commands) {
      game.step(each);
      recorder.add();
    }
    expect(isSameCommand(command, AT_REST)).toBe(false);
    expect(readReplay(recorder.text(), BUILT_IN_CATALOG).script.map((entry) => entry.command)).toEqual(commands);
  });
});
