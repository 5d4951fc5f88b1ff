/**
 * A way to play. Each run has a mode, which owns its restarting, ranking and ending, so nothing else asks which it is.
 * The campaign's is in campaign.ts, a Climb's in climb-session.ts, a replay's in levels/open-replay.ts, a playtest's
 * and a lesson's in lab/lab-state.ts, and a bot's in live/bot.ts.
 */
import type { Tuning } from '../../sim/index.ts';
import type { ClimbMode } from '../app-state.ts';
import type { OpenLevel } from '../levels/open-level.ts';
import type { Place } from '../links/link.ts';
import type { Run, Setup, Unranked } from './run.ts';

export interface RunMode {
  /** Why its runs set no record. */
  readonly unranked?: Unranked;
  /** Tuning that is not the player's, and so costs no record. */
  readonly tuning?: Tuning;
  /** Whether the bot of `fangfall --bot` plays its runs. */
  readonly isForBots?: boolean;
  readonly opensXray?: boolean;
  /** Whether X-ray starts with the whole of a small level in view, and draws every actor. */
  readonly showsRoom?: boolean;
  readonly series?: Series;
  /** Called as a run starts, before anything shows it. */
  begin?(run: Run): void;
  /** Stores how a run stands. Called at each point, when play stops or goes on, and when the run ends or is left. */
  rank?(run: Run): void;
  /**
   * What differs from the usual restart, which has the same level, mode and tuning. Nothing refuses the restart.
   * `isRerun` is true for a restart that is to compare two runs, as X-ray's is.
   */
  restart?(run: Run, isRerun: boolean): Partial<Start> | undefined;
  /** The level that a win leads to, and whether the campaign's ending comes first. */
  afterWin?(run: Run): { next: string | undefined; isEnding: boolean };
  /** What a reload comes back to. Without it, the title. */
  place?(run: Run): Place;
}

/** Runs that are ranked together. One that is under way has no Restart, and a lost record is lost for those after it. */
export interface Series {
  /** It takes the place of Restart in the pause menu, and of the result at the end of a run. */
  readonly screen: ClimbMode;
  /** From 1 to `count`. */
  readonly number: number;
  readonly count: number;
  /** The whole series', with what this run has given so far. */
  score(run: Run): number;
}

/** Without a seed a run gets a new one, and without `easier` the player's own setting. */
export interface Start extends Partial<Setup> {
  readonly opened: OpenLevel;
  readonly mode: RunMode;
}
