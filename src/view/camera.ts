import { MathUtils, PerspectiveCamera, Vector3 } from 'three';
import { COMPASS, distance, turn, type Flat, type Vec3 } from '../sim/vector.ts';

/** A raised camera that trails the player, looks a little ahead of them and turns in steps. */
export interface Follower {
  readonly camera: PerspectiveCamera;
  /** Steps turned clockwise from north, and how far the picture has got with that. */
  steps: number;
  shownSteps: number;
  zoom: number;
  readonly focus: Vector3;
  readonly lead: Vector3;
  /** Where the player was a frame ago. */
  feet?: Vec3;
}

const STEP_DEGREES = 45;
const PITCH = MathUtils.degToRad(50);
const FIELD_OF_VIEW = 30;
/** Metres that the picture spans at the player, at least. A narrow window backs the camera off until both fit. */
const SPAN = { across: 15, down: 18 };
/** The camera looks at where the player will be in this many seconds, up to `MAX_LEAD` metres ahead. */
const LEAD_SECONDS = 0.4;
const MAX_LEAD = 2;
/** Metres above the player's feet that the middle of the picture is aimed at. */
const CHEST = 1.2;
/** Farther than a dash goes in one slow frame, so it is a restart or a rewind. */
const JUMP_CUT = 4;

export const createFollower = (): Follower => ({
  camera: new PerspectiveCamera(FIELD_OF_VIEW, 1, 8, 400),
  steps: 0,
  shownSteps: 0,
  zoom: 1,
  focus: new Vector3(),
  lead: new Vector3(),
});

/** Where the camera is turning to, not where it has got, so that a held key means one direction at once. */
export const forwardOf = ({ steps }: Follower): Flat => turn(COMPASS.north, steps * STEP_DEGREES);

export function faceNorth(follower: Follower): void {
  follower.steps = follower.shownSteps = 0;
  follower.feet = undefined;
}

/** `velocity` is the player's, in m/s, and `seconds` is real time. Says whether the camera had to jump. */
export function follow(follower: Follower, feet: Vec3, velocity: Flat, seconds: number): boolean {
  const { camera, focus, lead } = follower;
  const hasJumped = !follower.feet || distance(follower.feet, feet) > JUMP_CUT;
  const ease = (from: number, to: number, rate: number): number =>
    hasJumped ? to : MathUtils.damp(from, to, rate, seconds);
  follower.feet = feet;
  follower.shownSteps = ease(follower.shownSteps, follower.steps, 11);

  const leadScale = hasJumped ? 0 : Math.min(LEAD_SECONDS, MAX_LEAD / Math.hypot(velocity.x, velocity.z));
  lead.set(ease(lead.x, velocity.x * leadScale, 2.5), 0, ease(lead.z, velocity.z * leadScale, 2.5));
  // Height follows slowly, so a jump doesn't heave the world, and stops at the grid's floor when the player falls out.
  focus.set(
    ease(focus.x, feet.x + lead.x, 7),
    ease(focus.y, Math.max(feet.y, 0) + CHEST, 3.5),
    ease(focus.z, feet.z + lead.z, 7),
  );

  const span = follower.zoom * Math.max(SPAN.down, SPAN.across / camera.aspect);
  const range = span / 2 / Math.tan(MathUtils.degToRad(FIELD_OF_VIEW / 2));
  const yaw = MathUtils.degToRad(follower.shownSteps * STEP_DEGREES);
  camera.position.setFromSphericalCoords(range, Math.PI / 2 - PITCH, -yaw).add(focus);
  camera.lookAt(focus);
  camera.updateMatrixWorld();
  return hasJumped;
}
