import { MathUtils, Scene, Vector3, type PerspectiveCamera } from 'three';
import { TICKS_PER_SECOND, type Level, type World } from '../sim/index.ts';
import type { Vec2, Vec3 } from '../ai/index.ts';
import { clamp, flatDistance, lerp, offset, scaled, turn } from '../ai/low-level.ts';
import { createLightUniforms, setLights, type DynamicLight } from './dynamic-light.ts';
import { createFollowCamera, faceNorth, follow, forwardOf, legibleZoom, pixelsPerMetre, shake } from './camera.ts';
import { createEntityLayer, type EntityLayer } from './entities/entity-layer.ts';
import type { BakedModel } from './entities/models/bake.ts';
import { Impacts } from './impacts.ts';
import type { Layer } from './layer.ts';
import { buildScenery, type Scenery } from './scenery.ts';
import { Renderer } from './renderer.ts';
import { BRIGHTNESS, DEFAULT_VIEW_SETTINGS, type ViewSettings } from './settings.ts';
import { loadAtlas, type Atlas } from './terrain/atlas.ts';
import type { Warning } from './terrain/falls.ts';
import { runInSlices } from './slices.ts';

export interface ShowOptions {
  /** Called with the share of the work that is done, from 0 to 1. */
  onProgress?: (share: number) => void;
  /** Leaves the camera as it is, for showing a level again after an edit. */
  keepCamera?: boolean;
}

/** A point for the camera to look at. Only the layers from `slice` up are cut away. */
export interface FreeLook {
  at: Vec3;
  slice: number;
}

export interface View {
  /** Builds a level and compiles its shaders, then swaps it for the one shown. If calls overlap, the last one wins. */
  show(level: Level, options?: ShowOptions): Promise<void>;
  /** Takes effect on the next frame. What is left out stays as it was. */
  configure(settings: Partial<ViewSettings>): void;
  /** `blend` and `elapsed` are those of `Frame`. A world of any other level than the one shown is ignored. */
  draw(world: World, blend: number, elapsed: number): void;
  /** How many of a frame's real seconds the game should play. A kill, a pin or a fall holds a few back. */
  unfrozen(seconds: number): number;
  /** Turns the camera one step: 1 looks further to the right. */
  turn(step: -1 | 1): void;
  /** The direction along the floor that "up" on the keyboard means. North when a level is first shown. */
  readonly forward: Vec2;
  /** Follows the actor with that id instead of the player, for as long as it lives. A `zoom` of 2 shows twice as far. */
  aim(subject: string | FreeLook | null, zoom: number): void;
  /** Whether markers at the edge point to threats and to the next goal. Off until it is set. */
  guides: boolean;
  /** Whether the title's menu covers the left of a wide picture, so that the hero should be right of the middle. */
  isBehindTitle: boolean;
  /** The parts of the picture that the interface covers, which those markers keep out of. */
  covered: readonly DOMRect[];
  /** Where a point is in the picture, in CSS pixels from the top left. */
  pixelOf(point: Vec3): { x: number; y: number };
  /** While a throw is aimed, what would be sent as `Command.throw`. Its arc is drawn, and who would hear it. */
  pebbleAim: Vec2 | null;
  /** Draws an extra layer, through any change of level, until `signal` is aborted. */
  add(layer: Layer, signal: AbortSignal): void;
  readonly camera: PerspectiveCamera;
  /** The count for the last frame. */
  readonly drawCalls: number;
}

interface ShownLevel {
  level: Level;
  scenery: Scenery;
  entities: EntityLayer;
}

/** The longest time step for the camera, in seconds. A frame after a hidden tab is far longer. */
const MAX_FRAME = 0.25;
/** When the level's own zoom is at least this, an arrow points at the player. */
const FAR_ZOOM = 1.5;
/** Behind the title, the camera aims this many metres to the left for each unit of the picture's aspect ratio. */
const BESIDE_TITLE = 6;
const CHEER_ZOOM = 0.72;
/** The metres between the hero and a falling monster at which the camera would stand twice as far back. */
const BOTH_IN_VIEW = 50;

/** Throws without WebGL. The canvas must get its size from CSS. */
export function createView(canvas: HTMLCanvasElement): View {
  const rig = createFollowCamera();
  const { camera } = rig;
  const scene = new Scene();
  const renderer = new Renderer(canvas, scene, camera);
  const lighting = createLightUniforms();
  const impacts = new Impacts();
  const extras = new Set<Layer>();
  const settings = { ...DEFAULT_VIEW_SETTINGS };
  const loadedModels = new Map<string, BakedModel>();
  let atlas: Atlas | undefined;
  let shown: ShownLevel | undefined;
  let aimed: { id?: string | null; freeLook?: FreeLook; zoom: number } = { zoom: 1 };
  let showCount = 0;
  let lastDrawn = 0;
  let cheer = 0;

  function disposeLevel(old: ShownLevel | undefined): void {
    old?.scenery.object.removeFromParent();
    old?.scenery.dispose();
    old?.entities.object.removeFromParent();
    old?.entities.dispose();
  }

  /** Returns the point that the camera follows, and whether the camera jumped to it. */
  function moveCamera(
    world: World,
    blend: number,
    isRunning: boolean,
    seconds: number,
    isAside: boolean,
  ): [Vec3, boolean] {
    const { previous, at } = (aimed.id && world.living.get(aimed.id)) || world.player;
    const feet = aimed.freeLook?.at ?? lerp(previous, at, blend);
    const isCheering = world.state.ending?.outcome === 'won' && !settings.reducedMotion && !camera.view?.enabled;
    rig.zoom = aimed.zoom * legibleZoom(world.level.look?.zoom ?? 1, renderer.size);
    const victim = !settings.reducedMotion && !aimed.id && !aimed.freeLook && impacts.victim;
    if (victim) {
      // A result's heading covers the top of the picture, so at a win the camera looks past half way.
      rig.aim = scaled(offset(feet, victim), isCheering ? 1.5 : 1);
      rig.zoom *= 1 + flatDistance(feet, victim) / BOTH_IN_VIEW;
    }
    if (isAside) rig.aim = scaled(turn(forwardOf(rig), -90), BESIDE_TITLE * camera.aspect * rig.zoom);
    // At a win the camera closes in on the hero.
    cheer = isCheering && !victim ? MathUtils.damp(cheer, 1, 2, seconds) : 0;
    rig.zoom = MathUtils.lerp(rig.zoom, Math.min(rig.zoom, CHEER_ZOOM), cheer);
    // Keep the subject centred when an actor is picked, or when the picture is shifted to make room for panels.
    rig.bounds = aimed.id || aimed.freeLook || camera.view?.enabled || isCheering || isAside ? undefined : world.grid;
    return [feet, follow(rig, feet, scaled(offset(previous, at), isRunning ? TICKS_PER_SECOND : 0), seconds)];
  }

  return {
    camera,
    guides: false,
    isBehindTitle: false,
    covered: [],
    pebbleAim: null,
    get forward() {
      return forwardOf(rig);
    },
    get drawCalls() {
      return renderer.drawCalls;
    },

    async show(level, { onProgress, keepCamera } = {}) {
      const showing = ++showCount;
      const [tiles, entities] = await Promise.all([atlas ?? loadAtlas(), createEntityLayer(level, loadedModels)]);
      atlas ??= tiles;
      const building = buildScenery(level, atlas, lighting, entities.stealth?.lightMap?.texture);
      const scenery = await runInSlices(building, () => showing === showCount, onProgress);
      if (!scenery) return entities.dispose();
      // Dispose of the old level after the new one has drawn, so that their shared shaders aren't compiled again.
      scene.add(scenery.object, entities.object);
      renderer.offscreenPass = entities.offscreenPass;
      renderer.warmUp();
      disposeLevel(shown);
      shown = { level, scenery, entities };
      if (!keepCamera) faceNorth(rig);
      onProgress?.(1);
    },

    configure(changes) {
      Object.assign(settings, changes);
    },

    draw(world, blend, elapsed) {
      if (!shown || world.level.grid !== shown.level.grid) return;
      // The camera and the cut-away go by real time, so that they still turn and settle while the game is paused.
      const now = performance.now() / 1000;
      const seconds = Math.min(now - lastDrawn, MAX_FRAME);
      lastDrawn = now;
      const quality = renderer.qualityFor(settings.quality, seconds);
      renderer.fit(quality);

      const { scenery, entities } = shown;
      const { reducedMotion } = settings;
      rig.aim = this.pebbleAim;
      impacts.update(world, seconds);
      const [feet, hasJumped] = moveCamera(world, blend, elapsed > 0, seconds, this.isBehindTitle && camera.aspect > 1);
      if (!reducedMotion) shake(rig, impacts.shake);
      const clock = (lighting.clock.value += elapsed);
      lighting.alarm.value = reducedMotion ? 0 : impacts.alarm;
      lighting.brightness.value = clamp(settings.brightness, BRIGHTNESS.least, BRIGHTNESS.most);
      scenery.follow(world);
      scenery.update(feet, camera, hasJumped ? Infinity : seconds, quality.isFiltered, aimed.freeLook?.slice);

      const lights: DynamicLight[] = [];
      const frame = { world, blend, elapsed, clock, camera, lightAt: scenery.lightAt, isCutAway: scenery.isCutAway };
      const warnings = new Map<number, Warning>();
      const tick = entities.update({
        ...frame,
        viewport: renderer.size,
        isFar: rig.zoom / aimed.zoom >= FAR_ZOOM,
        pixelsPerMetre: quality.usesImpostors ? pixelsPerMetre(rig, canvas.height) : Infinity,
        guides: this.guides,
        covered: this.covered,
        pebbleAim: this.pebbleAim,
        reducedMotion,
        mayBeHidden: (point) => scenery.mayBeHidden(point, camera.position),
        light: (light) => void lights.push(light),
        warn: (piece, warning) => void warnings.set(piece, warnings.get(piece) === 'doomed' ? 'doomed' : warning),
      });
      scenery.animate(world.state, tick, warnings, reducedMotion);
      // In a dark level, only what is lit may look lit.
      setLights(lighting, lights, world.level.dark ? 0 : quality.lights, feet);
      for (const layer of extras) layer.update(frame);
      renderer.render();
    },

    unfrozen(seconds) {
      const left = impacts.unfrozen(seconds);
      return settings.reducedMotion ? seconds : left;
    },
    pixelOf(point) {
      const { x, y } = new Vector3().copy(point).project(camera);
      return { x: ((x + 1) * renderer.size.width) / 2, y: ((1 - y) * renderer.size.height) / 2 };
    },
    turn(step) {
      rig.steps += step;
    },
    aim(subject, zoom) {
      aimed = subject && typeof subject === 'object' ? { freeLook: subject, zoom } : { id: subject, zoom };
    },
    add(layer, signal) {
      extras.add(layer);
      scene.add(layer.object);
      signal.addEventListener('abort', () => {
        extras.delete(layer);
        scene.remove(layer.object);
      });
    },
  };
}
