/** What X-ray has shown lately. It keeps copies, and plays nothing again, so the game need not be deterministic. */
import type { TreeRow, Vec3, Verdict } from '../ai/index.ts';
import type { OverlayName } from './overlays.ts';
import type { GuardFacts } from './panels/guard-details.tsx';
import type { Shape } from './shapes.ts';

/** Shapes, by the overlay that shows them. */
export type Drawing = Partial<Record<OverlayName, Shape[]>>;

/** One agent at one moment. It shares nothing that the game may change. */
export interface AgentSnapshot {
  id: string;
  at: Vec3;
  goal: string | null;
  /** The most urgent first, each with no verdict if it was not asked. */
  goals: { name: string; verdict: Verdict | null; tree?: TreeRow[] }[];
  /** For an agent whose tree is not a goal. */
  tree?: TreeRow[];
  values: [name: string, value: string][];
  guard?: GuardFacts;
  draw(isPicked: boolean): Drawing;
}

export interface Snapshot {
  agents: AgentSnapshot[];
  /** What belongs to no one agent. */
  draw(): Drawing;
  /** Where those are whom the agents look for. */
  targets: Vec3[];
  /** Those since the last snapshot. */
  events?: Happening[];
}

/** Something that happened to an agent, since the moment before. */
export interface Happening {
  id: string;
  type: string;
  details: string;
}

/** Something that X-ray watches: a squad of guards, or one agent. */
export interface Source {
  /** Those that it draws in. */
  readonly overlays: readonly OverlayName[];
  /** `picked` is the id of the agent that gets every detail. `nameFor` gives an agent an id that no other has. */
  snapshot(time: number, picked: string, nameFor: (agent: object, wanted: string) => string): Snapshot;
  /** Called when it is no longer watched. */
  stop?(): void;
}

export interface Moment {
  /** In seconds of the game's time. */
  time: number;
  snapshots: Snapshot[];
  events: Happening[];
}

const HISTORY_SECONDS = 30;

/** A moment is kept at least this often, in seconds, and whenever something happens. */
export const STEP_SECONDS = 0.1;

export const agentsAt = ({ snapshots }: Moment): AgentSnapshot[] => snapshots.flatMap(({ agents }) => agents);

export const agentAt = (moment: Moment, id: string): AgentSnapshot | undefined =>
  agentsAt(moment).find((agent) => agent.id === id);

export class History {
  /** The oldest first. The last is the present. */
  #moments: Moment[] = [{ time: 0, snapshots: [], events: [] }];
  /** While the past is shown, a copy of the list, so that what is being looked at can't run out. */
  #held: { moments: Moment[]; time: number; isPlaying: boolean } | undefined;

  get now(): Moment {
    return this.#moments.at(-1)!;
  }

  /** Those that can be scrubbed through. */
  get moments(): readonly Moment[] {
    return this.#held?.moments ?? this.#moments;
  }

  get shown(): Moment {
    const held = this.#held;
    return held ? (held.moments.findLast(({ time }) => time <= held.time + 1e-9) ?? held.moments[0]!) : this.now;
  }

  get isInPast(): boolean {
    return !!this.#held;
  }

  get isPaused(): boolean {
    return this.#held?.isPlaying === false;
  }

  /** `seconds` have passed since the last moment. */
  add(seconds: number, snapshots: Snapshot[]): void {
    const events = snapshots.flatMap((snapshot) => snapshot.events ?? []);
    const [moments, last] = [this.#moments, this.now];
    const stepOf = ({ time }: Pick<Moment, 'time'>): number => Math.floor(time / STEP_SECONDS);
    const moment = { time: last.time + seconds, snapshots, events };
    // The first moment of each step stays. So does one with an event, though not more often than 60 times a second.
    const before = moments.at(-2);
    const isKept =
      before && (stepOf(before) < stepOf(last) || (last.events.length > 0 && last.time - before.time > 0.015));
    if (seconds === 0 || (before ? !isKept : last.snapshots.length === 0))
      moment.events = [...moments.pop()!.events, ...events];
    moments.push(moment);
    while (moments[1] && moments[1].time <= moment.time - HISTORY_SECONDS) moments.shift();

    const held = this.#held;
    if (held?.isPlaying && (held.time += seconds) > held.moments.at(-1)!.time) this.goLive();
  }

  /** Pauses at the last moment up to `time`, or at the oldest. */
  seek(time: number): void {
    const moments = this.#held?.moments ?? [...this.#moments];
    this.#held = { moments, time: Math.min(Math.max(time, moments[0]!.time), moments.at(-1)!.time), isPlaying: false };
  }

  step(way: 1 | -1): void {
    this.seek((this.moments[this.moments.indexOf(this.shown) + way] ?? this.shown).time);
  }

  /** Playing from the past goes on to the end of what was held, and from there to the present. */
  togglePause(): void {
    if (this.#held) this.#held.isPlaying = !this.#held.isPlaying;
    else this.seek(this.now.time);
  }

  goLive(): void {
    this.#held = undefined;
  }
}
