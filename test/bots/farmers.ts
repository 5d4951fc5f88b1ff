/** Bots that try to score again and again from one soldier. They know the whole state, and have only a player's controls. */
import { canSee, chaseSpeed, clearLine, dashReadyAt, headFor, placesWithin, zoneHolds } from '../../src/sim/index.ts';
import { sensorOf } from '../../src/sim/kinds/soldier/traits.ts';
import { pointsTo } from '../../src/ai/navigation/a-star.ts';
import { distance, minBy } from '../../src/ai/spatial/vector.ts';

const isHidden = ({ soldier, world }, place) =>
  [soldier.at, soldier.blackboard.lastSeen ?? soldier.at].every((eye) => !clearLine(world.grid, eye, place));

/** What each takes for a safe place, and whether it dashes there. */
export const FARMERS = {
  'dips through a gate': { isSafe: ({ soldier }, place) => !zoneHolds(soldier.zone, place), dashes: false },
  'peeks round a corner': { isSafe: isHidden, dashes: false },
  'dashes round a pillar': { isSafe: isHidden, dashes: true },
  'stands out of reach': { isSafe: ({ walkOf }, place) => walkOf(place) === Infinity, dashes: true },
};

/** How far it looks, in metres of walking. */
const HORIZON = 12;

/** It keeps this far from every soldier if it can. */
const CLEARANCE = 2.5;

const keyOf = ({ x, y, z }) => (y * 1000 + z) * 1000 + x;

/** What a farmer knows at one moment. */
function survey(world, soldier, isSafe) {
  const { nav, grid, player, state } = world;
  const sensor = sensorOf(soldier, world);
  const walks = new Map(
    placesWithin(nav, soldier.at, 2 * HORIZON, { bounds: sensor.zone }).map(({ at, cost }) => [keyOf(at), cost]),
  );
  const walkOf = (place) => walks.get(keyOf(place)) ?? Infinity;
  const isNoticed = (place, margin = 0) => canSee(grid, { ...sensor, range: sensor.range + margin }, place).ok;
  const soldiers = state.actors.filter(({ kind }) => kind === 'soldier');
  const crowding = (place) => Math.max(0, ...soldiers.map(({ at }) => CLEARANCE - distance(place, at)));
  const nodes = placesWithin(nav, player.at, HORIZON, { extraCost: (place) => crowding(place) * 2 });
  const isSafePlace = (place) =>
    crowding(place) === 0 && !isNoticed(place, 0.5) && isSafe({ soldier, world, walkOf }, place);
  const safeNodes = nodes.filter(({ at: place }) => isSafePlace(place));
  return { soldier, range: sensor.range, walkOf, isNoticed, crowding, nodes, safeNodes };
}

/** A safe place if there is one, by a way that keeps ahead of the soldier and out of its sight. */
function flee({ soldier, walkOf, isNoticed, crowding, nodes, safeNodes }) {
  const lead = ({ at: place, cost, parent: from }) =>
    from ? Math.min(walkOf(place) / chaseSpeed(soldier) - cost / 5, lead(from), 0.5) : 0.5;
  const danger = (node) =>
    pointsTo(node).filter((point) => isNoticed(point)).length * 0.3 +
    node.cost * 0.05 +
    crowding(node.at) * 3 -
    lead(node) * 4 -
    Math.min(distance(node.at, soldier.at), HORIZON) * 0.2 -
    (safeNodes.includes(node) ? 3 : 0);
  return minBy(nodes, danger)?.at;
}

/** The edge of the soldier's sight, a step from a safe place. With no such place just now, it waits in a safe place. */
function lure({ soldier, range, isNoticed, nodes, safeNodes }, sloppiness) {
  const gapOf = ({ at: place }) => distance(place, soldier.at);
  const isQuiet = ({ parent: from }) => pointsTo(from).filter((point) => isNoticed(point)).length <= sloppiness;
  const isNearSafety = ({ at: place }) => safeNodes.some((safe) => distance(place, safe.at) < 1.5 + sloppiness);
  const baits = nodes.filter((node) => isNoticed(node.at, -sloppiness) && gapOf(node) > range * 0.7 - sloppiness);
  const bait = minBy(
    baits.filter((node) => isNearSafety(node) && isQuiet(node)),
    (node) => node.cost - gapOf(node),
  );
  const ambush = () => minBy(safeNodes.filter(isQuiet), (node) => Math.abs(gapOf(node) - range) + node.cost * 0.3);
  return (bait ?? ambush())?.at;
}

/** It takes `reaction` ticks to see that it is chased, and goes `sloppiness` metres nearer than it needs to. */
export function farmer({ isSafe, dashes }, id: string, { reaction = 0, sloppiness = 0 } = {}) {
  let aim;
  let path = null;

  return (world) => {
    const { state, player } = world;
    const soldier = world.living.get(id);
    const { goal, since } = soldier.mind;
    const isHunted = goal === 'chase' || goal === 'roar';
    const sinceSeen = state.tick - 1 - since - (goal === 'chase' ? reaction : 0);
    if (sinceSeen >= 0 && sinceSeen % (isHunted ? 12 : 30) === 0) {
      const known = survey(world, soldier, isSafe);
      const isFar = distance(player.at, soldier.at) > HORIZON;
      aim = isHunted ? flee(known) : isFar ? { ...soldier.at } : (lure(known, sloppiness) ?? flee(known));
    }
    if (!aim) return {};

    // Steering keeps its path in the actor, and a bot may not write to the state.
    const playerCopy = { ...player, path: path && distance(path.to, aim) < 0.1 ? path : null };
    const heading = headFor(playerCopy, world, aim);
    path = playerCopy.path;
    if (!heading) return {};
    const dash = dashes && goal === 'chase' && heading.metres > 2 && state.tick >= dashReadyAt(player);
    return { move: heading.direction, jump: heading.jump, dash };
  };
}
