/** Input scripts: a list of commands in tick order, each of which holds until the next. */
import * as v from 'valibot';
import { flag, list, record, whole } from './level/fields.ts';
import { parseJson } from './level/json.ts';
import { BadInput, type Mistake } from './level/mistakes.ts';
import { parseFields } from './level/parse-fields.ts';
import { AT_REST, type Command } from './world/command.ts';

export interface ScriptEntry {
  tick: number;
  command: Command;
}

export type Script = ScriptEntry[];

const MOVE = 'a direction [x, z], such as [1, 0]';
const THROW = 'an offset [dx, dz] in metres, such as [4, 0]';
function pair(expected: string): v.GenericSchema<unknown, [number, number]> {
  const axis = v.pipe(v.number(expected), v.minValue(-1e9, expected), v.maxValue(1e9, expected));
  return v.strictTuple([axis, axis], expected);
}
const button = v.optional(flag);

/** @internal What a bot may ask for too. */
export const HERO_FIELDS = {
  move: v.optional(pair(MOVE)),
  jump: button,
  dash: button,
  bolt: button,
  sneak: button,
  throw: v.optional(pair(THROW)),
};
const tick = whole(0, Number.MAX_SAFE_INTEGER);
const scriptSchema = list(record({ tick, ...HERO_FIELDS, auto: button }));
const inputSchema = record({ tick: v.optional(tick), ...HERO_FIELDS, auto: button });

/** One tick's command, as an entry of an input script gives it. What is left out is at rest. */
export interface Input {
  /** `[x, z]` in world axes: x runs east and z south. Anything longer than 1 is cut to 1. */
  move?: readonly [x: number, z: number];
  jump?: boolean;
  /** A dash starts when this turns true. */
  dash?: boolean;
  bolt?: boolean;
  /** Crouch: half speed, silent steps and a low head. */
  sneak?: boolean;
  /** Throws one pebble to land `[dx, dz]` metres away, at most 10. The same aim in the next tick throws no other. */
  throw?: readonly [dx: number, dz: number];
  /** Lets auto-fight play this tick. */
  auto?: boolean;
}

export const toCommand = ({ move: [x, z] = [0, 0], throw: aim, ...buttons }: Input): Command => ({
  ...AT_REST,
  ...buttons,
  move: { x, z },
  throw: aim ? { x: aim[0], z: aim[1] } : null,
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

/** One command a line, leaving out what is at rest. */
export function writeScript(script: Script): string {
  const lines = script.map(({ tick, command: { move, throw: aim, ...buttons } }) => {
    const held = Object.entries(buttons).filter(([, down]) => down);
    const moving = move.x !== 0 || move.z !== 0;
    return `  ${JSON.stringify({ tick, ...(moving && { move: [move.x, move.z] }), ...Object.fromEntries(held), ...(aim && { throw: [aim.x, aim.z] }) })}`;
  });
  return `[\n${lines.join(',\n')}\n]\n`;
}
