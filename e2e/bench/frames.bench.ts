// Frame time through the player, beside the same passes on plain WebGL2 in the same page.
import { readFileSync } from 'node:fs';
import { reading, sketchOf } from '../support/passes.ts';
import { openPlayer } from '../support/player.ts';
import { test } from '../support/test.ts';

const SIZE = { width: 640, height: 360 };
const preset = (name) => readFileSync(new URL(`../../presets/${name}.glsl`, import.meta.url), 'utf8');
const BLEND = 'void mainImage(out vec4 c, vec2 p) { c = texelFetch(iChannel0, ivec2(p), 0); }';

/** Each pass but the last draws into a float buffer, which the next one reads. */
const WORKLOADS = {
  ...Object.fromEntries(
    ['scene', 'csg', 'terrain', 'clouds', 'mandelbulb', 'materials'].map((name) => [
      name,
      () => [preset(name)],
    ]),
  ),
  multipass: () => [preset('terrain'), preset('csg'), BLEND],
};

function asSketch(sources) {
  const names = [...sources.slice(1).map((_, at) => `Buffer ${'ABCD'[at]}`), 'Image'];
  return sketchOf(...sources.map((source, at) => [names[at], source, at ? reading(names[at - 1]) : null]));
}

async function measure({ sources, text, width, height }) {
  const { createPlayer } = await import(new URL('player.js', location.href).href);
  const gl = new OffscreenCanvas(width, height).getContext('webgl2', {
    alpha: false,
    antialias: false,
    depth: false,
  });
  gl.getExtension('EXT_color_buffer_float');
  gl.getExtension('OES_texture_float_linear');
  const passes = sources.map((source, at) => {
    const program = gl.createProgram();
    const vertex =
      'void main() { gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1); }';
    const fragment = `precision highp float; precision highp int; uniform vec3 iResolution; uniform vec4 iMouse;
      uniform float iTime; uniform int iFrame; uniform sampler2D iChannel0; out vec4 result;
      ${source}\nvoid main() { mainImage(result, gl_FragCoord.xy); }`;
    for (const [type, code] of [
      [gl.VERTEX_SHADER, vertex],
      [gl.FRAGMENT_SHADER, fragment],
    ]) {
      const shader = gl.createShader(type);
      gl.shaderSource(shader, `#version 300 es\n${code}`);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
    }
    gl.linkProgram(program);
    if (!gl.getProgramParameter(program, gl.LINK_STATUS)) throw new Error(gl.getProgramInfoLog(program));
    if (at === sources.length - 1) return { program, texture: null, framebuffer: null };
    const [texture, framebuffer] = [gl.createTexture(), gl.createFramebuffer()];
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA32F, width, height);
    gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
    return { program, texture, framebuffer };
  });
  const plain = (frame) => {
    passes.forEach(({ program, framebuffer }, at) => {
      gl.useProgram(program);
      gl.bindTexture(gl.TEXTURE_2D, passes[at - 1]?.texture ?? null);
      gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
      gl.uniform3f(gl.getUniformLocation(program, 'iResolution'), width, height, 1);
      gl.uniform1f(gl.getUniformLocation(program, 'iTime'), frame / 60);
      gl.drawArrays(gl.TRIANGLES, 0, 3);
    });
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(width * height * 4));
  };
  const players = [];
  for (const guard of [false, true]) {
    players.push(
      await createPlayer(Object.assign(document.createElement('canvas'), { width, height }), {
        autoplay: false,
        guard,
      }),
    );
    await players.at(-1).load(text);
  }
  const ways = [plain, ...players.map((player) => () => player.step())];
  const times = ways.map(() => []);
  for (let frame = 0; frame < 17; frame++) {
    for (const [at, draw] of ways.entries()) {
      const started = performance.now();
      await draw(frame);
      times[at].push(performance.now() - started);
    }
  }
  for (const player of players) player.destroy();
  return times.map((each) => each.slice(2).sort((a, b) => a - b)[7]);
}

/** The playing preview, held to full size and to the times of the frames above. */
async function previewMs(page, text) {
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    window.asked = [];
    Worker.prototype.postMessage = function (message) {
      if (message.name === 'draw') {
        message.args = [{ ...message.args[0], time: window.asked.length / 60 }, 1];
        window.asked.push(performance.now());
      }
      post.call(this, message);
    };
  });
  return page.evaluate(async (text) => {
    await window.player.load(text);
    window.player.play();
    while (window.asked.length < 10) await new Promise((resolve) => setTimeout(resolve, 200));
    window.player.destroy();
    return window.asked
      .slice(3, 10)
      .map((time, at) => time - window.asked[at + 2])
      .sort((a, b) => a - b)[3];
  }, text);
}

for (const [name, load] of Object.entries(WORKLOADS)) {
  test(`frames of ${name}`, async ({ page }) => {
    const sources = load();
    const text = asSketch(sources);
    await openPlayer(page, SIZE);
    const [plain, step, guarded] = await page.evaluate(measure, { sources, text, ...SIZE });
    const preview = await previewMs(page, text);
    const ratio = (a, b) => `${(a / b).toFixed(2)}x`;
    console.log(
      `${name}: plain ${plain.toFixed(0)} ms; step ${ratio(step, plain)}; guarded ${ratio(guarded, step)}; preview ${ratio(preview, plain)}`,
    );
  });
}
