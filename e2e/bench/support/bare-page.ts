// The yardstick for response: the least that an editor can be, which compiles on every key and draws all the time.
import type { Page } from '@playwright/test';
import { FRAME } from './plain-webgl.ts';

function runBareEditor(): void {
  const options = { alpha: false, antialias: false, depth: false, preserveDrawingBuffer: true };
  const gl = document.querySelector('canvas').getContext('webgl2', options);
  const field = document.querySelector('textarea');
  let running;
  field.addEventListener('input', () => {
    const program = gl.createProgram();
    const texts = {
      [gl.VERTEX_SHADER]:
        'void main() { gl_Position = vec4(gl_VertexID / 2 * 4 - 1, gl_VertexID % 2 * 4 - 1, 0, 1); }',
      [gl.FRAGMENT_SHADER]: `precision highp float; uniform vec3 iResolution; uniform vec4 iMouse; uniform float iTime;
        uniform int iFrame; out vec4 result;\n${field.value}\nvoid main() { mainImage(result, gl_FragCoord.xy); }`,
    };
    for (const [type, text] of Object.entries(texts)) {
      const shader = gl.createShader(Number(type));
      gl.shaderSource(shader, `#version 300 es\n${text}`);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
    }
    gl.linkProgram(program);
    if (gl.getProgramParameter(program, gl.LINK_STATUS)) gl.useProgram((running = program));
  });
  requestAnimationFrame(function draw(ms) {
    requestAnimationFrame(draw);
    if (!running) return;
    gl.uniform3f(gl.getUniformLocation(running, 'iResolution'), gl.canvas.width, gl.canvas.height, 1);
    gl.uniform1f(gl.getUniformLocation(running, 'iTime'), ms / 1000);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
  });
}

/** Leaves the caret at the end of the source. */
export async function openBarePage(page: Page, source: string): Promise<void> {
  const body = `<!doctype html><textarea cols="70" rows="40" spellcheck="false"></textarea>
    <canvas aria-label="Preview" width="${FRAME.width}" height="${FRAME.height}"></canvas>`;
  await page.route('**/bare.html', (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.goto('bare.html');
  await page.evaluate(runBareEditor);
  await page.locator('textarea').evaluate((field, value) => {
    Object.assign(field, { value }).focus();
    field.dispatchEvent(new Event('input'));
  }, source);
}
