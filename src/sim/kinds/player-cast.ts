/** The hero's own fangs: its charges, its line, and where a press of Cast aims. */
import { castFangs } from '../systems/fangs.ts';
import { canBePinned } from '../systems/pins.ts';
import { FANGS_APART, fanOf, planEruption, planLine, type PlannedFang } from '../terrain/fang-ground.ts';
import { isCracked, pieceAt } from '../terrain/pieces.ts';
import {
  BODY_HEIGHT,
  cellOf,
  centreOf,
  cross,
  dot,
  flatDistance,
  LONG_AGO,
  minBy,
  offset,
  ticks,
  toward,
  turn,
  COMPASS,
  type Actor,
  type Vec2,
  type Vec3,
  type World,
} from './api.ts';
import type { Player } from './player.ts';

const LINE = { count: 8, first: 0.6 };
export const CAST_BITES_AFTER = 0.2;

/** From the hero to its last fang, in metres. */
export const CAST_RANGE = LINE.first + FANGS_APART * (LINE.count - 1);

/** A press aims at a chaser who is this many metres away, in any direction. */
const CHASER_RANGE = 6;

/** And at anything else within 20° of the way that the hero faces. This is the cosine. */
const AHEAD = turn(COMPASS.east, 20).x;

export const chargesOf = ({ blackboard, tuning }: Player): number =>
  Math.floor(Math.min(blackboard.charges, tuning.charges));

/** The fangs that a cast in the next tick would place, and those that would find no ground. */
export const planCast = ({ grid, player }: World, direction: Vec2, from = player.at): PlannedFang[] =>
  fanOf(toward({ x: 0, z: 0 }, direction, player.facing), (player as Player).tuning.fangLines).flatMap((each) =>
    planLine(grid, from, each, LINE),
  );

const ECHO_AFTER = ticks(1);

export function cast(hero: Player, world: World, isAskedFor: boolean): void {
  const { blackboard, tuning } = hero;
  const { tick } = world.state;
  // A hero who starts with no charge gets the first from a crystal.
  const hasHadOne = blackboard.charges >= 1 || blackboard.castAt !== LONG_AGO;
  const isCharging = tuning.chargeEvery > 0 && hasHadOne && chargesOf(hero) < Math.floor(tuning.charges);
  if (!isCharging) blackboard.chargingSince = tick;
  else if (tick - blackboard.chargingSince >= ticks(tuning.chargeEvery)) {
    blackboard.chargingSince = tick;
    blackboard.charges++;
  }

  for (const { from, direction } of blackboard.echoes.filter((echo) => echo.tick === tick))
    raise(hero, world, from, planCast(world, direction, from));
  blackboard.echoes = blackboard.echoes.filter((echo) => echo.tick > tick);
  for (const { owner, diedAt, at, facing } of tuning.decoyErupts ? world.state.fallen : [])
    if (owner === hero.id && diedAt === tick - 1) raise(hero, world, at, planEruption(world.grid, at, facing));

  const direction = blackboard.command.cast;
  if (!direction || !isAskedFor || chargesOf(hero) === 0) return;
  blackboard.charges = chargesOf(hero) - 1;
  blackboard.castAt = tick;
  raise(hero, world, hero.at, planCast(world, direction));
  for (let echo = 1; echo <= tuning.echoes; echo++)
    blackboard.echoes.push({
      from: hero.at,
      direction: toward({ x: 0, z: 0 }, direction, hero.facing),
      tick: tick + echo * ECHO_AFTER,
    });
}

function raise(hero: Player, world: World, from: Vec3, planned: PlannedFang[]): void {
  const { fangDamage: damage, lingers, breaksBlocks } = hero.tuning;
  const rules = { damage, hate: damage, bitesAfter: CAST_BITES_AFTER, lingers, spares: [], breaksBlocks, isLoud: true };
  castFangs({ ...hero, at: from }, world, planned, rules);
}

export interface CastAim {
  /** What to send as `cast`. */
  direction: Vec2;
  /** An actor, or with no id the bottom centre of a cracked block; `null` if it goes straight ahead. */
  target: { id: string | null; at: Vec3 } | null;
}

/** Where a press of Cast would aim now: at the nearest chaser, or else at an enemy or a cracked block ahead. */
export function aimOfCast(world: World): CastAim {
  const { player, sides } = world;
  const metresTo = ({ at }: { at: Vec3 }): number => flatDistance(player.at, at);
  const enemies = [
    ...sides.near('monster', player.at, CAST_RANGE),
    ...sides.near('neutral', player.at, CAST_RANGE),
  ].filter(
    (actor) =>
      (actor.side === 'monster' ? !world.kindOf(actor.kind).isHurtOnlyByFalls : canBePinned(actor)) &&
      Math.abs(actor.at.y - player.at.y) <= BODY_HEIGHT + 0.5,
  );
  const isChaser = (actor: Actor): boolean => actor.target === player.id || actor.mind.goal === 'chase';
  const enemy =
    minBy(
      enemies.filter((actor) => isChaser(actor) && metresTo(actor) <= CHASER_RANGE),
      metresTo,
    ) ??
    minBy(
      enemies.filter(({ at }) => isAhead(player, at)),
      metresTo,
    );
  // Fangs seldom catch a flyer, so one never takes the aim from a block.
  const block = !enemy || world.kindOf(enemy.kind).body === 'flyer' ? crackedAhead(world) : null;
  const target = block ?? (enemy ? { id: enemy.id, at: enemy.at } : null);
  return { direction: target ? toward(player.at, target.at, player.facing) : player.facing, target };
}

const isAhead = ({ at, facing }: Actor, point: Vec3): boolean => dot(facing, toward(at, point, facing)) >= AHEAD;

/** Of the blocks that a line could break, the one that is nearest to straight ahead, and then to the hero. */
function crackedAhead({ level, grid, state, player }: World): CastAim['target'] {
  if (level.pieces.length === 0 || !(player as Player).tuning.breaksBlocks) return null;
  const [own, reach] = [cellOf(player.at), Math.ceil(CAST_RANGE)];
  const broken = new Set<number | undefined>(state.falls.map(({ piece }) => piece));
  const blocks: Vec3[] = [];
  for (let z = own.z - reach; z <= own.z + reach; z++) {
    for (let x = own.x - reach; x <= own.x + reach; x++) {
      const at = centreOf({ x, y: own.y, z });
      const metres = flatDistance(player.at, at);
      if (metres < LINE.first || metres > CAST_RANGE || !isAhead(player, at)) continue;
      const cell = [0, 1, -1]
        .map((up) => ({ x, y: own.y + up, z }))
        .find((each) => isCracked(grid, each) && !broken.has(pieceAt(level, each)));
      if (cell) blocks.push(centreOf(cell));
    }
  }
  const at = minBy(
    blocks,
    (block) => Math.abs(cross(player.facing, offset(player.at, block))) + flatDistance(player.at, block) / 4,
  );
  return at ? { id: null, at } : null;
}
