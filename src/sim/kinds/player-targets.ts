/** What the hero's bolts go for. */
import { canBeHit, itemAsTarget } from '../systems/items.ts';
import { clearShot, distance, minBy, nearestTarget, setTarget, type Actor, type Target, type World } from './api.ts';
import type { Player } from './player.ts';

export const isHostile = ({ tuning }: Player, { level }: World): boolean =>
  level.mode === 'field' && tuning.stance === 'hostile';

/** The actors that its bolts may go for. */
export const enemiesOf = (player: Player, world: World): Actor[] =>
  world.state.actors.filter((actor) => {
    const { isHurtOnlyByFalls, isPrey } = world.kindOf(actor.kind);
    return actor.side === 'monster' ? !isHurtOnlyByFalls : isPrey && isHostile(player, world);
  });

function targetsOf(player: Player, world: World): Target[] {
  const { state } = world;
  const items = state.items.filter((item) => canBeHit(item, world)).map((item) => itemAsTarget(item, world));
  // These can't be hurt, but they can be slowed.
  const chasers =
    player.tuning.slowFor > 0
      ? state.actors.filter(({ health, mind }) => health === null && mind.goal === 'chase')
      : [];
  return [...enemiesOf(player, world), ...chasers, ...items];
}

/** Chooses what the next bolt will go for, so that the player knows beforehand. */
export function chooseTarget(player: Player, world: World): void {
  const target = nearestTarget(player, targetsOf(player, world), player.tuning.range, ({ at }) =>
    clearShot(world.grid, player.at, at),
  );
  setTarget(player, world, target?.id ?? null);
}

/** In metres. */
const JUMP_RANGE = 7;

/** The ids that a bolt at `first` jumps on to. Each is the nearest to the one before it. */
export function chainFrom(first: Target, player: Player, world: World): string[] {
  const chain = [first];
  for (let last = first; chain.length <= Math.floor(player.tuning.boltJumps); chain.push(last)) {
    const from = last.at;
    const isOpen = ({ id, at }: Target): boolean =>
      !chain.some((each) => each.id === id) && distance(from, at) <= JUMP_RANGE && clearShot(world.grid, from, at);
    const next = minBy(targetsOf(player, world).filter(isOpen), ({ at }) => distance(from, at));
    if (!next) break;
    last = next;
  }
  return chain.slice(1).map(({ id }) => id);
}
