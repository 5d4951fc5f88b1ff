/** Shows each of a level's hints once, at the moment that it is needed. */
import { computed, signal, type ReadonlySignal } from '@preact/signals';
import type { GameApp } from '../app/game.ts';
import { CUSTOM } from '../app/levels/open-level.ts';
import type { Run } from '../app/run/run.ts';
import { levelTexts } from '../i18n/level-texts.ts';
import { distance, toTriple } from '../ai/spatial/vector.ts';
import {
  AT_REST,
  isA,
  isAllDone,
  isHunted,
  isLit,
  isSameCommand,
  isShut,
  itemsOf,
  pebblesOf,
  player,
  PLAYER_ID,
  ticks,
  type Bus,
  type Cue,
  type GameEvent,
  type Level,
  type World,
} from '../sim/index.ts';

/** A hint is hidden after this much play. Standing still doesn't count, so the player can stop to read. */
const SHOWN_FOR = ticks(9);

/** A hint stays at least this long before another replaces it, unless it is out of date. */
const MIN_SHOWN_FOR = ticks(3);

/** In metres. */
const NEAR_SHUT_ITEM = 3;

/** A hint gives way at once to the one that tells what happened next. */
const OUTDATED_BY: Partial<Record<Cue, Cue>> = { chased: 'escaped', noticed: 'hunted', hunted: 'hunt-over' };

export interface Hints {
  readonly text: ReadonlySignal<string | undefined>;
  readonly skip: () => void;
  refresh(world: World): void;
}

export function watchHints(game: GameApp, bus: Bus): Hints {
  /** The hint's index in the level's list, which is the same in every language. */
  const shown = signal<number>();
  const isWanted = computed(
    () =>
      game.settings.chosen.value.hints &&
      game.phase.value === 'playing' &&
      !game.auto.value &&
      !game.bot.value &&
      !game.xray.value &&
      !isRetuned(game.run.value),
  );
  const due = new Set<Cue>();
  /** The cues that held in the last frame. Such a cue is due only while it holds. */
  let holding: Cue[] = [];
  let read = { level: undefined as Level | undefined, indexes: new Set<number>() };
  const everRead = new Set<string | undefined>();
  let [age, playedFor, lastTick] = [0, 0, 0];

  function skip(): void {
    if (shown.value === undefined || !isWanted.value) return;
    read.indexes.add(shown.value);
    shown.value = undefined;
  }

  /** The castles of a Climb have many hints in common, and once is enough. */
  function changeLevel(level: Level): void {
    for (const index of read.indexes) everRead.add(read.level?.hints[index]?.text);
    const known = level.hints.flatMap(({ text }, index) =>
      game.run.value?.mode.series && everRead.has(text) ? index : [],
    );
    read = { level, indexes: new Set(known) };
  }

  bus.onAny((event) => {
    if (event.type === 'run:reset') {
      due.clear();
      shown.value = undefined;
      lastTick = event.tick;
    }
    const cue = cueOf(event, game.run.peek()?.world);
    if (cue) due.add(cue);
  });

  return {
    skip,
    text: computed(() => {
      const level = game.run.value?.level;
      return level && isWanted.value && shown.value !== undefined
        ? levelTexts(level).hints[shown.value]?.text
        : undefined;
    }),

    refresh(world) {
      const { level, state, command } = world;
      const passed = state.tick - lastTick;
      lastTick = state.tick;
      if (level !== read.level) changeLevel(level);
      if (!isWanted.value) return game.phase.value === 'paused' ? undefined : due.clear();

      for (const cue of holding) due.delete(cue);
      holding = level.hasNoise ? cuesHoldingIn(world) : [];
      for (const cue of holding) due.add(cue);

      age += passed;
      if (!isSameCommand(command, AT_REST)) playedFor += passed;
      if (playedFor >= SHOWN_FOR) skip();
      const { hints } = levelTexts(level);
      const current = shown.value === undefined ? undefined : hints[shown.value];
      if (shown.value !== undefined && age >= MIN_SHOWN_FOR) read.indexes.add(shown.value);
      // The opening hint stays until the player has moved, whatever else happens.
      if (current?.when === 'start' && playedFor === 0) return;
      const next = hints.findIndex((hint, index) => due.has(hint.when) && !read.indexes.has(index) && hint !== current);
      const isOutdated = current?.when === 'start' || (!!current && OUTDATED_BY[current.when] === hints[next]?.when);
      if (next < 0 || (current && age < MIN_SHOWN_FOR && !isOutdated)) return;
      shown.value = next;
      age = playedFor = 0;
      if (current) due.delete(current.when);
      due.delete('start');
    },
  };
}

/** A built-in level's hints describe its own rules, so other tuning may make them false. Easier does not. */
const isRetuned = (run: Run | null): boolean =>
  !!run && run.id !== CUSTOM && (Object.keys(run.setup.tuning).length > 0 || run.setup.goals.size > 0);

function cuesHoldingIn(world: World): Cue[] {
  const { state, player: hero } = world;
  const isCalm = !isHunted(state);
  const holds: Partial<Record<Cue, boolean>> = {
    noticed: isCalm && state.actors.some((actor) => world.kindOf(actor.kind).awareness?.(actor, world)),
    hunted: !isCalm,
    hidden: !isLit(world, hero.at),
    'no-pebbles': isA(player, hero) && pebblesOf(hero, world) === 0,
    shut: state.items.some((item) => isShut(item, world) && distance(item.at, hero.at) < NEAR_SHUT_ITEM),
    'exit-open': isCalm && itemsOf(state, 'exit').length > 0 && isAllDone(world),
  };
  return (Object.keys(holds) as Cue[]).filter((cue) => holds[cue]);
}

function cueOf(event: GameEvent, world: World | undefined): Cue | undefined {
  switch (event.type) {
    case 'run:reset':
      return 'start';
    case 'chase:started':
      return 'chased';
    case 'chase:lost':
      return 'escaped';
    case 'hunt:ended':
      return 'hunt-over';
    case 'noise:heard': {
      const noise = world?.state.noises.findLast(({ at }) => String(toTriple(at)) === String(event.at));
      return noise?.kind === 'pebble' || noise?.kind === 'shout' ? undefined : 'heard';
    }
    case 'noise:made':
      return event.kind === 'pebble' ? 'thrown' : undefined;
    case 'lamp:changed':
      return event.lit ? undefined : 'lamp-out';
    case 'spell:started':
      return event.spell as Cue;
    case 'target:changed':
      return event.target === PLAYER_ID ? 'targeted' : undefined;
    case 'actor:hurt':
      return event.id === PLAYER_ID ? 'hurt' : undefined;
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
