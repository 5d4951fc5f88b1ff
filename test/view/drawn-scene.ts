import { Mesh, PerspectiveCamera, type InstancedBufferGeometry, type ShaderMaterial } from 'three';
import { catalogWith, readLevel, TICK, type World } from '../../src/sim/index.ts';
import { DRAW_ORDER } from '../../src/view/batch.ts';
import type { EntityFrame } from '../../src/view/entities/draw-context.ts';
import { createEntityLayer } from '../../src/view/entities/entity-layer.ts';
import { levelFile, play, type Driver, type Sketch } from '../scene.ts';

/** Models are instanced, and quads are not. */
export const copiesIn = ({ instanceCount, drawRange }: InstancedBufferGeometry) =>
  drawRange.count === Infinity ? instanceCount : drawRange.count / 6;

/** Plays a scene in front of a camera that sees all of it. There is no GPU: tests read the instance buffers. */
export async function drawnScene(sketch: Sketch, catalog = catalogWith([])) {
  const models = new Map();
  const run = play(readLevel(JSON.stringify(levelFile(sketch)), 'scene', catalog), sketch.seed);
  const entities = await createEntityLayer(run.level, models);
  const camera = new PerspectiveCamera(60, 1, 1, 500);
  camera.position.set(10, 100, 60);
  camera.lookAt(10, 0, 10);
  camera.updateMatrixWorld();

  const meshes: Mesh<InstancedBufferGeometry, ShaderMaterial>[] = [];
  entities.object.traverse((node) => {
    if (node instanceof Mesh) meshes.push(node);
  });
  const ofOrder = (order: number) => meshes.filter((mesh) => mesh.renderOrder === order);

  function draw(world: World = run.world, overrides: Partial<EntityFrame> = {}): void {
    entities.update({
      world,
      camera,
      blend: 1,
      elapsed: TICK,
      clock: 0,
      viewport: { width: 720, height: 720 },
      isFar: false,
      pixelsPerMetre: Infinity,
      guides: true,
      covered: [],
      pebbleAim: null,
      reducedMotion: false,
      lightAt: (_point, out) => out.setScalar(1),
      isCutAway: () => false,
      mayBeHidden: () => false,
      light: () => {},
      warn: () => {},
      ...overrides,
    });
  }

  return {
    ...run,
    entities,
    fetched: [...models.keys()] as string[],
    meshes,
    draw,
    play: (ticks: number, driver?: Driver, onFrame?: () => void) => {
      for (let tick = 0; tick < ticks; tick++) {
        run.step(driver);
        draw();
        onFrame?.();
      }
    },
    count: (order: number) => ofOrder(order).reduce((sum, { geometry }) => sum + copiesIn(geometry), 0),
    playerAt: () => {
      const place = ofOrder(DRAW_ORDER.player)[0].geometry.getAttribute('place');
      return { x: place.getX(0), y: place.getY(0), z: place.getZ(0) };
    },
  };
}
