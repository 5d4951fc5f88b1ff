/** X-ray's three shaders. Colours pass through as the page's own, so that the legend matches the picture. */
import { DoubleSide, ShaderMaterial, type Vector2 } from 'three';

const OVER_ALL = { transparent: true, depthWrite: false, side: DoubleSide, forceSinglePass: true };

/** Dims the game, so that what is drawn over it stands out. */
export const createDimmerMaterial = (): ShaderMaterial =>
  new ShaderMaterial({
    ...OVER_ALL,
    depthTest: false,
    vertexShader: 'attribute vec2 corner; void main() { gl_Position = vec4(corner, 0.0, 1.0); }',
    fragmentShader: 'void main() { gl_FragColor = vec4(0.02, 0.04, 0.13, 0.42); }',
  });

/**
 * `place` is a centre and a size. `paint` is a colour and the index of a pattern, which has a dark ground so that it
 * shows on a bright floor. Walls hide a tile.
 */
export const createTileMaterial = (): ShaderMaterial =>
  new ShaderMaterial({
    ...OVER_ALL,
    vertexShader: /* glsl */ `
      attribute vec2 corner;
      attribute vec4 place, paint;
      varying vec4 vPaint;
      varying vec2 vWithin;
      varying float vDepth;
      void main() {
        vPaint = paint;
        vWithin = corner;
        vec3 point = place.xyz + vec3(corner.x * place.w / 2.0, 0.09, corner.y * place.w / 2.0);
        gl_Position = projectionMatrix * viewMatrix * vec4(point, 1.0);
        vDepth = projectionMatrix[2][3] == -1.0 ? 1.0 + gl_Position.w : 0.0;
      }`,
    fragmentShader: /* glsl */ `
      varying vec4 vPaint;
      varying vec2 vWithin;
      varying float vDepth;
      uniform float logDepthBufFC;
      void main() {
        #if defined(USE_LOGARITHMIC_DEPTH_BUFFER) || defined(USE_LOGDEPTHBUF)
          gl_FragDepth = vDepth == 0.0 ? gl_FragCoord.z : log2(vDepth) * logDepthBufFC * 0.5;
        #endif
        float ink = vPaint.w < 1.5 ? step(length(vWithin), 0.3) : step(0.68, fract(vWithin.x + vWithin.y));
        vec4 patterned = mix(vec4(vPaint.rgb * 0.16, 0.5), vec4(vPaint.rgb, 0.85), ink);
        gl_FragColor = vPaint.w < 0.5 ? vec4(vPaint.rgb, 0.55) : patterned;
      }`,
  });

/**
 * Lines of a fixed width in pixels, with a dark rim, seen through walls. `start` and `end` are points, each with how
 * many dashes lie before it. `stroke` is a colour and a width.
 */
export const createLineMaterial = (pageSize: Vector2): ShaderMaterial =>
  new ShaderMaterial({
    ...OVER_ALL,
    depthTest: false,
    uniforms: { pageSize: { value: pageSize } },
    vertexShader: /* glsl */ `
      uniform vec2 pageSize;
      attribute vec2 corner;
      attribute vec4 start, end, stroke;
      varying vec4 vStroke;
      varying float vDashes, vAcross;
      // An end behind the camera would come out on the wrong side of the picture.
      vec4 inFront(vec4 point, vec4 other) {
        return point.w < 0.1 && other.w > 0.1 ? mix(point, other, (0.1 - point.w) / (other.w - point.w)) : point;
      }
      void main() {
        vec4 from = projectionMatrix * viewMatrix * vec4(start.xyz, 1.0);
        vec4 to = projectionMatrix * viewMatrix * vec4(end.xyz, 1.0);
        vec4 a = inFront(from, to), b = inFront(to, from);
        vec2 way = normalize((b.xy / b.w - a.xy / a.w) * pageSize + 1e-5);
        vStroke = stroke;
        vDashes = corner.x < 0.0 ? start.w : end.w;
        vAcross = corner.y * (stroke.w / 2.0 + 1.5);
        gl_Position = corner.x < 0.0 ? a : b;
        gl_Position.xy += vec2(-way.y, way.x) * vAcross * 2.0 / pageSize * gl_Position.w;
      }`,
    fragmentShader: /* glsl */ `
      varying vec4 vStroke;
      varying float vDashes, vAcross;
      void main() {
        if (fract(vDashes) > 0.6) discard;
        float outside = abs(vAcross) - vStroke.w / 2.0;
        float core = clamp(0.5 - outside, 0.0, 1.0);
        gl_FragColor = vec4(vStroke.rgb * core, max(core, 0.6 * clamp(1.5 - outside, 0.0, 1.0)));
      }`,
  });
