/** The values that the HUD shows, as signals, so that it is redrawn only when one changes. */
import { signal, type ReadonlySignal, type Signal } from '@preact/signals';
import type { Run, Unranked } from '../app/run/run.ts';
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

/** These change without an event, so they are read from the run each frame. */
export interface HudValues {
  seconds: Signal<number>;
  monstersLeft: Signal<number>;
  stage: Signal<number>;
  unranked: Signal<Unranked | null>;
  isReplay: Signal<boolean>;
  dashReady: Signal<boolean>;
  hasTarget: Signal<boolean>;
  pebbles: Signal<number>;
  charges: Signal<number>;
  /** How many charges the hero can hold. */
  mostCharges: Signal<number>;
  /** From 0 to 1, in a few steps: how much of the next charge has come back. */
  nextCharge: Signal<number>;
  /** How many hold up the floor, if it hangs. */
  pillars: Signal<number | undefined>;
  isLit: Signal<boolean>;
  isHunted: Signal<boolean>;
  /** What to say of the way on, beside what the picture points at. */
  way: Signal<Way | undefined>;
  /** The reason of the hero's running goal. */
  goalReason: Signal<string>;
  isDodging: Signal<boolean>;
}

export const createHudValues = (): HudValues => ({
  seconds: signal(0),
  monstersLeft: signal(0),
  stage: signal(0),
  unranked: signal(null),
  isReplay: signal(false),
  dashReady: signal(true),
  hasTarget: signal(false),
  goalReason: signal(''),
  isDodging: signal(false),
  pebbles: signal(0),
  charges: signal(0),
  mostCharges: signal(0),
  nextCharge: signal(0),
  pillars: signal(),
  isLit: signal(true),
  isHunted: signal(false),
  way: signal(),
});

const CHARGE_STEPS = 24;

export function readHudValues(values: HudValues, { world, unranked, isInPast }: Run): void {
  const { player, state } = world;
  values.stage.value = state.stage;
  values.unranked.value = unranked;
  values.isReplay.value = isInPast;
  values.seconds.value = Math.floor(seconds(state.tick));
  values.monstersLeft.value = monstersLeft(world);
  values.dashReady.value = isA(playerKind, player) && state.tick >= dashReadyAt(player);
  values.hasTarget.value = player.target !== null;
  values.goalReason.value = player.mind.verdicts.find((verdict) => verdict?.ok)?.code ?? '';
  values.isDodging.value = player.mind.goal === 'evade';
  values.pebbles.value = isA(playerKind, player) ? pebblesOf(player, world) : 0;
  values.charges.value = isA(playerKind, player) ? chargesOf(player) : 0;
  values.mostCharges.value = isA(playerKind, player) ? Math.floor(player.tuning.charges) : 0;
  const every = isA(playerKind, player) ? player.tuning.chargeEvery : 0;
  const waited = isA(playerKind, player) ? seconds(state.tick - player.blackboard.chargingSince) : 0;
  values.nextCharge.value = every > 0 ? Math.floor((CHARGE_STEPS * waited) / every) / CHARGE_STEPS : 0;
  values.pillars.value = pillarsHolding(world, player.at)?.length;
  values.isLit.value = isLit(world, player.at);
  values.isHunted.value = isHunted(state);
  // A jump is no change of storey.
  if (player.grounded) values.way.value = wayOf(world);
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
  dash: !dashReady.value,
  bolt: !hasTarget.value,
  cast: charges.value === 0,
  throw: pebbles.value === 0,
});
