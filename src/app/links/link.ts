/**
 * `?level=nine-courts&seed=7&set=soldier.range=7&xray=1`. People keep links, so no key may ever change its meaning.
 * A custom level goes after the `#`, which no server sees or limits.
 */
import { readCastleId, writeCastleId, type CastleId } from '../../generate/castle-id.ts';
import { MAX_SEED, notOneOf, quote, readSets, refuse, type Level, type Tuning } from '../../sim/index.ts';
import { listedActors, type ActorGoals } from '../../replay/tuning.ts';
import type { ClimbMode } from '../app-state.ts';
import { CUSTOM } from '../levels/open-level.ts';
import { goalsOfKind, type Run } from '../run/run.ts';
import { TEXTS } from '../texts.ts';
import { catalog } from '../levels/catalog.ts';

export type Address = Pick<URL, 'search' | 'hash'>;

/** An address before it is written. */
export interface Place {
  search: string;
  /** A custom level's text, to go after the `#`. */
  source?: string;
  /** A file that no link can carry. The browser's history keeps it. */
  file?: { name: string; text: string };
}

export interface Link {
  level: string | undefined;
  /** A custom level, packed. */
  file: string | undefined;
  /** What `file` was generated from. */
  castle: CastleId | undefined;
  seed: number | undefined;
  /** Without it, the player's own setting holds. */
  easier: boolean | undefined;
  tuning: Tuning;
  goals: ActorGoals;
  autoplay: boolean;
  xray: boolean;
  lesson: string | undefined;
  /** The screen that opens over the title. */
  climb: ClimbMode | undefined;
}

/** Throws `BadInput`. Keys that it doesn't know are left alone, since sites add their own to links. */
export function readLink({ search, hash }: Address): Link {
  const query = new URLSearchParams(search);
  const read = (key: string): string | undefined => query.get(key)?.trim() || undefined;
  const isOn = (key: string): boolean => ['1', 'true'].includes(read(key) ?? '');
  const seed = read('seed');
  if (seed !== undefined && !(/^\d+$/.test(seed) && Number(seed) <= MAX_SEED)) {
    refuse('seed', TEXTS.badSeed(MAX_SEED, quote(seed)));
  }
  const file = new URLSearchParams(hash.slice(1)).get('file') ?? undefined;
  if (read('level') === CUSTOM && file === undefined) refuse('', TEXTS.linkDamaged);
  return {
    level: file === undefined ? read('level') : CUSTOM,
    file,
    castle: readCastle(read('from')),
    seed: seed === undefined ? undefined : Number(seed),
    easier: read('easier') === undefined ? undefined : isOn('easier'),
    tuning: readSets(query.getAll('set'), 'set', catalog.peek()),
    goals: new Map(query.getAll('goals').map(readGoals)),
    autoplay: isOn('autoplay'),
    xray: isOn('xray'),
    lesson: read('lesson'),
    climb: (['climb', 'daily'] as const).find(isOn),
  };
}

/** A link opens its level even if a later version made it from a theme that this one lacks. */
function readCastle(id = ''): CastleId | undefined {
  try {
    return readCastleId(id);
  } catch {
    return undefined;
  }
}

/** `ID:GOAL,GOAL`. An id may hold a colon, but a goal never does. */
function readGoals(text: string): [string, string[]] {
  const [, id, goals = ''] = /^(.+):([^:]*)$/s.exec(text) ?? [];
  if (!id) return refuse('goals', `expected ACTOR:GOAL,GOAL, such as soldier-1:patrol,chase, but found ${quote(text)}`);
  return [id, goals.toLowerCase().match(/[^\s,]+/g) ?? []];
}

/** These three signs are safe in a value, and a link is easier to read with them as they are. */
const writeQuery = (query: URLSearchParams): string =>
  query
    .toString()
    .replace(/^./, '?$&')
    .replace(/%(3A|3D|2C)/g, decodeURIComponent);

export function withoutKeys(search: string, ...keys: string[]): string {
  const query = new URLSearchParams(search);
  for (const key of keys) query.delete(key);
  return writeQuery(query);
}

/** The start of a run, with its latest tuning. `keys` may hold a seed and others, which stay. */
export function placeOfRun({ id, castle, source, latestSetup }: Run, keys: string): Place {
  const setup = latestSetup.value;
  const query = new URLSearchParams(withoutKeys(keys, 'set', 'goals'));
  query.set('level', id);
  // A castle goes as the level itself, since a later version may build another from the same seed.
  if (castle) {
    query.set('seed', String(setup.seed));
    query.set('from', writeCastleId(castle));
  }
  for (const [kind, row] of Object.entries(setup.tuning)) {
    for (const [key, value] of Object.entries(row))
      query.append('set', `${kind}.${key}=${typeof value === 'string' ? value : JSON.stringify(value)}`);
  }
  for (const [actor, order] of setup.goals) query.append('goals', `${actor}:${order.join(',')}`);
  return { search: writeQuery(query), source: id === CUSTOM ? source : undefined };
}

/** What follows the site's address. Throws `BadInput` for a custom level that is too large. */
export const writeLink = async ({ search, source }: Place): Promise<string> =>
  source === undefined ? search : `${search}#file=${await (await import('./packed-level.ts')).packLevel(source)}`;

/** Throws `BadInput` if the link names an actor or a goal that its level doesn't have. */
export function checkLink({ goals }: Link, level: Level): void {
  const listed = listedActors(level);
  for (const [id, order] of goals) {
    const { kind } = listed.get(id) ?? refuse('goals', notOneOf(id, 'an actor of this level', [...listed.keys()]));
    const unknown = order.find((goal) => !goalsOfKind(level, kind).includes(goal));
    if (unknown !== undefined) refuse('goals', notOneOf(unknown, `a goal of a ${kind}`, goalsOfKind(level, kind)));
  }
}
