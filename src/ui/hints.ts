/** Shows each of a level's hints once, at the moment that it is needed. */
import { computed, signal, type ReadonlySignal } from '@preact/signals';
import type { GameApp } from '../app/game.ts';
import { CUSTOM } from '../app/levels/open-level.ts';
import type { Run } from '../app/run/run.ts';
import { levelTexts } from '../i18n/level-texts.ts';
import { distance, minBy, zoneHolds } from '../ai/low-level.ts';
import {
  AT_REST,
  isSameCommand,
  PLAYER_ID,
  ticks,
  type Actor,
  type Bus,
  type Cue,
  type Level,
  type World,
} from '../sim/index.ts';
import { cueOf, cuesHoldingIn, OUTDATED_BY, URGENT, wouldMislead } from './hint-cues.ts';

/** A hint is hidden after this much play. Standing still doesn't count, so the player can stop to read. */
const SHOWN_FOR = ticks(9);

/** A hint stays at least this long before another replaces it, unless that one is urgent or it is out of date. */
const MIN_SHOWN_FOR = ticks(3);

/** A hint that has waited this long for its turn is no longer about what is happening. It waits for the next time. */
const STALE_AFTER = ticks(5);

export interface Hints {
  readonly text: ReadonlySignal<string | undefined>;
  readonly skip: () => void;
  refresh(world: World): void;
  /** The actor that the hint is about, or else the nearest enemy. */
  subjectIn(world: World): Actor | undefined;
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
  /** Each cue that has come, when it last did, and the id of whom it is about. */
  const due = new Map<Cue, { tick: number; about?: string }>();
  let subject: string | undefined;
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
    if (cue) due.set(cue, { tick: event.tick, about: 'id' in event && event.id !== PLAYER_ID ? event.id : undefined });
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

      const { hints } = levelTexts(level);
      for (const [cue, { tick }] of due)
        if (state.tick - tick > STALE_AFTER || wouldMislead(cue, world)) due.delete(cue);
      const cues = new Map(due);
      for (const [cue, about] of hints.length > 0 ? cuesHoldingIn(world) : []) {
        if (!wouldMislead(cue, world))
          cues.set(cue, { tick: state.tick, about: about === true ? undefined : about.id });
      }

      age += passed;
      if (!isSameCommand(command, AT_REST)) playedFor += passed;
      if (playedFor >= SHOWN_FOR) skip();
      let current = shown.value === undefined ? undefined : hints[shown.value];
      if (shown.value !== undefined && age >= MIN_SHOWN_FOR) read.indexes.add(shown.value);
      if (current && wouldMislead(current.when, world)) current = shown.value = undefined;
      // The opening hint stays until the player has moved, whatever else happens, and then while they try it.
      const isOpening = current?.when === 'start';
      if (isOpening && playedFor === 0) return;
      /** A translation need not repeat a hint's zone. */
      const isHere = (index: number): boolean => {
        const id = hints[index]?.zone ?? level.hints[index]?.zone;
        return zoneHolds(level.zones.find((zone) => zone.id === id) ?? null, world.player.at);
      };
      const mayReplace = (cue: Cue): boolean =>
        !current ||
        !isHere(shown.value ?? 0) ||
        (isOpening ? playedFor : age) >= MIN_SHOWN_FOR ||
        OUTDATED_BY[current.when] === cue ||
        (URGENT.includes(cue) && !URGENT.includes(current.when));
      const next = hints.findIndex(
        (hint, index) =>
          cues.has(hint.when) && !read.indexes.has(index) && hint !== current && isHere(index) && mayReplace(hint.when),
      );
      if (next < 0) return;
      shown.value = next;
      subject = cues.get(hints[next]!.when)?.about;
      age = playedFor = 0;
      if (current) due.delete(current.when);
      due.delete('start');
    },

    subjectIn: ({ living, state, player, level }) =>
      living.get(subject ?? '') ??
      minBy(
        state.actors.filter(({ side, kind }) => side !== 'hero' && !!level.catalog.kinds.get(kind)?.sensors),
        ({ at }) => distance(at, player.at),
      ),
  };
}

/** A built-in level's hints describe its own rules, so other tuning may make them false. Easier does not. */
const isRetuned = (run: Run | null): boolean =>
  !!run && run.id !== CUSTOM && (Object.keys(run.setup.tuning).length > 0 || run.setup.goals.size > 0);
