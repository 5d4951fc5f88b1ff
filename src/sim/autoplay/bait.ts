/** Baiting: moving so that an evoker's line, which is meant for the hero, bites whoever is after the hero. */
import type { Vec3 } from '../../ai/index.ts';
import { along, approach, cross, distance, dot, flatDistance, offset, toward } from '../../ai/low-level.ts';
import { timingOf } from '../kinds/evoker/casting.ts';
import { evoker as evokerKind } from '../kinds/evoker/evoker.ts';
import { biteTime, fangAimOf } from '../kinds/evoker/spells.ts';
import type { Evoker } from '../kinds/evoker/traits.ts';
import { piecesCrossedBy, SHAKES_FOR } from '../systems/falls.ts';
import { BITE_WIDTH, withinBite } from '../systems/fangs.ts';
import { canBePinned } from '../systems/pins.ts';
import { planFangs, RING_RANGE } from '../terrain/fang-ground.ts';
import { feetIn, SAMPLE_TICKS, SAMPLES, type Hazard, type Trajectory } from '../world/hazard.ts';
import type { Actor } from '../world/state.ts';
import { seconds, ticks } from '../world/time.ts';
import { isA, type World } from '../world/world.ts';
import type { AutoPlayer } from './blackboard.ts';
import { isChasing } from './casting.ts';

/** In points of health, what a bite of a pursuer is worth. It is less than any harm to the hero. */
const WORTH = 1.5;

/** Only a pursuer this near can be led onto a line in time. It leads the nearest few. */
const PURSUERS = { metres: 9, most: 3 };

/** The length of an evoker's line, in metres. */
const LINE = 20;

/** Pursuers are played forward in steps of this many ticks. */
const STEP = 2 * SAMPLE_TICKS;

/** The evokers who have raised their hands at the hero, and the tick at which each will place its fangs. */
function castersAt(hero: AutoPlayer, world: World): { evoker: Evoker; landsAt: number }[] {
  return world.sides
    .near('monster', hero.at, LINE)
    .filter((actor) => isA(evokerKind, actor))
    .filter(({ mind, target, blackboard }) => mind.goal === 'fangs' && !blackboard.hasLanded && target === hero.id)
    .map((evoker) => ({ evoker, landsAt: evoker.mind.since + ticks(timingOf(evoker, 'fangs').lands) }));
}

/** The pieces that their lines would break if they were cast now, and when those would fall. */
export const threatenedPieces = (hero: AutoPlayer, world: World): { piece: number; fallsAt: number }[] =>
  (world.level.pieces.length === 0 ? [] : castersAt(hero, world)).flatMap(({ evoker, landsAt }) => {
    const planned = evoker.tuning.breaksBlocks
      ? planFangs(world.grid, evoker.at, fangAimOf(evoker, hero), evoker.facing)
      : [];
    return [...piecesCrossedBy(world, planned, evoker.at.y)].map(([piece, delay]) => ({
      piece,
      fallsAt: landsAt + ticks(delay) + SHAKES_FOR,
    }));
  });

const feetAt = (trajectory: Trajectory, tick: number): Vec3 =>
  feetIn(trajectory, Math.min(tick, SAMPLES * SAMPLE_TICKS))!;

/** Whether a pursuer who ran straight at the hero would be bitten within so many ticks. */
function runsInto(
  pursuer: Actor,
  trajectory: Trajectory,
  within: number,
  isBitten: (at: Vec3, tick: number) => boolean,
) {
  let { at } = pursuer;
  for (let tick = STEP; tick <= within; tick += STEP) {
    const feet = feetAt(trajectory, tick);
    at = approach(at, feet, Math.max(0, Math.min(pursuer.tuning.speed * seconds(STEP), distance(at, feet) - 1)));
    if (isBitten(at, tick)) return true;
  }
  return false;
}

/** A chance to bait, as the hazard of missing it, so that the lookahead weighs it with the real ones. */
export function chanceToBait(hero: AutoPlayer, world: World): Hazard | undefined {
  const { fangs, tick: now } = world.state;
  const marks = fangs.filter(({ side, spares, lingersUntil }) => side !== 'hero' && spares && lingersUntil > now);
  const caster = castersAt(hero, world).find(({ evoker }) => evoker.tuning.friendlyFire);
  if (marks.length === 0 && !caster) return undefined;
  const pursuers = (['monster', 'neutral'] as const)
    .flatMap((side) => world.sides.near(side, hero.at, PURSUERS.metres))
    .filter((actor) => isChasing(actor, world) && world.kindOf(actor.kind).body === 'walker')
    .filter((actor) => !isA(evokerKind, actor) && (actor.side === 'monster' || canBePinned(actor)))
    .sort((a, b) => distance(hero.at, a.at) - distance(hero.at, b.at))
    .slice(0, PURSUERS.most);
  const hazardOf = (reason: string, isBaited: (pursuer: Actor, trajectory: Trajectory) => boolean): Hazard => ({
    reason,
    damage: WORTH,
    risk: (trajectory) => Number(!pursuers.some((pursuer) => isBaited(pursuer, trajectory))),
  });

  const canReach = ({ id, at, tuning }: Actor) =>
    marks.filter(
      (mark) =>
        !mark.bitten.includes(id) && distance(at, mark.at) < 1 + tuning.speed * seconds(mark.lingersUntil - now),
    );
  const reached = new Map(pursuers.map((pursuer) => [pursuer, canReach(pursuer)]));
  const last = Math.max(0, ...[...reached.values()].flat().map(({ lingersUntil }) => lingersUntil - now));
  if (last > 0) {
    return hazardOf('leading-over-marks', (pursuer, trajectory) =>
      runsInto(pursuer, trajectory, last, (at, tick) =>
        reached
          .get(pursuer)!
          .some((mark) => now + tick >= mark.bitesAt && now + tick <= mark.lingersUntil && withinBite(mark.at, at)),
      ),
    );
  }

  if (!caster || pursuers.length === 0) return undefined;
  const { evoker, landsAt } = caster;
  const lands = landsAt - now;
  return hazardOf('lining-up', (pursuer, trajectory) => {
    // The line leads the hero.
    const [before, feet] = [feetAt(trajectory, lands - STEP), feetAt(trajectory, lands)];
    const metres = flatDistance(evoker.at, feet);
    if (metres < RING_RANGE) return false;
    const lead = (biteTime(metres) * evoker.tuning.fangsLead) / seconds(STEP);
    const direction = toward(evoker.at, along(feet, offset(before, feet), lead), evoker.facing);
    const bites = lands + ticks(biteTime(metres));
    return runsInto(pursuer, trajectory, bites + ticks(evoker.tuning.lingers), (at, tick) => {
      const from = offset(evoker.at, at);
      return tick >= bites && Math.abs(cross(direction, from)) < BITE_WIDTH / 2 && dot(direction, from) > 1;
    });
  });
}
