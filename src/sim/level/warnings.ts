/** Finds what a level allows but its author can hardly have meant. Such a level still opens. */
import type { Vec3 } from '../../ai/index.ts';
import { cellOf, toTriple } from '../../ai/low-level.ts';
import { groundUnder } from '../terrain/footing.ts';
import type { Catalog } from './catalog.ts';
import { findCrackedWarnings, type CrackedLayout } from './cracked-warnings.ts';
import type { ActorSpec, LevelData } from './level.ts';
import { quote, type Mistake } from './mistakes.ts';
import { quoteCell } from './read-places.ts';

type Layout = CrackedLayout & Pick<LevelData, 'zones'>;

const MAX_WARNINGS = 100;

/** These stand on the floor. Any other item may hang over one, to be jumped for. */
const FLOOR_ITEMS = ['lamp', 'trap', 'exit'];

export function findWarnings(catalog: Catalog, layout: Layout): Mistake[] {
  const { kinds } = catalog;
  const { grid, player, actors, items, spawns, zones } = layout;
  const warnings: Mistake[] = [];
  const warn = (place: string, cause: string): void => void warnings.push({ place, cause });
  const cellAt = (at: Vec3): string => quoteCell(toTriple(cellOf(at)));
  const falls = ({ kind }: ActorSpec): boolean => kinds.get(kind)?.body !== 'flyer';

  function checkFloor(place: string, at: Vec3, result: string): void {
    if (groundUnder(grid, at, at.y) === -Infinity)
      warn(`${place}.at`, `${cellAt(at)} has no floor under it, so ${result}`);
  }

  /** Gives a function that warns of whatever is put in a cell that it has been given before. */
  function oneToACell(result: string): (place: string, at: Vec3) => void {
    const taken = new Map<string, string>();
    return (place, at) => {
      const first = taken.get(cellAt(at));
      if (first) warn(`${place}.at`, `${cellAt(at)} already holds ${first}, so ${result}`);
      else taken.set(cellAt(at), place);
    };
  }

  const placeBody = oneToACell('the two start inside each other');
  checkFloor('player', player.at, 'the player falls out of the world');
  placeBody('the player', player.at);
  actors.forEach((actor, index) => {
    const place = `actors[${index}]`;
    if (falls(actor)) checkFloor(place, actor.at, `the ${actor.kind} falls out of the world`);
    placeBody(place, actor.at);
    actor.route?.forEach(({ wait, facing }, point, route) => {
      if (facing && wait === 0 && route.length > 1)
        warn(`${place}.route[${point}].facing`, `with no "wait", the ${actor.kind} walks on before it has turned`);
    });
  });
  spawns.forEach(({ at, monsters }, index) => {
    if (monsters.some(falls))
      checkFloor(`spawns[${index}]`, at, 'its monsters fall out of the world and count as beaten');
  });

  const placeItem = oneToACell('the two look like one');
  items.forEach(({ kind, at }, index) => {
    const gap = at.y - groundUnder(grid, at, at.y);
    if (gap === Infinity || (gap >= 1 && FLOOR_ITEMS.includes(kind)))
      warn(`items[${index}].at`, `${cellAt(at)} has no floor under it, so the ${kind} floats`);
    placeItem(`items[${index}]`, at);
  });

  zones.forEach(({ id, from, to }, index) => {
    const place = `zones[${index}].to`;
    if (from.x > to.x || from.y > to.y || from.z > to.z) warn(place, `the zone ${quote(id)} lies outside the grid`);
    else if (from.y === to.y) {
      warn(
        place,
        `the zone ${quote(id)} is one cell tall, so a jumping hero leaves it unseen. Raise its top to y = ${to.y + 1}`,
      );
    }
  });
  return [...warnings, ...findCrackedWarnings(catalog, layout)].slice(0, MAX_WARNINGS);
}
