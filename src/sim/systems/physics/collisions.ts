/** Collision detection. Contacts are found anew from the state in every step, so a restored run goes on the same way. */
import { SpatialHash, type Vec2, type Vec3 } from '../../../ai/index.ts';
import { BODY_HEIGHT, BODY_RADIUS, clamp, COMPASS, overlapsColumn, toward, turn } from '../../../ai/low-level.ts';
import { isWallTo } from '../../terrain/footing.ts';
import { isWading, WADING } from '../../terrain/grid.ts';
import type { Actor } from '../../world/state.ts';
import { isRooted, type World } from '../../world/world.ts';
import { ContactBody, createSolver, WALL } from './contacts.ts';
import { stepOf } from './vertical.ts';

/** Contacts are made from this far away, so that one is already there when a push arrives. */
const SKIN = 0.08;

/** No step carries a body further than this, so that its centre can never enter a wall. */
export const LONGEST_STEP = BODY_RADIUS - 0.01;

/**
 * Only six bodies fit round another. More touch only in a pile, such as a thousand placed in one cell. To pair them all
 * would cost their number squared, and a few contacts each are enough to spread them out.
 */
const NEIGHBOURS = { height: BODY_HEIGHT, limit: 8 };

/** Says where each walker gets to in `seconds`, once walls and other bodies have had their effect. */
type Collide = (walkers: readonly Actor[], seconds: number) => Vec3[];

export function createCollisions(world: World): Collide {
  const solver = createSolver();
  const hash = new SpatialHash<number>(2);
  /** Only a walker that touches something gets a body from the pool. Most walkers, most of the time, touch nothing. */
  const pool: ContactBody[] = [];

  return (walkers, seconds) => {
    const ends = walkers.map((walker) => aheadOf(walker, world, seconds));
    const bodies: ContactBody[] = [];
    const bodyNumbers = new Int32Array(walkers.length).fill(-1);

    function bodyOf(index: number): ContactBody {
      if (bodyNumbers[index]! >= 0) return bodies[bodyNumbers[index]!]!;
      const walker = walkers[index]!;
      const end = ends[index]!;
      const body = (pool[bodies.length] ??= new ContactBody());
      const kind = world.kindOf(walker.kind);
      body.index = index;
      body.invMassSolve = isRooted(walker) || kind.body === 'pillar' ? 0 : 1 / (kind.mass ?? 1);
      body.velocity.set((end.x - walker.at.x) / seconds, 0, (end.z - walker.at.z) / seconds);
      bodyNumbers[index] = bodies.push(body) - 1;
      return body;
    }

    // Each meets only those before it, so each pair is found once. Normals are taken where the bodies are about to be.
    hash.clear();
    for (let index = 0; index < walkers.length; index++) {
      const walker = walkers[index]!;
      if (walker.pin) continue;
      const end = ends[index]!;
      for (const other of hash.near(end, 2 * (BODY_RADIUS + SKIN), NEIGHBOURS)) {
        const body = bodyOf(index);
        const otherBody = bodyOf(other);
        if (body.invMassSolve + otherBody.invMassSolve === 0) continue;
        const normal = toward(end, ends[other]!, DIRECTIONS[(index + other) % DIRECTIONS.length]!);
        solver.addContact(body, otherBody, normal, gapAlong(normal, walker.at, walkers[other]!.at) - 2 * BODY_RADIUS);
      }
      hash.add(index, end);
    }

    // Walls come last, so that in a crush they are the contacts that hold.
    for (let index = 0; index < walkers.length; index++) {
      const walker = walkers[index]!;
      const end = ends[index]!;
      for (const wall of wallsNear(world, walker, end)) {
        const body = bodyOf(index);
        if (body.invMassSolve === 0) break;
        const nearest = { x: clamp(end.x, wall.x, wall.x + 1), z: clamp(end.z, wall.z, wall.z + 1) };
        const normal = toward(end, nearest, toward(walker.at, nearest, COMPASS.east));
        solver.addContact(body, WALL, normal, gapAlong(normal, walker.at, nearest) - BODY_RADIUS);
      }
    }

    solver.solve(bodies, seconds);
    for (const { index, velocity } of bodies) {
      const { at } = walkers[index]!;
      const time = Math.min(seconds, LONGEST_STEP / velocity.length());
      ends[index] = { x: at.x + velocity.x * time, y: at.y, z: at.z + velocity.z * time };
    }
    return ends;
  };
}

/** Two bodies at one point have no direction to part in, so they are given one of these. */
const DIRECTIONS = Array.from({ length: 13 }, (_, index) => turn(COMPASS.east, index * 137.5));

const gapAlong = (normal: Vec2, from: Vec2, to: Vec2): number =>
  normal.x * (to.x - from.x) + normal.z * (to.z - from.z);

/** Where it would get to if it met nothing. */
function aheadOf(walker: Actor, { grid }: World, seconds: number): Vec3 {
  const { at, intent } = walker;
  if (isRooted(walker) || (intent.x === 0 && intent.z === 0)) return at;
  const time = isWading(grid, at) ? seconds * WADING : seconds;
  return { x: at.x + intent.x * time, y: at.y, z: at.z + intent.z * time };
}

const NO_WALLS: readonly Vec2[] = [];

/** The columns that would stop this actor if it moved to `ahead`. So a tick's cost does not depend on the level's size. */
export function wallsNear({ grid }: World, actor: Actor, ahead: Vec3): readonly Vec2[] {
  const radius = BODY_RADIUS + SKIN;
  if (grid.isPlainFloor(ahead, radius)) return NO_WALLS;
  const walls: Vec2[] = [];
  for (let z = Math.floor(ahead.z - radius); z < ahead.z + radius; z++) {
    for (let x = Math.floor(ahead.x - radius); x < ahead.x + radius; x++) {
      if (overlapsColumn(ahead, radius, x, z) && isWallTo(grid, actor.at, stepOf(actor), x, z)) walls.push({ x, z });
    }
  }
  return walls;
}
