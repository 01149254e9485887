// An export's frames, on a worker that draws nothing else.
import type { Box } from '../painter.ts';
import { keepsPixels, type Pass } from '../pass.ts';
import type { Cut, FrameInputs, Size } from '../protocol.ts';
import { findsRoom, noRoomFor } from '../room.ts';
import type { Stage } from '../stage.ts';
import { Surface } from '../surface.ts';
import { Average } from './average.ts';
import { draw } from './pace.ts';
import { fullSized, isTiled } from './survey.ts';
import type { Band, ExportCalls, Look } from './types.ts';

export { giveWay } from './pace.ts';
export { survey } from './survey.ts';

/** Every WebGL2 can draw this wide. */
const TILE_WIDTH = 2048;

let tile: Surface | undefined;

/** A texture that could not be made would read as black. */
function allocate({ gpu: { gl }, targets, passes }: Stage, size: Size): void {
  const whole = fullSized(passes);
  if (!whole.length || (targets.size.width === size.width && targets.size.height === size.height)) return;
  targets.size = size;
  if (!findsRoom(gl, () => whole.forEach(({ reading }) => targets.get(reading.tab.name).rewind())))
    throw new Error(noRoomFor(`${size.width}×${size.height} buffers`));
}

export async function advance(stage: Stage, inputs: FrameInputs, size: Size): Promise<Cut | undefined> {
  allocate(stage, size);
  const image = stage.passes.at(-1)!;
  for (const pass of isTiled(image) ? stage.passes.slice(0, -1) : stage.passes) {
    const target = stage.targets.get(pass.reading.tab.name);
    if (pass === image && keepsPixels(pass)) target.back.copyFrom(target.front);
    else if (pass === image && pass.discards) target.back.clear();
    const cut = await draw(stage, stage.jobFor(pass, inputs, target.back));
    if (cut) return cut;
    target.commit('');
  }
}

function readBytes(surface: Surface, box: Box): Uint8Array | Uint8ClampedArray {
  const pixels = surface.read(box);
  return pixels instanceof Uint8Array ? pixels : new Uint8ClampedArray(pixels.map((value) => value * 255));
}

function tileFor({ gpu }: Stage, size: Size): Surface {
  const known = tile?.layout.size;
  if (known && known.width >= size.width && known.height >= size.height) return tile!;
  tile?.destroy();
  return (tile = new Surface(gpu.gl, { size, format: 'bytes', shape: 'flat' }));
}

/** Supersampling moves the whole grid within the pixel, so that `iResolution` and derivatives stay as they are. */
async function drawTile(
  stage: Stage,
  image: Pass,
  { inputs, look, box }: { inputs: FrameInputs; look: Look; box: Box },
): Promise<Cut | Uint8Array | Uint8ClampedArray> {
  const { samples } = look;
  const size = { width: box.width, height: box.height };
  const surface = tileFor(stage, size);
  const job = stage.jobFor(image, inputs, surface, look);
  const average = samples > 1 ? new Average(box.width * box.height, look.alpha) : undefined;
  for (let sample = 0; sample < samples ** 2; sample++) {
    const [x, y] = [sample % samples, Math.floor(sample / samples)].map((step) => (step + 0.5) / samples);
    if (image.discards) surface.clear();
    const cut = await draw(stage, {
      ...job,
      size,
      values: { ...job.values, mpn_grid: [box.x + x, box.y + y, 1] },
    });
    if (cut) return cut;
    const pixels = readBytes(surface, { x: 0, y: 0, ...size });
    if (!average) return pixels;
    average.add(pixels);
  }
  return average!.mean;
}

export async function band(
  stage: Stage,
  inputs: FrameInputs,
  look: Look,
  { y, rows }: Band,
): Promise<ReturnType<ExportCalls['band']>> {
  const image = stage.passes.at(-1)!;
  const pixels = new Uint8ClampedArray(look.width * rows * 4);
  for (let x = 0; x < look.width; x += TILE_WIDTH) {
    const box = { x, y, width: Math.min(TILE_WIDTH, look.width - x), height: rows };
    const drawn = isTiled(image)
      ? await drawTile(stage, image, { inputs, look, box })
      : readBytes(stage.targets.get('Image').front, box);
    if ('cut' in drawn) return drawn;
    for (let row = 0; row < rows; row++) {
      const from = row * box.width * 4;
      pixels.set(drawn.subarray(from, from + box.width * 4), ((rows - 1 - row) * look.width + x) * 4);
    }
  }
  if (!look.alpha) for (let at = 3; at < pixels.length; at += 4) pixels[at] = 255;
  return { pixels };
}
