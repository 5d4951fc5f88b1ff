/** What a bot is told at the start, and how its answers become commands. */
import * as v from 'valibot';
import type { VoxelMap } from '../ai/index.ts';
import type { Triple } from '../ai/low-level.ts';
import { mapValues } from './level/catalog.ts';
import { readDrawing, type Drawing, type GivenDrawing } from './level/drawing.ts';
import { record, text } from './level/fields.ts';
import { parseJson } from './level/json.ts';
import { BadInput, quote, refuse, type Mistake } from './level/mistakes.ts';
import { isRecord, parseFields } from './level/parse-fields.ts';
import { schemasOf } from './level/schema.ts';
import { mergeTuning, type Tuning } from './level/tunables.ts';
import type { Observation } from './reports.ts';
import { HERO_FIELDS, toCommand, type Input } from './script.ts';
import { BLOCKS } from './terrain/blocks.ts';
import { cellIndex, createGrid } from './terrain/grid.ts';
import { AT_REST, HERO_ACTIONS, isAsked, perAction, type Command, type HeroAction } from './world/command.ts';
import type { Level } from './world/world.ts';

/** The default export of a module for `fangfall sim --bot`. It is called once for each run. */
export type Bot = (
  start: Start,
) =>
  | ((observation: Observation) => Answer | Promise<Answer>)
  | Promise<(observation: Observation) => Answer | Promise<Answer>>;

/** The first message to a bot. */
export interface Start {
  type: 'start';
  level: BotLevel;
  /** Every kind's values, such as `tuning.soldier.range`. An actor's own `set` is in `level`. */
  tuning: Tuning;
}

/** The level file as plain JSON, with its keys in their usual spelling. Its positions are whole cells. */
export interface BotLevel {
  name: string;
  /** `layers[y][z][x]` is a block's symbol. All layers and all rows have the same length, and air is `.`. */
  layers: string[][];
  player: { at: Triple };
  zones?: { id: string; from: Triple; to: Triple }[];
  actors?: { kind: string; at: Triple; id?: string; zone?: string }[];
  items?: { kind: string; at: Triple; id?: string }[];
  [key: string]: unknown;
}

/** A bot's command. It holds until the next answer, but each `dash` and each aim is one new press. */
export interface Answer extends Omit<Input, 'auto'> {
  /** Shown in X-ray. Only its first 200 characters are kept. */
  note?: string;
  /** Shapes for X-ray. They hold until the next `draw`, and never change the run. */
  draw?: GivenDrawing;
}

/** The level's blocks as `fangfall/ai` takes them: `createNavGrid(mapOf(start.level))`. */
export const mapOf = (level: Pick<BotLevel, 'layers'>): VoxelMap => createGrid(level.layers);

/** `source` is the text that `level` was read from, and `tuning` is laid over the level's own. */
export function startOf(source: string, level: Level, tuning: Tuning): Start {
  const { grid, catalog, name } = level;
  const symbols = Object.keys(BLOCKS);
  const layers = Array.from({ length: grid.height }, (_layer, y) =>
    Array.from({ length: grid.depth }, (_row, z) => {
      const first = cellIndex(grid, 0, y, z);
      return Array.from(grid.cells.subarray(first, first + grid.width), (code) => symbols[code]).join('');
    }),
  );
  const file = parseFields(schemasOf(catalog).level, parseJson(source, []), '', []);
  return {
    type: 'start',
    level: { ...file, name, layers } as BotLevel,
    tuning: mergeTuning(catalog.defaults, level.tuning, tuning),
  };
}

/** An answer that has been checked. */
export interface Decision {
  command: Command;
  note: string | undefined;
  draw?: Drawing;
}

const LONGEST_NOTE = 200;

const answerSchema = record({ ...HERO_FIELDS, note: v.optional(text), draw: v.optional(v.unknown()) });

/** Throws `BadInput`. */
export function readAnswer(answer: unknown): Decision {
  if (!isRecord(answer)) refuse('', `expected an object such as {"move": [1, 0]}, but found ${quote(answer)}`);
  // Keys are read in any letter case.
  const banned = Object.keys(answer).find((key) => /^(auto|tick)$/i.test(key));
  if (banned) refuse('', `a bot may not use ${quote(banned)}`);
  // Python has no `undefined`, so a key with nothing to say holds `None`.
  const given = mapValues(answer, (value) => value ?? undefined);
  const mistakes: Mistake[] = [];
  const { note, draw, ...input } = parseFields(answerSchema, given, '', mistakes) ?? {};
  if (mistakes.length > 0) throw new BadInput(mistakes);
  return {
    command: toCommand(input),
    note: note?.slice(0, LONGEST_NOTE),
    ...(draw !== undefined && { draw: readDrawing(draw, 'draw') }),
  };
}

/** Too small to change where anything lands, in metres. */
const AIM_CHANGE = 1e-6;

/** Gives a function to call once a tick, with the bot's new command if there is one. It returns that tick's command. */
export function holdAnswers(): (answer?: Command) => Command {
  let [held, last] = [AT_REST, AT_REST];
  const pressed = new Set<HeroAction>();
  // The game sees a press only after a tick with the button up, and an aim only if it is new.
  return (answer) => {
    held = answer ?? held;
    const actions = perAction(
      (action) => {
        const aim = answer?.[action];
        return !aim || isAsked(action, held, last) ? (aim ?? null) : { x: aim.x + AIM_CHANGE, z: aim.z };
      },
      (action) => {
        if (HERO_ACTIONS[action].type === 'hold') return held[action];
        if (answer?.[action]) pressed.add(action);
        return !last[action] && pressed.delete(action);
      },
    );
    return (last = { ...held, ...actions });
  };
}
