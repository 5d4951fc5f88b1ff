/** The renderer, the light and the camera, and what the pointer is on. */
import { Box3, Color, DirectionalLight, DoubleSide, HemisphereLight, MathUtils, Mesh, PerspectiveCamera } from 'three';
import { Plane, Raycaster, Scene, Vector2, Vector3, WebGLRenderer, type Intersection, type Object3D } from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { materialsIn } from './open-model.ts';

/** From what the camera looks at to the camera, and to the sun. */
const VIEW = new Vector3(0, 25, 25);
const SUN = new Vector3(-22, 34, 20);
/** How far from what the camera looks at there are shadows, in metres. */
const SHADOW_REACH = 34;

const SIDES = [new Vector3(1, 0, 0), new Vector3(-1, 0, 0), new Vector3(0, 0, 1), new Vector3(0, 0, -1)];

export type Stage = ReturnType<typeof createStage>;

export function createStage(canvas: HTMLCanvasElement) {
  const renderer = new WebGLRenderer({ canvas, antialias: true });
  renderer.shadowMap.enabled = renderer.localClippingEnabled = true;

  const sun = new DirectionalLight('#ffdcb8', 2.1);
  sun.castShadow = true;
  sun.shadow.mapSize.setScalar(2048);
  sun.shadow.normalBias = 0.06;
  sun.shadow.bias = -0.0005;
  Object.assign(sun.shadow.camera, {
    left: -SHADOW_REACH,
    right: SHADOW_REACH,
    top: SHADOW_REACH,
    bottom: -SHADOW_REACH,
  });
  const scene = new Scene().add(sun, sun.target, new HemisphereLight('#b9b8ff', '#7a5f8c', 1.8));
  scene.background = new Color('#191a3a');

  const camera = new PerspectiveCamera(42);
  const controls = new OrbitControls(camera, canvas);
  Object.assign(controls, { maxPolarAngle: 1.45, minDistance: 3, screenSpacePanning: false });

  /** What is above the first and between the others is not drawn, so that a roof doesn't hide the hero. */
  const cutaway = [new Vector3(0, -1, 0), ...SIDES].map((normal) => new Plane(normal, 0));
  const [ceiling, ...walls] = cutaway as [Plane, ...Plane[]];
  const isCutAway = (point: Vector3): boolean => cutaway.every((plane) => plane.distanceToPoint(point) < 0);
  let level: Object3D | undefined;
  const bounds = new Box3();

  new ResizeObserver(() => {
    renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
    renderer.setSize(canvas.clientWidth, canvas.clientHeight, false);
    camera.aspect = canvas.clientWidth / Math.max(1, canvas.clientHeight);
    camera.zoom = Math.min(1, Math.sqrt(camera.aspect));
  }).observe(canvas);

  const isShown = (object: Object3D | null): boolean => !object || (object.visible && isShown(object.parent));
  function hitsOf(ray: Raycaster): Intersection[] {
    const hits = level ? ray.intersectObject(level) : [];
    return hits.filter(({ object, point }) => object instanceof Mesh && !isCutAway(point) && isShown(object));
  }

  return {
    renderer,
    scene,
    camera,
    /** Of the level, as `show` found it. */
    bounds,

    show(shown: Object3D): void {
      scene.add((level = shown));
      bounds.makeEmpty();
      shown.updateMatrixWorld();
      shown.traverseVisible((each) => each instanceof Mesh && bounds.expandByObject(each));
      if (bounds.isEmpty()) bounds.setFromObject(shown);
      ceiling.constant = bounds.max.y + 1;
      // Two-sided, as it is for the guards.
      for (const material of materialsIn(shown)) {
        Object.assign(material, {
          clippingPlanes: cutaway,
          clipIntersection: true,
          clipShadows: true,
          side: DoubleSide,
        });
      }
    },

    /** Looks a little past the point, into the level. Without one, it takes in the whole level, whatever its size. */
    lookAt(point?: Vector3): void {
      bounds.getCenter(controls.target);
      if (point)
        controls.target
          .sub(point)
          .setY(0)
          .clampLength(0, 7.5 * Math.min(1, camera.aspect))
          .add(point);
      const distance = Math.min(point ? VIEW.length() : Infinity, 1.4 * bounds.getSize(new Vector3()).length());
      controls.minDistance = Math.min(3, distance / 10);
      camera.position.copy(VIEW).setLength(distance).add(controls.target);
    },

    /** Lets a point stray a few metres from the middle of the picture, and no further. It says whether it has more to do. */
    follow(point: Vector3, seconds: number): boolean {
      const offset = point.clone().sub(controls.target);
      const slack = offset
        .clone()
        .setY(0)
        .clampLength(0, 4 * Math.min(1, camera.aspect));
      const isFar = offset.sub(slack).length() > 0.05;
      offset.multiplyScalar(1 - Math.exp(-3 * seconds));
      controls.target.add(offset);
      camera.position.add(offset);
      return isFar;
    },

    /** Turns right and forward on the screen into a direction along the floor. */
    directionOf: (right: number, forward: number): Vector3 =>
      new Vector3(right, 0, -forward).applyAxisAngle(camera.up, controls.getAzimuthalAngle()).normalize(),

    /** Cuts away what is above `point`, from there to the camera and `reach` metres around. With no point, it grows back. */
    cutAway(point: Vector3 | undefined, reach: number, seconds: number): void {
      ceiling.constant = MathUtils.damp(ceiling.constant, point?.y ?? bounds.max.y + 1, 10, seconds);
      if (point)
        for (const wall of walls)
          wall.constant = -Math.max(wall.normal.dot(point), wall.normal.dot(camera.position)) - reach;
    },
    isCutAway,

    rayAt({ clientX, clientY }: MouseEvent): Raycaster {
      const { left, top, width, height } = canvas.getBoundingClientRect();
      const ray = new Raycaster();
      ray.setFromCamera(new Vector2((2 * (clientX - left)) / width - 1, 1 - (2 * (clientY - top)) / height), camera);
      return ray;
    },

    /** What the ray meets of the level as it is drawn, the nearest first. */
    hitsOf,

    render(): void {
      controls.update();
      const distance = controls.getDistance();
      Object.assign(camera, { near: distance / 50, far: distance * 30 }).updateProjectionMatrix();
      // In steps of 8 m, or the edges of shadows would crawl.
      sun.position.copy(sun.target.position.copy(controls.target).divideScalar(8).round().multiplyScalar(8)).add(SUN);
      renderer.render(scene, camera);
    },
  };
}
