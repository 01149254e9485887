import type { Gpu } from './gpu.ts';
import { unclipped } from './painter.ts';
import type { Size } from './protocol.ts';
import type { Surface } from './surface.ts';

function readOpaque(surface: Surface, drawn: Size): ImageData {
  const pixels = surface.read({ x: 0, y: 0, ...drawn });
  const data =
    pixels instanceof Uint8Array
      ? new Uint8ClampedArray(pixels.buffer)
      : Uint8ClampedArray.from(pixels, (value) => value * 255);
  for (let at = 3; at < data.length; at += 4) data[at] = 255;
  return new ImageData(data, drawn.width);
}

/** The whole surface, top row first. */
export function readUpright(surface: Surface): ImageData {
  const { data, width, height } = readOpaque(surface, surface.layout.size);
  const upright = new ImageData(width, height);
  const rowBytes = width * 4;
  for (let y = 0; y < height; y++) {
    upright.data.set(data.subarray(y * rowBytes, (y + 1) * rowBytes), (height - 1 - y) * rowBytes);
  }
  return upright;
}

/** The corner `drawn` of the surface, stretched to its full size. */
export async function toBitmap({ gl, isSoftware }: Gpu, surface: Surface, drawn: Size): Promise<ImageBitmap> {
  const { width, height } = surface.layout.size;
  if (isSoftware || surface.layout.format !== 'bytes') {
    const options = { imageOrientation: 'flipY', resizeWidth: width, resizeHeight: height } as const;
    return createImageBitmap(readOpaque(surface, drawn), options);
  }
  const canvas = gl.canvas as OffscreenCanvas;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, surface.layout.size);
  surface.bindForReading();
  gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, null);
  unclipped(gl, () =>
    gl.blitFramebuffer(0, 0, drawn.width, drawn.height, 0, 0, width, height, gl.COLOR_BUFFER_BIT, gl.LINEAR),
  );
  return canvas.transferToImageBitmap();
}
