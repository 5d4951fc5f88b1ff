/** Everything that a level file places, other than blocks: the player, actors and their routes, items, spawns, zones and props. */
import type { Vec3 } from '../../ai/index.ts';
import { cellOf, centreOf, distance, fromTriple, raised, toTriple, type Triple } from '../../ai/low-level.ts';
import { catalog } from '../../app/levels/catalog.ts';
import { actorKindsOf, itemKindsOf, zoneHolds, type LevelFile, type Prop } from '../../sim/index.ts';
import { boxBetween, type Box } from './blocks.ts';
import { withKeys, withTranslations } from './level-file.ts';

/** The lists at the top of the file. Props are in `look`. */
export const LISTS = ['actors', 'items', 'spawns', 'zones'] as const;

export type Entries = { [Name in (typeof LISTS)[number]]: NonNullable<LevelFile[Name]>[number] } & {
  player: LevelFile['player'];
  props: Prop;
};
export type RouteEntry = NonNullable<Entries['actors']['route']>[number];
type Entry = Entries[keyof Entries] | RouteEntry;
type List = Exclude<keyof Entries, 'player'>;

/** Where an entity is written in the file. */
export interface EntityRef {
  list: keyof Entries;
  index: number;
  /** If given, the entity is this point of the actor's route. */
  point?: number;
}

export const PLAYER: EntityRef = { list: 'player', index: 0 };

/** The names of all that the Place tool can place. */
export const placeables = (): string[] => [
  'player',
  ...actorKindsOf(catalog.value),
  ...itemKindsOf(catalog.value),
  'spawn',
];

export const isSame = (a: EntityRef | null | undefined, b: EntityRef): boolean =>
  a?.list === b.list && a.index === b.index && a.point === b.point;

/** The actor whose route a point is on. For any other entity, that entity. */
export const ownerOf = ({ list, index }: EntityRef): EntityRef => ({ list, index });

const routeOf = (file: LevelFile, { list, index }: EntityRef): RouteEntry[] =>
  (list === 'actors' && file.actors?.[index]?.route) || [];

/** Whether it is an actor that can have a route, or a point of one. */
export const followsRoutes = (file: LevelFile, { list, index }: EntityRef): boolean =>
  list === 'actors' && !!catalog.peek().kinds.get(file.actors?.[index]?.kind ?? '')?.followsRoutes;

const entriesOf = (file: LevelFile, list: keyof Entries): Entry[] =>
  list === 'player' ? [file.player] : ((list === 'props' ? file.look?.props : file[list]) ?? []);

export const entryOf = (file: LevelFile, entity: EntityRef): Entry | undefined =>
  entity.point === undefined ? entriesOf(file, entity.list)[entity.index] : routeOf(file, entity)[entity.point];

export const pointsOf = (file: LevelFile, actor: EntityRef): EntityRef[] =>
  routeOf(file, actor).map((_, point) => ({ ...actor, point }));

/** Each actor is followed by the points of its route. */
export const entitiesOf = (file: LevelFile): EntityRef[] =>
  [
    PLAYER,
    ...[...LISTS, 'props' as const].flatMap((list) => entriesOf(file, list).map((_, index) => ({ list, index }))),
  ].flatMap((entity) => [entity, ...pointsOf(file, entity)]);

/** One cell, unless it is a zone. A prop's is the block that carries it. */
export function boxOf(entry: Entry): Box {
  const [from, to] = 'at' in entry ? [entry.at, entry.at] : [entry.from, entry.to];
  return boxBetween(fromTriple(from), fromTriple(to));
}

/** The middle of its cell's floor. For a zone that is the north-west cell, and for a prop the cell above its block. */
export const feetOf = (file: LevelFile, entity: EntityRef): Vec3 =>
  raised(centreOf(boxOf(entryOf(file, entity) ?? file.player).from), entity.list === 'props' ? 1 : 0);

function withList(file: LevelFile, list: List, entries: Entry[]): LevelFile {
  // An empty list of props stays, since a level without the list gets default torches and banners.
  if (list === 'props') return { ...file, look: { ...file.look, props: entries as Prop[] } };
  return withKeys(file, { [list]: entries.length > 0 ? entries : undefined });
}

const withRoute = (file: LevelFile, entity: EntityRef, route: RouteEntry[]): LevelFile =>
  change(file, ownerOf(entity), { route: route.length > 0 ? route : undefined });

/** A walker turns only while it waits. So a new `facing` brings a wait with it, and goes when the wait is removed. */
function withTimeToTurn(point: RouteEntry, changes: Partial<Entry>): RouteEntry {
  if (!point.facing || point.wait) return point;
  return 'facing' in changes ? { ...point, wait: 2 } : 'wait' in changes ? { ...point, facing: undefined } : point;
}

/** Also updates what depends on the entity: which zone each actor has, and whatever names a zone. */
export function change(file: LevelFile, entity: EntityRef, changes: Partial<Entry>): LevelFile {
  const { list, index, point } = entity;
  const entry = { ...entryOf(file, entity), ...changes } as Entry;
  if (point !== undefined)
    return withRoute(file, entity, routeOf(file, entity).with(point, withTimeToTurn(entry as RouteEntry, changes)));
  if (list === 'player') return { ...file, player: entry as Entries['player'] };
  let changed = withList(file, list, entriesOf(file, list).with(index, entry));
  const zone = list === 'zones' ? file.zones?.[index] : undefined;
  if (zone && 'id' in changes) changed = renameZone(changed, zone.id, changes.id);
  if (zone && 'name' in changes) changed = renameTranslatedZone(changed, zone.id, undefined);
  return list === 'zones' || list === 'actors' ? assignZones(file, changed) : changed;
}

/** The player can't be removed. */
export function remove(file: LevelFile, entity: EntityRef): LevelFile {
  const { list, index, point } = entity;
  if (point !== undefined) return withRoute(file, entity, routeOf(file, entity).toSpliced(point, 1));
  if (list === 'player') return file;
  const changed = withList(file, list, entriesOf(file, list).toSpliced(index, 1));
  const zone = list === 'zones' ? file.zones?.[index] : undefined;
  return zone ? renameZone(changed, zone.id, undefined) : changed;
}

/** Whether it is a point of a route in the cell where its actor starts. */
export const isUnderOwner = (file: LevelFile, entity: EntityRef): boolean =>
  entity.point !== undefined && distance(feetOf(file, entity), feetOf(file, ownerOf(entity))) === 0;

/** An actor takes with it the points of its route that it stands on. */
export function move(file: LevelFile, entity: EntityRef, by: Vec3): LevelFile {
  const entry = entryOf(file, entity);
  if (!entry || (by.x === 0 && by.y === 0 && by.z === 0)) return file;
  const moved = ([x, y, z]: Triple): Triple => [x + by.x, y + by.y, z + by.z];
  const carried = entity.point === undefined ? pointsOf(file, entity).filter((each) => isUnderOwner(file, each)) : [];
  return change(
    carried.reduce((changed, each) => move(changed, each, by), file),
    entity,
    'at' in entry ? { at: moved(entry.at) } : { from: moved(entry.from), to: moved(entry.to) },
  );
}

export interface Added {
  file: LevelFile;
  entity: EntityRef;
}

const kindAndPlaceOf = (entry: Entry): string => JSON.stringify(['kind' in entry && entry.kind, boxOf(entry)]);

/** Where one of its kind already is, as after the first half of a double click, it gives that one and adds nothing. */
function add<Name extends List>(file: LevelFile, list: Name, entry: Entries[Name]): Added {
  const entries = entriesOf(file, list);
  const index = entries.map(kindAndPlaceOf).indexOf(kindAndPlaceOf(entry));
  if (index >= 0) return { file, entity: { list, index } };
  return {
    file: assignZones(file, withList(file, list, [...entries, entry])),
    entity: { list, index: entries.length },
  };
}

/** There is one player, so placing it moves it. */
export function place(file: LevelFile, kind: string, cell: Vec3): Added {
  const at = toTriple(cell);
  if (kind === 'player') return { file: change(file, PLAYER, { at }), entity: PLAYER };
  if (kind === 'spawn') return add(file, 'spawns', { at, monsters: [{ kind: 'brute' }] });
  return catalog.value.items.has(kind) ? add(file, 'items', { kind, at }) : add(file, 'actors', { kind, at });
}

/** Adds a point after the one given, or after an actor's last. A new route starts where the actor stands. */
export function addPoint(file: LevelFile, after: EntityRef, cell: Vec3): Added {
  const old = routeOf(file, after);
  const route = old.length > 0 ? old : [{ at: toTriple(cellOf(feetOf(file, after))) }];
  const point = after.point === undefined ? route.length : after.point + 1;
  return {
    file: withRoute(file, after, route.toSpliced(point, 0, { at: toTriple(cell) })),
    entity: { ...after, point },
  };
}

export function addZone(file: LevelFile, { from, to }: Box): Added {
  let count = 1;
  while (file.zones?.some(({ id }) => id === `zone-${count}`)) count++;
  return add(file, 'zones', { id: `zone-${count}`, from: toTriple(from), to: toTriple(to) });
}

const contains = (zone?: Entries['zones'], actor?: Entries['actors']): boolean =>
  !!zone && !!actor && zoneHolds(boxOf(zone), centreOf(fromTriple(actor.at)));

/**
 * An actor that an edit puts inside a zone is given that zone, and one that it takes out loses it. It makes no
 * difference which of the two moved. Heroes follow the player, so they are given none.
 */
function assignZones(before: LevelFile, after: LevelFile): LevelFile {
  const { zones = [], actors } = after;
  if (!actors) return after;
  const assigned = actors.map((actor, index) => {
    const wasIn = (rank: number): boolean => contains(before.zones?.[rank], before.actors?.[index]);
    const own = zones.findIndex(({ id }) => id === actor.zone);
    const isChosen = actor.zone !== before.actors?.[index]?.zone;
    if (isChosen || contains(zones[own], actor)) return actor;
    const hasLeft = wasIn(own);
    const mayHaveZone = catalog.peek().kinds.get(actor.kind)?.side !== 'hero';
    const zone = zones.findLast((each, rank) => mayHaveZone && contains(each, actor) && (hasLeft || !wasIn(rank)));
    return zone || hasLeft ? { ...actor, zone: zone?.id } : actor;
  });
  return { ...after, actors: assigned };
}

/** Updates everything that names the zone `old`. Without a new id, they stop naming it. */
function renameZone(file: LevelFile, old: string, zone: string | undefined): LevelFile {
  if (file.zones?.some(({ id }) => id === old)) return file;
  const { actors, look } = file;
  const liveries = look?.liveries?.flatMap((each) => (each.zone !== old ? each : zone ? { ...each, zone } : []));
  return {
    ...renameTranslatedZone(file, old, zone),
    ...(actors && { actors: actors.map((actor) => (actor.zone === old ? { ...actor, zone } : actor)) }),
    ...(liveries && { look: { ...look, liveries } }),
  };
}

const renameTranslatedZone = (file: LevelFile, old: string, id: string | undefined): LevelFile =>
  withTranslations(file, ({ zones }) => ({
    zones: zones?.flatMap((zone) => (zone.id !== old ? zone : id ? { ...zone, id } : [])),
  }));
