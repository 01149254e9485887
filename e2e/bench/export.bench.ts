// Each export, from the click on Save to the file.
import { openApp, previewOf } from '../support/app.ts';
import { askForExport } from '../support/export.ts';
import { testClip } from '../support/ffmpeg.ts';
import { dropFile } from '../support/files.ts';
import { openPlayer } from '../support/player.ts';
import { image } from '../support/shaders.ts';
import { benchmark, counted, duration, ratio } from './support/benchmark.ts';
import { openSource } from './support/code.ts';
import { linkTo, shaderOf, SOURCE_LINES } from './support/inputs.ts';

const FILMS = ['MP4 video', 'WebM video', 'GIF animation', 'ZIP of frames'];
const CODE = [
  'GLSL',
  'Marchpane sketch',
  'Shadertoy JSON',
  'HTML page',
  'Three.js material',
  'GLSL for Shadertoy',
];
const FPS = 25;

/** Cheap to draw, so that the export's own work shows, and as hard to compress as a real picture. */
const WAVES = `void mainImage(out vec4 color, in vec2 at) {
  vec2 uv = at / iResolution.y;
  float GLOW = sin(9.0 * uv.x + iTime + 2.0 * sin(7.0 * uv.y - iTime));
  color = vec4(0.5 + 0.5 * cos(3.0 * GLOW + uv.xyx + vec3(0, 2, 4)), 1);
}`;

const pause = (page) => page.getByRole('button', { name: 'Pause' }).click();

const save = ({ page, stopwatch }, format: string, settings = {}) =>
  stopwatch.download(() => askForExport(page, format, settings));

benchmark(
  'A picture',
  [
    { Width: 640, Height: 360 },
    { Width: 2560, Height: 1440 },
    { Width: 8096, Height: 4554 },
  ],
  ({ Width, Height }) => `${Width}×${Height}`,
  async (bench, size) => {
    await openSource(bench.stopwatch, WAVES);
    await pause(bench.page);
    await bench.row('PNG picture', () => save(bench, 'PNG picture', size));
  },
);

benchmark(
  'A film at 640×360',
  [5, 25, 250],
  (frames) => counted(frames, 'frames'),
  async (bench, frames) => {
    await openSource(bench.stopwatch, WAVES);
    await pause(bench.page);
    const settings = { Width: 640, Height: 360, FPS, Duration: frames / FPS };
    for (const format of FILMS) await bench.row(format, () => save(bench, format, settings));
  },
);

benchmark(
  'A film of `terrain` at 640×360',
  [20],
  (frames) => counted(frames, 'frames'),
  async (bench, frames) => {
    const player = await openPlayer(bench.page, { width: 640, height: 360 });
    const started = performance.now();
    await player.load('#preset=terrain');
    await player.step(frames);
    const drawing = performance.now() - started;
    await bench.row('Only drawing', duration(drawing));

    await openApp(bench.page, '#preset=terrain');
    await pause(bench.page);
    const settings = { Width: 640, Height: 360, FPS, Duration: frames / FPS };
    for (const format of FILMS)
      await bench.row(format, async () => ratio((await save(bench, format, settings)).ms, drawing));
  },
);

benchmark(
  '100 frames at 640×360 of your video',
  [360, 1080],
  (height) => `${height}p`,
  async (bench, height) => {
    await openApp(bench.page, linkTo(image('c = texture(iChannel0, p / iResolution.xy);')));
    await pause(bench.page);
    await dropFile(previewOf(bench.page), 'clip.webm', 'video/webm', testClip(height));
    await bench.page.getByText('clip.webm').first().waitFor();
    const settings = { Width: 640, Height: 360, FPS, Start: 4, Duration: 100 / FPS };
    await bench.row('MP4 video', () => save(bench, 'MP4 video', settings));
  },
);

benchmark(
  'The sound of `synth`',
  [2, 18, 180],
  (seconds) => `${seconds} s`,
  async (bench, Duration) => {
    await openApp(bench.page, '#preset=synth');
    await pause(bench.page);
    await bench.row('WAV sound', () => save(bench, 'WAV sound', { Duration }));
  },
);

benchmark(
  'Code',
  SOURCE_LINES,
  (lines) => counted(lines, 'lines'),
  async (bench, lines) => {
    await openSource(bench.stopwatch, shaderOf(lines));
    for (const format of CODE) await bench.row(format, () => save(bench, format));
  },
);
