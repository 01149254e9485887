// The yardstick for frames: shaders on WebGL2 with nothing around them.
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';

export const FRAME = { width: 640, height: 360 };

export const presetSource = (name: string): string =>
  readFileSync(new URL(`../../../presets/${name}.glsl`, import.meta.url), 'utf8');

function createPlain({ sources, width, height }) {
  const options = { alpha: false, antialias: false, depth: false };
  const gl = new OffscreenCanvas(width, height).getContext('webgl2', options)!;
  gl.getExtension('EXT_color_buffer_float');
  gl.getExtension('OES_texture_float_linear');

  function link(source: string): WebGLProgram {
    const program = gl.createProgram();
    const vertex =
      'void main() { gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1); }';
    const fragment = `precision highp float; precision highp int; uniform vec3 iResolution; uniform vec4 iMouse;
      uniform float iTime; uniform int iFrame; uniform sampler2D iChannel0; out vec4 result;
      ${source}\nvoid main() { mainImage(result, gl_FragCoord.xy); }`;
    for (const [type, code] of [
      [gl.VERTEX_SHADER, vertex],
      [gl.FRAGMENT_SHADER, fragment],
    ] as const) {
      const shader = gl.createShader(type)!;
      gl.shaderSource(shader, `#version 300 es\n${code}`);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
    }
    gl.linkProgram(program);
    if (!gl.getProgramParameter(program, gl.LINK_STATUS)) throw new Error(gl.getProgramInfoLog(program)!);
    return program;
  }

  function createBuffer() {
    const [texture, framebuffer] = [gl.createTexture(), gl.createFramebuffer()];
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA32F, width, height);
    gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
    return { texture, framebuffer };
  }

  const programs = sources.map(link);
  const buffers = sources.slice(1).map(createBuffer);
  const pixels = new Uint8Array(4 * width * height);
  return (seconds: number) => {
    programs.forEach((program, at) => {
      gl.useProgram(program);
      gl.bindTexture(gl.TEXTURE_2D, buffers[at - 1]?.texture ?? null);
      gl.bindFramebuffer(gl.FRAMEBUFFER, buffers[at]?.framebuffer ?? null);
      gl.uniform3f(gl.getUniformLocation(program, 'iResolution'), width, height, 1);
      gl.uniform1f(gl.getUniformLocation(program, 'iTime'), seconds);
      gl.drawArrays(gl.TRIANGLES, 0, 3);
    });
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    return pixels;
  };
}

/** A function in the page that draws a frame at a time and returns its pixels. Each pass reads the one before. */
export const plainDrawer = (page: Page, sources: string[]) =>
  page.evaluateHandle(createPlain, { sources, ...FRAME });
