/**
 * The whole game without a picture, for Node or a browser. The same level, seed and inputs always give the same run.
 * @module fangfall
 */
import { readCastleId } from './generate/castle-id.ts';
import { generateCastle as generate } from './generate/generate.ts';
import { recordRun } from './replay/replay.ts';
import { startGame, type Game, type GameOptions, type Given, type Setup } from './sim/game.ts';
import { AT_REST, createBus, MAX_SEED, quote, refuse, startSimulation, UNTITLED } from './sim/index.ts';

export { mapOf } from './sim/game.ts';
export type {
  Actor,
  Answer,
  Bot,
  BotLevel,
  DrawnShape,
  EventFields,
  Game,
  GameEvent,
  GameOptions,
  GivenDrawing,
  Goal,
  Input,
  Item,
  ItemKind,
  Kind,
  LookContext,
  Mod,
  ModApi,
  ModKind,
  ModLook,
  Observation,
  Outcome,
  Start,
  Summary,
  World,
} from './sim/game.ts';

/** Starts a run. A bad option or level throws an error that lists every mistake, also in its `mistakes`. */
export const createGame = (options: GameOptions): Game => startGame(options, replayText);

function replayText({ source, level, seed, tuning }: Setup, latest: Given | undefined, end: number): string {
  const upcoming: Given[] = [];
  for (let given = latest; given; given = given.before) upcoming.push(given);
  const simulation = startSimulation(level, seed, createBus(console.error), tuning);
  const recorder = recordRun(simulation.world, { source, fileName: UNTITLED, seed });
  let command = AT_REST;
  for (let tick = 0; tick < end; tick++) {
    const given = upcoming.at(-1)?.tick === tick ? upcoming.pop() : undefined;
    simulation.step((command = given?.command ?? command));
    recorder.add(given);
  }
  return recorder.text();
}

/**
 * The text of the level file that `fangfall generate` prints, for `createGame`. `id` is `castle:THEME:DIFFICULTY`, such
 * as `castle:heist:3`. A later version may build another castle from the same seed, so store the text itself.
 */
export function generateCastle(id: string, seed = 1): string {
  const castle = typeof id === 'string' ? readCastleId(id, 'id') : undefined;
  if (!castle) refuse('id', `expected a castle’s id, such as castle:heist:3, but found ${quote(id)}`);
  if (!Number.isInteger(seed) || seed < 0 || seed > MAX_SEED) {
    refuse('seed', `expected a whole number from 0 to ${MAX_SEED}, but found ${quote(seed)}`);
  }
  return generate(castle, seed);
}
