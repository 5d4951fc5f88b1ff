/** Physics alone, for the simulation to be measured against: frictionless spheres that walk on a floor among pillars. */
import RAPIER from '@dimforge/rapier3d-compat';
import * as CANNON from 'cannon-es';

const RADIUS = 0.35;
const SPEED = 1.6;

/** Each sphere walks a slow circle of its own. */
const velocityOf = (index: number, tick: number) => {
  const angle = index * 2.4 + tick / 200;
  return { x: Math.cos(angle) * SPEED, z: Math.sin(angle) * SPEED };
};

/** Each returns `steer`, which is not timed, and `step`, which is. */
export async function rapierCrowd({ size, pillars, places }) {
  await RAPIER.init();
  const world = new RAPIER.World({ x: 0, y: -30, z: 0 });
  const box = (hx, hy, hz, x, y, z) =>
    world.createCollider(RAPIER.ColliderDesc.cuboid(hx, hy, hz).setTranslation(x, y, z).setFriction(0));
  box(size, 0.5, size, size / 2, 0.5, size / 2);
  for (const { x, z } of pillars) box(0.5, 1, 0.5, x + 0.5, 2, z + 0.5);
  const bodies = places.map(({ x, z }) => {
    const shape = RAPIER.RigidBodyDesc.dynamic().setTranslation(x + 0.5, 1 + RADIUS, z + 0.5);
    const body = world.createRigidBody(shape.lockRotations());
    world.createCollider(RAPIER.ColliderDesc.ball(RADIUS).setFriction(0), body);
    return body;
  });
  return {
    steer: (tick) => bodies.forEach((body, n) => body.setLinvel({ ...velocityOf(n, tick), y: body.linvel().y }, true)),
    step: () => world.step(),
  };
}

export function stockCannonCrowd({ size, pillars, places }) {
  const world = new CANNON.World({ gravity: new CANNON.Vec3(0, -30, 0) });
  world.defaultContactMaterial.friction = 0;
  const add = (mass, shape, x, y, z) => {
    const body = new CANNON.Body({ mass, shape, position: new CANNON.Vec3(x, y, z), fixedRotation: true });
    world.addBody(body);
    return body;
  };
  add(0, new CANNON.Box(new CANNON.Vec3(size, 0.5, size)), size / 2, 0.5, size / 2);
  for (const { x, z } of pillars) add(0, new CANNON.Box(new CANNON.Vec3(0.5, 1, 0.5)), x + 0.5, 2, z + 0.5);
  const bodies = places.map(({ x, z }) => add(1, new CANNON.Sphere(RADIUS), x + 0.5, 1 + RADIUS, z + 0.5));
  return {
    steer: (tick) => bodies.forEach((body, n) => Object.assign(body.velocity, velocityOf(n, tick))),
    step: () => world.step(1 / 60),
  };
}
