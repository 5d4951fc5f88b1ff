import { Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { along, COMPASS, raised, type Vec3 } from '../../src/sim/vector.ts';
import { createFollower, faceNorth, follow, forwardOf, type Follower } from '../../src/view/camera.ts';

const FEET = { x: 20, y: 1, z: 20 };
const STILL = { x: 0, z: 0 };

function watching(aspect: number): Follower {
  const follower = createFollower();
  follower.camera.aspect = aspect;
  follower.camera.updateProjectionMatrix();
  follow(follower, FEET, STILL, 0);
  return follower;
}

/** From −1 to 1 each way, with y up. */
const onScreen = ({ camera }: Follower, point: Vec3): Vector3 => new Vector3().copy(point).project(camera);

describe('the camera', () => {
  it('shows `forward` as straight up, after any number of turns', () => {
    const follower = watching(16 / 9);
    for (const step of [0, 1, 1, 1, -1, -1, -1, -1, -1]) {
      follower.steps += step;
      for (let frame = 0; frame < 90; frame++) follow(follower, FEET, STILL, 1 / 60);
      const ahead = onScreen(follower, along(FEET, forwardOf(follower), 5));
      expect(ahead.x).toBeCloseTo(0);
      expect(ahead.y).toBeGreaterThan(0.2);
    }
    faceNorth(follower);
    expect(forwardOf(follower)).toEqual(COMPASS.north);
  });

  it.each([21 / 9, 16 / 9, 1, 9 / 19])('keeps a soldier’s reach and more in view at an aspect of %f', (aspect) => {
    const follower = watching(aspect);
    for (const side of Object.values(COMPASS)) {
      const { x, y } = onScreen(follower, raised(along(FEET, side, 7), 1));
      expect(Math.max(Math.abs(x), Math.abs(y))).toBeLessThan(1);
    }
  });

  it('looks ahead of a runner, the same at any frame rate', () => {
    const [slow = 0, fast = 0] = [30, 144].map((rate) => {
      const follower = watching(16 / 9);
      const at = (frame: number): Vec3 => along(FEET, COMPASS.east, (5 * frame) / rate);
      for (let frame = 1; frame <= 2 * rate; frame++) follow(follower, at(frame), { x: 5, z: 0 }, 1 / rate);
      return onScreen(follower, at(2 * rate)).x;
    });
    expect(slow).toBeLessThan(-0.03);
    expect(slow).toBeCloseTo(fast, 1);
  });

  it('jumps rather than glides to a player who was put far away', () => {
    const follower = watching(16 / 9);
    const far = along(FEET, COMPASS.east, 30);
    expect(follow(follower, far, STILL, 1 / 60)).toBe(true);
    expect(onScreen(follower, far).x).toBeCloseTo(0);
  });
});
