/** Local avoidance. Paths know only the map, so this is how a walker gets past the other walkers on its way. */
import { check, checkPoint, isObject } from '../arguments.ts';
import {
  along,
  cross,
  dot,
  flatDistance,
  length,
  offset,
  toward,
  turn,
  type Vec2,
  type Vec3,
} from '../spatial/vector.ts';
import type { NavGraph } from './nav-graph.ts';
import { graphOf, type NavGrid } from './nav-grid.ts';
import { isStraightWalk, type Heading } from './path-following.ts';
import { rulesInCells, type WalkRules } from './walk-rules.ts';

/** Another body of the same size. */
export interface Neighbour {
  at: Vec3;
  /** The direction in which it wants to walk. Leave it out for one that stands. */
  direction?: Vec2;
}

/** The walker's rules, and what to do if it is stuck. */
export interface AvoidOptions extends WalkRules {
  /**
   * For a walker that is stuck in a crowd: a random whole number, changed about twice a second. It then turns as that
   * number says. If all follow one rule, there is some crowd in which they mirror one another for ever.
   */
  jitter?: number;
}

/** The turns that a jitter chooses from, in degrees. Often it pushes straight on. */
const JITTERS = [0, 0, 100, -100, 180];

/** How far ahead it starts to turn aside, in body radii. */
const LOOK_AHEAD = 4;

/** How much free floor a turn aside needs, in body radii. */
const ROOM = 1.9;

/**
 * Changes a heading so as to go round whoever is in the way. Where there is no room for that, one of two that meet
 * head on waits, and `metres` is 0.
 */
export function avoidOthers(
  nav: NavGrid,
  feet: Vec3,
  heading: Heading,
  others: readonly Neighbour[],
  options: AvoidOptions = {},
): Heading {
  const graph = graphOf(nav);
  checkPoint('feet', feet);
  check(isObject(heading) && isObject(heading.direction), 'heading', 'a heading from followPath');
  check(Array.isArray(others) && others.every((other) => isObject(other?.at)), 'others', 'a list of { at, direction }');
  const rules = rulesInCells(graph, options);
  const other = heading.jump ? undefined : firstInTheWay(graph, feet, heading, others);
  if (!other) return heading;
  const choices =
    options.jitter === undefined
      ? tangents(graph, feet, heading, other.at)
      : [turn(heading.direction, JITTERS.at(options.jitter % JITTERS.length) ?? 0)];
  return turnAside(graph, feet, heading, choices, other.direction, rules);
}

/** How far from another's centre it passes. */
const clearanceOf = ({ body }: NavGraph): number => 2 * body.radius + 0.02;

function firstInTheWay(
  graph: NavGraph,
  feet: Vec3,
  { direction, metres }: Heading,
  others: readonly Neighbour[],
): Neighbour | undefined {
  const { radius, height } = graph.body;
  let first: Neighbour | undefined;
  let nearest = LOOK_AHEAD * radius;
  for (const other of others) {
    const gap = offset(feet, other.at);
    const ahead = dot(direction, gap);
    if (ahead <= 0 || ahead >= metres + radius || Math.abs(cross(direction, gap)) >= clearanceOf(graph)) continue;
    const away = length(gap);
    if (away <= nearest && Math.abs(other.at.y - feet.y) < height) {
      first = other;
      nearest = away;
    }
  }
  return first;
}

/** The two directions that just clear a body at `other`, the smaller turn first. A fixed angle would zigzag. */
function tangents(graph: NavGraph, feet: Vec3, { direction }: Heading, other: Vec3): Vec2[] {
  const { x, z } = toward(feet, other, direction);
  const sin = Math.min(1, clearanceOf(graph) / flatDistance(feet, other));
  const cos = Math.sqrt(1 - sin * sin);
  const left = { x: x * cos + z * sin, z: z * cos - x * sin };
  const right = { x: x * cos - z * sin, z: z * cos + x * sin };
  return cross(direction, { x, z }) > 0 ? [left, right] : [right, left];
}

/** Takes the first of `choices` that has room. With none, it goes straight on, unless it must give way. */
function turnAside(
  graph: NavGraph,
  feet: Vec3,
  heading: Heading,
  choices: Vec2[],
  otherDirection: Vec2 | undefined,
  rules: WalkRules,
): Heading {
  const room = ROOM * graph.body.radius;
  const hasRoom = (choice: Vec2): boolean =>
    (!rules.bounds && !rules.extraCost && graph.map.isPlainFloor?.(along(feet, choice, room / 2), graph.body.radius)) ||
    isStraightWalk(graph, feet, along(feet, choice, room), rules);
  const direction = choices.find(hasRoom);
  if (direction) return { direction, metres: heading.metres, jump: false };
  const mustWait =
    otherDirection && dot(heading.direction, otherDirection) < 0 && !hasRightOfWay(heading.direction, otherDirection);
  return mustWait ? { direction: heading.direction, metres: 0, jump: false } : heading;
}

/** It goes by direction, south-east first, so that a whole line of walkers gives way together. */
const hasRightOfWay = (own: Vec2, other: Vec2): boolean => dot(offset(other, own), { x: 1, z: 0.6 }) > 0;
