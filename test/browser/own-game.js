/** Someone else's three.js game, with guards, an agent of its own and X-ray, from the built library. */
import * as THREE from 'three';
import { createGuards, createSelector, createSelectorState, no, worldFromBlocks } from './ai.js';
import { createXray } from './xray.js';

const renderer = new THREE.WebGLRenderer({ canvas: document.querySelector('canvas'), logarithmicDepthBuffer: true });
renderer.setSize(innerWidth - 40, innerHeight - 60);
const scene = new THREE.Scene();
scene.background = new THREE.Color('#cfe3f5');
scene.add(new THREE.HemisphereLight('#fff', '#665', 3));
const camera = new THREE.PerspectiveCamera(50, (innerWidth - 40) / (innerHeight - 60));
camera.position.set(17, 21, 24);
camera.lookAt(17, 0, 8);

function box(colour, [width, height, depth], position) {
  const geometry = new THREE.BoxGeometry(width, height, depth).translate(0, height / 2, 0);
  const mesh = new THREE.Mesh(geometry, new THREE.MeshLambertMaterial({ color: colour }));
  mesh.position.set(...position);
  scene.add(mesh);
  return mesh;
}

box('#eee8d8', [24, 1, 16], [12, 0, 8]);
box('#a98', [1, 3, 12], [10.5, 1, 10]);
const isSolid = (x, y, z) => y === 0 || (x === 10 && z >= 4);
const guards = createGuards(worldFromBlocks({ width: 24, height: 4, depth: 16, isSolid }));
const person = (colour, x, z) => box(colour, [0.6, 1.8, 0.6], [x, 1, z]).position;
const route = [new THREE.Vector3(4, 1, 12), new THREE.Vector3(18, 1, 12)];
guards.add({ position: person('#c33', 4, 12), route });
guards.add({ position: person('#c33', 14, 8), facing: { x: 1, z: 0 } });
const player = person('#36c', 1, 1);

const goals = [{ name: 'flee', canStart: ({ health }) => health < 3 || no('still-healthy') }, { name: 'graze' }];
const think = createSelector(goals);
const deer = { name: '<b>deer</b>', position: person('#a73', 21, 2), health: 10, mind: createSelectorState(), goals };
deer.values = () => ({ health: deer.health });

const xray = createXray({ scene, camera });
xray.watch(guards);
xray.watch(deer);

/** The test plays the frames. */
function play(seconds) {
  for (let frame = 0; frame < seconds * 30; frame++) {
    guards.update(1 / 30, { position: player });
    think(deer.mind, deer);
    xray.update(1 / 30);
  }
}

renderer.setAnimationLoop(() => {
  xray.update(0);
  renderer.render(scene, camera);
});
window.game = { play, guards, deer, xray, camera, player, clicks: [] };
addEventListener('click', ({ defaultPrevented }) => window.game.clicks.push(defaultPrevented));
