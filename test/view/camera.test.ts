import { Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { along, COMPASS, raised, type Vec3 } from '../../src/ai/spatial/vector.ts';
import { THROW_RANGE } from '../../src/sim/index.ts';
import { createFollowCamera, faceNorth, follow, forwardOf, type FollowCamera } from '../../src/view/camera.ts';

const FEET = { x: 20, y: 1, z: 20 };
const STILL = { x: 0, z: 0 };

function watching(aspect: number): FollowCamera {
  const rig = createFollowCamera();
  rig.camera.aspect = aspect;
  rig.camera.updateProjectionMatrix();
  follow(rig, FEET, STILL, 0);
  return rig;
}

/** From −1 to 1 each way, with y up. */
const onScreen = ({ camera }: FollowCamera, point: Vec3): Vector3 => new Vector3().copy(point).project(camera);

describe('the camera', () => {
  it('shows `forward` as straight up, after any number of turns', () => {
    const rig = watching(16 / 9);
    for (const step of [0, 1, 1, 1, -1, -1, -1, -1, -1]) {
      rig.steps += step;
      for (let frame = 0; frame < 90; frame++) follow(rig, FEET, STILL, 1 / 60);
      const ahead = onScreen(rig, along(FEET, forwardOf(rig), 5));
      expect(ahead.x).toBeCloseTo(0);
      expect(ahead.y).toBeGreaterThan(0.2);
    }
    faceNorth(rig);
    expect(forwardOf(rig)).toEqual(COMPASS.north);
  });

  it.each([21 / 9, 16 / 9, 1, 9 / 19])('keeps a soldier’s reach and more in view at an aspect of %f', (aspect) => {
    const rig = watching(aspect);
    for (const side of Object.values(COMPASS)) {
      const { x, y } = onScreen(rig, raised(along(FEET, side, 7), 1));
      expect(Math.max(Math.abs(x), Math.abs(y))).toBeLessThan(1);
    }
  });

  it.each([16 / 9, 9 / 19])('keeps both ends of the longest throw in view at an aspect of %f', (aspect) => {
    for (const side of Object.values(COMPASS)) {
      const rig = Object.assign(watching(aspect), { aim: along(STILL, side, THROW_RANGE) });
      for (let frame = 0; frame < 60; frame++) follow(rig, FEET, STILL, 1 / 60);
      for (const metres of [0, THROW_RANGE]) {
        const { x, y } = onScreen(rig, along(FEET, side, metres));
        expect(Math.max(Math.abs(x), Math.abs(y))).toBeLessThan(0.9);
      }
    }
  });

  it('looks ahead of a runner, the same at any frame rate', () => {
    const [slow = 0, fast = 0] = [30, 144].map((rate) => {
      const rig = watching(16 / 9);
      const at = (frame: number): Vec3 => along(FEET, COMPASS.east, (5 * frame) / rate);
      for (let frame = 1; frame <= 2 * rate; frame++) follow(rig, at(frame), { x: 5, z: 0 }, 1 / rate);
      return onScreen(rig, at(2 * rate)).x;
    });
    expect(slow).toBeLessThan(-0.03);
    expect(slow).toBeCloseTo(fast, 1);
  });

  it.each([16 / 9, 9 / 19])('keeps to the level without losing the player’s surroundings, at %f', (aspect) => {
    const rig = Object.assign(watching(aspect), { bounds: { width: 60, depth: 60 } });
    const corner = { x: 1, y: 1, z: 59 };
    for (const steps of [0, 1, 2, 3]) {
      Object.assign(rig, { steps, feet: undefined });
      follow(rig, corner, STILL, 0);
      for (const side of Object.values(COMPASS)) {
        const { x, y } = onScreen(rig, raised(along(corner, side, 6), 1));
        expect(Math.max(Math.abs(x), Math.abs(y))).toBeLessThan(1);
      }
      expect(onScreen(rig, corner).setZ(0).length()).toBeGreaterThan(steps === 0 ? 0.1 : 0);
    }
  });

  it('never jerks as the player dashes, turns back and turns the view', () => {
    const rig = Object.assign(watching(16 / 9), { bounds: { width: 30, depth: 30 } });
    let feet = FEET;
    const seen = Array.from({ length: 240 }, (_, frame) => {
      const velocity = { x: frame < 60 ? 0 : frame < 72 ? -12 : frame < 150 ? 5 : -5, z: 0 };
      if (frame === 180) rig.steps++;
      follow(rig, (feet = along(feet, velocity, 1 / 60)), velocity, 1 / 60);
      return onScreen(rig, along(FEET, COMPASS.north, 5)).setZ(0);
    });
    const jerks = seen.slice(60).map((now, n) =>
      now
        .clone()
        .add(seen[n + 58])
        .addScaledVector(seen[n + 59], -2)
        .length(),
    );
    expect(Math.max(...jerks)).toBeLessThan(0.025);
  });

  it('jumps rather than glides to a player who was put far away', () => {
    const rig = watching(16 / 9);
    const far = along(FEET, COMPASS.east, 30);
    expect(follow(rig, far, STILL, 1 / 60)).toBe(true);
    expect(onScreen(rig, far).x).toBeCloseTo(0);
  });
});
