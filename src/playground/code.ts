/** Writes the program for what the user has made. */
import type { Object3D } from 'three';
import type { Decoder } from './check-gltf.ts';
import { pathTo, thingsAt, type Layout, type Point } from './layout.ts';
import type { Model } from './open-model.ts';

/** A string literal. No name can end it, or the script element or comment that it is pasted into, or reorder its line. */
const literal = (text: string): string =>
  JSON.stringify(text).replace(
    /[</\p{C}\u2028\u2029]/gu,
    (character) => `\\u{${character.codePointAt(0)!.toString(16)}}`,
  );

const vector = (point: Point): string => `at(${point.join(', ')})`;

const DECODERS: Record<Decoder, [name: string, path: string, setUp: string]> = {
  draco: ['DRACOLoader', 'loaders/DRACOLoader.js', 'setDRACOLoader(new DRACOLoader())'],
  meshopt: ['MeshoptDecoder', 'libs/meshopt_decoder.module.js', 'setMeshoptDecoder(MeshoptDecoder)'],
  ktx2: ['KTX2Loader', 'loaders/KTX2Loader.js', 'setKTX2Loader(new KTX2Loader().detectSupport(renderer))'],
};

/** A whole `main.js` for Vite, with the level in `public`. */
export function codeFor(
  { fileName, scene, decoders }: Pick<Model, 'fileName' | 'scene' | 'decoders'>,
  { scale, hero, routes, doors, ignored }: Layout & { hero: Point },
): string {
  function find(thing: Object3D): string {
    if (thing.name && scene.getObjectByName(thing.name) === thing)
      return `level.getObjectByName(${literal(thing.name)})`;
    return ['level', ...pathTo(thing, scene).map((index) => `children[${index}]`)].join('.');
  }
  const listOf = (paths: number[][]): string => `[${thingsAt(paths, scene).map(find).join(', ')}]`;
  const used = decoders.map((decoder) => DECODERS[decoder]);
  const hasDoors = doors.length > 0;
  const guardOf = (route: Point[]): string =>
    `guards.add({ position: addBody('crimson', ${vector(route[0]!)})${route.length > 1 ? `, route: [${route.map(vector).join(', ')}]` : ''} });`;

  const lines = [
    "import * as THREE from 'three';",
    "import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';",
    ...used.map(([name, path]) => `import { ${name} } from 'three/addons/${path}';`),
    "import { createGuards } from 'fangfall/ai';",
    "import { worldFromScene } from 'fangfall/three';",
    "import { createXray } from 'fangfall/xray';",
    '',
    'const renderer = new THREE.WebGLRenderer({ antialias: true });',
    'renderer.setSize(innerWidth, innerHeight);',
    'document.body.append(renderer.domElement);',
    'const camera = new THREE.PerspectiveCamera(45, innerWidth / innerHeight);',
    `const loader = new GLTFLoader()${used.map(([, , setUp]) => `.${setUp}`).join('')};`,
    `const { scene: level } = await loader.loadAsync(${literal(encodeURIComponent(fileName))});`,
    scale !== 1 && `level.scale.setScalar(${scale});`,
    hasDoors && `const doors = ${listOf(doors)};`,
    ignored.length > 0 && `for (const thing of ${listOf(ignored)}) thing.removeFromParent();`,
    "const sun = new THREE.DirectionalLight('white', 2).translateX(0.4).translateZ(0.7);",
    "const scene = new THREE.Scene().add(level, sun, new THREE.HemisphereLight('white', 'slategray', 1.5));",
    '',
    'const at = (x, y, z) => new THREE.Vector3(x, y, z);',
    'function addBody(color, feet) {',
    '  const shape = new THREE.CapsuleGeometry(0.3, 1.2).translate(0, 0.9, 0);',
    '  const body = new THREE.Mesh(shape, new THREE.MeshLambertMaterial({ color }));',
    '  scene.add(body);',
    '  return body.position.copy(feet);',
    '}',
    '',
    `const world = await worldFromScene(level${hasDoors ? ', { doors }' : ''});`,
    'const guards = createGuards(world);',
    ...routes.map(guardOf),
    `const hero = addBody('deepskyblue', ${vector(hero)});`,
    `guards.on('caught', () => hero.copy(${vector(hero)}));`,
    'const xray = createXray({ scene, camera });',
    'xray.watch(guards);',
    '',
    `// The arrow keys walk, and Space makes a noise.${hasDoors ? ' E opens and shuts the doors.' : ''}`,
    'const held = {};',
    'onkeyup = ({ code }) => (held[code] = 0);',
    'onkeydown = ({ code }) => {',
    '  held[code] = 1;',
    "  if (code === 'Space') guards.makeNoise(hero, 10);",
    hasDoors &&
      "  if (code === 'KeyE') for (const door of doors) world.setDoor(door, !(door.visible = !door.visible));",
    '};',
    '',
    'const timer = new THREE.Timer();',
    'renderer.setAnimationLoop(() => {',
    '  const seconds = Math.min(timer.update().getDelta(), 0.1);',
    '  const way = at(!!held.ArrowRight - !!held.ArrowLeft, 0, !!held.ArrowDown - !!held.ArrowUp);',
    '  world.walk(hero, way.setLength(5 * seconds));',
    '  guards.update(seconds, { position: hero });',
    '  xray.update(seconds);',
    '  camera.position.set(0, 16, 12).add(hero);',
    '  camera.lookAt(hero);',
    '  renderer.render(scene, camera);',
    '});',
  ];
  return `${lines.filter((line) => line !== false).join('\n')}\n`;
}
