import { within } from '../size.ts';

/** Shaders may keep data in a picture, so its bytes stay as they are. */
const UNCHANGED: ImageBitmapOptions = { premultiplyAlpha: 'none', colorSpaceConversion: 'none' };

/** Scales it down where a side is longer than `maxSide`. */
export async function decodePicture(blob: Blob, maxSide: number): Promise<ImageBitmap> {
  const whole = await createImageBitmap(blob, UNCHANGED);
  if (Math.max(whole.width, whole.height) <= maxSide) return whole;
  const { width: resizeWidth, height: resizeHeight } = within(whole, maxSide);
  const options = { ...UNCHANGED, resizeWidth, resizeHeight, resizeQuality: 'high' } as const;
  return createImageBitmap(whole, options).finally(() => whole.close());
}
