import { createPainter, type Painter } from './painter.ts';

export type Gl = WebGL2RenderingContext;

export interface Gpu {
  gl: Gl;
  paint: Painter;
  /** WebGL runs on the CPU, so pixels are cheaper to hand over as bytes than as a texture. */
  isSoftware: boolean;
}

export function createGpu(onLost: () => void): Gpu | undefined {
  const canvas = new OffscreenCanvas(1, 1);
  const gl = canvas.getContext('webgl2', {
    alpha: false,
    antialias: false,
    depth: false,
    powerPreference: 'high-performance',
  });
  if (!gl) return;
  canvas.addEventListener('webglcontextlost', onLost);
  gl.hint(gl.FRAGMENT_SHADER_DERIVATIVE_HINT, gl.NICEST);
  const debug = gl.getExtension('WEBGL_debug_renderer_info');
  const name: string = gl.getParameter(debug?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
  return { gl, paint: createPainter(gl), isSoftware: /swiftshader|llvmpipe|basic render/i.test(name) };
}
