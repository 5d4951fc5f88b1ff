import { WebGLRenderer, type PerspectiveCamera } from 'three';

/** More than this is detail that nobody sees, at several times the cost. */
const MAX_PIXEL_RATIO = 2;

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

/** The canvas and its renderer. three restores a lost context by itself, from the data that its objects keep. */
export class Screen {
  readonly renderer: WebGLRenderer;
  readonly #maxPixelRatio: number;

  constructor(canvas: HTMLCanvasElement) {
    const isSoftware = drawsInSoftware();
    this.renderer = new WebGLRenderer({ canvas, antialias: !isSoftware, powerPreference: 'high-performance' });
    this.#maxPixelRatio = isSoftware ? 1 : MAX_PIXEL_RATIO;
  }

  /** Called every frame, since no event covers all of a resize, a zoom and a move to another screen. */
  fit(camera: PerspectiveCamera): void {
    const canvas = this.renderer.domElement;
    const ratio = Math.min(devicePixelRatio, this.#maxPixelRatio);
    const width = Math.max(1, Math.round(canvas.clientWidth * ratio));
    const height = Math.max(1, Math.round(canvas.clientHeight * ratio));
    if (canvas.width !== width || canvas.height !== height) this.renderer.setSize(width, height, false);
    camera.aspect = width / height;
    camera.updateProjectionMatrix();
  }

  dispose(): void {
    this.renderer.dispose();
  }
}
