/** Input scripts: a list of commands in tick order, each of which holds until the next. */
import * as v from 'valibot';
import { flag, list, record, whole } from './level/fields.ts';
import { parseJson } from './level/json.ts';
import { BadInput, type Mistake } from './level/mistakes.ts';
import { parseFields } from './level/parse-fields.ts';
import { AT_REST, HERO_ACTIONS, perAction, type Command, type PerAction } from './world/command.ts';

export interface ScriptEntry {
  tick: number;
  command: Command;
}

export type Script = ScriptEntry[];

function pair(expected: string): v.GenericSchema<unknown, [number, number]> {
  const axis = v.pipe(v.number(expected), v.minValue(-1e9, expected), v.maxValue(1e9, expected));
  return v.strictTuple([axis, axis], expected);
}
const button = v.optional(flag);

/** @internal What a bot may ask for too. */
export const HERO_FIELDS = {
  move: v.optional(pair('a direction [x, z], such as [1, 0]')),
  ...perAction(
    (action) => v.optional(pair(HERO_ACTIONS[action].expects)),
    () => button,
  ),
};
const tick = whole(0, Number.MAX_SAFE_INTEGER);
const scriptSchema = list(record({ tick, ...HERO_FIELDS, auto: button }));
const inputSchema = record({ tick: v.optional(tick), ...HERO_FIELDS, auto: button });

/** One tick's command, as an entry of an input script gives it. What is left out is at rest. */
export interface Input extends Partial<PerAction<readonly [dx: number, dz: number], boolean>> {
  /** `[x, z]` in world axes: x runs east and z south. Anything longer than 1 is cut to 1. */
  move?: readonly [x: number, z: number];
  /** Lets auto-fight play this tick. */
  auto?: boolean;
}

const vectorOf = (given?: Input['move']): Command['move'] | null => (given ? { x: given[0], z: given[1] } : null);

export const toCommand = (input: Input): Command => ({
  move: vectorOf(input.move) ?? AT_REST.move,
  ...perAction(
    (action) => vectorOf(input[action]),
    (action) => input[action] ?? false,
  ),
  auto: input.auto ?? false,
});

/** Throws `BadInput`. */
export function readInput(input: unknown, place: string): Command {
  const mistakes: Mistake[] = [];
  const { tick: _tick, ...fields } = parseFields(inputSchema, input, place, mistakes) ?? {};
  if (mistakes.length > 0) throw new BadInput(mistakes);
  return toCommand(fields);
}

/** Throws `BadInput` with every mistake in the file. */
export function readScript(source: string): Script {
  const mistakes: Mistake[] = [];
  const script: Script = [];
  parseFields(scriptSchema, parseJson(source, mistakes), '', mistakes)?.forEach((entry = {}, index) => {
    const { tick, ...fields } = entry;
    const before = script.at(-1)?.tick ?? 0;
    if (tick === undefined) return;
    if (tick < before) {
      mistakes.push({ place: `[${index}].tick`, cause: `${tick} comes after ${before}, but ticks must be in order` });
    }
    script.push({ tick, command: toCommand(fields) });
  });
  if (mistakes.length > 0) throw new BadInput(mistakes);
  return script;
}

/** The command that holds at `tick`. */
export function commandAt(script: Script, tick: number): Command {
  let [low, high] = [0, script.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((script[middle]?.tick ?? 0) <= tick) low = middle + 1;
    else high = middle;
  }
  return script[low - 1]?.command ?? AT_REST;
}

/** One command a line, leaving out what is at rest. Of auto-fight, it says only when it had the hero. */
export function writeScript(script: Script): string {
  const entries = script
    .filter(({ command }, index) => !command.isRecorded || !script[index - 1]?.command.isRecorded)
    .map((entry) => (entry.command.isRecorded ? { ...entry, command: { ...AT_REST, auto: true } } : entry));
  const lines = entries.map(({ tick, command: { move, ...actions } }) => {
    const held = Object.entries({ move: (move.x !== 0 || move.z !== 0) && move, ...actions })
      .filter(([, value]) => value)
      .map(([key, value]) => [key, typeof value === 'object' ? [value?.x, value?.z] : value]);
    return `  ${JSON.stringify({ tick, ...Object.fromEntries(held) })}`;
  });
  return `[\n${lines.join(',\n')}\n]\n`;
}
