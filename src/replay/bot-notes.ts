/** What a bot has said and drawn in a run. Each note and each drawing holds from its tick until the next. */
import { readDrawing, type Decision, type Drawing } from '../sim/index.ts';

export interface BotNotes {
  notes: [tick: number, text: string][];
  /** Each is the JSON of a drawing. Read them with `drawingAt`. */
  drawings: [tick: number, json: string][];
}

export const MAX_NOTE_LENGTH = 200;

const MEGABYTE = 1024 * 1024;
const NOTE_BUDGET = 12 * MEGABYTE;
const NO_MORE_NOTES = 'The notes reached their limit of 12 MB here.';

/** Past this, the oldest drawings go: the end of a run is what gets looked at. */
export const DRAWING_BUDGET = 8 * MEGABYTE;

type Entries = BotNotes['notes'];

const sizes = new WeakMap<Entries, number>();
const bytesOf = (entry: Entries[number]): number => new TextEncoder().encode(JSON.stringify(entry)).length + 1;
const sizeOf = (entries: Entries): number =>
  sizes.get(entries) ?? entries.reduce((sum, entry) => sum + bytesOf(entry), 0);

/** Adds what came with a bot's answer for a tick. An answer without a note clears the last one. */
export function addBotNotes({ notes, drawings }: BotNotes, tick: number, { note = '', draw }: Partial<Decision>): void {
  const text = note.slice(0, MAX_NOTE_LENGTH);
  if (text !== (notes.at(-1)?.[1] ?? '') && sizeOf(notes) <= NOTE_BUDGET) {
    sizes.set(notes, sizeOf(notes) + bytesOf([tick, text]));
    notes.push([tick, sizeOf(notes) > NOTE_BUDGET ? NO_MORE_NOTES : text]);
  }

  const json = draw && JSON.stringify(draw);
  if (!json || json === (drawings.at(-1)?.[1] ?? '[]')) return;
  let size = sizeOf(drawings) + bytesOf([tick, json]);
  drawings.push([tick, json]);
  if (size > DRAWING_BUDGET) {
    // An eighth at a time, since dropping one moves all the others.
    let dropped = 0;
    while (size > (DRAWING_BUDGET * 7) / 8) size -= bytesOf(drawings[dropped++]!);
    drawings.splice(0, dropped);
  }
  sizes.set(drawings, size);
}

/** A copy of what was said and drawn before `end`. */
export const botNotesBefore = ({ notes, drawings }: BotNotes, end: number): BotNotes => ({
  notes: notes.filter(([tick]) => tick < end),
  drawings: drawings.filter(([tick]) => tick < end),
});

let last: { json: string; drawing: Drawing } = { json: '[]', drawing: [] };

/** The bot's drawing at a tick: the same list for as long as that holds. A damaged one from a file is empty. */
export function drawingAt({ drawings }: BotNotes, tick: number): Drawing {
  const json = drawings.findLast(([from]) => from <= tick)?.[1] ?? '[]';
  if (json === last.json) return last.drawing;
  last = { json, drawing: [] };
  try {
    return (last.drawing = readDrawing(JSON.parse(json), 'draw'));
  } catch {
    return last.drawing;
  }
}
