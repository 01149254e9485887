import { createPainter, type Painter } from './painter.ts';

export type Gl = WebGL2RenderingContext;

export interface Gpu {
  gl: Gl;
  paint: Painter;
  /** WebGL runs on the CPU, so pixels are cheaper to hand over as bytes than as a texture. */
  isSoftware: boolean;
  /** Some phones draw only into half floats, and more cannot filter whole ones. */
  floatFormat: 'floats' | 'halves';
  filtersFloats: boolean;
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
  gl.getExtension('EXT_color_buffer_half_float');
  return {
    gl,
    floatFormat: gl.getExtension('EXT_color_buffer_float') ? 'floats' : 'halves',
    filtersFloats: !!gl.getExtension('OES_texture_float_linear'),
    paint: createPainter(gl),
    isSoftware: /swiftshader|llvmpipe|basic render/i.test(name),
  };
}
