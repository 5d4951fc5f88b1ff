/** The parts that show one agent: a way to pick it, its goals with their reasons, and its recent events. */
import type { ComponentChildren, JSX } from 'preact';
import { TEXTS } from '../texts/texts.ts';
import { Section } from './parts.tsx';

/** How far back the bars and charts of one agent reach. */
export const WINDOW_SECONDS = 20;

export const RECENT_EVENTS = 8;

/** A longer list would be useless. The others can be picked by a click, or one after another. */
const MAX_LISTED = 200;

interface PickerProps {
  ids: string[];
  picked: string;
  pick: (id: string) => void;
  pickNext: (way: 1 | -1) => void;
  /** The shortcuts to show on its two buttons. */
  keys?: { previous: ComponentChildren; next: ComponentChildren };
  children?: ComponentChildren;
}

export const Picker = ({ ids, picked, pick, pickNext, keys, children }: PickerProps): JSX.Element => (
  <div class="line">
    <button aria-label={TEXTS.inspect.previous} title={TEXTS.inspect.previous} onClick={() => pickNext(-1)}>
      ‹ {keys?.previous}
    </button>
    <select aria-label={TEXTS.inspect.actor} value={picked} onChange={(event) => pick(event.currentTarget.value)}>
      {[...new Set([...ids.slice(0, MAX_LISTED), picked])].map((id) => (
        <option key={id} value={id}>
          {id}
        </option>
      ))}
    </select>
    <button aria-label={TEXTS.inspect.next} title={TEXTS.inspect.next} onClick={() => pickNext(1)}>
      {keys?.next} ›
    </button>
    {children}
  </div>
);

/** A time in which a goal ran. */
export interface Span {
  goal: string;
  from: number;
  to: number;
}

export interface GoalRow {
  name: string;
  title: string;
  /** Its verdict in words. It has none if it was not asked. */
  reason: string | null | undefined;
  isOn: boolean;
  /** Moments to mark on its bar. */
  marks?: { time: number; title: string }[];
  controls?: ComponentChildren;
  /** What it is made of, such as a behaviour tree. */
  parts?: ComponentChildren;
}

interface GoalListProps {
  rows: GoalRow[];
  running: string | null;
  spans: Span[];
  now: number;
  children?: ComponentChildren;
}

/** Each goal has the selector's last verdict, and a bar of when it ran. Times are in seconds. */
export function GoalList({ rows, running, spans, now, children }: GoalListProps): JSX.Element {
  const isRecent = (time: number): boolean => time > now - WINDOW_SECONDS;
  const placeOf = (time: number): string => `${(100 * Math.min(WINDOW_SECONDS, now - time)) / WINDOW_SECONDS}%`;
  return (
    <Section title={TEXTS.inspect.goals} note={TEXTS.inspect.window(WINDOW_SECONDS)}>
      <ol class="goals">
        {rows.map(({ name, title, reason, isOn, marks = [], controls, parts }) => {
          const status = !isOn || !reason ? 'notAsked' : name === running ? 'runs' : 'refused';
          return (
            <li key={name} class={status} aria-current={status === 'runs'}>
              <span class="status" role="img" aria-label={TEXTS.inspect[status]} />
              <p>
                <b>{title}:</b> {reason ?? TEXTS.inspect.notAsked}
              </p>
              {controls}
              <span class="timeline" aria-hidden="true">
                {spans
                  .filter(({ goal, to }) => goal === name && isRecent(to))
                  .map(({ from, to }) => (
                    <span
                      key={from}
                      class="span"
                      style={{ left: `calc(100% - ${placeOf(from)})`, right: placeOf(to) }}
                    />
                  ))}
                {marks
                  .filter(({ time }) => isRecent(time))
                  .map((mark) => (
                    <span key={mark.time} class="cast" title={mark.title} style={{ right: placeOf(mark.time) }} />
                  ))}
              </span>
              {parts}
            </li>
          );
        })}
      </ol>
      {children}
    </Section>
  );
}

export interface Entry {
  time: number;
  type: string;
  details: string;
}

interface EntriesProps<Each> {
  entries: Each[];
  empty: string;
  seek: (entry: Each) => void;
}

/** Choosing an event goes to its moment. */
export function Entries<Each extends Entry>({ entries, empty, seek }: EntriesProps<Each>): JSX.Element {
  if (entries.length === 0) return <small>{empty}</small>;
  const seen = new Map<string, number>();
  // A line keeps its key as new ones come in above it, so that a click lands on the one that it began on.
  const keyOf = ({ time, type }: Entry): string => {
    const key = `${time} ${type}`;
    return `${key} ${seen.set(key, (seen.get(key) ?? 0) + 1).get(key)}`;
  };
  return (
    <ol class="entries">
      {entries.map((entry) => (
        <li key={keyOf(entry)}>
          <button class="quiet" onClick={() => seek(entry)}>
            <time>{entry.time.toFixed(2)}</time>
            <span>
              <b>{entry.type}</b> {entry.details}
            </span>
          </button>
        </li>
      ))}
    </ol>
  );
}
