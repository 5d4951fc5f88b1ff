import { PerspectiveCamera } from 'three';
import { describe, expect, it } from 'vitest';
import { pointOf } from '../../src/ai/navigation/nav-graph.ts';
import { turn, type Vec3 } from '../../src/ai/spatial/vector.ts';
import * as sim from '../../src/sim/index.ts';
import { DRAW_ORDER } from '../../src/view/batch.ts';
import { decorateLevel } from '../../src/view/decoration/decorate-level.ts';
import { finish } from '../../src/ai/navigation/steps.ts';
import { WATER_DEPTH } from '../../src/view/terrain/mesher.ts';
import { DETAIL_BYTES } from '../../src/view/terrain/quads.ts';
import { EAST, field, FLOOR, levelOf, seeds, type Sketch } from '../scene.ts';
import { copiesIn, drawnScene } from './drawn-scene.ts';

type Drawn = Awaited<ReturnType<typeof drawnScene>>;

/** The four numbers of each attribute, for each quad that is drawn at this order. */
function quadsOf({ meshes }: Drawn, order: number): Record<string, number[]>[] {
  return meshes
    .filter((mesh) => mesh.renderOrder === order)
    .flatMap(({ geometry }) =>
      Array.from({ length: copiesIn(geometry) }, (_, quad) =>
        Object.fromEntries(
          Object.entries(geometry.attributes).map(([name, values]) => [
            name,
            [0, 1, 2, 3].map((part) => values.getComponent(quad * 4, part)),
          ]),
        ),
      ),
    );
}

const OUTLINE = 2;

/** Gives the band of every quad that covers a point of floor. */
function bandsOf(drawn: Drawn): (feet: Vec3) => string[] {
  const wet = quadsOf(drawn, DRAW_ORDER.sightOnWater);
  for (const { place } of wet) place[1] -= WATER_DEPTH;
  const quads = [...quadsOf(drawn, DRAW_ORDER.sight), ...wet].filter(({ form }) => form[0] !== OUTLINE);
  return (feet) =>
    quads
      .filter(({ near, far, place: [x, y, z, radius] }) => {
        const [east, south] = [feet.x - x, feet.z - z];
        if (Math.abs(y - feet.y) > 0.01 || Math.hypot(east, south) > radius) return false;
        const corners = [near.slice(0, 2), near.slice(2), far.slice(2), far.slice(0, 2)];
        return corners.every(([ax, az], n) => {
          const [bx, bz] = corners[(n + 1) % 4];
          return (bx - ax) * (south - az) - (bz - az) * (east - ax) >= 0;
        });
      })
      .map(({ form }) => ['always', 'standing'][form[0]]);
}

const floorsOf = ({ nav: { graph } }: sim.World) => Array.from({ length: graph.count }, (_, n) => pointOf(graph, n));

/** Walls, crates, glass, fences, slabs, water, pits, roofs, low beams, slits and lanterns, at random. */
function randomSketch(seed: number): Sketch {
  const random = sim.seedRandom(seed);
  const pick = <T>(choices: ArrayLike<T>): T => choices[sim.rollWhole(random, 0, choices.length - 1)];
  const signs = '.'.repeat(pick([20, 50])) + '###112o|_=~uvrbsln';
  const rows = field(17, 17).map((row) => row.split('').map(() => pick(signs)));
  const places = { P: [1, 1], G: [8, 8], M: [5, 9], N: [12, 6] };
  for (const [sign, [x, z]] of Object.entries(places)) rows[z][x] = sign;
  const set = { fov: pick([20, 100, 100, 180, 250, 360]), range: pick([4, 10]), darkRange: pick([0, 3, 12]) };
  return {
    plan: rows.map((row) => row.join('')),
    dark: seed % 3 > 0,
    columns: { r: '###..#', b: '###.-', s: '####.#', l: '###l', n: '###.#' },
    cast: { G: { set, on: pick('..._1u=') }, N: { kind: 'lamp' }, P: { on: '1' } },
  };
}

describe('the drawing of the floor', () => {
  it('shows as seen, in each band, just what the guard would see', async () => {
    const counts = { always: 0, standing: 0, hidden: 0 };
    for (const seed of seeds(40)) {
      const drawn = await drawnScene(randomSketch(seed));
      const { world } = drawn;
      const random = sim.seedRandom(seed);
      const nudge = (most: number) => sim.rollBetween(random, -most, most);
      const guard = drawn.actor('guard');
      guard.at = { ...guard.at, x: guard.at.x + nudge(0.2), z: guard.at.z + nudge(0.2) };
      guard.facing = turn(guard.facing, seed % 4 === 0 ? seed * 22.5 : nudge(180));
      drawn.draw();
      const bandsAt = bandsOf(drawn);
      const wrong = [];
      // The tops of walls and fences are left out.
      for (const floor of floorsOf(world).filter(({ y }) => y <= FLOOR + 1)) {
        for (let sample = 0; sample < 6; sample++) {
          const feet = { x: floor.x + nudge(0.5), y: floor.y, z: floor.z + nudge(0.5) };
          const sees = (crouching: boolean) => sim.wouldPerceive(guard, world, feet, crouching)?.ok;
          const band = sees(true) ? 'always' : sees(false) ? 'standing' : 'hidden';
          counts[band]++;
          if ((bandsAt(feet).join() || 'hidden') !== band) wrong.push({ feet, band, drawn: bandsAt(feet) });
        }
      }
      expect(wrong, `seed ${seed}`).toEqual([]);
    }
    expect(Math.min(...Object.values(counts))).toBeGreaterThan(200);
  });

  it('never shows a cone through a wall, even one of blocks that meet only at their corners', async () => {
    const plan = field(9, 9, { G: [1, 1], P: [8, 8], '#': seeds(9).map((n) => [n - 1, 9 - n]) });
    const drawn = await drawnScene({ plan, cast: { G: { set: { fov: 360 } } } });
    drawn.draw();
    const bandsAt = bandsOf(drawn);
    const floors = floorsOf(drawn.world).filter(({ y }) => y === FLOOR);
    for (const { x, y, z } of floors)
      expect(bandsAt({ x: x + 0.013, y, z: z + 0.007 })).toHaveLength(x + z < 9 ? 1 : 0);
  });

  it('shows a cone faintly behind a wall that hides it from the camera, but not through the player’s floor', async () => {
    const drawn = await drawnScene({ plan: ['G....#P', '.....#2'], cast: { G: { facing: 'east' } } });
    drawn.draw();
    const [open, hidden] = [DRAW_ORDER.sight, DRAW_ORDER.hiddenSight].map((order) => quadsOf(drawn, order));
    expect(hidden.map(({ near, far }) => [near, far])).toEqual(open.map(({ near, far }) => [near, far]));
    expect(hidden[0].style[3]).toBeLessThan(open[0].style[3] / 2);

    drawn.put('player', 6.5, 1.5, FLOOR + 2);
    drawn.draw();
    expect(quadsOf(drawn, DRAW_ORDER.hiddenSight).filter(({ place }) => place[1] === FLOOR)).toEqual([]);
  });

  it.each([
    ['the light goes out', (drawn: Drawn) => (drawn.state.items = [])],
    ['it turns to a wall', (drawn: Drawn) => (drawn.actor('guard').facing = { x: -1, z: 0 })],
  ])('fills half a cone at half awareness, also after %s', async (_case, shrink) => {
    const plan = ['#............', '#.G.......PM.', '#............'];
    const drawn = await drawnScene({ plan, dark: true, cast: { G: { facing: 'east', set: { darkRange: 3 } } } });
    const guard = drawn.actor('guard');
    const awareness = () => drawn.world.kindOf('guard').awareness(guard, drawn.world);
    while (awareness() < 0.5) drawn.play(1);
    const filled = () => quadsOf(drawn, DRAW_ORDER.sight)[0].form[1];
    expect(filled()).toBeCloseTo(8 * awareness());
    shrink(drawn);
    drawn.draw();
    expect(filled()).toBeGreaterThan(0.5);
    expect(filled()).toBeLessThanOrEqual(3.001 * awareness());
  });

  it('leaves the top of a low hedge bare until the player comes near it', async () => {
    const drawn = await drawnScene({ plan: ['G..1.......P'], cast: { G: { facing: 'east' } } });
    const onHedge = (x: number) => {
      drawn.put('player', x, 0.5);
      drawn.draw();
      return bandsOf(drawn)({ x: 3.6, y: FLOOR + 1, z: 0.6 });
    };
    expect([onHedge(11.5), onHedge(5.5)]).toEqual([[], ['always']]);
  });

  it('outlines a cone only where it ends', async () => {
    let checked = 0;
    for (const seed of seeds(20)) {
      const plan = randomSketch(seed).plan.map((row) => row.replace(/[^#PGo=]/g, '.'));
      const drawn = await drawnScene({ plan, cast: { G: { set: { fov: 40 + 16 * seed } } } });
      if (seed % 2) drawn.put('guard', 8.41, 8.63);
      drawn.actor('guard').facing = turn({ x: 1, z: 0 }, seed * 15);
      drawn.draw();
      const bandsAt = bandsOf(drawn);
      for (const { near, far, place, form } of quadsOf(drawn, DRAW_ORDER.sight)) {
        if (form[0] !== OUTLINE) continue;
        const [x, z] = [0, 1].map((n) => near[n] * 0.43 + near[n + 2] * 0.57 - (far[n] - near[n]) * 0.002);
        const outside = [FLOOR, FLOOR + sim.BLOCKS['='].top].map((y) => ({ x: place[0] + x, y, z: place[2] + z }));
        expect(outside.flatMap(bandsAt), `seed ${seed}`).toEqual([]);
        checked++;
      }
    }
    expect(checked).toBeGreaterThan(200);
  });

  it('shows as lit just what is lit, before and after a lamp goes out', async () => {
    const counts = { true: 0, false: 0 };
    for (const seed of seeds(12)) {
      const drawn = await drawnScene({ ...randomSketch(seed), dark: true });
      const { world, state, level } = drawn;
      const { solid } = finish(decorateLevel(level.grid, { props: [] }, level.player.at, true));
      const tops = new Map<string, number[]>();
      for (let vertex = 0; vertex < solid.vertices; vertex += 4) {
        const [x, y, z, front] = solid.details.subarray(vertex * DETAIL_BYTES + 8);
        // As the terrain's shader does, a top face reads the cell above its owner.
        if (front === 6) tops.set(`${x + 0.5} ${solid.positions[vertex * 3 + 1]} ${z + 0.5}`, [x, y + 1, z]);
      }
      for (const lampOut of ['none', 'lamp-1', 'lamp-2']) {
        state.items = state.items.map((item) => (item.id === lampOut ? { ...item, lit: false } : item));
        drawn.draw();
        const { data } = drawn.entities.stealth.lightMap.texture.image;
        const wrong = floorsOf(world).filter((floor) => {
          const cell = tops.get(`${floor.x} ${floor.y} ${floor.z}`);
          if (cell) counts[`${sim.isLit(world, floor)}`]++;
          return cell && data[sim.cellIndex(level.grid, ...cell) * 2] > 0 !== sim.isLit(world, floor);
        });
        expect(wrong, `seed ${seed}`).toEqual([]);
      }
    }
    expect(Math.min(counts.true, counts.false)).toBeGreaterThan(1000);
  });

  it('ripples over all the floor that a noise reaches, and no other', async () => {
    const drawn = await drawnScene({ plan: ['....#....', 'P...#....', '....#....', '.........', '........G'] });
    const noise = sim.noiseOf(drawn.world, 'bolt', drawn.player.at);
    drawn.state.noises.push(noise);
    const rippled = new Set<string>();
    drawn.play(60, {}, () => {
      for (const { place } of quadsOf(drawn, DRAW_ORDER.ripples)) rippled.add(place.slice(0, 3).join());
    });
    const reached = sim.cellsReachedBy(drawn.world, noise).filter(({ at }) => at.y === FLOOR);
    expect(rippled).toEqual(new Set(reached.map(({ at }) => [at.x, at.y, at.z].join())));
    expect(drawn.count(DRAW_ORDER.ripples)).toBe(0);
  });
});

describe('a stealth level', () => {
  it('is the only kind that loads the stealth drawing', async () => {
    expect((await drawnScene({ plan: ['P.S.C'] })).entities.stealth).toBeUndefined();
    for (const plan of ['P.G', 'P.M', 'P.Q'])
      expect((await drawnScene({ plan: [plan] })).entities.stealth).toBeDefined();
  });

  it('has no flame or glow but its lights, if it is dark', () => {
    const { grid, player } = levelOf({ plan: ['#########', 'P........'] });
    const props = sim.PROP_KINDS.map((kind) => ({ kind, at: [2, FLOOR + 1, 0] }));
    for (const look of [{}, { props }]) {
      const { solid, halos } = finish(decorateLevel(grid, look, player.at, true));
      expect(solid.light.lamplight.some(Boolean)).toBe(false);
      expect(halos.vertices).toBe(0);
    }
  });

  it('shows a lantern that could light the hero, however it is hidden', async () => {
    const drawn = await drawnScene({ plan: ['l.P..............l'], dark: true, columns: { l: '###l##' } });
    const symbols = [false, true].map((isHidden) => {
      drawn.draw(drawn.world, { mayBeHidden: () => isHidden });
      return quadsOf(drawn, DRAW_ORDER.billboards).map(({ place }) => place[0]);
    });
    expect(symbols).toEqual([[], [0.5]]);
  });

  it('draws the hero much darker out of the light', async () => {
    const drawn = await drawnScene({ plan: ['PM...........'], dark: true });
    const light = () => drawn.meshes.find((mesh) => mesh.renderOrder === DRAW_ORDER.player).geometry.attributes.light;
    drawn.play(1);
    const lit = light().getY(0);
    drawn.play(120, EAST);
    expect(sim.isLit(drawn.world, drawn.player.at)).toBe(false);
    expect(light().getY(0)).toBeLessThan(lit / 4);
  });

  it('points at a guard that is noticing from off screen, and at no other', async () => {
    const drawn = await drawnScene({ plan: ['G.......P'], cast: { G: { facing: 'east' } } });
    const camera = new PerspectiveCamera(30, 1, 1, 500);
    camera.position.set(8.5, 15, 3);
    camera.lookAt(8.5, FLOOR, 0.5);
    camera.updateMatrixWorld();
    drawn.draw(drawn.world, { camera });
    expect(drawn.count(DRAW_ORDER.screenMarkers)).toBe(0);
    drawn.run(0.3);
    drawn.draw(drawn.world, { camera });
    expect(drawn.actor('guard').mind.goal).not.toBe('chase');
    expect(drawn.count(DRAW_ORDER.screenMarkers)).toBe(1);
  });

  it('leaves a ghost where the hero was last seen, until the hunt ends', async () => {
    const plan = ['G....P#.', '......#.'];
    const drawn = await drawnScene({ plan, cast: { G: { facing: 'east', set: { touch: 0, searchFor: 2 } } } });
    drawn.until('hunt:started');
    drawn.play(1);
    expect(drawn.count(DRAW_ORDER.ghosts)).toBe(0);
    drawn.put('player', 7.5, 0.5);
    drawn.play(2);
    expect(drawn.count(DRAW_ORDER.ghosts)).toBe(1);
    drawn.until('hunt:ended');
    drawn.play(1);
    expect(drawn.count(DRAW_ORDER.ghosts)).toBe(0);
  });

  it('draws aiming, throwing, sneaking and all that a guard does, without changing the run', async () => {
    const sketch = { plan: ['C........Q', '.P...M..G.', '..........'], dark: true, cast: { G: { set: { touch: 0 } } } };
    const [drawn, unseen] = [await drawnScene(sketch), await drawnScene(sketch)];
    const driver = ({ state: { tick } }: sim.World) => ({
      bolt: tick === 1,
      throw: tick === 500 ? { x: 6, z: 1 } : null,
      sneak: tick > 520,
      ...(tick > 900 && EAST),
    });
    const poses = new Set();
    drawn.play(1300, driver, () => {
      poses.add(drawn.actor('guard').blackboard.pose);
      if (drawn.state.tick % 100 === 0) drawn.draw(drawn.world, { pebbleAim: { x: 5, z: 0 } });
    });
    for (let tick = 0; tick < 1300; tick++) unseen.step(driver);
    expect(poses).toEqual(new Set([null, 'staring', 'shouting', 'looking-round', 'relighting']));
    expect(sim.hashState(drawn.state)).toBe(sim.hashState(unseen.state));
  });
});
