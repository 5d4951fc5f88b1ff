import { Mesh, ShaderMaterial, Texture, WebGLRenderer, type Object3D, type PerspectiveCamera } from 'three';
import { createAutoQuality, QUALITY_LEVELS, type AutoQuality, type QualityLevel } from './quality.ts';
import type { Quality } from './settings.ts';

/**
 * Antialiasing must be chosen before the real context exists, so a temporary context is asked for the driver's name.
 */
function isSoftwareRendered(): boolean {
  const gl = document.createElement('canvas').getContext('webgl2');
  if (!gl) throw new Error('This browser has no WebGL 2');
  const name: unknown = gl.getParameter(
    gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER,
  );
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return /swiftshader|llvmpipe|software|basic render/i.test(String(name));
}

interface ProvokingVertex {
  FIRST_VERTEX_CONVENTION_WEBGL: number;
  provokingVertexWEBGL(convention: number): void;
}

/**
 * WebGL takes a `flat` varying from a triangle's last vertex, which Metal and Direct3D can only emulate, slowly. Ours
 * are the same at all three. Browsers offer this extension only where the first vertex is faster.
 */
function useFirstVertex(webgl: WebGLRenderer): void {
  const extension = webgl.getContext().getExtension('WEBGL_provoking_vertex') as ProvokingVertex | null;
  extension?.provokingVertexWEBGL(extension.FIRST_VERTEX_CONVENTION_WEBGL);
}

/**
 * three uploads everything again once a lost context is back, but also keeps the dead handles, and would later ask the
 * new context to delete them. Disposing while the context is lost makes it forget them.
 */
function forgetHandles(node: Object3D): void {
  if (!(node instanceof Mesh)) return;
  const { geometry, material } = node as Mesh;
  geometry.dispose();
  if (!(material instanceof ShaderMaterial)) return;
  material.dispose();
  for (const { value } of Object.values(material.uniforms)) if (value instanceof Texture) value.dispose();
}

/** Drawing into a texture, which the frame then uses. */
export interface OffscreenPass {
  render(webgl: WebGLRenderer): void;
  /** Called when the texture's contents are lost. */
  reset(): void;
}

/** The canvas and its renderer: how large it is drawn, and how it survives the loss of its context. */
export class Renderer {
  /** In CSS pixels. */
  readonly size = { width: 1, height: 1 };
  offscreenPass: OffscreenPass | undefined;
  readonly #webgl: WebGLRenderer;
  readonly #scene: Object3D;
  readonly #camera: PerspectiveCamera;
  readonly #autoQuality: AutoQuality;

  constructor(canvas: HTMLCanvasElement, scene: Object3D, camera: PerspectiveCamera) {
    const isSoftware = isSoftwareRendered();
    this.#webgl = new WebGLRenderer({ canvas, antialias: !isSoftware, powerPreference: 'high-performance' });
    this.#scene = scene;
    this.#camera = camera;
    this.#autoQuality = createAutoQuality(isSoftware ? QUALITY_LEVELS.low : QUALITY_LEVELS.high);

    const onLost = (): void => {
      scene.traverse(forgetHandles);
      this.offscreenPass?.reset();
    };
    const onRestored = (): void => {
      this.#configure();
      this.offscreenPass?.reset();
      this.warmUp();
    };
    canvas.addEventListener('webglcontextlost', onLost);
    canvas.addEventListener('webglcontextrestored', onRestored);
    this.#configure();
  }

  get drawCalls(): number {
    return this.#webgl.info.render.calls;
  }

  /** The quality level for a frame that comes `seconds` after the last. */
  qualityFor(quality: Quality, seconds: number): QualityLevel {
    if (quality !== 'auto') return QUALITY_LEVELS[quality];
    this.#autoQuality.addFrame(seconds);
    return this.#autoQuality.level;
  }

  /** Called every frame, since no event covers all of a resize, a zoom and a move to another screen. */
  fit({ maxPixels, scale }: QualityLevel): void {
    const canvas = this.#webgl.domElement;
    const across = (this.size.width = Math.max(1, canvas.clientWidth));
    const down = (this.size.height = Math.max(1, canvas.clientHeight));
    const ratio = scale * Math.min(devicePixelRatio, Math.sqrt(maxPixels / (across * down)));
    const [width, height] = [Math.max(1, Math.round(across * ratio)), Math.max(1, Math.round(down * ratio))];
    if (canvas.width !== width || canvas.height !== height) this.#webgl.setSize(width, height, false);
    this.#camera.aspect = across / down;
  }

  /**
   * Drivers finish compiling a shader at its first draw. Draw everything, hidden or not, into one pixel to force that.
   */
  warmUp(): void {
    const hidden: Object3D[] = [];
    this.#scene.traverse((node) => {
      if (!node.visible) hidden.push(node);
      node.visible = true;
    });
    this.#webgl.setScissor(0, 0, 1, 1);
    this.#webgl.setScissorTest(true);
    this.render();
    this.#webgl.setScissorTest(false);
    for (const node of hidden) node.visible = false;
  }

  render(): void {
    if (this.#webgl.getContext().isContextLost()) return;
    this.#webgl.info.reset();
    this.offscreenPass?.render(this.#webgl);
    this.#webgl.render(this.#scene, this.#camera);
  }

  /** The settings that are lost with the context. */
  #configure(): void {
    useFirstVertex(this.#webgl);
    // So that the count of draw calls includes the offscreen pass.
    this.#webgl.info.autoReset = false;
  }
}
