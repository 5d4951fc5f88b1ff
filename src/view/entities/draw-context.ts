import type { Vec2, Vec3 } from '../../ai/index.ts';
import type { DynamicLight } from '../dynamic-light.ts';
import type { Frame } from '../layer.ts';
import type { StealthDrawing } from '../senses/stealth-drawing.ts';
import type { Warning } from '../terrain/falls.ts';
import type { Appearance } from './appearance.ts';
import type { BatchSet } from './models/batch-set.ts';
import type { Decal } from './shapes/decals.ts';
import type { ScreenMarker, Size } from './shapes/screen-markers.ts';
import type { Billboard } from './shapes/billboards.ts';
import type { Rgb } from './colours.ts';
import type { Burst } from './particles.ts';
import type { Sight } from '../senses/sight.ts';
import { seconds, TICKS_PER_SECOND, type State } from '../../sim/index.ts';

/** What the entity layer needs for a frame, in addition to `Frame`. */
export interface EntityFrame extends Frame {
  viewport: Size;
  /** Whether the camera is so far away that the player needs a marker. */
  isFar: boolean;
  /** See `ImpostorView`. */
  pixelsPerMetre: number;
  guides: boolean;
  /** See `View`, for both. */
  covered: readonly Pick<DOMRect, 'left' | 'top' | 'right' | 'bottom'>[];
  pebbleAim: Vec2 | null;
  reducedMotion: boolean;
  /** Whether terrain may come between someone standing at `feet` and the camera. */
  mayBeHidden: (feet: Vec3) => boolean;
  /** Lights the terrain for this frame, if the quality allows. */
  light: (light: DynamicLight) => void;
  /** Colours a piece of cracked stone for this frame. */
  warn: (piece: number, warning: Warning) => void;
}

/** One frame, and the functions to draw it with. Decals, billboards and bursts that are off screen are skipped. */
export interface DrawContext extends EntityFrame {
  appearanceOf: (kind: string) => Appearance;
  models: BatchSet;
  sight: Sight;
  /** Only in a level that needs it. */
  stealth: StealthDrawing | undefined;
  /** Seconds since a tick, negative for one that is yet to come. It runs on after the game is over. */
  since: (tick: number) => number;
  /** True for just one frame. */
  hasJustPassed: (tick: number) => boolean;
  /** Whether anything within `radius` of a point could be on screen. */
  isInView: (point: Vec3, radius: number) => boolean;
  /** The floor under a point, if it is near enough to take a shadow. */
  floorUnder: (point: Vec3) => Vec3 | undefined;
  /** Calls `draw` later in the frame, but only for the few points nearest the player. Not for attack warnings. */
  ifAmongNearest: (point: Vec3, draw: () => void) => void;
  decal: (decal: Decal) => void;
  billboard: (billboard: Billboard) => void;
  screenMarker: (screenMarker: ScreenMarker) => void;
  burst: (burst: Burst, at: Vec3, colour: Rgb) => void;
}

// A frame's time in ticks. Animation that is timed by it is right even on the first frame after a rewind.

export interface Timeline {
  state: State;
  /** Whether this frame doesn't follow on from the last: the first, or one after a restart or a rewind. */
  isJump: boolean;
  /** `Frame.blend`, but 1 once the game is over. */
  blend: number;
  /** In ticks, with a fraction. It keeps running after the game is over, so that death animations finish. */
  now: number;
  before: number;
}

export function advanceTimeline(last: Timeline | undefined, { world: { state }, blend, elapsed }: Frame): Timeline {
  const isJump = last?.state !== state;
  const simulated = state.tick - 1 + (state.ending ? 1 : blend);
  const now = state.ending && !isJump ? Math.max(simulated, last.now + elapsed * TICKS_PER_SECOND) : simulated;
  return { state, isJump, blend: state.ending ? 1 : blend, now, before: isJump ? now : last.now };
}

/** Negative for a tick that is yet to come. */
export const secondsSince = ({ now }: Timeline, tick: number): number => seconds(now - tick);

/** True for just one frame. */
export const hasJustPassed = ({ before, now }: Timeline, tick: number): boolean => before <= tick && tick < now;
