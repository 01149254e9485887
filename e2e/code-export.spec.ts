import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { writeForShadertoy } from '../src/export/code/shadertoy.ts';
import { writeMaterial } from '../src/export/code/three.ts';
import { sketchFromShader } from '../src/sketch/shader-text.ts';
import { openApp } from './support/app.ts';
import { SAMPLES } from './support/dialect-samples.ts';
import { exportFile } from './support/export.ts';
import { fetchPicture, readCanvas, type Picture } from './support/picture.ts';
import { openPlayer } from './support/player.ts';
import { expect, test } from './support/test.ts';

const SIZE = { width: 32, height: 16 };
const TITLE = '</script></title><b>`${1}` \\';

const largestDifference = (one: Picture, other: Picture) =>
  Math.max(...one.data.map((byte, at) => Math.abs(byte - other.data[at])));

/** Draws with plain WebGL, inside a frame like Shadertoy's. */
const drawAsShadertoy = (page: Page, code: string) =>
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

async function drawWithThree(page: Page, module: string, values = {}) {
  const name = `material-${Math.random()}.js`;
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

test("every dialect draws the player's pixels on Shadertoy and in Three.js", async ({ context, page }) => {
  const player = await openPlayer(page, SIZE);
  const other = await context.newPage();
  const body = '<script type="importmap">{ "imports": { "three": "./three.module.js" } }</script>';
  await other.route('**/three.html', (route) => route.fulfill({ contentType: 'text/html', body }));
  await other.route('**/three.*.js', (route) =>
    route.fulfill({ path: `node_modules/three/build/${route.request().url().split('/').at(-1)}` }),
  );
  await other.goto('three.html');
  const expectSame = async (image, name) => {
    expect(await player.step()).toEqual([]);
    const wanted = await player.pixels();
    expect(new Set(wanted.data).size, name).toBeGreaterThan(10);
    expect(largestDifference(await fetchPicture(await image), wanted), name).toBeLessThanOrEqual(1);
  };

  for (const [name, text] of Object.entries(SAMPLES)) {
    const sketch = { ...sketchFromShader(text), title: TITLE };
    await player.load(text);
    await expectSame(drawAsShadertoy(other, writeForShadertoy(sketch)), `${name} on Shadertoy`);
    await player.handle.evaluate((player) => player.rewind());
    await expectSame(drawWithThree(other, writeMaterial(sketch)), `${name} in Three.js`);
  }

  const values = { STRIPES: 2, TINT: [0.25, 1, 0], gain: 0.5, lift: 0.25 };
  await player.load(SAMPLES.shadertoy);
  await player.handle.evaluate(
    (player, values) => Object.entries(values).forEach((pair) => player.set(...pair)),
    values,
  );
  await expectSame(
    drawWithThree(other, writeMaterial(sketchFromShader(SAMPLES.shadertoy)), values),
    'controls',
  );
});

test('an HTML page plays from the disk with no network, as the player does', async ({ context, page }) => {
  const picture = readFileSync('e2e/fixtures/translucent-2x2.png');
  const hash = createHash('sha256').update(picture).digest('hex');
  const channel = (input) => ({ input, filter: 'nearest', wrap: 'repeat', flip: false });
  const pass = (colour) =>
    `// ${TITLE} <!-- <script>\nvoid mainImage(out vec4 c, vec2 p) { p /= iResolution.xy; c = ${colour}; }`;
  const text = JSON.stringify({
    marchpane: 1,
    title: TITLE,
    tabs: [
      {
        name: 'Image',
        source: pass('vec4(texture(iChannel0, p).r, texture(iChannel1, p).g, texture(iChannel2, p).r, 1)'),
        channels: [
          channel({ type: 'pass', tab: 'Buffer A' }),
          channel({ type: 'file', media: 'picture', hash, name: 'mine.png' }),
          channel({ type: 'stock', id: 'texture/bayer' }),
        ],
      },
      { name: 'Buffer A', source: pass('p.xyxy') },
      { name: 'Sound', source: 'vec2 mainSound(float time) { return vec2(sin(999. * time)); }' },
    ],
    files: { [hash]: { type: 'image/png', base64: picture.toString('base64') } },
  });

  await openApp(page, '#preset=sphere');
  await page.getByRole('button', { name: 'Open', exact: true }).click();
  await page
    .locator('dialog input[type=file]')
    .setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer: Buffer.from(text) });
  await expect(page).toHaveTitle(`${TITLE} · Marchpane`);
  await page.getByRole('button', { name: 'Export' }).click();
  await page.getByLabel('Format').selectOption('Three.js material');
  await expect(page.getByRole('dialog')).toContainText('this sketch has a Buffer A tab');
  const file = await exportFile(page, 'HTML page');

  const reference = await openPlayer(page, SIZE);
  const exported = await context.newPage();
  const requests = [];
  exported.on('request', (request) => /^(blob|data):/.test(request.url()) || requests.push(request.url()));
  await exported.setViewportSize(SIZE);
  await exported.emulateMedia({ reducedMotion: 'reduce' });
  await exported.goto(pathToFileURL(file).href);
  await expect.poll(() => exported.evaluate('!!window.player')).toBe(true);
  await expect(exported).toHaveTitle(TITLE);
  const expectSame = async (text) => {
    await reference.load(text);
    await reference.step();
    const wanted = await reference.pixels();
    expect(new Set(wanted.data).size).toBeGreaterThan(10);
    await expect
      .poll(async () => largestDifference(await readCanvas(exported.locator('canvas')), wanted))
      .toBe(0);
  };
  await expectSame(text);

  // What the engine loads on demand elsewhere is in the file too.
  const load = (text) => exported.evaluate((text) => window.player.load(text), text);
  for (const text of [SAMPLES.scene, '#preset=mesh']) {
    await load(text);
    await expectSame(text);
  }
  await load('void mainImage(out vec4 c, vec2 p) {\n c = oops; }');
  await expect(exported.getByRole('alert')).toHaveText(/^Image, line 2: .*oops/);
  expect(requests).toEqual([exported.url()]);
});
