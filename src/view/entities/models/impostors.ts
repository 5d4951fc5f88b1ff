/**
 * Impostors: the level of detail for crowds. A model is drawn once into a texture for each pose and angle that is in
 * use, and each member of the crowd is then one quad that shows the nearest of those pictures.
 */
import { Box2, GreaterDepth, Group, OrthographicCamera, ShaderMaterial, Vector2, Vector3 } from 'three';
import { WebGLRenderTarget, type WebGLRenderer } from 'three';
import type { Vec3 } from '../../../ai/index.ts';
import { flatDistance } from '../../../ai/low-level.ts';
import { Batch, DRAW_ORDER } from '../../batch.ts';
import { PITCH } from '../../camera.ts';
import type { OffscreenPass } from '../../renderer.ts';
import { createInstance, type Instance, type ModelBatch } from './model-batch.ts';
import { CLIP_STEPS, type BakedModel } from './bake.ts';

/** Texels along each side of the texture. */
const ATLAS_SIZE = 2048;
/** How many angles, and how many poses of each clip, have a picture. */
const ANGLES = 24;
const POSES = 8;
/** With more pixels to a metre than this, the steps between angles and poses would show. */
const MAX_PIXELS_PER_METRE = 48;
/** Metres from the player within which everyone keeps their full model. */
const FULL_MODEL_RANGE = 3;
/** A full texture is emptied at most once in this many frames. Until then, whoever has no picture keeps their model. */
const FRAMES_BETWEEN_RESETS = 120;
/** Only the camera that draws the pictures sees this layer. */
const OFFSCREEN_LAYER = 1;

const vertexShader = /* glsl */ `
  attribute vec4 place;  // the feet, and metres to a texel
  attribute vec4 area;   // left, bottom, width and height in the texture
  attribute vec4 lit;    // colour, and the feet's x in the texture
  attribute vec4 dyed;   // colour, and the feet's y in the texture
  varying vec2 texel;
  flat varying vec3 vLit, vDyed;

  void main() {
    vec3 ray = normalize(cameraPosition - place.xyz);
    float cosine = length(ray.xz), sine = ray.y;
    vec2 back = ray.xz / cosine;
    // Seen from higher up than its picture was, a model looks shorter.
    vec2 scale = place.w * vec2(1.0, 1.05 * cosine + 0.42 * sine);
    texel = area.xy + (position.xy * 0.5 + 0.5) * area.zw;
    vec2 offset = (texel - vec2(lit.w, dyed.w)) * scale;
    // The quad stands upright, far enough toward the camera that the floor hides none of it.
    float ahead = max(0.45, (dyed.w - area.y) * scale.y / sine);
    vec2 along = back * ahead + vec2(back.y, -back.x) * offset.x;
    vec3 at = place.xyz + vec3(along.x, (offset.y + ahead * sine) / cosine, along.y);
    gl_Position = projectionMatrix * (viewMatrix * vec4(at, 1.0));
    // The texture holds square roots of colours.
    vLit = sqrt(lit.rgb);
    vDyed = sqrt(dyed.rgb);
  }
`;

const fragmentShader = /* glsl */ `
  uniform highp sampler2D pictures;
  varying vec2 texel;
  flat varying vec3 vLit, vDyed;

  void main() {
    vec4 picture = texelFetch(pictures, ivec2(texel), 0);
    if (picture.a > 0.9) discard;
    #ifdef SILHOUETTE
      vec3 root = vDyed * (0.52 + 0.2 * picture.r);
    #else
      vec3 root = picture.rgb * (picture.a > 0.6 ? vec3(1.0) : picture.a > 0.3 ? vDyed : vLit);
    #endif
    gl_FragColor = vec4(root * (1.17 - 0.17 * root), 1.0);
  }
`;

/** Where a picture lies in the texture, and where the model's feet are. All in texels. */
interface Picture {
  left: number;
  bottom: number;
  width: number;
  height: number;
  feet: Vector2;
}

/** What impostors need to know of a frame. */
export interface ImpostorView {
  eye: Vec3;
  player: Vec3;
  /** Of the canvas, at the middle of the picture. Infinite to turn impostors off. */
  pixelsPerMetre: number;
}

export class Impostors implements OffscreenPass {
  readonly object = new Group();
  readonly #target = new WebGLRenderTarget(ATLAS_SIZE, ATLAS_SIZE);
  readonly #camera = new OrthographicCamera();
  readonly #quads: Record<'solid' | 'silhouette', Batch>;
  /** For each model, its pictures by pose, angle and badge, and the batch that draws new ones. */
  readonly #sources = new Map<BakedModel, { pictures: Map<number, Picture>; batch: ModelBatch }>();
  #view: ImpostorView | undefined;
  /** Texels to a metre of the model. */
  #density = 1;
  /** Pictures are packed in rows. */
  #next = { left: 0, bottom: 0, rowHeight: 0 };
  #framesSinceReset = 0;
  #isFull = false;
  #needsClearing = true;

  /** Takes a batch of the `impostor` variant for each model that may come in crowds. */
  constructor(batches: readonly ModelBatch[]) {
    const shader = { vertexShader, fragmentShader, uniforms: { pictures: { value: this.#target.texture } } };
    const hidden = { defines: { SILHOUETTE: true }, depthFunc: GreaterDepth, depthWrite: false };
    const attributes = ['place', 'area', 'lit', 'dyed'];
    this.#quads = {
      solid: new Batch('quad', new ShaderMaterial(shader), attributes, DRAW_ORDER.impostors),
      silhouette: new Batch('quad', new ShaderMaterial({ ...shader, ...hidden }), attributes, DRAW_ORDER.silhouettes),
    };
    this.object.add(this.#quads.solid.mesh, this.#quads.silhouette.mesh);
    for (const batch of batches) {
      this.#sources.set(batch.model, { pictures: new Map(), batch });
      batch.object.layers.set(OFFSCREEN_LAYER);
      this.object.add(batch.object);
    }
    this.#camera.layers.set(OFFSCREEN_LAYER);
    this.#camera.rotateX(-PITCH).updateMatrixWorld();
  }

  /** Call each frame before `add`. */
  begin(view: ImpostorView): void {
    for (const quads of Object.values(this.#quads)) quads.clear();
    this.#view = view.pixelsPerMetre <= MAX_PIXELS_PER_METRE ? view : undefined;
    if (!this.#view) return;
    // A little finer than the screen, because models are enlarged and the nearest are larger than those in the middle.
    const density = 4 * Math.ceil((view.pixelsPerMetre * 1.15) / 4);
    const isStale = ++this.#framesSinceReset > FRAMES_BETWEEN_RESETS && this.#isFull;
    if (isStale || density !== this.#density) this.reset();
    this.#density = density;
  }

  /** Returns false if this copy must be drawn as a model instead. */
  add(model: BakedModel, variant: 'solid' | 'silhouette', instance: Instance): boolean {
    const { at, size, yaw, body, legs, light, tint, flash, badge } = instance;
    const view = this.#view;
    if (!view || !body.clip || flash > 0 || legs.row !== body.row) return false;
    if (variant === 'solid' && flatDistance(at, view.player) < FULL_MODEL_RANGE) return false;

    const turns = (yaw - Math.atan2(view.eye.x - at.x, view.eye.z - at.z)) / (2 * Math.PI);
    const angle = Math.round((turns - Math.floor(turns)) * ANGLES) % ANGLES;
    const pose = Math.round(((body.row - body.clip.row) / CLIP_STEPS) * POSES);
    const row = body.clip.row + ((body.clip.loops ? pose % POSES : pose) * CLIP_STEPS) / POSES;
    const picture = this.#pictureOf(model, row, angle, badge);
    if (!picture) return false;

    const quads = this.#quads[variant];
    const [red, green, blue] = variant === 'solid' ? [light.r, light.g, light.b] : [1, 1, 1];
    quads.put(at.x, at.y, at.z, size / this.#density);
    quads.put(picture.left, picture.bottom, picture.width, picture.height);
    quads.put(red, green, blue, picture.feet.x);
    quads.put(red * tint.r, green * tint.g, blue * tint.b, picture.feet.y);
    return true;
  }

  flush(): void {
    for (const quads of Object.values(this.#quads)) quads.flush();
  }

  /** Draws the pictures that were first asked for in this frame. */
  render(webgl: WebGLRenderer): void {
    const batches = [...this.#sources.values()].map(({ batch }) => batch);
    if (!this.#needsClearing && batches.every(({ count }) => count === 0)) return;
    const side = ATLAS_SIZE / this.#density;
    Object.assign(this.#camera, { left: 0, bottom: 0, right: side, top: side, near: -10, far: 10 });
    this.#camera.updateProjectionMatrix();
    for (const batch of batches) batch.flush();
    webgl.setRenderTarget(this.#target);
    webgl.autoClear = this.#needsClearing;
    webgl.render(this.object, this.#camera);
    webgl.autoClear = true;
    webgl.setRenderTarget(null);
    for (const batch of batches) batch.clear();
    this.#needsClearing = false;
  }

  /** Forgets every picture, and frees the texture until it is next drawn to. */
  reset(): void {
    for (const { pictures, batch } of this.#sources.values()) {
      pictures.clear();
      batch.clear();
    }
    this.#target.dispose();
    this.#next = { left: 0, bottom: 0, rowHeight: 0 };
    [this.#framesSinceReset, this.#isFull, this.#needsClearing] = [0, false, true];
  }

  dispose(): void {
    this.#target.dispose();
    for (const quads of Object.values(this.#quads)) quads.dispose();
  }

  #pictureOf(model: BakedModel, row: number, angle: number, badge: boolean): Picture | undefined {
    const source = this.#sources.get(model);
    const key = (row * ANGLES + angle) * 2 + Number(badge);
    const known = source?.pictures.get(key);
    if (known || !source || this.#isFull) return known;

    const yaw = (angle / ANGLES) * 2 * Math.PI;
    const { min, max } = boundsOf(model, row, yaw, badge);
    const corner = min.multiplyScalar(this.#density).floor();
    const { x: width, y: height } = max.multiplyScalar(this.#density).ceil().sub(corner);
    const place = this.#reserve(width, height);
    if (!place) return undefined;

    const feet = place.clone().sub(corner);
    const at = new Vector3(feet.x, feet.y, 0).divideScalar(this.#density).applyQuaternion(this.#camera.quaternion);
    const instance = createInstance(at, { x: Math.sin(yaw), z: Math.cos(yaw) });
    instance.body.row = instance.legs.row = row;
    source.batch.add(Object.assign(instance, { badge }));
    const picture = { left: place.x, bottom: place.y, width, height, feet };
    source.pictures.set(key, picture);
    return picture;
  }

  /** The bottom left of a free area of the texture. A gap of one texel keeps neighbours from showing at its edge. */
  #reserve(width: number, height: number): Vector2 | undefined {
    const next = this.#next;
    if (next.left + width > ATLAS_SIZE) [next.left, next.bottom, next.rowHeight] = [0, next.bottom + next.rowHeight, 0];
    this.#isFull = next.bottom + height > ATLAS_SIZE;
    if (this.#isFull) return undefined;
    const place = new Vector2(next.left, next.bottom);
    next.left += width + 1;
    next.rowHeight = Math.max(next.rowHeight, height + 1);
    return place;
  }
}

/** The box around a posed model as the camera sees it, in metres right of and above the feet. */
function boundsOf({ geometry, poses, boneCount }: BakedModel, row: number, yaw: number, badge: boolean): Box2 {
  const [position, bone, finish] = [
    geometry.getAttribute('position'),
    geometry.getAttribute('bone'),
    geometry.getAttribute('finish'),
  ];
  const [cos, sin] = [Math.cos(yaw), Math.sin(yaw)];
  const [bounds, rest, part, seen] = [new Box2(), new Vector3(), new Vector3(), new Vector2()];
  const posed = (first: number): number => part.fromArray(poses, first).dot(rest) + (poses[first + 3] ?? 0);
  // The first half of the vertices is the outline.
  for (let n = position.count / 2; n < position.count; n++) {
    if (finish.getZ(n) === 1 && !badge) continue;
    rest.fromBufferAttribute(position, n);
    const matrix = (row * boneCount + bone.getX(n)) * 12;
    const [x, y, z] = [posed(matrix), posed(matrix + 4), posed(matrix + 8)];
    bounds.expandByPoint(seen.set(cos * x + sin * z, y * Math.cos(PITCH) - (cos * z - sin * x) * Math.sin(PITCH)));
  }
  return bounds;
}
