// A block world that you dig and build in, while a crowd keeps finding you. The red hunter is two blocks wide.
import * as THREE from 'three';
import * as ai from 'fangfall/ai';

// The world is centred on 0, 0. A ring of wall has one gap of one block, and one of two.
const SIZE = 24;
const heights = Array.from({ length: SIZE * SIZE }, (_, index) => {
  const [x, z] = [index % SIZE, Math.floor(index / SIZE)];
  const isWall = Math.max(Math.abs(x - 11.5), Math.abs(z - 11.5)) === 5.5;
  return isWall && !(x === 6 && z === 11) && !(x === 17 && (z === 11 || z === 12)) ? 4 : 2;
});
const origin = { x: -SIZE / 2, y: -2, z: -SIZE / 2 };
const map = { width: SIZE, height: 8, depth: SIZE, origin, isSolid: (x, y, z) => y < heights[z * SIZE + x] };
const heightAt = ({ x, z }) => origin.y + heights[Math.floor(z - origin.z) * SIZE + Math.floor(x - origin.x)];

// Each size of body has a nav grid of its own, and one flow field that all its hunters share.
const small = { nav: ai.createNavGrid(map), hunters: [] };
const wide = { nav: ai.createNavGrid(map, { body: { radius: 0.95, height: 2.4 } }), hunters: [] };
const rules = { maxDrop: Infinity };

function setHeight(index, height) {
  heights[index] = THREE.MathUtils.clamp(height, 1, map.height);
  for (const { nav } of [small, wide]) ai.updateNavGrid(nav, { x: index % SIZE, y: 0, z: Math.floor(index / SIZE) });
  drawColumn(index);
}

function hunt(crowd, seconds) {
  const { nav, hunters } = crowd;
  // A field follows edits by itself. It needs replacing only when its target moves to another cell.
  const cell = player.position.clone().floor();
  if (!crowd.cell?.equals(cell)) Object.assign(crowd, { cell, field: ai.createFlowField(nav, player.position, rules) });
  for (const { position, userData } of hunters) {
    position.y = Math.max(position.y, heightAt(position));
    const flow = ai.flowAt(crowd.field, position);
    // Close by, each goes to a place of its own round the player. With no way there, a path leads as near as it can.
    const place = userData.offset.clone().add(player.position);
    const isFree = ai.flowAt(crowd.field, place)?.cost < 5;
    const points =
      flow?.cost > 5
        ? [ai.floorUnder(nav, position), flow.next]
        : ai.findPath(nav, position, isFree ? place : player.position, rules).points;
    ai.moveAlongPath(position, points, userData.speed * seconds);
  }
}

function walk(seconds) {
  const { position } = player;
  const step = new THREE.Vector3(held.ArrowRight - held.ArrowLeft, 0, held.ArrowDown - held.ArrowUp);
  const next = step
    .setLength(6 * seconds)
    .add(position)
    .clampScalar(origin.x + 0.4, -origin.x - 0.4);
  if (heightAt(next) <= position.y + 1) position.copy(next);
  position.y = heightAt(position);
}

// The rest is three.js.
const scene = new THREE.Scene();
scene.background = new THREE.Color('#24324a');
const sun = new THREE.DirectionalLight('white', 1.6);
sun.position.set(-3, 8, 5);
scene.add(sun, new THREE.HemisphereLight('white', 'slategray', 1.4));

const block = new THREE.BoxGeometry(0.97, 1, 0.97).translate(0.5, 0.5, 0.5);
const columns = new THREE.InstancedMesh(block, new THREE.MeshLambertMaterial(), heights.length);
function drawColumn(index) {
  const matrix = new THREE.Matrix4().makeScale(1, heights[index], 1);
  columns.setMatrixAt(
    index,
    matrix.setPosition(origin.x + (index % SIZE), origin.y, origin.z + Math.floor(index / SIZE)),
  );
  columns.setColorAt(index, new THREE.Color(['#6b4a2f', '#6fa85a', '#b9a47a'][heights[index] - 1] ?? '#9aa0a8'));
  columns.instanceMatrix.needsUpdate = columns.instanceColor.needsUpdate = true;
  columns.boundingSphere = null;
}
heights.forEach((_, index) => drawColumn(index));

function addBody(colour, radius, height, x, z, userData = {}) {
  const geometry = new THREE.CylinderGeometry(radius, radius, height).translate(0, height / 2, 0);
  const mesh = Object.assign(new THREE.Mesh(geometry, new THREE.MeshLambertMaterial({ color: colour })), { userData });
  mesh.position.set(x, 0, z);
  scene.add(mesh);
  return mesh;
}
scene.add(columns);
const player = addBody('royalblue', 0.35, 1.8, 0.5, 0.5);
wide.hunters.push(addBody('crimson', 0.95, 2.4, -10, -10, { speed: 2.5, offset: new THREE.Vector3(0, 0, -2) }));
for (let index = 0; index < 20; index++) {
  const traits = {
    speed: 2 + index / 10,
    offset: new THREE.Vector3().setFromCylindricalCoords(2 + (index % 2) * 1.5, index / 4 - 2.4, 0),
  };
  small.hunters.push(addBody('gold', 0.3, 1.2, index - 9.5, index % 2 ? 10.5 : -8.5, traits));
}

const renderer = new THREE.WebGLRenderer({ canvas: document.querySelector('canvas'), antialias: true });
renderer.setSize(innerWidth, innerHeight);
const camera = new THREE.PerspectiveCamera(45, innerWidth / innerHeight);
camera.position.set(0, 28, 19);
camera.lookAt(0, 0, 1);

const held = { ArrowLeft: 0, ArrowRight: 0, ArrowUp: 0, ArrowDown: 0 };
addEventListener('keydown', ({ key }) => (held[key] = 1));
addEventListener('keyup', ({ key }) => (held[key] = 0));
addEventListener('contextmenu', (event) => event.preventDefault());
addEventListener('pointerdown', ({ clientX, clientY, button, shiftKey }) => {
  const ray = new THREE.Raycaster();
  ray.setFromCamera(new THREE.Vector2((2 * clientX) / innerWidth - 1, 1 - (2 * clientY) / innerHeight), camera);
  const [hit] = ray.intersectObject(columns);
  if (hit) setHeight(hit.instanceId, heights[hit.instanceId] + (button === 2 || shiftKey ? 1 : -1));
});

let last = performance.now();
renderer.setAnimationLoop((now) => {
  const seconds = THREE.MathUtils.clamp((now - last) / 1000, 0, 0.1);
  last = now;
  walk(seconds);
  for (const crowd of [small, wide]) hunt(crowd, seconds);
  const cutOff = ({ nav, hunters }) =>
    hunters.filter(({ position }) => !ai.canGetTo(nav, position, player.position, rules));
  document.querySelector('output').value =
    `${cutOff(small).length + cutOff(wide).length} of 21 hunters have no way to you.`;
  renderer.render(scene, camera);
});
