/** A fang's short life: it marks its ground, rises, snaps, lingers and sinks. */
import type { Vec3 } from '../../ai/index.ts';
import { BODY_HEIGHT, BODY_RADIUS, toTriple } from '../../ai/low-level.ts';
import { duration, flag } from '../level/tunables.ts';
import type { PlannedFang } from '../terrain/fang-ground.ts';
import type { Actor, Fang } from '../world/state.ts';
import { ticks } from '../world/time.ts';
import type { World } from '../world/world.ts';
import { hurt } from './damage.ts';
import { breakPiece, piecesCrossedBy } from './falls.ts';
import { canBeHit, hitItem } from './items.ts';
import { makeNoise, noiseOf } from './noise.ts';
import { canBePinned, pin } from './pins.ts';

export const BITE_WIDTH = 0.9;

/** Higher than a jump, and lower than the top of a fence. */
const BITE_HEIGHT = 1.4;

/** It takes this long to sink after its snap, unless it lingers for longer. */
const SINKS_FOR = ticks(0.7);

/** Whether the bite of a fang at `fang` overlaps a body standing at `feet`, with `margin` metres to spare. */
export function withinBite(fang: Vec3, feet: Vec3, margin = 0): boolean {
  const reach = BITE_WIDTH / 2 + BODY_RADIUS + margin;
  return (
    Math.abs(feet.x - fang.x) < reach &&
    Math.abs(feet.z - fang.z) < reach &&
    feet.y < fang.y + BITE_HEIGHT &&
    feet.y + BODY_HEIGHT > fang.y
  );
}

/** A tunable for a kind that casts fangs. */
export const lingers = duration(
  0.7,
  'How long its fangs stay up after their bite, and bite whoever walks on, heroes apart.',
);
/** A tunable for a kind that casts fangs. */
export const breaksBlocks = flag(true, 'Whether its fangs break cracked blocks.');

/** What the fangs of one cast do. Times are in seconds. */
export interface FangRules {
  damage: number;
  /** What a bite adds to a monster's hate for the caster. */
  hate: number;
  /** From a fang's rising to its snap. */
  bitesAfter: number;
  /** For how long after its snap it bites whoever walks onto it, heroes apart. */
  lingers: number;
  /** The kinds that it leaves alone; `null` to bite heroes only. A hero's fangs never bite heroes. */
  spares: readonly string[] | null;
  breaksBlocks: boolean;
  /** Whether the first bite makes a noise. */
  isLoud?: boolean;
  /** Whether the player brought the cast about. Unless given, that is so if the caster is a hero. */
  isPlayers?: boolean;
}

/** Places those of the planned fangs that found ground, and breaks the cracked blocks that the pattern crosses. */
export function castFangs(caster: Actor, world: World, planned: readonly PlannedFang[], rules: FangRules): void {
  const { fangs, tick } = world.state;
  const { id: owner, side } = caster;
  const { damage, hate, lingers, spares, isLoud = false, isPlayers = side === 'hero' } = rules;
  const held = planned.filter(({ outcome }) => outcome === 'held');
  for (const [index, { at, delay, facing }] of held.entries()) {
    const risesAt = tick + ticks(delay);
    const bitesAt = risesAt + ticks(rules.bitesAfter);
    const lingersUntil = bitesAt + ticks(lingers);
    const goneAt = Math.max(bitesAt + SINKS_FOR, lingersUntil);
    const times = { placedAt: tick, risesAt, bitesAt, lingersUntil, goneAt };
    fangs.push({
      owner,
      side,
      at,
      facing,
      damage,
      hate,
      spares,
      bitten: [],
      isPlayers,
      isLoud: isLoud && index === 0,
      ...times,
    });
    world.emit('fang:placed', { owner, at: toTriple(at), delay });
  }
  if (!rules.breaksBlocks) return;
  for (const [piece, delay] of piecesCrossedBy(world, planned, caster.at.y)) breakPiece(world, piece, owner, delay);
}

export function advanceFangs(world: World): void {
  const { state } = world;
  for (const fang of state.fangs) {
    if (state.tick === fang.bitesAt) snap(fang, world);
    if (state.tick >= fang.bitesAt && state.tick <= fang.lingersUntil) biteOthers(fang, world);
    // Last, so that whoever it pins doesn't hear it.
    if (state.tick === fang.bitesAt && fang.isLoud) makeNoise(world, noiseOf(world, 'fangs', fang.at));
  }
  state.fangs = state.fangs.filter(({ goneAt }) => state.tick < goneAt);
}

/** The bite is a square, so this reaches its corners. */
const actorsOn = ({ at }: Fang, { sides }: World, side: Actor['side']): Actor[] =>
  sides.near(side, at, BITE_WIDTH + BODY_RADIUS).filter((actor) => withinBite(at, actor.at));

function snap(fang: Fang, world: World): void {
  for (const hero of fang.side === 'hero' ? [] : actorsOn(fang, world, 'hero'))
    hurt(hero, world, fang.damage, { by: fang.owner, cause: 'fang' });
  if (!fang.spares) return;
  for (const item of world.state.items.filter(({ at }) => withinBite(fang.at, at)))
    if (canBeHit(item, world) && isFirstBite(fang, item.id, world)) hitItem(item, world);
}

function biteOthers(fang: Fang, world: World): void {
  const { owner, spares } = fang;
  if (!spares) return;
  for (const actor of [...actorsOn(fang, world, 'monster'), ...actorsOn(fang, world, 'neutral')]) {
    if (actor.id === owner || spares.includes(actor.kind) || !isFirstBite(fang, actor.id, world)) continue;
    hurt(actor, world, fang.damage, { by: owner, cause: 'fang' }, fang.hate);
    if (!canBePinned(actor)) continue;
    pin(actor, world, owner);
    if (fang.isPlayers) world.state.unseen = false;
  }
}

/** A cast bites each victim once. This says whether it has yet to, and notes that it now has. */
function isFirstBite({ owner, placedAt, bitten }: Fang, id: string, { state }: World): boolean {
  if (bitten.includes(id)) return false;
  for (const fang of state.fangs) if (fang.owner === owner && fang.placedAt === placedAt) fang.bitten.push(id);
  return true;
}
