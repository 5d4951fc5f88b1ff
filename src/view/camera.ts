import { MathUtils, PerspectiveCamera, Vector3 } from 'three';
import type { Vec2, Vec3 } from '../ai/index.ts';
import { along, clamp, COMPASS, distance, dot, offset, turn } from '../ai/low-level.ts';

/** A camera above the player that follows them, looks a little ahead and turns in steps. */
export interface FollowCamera {
  readonly camera: PerspectiveCamera;
  /** Steps turned clockwise from north: the target, and the eased value that is shown. */
  steps: number;
  shownSteps: number;
  /** Runs ahead of `shownSteps`, so that a turn starts as gently as it ends. */
  leadSteps: number;
  zoom: number;
  shownZoom: number;
  readonly focus: Vector3;
  readonly lead: Vector3;
  /** Where the player was a frame ago. */
  feet?: Vec3;
  /** The camera looks half way along this, such as to where an aimed throw would land. */
  aim?: Vec2 | null;
  /** The level's size. If given, the picture keeps to the level rather than show the lake beside it. */
  bounds?: { width: number; depth: number };
}

const STEP_DEGREES = 45;
export const PITCH = MathUtils.degToRad(50);
const FIELD_OF_VIEW = 30;
/** Metres that the picture spans at the player, at least. A narrow window backs the camera off until both fit. */
const SPAN = { across: 15, down: 18 };
/** The camera looks at where the player will be in this many seconds, up to `MAX_LEAD` metres ahead. */
const LEAD_SECONDS = 0.4;
const MAX_LEAD = 2;
/** Metres above the player's feet that the middle of the picture is aimed at. */
const CHEST = 1.2;
/** Metres. More than a dash covers in one slow frame, so such a move is a restart or a rewind. */
const TELEPORT_DISTANCE = 4;
/** Metres of floor that stay in view on every side of the player, however near the level's edge they are. */
const MIN_FLOOR_SHOWN = 9;
/** Metres of lake that the picture may show past the level's edge. */
const OVERLAP = 2;
/** The fewest CSS pixels to a metre at which actors can still be told apart. */
const MIN_PIXELS_PER_METRE = 12;
/** How far the hardest shake swings, in radians. */
const SHAKE = 0.005;

export const createFollowCamera = (): FollowCamera => ({
  camera: new PerspectiveCamera(FIELD_OF_VIEW),
  steps: 0,
  shownSteps: 0,
  leadSteps: 0,
  zoom: 1,
  shownZoom: 1,
  focus: new Vector3(),
  lead: new Vector3(),
});

/** Uses the target angle, not the eased one, so that a held key changes direction at once. */
export const forwardOf = ({ steps }: FollowCamera): Vec2 => turn(COMPASS.north, steps * STEP_DEGREES);

export function faceNorth(rig: FollowCamera): void {
  rig.steps = 0;
  rig.feet = undefined;
}

const spanAt = (aspect: number): number => Math.max(SPAN.down, SPAN.across / aspect);

/** At the middle of a picture that is `height` pixels tall. */
export const pixelsPerMetre = ({ shownZoom, camera }: FollowCamera, height: number): number =>
  height / (shownZoom * spanAt(camera.aspect));

/** A small screen gets less of a level's `zoom` than it asks for. */
export const legibleZoom = (zoom: number, { width, height }: { width: number; height: number }): number =>
  Math.min(zoom, Math.max(1, height / spanAt(width / height) / MIN_PIXELS_PER_METRE));

/** `velocity` is the player's, in m/s, and `seconds` is real time. Says whether the camera had to jump. */
export function follow(rig: FollowCamera, feet: Vec3, velocity: Vec2, seconds: number): boolean {
  const { camera, focus, lead } = rig;
  const hasJumped = !rig.feet || distance(rig.feet, feet) > TELEPORT_DISTANCE;
  const ease = (from: number, to: number, rate: number): number =>
    hasJumped ? to : MathUtils.damp(from, to, rate, seconds);
  rig.feet = feet;
  rig.leadSteps = ease(rig.leadSteps, rig.steps, 16);
  rig.shownSteps = ease(rig.shownSteps, rig.leadSteps, 16);
  rig.shownZoom = ease(rig.shownZoom, rig.zoom, 14);
  const span = rig.shownZoom * spanAt(camera.aspect);

  const leadScale = hasJumped ? 0 : Math.min(LEAD_SECONDS, MAX_LEAD / Math.hypot(velocity.x, velocity.z));
  const [ahead, scale, rate] = rig.aim ? [rig.aim, 0.5, 5] : [velocity, leadScale, 2.5];
  lead.set(ease(lead.x, ahead.x * scale, rate), 0, ease(lead.z, ahead.z * scale, rate));
  const middle = clampToLevel(rig, along(feet, lead), span);
  // Height follows slowly, so that a jump doesn't move the whole picture. It stops at 0 if the player falls out.
  focus.set(ease(focus.x, middle.x, 7), ease(focus.y, Math.max(feet.y, 0) + CHEST, 3.5), ease(focus.z, middle.z, 7));

  const range = span / 2 / Math.tan(MathUtils.degToRad(FIELD_OF_VIEW / 2));
  const yaw = MathUtils.degToRad(rig.shownSteps * STEP_DEGREES);
  camera.position.setFromSphericalCoords(range, Math.PI / 2 - PITCH, -yaw).add(focus);
  camera.lookAt(focus);
  camera.updateMatrixWorld();
  [camera.near, camera.far] = [range / 4, range * 2 + 200];
  camera.updateProjectionMatrix();
  return hasJumped;
}

/** Moves the focus from `feet` toward the level's middle, so that less of the lake is shown. */
function clampToLevel({ bounds, camera, shownSteps }: FollowCamera, feet: Vec3, span: number): Vec3 {
  if (!bounds) return feet;
  const { width, depth } = bounds;
  const fromCentre = offset({ x: width / 2, z: depth / 2 }, feet);
  const shift = (point: Vec3, compass: Vec2, halfShown: number, halfClear: number, skew = 0): Vec3 => {
    const axis = turn(compass, shownSteps * STEP_DEGREES);
    const play = Math.max(0, (Math.abs(axis.x) * width + Math.abs(axis.z) * depth) / 2 - halfShown + OVERLAP);
    const out = dot(fromCentre, axis) + skew;
    const most = Math.max(0, halfClear - MIN_FLOOR_SHOWN);
    return along(point, axis, clamp(clamp(out, -play, play) - out, -most, most));
  };
  const [across, down] = [(span * camera.aspect) / 2, span / 2 / Math.sin(PITCH)];
  const centred = shift(feet, COMPASS.east, across, across * 0.9);
  // In perspective less floor is seen below the middle than above it, and the interface covers some of that.
  return shift(centred, COMPASS.north, down, down * 0.7, down * 0.14);
}

/** Call after `follow`. It only rotates the camera, so the cut-away stays still. An amount of 1 is a hard blow. */
export function shake({ camera }: FollowCamera, shakeAmount: number): void {
  camera.rotateX(SHAKE * shakeAmount * Math.sin(shakeAmount * 19));
  camera.rotateY(SHAKE * shakeAmount * Math.sin(shakeAmount * 13));
  camera.updateMatrixWorld();
}
