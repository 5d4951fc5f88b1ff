/** Mesh levels, built from boxes. */
import { BoxGeometry, Group, Mesh, MeshStandardMaterial, PlaneGeometry, Vector3 } from 'three';
import { rollBetween, seedRandom } from '../../src/ai/random.ts';

export const at = (x: number, z: number, y = 0) => new Vector3(x, y, z);

/** A box whose bottom is centred on that point. */
export function box([width, height, depth]: number[], place = at(0, 0), material = new MeshStandardMaterial()) {
  const mesh = new Mesh(new BoxGeometry(width, height, depth).translate(0, height / 2, 0), material);
  mesh.position.copy(place);
  return mesh;
}

export const ground = (width: number, depth = width) => new Mesh(new PlaneGeometry(width, depth).rotateX(-Math.PI / 2));

export const group = (...children) => new Group().add(...children);

/** A wall along x, with a doorway in its middle. */
export function wallWithDoorway(length: number, doorway = 0.9, thickness = 0.2) {
  const side = (length - doorway) / 2;
  return group(
    ...[-1, 1].map((sign) => box([side, 3, thickness], at((sign * (side + doorway)) / 2, 0))),
    box([doorway, 1, thickness], at(0, 0, 2)),
  );
}

/** A floor 5 m square, halved by a wall with a door in it. `turn` takes a point of it into the world. */
export function twoRooms(radians = 0, offset = at(0, 0)) {
  const door = box([0.9, 2, 0.05]);
  const level = group(ground(5), wallWithDoorway(5), door);
  level.rotation.y = radians;
  level.position.copy(offset);
  level.updateMatrixWorld();
  return { level, door, turn: (x, z, y = 0) => level.localToWorld(at(x, z, y)) };
}

/** A slab that rises along +z from that point. */
export function ramp(width: number, run: number, rise: number, from = at(0, 0)) {
  const length = Math.hypot(run, rise);
  const mesh = new Mesh(new BoxGeometry(width, 0.1, length).translate(0, -0.05, length / 2));
  mesh.rotation.x = -Math.atan2(rise, run);
  mesh.position.copy(from);
  return mesh;
}

/** Houses at any angle, each with two doorways 0.9 m wide and a crate. Every other one has a ramp to its roof. */
export function town(width: number, seed = 1) {
  const random = seedRandom(seed);
  const roll = (low, high) => rollBetween(random, low, high);
  const [level, doors] = [group(ground(width)), []];
  const count = Math.floor(width / 14);
  for (let index = 0; index < count * count; index++) {
    const side = roll(5, 7);
    const walls = [wallWithDoorway(side), box([side, 3, 0.2]), wallWithDoorway(side), box([side, 3, 0.2])];
    const house = group(
      box([side + 0.2, 0.2, side + 0.2], at(0, 0, 3)),
      box([1, 1, 1], at(roll(-1.5, 1.5), roll(-0.5, 0.5))),
    );
    walls.forEach((wall, quarter) =>
      house.add(group(group(wall).translateZ(side / 2)).rotateY((quarter * Math.PI) / 2)),
    );
    if (index % 2 === 0) {
      house.add(ramp(1.6, side - 1.4, 3.2, at(side / 2 + 0.9, -side / 2)));
      house.add(box([1.6, 0.1, 1.5], at(side / 2 + 0.9, side / 2 - 0.65, 3.1)));
    }
    doors.push(box([0.9, 2, 0.05], at(0, side / 2)));
    const along = (cell) => ((cell + 0.5) / count - 0.5) * width;
    house.position.set(along(index % count), 0, along(Math.floor(index / count)));
    level.add(house.add(doors.at(-1)).rotateY(roll(0, 2 * Math.PI)));
  }
  return { level, doors };
}
