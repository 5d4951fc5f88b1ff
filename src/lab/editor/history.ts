/** The level that is being edited, with its undo history and the selection. */
import { batch, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import type { LevelFile } from '../../sim/index.ts';
import type { Vec2 } from '../../ai/index.ts';
import { editLevelText, formatLevel } from '../../app/levels/edit-level-text.ts';
import { entryOf, ownerOf, type EntityRef } from '../level/entities.ts';
import { readLevelFile } from '../level/level-file.ts';
import { previewOf, type Preview } from '../level/preview.ts';

export interface LevelDocument {
  file: LevelFile;
  /** The text of `file`, with its author's comments and layout. This is what is saved, stored, linked and played. */
  source: string;
  /** Without `.json`. */
  fileName: string;
  /** How many cells the level has grown to the west and north, so that the camera can stay where it is. */
  grown: Vec2;
}

export interface EditHistory {
  readonly current: ReadonlySignal<LevelDocument & Preview>;
  readonly selected: Signal<EntityRef | null>;
  /** How many steps there are to undo and to redo. */
  readonly steps: ReadonlySignal<{ undo: number; redo: number }>;
  /**
   * Edits in a row with the same `gesture`, such as those of one drag, are one step.
   * Unless `source` is given, it is edited to match `file`.
   * Throws `BadInput`, and changes nothing, if the level would be over a limit.
   */
  edit(changes: Partial<LevelDocument>, gesture?: unknown): void;
  /** Takes back the edits of `gesture`, if they were the last, as if they had never been made. */
  revert(gesture: unknown): void;
  /** Starts again with another level, and nothing to undo. */
  reset(doc: LevelDocument): void;
  /** Reads the level again, after the mods have changed. If that throws, nothing changes. */
  reread(): void;
  readonly undo: () => void;
  readonly redo: () => void;
}

const MAX_STEPS = 1000;

/** Each step holds the level's whole text, so a very large level gets fewer steps. */
const MAX_CHARACTERS = 100_000_000;

export const documentOf = (file: LevelFile, fileName: string): LevelDocument => ({
  file,
  source: formatLevel(file),
  fileName,
  grown: { x: 0, z: 0 },
});

/** A one-line file without comments gets the tidy layout. Throws `BadInput` as `readLevelFile` does. */
export function readDocument(source: string, fileName: string): LevelDocument {
  const tidy = documentOf(readLevelFile(source), fileName);
  return /\n|\/[/*]/.test(source.trim()) ? { ...tidy, source } : tidy;
}

/** Throws `BadInput` as `previewOf` does. */
export function createHistory(first: LevelDocument): EditHistory {
  const current = signal({ ...first, ...previewOf(first.file) });
  const selected = signal<EntityRef | null>(null);
  const steps = signal({ undo: 0, redo: 0 });
  let versions = [first];
  let lastGesture: unknown;
  let beforeGesture = { versions, index: 0 };

  function goToVersion(all: LevelDocument[], index: number, gesture?: unknown): void {
    const doc = all[index];
    if (!doc) return;
    const preview = previewOf(doc.file);
    [versions, lastGesture] = [all, gesture];
    batch(() => {
      current.value = { ...doc, ...preview };
      steps.value = { undo: index, redo: all.length - 1 - index };
      const entity = selected.value;
      // When a point of a route is undone, its actor is selected, so that the route can be drawn on.
      if (entity && !entryOf(doc.file, entity))
        selected.value = entryOf(doc.file, ownerOf(entity)) ? ownerOf(entity) : null;
    });
  }

  return {
    current,
    selected,
    steps,

    edit(changes, gesture) {
      const { file, fileName, grown } = current.peek();
      if (changes.file === file) return;
      const continues = gesture !== undefined && gesture === lastGesture;
      if (!continues) beforeGesture = { versions, index: steps.peek().undo };
      const maxSteps = Math.min(MAX_STEPS, Math.ceil(MAX_CHARACTERS / current.peek().source.length));
      const kept = versions.slice(0, steps.peek().undo + (continues ? 0 : 1)).slice(-maxSteps);
      const next = { file, fileName, grown, ...changes };
      const source = changes.source ?? editLevelText((kept.at(-1) ?? first).source, next.file);
      goToVersion([...kept, { ...next, source }], kept.length, gesture);
    },

    revert(gesture) {
      if (gesture === lastGesture) goToVersion(beforeGesture.versions, beforeGesture.index);
    },

    reset: (doc) => goToVersion([doc], 0),
    reread: () => goToVersion(versions, steps.peek().undo),
    undo: () => goToVersion(versions, steps.peek().undo - 1),
    redo: () => goToVersion(versions, steps.peek().undo + 1),
  };
}
