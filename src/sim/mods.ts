/** Mods: modules that add kinds of actors and of items. Each kind is checked once, and whatever it throws later is reported under its name. */
import * as v from 'valibot';
import * as api from './kinds/api.ts';
import { toVerdict } from '../ai/low-level.ts';
import { BUILT_IN_CATALOG, BUILT_IN_KINDS } from './built-in-kinds.ts';
import { createCatalog, mapValues } from './level/catalog.ts';
import { readDrawing, type Drawing } from './level/drawing.ts';
import { amount, flag, list, record, word } from './level/fields.ts';
import { BadInput, describe, escapeControls, notOneOf, quote, refuse, within, type Mistake } from './level/mistakes.ts';
import { isRecord, parseFields } from './level/parse-fields.ts';
import { ModError } from './mod-error.ts';
import type { ModLook } from './mod-look.ts';
import { tunableSchema } from './level/schema.ts';
import type { Tunable, Tunables, TuningOf } from './level/tunables.ts';
import type { Actor, CommonTuning, State } from './world/state.ts';
import type { Goal, ItemKind, Kind, KindTexts, Level, World } from './world/world.ts';

/** What a mod is given: the functions that the built-in kinds are written with. */
export type ModApi = typeof api & { defineKind: typeof defineKind };

/** A mod's kind: the same record as a built-in one, with its look inside. */
export type ModKind<A extends Actor = Actor> = Kind<A> & { look?: ModLook<A> };

/** Returns the kind as it is. It only gives TypeScript the types of `self.tuning` and `self.blackboard`. */
const defineKind = <Own extends Tunables & { speed: { value: number } }, Blackboard = unknown>(
  kind: ModKind<Actor<CommonTuning & TuningOf<Own>, Blackboard>> & {
    tunables: Own;
    createBlackboard?(...args: never): Blackboard;
  },
): ModKind => kind as ModKind;

/** A mod's default export. */
export type Mod = (api: ModApi) => { kinds?: readonly ModKind[]; items?: readonly ItemKind[] };

const NAME = 'a name of lower-case letters, digits and hyphens';
const name = v.pipe(v.string(NAME), v.regex(/^[a-z][a-z\d-]*$/, NAME));
const method = v.optional(v.function('a function'));
const methods = (...keys: string[]): v.ObjectEntries => Object.fromEntries(keys.map((key) => [key, method]));
const wordsByName = v.optional(v.record(v.string(), v.string('an object whose values are text'), 'an object in { }'));

const TUNABLE = 'a tunable, such as api.metres(3, "What it means.")';
const described = { value: v.unknown(), meaning: v.string() };
const tunableShape = v.variant('type', [
  v.object({ type: v.literal('number'), ...described, unit: v.string(), min: v.number(), max: v.number() }),
  v.object({ type: v.literal('flag'), ...described }),
  v.object({ type: v.picklist(['choice', 'list']), ...described, options: v.array(v.unknown()) }),
]);

/** The effects in audio/effects.ts that a goal may start with. */
export const GOAL_SOUNDS = `aim alert bite bleat bolt dash fangs grumble heave jump land notice puzzled rise roar shot
  shout shriek smash splash summon throw vexes wololo`.split(/\s+/);

const tunablesSchema = v.record(v.string(), v.unknown(), 'an object of tunables');

const lookFields = (models: string[]): v.ObjectEntries => ({
  model: v.optional(word(models, 'a built-in model')),
  tint: v.optional(v.string('a CSS colour, such as "tomato"')),
  scale: v.optional(amount(0.1, 10)),
});

const itemSchema = record({
  name,
  tunables: v.optional(tunablesSchema),
  isPlaceable: v.optional(flag),
  isTakenFromAfar: v.optional(flag),
  startsWith: v.optional(
    v.record(
      v.pipe(v.string(), v.notValues(['id', 'kind', 'at'], 'an object without id, kind or at')),
      v.unknown(),
      'an object in { }',
    ),
  ),
  ...methods('createShared', 'take', 'canTake', 'hit', 'canBeHit', 'aimAt', 'tick'),
  look: v.optional(record(lookFields([...BUILT_IN_CATALOG.items.keys()]))),
  sound: v.optional(word(['loot', 'buff', 'crystal', 'pocket'], 'a sound')),
});

const kindSchema = record({
  name,
  side: word(['hero', 'monster', 'neutral'], 'a side'),
  body: word(['walker', 'pillar', 'flyer'], 'a body'),
  mass: v.optional(amount(0.01, 1000)),
  hasHateTable: v.optional(flag),
  isPrey: v.optional(flag),
  isHurtOnlyByFalls: v.optional(flag),
  usesStealth: v.optional(flag),
  followsRoutes: v.optional(flag),
  tunables: tunablesSchema,
  goals: list(
    record({
      name,
      committed: v.optional(flag),
      ...methods('canStart', 'canContinue', 'start', 'tick', 'stop', 'rowsOf'),
    }),
  ),
  ...methods('createBlackboard', 'createShared', 'sensors', 'walkRules', 'sense', 'act', 'afterMove'),
  ...methods('awareness', 'hearing', 'hear', 'isSpared', 'afterAll'),
  ...methods('afterPin', 'afterRelease', 'afterFall', 'afterDrop'),
  ...methods('hazard', 'safeDistance', 'detourCost', 'itinerary', 'givesScore', 'report', 'draw'),
  summons: v.optional(list(name)),
  easier: v.optional(v.record(v.string(), amount(0, 1000), 'an object in { }')),
  look: v.optional(
    record({
      ...lookFields([...BUILT_IN_CATALOG.kinds.keys()]),
      ...methods('style', 'animate', 'sensorMood', 'drawEffects'),
    }),
  ),
  sounds: v.optional(record({ footstep: v.optional(word(['step', 'march'], 'a footstep')), goals: wordsByName })),
  texts: v.optional(record({ reasons: wordsByName, defeat: method })),
});

/** The editor and the level format use these for other things. */
const RESERVED: readonly string[] = [...BUILT_IN_CATALOG.items.keys(), 'spawn', 'zone'];

/**
 * The built-in kinds and those of the mods. Each mod comes with the name that messages call it by, such as its file's,
 * and with its address if a stack calls it something else. Throws `BadInput` for a kind of the wrong shape, and
 * `ModError` if a mod throws.
 */
export function catalogWith(
  mods: readonly (readonly [name: string, mod: unknown, address?: string])[],
): Level['catalog'] {
  if (mods.length === 0) return BUILT_IN_CATALOG;
  const owners = new Map([...BUILT_IN_CATALOG.kinds.keys(), ...RESERVED].map((taken) => [taken, 'the game']));
  const [kinds, items] = [[...BUILT_IN_KINDS], [...BUILT_IN_CATALOG.items.values()]];
  for (const [modName, mod, address = modName] of mods) {
    const given = readMod(modName, mod, address);
    for (const kind of [...given.kinds, ...given.items]) {
      const owner = owners.get(kind.name);
      if (owner) refuse(escapeControls(modName), `the kind name ${quote(kind.name)} is already taken by ${owner}`);
      owners.set(kind.name, escapeControls(modName));
    }
    const guard = createGuard(modName, address);
    kinds.push(...given.kinds.map((kind) => guard(asAddedBy(modName, checkedKind(kind, guard)), kind.name)));
    items.push(...given.items.map((item) => guard(asAddedBy(modName, item), item.name)));
  }
  const catalog = createCatalog(kinds, items);
  for (const kind of kinds) {
    const unknown = kind.summons?.find((summoned) => !catalog.kinds.has(summoned));
    if (unknown)
      refuse(`${owners.get(kind.name)}: ${kind.name}.summons`, notOneOf(unknown, 'a kind', [...catalog.kinds.keys()]));
  }
  return catalog;
}

function readMod(modName: string, mod: unknown, address: string): { kinds: Kind[]; items: ItemKind[] } {
  const place = escapeControls(modName);
  if (typeof mod !== 'function') refuse(place, 'a mod needs `export default (api) => ({ kinds: [ … ] })`');
  let given: unknown;
  try {
    given = mod({ ...api, defineKind });
  } catch (error) {
    throw new ModError(modName, error, address);
  }
  const { kinds = [], items = [] } = isRecord(given) ? given : {};
  if (!isRecord(given) || !(given.kinds ?? given.items) || !Array.isArray(kinds) || !Array.isArray(items))
    refuse(place, 'its function must return { kinds: [ … ] } or { items: [ … ] } or both, and can’t be async');

  const mistakes: Mistake[] = [];
  const read = {
    kinds: kinds.map((kind, index) => readKind(kind, `kinds[${index}]`, mistakes)),
    items: items.map((item, index) => readItem(item, `items[${index}]`, mistakes)),
  };
  if (mistakes.length > 0) throw new BadInput(mistakes.map((mistake) => ({ place, cause: describe(mistake) })));
  return read;
}

function readItem(given: unknown, place: string, mistakes: Mistake[]): ItemKind {
  const item = parseFields(itemSchema, given, place, mistakes);
  for (const [key, value] of Object.entries(item?.tunables ?? {}))
    checkTunable(key, value, within(`${place}.tunables`, key), mistakes);
  return item as ItemKind;
}

function readKind(given: unknown, place: string, mistakes: Mistake[]): Kind {
  const complain = (key: string, cause: string): void => void mistakes.push({ place: `${place}.${key}`, cause });
  const kind = parseFields(kindSchema, given, place, mistakes);
  const { tunables, goals } = kind ?? {};
  if (tunables && !('speed' in tunables)) complain('tunables.speed', 'this is required, such as api.speed(4)');
  for (const [key, value] of Object.entries(tunables ?? {})) {
    if (key === 'goals') complain('tunables.goals', 'this is made from the list of goals. Leave it out');
    else checkTunable(key, value, within(`${place}.tunables`, key), mistakes);
  }
  const names = goals?.flatMap((goal) => goal?.name ?? []) ?? [];
  if (goals?.length === 0) complain('goals', 'give at least one goal, such as { name: "rest" }');
  const repeated = names.find((each, index) => names.indexOf(each) < index);
  if (repeated) complain('goals', `the name ${quote(repeated)} is used twice`);
  if (tunables && Reflect.get(kind ?? {}, 'sensors') === api.monsterSensors && !('range' in tunables)) {
    complain(
      'tunables.range',
      'api.monsterSensors needs this, such as api.metres(9, "How far off it notices heroes.")',
    );
  }
  for (const [goal, sound = ''] of Object.entries(kind?.sounds?.goals ?? {})) {
    if (!names.includes(goal)) complain('sounds.goals', notOneOf(goal, 'one of its goals', names));
    else if (!GOAL_SOUNDS.includes(sound)) complain(`sounds.goals.${goal}`, notOneOf(sound, 'a sound', GOAL_SOUNDS));
  }
  for (const key of Object.keys(kind?.easier ?? {})) {
    if (tunables && !(key in tunables)) complain('easier', notOneOf(key, 'one of its tunables', Object.keys(tunables)));
  }
  // With no mistakes, nothing is missing from it.
  return kind as unknown as Kind;
}

/** Its own value must be one that a level file could give it, or else an exported level or replay would lose it. */
function checkTunable(key: string, given: unknown, place: string, mistakes: Mistake[]): void {
  if (!v.is(tunableShape, given))
    return void mistakes.push({ place, cause: `expected ${TUNABLE}, but found ${quote(given)}` });
  const before = mistakes.length;
  if ('options' in given) parseFields(list(name), given.options, `${place}.options`, mistakes);
  if (mistakes.length === before) parseFields(tunableSchema(given as Tunable, key), given.value, place, mistakes);
}

/** Gives a copy of a function, or of a record, in which every function reports its faults as a `ModError`. */
type Guard = <Part>(part: Part, where: string) => Part;

function createGuard(modName: string, address: string): Guard {
  let tick = 0;

  /** Functions that a function returns, such as a hazard's `risk`, are the mod's code too. */
  return function guard<Part>(part: Part, where: string): Part {
    if (isRecord(part))
      return mapValues(part, (value, key) =>
        typeof value === 'function' ? guard(value.bind(part), `${where}.${key}`) : value,
      ) as Part;
    if (typeof part !== 'function') return part;
    return ((...args: unknown[]) => {
      try {
        for (const arg of args) tick = tickIn(arg) ?? tick;
        const result: unknown = part(...args);
        return /\.(hazard|walkRules|detourCost)$/.test(where) ? guard(result, where) : result;
      } catch (error) {
        throw error instanceof ModError
          ? error
          : new ModError(`${modName} failed at tick ${tick}, in ${where}`, error, address);
      }
    }) as Part;
  };
}

// A rewind would fail much later on a blackboard or a slot that can't be copied, with no word of why.
const checkedKind = (kind: Kind, guard: Guard): Kind => ({
  ...kind,
  createBlackboard: (...args) => structuredClone(kind.createBlackboard?.(...args)),
  goals: kind.goals.map((goal) => guard(withChecks(goal), `${kind.name}’s goal ${goal.name}`)),
  draw: kind.draw && ((...args) => readDrawing(kind.draw?.(...args) ?? [], 'its answer')),
  look: guard(kind.look, `${kind.name}.look`),
  texts: guard(withDefeatAsList(kind.texts), `${kind.name}.texts`),
});

const asAddedBy = <Own extends Kind | ItemKind>(mod: string, kind: Own): Own => ({
  ...kind,
  mod,
  createShared: (seed: number) => structuredClone(kind.createShared?.(seed)),
});

/** What an actor's kind draws for it in X-ray. Throws `ModError`. */
export const drawingOf = (actor: Actor, world: World): Drawing =>
  (world.kindOf(actor.kind).draw?.(actor, world) ?? []) as Drawing;

/** A mod may return one line without the list around it. */
const withDefeatAsList = (texts: KindTexts | undefined): KindTexts | undefined =>
  texts?.defeat ? { ...texts, defeat: (...args) => [texts.defeat?.(...args)].flat() as [string] } : texts;

/** Turns the slips that would otherwise spoil a run in silence into errors. */
const withChecks = (goal: Goal): Goal => ({
  ...goal,
  canStart: goal.canStart && ((actor, world) => toVerdict(goal.canStart?.(actor, world), goal)),
  canContinue: goal.canContinue && ((actor, world) => toVerdict(goal.canContinue?.(actor, world), goal)),
  tick(actor, world) {
    goal.tick?.(actor, world);
    const { x, y, z } = actor.intent;
    if (!Number.isFinite(x + y + z))
      throw new TypeError('it moved by something that is not a number. Is a speed or a position missing?');
  },
});

/** The tick of a world, or of something that holds one. */
function tickIn(value: unknown): number | undefined {
  const { state, world } = (value ?? {}) as { state?: State; world?: World };
  return (state ?? world?.state)?.tick;
}
