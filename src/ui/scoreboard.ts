/** The values that the HUD shows. It is redrawn only when one changes. */
import { signal, type ReadonlySignal } from '@preact/signals';
import type { Run } from '../app/run/run.ts';
import { distance, minBy } from '../ai/low-level.ts';
import {
  chargesOf,
  dashReadyAt,
  isA,
  isAllDone,
  isHunted,
  isLit,
  itemsOf,
  pebblesOf,
  pillarsHolding,
  type World,
  monstersLeft,
  PLAYER_ID,
  player as playerKind,
  seconds,
  type Bus,
} from '../sim/index.ts';
import type { Texts } from './texts.ts';

/** These come only from the bus. */
export interface Scoreboard {
  score: number;
  crystalsLeft: number;
  health: number;
}

export function watchScoreboard(bus: Bus): ReadonlySignal<Scoreboard> {
  const board = signal<Scoreboard>({ score: 0, crystalsLeft: 0, health: 0 });
  const update = (change: Partial<Scoreboard>): void => void (board.value = { ...board.peek(), ...change });
  const onHealth = ({ id, health }: { id: string; health: number }): void => {
    if (id === PLAYER_ID) update({ health });
  };

  bus.on('run:reset', ({ score, left, health }) => update({ score, crystalsLeft: left, health }));
  bus.on('score:changed', ({ score }) => update({ score }));
  bus.on('crystal:collected', ({ left }) => update({ crystalsLeft: left }));
  bus.on('actor:hurt', onHealth);
  bus.on('actor:healed', onHealth);
  return board;
}

const CHARGE_STEPS = 24;

export type HudValues = ReturnType<typeof hudValuesOf>;

/** These change without an event, so they are read from the run each frame. `before` holds those of the last frame. */
export function hudValuesOf({ world, unranked, isInPast }: Run, before?: { way: Way | undefined }) {
  const { player, state } = world;
  const hero = isA(playerKind, player) ? player : undefined;
  const every = hero?.tuning.chargeEvery ?? 0;
  const waited = seconds(state.tick - (hero?.blackboard.chargingSince ?? 0));
  return {
    seconds: Math.floor(seconds(state.tick)),
    monstersLeft: monstersLeft(world),
    stage: state.stage,
    unranked,
    isReplay: isInPast,
    dashReady: !!hero && state.tick >= dashReadyAt(hero),
    hasTarget: player.target !== null,
    pebbles: hero ? pebblesOf(hero, world) : 0,
    charges: hero ? chargesOf(hero) : 0,
    /** How many charges the hero can hold. */
    mostCharges: Math.floor(hero?.tuning.charges ?? 0),
    /** From 0 to 1, in a few steps: how much of the next charge has come back. */
    nextCharge: every > 0 ? Math.floor((CHARGE_STEPS * waited) / every) / CHARGE_STEPS : 0,
    /** How many hold up the floor, if it hangs. */
    pillars: pillarsHolding(world, player.at)?.length,
    isLit: isLit(world, player.at),
    isHunted: isHunted(state),
    /** What to say of the way on, beside what the picture points at. A jump is no change of storey. */
    way: player.grounded ? wayOf(world) : before?.way,
    /** The reason of the hero's running goal. */
    goalReason: player.mind.verdicts.find((verdict) => verdict?.ok)?.code ?? '',
    isDodging: player.mind.goal === 'evade',
  };
}

type Way = keyof Texts['ways'];

/** In metres: how near a shut exit says why, and how far up or down is another storey. */
const [NEAR_EXIT, OTHER_STOREY] = [3, 2.5];

function wayOf(world: World): Way | undefined {
  const { at } = world.player;
  const [crystals, exits] = [itemsOf(world.state, 'crystal'), itemsOf(world.state, 'exit')];
  const isDone = isAllDone(world);
  if (!isDone && exits.some((exit) => distance(exit.at, at) < NEAR_EXIT))
    return crystals.length > 0 ? 'needs-crystals' : 'needs-monsters';
  const goals = isDone ? exits : crystals;
  const nearest = minBy(goals, (goal) => distance(at, goal.at));
  if (!nearest) return undefined;
  if (goals.some((goal) => Math.abs(goal.at.y - at.y) <= OTHER_STOREY)) return isDone ? 'exit' : undefined;
  return `${isDone ? 'exit' : 'crystal'}-${nearest.at.y > at.y ? 'above' : 'below'}`;
}

/** The actions that would do nothing just now. */
export const idleActions = ({ dashReady, hasTarget, charges, pebbles }: HudValues) => ({
  dash: !dashReady,
  bolt: !hasTarget,
  cast: charges === 0,
  throw: pebbles === 0,
});
