import { Scene, type DataArrayTexture, type PerspectiveCamera } from 'three';
import type { Level } from '../sim/level/level.ts';
import { between, cellOf, offset, scaled, type Flat } from '../sim/vector.ts';
import { TICKS_PER_SECOND } from '../sim/time.ts';
import type { World } from '../sim/world.ts';
import { createFollower, faceNorth, follow, forwardOf } from './camera.ts';
import { createCast } from './cast/cast.ts';
import type { Layer } from './layer.ts';
import { Scenery } from './scenery.ts';
import { Screen } from './screen.ts';
import { DEFAULT_VIEW_SETTINGS, type ViewSettings } from './settings.ts';
import { loadAtlas } from './terrain/atlas.ts';

export interface ShowOptions {
  /** Hears how much of the work is done, from 0 to 1. */
  onProgress?: (share: number) => void;
  /** Leaves the camera as it is, for showing a level again after an edit. */
  keepCamera?: boolean;
}

export interface View {
  /** Builds a level and compiles its shaders, then swaps it for the one shown. If calls overlap, the last one wins. */
  show(level: Level, options?: ShowOptions): Promise<void>;
  /** Takes effect on the next frame. What is left out stays as it was. */
  configure(settings: Partial<ViewSettings>): void;
  /** `blend` and `elapsed` are those of `Frame`. A world of any other level than the one shown is ignored. */
  draw(world: World, blend: number, elapsed: number): void;
  /** Turns the camera one step: 1 looks further to the right. */
  turn(step: -1 | 1): void;
  /** The direction along the floor that "up" on the keyboard means. North when a level is first shown. */
  readonly forward: Flat;
  /** Follows the actor with that id instead of the player, for as long as it lives. A `zoom` of 2 shows twice as far. */
  aim(id: string | null, zoom: number): void;
  /** Draws an extra layer, through any change of level, until it is removed. The caller disposes of it. */
  add(layer: Layer): void;
  remove(layer: Layer): void;
  readonly camera: PerspectiveCamera;
  /** Of the last frame. */
  readonly drawCalls: number;
  dispose(): void;
}

interface Stage {
  level: Level;
  scenery: Scenery;
  cast: Layer;
}

/** The longest stride that the camera takes in one frame, in seconds, such as after a hidden tab. */
const LONGEST_FRAME = 0.25;

/** Throws without WebGL. The canvas must get its size from CSS. */
export function createView(canvas: HTMLCanvasElement): View {
  const screen = new Screen(canvas);
  const follower = createFollower();
  const { camera } = follower;
  const scene = new Scene();
  const extras = new Set<Layer>();
  const settings = { ...DEFAULT_VIEW_SETTINGS };
  let atlas: DataArrayTexture | undefined;
  let stage: Stage | undefined;
  let followed: string | null = null;
  let showings = 0;
  let clock = 0;
  let lastDrawn = 0;

  function strike(old: Stage | undefined): void {
    old?.scenery.object.removeFromParent();
    old?.scenery.dispose();
    old?.cast.object.removeFromParent();
    old?.cast.dispose();
  }

  return {
    camera,
    get forward() {
      return forwardOf(follower);
    },
    get drawCalls() {
      return screen.renderer.info.render.calls;
    },

    async show(level, { onProgress, keepCamera } = {}) {
      const showing = ++showings;
      const [tiles, cast] = await Promise.all([atlas ?? loadAtlas(), createCast(level)]);
      if (showing !== showings) return cast.dispose();
      atlas = tiles;
      const next = { level, cast, scenery: new Scenery(level.grid, level.look ?? {}, cellOf(level.player.at), atlas) };
      screen.renderer.compile(next.scenery.object, camera);
      screen.renderer.compile(cast.object, camera);
      strike(stage);
      stage = next;
      scene.add(next.scenery.object, cast.object);
      if (!keepCamera) faceNorth(follower);
      onProgress?.(1);
    },

    configure(changes) {
      Object.assign(settings, changes);
    },

    draw(world, blend, elapsed) {
      if (!stage || world.level !== stage.level) return;
      // The camera and the cut-away go by real time, so that they still turn and settle while the game is paused.
      const now = performance.now() / 1000;
      const seconds = Math.min(now - lastDrawn, LONGEST_FRAME);
      lastDrawn = now;
      clock += elapsed;

      const { scenery } = stage;
      const { was, at } = (followed && world.living.get(followed)) || world.player;
      const feet = between(was, at, blend);
      screen.fit(camera);
      const hasJumped = follow(follower, feet, scaled(offset(was, at), elapsed > 0 ? TICKS_PER_SECOND : 0), seconds);
      scenery.update(feet, camera, hasJumped ? Infinity : seconds, clock);
      const frame = { world, blend, elapsed, clock, camera, lightAt: scenery.lightAt, isCutAway: scenery.isCutAway };
      for (const layer of [stage.cast, ...extras]) layer.update(frame);
      screen.renderer.render(scene, camera);
    },

    turn(step) {
      follower.steps += step;
    },
    aim(id, zoom) {
      followed = id;
      follower.zoom = zoom;
    },
    add(layer) {
      extras.add(layer);
      scene.add(layer.object);
    },
    remove(layer) {
      extras.delete(layer);
      scene.remove(layer.object);
    },
    dispose() {
      showings++;
      strike(stage);
      stage = undefined;
      atlas?.dispose();
      screen.dispose();
    },
  };
}
