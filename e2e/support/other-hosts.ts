import { randomUUID } from 'node:crypto';
import type { Page } from '@playwright/test';

export const SIZE = { width: 32, height: 16 };

/** Draws with plain WebGL, inside a frame like Shadertoy's. */
export const drawAsShadertoy = (page: Page, code: string) =>
  page.evaluateHandle(
    ({ code, width, height }) => {
      const gl = new OffscreenCanvas(width, height).getContext('webgl2', { alpha: false, antialias: false });
      const program = gl.createProgram();
      const vertex =
        'void main() { gl_Position = vec4(gl_VertexID % 2 * 4 - 1, gl_VertexID / 2 * 4 - 1, 0, 1); }';
      const fragment = `precision highp float; uniform vec3 iResolution; uniform float iTime; uniform int iFrame;
        uniform vec4 iMouse; uniform sampler2D iChannel0; out vec4 result; void mainImage(out vec4, in vec2);
        void main() { mainImage(result, gl_FragCoord.xy); }\n${code}`;
      for (const [type, text] of [
        [gl.VERTEX_SHADER, vertex],
        [gl.FRAGMENT_SHADER, fragment],
      ]) {
        const shader = gl.createShader(type);
        gl.shaderSource(shader, `#version 300 es\n${text}`);
        gl.compileShader(shader);
        if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS)) throw new Error(gl.getShaderInfoLog(shader));
        gl.attachShader(program, shader);
      }
      gl.linkProgram(program);
      gl.useProgram(program);
      gl.uniform3f(gl.getUniformLocation(program, 'iResolution'), width, height, 1);
      gl.drawArrays(gl.TRIANGLES, 0, 3);
      const copy = new OffscreenCanvas(width, height).getContext('2d');
      copy.drawImage(gl.canvas, 0, 0);
      return copy.getImageData(0, 0, width, height);
    },
    { code, ...SIZE },
  );

/** Makes a page that can import Three.js. */
export async function openThree(page: Page): Promise<void> {
  const body = '<script type="importmap">{ "imports": { "three": "./three.module.js" } }</script>';
  await page.route('**/three.html', (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.route('**/three.*.js', (route) =>
    route.fulfill({ path: `node_modules/three/build/${route.request().url().split('/').at(-1)}` }),
  );
  await page.goto('three.html');
}

export async function drawWithThree(page: Page, module: string, values = {}) {
  const name = `material-${randomUUID()}.js`;
  await page.route(`**/${name}`, (route) => route.fulfill({ contentType: 'text/javascript', body: module }));
  return page.evaluateHandle(
    async ({ name, values, width, height }) => {
      const [THREE, { default: material }] = await Promise.all([import('three'), import(`./${name}`)]);
      const renderer = (window.renderer ??= new THREE.WebGLRenderer({
        canvas: new OffscreenCanvas(width, height),
      }));
      material.uniforms.iResolution.value.set(width, height, 1);
      for (const [name, value] of Object.entries(values)) material.uniforms[name].value = value;
      renderer.render(
        new THREE.Mesh(new THREE.PlaneGeometry(2, 2), material),
        new THREE.OrthographicCamera(-1, 1, 1, -1, -1, 1),
      );
      const copy = new OffscreenCanvas(width, height).getContext('2d');
      copy.drawImage(renderer.domElement, 0, 0);
      return copy.getImageData(0, 0, width, height);
    },
    { name, values, ...SIZE },
  );
}
