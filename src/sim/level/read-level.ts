import type { Triple } from '../../ai/low-level.ts';
import type { Catalog } from './catalog.ts';
import { parseJson } from './json.ts';
import type { LevelData } from './level.ts';
import { BadInput, notOneOf, type Mistake } from './mistakes.ts';
import { parseFields, type Parsed } from './parse-fields.ts';
import { readLayers, refuseIfOver } from './read-layers.ts';
import { readPlacements } from './read-placements.ts';
import { readPieces, readZones } from './read-places.ts';
import { FORMAT, LIMITS, schemasOf, type LevelFile } from './schema.ts';
import type { Tuning } from './tunables.ts';
import { findWarnings } from './warnings.ts';

/** Throws `BadInput` with every mistake in the file. A level without a `name` gets `fileName`. */
export function readLevelWith<Kinds extends Catalog>(
  catalog: Kinds,
  source: string,
  fileName: string,
): LevelData & { catalog: Kinds } {
  const mistakes: Mistake[] = [];
  const parsed = parseFields(schemasOf(catalog).level, parseJson(source, mistakes), '', mistakes);
  if (!parsed) throw new BadInput(mistakes);
  if (parsed.format !== undefined && parsed.format > FORMAT) {
    const cause = `${parsed.format} is newer than this version of Fangfall reads, which is ${FORMAT}. Update Fangfall`;
    mistakes.unshift({ place: 'format', cause });
  }
  refuseIfCrowded(parsed);
  const grid = parsed.layers && readLayers(parsed.layers, placedCells(parsed), mistakes);
  const terrain = grid && readPieces(parsed.hanging, grid, mistakes);
  const zones = readZones(parsed.zones, grid, mistakes);
  parsed.hints?.forEach(({ zone } = {}, index) => {
    if (zone !== undefined && !zones.has(zone))
      mistakes.push({ place: `hints[${index}].zone`, cause: notOneOf(zone, 'the id of a zone', [...zones.keys()]) });
  });
  const placements = readPlacements(parsed, catalog, grid, zones, mistakes);
  if (mistakes.length > 0 || !terrain) throw new BadInput(mistakes.map(suggestMod));

  // With no mistakes, nothing is missing from what was parsed.
  const file = parsed as LevelFile;
  const boxes = [...zones.values()].filter((zone) => zone !== null);
  const dark = file.dark ?? false;
  const tuning = (file.tuning ?? {}) as Tuning;
  const usesStealth = placements.actors.some(({ kind }) => catalog.kinds.get(kind)?.usesStealth);
  // The built-in evoker hears only shouts, and those need guards.
  const hasListener = [...placements.actors, ...placements.spawns.flatMap(({ monsters }) => monsters)].some(
    ({ kind }) => catalog.kinds.get(kind)?.mod !== undefined && catalog.kinds.get(kind)?.hearing,
  );
  return {
    name: file.name ?? fileName,
    catalog,
    ...terrain,
    zones: boxes,
    ...placements,
    warnings: findWarnings(catalog, { ...terrain, zones: boxes, tuning, ...placements }),
    mode: file.mode ?? 'dungeon',
    radius: file.radius,
    griefing: file.griefing ?? true,
    dark,
    usesStealth,
    hasNoise:
      usesStealth || hasListener || dark || placements.items.some(({ kind }) => kind === 'lamp' || kind === 'exit'),
    tuning,
    goal: file.goal,
    hints: file.hints ?? [],
    translations: file.translations ?? {},
    par: file.par,
    look: file.look,
  };
}

const placedCells = ({ player, actors = [], items = [], spawns = [] }: Parsed<LevelFile>): Triple[] =>
  [player, ...actors, ...items, ...spawns].flatMap((entry) => (entry?.at ? [entry.at] : []));

function refuseIfCrowded({ actors = [], items = [], spawns = [], hanging = [] }: Parsed<LevelFile>): void {
  const spawned = spawns.reduce((sum, spawn) => sum + (spawn?.monsters?.length ?? 0), 0);
  refuseIfOver('actors', actors.length + spawned, LIMITS.actors, spawned ? 'actors, with those of spawns,' : 'actors');
  const routePoints = actors.reduce((sum, actor) => sum + (actor?.route?.length ?? 0), 0);
  refuseIfOver('actors', routePoints, LIMITS.routePoints, 'points of routes');
  refuseIfOver('items', items.length, LIMITS.items, 'items');
  refuseIfOver('spawns', spawns.length, LIMITS.spawns, 'spawns');
  refuseIfOver('hanging', hanging.length, LIMITS.hangingBoxes, 'boxes');
}

/** A kind that is no slip for a known one may be a mod's. */
const suggestMod = ({ place, cause }: Mistake): Mistake => ({
  place,
  cause:
    /^(actors|items|spawns).*\.kind$/.test(place) && cause.includes('Choose from')
      ? `${cause} If a mod adds it, load that mod.`
      : cause,
});
