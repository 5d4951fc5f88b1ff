/** A layout in play: the hero, the guards and the doors. This is what any game does with the library. */
import { createGuards, moveAlongPath, turnToward, type Guard, type Guards, type Vec3 } from 'fangfall/ai';
import type { MeshWorld } from 'fangfall/three';
import { Box3, MathUtils, Vector3, type Object3D } from 'three';
import { createFigure, type Cast, type Figure } from './figures.ts';
import type { Point } from './layout.ts';
import type { Stage } from './stage.ts';

/** As in the game, in metres and seconds. */
const [RUN, SNEAK, STEP_EVERY, STEP_CARRIES] = [5, 2.5, 0.3, 4];
export const CLAP_CARRIES = 12;

export const vectorOf = (point: Point): Vector3 => new Vector3(...point);

export type Hero = ReturnType<typeof createHero>;

export function createHero(cast: Cast) {
  const figure = createFigure(cast.hero);
  const { position } = figure.object;
  let path: Vec3[] = [];
  let sinceStep = 0;

  const hero = {
    object: figure.object,
    position,
    facing: { x: 0, z: -1 },
    crouching: false,
    isMoving: false,

    putAt(point: Vec3): void {
      position.copy(point);
      path = [];
    },
    walkTo: (world: MeshWorld, point: Vec3): void => void (path = world.findPath(position, point).points),

    /** `direction` is what the keys say. `guards` hear the steps. */
    update(seconds: number, world: MeshWorld, direction: Vector3, guards?: Guards): void {
      const metres = (hero.crouching ? SNEAK : RUN) * seconds;
      const from = position.clone();
      const wanted = from.clone().addScaledVector(direction, metres);
      if (direction.lengthSq() > 0) path = [];
      else if (path.length > 0) moveAlongPath(wanted, path, metres);
      if (!wanted.equals(from)) position.copy(world.move(from, wanted));
      // A door has shut across the path.
      if (Math.hypot(wanted.x - position.x, wanted.z - position.z) > 0.04) path = [];

      const step = position.clone().sub(from).setY(0);
      const speed = seconds > 0 ? step.length() / seconds : 0;
      hero.isMoving = speed > 0.2;
      if (hero.isMoving) hero.facing = turnToward(hero.facing, step.normalize(), 900 * seconds);
      sinceStep += seconds;
      if (hero.isMoving && !hero.crouching && sinceStep >= STEP_EVERY) {
        sinceStep = 0;
        guards?.makeNoise(position, STEP_CARRIES, 'step');
      }
      const [moving, still] = hero.crouching ? ['sneak', 'crouch'] : ['run', 'idle'];
      figure.update(seconds, hero.facing, speed, hero.isMoving ? moving : still);
    },
  };
  return hero;
}

const POSES = { staring: 'stare', shouting: 'shout', 'looking-round': 'look' } as Record<string, string | undefined>;

export type Squad = ReturnType<typeof createSquad>;

/** A guard whose route is no longer on the floor, since a mesh was left out, is not added. */
export function createSquad(world: MeshWorld, routes: Point[][], cast: Cast, stage: Stage) {
  const guards = createGuards(world);
  const figures = new Map<Guard, Figure>();
  routes.forEach((points, index) => {
    const route = points.map(vectorOf);
    if (route.some((point) => !world.floorAt(point))) return;
    const figure = createFigure(cast.guard);
    const position = figure.object.position.copy(route[0]!);
    figures.set(guards.add({ id: `guard-${index + 1}`, position, ...(route.length > 1 && { route }) }), figure);
    stage.scene.add(figure.object);
  });

  const atStart = guards.save();

  return {
    guards,
    restart: (): void => guards.load(atStart),
    update(seconds: number, hero: Hero | null): void {
      guards.update(seconds, hero && { position: hero.position, crouching: hero.crouching });
      for (const [{ facing, velocity, goal, awareness, blackboard }, figure] of figures) {
        const speed = Math.hypot(velocity.x, velocity.z);
        const clip = speed > 3 ? 'run' : speed > 0.2 ? 'walk' : (POSES[blackboard.pose ?? ''] ?? 'idle');
        const isUneasy = goal === 'search' || goal === 'investigate' || awareness > 0.1;
        figure.object.visible = !stage.isCutAway(figure.object.position);
        figure.update(seconds, facing, speed, clip, goal === 'chase' ? '!' : isUneasy ? '?' : undefined);
      }
    },
    dispose: (): void => figures.forEach((figure) => figure.dispose()),
  };
}

export type Door = ReturnType<typeof createDoor>;

/** It opens by sinking into the floor, since a file doesn't say where its hinges are. */
export function createDoor(world: MeshWorld, object: Object3D) {
  const bounds = new Box3().setFromObject(object);
  const shutAt = object.position.clone();
  const below = object.getWorldPosition(new Vector3()).sub({ x: 0, y: bounds.max.y - bounds.min.y, z: 0 });
  const openAt = object.parent!.worldToLocal(below);
  let [isOpen, share] = [false, 0];

  function draw(): void {
    object.position.lerpVectors(shutAt, openAt, share);
    object.visible = share < 0.99;
  }
  return {
    object,
    bounds,
    toggle: (): void => world.setDoor(object, (isOpen = !isOpen)),
    update(seconds: number): void {
      share = MathUtils.damp(share, Number(isOpen), 12, seconds);
      draw();
    },
    shut(): void {
      world.setDoor(object, (isOpen = false));
      share = 0;
      draw();
    },
  };
}
