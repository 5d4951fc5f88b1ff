/** The replay file: one JSON object that holds a whole run. docs/sharing.md describes it. */
import * as v from 'valibot';
import {
  BadInput,
  escapeControls,
  HERO_ACTION_NAMES,
  HERO_ACTIONS,
  LIMITS,
  mapValues,
  MAX_SEED,
  mergeTuning,
  perAction,
  quote,
  readLevel,
  refuse,
  RULES_OF_0_2,
  TICKS_PER_SECOND,
  type Command,
  type HeroAction,
  type Level,
  type Script,
  type Tunable,
  type Tuning,
  type TuningValue,
} from '../sim/index.ts';
import { DRAWING_BUDGET, MAX_NOTE_LENGTH } from './bot-notes.ts';
import { MAX_HOURS, MAX_TICKS, type History } from './recording.ts';
import { changesTo, type RunTuning } from './tuning.ts';

export interface Replay extends History {
  level: Level;
  /** The level file's text. */
  source: string;
  /** The level file's name, without `.json`. */
  fileName: string;
  seed: number;
  /** Of the state at `end`, after that tick's retunes. A run that was cut at the limit of length has no hash. */
  last: { fingerprint: string; hash?: string };
}

/** Format 1 gave a throw no letter, and did not store what auto-fight did. */
const FORMAT = 2;

/** Enough for the longest run with another command in every tick, the largest level, and its notes and drawings. */
const MAX_MEGABYTES = 128;
export const MAX_REPLAY_BYTES = MAX_MEGABYTES * 1024 * 1024;

/** Millions of tiny lists would take gigabytes to parse. */
const MAX_VALUES = 3_000_000;

/** Each takes about a kilobyte once it is read. Dragging a slider for half an hour makes this many. */
const MAX_CHANGES = 100_000;

export const REPLAY_MISTAKES = {
  tooLarge: (megabytes: number) => `this replay is larger than the limit of ${megabytes} MB`,
  tooLong: (hours: number) => `this replay is longer than the limit of ${hours} hours`,
  tooManyChanges: (limit: number) => `this replay has more changes of tuning than the limit of ${limit}`,
  notJson: 'this replay is damaged or cut short. Ask for the file again',
  damaged: (place: string) => `this replay is damaged at ${place}`,
  newer: 'a newer version of Fangfall wrote this replay. Update the game to open it',
  needsKind: (kind: string) =>
    `this replay needs the kind ${kind}. Start Fangfall with the mod that adds it: --mod FILE`,
};
type Wording = typeof REPLAY_MISTAKES;

/** Tells a replay from a level. The first kilobyte is enough, unless some tool has sorted the keys. */
export const isReplay = (text: string): boolean => /[{,]\s*"fangfall"\s*:\s*"replay"/.test(text);

export function refuseIfReplayTooLarge(bytes: number, wording = REPLAY_MISTAKES): void {
  if (bytes > MAX_REPLAY_BYTES) refuse('', wording.tooLarge(MAX_MEGABYTES));
}

/** One field a line, with the short ones first. */
export function writeReplay(replay: Replay): string {
  const { tuning, retunes, script, end } = replay;
  const file: v.InferInput<typeof fileSchema> = {
    fangfall: 'replay',
    format: FORMAT,
    name: replay.fileName,
    seed: replay.seed,
    ticks: end,
    hash: replay.last.hash,
    level: replay.source,
    tuning: tuning.kinds,
    goals: [...tuning.goals],
    changes: retunes.map(({ tick, tuning: next }, index) => {
      const before = retunes[index - 1]?.tuning ?? tuning;
      const goals = next.goals === before.goals ? undefined : [...next.goals];
      return { tick, tuning: changesTo(before.kinds, next.kinds), goals };
    }),
    commands: script
      .map(({ tick, command }, index) => writeCommand((script[index + 1]?.tick ?? end) - tick, command))
      .join(''),
    notes: replay.notes,
    drawings: replay.drawings.length > 0 ? replay.drawings : undefined,
    hashes: [...replay.fingerprints, replay.last.fingerprint].join(''),
  };
  const fields = Object.entries(file).filter(([, value]) => value !== undefined);
  return `{\n${fields.map(([key, value]) => `"${key}": ${JSON.stringify(value)}`).join(',\n')}\n}\n`;
}

/** Auto-fight is to choose the command, or else it chose this one. */
const [AUTO, RECORDED] = ['a', 'r'];

/** `12db,1,0;` is 12 ticks of dash and bolt, moving along [1, 0]. Each action with an aim adds two more numbers. */
function writeCommand(held: number, command: Command): string {
  const actions = HERO_ACTION_NAMES.filter((action) => command[action]);
  const letters =
    actions.map((action) => HERO_ACTIONS[action].letter).join('') +
    (command.isRecorded ? RECORDED : command.auto ? AUTO : '');
  const numbers = [command.move, ...actions.map((action) => command[action])]
    .flatMap((value) => (value && value !== true ? [value.x, value.z] : []))
    .map((each) => (Object.is(each, -0) ? '-0' : each));
  return `${held}${letters},${numbers.join(',')};`;
}

const LETTERS = [...HERO_ACTION_NAMES.map((action) => HERO_ACTIONS[action].letter), AUTO, RECORDED];

/** Gives nothing unless the commands last exactly as long as the run. */
function readCommands({ commands: text, ticks: end, format }: ReplayFile): Script | undefined {
  const entry = new RegExp(
    `([1-9]\\d{0,6})(${LETTERS.join('?')}?(?:(?:,[-+.\\de]{1,26}){2}){1,${LETTERS.length}});`,
    'y',
  );
  // Keys give only a few different commands, so entries share them.
  const shared = new Map<string, Command>();
  const script: Script = [];
  let tick = 0;
  while (entry.lastIndex < text.length) {
    const [, held, written = ''] = entry.exec(text) ?? [];
    const command = shared.get(written) ?? readCommand(written, format);
    if (!held || !command || tick >= end) return undefined;
    if (shared.size < 1000) shared.set(written, command);
    script.push({ tick, command });
    tick += Number(held);
  }
  return tick === end ? script : undefined;
}

function readCommand(written: string, format: number): Command | undefined {
  const [letters = '', ...rest] = written.split(',');
  const numbers = rest.map(Number);
  if (!numbers.every((each) => Math.abs(each) <= 1e9)) return undefined;
  const nextVector = (): Command['move'] => ({ x: numbers.shift() ?? 0, z: numbers.shift() ?? 0 });
  const has = (action: HeroAction): boolean =>
    format === 1 && action === 'throw' ? numbers.length > 0 : letters.includes(HERO_ACTIONS[action].letter);
  const move = nextVector();
  const actions = perAction((action) => (has(action) ? nextVector() : null), has);
  const aims = Object.values(actions).filter((value) => value && value !== true);
  const auto = letters.includes(RECORDED) ? { auto: true, isRecorded: true } : { auto: letters.includes(AUTO) };
  return rest.length === 2 + 2 * aims.length ? { move, ...actions, ...auto } : undefined;
}

const whole = (max: number): v.GenericSchema<number> => v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(max));
const words: v.GenericSchema<readonly string[]> = v.pipe(v.array(v.string()), v.maxLength(100));
const tuningSchema: v.GenericSchema<Tuning> = v.record(
  v.string(),
  v.record(v.string(), v.union([v.number(), v.boolean(), v.string(), words])),
);
const goalsSchema = v.pipe(v.array(v.strictTuple([v.string(), words])), v.maxLength(LIMITS.actors + LIMITS.spawns));

const fileSchema = v.object({
  fangfall: v.literal('replay'),
  format: v.picklist([1, FORMAT]),
  name: v.pipe(v.string(), v.maxLength(1000)),
  seed: whole(MAX_SEED),
  ticks: whole(MAX_TICKS),
  hash: v.optional(v.pipe(v.string(), v.regex(/^[\da-f]{16}$/))),
  level: v.string(),
  tuning: tuningSchema,
  goals: goalsSchema,
  changes: v.array(v.object({ tick: whole(MAX_TICKS), tuning: tuningSchema, goals: v.optional(goalsSchema) })),
  commands: v.string(),
  notes: v.array(v.strictTuple([whole(MAX_TICKS), v.pipe(v.string(), v.maxLength(MAX_NOTE_LENGTH))])),
  drawings: v.optional(v.array(v.strictTuple([whole(MAX_TICKS), v.pipe(v.string(), v.maxLength(DRAWING_BUDGET))])), []),
  hashes: v.pipe(v.string(), v.regex(/^[\da-f]*$/)),
});
type ReplayFile = v.InferOutput<typeof fileSchema>;

/** Throws `BadInput`. `wording` gives its messages in another language. */
export function readReplay(text: string, catalog: Level['catalog'], wording = REPLAY_MISTAKES): Replay {
  const file = parseFile(text, wording);
  const { ticks: end, notes, drawings } = file;
  const damaged = (place: string): never => refuse('', wording.damaged(place));
  const changeCount = file.changes.reduce((sum, { tuning }) => sum + Math.max(1, Object.keys(tuning).length), 0);
  if (changeCount > MAX_CHANGES) refuse('', wording.tooManyChanges(MAX_CHANGES));
  const isInOrder = (all: number[]): boolean => all.every((tick, index) => tick <= (all[index + 1] ?? end));
  if (!isInOrder(file.changes.map(({ tick }) => tick))) damaged('changes');
  if (!isInOrder(notes.map(([tick]) => tick))) damaged('notes');
  if (!isInOrder(drawings.map(([tick]) => tick))) damaged('drawings');
  if (file.hashes.length !== 8 * (Math.floor(end / TICKS_PER_SECOND) + 2)) damaged('hashes');
  const fingerprints = file.hashes.match(/.{8}/g) ?? [];
  const last = { fingerprint: fingerprints.pop() ?? '', hash: file.hash };
  const script = readCommands(file) ?? damaged('commands');
  const level = levelOf(file, catalog, wording);

  /** Kinds and tunables that this version lacks are left out. Rows without a change are shared. */
  const laidOver = (base: Tuning, changes: Tuning): Tuning =>
    mapValues(base, (row, kind) =>
      Object.hasOwn(changes, kind)
        ? mapValues(row, (value, key) => {
            const given = Object.hasOwn(changes[kind] ?? {}, key) ? changes[kind]?.[key] : undefined;
            const tunable = catalog.tunables[kind]?.[key];
            if (given === undefined || !tunable) return value;
            return nearestAllowed(tunable, given) ?? damaged(`tuning.${kind}.${key}`);
          })
        : row,
    );

  const tuning = {
    kinds: laidOver(mergeTuning(catalog.defaults, RULES_OF_0_2, level.tuning), file.tuning),
    goals: new Map(file.goals),
  };
  let latest: RunTuning = tuning;
  const retunes = file.changes.map(({ tick, tuning: changes, goals }) => {
    latest = { kinds: laidOver(latest.kinds, changes), goals: goals ? new Map(goals) : latest.goals };
    return { tick, tuning: latest };
  });
  const { level: source, name: fileName, seed } = file;
  return { level, source, fileName, seed, tuning, retunes, script, notes, drawings, fingerprints, last, end };
}

function parseFile(text: string, wording: Wording): ReplayFile {
  refuseIfReplayTooLarge(text.length, wording);
  if (hasTooManyValues(text)) refuse('', wording.notJson);
  let json: unknown;
  try {
    json = JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch {
    refuse('', wording.notJson);
  }
  const { success, output, issues } = v.safeParse(fileSchema, json, { abortEarly: true });
  if (success) return output;
  const place = v.getDotPath(issues[0]);
  const { input } = issues[0];
  if (place === 'format' && typeof input === 'number' && input > FORMAT) refuse('', wording.newer);
  if (place === 'ticks' && typeof input === 'number' && input > MAX_TICKS) refuse('', wording.tooLong(MAX_HOURS));
  return refuse('', place ? wording.damaged(escapeControls(place.slice(0, 60))) : wording.notJson);
}

function hasTooManyValues(text: string): boolean {
  let count = 0;
  let isInString = false;
  for (let index = 0; index < text.length && count <= MAX_VALUES; index++) {
    const character = text[index];
    if (character === '\\') index++;
    else if (character === '"') isInString = !isInString;
    else if (!isInString && (character === ',' || character === '[' || character === '{')) count++;
  }
  return count > MAX_VALUES;
}

function levelOf({ level, name, tuning }: ReplayFile, catalog: Level['catalog'], wording: Wording): Level {
  try {
    return readLevel(level, name, catalog);
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    // The tuning has a row for each kind that there was, whether the level uses it or not.
    const unknown = Object.keys(tuning).filter((kind) => !Object.hasOwn(catalog.tunables, kind));
    const needed = unknown
      .slice(0, 100)
      .map(quote)
      .filter((kind) => error.message.includes(kind));
    throw new BadInput(
      needed.length > 0
        ? needed.map((kind) => ({ place: '', cause: wording.needsKind(kind) }))
        : error.mistakes.map(({ place, cause }) => ({ place: place ? `level, ${place}` : 'level', cause })),
    );
  }
}

/** Another version may have had other limits or options. A value of the wrong type gives nothing. */
function nearestAllowed(tunable: Tunable, given: TuningValue): TuningValue | undefined {
  switch (tunable.type) {
    case 'number':
      return typeof given === 'number' ? Math.min(Math.max(given, tunable.min), tunable.max) : undefined;
    case 'flag':
      return typeof given === 'boolean' ? given : undefined;
    case 'choice':
      if (typeof given !== 'string') return undefined;
      return tunable.options.includes(given) ? given : tunable.value;
    case 'list':
      return typeof given === 'object' ? given.filter((word) => tunable.options.includes(word)) : undefined;
  }
}
