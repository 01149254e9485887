import type { Gpu } from './gpu.ts';
import { unclipped } from './painter.ts';
import type { Size } from './protocol.ts';
import type { Surface } from './surface.ts';

function readOpaque(surface: Surface, drawn: Size): ImageData {
  const image = surface.read(drawn);
  for (let at = 3; at < image.data.length; at += 4) image.data[at] = 255;
  return image;
}

/** The whole surface, top row first. */
export function readUpright(surface: Surface): ImageData {
  const { data, width, height } = readOpaque(surface, surface.size);
  const upright = new ImageData(width, height);
  const rowBytes = width * 4;
  for (let y = 0; y < height; y++) {
    upright.data.set(data.subarray(y * rowBytes, (y + 1) * rowBytes), (height - 1 - y) * rowBytes);
  }
  return upright;
}

/** The corner `drawn` of the surface, stretched to its full size. */
export async function toBitmap({ gl, isSoftware }: Gpu, surface: Surface, drawn: Size): Promise<ImageBitmap> {
  const { width, height } = surface.size;
  if (isSoftware) {
    const options = { imageOrientation: 'flipY', resizeWidth: width, resizeHeight: height } as const;
    return createImageBitmap(readOpaque(surface, drawn), options);
  }
  const canvas = gl.canvas as OffscreenCanvas;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, surface.size);
  surface.bind();
  gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, null);
  unclipped(gl, () =>
    gl.blitFramebuffer(0, 0, drawn.width, drawn.height, 0, 0, width, height, gl.COLOR_BUFFER_BIT, gl.LINEAR),
  );
  return canvas.transferToImageBitmap();
}
