/** What is open in the lab, and the moves between editing it, playing it and leaving it. */
import { batch, computed, effect, signal, type ReadonlySignal } from '@preact/signals';
import type { LabRequest } from '../app/app-state.ts';
import { catalog } from '../app/levels/catalog.ts';
import type { GameApp } from '../app/game.ts';
import { finishedLessons, finishLessons } from '../app/storage/lab-storage.ts';
import { CUSTOM, openCustom, type OpenLevel } from '../app/levels/open-level.ts';
import type { RunMode } from '../app/run/mode.ts';
import type { Run } from '../app/run/run.ts';
import type { Store } from '../app/storage/store.ts';
import { language } from '../i18n/language.ts';
import { prepareLevel, type Level } from '../sim/index.ts';
import { runInSlices } from '../view/slices.ts';
import type { View } from '../view/view.ts';
import { createDraft, type Draft } from './editor/draft.ts';
import { createEditor, type Editor } from './editor/editor.ts';
import { documentOf, readDocument, type LevelDocument } from './editor/history.ts';
import { LESSON_IDS, LESSONS, levelOf, type LessonId } from './lessons/lessons.ts';
import { createProgress, isEditOnly, needsEditing, type Progress } from './lessons/progress.ts';
import { emptyFloor } from './level/level-file.ts';
import { TEXTS } from './texts/texts.ts';

/** A lesson has an editor of its own, so that it never touches the draft. */
export type Workspace = { editor: Editor } & (
  { draft: Draft; lesson?: undefined } | { draft?: undefined; lesson: { id: LessonId; progress: Progress } }
);

/** While it is `closed`, the lab shows nothing and takes no keys. */
export type Mode = 'closed' | 'lesson-list' | 'editing' | 'playing';

/** Something that must be switched on before a lesson's step can be done. */
export type Need = 'editor' | 'play' | 'xray' | 'restart' | 'auto' | 'resume';

export interface LabState {
  readonly workspace: ReadonlySignal<Workspace | null>;
  readonly mode: ReadonlySignal<Mode>;
  /** The first thing that the lesson's current step lacks. */
  readonly need: ReadonlySignal<Need | undefined>;
  meetNeed(): void;
  /** Whether the student would see the result of the current step, if it came now. */
  isWatching(): boolean;
  finishedLessons(): string[];
  open(request: LabRequest): void;
  /** Keeps the playtest's tuning with the draft, to ask about it in the editor. */
  readonly offerTuning: () => void;
  /** From editing to playing, or back. */
  readonly togglePlay: () => void;
  readonly leave: () => void;
  /** Shows why something could not be done. */
  readonly report: (error: unknown) => void;
  /** Reports what `work` throws, or rejects with. */
  readonly attempt: (work: () => unknown) => void;
}

/** Every edit makes another level, so neither a draft nor a lesson sets a record. */
const PLAYTEST: RunMode = { unranked: 'playtest' };

/** A lesson is read in X-ray, and is about its whole room. */
const LESSON: RunMode = { ...PLAYTEST, opensXray: true, showsRoom: true };

export const PLAY_KEY = 'KeyT';

export const blankDocument = (): LevelDocument => documentOf(emptyFloor(TEXTS.file.untitled), 'my-level');

export function createLabState(game: GameApp, view: Pick<View, 'show'>, store: Store): LabState {
  const workspace = signal<Workspace | null>(null);
  const played = signal<Level | null>(null);
  /** While the view meshes the level to be played, no edit or second start may give it another level. */
  const isStarting = signal(false);
  const report = (error: unknown): void => void (game.failure.value = error);
  let draft: Draft | undefined;

  function attempt(work: () => unknown): void {
    try {
      Promise.resolve(work()).catch(report);
    } catch (error) {
      report(error);
    }
  }

  const isPlayed = (): boolean => game.run.value?.level === played.value;
  const mode = computed((): Mode => {
    const phase = game.phase.value;
    if (isStarting.value) return 'closed';
    if (phase === 'lab') return workspace.value ? 'editing' : 'lesson-list';
    return workspace.value && isPlayed() && ['playing', 'paused', 'over'].includes(phase) ? 'playing' : 'closed';
  });

  const need = computed((): Need | undefined => {
    const { lesson, editor } = workspace.value ?? {};
    const step = lesson?.progress.step.value;
    if (!step || !editor) return undefined;
    const isEditing = mode.value === 'editing';
    if (needsEditing(step, editor.history.current.value.world)) return isEditing ? undefined : 'editor';
    if (isEditing) return 'play';
    if (!game.xray.value) return 'xray';
    if (lesson?.progress.missing.value?.restart) return 'restart';
    if (step.auto && !game.auto.value) return 'auto';
    return game.playback.paused.value ? 'resume' : undefined;
  });

  const playtest = computed(() => (mode.value === 'playing' && workspace.value?.draft ? game.run.value : null));

  function offerTuning(run: Run | null): void {
    if (run) draft?.offerTuning({ tuning: run.setup.tuning, goals: [...run.setup.goals] });
  }

  // However a playtest ends, its tuning is not lost without a question.
  effect(() => {
    const run = playtest.value;
    return () => offerTuning(run);
  });

  effect(() => {
    if (isStarting.value) return;
    const { draft: isDraft, lesson } = workspace.value ?? {};
    game.labPlace.value =
      mode.value === 'closed' ? null : isDraft ? { to: 'draft' } : { to: 'lessons', lesson: lesson?.id };
  });

  // A saved mod changes the kinds. A playtest then starts again, and keeps its seed and tuning.
  catalog.subscribe(() => {
    const current = workspace.value;
    attempt(() => {
      for (const editor of new Set([draft?.editor, current?.editor])) editor?.history.reread();
      if (draft?.unreadable.value && draft.editor.history.steps.value.undo === 0) draft.resolveConflict('theirs');
      return current && mode.value === 'playing' && play(current, game.run.value?.setup);
    });
  });

  function edit(next: Workspace | null): void {
    batch(() => {
      workspace.value = next;
      game.openLab();
    });
  }

  function editDraft(run: Run | null): void {
    draft ??= createDraft(store, blankDocument());
    draft.refresh();
    if (run) draft.offerLevel(readDocument(run.source, run.fileName), { isTemplate: run.id !== CUSTOM });
    edit({ editor: draft.editor, draft });
  }

  /** It plays the same text that would be saved. */
  async function play(next: Workspace, kept?: Run['setup']): Promise<void> {
    const { history } = next.editor;
    const { source, fileName, mistakes } = history.current.value;
    if (mistakes[0]) return void (history.selected.value = mistakes[0].entity);
    const opened = openCustom(source, fileName);
    const isSameWorkspace = next === workspace.value;
    const before = isSameWorkspace ? game.run.value?.setup : undefined;
    batch(() => {
      isStarting.value = true;
      game.openLab();
    });
    try {
      await runInSlices(prepareLevel(opened.level), () => true);
      await view.show(opened.level, { keepCamera: isSameWorkspace });
      // A file may have been dropped on the page meanwhile.
      if (game.phase.value === 'lab') start(next, opened, before, kept);
    } finally {
      isStarting.value = false;
    }
  }

  function start(next: Workspace, opened: OpenLevel, before?: Run['setup'], kept?: Run['setup']): void {
    const { lesson } = next;
    // A lesson's steps build on one another, so its tuning outlasts an edit. A draft plays as its file says.
    const setup = lesson && { ...before, seed: LESSONS[lesson.id].seed, easier: false };
    batch(() => {
      [workspace.value, played.value] = [next, opened.level];
      game.begin({ opened, mode: lesson ? LESSON : PLAYTEST, ...(kept ?? setup ?? { easier: false }) });
    });
  }

  function startLesson(id: LessonId): void {
    const lesson = LESSONS[id];
    const editor = createEditor(documentOf({ ...levelOf(id), name: lesson.title[language.value] }, id));
    const progress = createProgress(lesson, () => void finishLessons(store, [id]));
    play({ editor, lesson: { id, progress } }).catch(report);
  }

  function togglePlay(): void {
    if (mode.value === 'playing') edit(workspace.value);
    else if (mode.value === 'editing' && workspace.value) play(workspace.value).catch(report);
  }

  const remedies: Record<Need, () => void> = {
    editor: togglePlay,
    play: togglePlay,
    xray: game.toggleXray,
    resume: () => (game.playback.paused.value = false),
    auto: game.toggleAuto,
    restart: game.restartWithSameSeed,
  };

  return {
    workspace,
    mode,
    need,
    report,
    attempt,
    togglePlay,
    finishedLessons: () => finishedLessons(store),
    offerTuning: () => offerTuning(playtest.value),
    meetNeed: () => need.value && remedies[need.value](),
    isWatching() {
      const step = workspace.value?.lesson?.progress.step.value;
      if (mode.value === 'editing') return !!step && isEditOnly(step);
      return mode.value === 'playing' && (need.value ?? 'resume') === 'resume';
    },
    leave: () => void game.showTitle(),

    open({ to, lesson }) {
      const id = LESSON_IDS.find((each) => each === lesson?.toLowerCase());
      if (to === 'lessons') return id ? startLesson(id) : edit(null);
      if (mode.value === 'playing') return edit(workspace.value);
      editDraft(to === 'level' ? game.run.value : null);
    },
  };
}
