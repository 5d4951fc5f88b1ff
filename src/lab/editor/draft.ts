/**
 * The user's own level, which the browser stores after every edit. All tabs share the one stored draft, so a tab writes
 * only over a version that it has seen.
 */
import { signal, type ReadonlySignal } from '@preact/signals';
import { readDraft, writeDraft, type PlaytestTuning, type StoredDraft } from '../../app/storage/lab-storage.ts';
import type { Store } from '../../app/storage/store.ts';
import { writeTuning } from '../../app/levels/write-tuning.ts';
import { previewOf } from '../level/preview.ts';
import { createEditor, resetCamera, type Editor } from './editor.ts';
import { readDocument, type LevelDocument } from './history.ts';

/** In a `conflict`, another tab has stored a draft, and this one stores nothing until the user has chosen. */
export type SaveStatus = 'none' | 'saved' | 'conflict' | 'no-room';

export interface Draft {
  readonly editor: Editor;
  readonly saveStatus: ReadonlySignal<SaveStatus>;
  /** Why the stored draft could not be opened, such as a kind from a mod that isn't loaded. That is a conflict too. */
  readonly unreadable: ReadonlySignal<Error | undefined>;
  /** A level that replaces the draft if the user agrees. */
  readonly offeredLevel: ReadonlySignal<LevelDocument | null>;
  /**
   * With no draft to lose, the level opens at once. Either way it starts with nothing to undo.
   * Throws `BadInput` for one that the editor can't show.
   */
  offerLevel(doc: LevelDocument, options?: { isTemplate: boolean }): void;
  /** As `offerLevel`, but it replaces the castle before it without asking, unless that one has been edited. */
  offerCastle(doc: LevelDocument): void;
  answerLevel(replaces: boolean): void;
  /** Tuning that is written into the level if the user agrees. The question outlasts a reload. */
  readonly offeredTuning: ReadonlySignal<PlaytestTuning | undefined>;
  offerTuning(tuning: PlaytestTuning): void;
  answerTuning(writes: boolean): void;
  /** Undo brings back this tab's draft. Throws `BadInput` as `offerLevel` does. */
  resolveConflict(winner: 'mine' | 'theirs'): void;
  /** Notices whether another tab has stored a draft. */
  readonly checkStore: () => void;
  /** Opens the stored draft if it has changed since this one was saved, as it does when a backup is loaded. */
  refresh(): void;
}

/** `blank` is opened if nothing is stored. */
export function createDraft(store: Store, blank: LevelDocument): Draft {
  const saveStatus = signal<SaveStatus>('none');
  const unreadable = signal<Error | undefined>(undefined);
  const offeredLevel = signal<LevelDocument | null>(null);
  const offeredTuning = signal<PlaytestTuning | undefined>(undefined);
  /** What this tab last read from the store, or wrote to it. */
  let seen: StoredDraft | undefined;
  const editor = openStored();
  const { history } = editor;
  /** The version that needs no saving. */
  let saved: LevelDocument = history.current.peek();
  let templateSource = saveStatus.value === 'none' || seen?.isTemplate ? saved.source : undefined;
  let castleSource: string | undefined;

  function openStored(): Editor {
    const stored = readDraft(store);
    try {
      const opened = createEditor(stored ? readDocument(stored.source, stored.fileName) : blank);
      markSeen(stored);
      offeredTuning.value = stored?.offeredTuning;
      return opened;
    } catch (error) {
      // It may need a mod or a newer version, so it is treated as another tab's, and is not written over.
      unreadable.value = error as Error;
      saveStatus.value = 'conflict';
      return createEditor(blank);
    }
  }

  function markSeen(stored: StoredDraft | undefined): void {
    seen = stored;
    unreadable.value = undefined;
    saveStatus.value = stored ? 'saved' : 'none';
  }

  function checkStore(): void {
    const stored = readDraft(store);
    if (stored && !stored.isTemplate && stored.source !== seen?.source) saveStatus.value = 'conflict';
  }

  const isUnedited = (source?: string): boolean => history.current.peek().source === source && !offeredTuning.peek();

  function save(): void {
    const { fileName, source } = (saved = history.current.peek());
    checkStore();
    if (saveStatus.peek() === 'conflict') return;
    seen = { fileName, source, isTemplate: isUnedited(templateSource), offeredTuning: offeredTuning.peek() };
    saveStatus.value = writeDraft(store, seen) ? 'saved' : 'no-room';
  }

  function replace(doc: LevelDocument, isUndoable = false): void {
    history.selected.value = null;
    if (isUndoable) history.edit(doc);
    else history.reset(doc);
    resetCamera(editor);
  }

  function resolveConflict(winner: 'mine' | 'theirs'): void {
    const stored = readDraft(store);
    const theirs = winner === 'theirs' && stored && readDocument(stored.source, stored.fileName);
    if (theirs) previewOf(theirs.file);
    markSeen(stored);
    templateSource = undefined;
    if (!theirs) return save();
    saved = theirs;
    offeredTuning.value = stored.offeredTuning;
    replace(theirs, true);
  }

  function offer(doc: LevelDocument, isTemplate: boolean, mayReplace: boolean): void {
    previewOf(doc.file);
    checkStore();
    if (doc.source === history.current.value.source) return;
    if (saveStatus.value === 'conflict' || !(mayReplace || isUnedited(templateSource))) {
      return void (offeredLevel.value = doc);
    }
    templateSource = isTemplate ? doc.source : undefined;
    replace(doc);
  }

  history.current.subscribe(({ source, fileName }) => {
    if (source !== saved.source || fileName !== saved.fileName) save();
  });

  return {
    editor,
    saveStatus,
    unreadable,
    offeredLevel,
    offeredTuning,
    resolveConflict,
    checkStore,

    offerLevel: (doc, options) => offer(doc, !!options?.isTemplate, false),

    offerCastle(doc) {
      offer(doc, false, isUnedited(castleSource));
      castleSource = doc.source;
    },

    answerLevel(replaces) {
      if (replaces && offeredLevel.value) {
        templateSource = undefined;
        replace(offeredLevel.value);
      }
      offeredLevel.value = null;
    },

    offerTuning(changes) {
      const isEmpty = Object.keys(changes.tuning).length + changes.goals.length === 0;
      if (isEmpty && !offeredTuning.value) return;
      offeredTuning.value = isEmpty ? undefined : changes;
      save();
    },

    answerTuning(writes) {
      const changes = offeredTuning.value;
      offeredTuning.value = undefined;
      save();
      if (!writes || !changes) return;
      const { source, fileName, grown } = history.current.value;
      history.edit({ ...readDocument(writeTuning(source, changes.tuning, new Map(changes.goals)), fileName), grown });
    },

    refresh() {
      const wasSafe = saveStatus.value === 'saved' || saveStatus.value === 'none';
      checkStore();
      if (wasSafe && saveStatus.value === 'conflict') resolveConflict('theirs');
    },
  };
}
