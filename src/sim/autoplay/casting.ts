/** When auto-fight spends a charge, and at what. */
import { no, yes, type Vec2, type Vec3, type Verdict } from '../../ai/index.ts';
import { along, cellOf, distance, flatDistance, toward } from '../../ai/low-level.ts';
import { CAST_BITES_AFTER, CAST_RANGE, chargesOf, planCast } from '../kinds/player-cast.ts';
import { piecesCrossedBy, SHAKES_FOR } from '../systems/falls.ts';
import { withinBite } from '../systems/fangs.ts';
import { listenersOf, noiseOf } from '../systems/noise.ts';
import { canBePinned } from '../systems/pins.ts';
import { pieceAt } from '../terrain/pieces.ts';
import type { Actor } from '../world/state.ts';
import { seconds } from '../world/time.ts';
import type { World } from '../world/world.ts';
import type { AutoBlackboard, AutoPlayer } from './blackboard.ts';
import { isBroken, isWall, pieceUnder, spareCharges, wouldCutOff } from './cracks.ts';
import { wouldBitePull } from './foes.ts';

/** In metres. A chaser who is near is worth a charge, unless an escape would score. One at its heels is worth any charge. */
const CHASER = { near: 4.5, atHeels: 2.2 };

/** Whoever is within this many metres of the next so many points of its path is in the way. */
const IN_THE_WAY = { metres: 2, points: 10 };

/** A soldier holds the hero up from about as far as it sees. */
const SOLDIER_RANGE = 5;

/** In a crowd, it tries a line at only this many of the nearest. */
const MOST_TRIED = 6;

/** Metres from which it casts at a wall, so that the wall is down when it gets there. */
const WALL_RANGE = 6;

/** Whether to cast, why, and in what direction. */
export type CastChoice = [verdict: Verdict, direction?: Vec2];

export const isChasing = (actor: Actor, { player }: World): boolean =>
  !actor.pin && (actor.target === player.id || actor.mind.goal === 'chase');

/** Where it will be if it keeps on as it goes. */
const ahead = ({ at, velocity }: Actor, time: number): Vec3 => along(at, velocity, time);

/** What a line would do. It gives nothing for one that would drop the hero, or part it from its goals. */
function tryLine(hero: AutoPlayer, world: World, direction: Vec2) {
  const planned = planCast(world, direction);
  const crossed = hero.tuning.breaksBlocks ? piecesCrossedBy(world, planned, hero.at.y) : new Map<number, number>();
  const floors = [...crossed.keys()].filter((piece) => !isWall(world.level, piece) && !isBroken(world, piece));
  const isUnderHero = (piece: number): boolean =>
    [0, 0.3].some((time) => pieceUnder(world, ahead(hero, time)) === piece);
  if (floors.length > 0 && (floors.some(isUnderHero) || wouldCutOff(hero, world, floors))) return undefined;
  return {
    crossed,
    floors,
    bites: (actor: Actor): boolean =>
      planned.some(
        ({ outcome, at, delay }) => outcome === 'held' && withinBite(at, ahead(actor, delay + CAST_BITES_AFTER), -0.1),
      ),
    drops: (actor: Actor): boolean =>
      world.kindOf(actor.kind).body === 'walker' &&
      floors.some((piece) => pieceUnder(world, ahead(actor, crossed.get(piece)! + seconds(SHAKES_FOR))) === piece),
  };
}

function isInTheWay(actor: Actor, hero: AutoPlayer, { dodge, stealth }: AutoBlackboard): boolean {
  const isNear = (metres: number) => (point: Vec3) => distance(point, actor.at) < metres;
  if (stealth?.reason === 'getting-away' || stealth?.reason === 'forcing-a-way')
    return stealth.steps.slice(0, IN_THE_WAY.points).some(({ at }) => isNear(IN_THE_WAY.metres)(at));
  const isHeldUp = dodge?.reason === 'soldier-near' && dodge.points.length === 0;
  return isHeldUp && !!hero.path?.points.slice(0, IN_THE_WAY.points).some(isNear(SOLDIER_RANGE));
}

/** Why a bite of this one would be worth a charge. */
function reasonToBite(actor: Actor, hero: AutoPlayer, auto: AutoBlackboard, world: World): string | undefined {
  if (actor.side !== 'monster') {
    const mayScore = world.kindOf(actor.kind).givesScore?.(actor.tuning);
    const isNear = distance(actor.at, hero.at) < (mayScore ? CHASER.atHeels : CHASER.near);
    if (isChasing(actor, world) && isNear) return 'chaser-near';
    return isInTheWay(actor, hero, auto) ? 'in-the-way' : undefined;
  }
  const isFoe = actor.id === auto.foe?.id;
  if (hero.tuning.range === 0) return isFoe ? 'monster-in-line' : undefined;
  // A bolt or two would do for a weak one, and the last charge may be needed for a soldier or a guard.
  const isWorthIt = (actor.health ?? 0) > 2 * hero.tuning.damage && !wouldBitePull(hero, actor, world);
  const isNeeded = chargesOf(hero) === 1 && world.state.actors.some(canBePinned);
  return isFoe && isWorthIt && !isNeeded ? 'monster-in-line' : undefined;
}

export function castAtEnemy(hero: AutoPlayer, auto: AutoBlackboard, world: World): CastChoice {
  if (chargesOf(hero) === 0) return [no('no-charge')];
  const near = (['monster', 'neutral'] as const)
    .flatMap((side) => world.sides.near(side, hero.at, CAST_RANGE))
    .filter((actor) => actor.side === 'monster' || canBePinned(actor))
    .sort((a, b) => distance(hero.at, a.at) - distance(hero.at, b.at));

  for (const actor of hero.grounded ? near.slice(0, MOST_TRIED) : []) {
    const reason = reasonToBite(actor, hero, auto, world);
    const mayDrop = (isChasing(actor, world) || actor.id === auto.foe?.id) && pieceUnder(world, actor.at) !== undefined;
    if (!reason && !mayDrop) continue;
    const metres = flatDistance(hero.at, actor.at);
    const isDesperate = reason === 'chaser-near' && metres < CHASER.atHeels;
    if (!isDesperate && spareCharges(hero, world) === 0) return [no('keeping-a-charge')];

    // The line's fangs rise at 25 m/s.
    const direction = toward(hero.at, ahead(actor, CAST_BITES_AFTER + metres / 25), hero.facing);
    const line = tryLine(hero, world, direction);
    if (line?.drops(actor)) return [yes('on-cracked-floor', { metres }), direction];
    if (reason && line?.bites(actor) && (line.floors.length === 0 || isDesperate))
      return [yes(reason, { metres }), direction];
  }
  return [no('nobody-to-cast-at')];
}

export function castAtWall(hero: AutoPlayer, { objective }: AutoBlackboard, world: World): CastChoice {
  const piece = objective?.wall && pieceAt(world.level, cellOf(objective.wall));
  if (!objective?.wall || piece === undefined || isBroken(world, piece)) return [no('no-wall-to-open')];
  if (chargesOf(hero) === 0) return [no('no-charge')];
  const metres = flatDistance(hero.at, objective.wall);
  const direction = toward(hero.at, objective.wall, hero.facing);
  const line = metres <= WALL_RANGE && hero.grounded ? tryLine(hero, world, direction) : undefined;
  // While a guard would hear, it may yet be quieter further on.
  const isHeard = (): boolean => listenersOf(world, noiseOf(world, 'fangs', hero.at)).length > 0;
  return line?.crossed.has(piece) && (flatDistance(hero.at, objective.to) < 1 || !isHeard())
    ? [yes(objective.reason, { metres }), direction]
    : [no('out-of-range', { metres, limit: WALL_RANGE })];
}
