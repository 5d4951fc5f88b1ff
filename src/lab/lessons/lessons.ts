/** The lessons. Each is two files in assets/lessons: its steps, and an ordinary level file. */
import autoFight from '../../../assets/lessons/auto-fight.json';
import fangs from '../../../assets/lessons/fangs.json';
import hate from '../../../assets/lessons/hate.json';
import pathfinding from '../../../assets/lessons/pathfinding.json';
import patrol from '../../../assets/lessons/patrol.json';
import searching from '../../../assets/lessons/searching.json';
import senses from '../../../assets/lessons/senses.json';
import sight from '../../../assets/lessons/sight.json';
import tree from '../../../assets/lessons/tree.json';
import type { Language, LevelFile } from '../../sim/index.ts';
import { readLevelFile } from '../level/level-file.ts';

export type Translated = Record<Language, string>;

/** The compiler checks each file against this, and so finds a missing translation. */
export interface Lesson {
  title: Translated;
  summary: Translated;
  /** Every run of it is the same, so that what a step describes always happens. */
  seed: number;
  steps: LessonStep[];
}

export interface LessonStep {
  /**
   * `{bolt}` is drawn as the game's key or button for that. `[3]` is drawn as that key, or left out without a keyboard.
   * It need not say how to get to the editor, the game or X-ray: the card does that.
   */
  ask: Translated;
  /** Shown once it is done. */
  answer: Translated;
  /** A box of cells to outline. */
  mark?: Cells;
  /** The step needs auto-fight to be on. */
  auto?: boolean;
  /** What the step takes for granted, which a restart, an edit or a skipped step can undo. */
  given?: Given;
  done: Condition;
}

export interface Given extends Condition {
  /** Shown in place of `ask` while it doesn't hold. */
  otherwise: Translated;
  /** The card offers to start the room again. */
  restart?: boolean;
}

export interface Cells {
  from: number[];
  to: number[];
}

/** All that is given must hold at once. */
export interface Condition {
  /** An event with these fields has happened since the step began, `times` times while the rest held. */
  event?: { type: string; [field: string]: string | boolean | undefined };
  times?: number;
  /** For a step with no event: the rest has held for this many seconds of play, which is time to see the result. */
  for?: number;
  /** The item with this id is still on the floor. */
  item?: string;
  /** Every cell of the step's mark holds a block with this name; `opaque` stands for any that stops sight. */
  marked?: string;
  /** The player stands in the step's mark. */
  onMark?: boolean;
  crouching?: boolean;
  /** A noise of this kind has just been made where someone who is not in a chase can hear it. */
  heard?: string;
  /** A hunt is on, and has not seen the player for this many seconds, which may be 0. */
  unseenFor?: number;
  /** No hanging floor has fallen. */
  intact?: boolean;
  /** A crowd is sharing a flow field. */
  flowField?: boolean;
  /** The id of the actor that the keys below are about. */
  actor?: string;
  /** Whether it would notice the player just now. */
  notices?: boolean;
  /** The reason why it would or wouldn't. */
  sight?: string;
  /** The player stands where a sentry would see with a field of view, and not with rays. */
  blindSpot?: boolean;
  /** Whether its awareness is full. */
  aware?: boolean;
  /** The player is at most this many metres from it. */
  within?: number;
  target?: string;
  /** The goal that it is running. */
  goal?: string;
  /** A node with this name is running in its behaviour tree. */
  node?: string;
  /** One of its goals has been given this reason. */
  reason?: string;
  /** A number of its tuning is within bounds; or a choice or list has, lacks or begins with a word. */
  tuning?: { key: string; atLeast?: number; atMost?: number; has?: string; lacks?: string; first?: string };
}

const FILES = { patrol, fangs, sight, hate, 'auto-fight': autoFight, pathfinding, senses, searching, tree };

/** Links name these, so none may change. */
export type LessonId = keyof typeof FILES;

export const LESSONS: Readonly<Record<LessonId, Lesson>> = FILES;
export const LESSON_IDS = Object.keys(LESSONS) as LessonId[];

const LEVELS = import.meta.glob<string>('../../../assets/lessons/*.level.json', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export const levelOf = (id: LessonId): LevelFile =>
  readLevelFile(LEVELS[`../../../assets/lessons/${id}.level.json`] ?? '');
