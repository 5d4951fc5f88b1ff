/**
 * Sound cues: which effect to play and where. They come from events, and from the state for what has no event.
 */
import {
  grabOf,
  isA,
  isAllDone,
  isHunted,
  isShut,
  itemsOf,
  noiseOfStep,
  player as playerKind,
  PLAYER_ID,
  seconds,
  type Actor,
  type Bus,
  type GameEvent,
  type Kind,
  type World,
} from '../sim/index.ts';
import type { Vec3 } from '../ai/index.ts';
import { flatDistance, fromTriple, length, minBy } from '../ai/low-level.ts';
import { EFFECTS, type Effect } from './effects.ts';

export interface Cue {
  effect: Effect;
  /** If left out, the sound comes from the player. */
  at?: Vec3;
}

/** In metres. */
const STRIDE = 1.5;
const FOOTSTEP_RANGE = 9;
/** A piece of at least this many blocks falls with a longer, deeper sound. */
const FLOOR_BLOCKS = 100;

/** A kind names its sounds. Most goals have none. */
const effectNamed = (name = ''): Effect | undefined => (Object.hasOwn(EFFECTS, name) ? (name as Effect) : undefined);

/** Returns a function that gives the cues since its last call. A restart or a rewind makes none. */
export function listenForCues(bus: Bus): (world: World) => Cue[] {
  const walked = new WeakMap<Actor, number>();
  const events: GameEvent[] = [];
  let heardUpTo = Infinity;
  let wasGrounded = true;
  /** A rewind makes new objects, so the first frame after it has nothing to compare with. */
  const lastEffects = new WeakMap<object, Effect | null>();
  const lastAwareness = new WeakMap<Actor, number>();

  bus.onAny((event) => {
    if (event.type === 'run:reset') [events.length, heardUpTo, wasGrounded] = [0, event.tick, true];
    // Seeking to the end of a run emits its ending again. Ignore that.
    else if (event.tick >= heardUpTo) events.push(event);
  });

  function footsteps(world: World, passed: number): Cue[] {
    const { level, state, player } = world;
    return state.actors.flatMap((actor): Cue | [] => {
      if (!actor.grounded || flatDistance(actor.at, player.at) > FOOTSTEP_RANGE) return [];
      const metres = (walked.get(actor) ?? STRIDE * Math.random()) + length(actor.velocity) * passed;
      walked.set(actor, metres % STRIDE);
      if (metres < STRIDE) return [];
      // Among guards, the player hears exactly the steps that a guard would.
      const noise = actor === player && level.hasNoise ? noiseOfStep(world, actor.at, !!actor.crouching) : 'step';
      if (!noise) return [];
      const effect = noise === 'wading' ? 'splash' : (effectNamed(world.kindOf(actor.kind).sounds?.footstep) ?? 'step');
      return actor === player ? { effect } : { effect, at: actor.at };
    });
  }

  /** The effects of states that last, each in the frame in which it begins. */
  function stealthCues(world: World): Cue[] {
    const { state, player } = world;
    const cues: Cue[] = [];
    const follow = (source: object, effect: Effect | null, at?: Vec3): void => {
      const last = lastEffects.get(source);
      if (effect && last !== undefined && last !== effect) cues.push({ effect, at });
      lastEffects.set(source, effect);
    };
    follow(player, player.crouching ? 'crouch' : null);
    follow(state, itemsOf(state, 'exit').some((exit) => !isShut(exit, world)) && isAllDone(world) ? 'exit' : null);
    follow(player.mind, grabOf(world) ? 'grab' : null);
    for (const actor of state.actors) {
      const awareness = world.kindOf(actor.kind).awareness?.(actor, world);
      const last = lastAwareness.get(actor);
      if (awareness === undefined || awareness === last) continue;
      lastAwareness.set(actor, awareness);
      follow(actor, awareness > (last ?? 0) ? 'notice' : null, actor.at);
    }
    return cues;
  }

  return (world) => {
    const { state, player } = world;
    const since = Math.min(heardUpTo, state.tick);
    const isNew = (tick: number): boolean => tick >= since && tick < state.tick;
    const cues = events.splice(0).flatMap((event) => cueOf(event, world) ?? []);
    if (isA(playerKind, player) && isNew(player.blackboard.dashedAt)) cues.push({ effect: 'dash' });
    if (isA(playerKind, player) && isNew(player.blackboard.jumpedAt)) cues.push({ effect: 'jump' });
    if (isA(playerKind, player) && isNew(player.blackboard.castAt)) cues.push({ effect: 'cast' });
    if (isA(playerKind, player) && isNew(player.blackboard.threwAt)) cues.push({ effect: 'throw' });
    if (isA(playerKind, player) && isNew(player.blackboard.shield.brokeAt)) cues.push({ effect: 'smash' });
    if (world.level.hasNoise) cues.push(...stealthCues(world));
    if (player.grounded && !wasGrounded) cues.push({ effect: 'land' });
    for (const fang of state.fangs) {
      if (isNew(fang.risesAt)) cues.push({ effect: 'rise', at: fang.at });
      if (isNew(fang.bitesAt)) cues.push({ effect: 'bite', at: fang.at });
    }
    [heardUpTo, wasGrounded] = [state.tick, player.grounded || state.tick === 0];
    return cues.concat(footsteps(world, seconds(state.tick - since)));
  };
}

function cueOf(event: GameEvent, world: World): Cue | undefined {
  const { living, state } = world;
  if (event.type === 'noise:made') {
    return event.kind === 'pebble' || event.kind === 'shout'
      ? { effect: event.kind, at: fromTriple(event.at) }
      : undefined;
  }
  if (event.type === 'blocks:shaking' || event.type === 'blocks:fell') {
    const at = minBy(event.cells.map(fromTriple), (cell) => flatDistance(cell, world.player.at));
    if (event.type === 'blocks:shaking') return { effect: 'crack', at };
    return { effect: event.cells.length >= FLOOR_BLOCKS ? 'cave-in' : 'collapse', at };
  }
  if (event.type === 'lamp:changed')
    return { effect: event.lit ? 'lamp-lit' : 'lamp-out', at: state.items.find(({ id }) => id === event.id)?.at };
  const source = 'id' in event ? (living.get(event.id) ?? state.fallen.find(({ id }) => id === event.id)) : undefined;
  const effect = effectOf(event, world, source && world.kindOf(source.kind));
  return effect && { effect, at: source?.id === PLAYER_ID || effect === 'escape' ? undefined : source?.at };
}

function effectOf(event: GameEvent, { state, level }: World, source: Kind | undefined): Effect | undefined {
  switch (event.type) {
    case 'chase:started':
      return 'alert';
    case 'chase:lost':
      // Guards go on to search, so the escape comes only at the end of their hunt.
      return isHunted(state) ? undefined : 'escape';
    case 'actor:pinned':
      return 'pin';
    case 'actor:freed':
      return 'freed';
    case 'hunt:ended':
      return 'escape';
    case 'goal:started':
      return effectNamed(source?.sounds?.goals?.[event.goal]);
    case 'spell:started':
      return effectNamed(event.spell);
    case 'spell:cast':
      return event.spell === 'summon' ? 'vexes' : undefined;
    case 'sheep:dyed':
      return 'bleat';
    case 'shot:fired':
      return source?.side === 'hero' ? 'bolt' : 'shot';
    case 'actor:hurt':
      return event.id === PLAYER_ID ? 'hurt' : 'hit';
    case 'actor:died':
      // The end of a decoy must not sound like a kill.
      return event.id === PLAYER_ID || source?.side === 'hero' ? undefined : 'slain';
    case 'item:picked':
      return effectNamed(level.catalog.items.get(event.kind)?.sound) ?? 'loot';
    case 'item:destroyed':
      return 'smash';
    case 'stage:started':
      return event.tick > 0 ? 'stage' : undefined;
    case 'game:over':
      return event.outcome === 'won' ? 'won' : 'lost';
    default:
      return undefined;
  }
}
