/** Levels as artists export them. */
import fc from 'fast-check';
import * as THREE from 'three';
import { describe, expect, it } from 'vitest';
import { createGuards, occupiedCells, placesNear } from '../../src/ai/index.ts';
import { worldFromScene } from '../../src/three/index.ts';
import { always } from '../sim/random-maps.ts';
import { at, box, ground, group, ramp, town, twoRooms, wallWithDoorway } from './levels.ts';

const eyes = ({ x, y, z }) => ({ x, y: y + 1.6, z });
const sees = (world, from, to) => world.hasLineOfSight(eyes(from), eyes(to));
const [NORTH, SOUTH] = [at(1, -1.5), at(-1, 1.5)];

/** What a thing across the middle of a floor does to a walk and to a look from one half to the other. */
async function effectOf(thing, options?) {
  const world = await worldFromScene(group(ground(5), thing), options);
  return [world.findPath(NORTH, SOUTH).status, sees(world, NORTH, SOUTH)];
}
const [WALL, WINDOW, NOTHING] = [
  ['unreachable', false],
  ['unreachable', true],
  ['found', true],
];
const wall = (material?) => box([5, 3, 0.1], at(0, 0), material && new THREE.MeshPhysicalMaterial(material));

function run(guards, seconds, each = () => {}) {
  for (let left = seconds * 60; left > 0; left--, each()) guards.update(1 / 60, null);
}

describe('a door', () => {
  it('0.9 m wide stops paths, sight and the places when shut, and none when open, at any angle and origin', async () => {
    const places = fc.tuple(
      fc.integer({ min: 0, max: 359 }),
      fc.integer({ min: -99, max: 99 }),
      fc.constantFrom(0.13, 9999.7),
    );
    for (const [degrees, steps, step] of fc.sample(fc.noBias(places), { seed: 1, numRuns: 16 })) {
      const { level, door, turn } = twoRooms((degrees * Math.PI) / 180, at(steps * step, -steps * step, steps * 1.01));
      const world = await worldFromScene(level, { doors: [door] });
      const [from, to] = [turn(0, -1.5), turn(0, 1.5)];
      const answers = () => [
        world.findPath(from, to).status === 'found',
        world.canGetTo(from, to),
        sees(world, from, to),
        placesNear(world, from, 20).some((place) => to.distanceTo(place) < 1),
      ];
      expect(answers(), `${degrees}°`).toEqual([false, false, false, false]);
      world.setDoor(door, true);
      expect(answers(), `${degrees}°`).toEqual([true, true, true, true]);
      world.setDoor(door, false);
      expect(world.findPath(from, to)).toMatchObject({ status: 'unreachable', reason: 'no-way' });
    }
  });

  it('is where a path ends that it blocks, though the far side of a wall is nearer to the goal', async () => {
    const door = box([0.9, 2, 0.05]);
    const world = await worldFromScene(group(ground(20), wallWithDoorway(20), door), { doors: [door] });
    const { reason, points } = world.findPath(at(1, -5), at(8, 1));
    expect(reason).toBe('no-way');
    expect(at(0, -0.4).distanceTo(points.at(-1))).toBeLessThan(0.6);
  });

  it('muffles a noise, and keeps a search on its own side', async () => {
    const { level, door } = twoRooms();
    const world = await worldFromScene(level, { doors: [door] });
    const heard = (radius) => world.spreadNoise(at(0, -1.5), radius)(at(0, 1.5)) < Infinity;
    expect([heard(4), heard(15)]).toEqual([false, true]);
    const guards = createGuards(world);
    guards.add({ position: at(2, 2), speed: 0, fov: 0 });
    guards.alert(at(0, -0.2));
    run(guards, 4);
    const sides = () => new Set(occupiedCells(world, guards.hunts[0].map).map((cell) => Math.sign(cell.at.z)));
    expect(sides()).toEqual(new Set([-1]));
    world.setDoor(door, true);
    run(guards, 4);
    expect([heard(4), sides().has(1)]).toEqual([true, true]);
  });

  it.each([-0.2, 0.2])('that shuts on a guard at %d m leaves it on that side until it opens', async (z) => {
    const { level, door } = twoRooms();
    const world = await worldFromScene(level, { doors: [door] });
    world.setDoor(door, true);
    const guards = createGuards(world);
    const { position } = guards.add({ position: at(0, z), route: [at(0, -10 * z)] });
    world.setDoor(door, false);
    run(guards, 3, () => expect(position.z * z).toBeGreaterThan(0));
    world.setDoor(door, true);
    run(guards, 4);
    expect(position.z).toBeCloseTo(-10 * z, 0);
  });

  it('may be a group, or one leaf of two, and leaves the storey above it open', async () => {
    const leaves = [-0.5, 0.5].map((x) => group(box([0.98, 2, 0.05], at(x, 0))));
    const level = group(ground(5), wallWithDoorway(5, 2), box([5, 0.1, 5], at(0, 0, 3)), ...leaves);
    const world = await worldFromScene(level, { doors: leaves });
    expect([world.canGetTo(NORTH, SOUTH), world.canGetTo(at(0, -2, 3.1), at(0, 2, 3.1))]).toEqual([false, true]);
    world.setDoor(leaves[1], true);
    expect([world.canGetTo(NORTH, SOUTH), world.isDoorOpen(leaves[0])]).toEqual([true, false]);
  });
});

describe('a mesh', () => {
  const moved = (mesh, change) => (change(mesh), mesh);
  const instanced = () => {
    const mesh = new THREE.InstancedMesh(new THREE.BoxGeometry(1, 6, 0.1), undefined, 5);
    for (let index = 0; index < 5; index++) mesh.setMatrixAt(index, new THREE.Matrix4().setPosition(index - 12, 0, 0));
    return mesh.translateX(10);
  };
  const batched = () => {
    const mesh = new THREE.BatchedMesh(9, 99, 99);
    const [small, large] = [0.1, 5].map((width) => mesh.addGeometry(new THREE.BoxGeometry(width, 6, 0.1)));
    mesh.deleteInstance([small, large].map((id) => mesh.addInstance(id))[0]);
    return mesh;
  };
  const quantised = () => {
    const geometry = new THREE.BoxGeometry(2, 2, 2);
    const whole = Int16Array.from(geometry.attributes.position.array, (value) => value * 32767);
    geometry.setAttribute('position', new THREE.BufferAttribute(whole, 3, true));
    return moved(new THREE.Mesh(geometry), ({ scale }) => scale.set(2.5, 3, 0.05));
  };

  it.each([
    ['that is one plane, facing away', () => new THREE.Mesh(new THREE.PlaneGeometry(5, 6)), WALL],
    ['with instances', instanced, WALL],
    ['in a batch', batched, WALL],
    ['that is quantised', quantised, WALL],
    ['marked transparent at opacity 1', () => wall({ transparent: true }), WALL],
    ['of glass', () => wall({ transparent: true, opacity: 0.3 }), WINDOW],
    ['that transmits light', () => wall({ transmission: 1 }), WINDOW],
    ['that is skinned', () => new THREE.SkinnedMesh(wall().geometry), NOTHING],
    ['in a hidden group', () => moved(group(wall()), (each) => (each.visible = false)), NOTHING],
    ['with no positions', () => new THREE.Mesh(), NOTHING],
  ])('%s', async (_, make, effect) => expect(await effectOf(make())).toEqual(effect));

  it('can be ignored, or seen through', async () => {
    const thing = wall();
    expect(await effectOf(thing, { ignore: [thing] })).toEqual(NOTHING);
    expect(await effectOf(group(thing), { ignore: ({ isGroup }) => isGroup })).toEqual(NOTHING);
    expect(await effectOf(thing, { isSeeThrough: (mesh) => mesh === thing })).toEqual(WINDOW);
  });

  it.each([
    ['mirrored', (floor) => floor.scale.setX(-1)],
    ['upside down', (floor) => floor.rotateX(Math.PI)],
  ])('is a floor although it is %s', async (_, change) => {
    expect((await worldFromScene(moved(ground(5), change))).findPath(NORTH, SOUTH).status).toBe('found');
  });
});

describe('a position', () => {
  it('is walked in place, and refused off the floor', async () => {
    const world = await worldFromScene(ground(5));
    const hero = at(0, 0);
    world.walk(hero, { x: 1, z: 0 });
    expect(hero.distanceTo(at(1, 0))).toBeLessThan(0.01);
    expect(() => world.walk(at(50, 0), { x: 1, z: 0 })).toThrow(/not over a floor.*nearest floor is at 2/);
  });

  it.each([0.05, 3, 300])('that is moved %d m at a time slides along a wall, and never through it', async (metres) => {
    const world = await worldFromScene(group(ground(5), wall()));
    let position = at(-2, 2);
    for (let step = 0; step < 200; step++) position = world.move(position, at(metres, -metres).add(position));
    expect([position.x > 1.9, position.y, position.z > 0.3, position.z < 0.6]).toEqual([
      true,
      expect.closeTo(0),
      true,
      true,
    ]);
  });

  it('against a thin wall is on its own side, even if the other side’s floor is nearer', async () => {
    // The gap behind the wall is too narrow to stand in, except at its far end.
    const world = await worldFromScene(group(ground(5), box([5, 3, 0.02]), box([1.4, 3, 2], at(0, 1.3))));
    expect(world.floorAt(at(0.1, 0.1)).z).toBeGreaterThan(0);
    expect(world.findPath(NORTH, at(0.1, 0.1)).status).toBe('unreachable');
  });

  it('behind glass is seen, and not caught', async () => {
    const guards = createGuards(await worldFromScene(group(ground(5), wall({ transmission: 1 }))));
    const [guard, caught] = [guards.add({ position: at(0, -1.5), touch: 1.5 }), []];
    guards.on('caught', (event) => caught.push(event));
    for (let second = 0; second < 4; second++) guards.update(1, { position: at(0, 0.3) });
    expect([guard.goal, guard.position.z > -0.6, caught]).toEqual(['chase', true, []]);
  });

  it('on a balcony hears a noise from round a corner below', async () => {
    const balcony = box([3, 0.2, 2], at(3, -3, 2.5));
    const world = await worldFromScene(group(ground(10), balcony, box([6, 6, 0.2], at(2, 0))));
    const metres = world.spreadNoise(at(2, 1), 15)(at(3, -3, 2.7));
    expect([metres > 7, metres < 15]).toEqual([true, true]);
  });
});

describe('a guard', () => {
  it('walks up a ramp to the storey over its head, with its feet on the floor', async () => {
    const upstairs = box([6, 0.2, 3], at(0, 3.5, 2.8));
    const level = group(ground(12), upstairs, ramp(2, 5, 3, at(2, -3)));
    const guards = createGuards(await worldFromScene(level));
    const { position } = guards.add({ position: at(-2, 3.5), route: [at(-2, 3.5, 3)] });
    const down = new THREE.Raycaster(undefined, at(0, 0, -1));
    run(guards, 16, () => {
      down.ray.origin.copy(position).y += 0.6;
      // Between two ticks, it may be half way up a step.
      if (position.y < 0.01 || position.y > 0.5) expect(down.intersectObject(level)[0].distance).toBeCloseTo(0.6, 1);
    });
    expect(position.distanceTo(at(-2, 3.5, 3))).toBeLessThan(0.11);
  });

  it('does not float over rough ground', async () => {
    const land = new THREE.Mesh(new THREE.PlaneGeometry(16, 16, 24, 24).rotateX(-Math.PI / 2));
    const points = land.geometry.attributes.position;
    for (let i = 0; i < points.count; i++) points.setY(i, 0.5 * Math.sin(points.getX(i)) * Math.cos(points.getZ(i)));
    const guards = createGuards(await worldFromScene(land));
    const { position } = guards.add({ position: at(-7, -6, 1), route: [at(7, 6, 1)] });
    const down = new THREE.Raycaster(undefined, at(0, 0, -1));
    run(guards, 13, () => {
      down.ray.origin.copy(position).y += 1;
      expect(down.intersectObject(land)[0].distance).toBeCloseTo(1, 1);
    });
    expect(position.x).toBeCloseTo(7, 0);
  });

  it('gets through one narrow doorway with eleven others, from both sides', async () => {
    const guards = createGuards(await worldFromScene(group(ground(10), wallWithDoorway(10)).rotateY(0.01)));
    const starts = Array.from({ length: 12 }, (_, index) => at((index >> 1) - 2.5, index % 2 ? 3 : -3));
    for (const start of starts) guards.add({ position: start.clone(), route: [start.clone().negate()] });
    run(guards, 15);
    expect(guards.all.filter(({ position }, index) => position.clone().add(starts[index]).length() > 0.2)).toEqual([]);
  });

  it('or a point of its route that is off the floor is refused', async () => {
    const guards = createGuards(await worldFromScene(group(ground(5), box([5, 3, 0.5]))));
    expect(() => guards.add({ position: at(0, 0) })).toThrow(/at 0, 0, 0, is not over a floor/);
    expect(() => guards.add({ position: at(0, 2), route: [at(9, 0)] })).toThrow(
      /route\[0\].*not over a floor.*nearest floor is at 2/,
    );
    expect(() => guards.add({ position: at(0, 2), route: [at(0, -2)] })).toThrow(
      /route\[0\].*can’t be reached from 0, 0, 2/,
    );
    expect(() => guards.add({ position: at(0, 2, -2) })).toThrow(/not over a floor/);
    expect(guards.add({ position: at(0, 2, 0.9) }).position).toEqual(at(0, 2, expect.closeTo(0)));
  });
});

describe('in a town', async () => {
  const { level, doors } = town(28);
  const shares = [];
  const world = await worldFromScene(level, { doors, onProgress: (share) => shares.push(share) });
  const count = JSON.parse(world.save()).places.doors.length;
  const place = fc.noBias(fc.nat(count - 1)).map((index) => world.places.positionOf(index));

  it('the places agree with the navigation mesh on what can be reached', () => {
    const answers = new Set();
    always(
      200,
      fc.property(place, place, (from, to) => {
        const end = world.places.positionOf(world.places.at(to));
        const isReached = placesNear(world, from, Infinity).includes(end);
        expect([world.findPath(from, to).status === 'found', world.canGetTo(from, to)]).toEqual([isReached, isReached]);
        answers.add(isReached);
      }),
    );
    expect(answers.size).toBe(2);
  });

  it('sight agrees with three.js’s own rays', () => {
    level.traverse(({ material }) => material && (material.side = THREE.DoubleSide));
    always(
      200,
      fc.property(place, place, (a, b) => {
        const [from, to] = [a, b].map((feet) => new THREE.Vector3().copy(eyes(feet)));
        const ray = new THREE.Raycaster(from, to.clone().sub(from).normalize(), 0, from.distanceTo(to));
        expect(world.hasLineOfSight(from, to)).toBe(ray.intersectObject(level).length === 0);
      }),
    );
  });

  it('a saved world is the same, and is built again if the level has changed', async () => {
    const saved = world.save();
    const loaded = await worldFromScene(level, { doors, saved });
    expect([world.wasLoaded, loaded.wasLoaded, loaded.save() === saved]).toEqual([false, true, true]);
    always(
      30,
      fc.property(place, place, (a, b) => {
        expect(loaded.findPath(a, b)).toEqual(world.findPath(a, b));
      }),
    );
    const stale = await worldFromScene(group(ground(5), wall()), { saved: (await worldFromScene(ground(5))).save() });
    expect([stale.wasLoaded, stale.canGetTo(NORTH, SOUTH)]).toEqual([false, false]);
    await expect(worldFromScene(level, { saved: saved.slice(0, -9) })).rejects.toThrow(/saved must be the whole text/);
  });

  it('a saved world is built again if it is damaged, but not if it is only laid out anew', async () => {
    const saved = (await worldFromScene(ground(5))).save();
    const wasLoaded = async (text: string) => (await worldFromScene(ground(5), { saved: text })).wasLoaded;
    const file = JSON.parse(saved);
    expect(await wasLoaded(`${JSON.stringify(file, null, 2)}\r\n`)).toBe(true);
    const digits = [...saved.matchAll(/[1-8]/g)].map(({ index }) => index);
    const damaged = fc
      .sample(fc.noBias(fc.constantFrom(...digits)), { seed: 1, numRuns: 8 })
      .map((index) => `${saved.slice(0, index)}9${saved.slice(index + 1)}`);
    for (const text of [...damaged, JSON.stringify({ ...file, tiles: {} })]) expect(await wasLoaded(text)).toBe(false);
  });

  it('building tells its progress, and can be stopped', async () => {
    expect([shares[0], shares.at(-1), shares.toSorted((a, b) => a - b)]).toEqual([0, 1, shares]);
    const stop = new AbortController();
    await expect(worldFromScene(level, { signal: stop.signal, onProgress: () => stop.abort() })).rejects.toThrow(
      /abort/,
    );
  });
});

describe('a level that is unfit', () => {
  const named = (name, mesh) => Object.assign(mesh, { name });
  const rooms = (by = 1) => {
    const level = group(ground(8), wallWithDoorway(8));
    level.scale.setScalar(by);
    return level;
  };
  const sky = () => named('Sky', new THREE.Mesh(new THREE.SphereGeometry(60)));

  it.each([
    ['no-meshes', /no meshes/, () => new THREE.Scene()],
    ['no-floor', /no floor that a guard can stand on/, () => box([9, 9, 0.1])],
    ['too-small', /0.08 × 0.03 × 0.08 m.*"scale"/, () => rooms(0.01)],
    ['too-small', /2.4 × 0.9 × 2.4 m/, () => rooms(0.3)],
    ['too-large', /800 × 300 × 800 m.*"scale": 0.01/, () => rooms(100)],
    ['too-large', /"Sea".*"bounds"/, () => rooms().add(named('Sea', ground(1e9)))],
    ['skybox', /"Sky" looks like a skybox.*"ignore"/, () => rooms().add(sky())],
    ['too-detailed', /triangles.*"ignore"/, () => new THREE.InstancedMesh(new THREE.SphereGeometry(), undefined, 9999)],
  ])('is refused as %s: %s', async (code, message, make) => {
    await expect(worldFromScene(make())).rejects.toMatchObject({ code, message: expect.stringMatching(message) });
  });

  it('is known to be in the wrong units by its doors', async () => {
    const { level, door } = twoRooms();
    level.scale.setScalar(10);
    await expect(worldFromScene(level, { doors: [door] })).rejects.toThrow(/lowest door is 9 × 20 × 0.5 m.*"scale"/);
  });

  it.each([
    [rooms(100), { scale: 0.01 }],
    [rooms().add(sky()), { ignore: ({ name }) => name === 'Sky' }],
    [rooms().add(sky(), ground(1e5)), { bounds: { min: at(-4, -4, -1), max: at(4, 4, 5) } }],
    [rooms(), { body: { radius: 0.2, height: 0.9 } }],
  ])('is mended by an option (%#)', async (level, options) => {
    const world = await worldFromScene(level, options);
    expect([world.findPath(at(3, -1), at(3, 1)).cost, world.floorAt(at(6, 0))]).toEqual([
      expect.closeTo(6.5, 0),
      undefined,
    ]);
  });

  it.each([
    [/gltf.scene/, { scene: ground(5) }, {}],
    [/doors\[0\] must be a mesh/, ground(5), { doors: [undefined] }],
    [/"door" must be one of doors/, ground(5), { door: ground(1) }],
    [/doors\[0\] must be a mesh, or have one/, ground(5), { doors: [new THREE.Group()] }],
    [/doors\[0\] must be one door, but covers 9.0 × 9.0 m/, ground(5), { doors: [box([9, 2, 9])] }],
    [/body.radius/, ground(5), { body: { radius: 0 } }],
  ])('or a wrong option is named: %s', (message, level, options) =>
    expect(worldFromScene(level, options)).rejects.toThrow(message),
  );
});
