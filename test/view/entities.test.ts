import { PerspectiveCamera } from 'three';
import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { catalogWith, createBus, resumeSimulation } from '../../src/sim/index.ts';
import { createEntityLayer } from '../../src/view/entities/entity-layer.ts';
import { DRAW_ORDER } from '../../src/view/batch.ts';
import { brute } from '../../src/view/entities/kinds/brute.ts';
import { placeOnRim } from '../../src/view/entities/edge-markers.ts';
import { EAST, field, FLOOR, scene, type Sketch } from '../scene.ts';
import { copiesIn, drawnScene } from './drawn-scene.ts';

const EVERYONE: Sketch = {
  plan: [
    'E...H...T...B',
    '.............',
    '..V.......X..',
    '.............',
    '..K.P.L.U.C.C',
    '..A..........',
    '...........S.',
  ],
  cast: { P: { set: { health: 1000 } } },
  tuning: { soldier: { touch: 0 } },
};

/** Cells in rows, from the second row on. */
const block = (count: number, width: number) =>
  Array.from({ length: count }, (_, n) => [n % width, 1 + Math.floor(n / width)]);

afterEach(() => vi.unstubAllGlobals());

describe('loading', () => {
  it('fetches only the models that the level can need, once each', async () => {
    expect((await drawnScene({ plan: ['P.SS.C'] })).fetched.sort()).toEqual(['crystal', 'fang', 'player', 'soldier']);
    expect((await drawnScene({ plan: ['P.E'] })).fetched.sort()).toEqual(['evoker', 'fang', 'loot', 'player', 'vex']);
  });

  it('names a model that is missing', async () => {
    vi.stubGlobal('fetch', async () => new Response('', { status: 404 }));
    await expect(createEntityLayer(scene({ plan: ['P'] }).level)).rejects.toThrow(/"player".*404/);
  });
});

it.each([
  [1280, 720],
  [640, 360],
  [390, 844],
  [844, 390],
])('keeps edge markers on a screen of %i × %i, and clear of the interface', (width, height) => {
  const header = { left: 0, top: 0, right: width, bottom: 70 };
  const buttons = { left: width - 100, top: height - 270, right: width, bottom: height };
  for (let angle = 0; angle < 6.3; angle += 0.1) {
    const screen = { viewport: { width, height }, covered: [header, buttons] };
    const { x, y } = placeOnRim({ x: 2 * Math.cos(angle), y: 2 * Math.sin(angle) }, screen);
    expect(Math.min(x, width - x, y, height - header.bottom - y)).toBeGreaterThan(20);
    expect(Math.max(buttons.left - x, y - 270)).toBeGreaterThan(20);
  }
});

describe('drawing', () => {
  it('takes at most 30 draw calls with every kind in play', async () => {
    expect((await drawnScene(EVERYONE)).meshes.length).toBeLessThanOrEqual(30);
  });

  it('gets through a whole brawl with finite numbers, and without touching the state', async () => {
    const [drawn, unseen] = [await drawnScene(EVERYONE), scene(EVERYONE)];
    const driver: Driver = ({ state }) => ({
      ...(state.tick < 70 && EAST),
      bolt: state.tick > 400,
      jump: state.tick % 200 === 0,
    });
    drawn.play(1500, driver, () => {
      const buffers = drawn.meshes.map(({ geometry }) => geometry.getAttribute('place').array);
      expect(buffers.every((numbers) => numbers.every(Number.isFinite))).toBe(true);
    });
    expect(drawn.events('actor:died')).not.toHaveLength(0);
    expect(drawn.state).toEqual(unseen.run(25, driver).state);
  });

  it('makes room for a crowd', async () => {
    const { draw, count } = await drawnScene({ plan: field(20, 16, { P: [0, 0], S: block(300, 20) }) });
    draw();
    expect(count(DRAW_ORDER.models)).toBe(300);
  });

  it('draws a crowd as impostors, but not near the player, when hit, or when seen from close up', async () => {
    const { draw, world, state, count } = await drawnScene({ plan: field(20, 16, { P: [0, 0], S: block(300, 20) }) });
    const drawn = (pixelsPerMetre: number) => {
      draw(world, { pixelsPerMetre });
      return [count(DRAW_ORDER.models), count(DRAW_ORDER.impostors)];
    };
    expect(drawn(20)).toEqual([6, 294]);
    expect(drawn(100)).toEqual([300, 0]);
    state.actors.at(-1).hurtAt = state.tick;
    expect(drawn(20)).toEqual([7, 293]);
  });

  it('loses nobody when a crowd needs more impostor pictures than there is room for', async () => {
    const { draw, step, world, state, count } = await drawnScene({
      plan: field(20, 16, { P: [0, 0], S: block(300, 20) }),
      tuning: { soldier: { touch: 0, range: 8, giveUpAfter: 0.2 } },
    });
    let mostModels = 0;
    for (let frame = 0; frame < 130; frame++) {
      step();
      state.actors.forEach((actor, n) => {
        actor.facing = { x: Math.cos(n + frame / 5), z: Math.sin(n + frame / 5) };
        if (n % 2 === 0 && actor.kind === 'soldier') actor.blackboard.escapes = 99;
      });
      draw(world, { pixelsPerMetre: 48 });
      expect(count(DRAW_ORDER.models) + count(DRAW_ORDER.impostors)).toBe(300);
      mostModels = Math.max(mostModels, count(DRAW_ORDER.models));
    }
    expect(mostModels).toBeGreaterThan(50);
  });

  it('puts a symbol over only the nearest of many chasers', async () => {
    const tuning = { soldier: { range: 64, speed: 0, touch: 0 }, player: { startCharges: 0 } };
    const { play, count } = await drawnScene({ plan: field(20, 16, { P: [0, 0], S: block(300, 20) }), tuning });
    play(5);
    expect(count(DRAW_ORDER.billboards)).toBe(12);
  });

  it('draws the sensors of any kind whose appearance asks for it', async () => {
    const { draw, count } = await drawnScene({ plan: ['P.....B'] });
    draw();
    expect(count(DRAW_ORDER.sight)).toBe(0);
    brute.sensorMood = () => 'calm';
    onTestFinished(() => void Object.assign(brute, { sensorMood: undefined }));
    draw();
    expect(count(DRAW_ORDER.sight)).toBeGreaterThan(0);
  });

  it('shows an actor between two ticks', async () => {
    const { play, draw, player, world, playerAt } = await drawnScene({ plan: ['P........'] });
    play(20, EAST);
    draw(world, { blend: 0.25 });
    expect(playerAt().x).toBeCloseTo(player.previous.x + (player.at.x - player.previous.x) / 4, 5);
  });

  it('draws the hero in front of a brute that would hide them, at the same place on the screen', async () => {
    const { draw, world, player, playerAt } = await drawnScene({ plan: ['P', 'B'] });
    const camera = new PerspectiveCamera();
    camera.position.set(0.5, 25, 20);
    camera.lookAt(0.5, FLOOR, 0.5);
    camera.updateMatrixWorld();
    draw(world, { camera });
    const [drawn, real] = [playerAt(), player.at].map((at) => camera.position.clone().sub(at));
    expect([drawn.angleTo(real), real.length() - drawn.length()]).toEqual([expect.closeTo(0), expect.closeTo(3)]);
    draw(world, { camera, mayBeHidden: () => true });
    expect(playerAt()).toEqual(player.at);
  });

  it('glides up a step that the simulation takes at once', async () => {
    const { play, playerAt } = await drawnScene({ plan: ['P._______'] });
    const heights = [FLOOR];
    play(60, EAST, () => heights.push(playerAt().y));
    expect(Math.max(...heights.slice(1).map((height, n) => height - heights[n]))).toBeLessThan(0.2);
    expect(heights.at(-1)).toBeCloseTo(FLOOR + 0.5, 2);
  });

  it('leaves out what is cut away', async () => {
    const { draw, world, count } = await drawnScene({ plan: ['P.......S.C.B'] });
    draw(world, { isCutAway: ({ x }) => x > 2 });
    expect([DRAW_ORDER.player, DRAW_ORDER.models, DRAW_ORDER.sight].map(count)).toEqual([1, 0, 0]);
  });

  it('marks the ground of every fang from the tick it is placed', async () => {
    const { play, draw, count, state } = await drawnScene({
      plan: ['E....P...............'],
      cast: { E: { set: { spells: ['fangs'] } } },
    });
    while (state.fangs.length === 0) play(1);
    const withFangs = count(DRAW_ORDER.decals);
    // One that has risen already also glows on the floor.
    const risen = state.fangs.filter(({ risesAt }) => risesAt < state.tick).length;
    const { length } = state.fangs.splice(0);
    draw();
    expect([length, withFangs - risen - count(DRAW_ORDER.decals)]).toEqual([16, 16]);
  });

  it('stands a ghost where the player was last seen, and then raises the point', async () => {
    const { play, player, count, state } = await drawnScene({
      plan: ['S...P........'],
      tuning: { soldier: { speed: 0 } },
    });
    play(10);
    expect(count(DRAW_ORDER.ghosts)).toBe(0);
    player.at.x = 12.5;
    play(10);
    expect(count(DRAW_ORDER.ghosts)).toBe(1);
    play(60);
    expect([state.score, count(DRAW_ORDER.ghosts), count(DRAW_ORDER.billboards)]).toEqual([1, 0, 1]);
    play(120);
    expect(count(DRAW_ORDER.billboards)).toBe(0);
  });

  it('keeps nothing of a future that was rewound', async () => {
    const { play, draw, level, state, meshes, playerAt } = await drawnScene(EVERYONE);
    const picture = () => [playerAt(), meshes.map(({ geometry }) => copiesIn(geometry))];
    const start = structuredClone(state);
    draw();
    const atFirst = picture();
    play(70, { ...EAST, bolt: true });
    expect(picture()).not.toEqual(atFirst);
    draw(resumeSimulation(level, start, createBus(console.error)).world);
    expect(picture()).toEqual(atFirst);
  });

  it('points to a chaser and to the next goal only while they are off screen', async () => {
    const plan = [`${'.'.repeat(40)}P${'.'.repeat(48)}S.C`];
    const { play, draw, world, count } = await drawnScene({ plan, tuning: { soldier: { range: 64 } } });
    draw();
    expect(count(DRAW_ORDER.screenMarkers)).toBe(1);
    play(5);
    expect(count(DRAW_ORDER.screenMarkers)).toBe(2);
    play(500);
    expect(count(DRAW_ORDER.screenMarkers)).toBe(1);
    draw(world, { guides: false });
    expect(count(DRAW_ORDER.screenMarkers)).toBe(0);
  });

  it.each([
    ['under a floor', { mayBeHidden: () => true }],
    ['on a storey that is cut away', { isCutAway: ({ x }) => x > 5 }],
    ['behind the interface', { covered: [{ left: 0, top: 0, right: 720, bottom: 400 }] }],
  ])('points to a crystal that is on screen, but %s', async (_case, hiding) => {
    const { draw, world, count } = await drawnScene({ plan: ['P.........C'] });
    const markers = [{}, hiding].map((frame) => (draw(world, frame), count(DRAW_ORDER.screenMarkers)));
    expect(markers).toEqual([0, 1]);
  });

  it('points to only the nearest three of a crowd of chasers', async () => {
    const ring = block(24, 24).map(([n]) => [40 + 30 * Math.sin(n / 3.8), 40 + 30 * Math.cos(n / 3.8)].map(Math.round));
    const plan = field(80, 80, { P: [40, 40], S: ring });
    const drawn = await drawnScene({ plan, tuning: { soldier: { range: 64 } } });
    const camera = new PerspectiveCamera(30, 1, 1, 500);
    camera.position.set(40, 20, 45);
    camera.lookAt(40, FLOOR, 40);
    camera.updateMatrixWorld();
    drawn.run(1.5);
    drawn.draw(drawn.world, { camera });
    expect(drawn.count(DRAW_ORDER.screenMarkers)).toBe(3);
  });

  it('shows every kind of enemy through whatever may hide it', async () => {
    const { draw, world, count } = await drawnScene(EVERYONE);
    draw();
    expect(count(DRAW_ORDER.silhouettes)).toBe(0);
    draw(world, { mayBeHidden: () => true });
    expect(count(DRAW_ORDER.silhouettes)).toBe(5);
  });

  it('flashes a model that is hit, unless motion is reduced', async () => {
    const { play, draw, world, player, state, meshes } = await drawnScene({ plan: ['P'] });
    const { geometry } = meshes.find(({ renderOrder }) => renderOrder === DRAW_ORDER.player);
    play(5);
    player.hurtAt = state.tick;
    const flashes = [false, true].map((reducedMotion) => {
      draw(world, { reducedMotion });
      return geometry.getAttribute('light').getW(0) > 0;
    });
    expect(flashes).toEqual([true, false]);
  });

  it('frees every geometry, material and texture', async () => {
    const { entities, meshes } = await drawnScene(EVERYONE);
    const held = new Set(
      meshes.flatMap(({ geometry, material }) => [geometry, material, material.uniforms.poses?.value ?? material]),
    );
    for (const resource of held) resource.addEventListener('dispose', () => held.delete(resource));
    entities.dispose();
    expect(held.size).toBe(0);
  });
});

it('draws a mod’s item with the model that it borrows, tinted', async () => {
  const mod = () => ({ items: [{ name: 'gem', look: { model: 'crystal', tint: 'red' } }] });
  const sketch = { plan: ['P......'], items: [{ kind: 'gem', at: [4, 3, 0] }] };
  const { draw, meshes } = await drawnScene(sketch, catalogWith([['gem.js', mod]]));
  draw();
  const { geometry } = meshes.find((mesh) => mesh.renderOrder === DRAW_ORDER.models && copiesIn(mesh.geometry) > 0);
  const tint = geometry.getAttribute('tint');
  expect([tint.getX(0), tint.getY(0), tint.getZ(0)]).toEqual([expect.closeTo(1), 0, 0]);
});

describe('a mod’s kind', () => {
  /** It summons a vex, which it doesn't list, and then dies and drops loot. */
  const drawnBlob = (look?: object) => {
    const mod = (api) => ({
      kinds: [
        {
          name: 'blob',
          side: 'monster',
          body: 'walker',
          tunables: { speed: api.speed(0), health: api.health(1), loot: api.dropsLoot },
          goals: [
            {
              name: 'sit',
              tick(self, world) {
                if (world.state.tick !== 5) return;
                api.spawnActor(world, {
                  id: 'pet',
                  kind: 'vex',
                  at: self.at,
                  facing: self.facing,
                  zone: null,
                  set: {},
                });
                api.hurt(self, world, 1, { cause: 'burst' });
              },
            },
          ],
          look,
        },
      ],
    });
    const actors = [{ kind: 'blob', at: [5, FLOOR, 0] }];
    return drawnScene({ plan: ['P......'], actors } as Sketch, catalogWith([['blob.js', mod]]));
  };

  it('shows with no look, and so does whatever it summons or drops', async () => {
    const { play: run, count } = await drawnBlob();
    run(1);
    expect(count(DRAW_ORDER.models)).toBe(1);
    run(20);
    expect(count(DRAW_ORDER.models)).toBe(3);
  });

  it('borrows a model, and tints and scales it', async () => {
    const { draw, meshes } = await drawnBlob({ model: 'sheep', tint: 'red', scale: 2 });
    draw();
    const { geometry } = meshes.find((mesh) => mesh.renderOrder === DRAW_ORDER.models && copiesIn(mesh.geometry) > 0);
    const tint = geometry.getAttribute('tint');
    expect([tint.getX(0), tint.getY(0), tint.getZ(0)]).toEqual([expect.closeTo(1), 0, 0]);
    expect(geometry.getAttribute('place').getW(0)).toBeGreaterThan(2);
  });

  it.each([
    [{ animate: () => ({ clip: 'sneeze' }) }, /blob\.look\.animate.*"sneeze" is not a clip of the brute/],
    [
      { drawEffects: ({ at }, { decal }) => decal({ shape: 'ring', at, radius: 1, colour: 'rde' }) },
      /blob\.js failed at tick 0, in blob\.look\.drawEffects: "rde" is not a colour/,
    ],
  ])('has a fault in its look named once, and is then drawn plainly', async (look, message) => {
    const { draw, count } = await drawnBlob(look);
    expect(draw).toThrow(message);
    draw();
    expect(count(DRAW_ORDER.models)).toBe(1);
  });
});
