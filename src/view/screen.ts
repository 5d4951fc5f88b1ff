import { Mesh, ShaderMaterial, Texture, WebGLRenderer, type Object3D, type PerspectiveCamera } from 'three';
import { createGovernor, GRADES, type Governor, type Grade } from './quality.ts';
import type { Quality } from './settings.ts';

/** Antialiasing is chosen before a context exists, so a throwaway one is asked who draws it. */
function drawsInSoftware(): boolean {
  const gl = document.createElement('canvas').getContext('webgl2');
  if (!gl) throw new Error('This browser has no WebGL 2');
  const name: unknown = gl.getParameter(
    gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER,
  );
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return /swiftshader|llvmpipe|software|basic render/i.test(String(name));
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

/** The canvas and its renderer: how large it is drawn, and how it survives the loss of its context. */
export class Screen {
  /** In CSS pixels. */
  readonly size = { width: 1, height: 1 };
  readonly #renderer: WebGLRenderer;
  readonly #scene: Object3D;
  readonly #camera: PerspectiveCamera;
  readonly #governor: Governor;
  readonly #listening = new AbortController();

  constructor(canvas: HTMLCanvasElement, scene: Object3D, camera: PerspectiveCamera) {
    const isSoftware = drawsInSoftware();
    this.#renderer = new WebGLRenderer({ canvas, antialias: !isSoftware, powerPreference: 'high-performance' });
    this.#scene = scene;
    this.#camera = camera;
    this.#governor = createGovernor(isSoftware ? GRADES.low : GRADES.high);
    const { signal } = this.#listening;
    canvas.addEventListener('webglcontextlost', () => scene.traverse(forgetHandles), { signal });
    canvas.addEventListener('webglcontextrestored', () => this.warmUp(), { signal });
  }

  get drawCalls(): number {
    return this.#renderer.info.render.calls;
  }

  /** The grade for a frame that comes `seconds` after the last. */
  gradeFor(quality: Quality, seconds: number): Grade {
    if (quality !== 'auto') return GRADES[quality];
    this.#governor.note(seconds);
    return this.#governor.grade;
  }

  /** Called every frame, since no event covers all of a resize, a zoom and a move to another screen. */
  fit({ mostPixels, scale }: Grade): void {
    const canvas = this.#renderer.domElement;
    const across = (this.size.width = Math.max(1, canvas.clientWidth));
    const down = (this.size.height = Math.max(1, canvas.clientHeight));
    const ratio = scale * Math.min(devicePixelRatio, Math.sqrt(mostPixels / (across * down)));
    const [width, height] = [Math.max(1, Math.round(across * ratio)), Math.max(1, Math.round(down * ratio))];
    if (canvas.width !== width || canvas.height !== height) this.#renderer.setSize(width, height, false);
    this.#camera.aspect = across / down;
  }

  /** Drivers finish a shader only when it first draws, so all that is in the scene, hidden or not, draws one pixel. */
  warmUp(): void {
    const hidden: Object3D[] = [];
    this.#scene.traverse((node) => {
      if (!node.visible) hidden.push(node);
      node.visible = true;
    });
    this.#renderer.setScissor(0, 0, 1, 1);
    this.#renderer.setScissorTest(true);
    this.render();
    this.#renderer.setScissorTest(false);
    for (const node of hidden) node.visible = false;
  }

  render(): void {
    this.#renderer.render(this.#scene, this.#camera);
  }

  dispose(): void {
    this.#listening.abort();
    this.#renderer.dispose();
  }
}
