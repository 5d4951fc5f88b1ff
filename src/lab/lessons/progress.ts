/** Notices when each step of a lesson is done. It only reads the world, whether that is being played or edited. */
import { batch, computed, signal, type ReadonlySignal } from '@preact/signals';
import {
  blockAt,
  hasFallen,
  huntsOf,
  isA,
  listenersOf,
  sentry,
  ticks,
  wouldPerceive,
  type Actor,
  type GameEvent,
  type TuningRow,
  type World,
} from '../../sim/index.ts';
import type { Vec3 } from '../../ai/index.ts';
import { distance } from '../../ai/low-level.ts';
import { sightCellsOf } from '../../xray/overlays/kinds/sentry.ts';
import { boxBetween, type Box } from '../level/blocks.ts';
import type { Cells, Lesson, Condition, Given, LessonStep } from './lessons.ts';

export interface Progress {
  /** One for each step that is over. Its length is the index of the current step. */
  readonly results: ReadonlySignal<readonly ('done' | 'skipped')[]>;
  readonly step: ReadonlySignal<LessonStep | undefined>;
  /** What the step takes for granted, while that doesn't hold. */
  readonly missing: ReadonlySignal<Given | undefined>;
  /** A step is done only while `isWatched`: with X-ray open, and whatever else the step needs. */
  onEvent(event: GameEvent, world: World, isWatched: boolean): void;
  onFrame(world: World, isWatched: boolean): void;
  readonly skip: () => void;
}

const cornerOf = ([x = 0, y = 0, z = 0]: number[]): Vec3 => ({ x, y, z });
export const boxOfCells = ({ from, to }: Cells): Box => boxBetween(cornerOf(from), cornerOf(to));

/** `onFinish` is called once every step has been done, with none skipped. */
export function createProgress({ steps }: Lesson, onFinish: () => void): Progress {
  const results = signal<Progress['results']['value']>([]);
  const step = computed(() => steps[results.value.length]);
  const missing = signal<Given | undefined>(undefined);
  let eventCount = 0;
  /** The last frame. `heldSince` is the tick since which the step's condition has held. */
  let last: { world: World; heldSince?: number } | undefined;

  function advance(result: 'done' | 'skipped'): void {
    if (!step.peek()) return;
    eventCount = 0;
    batch(() => {
      results.value = [...results.peek(), result];
      if (last) checkGiven(last.world);
    });
    if (!step.peek() && !results.peek().includes('skipped')) onFinish();
  }

  function checkGiven(world: World): void {
    const { given, mark } = step.peek() ?? {};
    missing.value = given && !holds(given, mark, world) ? given : undefined;
    last = { world };
  }

  return {
    results,
    step,
    missing,
    skip: () => advance('skipped'),

    onEvent(event, world, isWatched) {
      const { done, mark } = step.peek() ?? {};
      if (!done?.event || !isWatched || missing.peek()) return;
      if (matches(event, done.event) && holds(done, mark, world)) eventCount++;
      if (eventCount >= (done.times ?? 1)) advance('done');
    },

    onFrame(world, isWatched) {
      // A restart, a rewind and an edit each make a new world.
      if (world !== last?.world) checkGiven(world);
      const { done, mark } = step.peek() ?? {};
      // The result may itself undo what was given, as a brute's turning back does.
      if (!done || done.event || !isWatched || missing.peek() || !holds(done, mark, world)) return checkGiven(world);
      const { tick } = world.state;
      const heldSince = last?.heldSince ?? tick;
      last = { world, heldSince };
      if (tick - heldSince >= ticks(done.for ?? 0)) advance('done');
    },
  };
}

const matches = (event: object, wanted: object): boolean =>
  Object.entries(wanted).every(([field, value]) => Reflect.get(event, field) === value);

/** Whether the step is over as soon as its blocks are right, with no need to play. */
export const isEditOnly = ({ done }: LessonStep): boolean => Object.keys(done).join() === 'marked';

/** Whether the marked blocks are not yet as the step asks. */
export const needsEditing = ({ done, mark }: Pick<LessonStep, 'done' | 'mark'>, world: World): boolean =>
  done.marked !== undefined && !(mark && isFilledWith(done.marked, boxOfCells(mark), world));

function holds(done: Condition, mark: Cells | undefined, world: World): boolean {
  if (needsEditing({ done, mark }, world)) return false;
  if (done.item !== undefined && !world.state.items.some(({ id }) => id === done.item)) return false;
  if (done.onMark && !(mark && isOver(boxOfCells(mark), world.player.at))) return false;
  if (
    done.intact &&
    world.state.falls.some((fall) => world.level.pieces[fall.piece]?.hangsOn && hasFallen(fall, world.state))
  )
    return false;
  if (done.flowField && world.state.flowFields.length === 0) return false;
  if (done.crouching && !world.player.crouching) return false;
  if (done.heard !== undefined && !isHeard(done.heard, world)) return false;
  if (done.unseenFor !== undefined && !isUnseenFor(done.unseenFor, world)) return false;
  if (done.actor === undefined) return true;
  const actor = world.living.get(done.actor);
  return !!actor && actorFits(actor, done, world);
}

const isHeard = (kind: string, world: World): boolean =>
  world.state.noises.some(
    (noise) => noise.kind === kind && listenersOf(world, noise).some(({ mind }) => mind.goal !== 'chase'),
  );

const isUnseenFor = (time: number, { state }: World): boolean =>
  huntsOf(state).length > 0 && huntsOf(state).every(({ sighting }) => state.tick - sighting.tick >= ticks(time));

const isOver = ({ from, to }: Box, { x, z }: Vec3): boolean =>
  x >= from.x && x < to.x + 1 && z >= from.z && z < to.z + 1;

function isFilledWith(name: string, { from, to }: Box, { grid }: World): boolean {
  for (let y = from.y; y <= to.y; y++) {
    for (let z = from.z; z <= to.z; z++) {
      for (let x = from.x; x <= to.x; x++) {
        const block = blockAt(grid, x, y, z);
        if (name === 'opaque' ? !block.opaque : block.name !== name) return false;
      }
    }
  }
  return true;
}

function actorFits(actor: Actor, done: Condition, world: World): boolean {
  const { notices, sight, blindSpot, aware, within, target, goal, node, reason, tuning } = done;
  const { at, crouching } = world.player;
  return (
    (notices === undefined || wouldPerceive(actor, world, at, crouching)?.ok === notices) &&
    (sight === undefined || wouldPerceive(actor, world, at, crouching)?.code === sight) &&
    (!blindSpot || isInBlindSpot(actor, world)) &&
    (aware === undefined || (world.kindOf(actor.kind).awareness?.(actor, world) === 1) === aware) &&
    (within === undefined || distance(actor.at, at) <= within) &&
    (target === undefined || actor.target === target) &&
    (goal === undefined || actor.mind.goal === goal) &&
    (node === undefined || isRunning(node, actor, world)) &&
    (reason === undefined || actor.mind.verdicts.some((verdict) => verdict?.code === reason)) &&
    (tuning === undefined || tuningFits(actor.tuning, tuning))
  );
}

const isRunning = (node: string, actor: Actor, world: World): boolean =>
  world
    .kindOf(actor.kind)
    .goals.some((goal) => goal.rowsOf?.(actor).some(({ name, status }) => name === node && status === 'running'));

const isInBlindSpot = (actor: Actor, world: World): boolean =>
  isA(sentry, actor) &&
  sightCellsOf(actor, world).blindSpots.some((cell) => isOver({ from: cell, to: cell }, world.player.at));

function tuningFits(settings: TuningRow, wanted: NonNullable<Condition['tuning']>): boolean {
  const { key, atLeast, atMost, has, lacks, first } = wanted;
  const value = settings[key];
  const words = [value].flat();
  return (
    (atLeast === undefined || Number(value) >= atLeast) &&
    (atMost === undefined || Number(value) <= atMost) &&
    (has === undefined || words.includes(has)) &&
    (lacks === undefined || !words.includes(lacks)) &&
    (first === undefined || words[0] === first)
  );
}
