/** Reads everyone and everything that a level places: the player, actors, items and spawns. */
import type { Vec3 } from '../../ai/index.ts';
import { BODY_HEIGHT, COMPASS, zoneHolds, type Triple } from '../../ai/low-level.ts';
import { groundUnder } from '../terrain/footing.ts';
import { Grid, type Zone } from '../terrain/grid.ts';
import { canGetTo, floorUnder, navOf } from '../terrain/nav.ts';
import type { Catalog } from './catalog.ts';
import {
  PLAYER_ID,
  type ActorSpec,
  type Item,
  type LevelData,
  type Placement,
  type RoutePoint,
  type Spawn,
} from './level.ts';
import { notOneOf, quote, type Mistake } from './mistakes.ts';
import { parseFields, type Parsed } from './parse-fields.ts';
import { quoteCell, standAt } from './read-places.ts';
import { schemasOf, type LevelFile } from './schema.ts';
import type { TuningRow } from './tunables.ts';

const ITEM_HEIGHT = 0.4;

/** Stands in for a position that could not be read. A level with mistakes is never played. */
const NOWHERE: Vec3 = { x: 0, y: 0, z: 0 };

type ParsedActor = Parsed<NonNullable<LevelFile['actors']>[number]>;

export function readPlacements(
  file: Parsed<LevelFile>,
  catalog: Catalog,
  grid: Grid | undefined,
  zones: Map<string, Zone | null>,
  mistakes: Mistake[],
): Pick<LevelData, 'player' | 'actors' | 'items' | 'spawns' | 'ids'> {
  const ids = claimIds(file, mistakes);
  const counts = new Map<string, number>();
  const zoneIds = [...zones.keys()];
  const pillars = new Map<string, string>();

  /** Whatever has no id of its own gets one such as `soldier-2`. */
  function nameFor(kind: string): string {
    let count = counts.get(kind) ?? 0;
    while (ids.has(`${kind}-${++count}`));
    counts.set(kind, count);
    ids.add(`${kind}-${count}`);
    return `${kind}-${count}`;
  }

  function locate(cell: Triple | undefined, height: number, place: string): Vec3 {
    const found = cell && grid ? standAt(grid, cell, height) : NOWHERE;
    if (typeof found !== 'string') return found;
    mistakes.push({ place: `${place}.at`, cause: found });
    return NOWHERE;
  }

  function readSpec({ kind, id, set }: Pick<ParsedActor, 'kind' | 'id' | 'set'>, place: string): ActorSpec {
    const schema = kind && schemasOf(catalog).rows[kind];
    const settings = schema && set !== undefined ? parseFields(schema, set, `${place}.set`, mistakes) : {};
    return { kind: kind ?? '', id: id ?? nameFor(kind ?? ''), set: settings as TuningRow };
  }

  function placeActor(parsed: ParsedActor, place: string): Placement {
    const body = parsed.kind && catalog.kinds.get(parsed.kind)?.body;
    const at = locate(parsed.at, body === 'flyer' ? 0 : BODY_HEIGHT, place);
    const zone = parsed.zone === undefined ? null : zones.get(parsed.zone);
    if (zone === undefined) {
      mistakes.push({ place: `${place}.zone`, cause: notOneOf(parsed.zone ?? '', 'a zone of this level', zoneIds) });
    }
    if (parsed.at && at !== NOWHERE) {
      const cell = quoteCell(parsed.at);
      const complain = (cause: string): void => void mistakes.push({ place: `${place}.at`, cause });
      if (zone && !zoneHolds(zone, at)) complain(`${cell} is outside its zone, ${quote(zone.id)}`);
      else if (zone && grid && body !== 'flyer' && groundUnder(grid, at, at.y) < zone.from.y) {
        complain(`${cell} has no floor under it, and would fall out of its zone, ${quote(zone.id)}`);
      }
      if (body === 'pillar' && pillars.has(cell)) complain(`${cell} is already taken by ${pillars.get(cell)}`);
      if (body === 'pillar') pillars.set(cell, place);
    }
    const route = parsed.route && readRoute(parsed, at, zone ?? null, `${place}.route`);
    const facing = COMPASS[parsed.facing ?? 'south'];
    return { ...readSpec(parsed, place), at, facing, zone: zone ?? null, ...(route?.length && { route }) };
  }

  function readRoute({ kind, route = [] }: ParsedActor, start: Vec3, zone: Zone | null, place: string): RoutePoint[] {
    if (kind && !catalog.kinds.get(kind)?.followsRoutes) {
      const able = [...catalog.kinds.values()].filter((each) => each.followsRoutes).map(({ name }) => quote(name));
      mistakes.push({ place, cause: `a ${kind} walks no route. These kinds do: ${able.join(', ')}` });
      return [];
    }
    const nav = grid && navOf(grid);
    const rules = { bounds: zone };
    let first: Vec3 | undefined;
    return route.map(({ at: cell, wait = 0, facing } = {}, index) => {
      let at = locate(cell, BODY_HEIGHT, `${place}[${index}]`);
      if (nav && cell && at !== NOWHERE && start !== NOWHERE) {
        const complain = (cause: string): void =>
          void mistakes.push({ place: `${place}[${index}].at`, cause: `${quoteCell(cell)} ${cause}` });
        const floor = floorUnder(nav, at);
        if (!floor || at.y - floor.y >= 1) complain('has no floor under it');
        else if (!zoneHolds(zone, floor)) complain(`is outside its zone, ${quote(zone?.id)}`);
        else if (!canGetTo(nav, first ?? start, floor, rules)) complain(`can’t be reached by the ${kind ?? 'actor'}`);
        else first ??= floor;
        at = floor ?? at;
      }
      return { at, wait, ...(facing && { facing: COMPASS[facing] }) };
    });
  }

  return {
    ids,
    player: placeActor({ ...file.player, kind: 'player', id: PLAYER_ID }, 'player'),
    actors: (file.actors ?? []).map((parsed = {}, index) => placeActor(parsed, `actors[${index}]`)),
    items: (file.items ?? []).map(({ kind = 'loot', at, id } = {}, index): Item => ({
      id: id ?? nameFor(kind),
      kind,
      at: locate(at, ITEM_HEIGHT, `items[${index}]`),
      ...catalog.items.get(kind)?.startsWith,
    })),
    spawns: (file.spawns ?? []).map(({ at, stage = 1, monsters = [] } = {}, index): Spawn => ({
      at: locate(at, BODY_HEIGHT, `spawns[${index}]`),
      stage,
      monsters: monsters.map((parsed = {}, rank) => readSpec(parsed, `spawns[${index}].monsters[${rank}]`)),
    })),
  };
}

/** The ids that the file gives. Actors and items share them, since events name both alike. */
function claimIds(file: Parsed<LevelFile>, mistakes: Mistake[]): Set<string> {
  const owners = new Map([[PLAYER_ID, 'the player']]);
  const claimAll = (entries: ({ id?: string } | undefined)[] | undefined, list: string): void =>
    entries?.forEach(({ id } = {}, index) => {
      if (id === undefined) return;
      const owner = owners.get(id);
      const place = `${list}[${index}]`;
      if (owner) mistakes.push({ place: `${place}.id`, cause: `the id ${quote(id)} is used twice: ${owner} has it` });
      else owners.set(id, place);
    });
  claimAll(file.actors, 'actors');
  claimAll(file.items, 'items');
  file.spawns?.forEach((spawn, index) => claimAll(spawn?.monsters, `spawns[${index}].monsters`));
  return new Set(owners.keys());
}
