// Times the terrain preset beside a plain march of the same landscape, and compares their pictures.
import { readFileSync } from 'node:fs';
import { expect, test } from '../support/test.ts';

const SIZE = { width: 640, height: 360 };
const SECONDS = [0, 20, 600];

const preset = readFileSync(new URL('../../presets/terrain.glsl', import.meta.url), 'utf8');

/** Fails when the preset no longer holds the text, so that the comparison cannot go stale. */
function swap(source: string, [from, to]: string[]): string {
  expect(source).toContain(from);
  return source.replace(from, to);
}

// 128 steps of 0.4 times the full height. The far limit, hit threshold, edge smoothing and shading stay.
const plain = [
  ['i < 160 && t < end', 'i < 128 && t < FAR'],
  ['t < end ? t : FAR', 't'],
  ['above(eye + ray * t, 0.0, 0.08)', 'above(eye + ray * t, 0.0, 0.0)'],
  ['CAUTION * height + 0.3 * pixel * t', '0.4 * height'],
].reduce(swap, preset);

/** Runs in the page, on bare WebGL so that only the shader is timed. Gives each source's best of four draws. */
function draw({ sources, seconds, width, height }) {
  const gl = new OffscreenCanvas(width, height).getContext('webgl2', { antialias: false })!;
  const vertex =
    'void main() { gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1); }';
  return sources.map((source) => {
    const fragment = `precision highp float; precision highp int;
      uniform vec3 iResolution; uniform float iTime; out vec4 result;
      ${source}
      void main() { mainImage(result, gl_FragCoord.xy); }`;
    const program = gl.createProgram();
    for (const [type, text] of [
      [gl.VERTEX_SHADER, vertex],
      [gl.FRAGMENT_SHADER, fragment],
    ] as const) {
      const shader = gl.createShader(type)!;
      gl.shaderSource(shader, `#version 300 es\n${text}`);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
    }
    gl.linkProgram(program);
    if (!gl.getProgramParameter(program, gl.LINK_STATUS)) throw new Error(gl.getProgramInfoLog(program)!);
    gl.useProgram(program);
    gl.uniform3f(gl.getUniformLocation(program, 'iResolution'), width, height, 1);
    gl.uniform1f(gl.getUniformLocation(program, 'iTime'), seconds);
    const pixels = new Uint8Array(4 * width * height);
    const times = [0, 1, 2, 3].map(() => {
      const start = performance.now();
      gl.drawArrays(gl.TRIANGLES, 0, 3);
      gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
      return performance.now() - start;
    });
    return { pixels, ms: Math.min(...times) };
  });
}

function compare(a: Uint8Array, b: Uint8Array) {
  const gaps = Array.from({ length: a.length / 4 }, (_, pixel) =>
    Math.max(...[0, 1, 2].map((channel) => Math.abs(a[4 * pixel + channel] - b[4 * pixel + channel]))),
  );
  return {
    mean: gaps.reduce((sum, gap) => sum + gap) / gaps.length,
    apart: gaps.filter((gap) => gap > 16).length / gaps.length,
  };
}

for (const seconds of SECONDS) {
  test(`terrain at ${seconds} s takes at most half the time of a plain march`, async ({ page }) => {
    const [ours, theirs] = await page.evaluate(draw, { sources: [preset, plain], seconds, ...SIZE });
    const { mean, apart } = compare(ours.pixels, theirs.pixels);
    const ratio = ours.ms / theirs.ms;
    console.log(
      `${ours.ms.toFixed(0)} ms against ${theirs.ms.toFixed(0)} ms (${ratio.toFixed(2)}); ` +
        `mean difference ${mean.toFixed(2)} of 255; ${(100 * apart).toFixed(2)}% of pixels differ by over 16`,
    );
    expect.soft(ratio).toBeLessThanOrEqual(0.5);
    expect.soft(mean).toBeLessThan(1);
    expect.soft(apart).toBeLessThan(0.01);
  });
}
