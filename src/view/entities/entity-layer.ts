/** Draws everything that moves: actors, items, fangs and shots. It only reads the state. */
import { Frustum, Group, Matrix4, Sphere } from 'three';
import { groundUnder, type Item, type Level, type Shot } from '../../sim/index.ts';
import type { Vec3 } from '../../ai/index.ts';
import { distance } from '../../ai/low-level.ts';
import type { OffscreenPass } from '../renderer.ts';
import type { StealthDrawing } from '../senses/stealth-drawing.ts';
import { drawActor, type AnimationStates } from './actors.ts';
import type { Appearance } from './appearance.ts';
import type { Batch } from '../batch.ts';
import {
  advanceTimeline,
  hasJustPassed,
  secondsSince,
  type EntityFrame,
  type DrawContext,
  type Timeline,
} from './draw-context.ts';
import { pointAtPlayer, pointOffScreen } from './edge-markers.ts';
import { loadAppearances, modelsOf, needsStealth, type Appearances } from './level-appearances.ts';
import { BatchSet } from './models/batch-set.ts';
import type { BakedModel } from './models/bake.ts';
import { loadModel } from './models/model.ts';
import { Decals } from './shapes/decals.ts';
import { createScreenMarkers, addScreenMarker } from './shapes/screen-markers.ts';
import { createBillboards, addBillboard } from './shapes/billboards.ts';
import { drawChains, drawFall, drawFang } from './fangs.ts';
import { drawVictory } from './victory.ts';
import { createParticles } from './particles.ts';
import { burstItem, burstShot, drawItem, drawPebble, drawShot } from './items.ts';
import { Sight } from '../senses/sight.ts';

/** A shadow falls on a floor at most this many metres below. */
const SHADOW_DROP = 8;
/** How many callers of `ifAmongNearest` are drawn. A symbol over every head in a crowd would hide the crowd. */
const NEAREST = 12;

/** Adds to `loadedModels` the models that a level can come to need, and no others. Rejects if one is missing. */
export async function createEntityLayer(
  level: Level,
  loadedModels = new Map<string, BakedModel>(),
): Promise<EntityLayer> {
  const appearances = await loadAppearances(level);
  const stealth = needsStealth(level)
    ? new (await import('../senses/stealth-drawing.ts')).StealthDrawing(level)
    : undefined;
  const uses = [...modelsOf(level, appearances), ...(stealth?.models ?? [])];
  const missing = [...new Set(uses.map(([name]) => name))].filter((name) => !loadedModels.has(name));
  await Promise.all(missing.map(async (name) => loadedModels.set(name, await loadModel(name))));
  const models = new BatchSet(uses, loadedModels);
  await models.loadImpostors();
  return new EntityLayer(appearances, models, stealth);
}

export class EntityLayer {
  readonly object = new Group();
  readonly stealth: StealthDrawing | undefined;
  readonly #appearances: Appearances;
  readonly #models: BatchSet;
  readonly #sight = new Sight();
  readonly #decals = new Decals();
  readonly #billboards = createBillboards();
  readonly #screenMarkers = createScreenMarkers();
  readonly #shapeBatches: Batch[];
  readonly #particles = createParticles();
  readonly #animations: AnimationStates = new WeakMap();
  readonly #optional: { metres: number; draw: () => void }[] = [];
  #timeline: Timeline | undefined;
  /** The last frame's lists, to find what has been removed. */
  #items: Item[] = [];
  #shots: Shot[] = [];

  constructor(appearances: Appearances, models: BatchSet, stealth?: StealthDrawing) {
    this.stealth = stealth;
    this.#appearances = appearances;
    this.#models = models;
    this.#shapeBatches = [
      ...this.#sight.batches,
      ...(stealth?.batches ?? []),
      ...this.#decals.batches,
      this.#billboards,
      this.#screenMarkers,
    ];
    this.object.add(models.object, ...this.#shapeBatches.map(({ mesh }) => mesh));
  }

  get offscreenPass(): OffscreenPass | undefined {
    return this.#models.impostors;
  }

  /** Returns the time that it drew, in ticks. */
  update(frame: EntityFrame): number {
    const { state, player } = frame.world;
    const timeline = (this.#timeline = advanceTimeline(this.#timeline, frame));
    const context = this.#createContext(frame, timeline);
    for (const batch of [this.#models, ...this.#shapeBatches]) batch.clear();

    if (timeline.isJump) this.#particles.clear();
    else {
      for (const item of gone(this.#items, state.items)) burstItem(item, context);
      for (const shot of gone(this.#shots, state.shots)) burstShot(shot, context);
    }
    this.#items = [...state.items];
    this.#shots = [...state.shots];

    for (const item of state.items) drawItem(item, context);
    for (const actor of [...state.fallen, ...state.actors]) drawActor(actor, this.#animations, context);
    const threats = this.stealth?.draw(context) ?? [];
    const optional = this.#optional.splice(0).sort((a, b) => a.metres - b.metres);
    for (const { draw } of optional.slice(0, NEAREST)) draw();
    for (const fang of state.fangs) drawFang(fang, context);
    for (const fall of state.falls) drawFall(fall, context);
    for (const pebble of state.pebbles) drawPebble(pebble, context);
    for (const shot of state.shots) drawShot(shot, context);
    drawChains(context);
    drawVictory(context);
    this.#particles.advance(frame.elapsed, context.billboard);
    this.#sight.draw(context);
    this.#decals.draw();
    if (frame.guides && !state.ending) pointOffScreen(context, threats);
    if (frame.isFar && !state.ending) pointAtPlayer(context);
    this.#models.flush({ eye: frame.camera.position, player: player.at, pixelsPerMetre: frame.pixelsPerMetre });
    for (const batch of this.#shapeBatches) batch.flush();
    return timeline.now;
  }

  dispose(): void {
    for (const part of [this.#models, ...this.#shapeBatches]) part.dispose();
    this.stealth?.dispose();
  }

  #createContext(frame: EntityFrame, timeline: Timeline): DrawContext {
    const { camera, world, isCutAway } = frame;
    const frustum = new Frustum().setFromProjectionMatrix(
      new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse),
    );
    const sphere = new Sphere();
    const isInView = (point: Vec3, radius: number): boolean => {
      sphere.center.copy(point);
      sphere.radius = radius;
      return frustum.intersectsSphere(sphere);
    };
    return {
      ...frame,
      blend: timeline.blend,
      appearanceOf: (kind) => this.#appearances[kind] as Appearance,
      models: this.#models,
      sight: this.#sight,
      stealth: this.stealth,
      since: (tick) => secondsSince(timeline, tick),
      hasJustPassed: (tick) => hasJustPassed(timeline, tick),
      isInView,
      floorUnder: ({ x, y, z }) => {
        const floor = groundUnder(world.grid, { x, z }, y + 0.01, y - SHADOW_DROP);
        return floor === -Infinity ? undefined : { x, y: floor, z };
      },
      ifAmongNearest: (point, draw) => void this.#optional.push({ metres: distance(point, world.player.at), draw }),
      decal: (decal) => {
        if (isInView(decal.at, decal.reach ?? decal.radius) && !isCutAway(decal.at)) this.#decals.add(decal);
      },
      billboard: (billboard) => {
        if (billboard.to || isInView(billboard.at, 2)) addBillboard(this.#billboards, billboard);
      },
      screenMarker: (screenMarker) => addScreenMarker(this.#screenMarkers, screenMarker, frame.viewport),
      burst: (burst, at, colour) => {
        if (burst === 'flash' && frame.reducedMotion) return;
        if (isInView(at, 3)) this.#particles.burst(burst, at, colour);
      },
    };
  }
}

function gone<T>(before: readonly T[], now: readonly T[]): T[] {
  if (before.every((entry, n) => entry === now[n])) return [];
  const left = new Set(now);
  return before.filter((entry) => !left.has(entry));
}
