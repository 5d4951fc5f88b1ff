/** Finds what cracked blocks would take from a level by falling. */
import type { Vec3 } from '../../ai/index.ts';
import { cellOf, centreOf, raised, toTriple } from '../../ai/low-level.ts';
import { canGetTo, floorUnder, navOf } from '../terrain/nav.ts';
import { isCracked, withoutPieces } from '../terrain/pieces.ts';
import type { Catalog } from './catalog.ts';
import type { LevelData } from './level.ts';
import type { Mistake } from './mistakes.ts';
import { quoteCell } from './read-places.ts';

export type CrackedLayout = Pick<LevelData, 'grid' | 'pieces' | 'player' | 'actors' | 'items' | 'spawns' | 'tuning'>;

const ANY_DROP = { maxDrop: Infinity };

/** Paths are tested from this many places at most, no two of which lead to each other. */
const MOST_STARTS = 50;

const cellAt = (at: Vec3): string => quoteCell(toTriple(cellOf(at)));

export function findCrackedWarnings(catalog: Catalog, level: CrackedLayout): Mistake[] {
  const { grid, pieces, actors, items, spawns, tuning } = level;
  if (pieces.length === 0) return [];
  const goals = [
    ...items.flatMap(({ kind, at }, index) =>
      catalog.items.get(kind)?.isGoal ? [{ place: `items[${index}].at`, at, name: kind }] : [],
    ),
    ...spawns.map(({ at }, index) => ({ place: `spawns[${index}].at`, at, name: 'spawn' })),
  ];
  const fixed = actors.flatMap(({ kind, at, set, route = [] }, index) => {
    const isRooted = (set.speed ?? tuning[kind]?.speed ?? catalog.defaults[kind]?.speed) === 0;
    return [
      ...(isRooted ? [{ place: `actors[${index}].at`, at, name: `rooted ${kind}` }] : []),
      ...route.map((point, n) => ({ place: `actors[${index}].route[${n}].at`, at: point.at, name: 'route point' })),
    ];
  });
  const onCracked = [...goals, ...fixed]
    .filter(({ at }) => isCracked(grid, cellOf(raised(floorUnder(navOf(grid), at) ?? at, -0.01))))
    .map(({ place, at, name }) => ({
      place,
      cause: `${cellAt(at)} is on cracked stone, which can fall from under the ${name}`,
    }));

  const bare = withoutPieces(grid, pieces);
  const starts = startsOf(level, navOf(bare));
  const cutOff = goals.flatMap(({ place, at, name }) => {
    const start = starts.find((each) => !canGetTo(navOf(bare), each, at, ANY_DROP));
    if (!start) return [];
    const from = start === level.player.at ? 'the start' : `${cellAt(start)}, where the player can land`;
    return { place, cause: `once the cracked blocks have fallen, no path leads to the ${name} from ${from}` };
  });
  return [...onCracked, ...cutOff];
}

/** Where the player starts, and where it lands from the cracked floors that it can get to. */
function startsOf({ grid, pieces, player }: CrackedLayout, bare: ReturnType<typeof navOf>): Vec3[] {
  const whole = navOf(grid);
  const starts = floorUnder(bare, player.at) ? [player.at] : [];
  for (const cell of pieces.flatMap(({ cells }) => cells)) {
    const top = raised(centreOf(cell), 1);
    if (floorUnder(whole, top)?.y !== top.y || !canGetTo(whole, player.at, top, ANY_DROP)) continue;
    const landing = floorUnder(bare, top);
    // From a place that leads to another, there is a path to all that the other has one to.
    if (!landing || starts.some((start) => canGetTo(bare, landing, start, ANY_DROP))) continue;
    if (starts.push(landing) === MOST_STARTS) break;
  }
  return starts;
}
