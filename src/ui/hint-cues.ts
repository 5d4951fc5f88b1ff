/** The moments that a level's hints can name: events, and states that hold for a while. */
import { distance } from '../ai/low-level.ts';
import {
  aimOfCast,
  chargesOf,
  grabOf,
  isA,
  isAllDone,
  isHunted,
  isLit,
  isShut,
  itemsOf,
  pebblesOf,
  player,
  PLAYER_ID,
} from '../sim/index.ts';
import type { Actor, Cue, GameEvent, World } from '../sim/index.ts';

/** In metres. */
const NEAR_SHUT_ITEM = 3;

/** A danger that can't wait for the hint before it to be read. */
export const URGENT: readonly Cue[] = ['chased', 'noticed', 'hunted', 'fangs', 'aimed-at', 'targeted', 'grabbing'];

/** A hint gives way at once to the one that tells what happened next. */
export const OUTDATED_BY: Partial<Record<Cue, Cue>> = { chased: 'escaped', hunted: 'hunt-over' };

/** Advice on staying unnoticed, or on what is safe now, would mislead someone who is being hunted. */
const FOR_CALM: readonly Cue[] = ['noticed', 'heard', 'thrown', 'no-pebbles', 'lamp-out', 'relighting', 'hunt-over'];
const FOR_CASTING: readonly Cue[] = ['charged', 'cast-target', 'cracked'];

const hasCharge = ({ player: hero }: World): boolean => isA(player, hero) && chargesOf(hero) > 0;

export const wouldMislead = (cue: Cue, world: World): boolean =>
  (FOR_CALM.includes(cue) && isHunted(world.state)) || (FOR_CASTING.includes(cue) && !hasCharge(world));

/** Each cue that holds, with the actor that it is about, if there is one. */
export function cuesHoldingIn(world: World): [Cue, Actor | true][] {
  const { state, player: hero } = world;
  const marked = hasCharge(world) ? aimOfCast(world).target : null;
  const holds: Partial<Record<Cue, Actor | boolean>> = {
    enter: true,
    charged: hasCharge(world),
    'no-charges': isA(player, hero) && hero.tuning.charges >= 1 && !hasCharge(world),
    'cast-target': world.living.get(marked?.id ?? ''),
    cracked: marked?.id === null,
    grabbing: !!grabOf(world),
    chased: state.actors.find(({ mind }) => mind.goal === 'chase'),
    noticed: state.actors.find((actor) => world.kindOf(actor.kind).awareness?.(actor, world)),
    hunted: isHunted(state),
    hidden: !isLit(world, hero.at),
    'no-pebbles': world.level.hasNoise && isA(player, hero) && pebblesOf(hero, world) === 0,
    shut: state.items.some((item) => isShut(item, world) && distance(item.at, hero.at) < NEAR_SHUT_ITEM),
    'exit-open': isAllDone(world) && itemsOf(state, 'exit').some((exit) => !isShut(exit, world)),
  };
  return (Object.entries(holds) as [Cue, Actor | true][]).filter(([, about]) => about);
}

export function cueOf(event: GameEvent, world: World | undefined): Cue | undefined {
  switch (event.type) {
    case 'run:reset':
      return 'start';
    case 'chase:lost':
      return 'escaped';
    case 'hunt:ended':
      return 'hunt-over';
    case 'noise:heard':
      return event.kind === 'pebble' ? 'thrown' : event.kind === 'shout' ? undefined : 'heard';
    case 'lamp:changed':
      return event.lit ? undefined : 'lamp-out';
    case 'spell:started':
      return event.spell as Cue;
    case 'target:changed':
      return event.target === PLAYER_ID ? 'targeted' : undefined;
    case 'actor:hurt':
      if (event.id === PLAYER_ID) return 'hurt';
      return world?.state.fangs.some(({ bitten }) => bitten.includes(event.id)) ? 'bitten' : undefined;
    case 'actor:pinned':
      return 'pinned';
    case 'blocks:fell':
      return 'fell';
    case 'item:picked':
      return event.kind === 'buff' ? 'buffed' : undefined;
    case 'stage:started':
      return event.tick > 0 ? 'next-stage' : undefined;
    case 'goal:started':
      if (event.goal === 'relight') return 'relighting';
      if (event.goal === 'roar') return 'furious';
      return event.goal === 'shoot' && world?.living.get(event.id)?.target === PLAYER_ID ? 'aimed-at' : undefined;
    default:
      return undefined;
  }
}
