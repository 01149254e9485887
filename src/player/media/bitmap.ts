import { within } from '../size.ts';

/** Shaders may keep data in a picture, so its bytes stay as they are. */
export const UNCHANGED: ImageBitmapOptions = { premultiplyAlpha: 'none', colorSpaceConversion: 'none' };

/** Scales a bitmap down where a side is longer than `maxSide`, and then closes the original. */
export async function fitBitmap(whole: ImageBitmap, maxSide: number): Promise<ImageBitmap> {
  if (Math.max(whole.width, whole.height) <= maxSide) return whole;
  const { width: resizeWidth, height: resizeHeight } = within(whole, maxSide);
  const options = { ...UNCHANGED, resizeWidth, resizeHeight, resizeQuality: 'high' } as const;
  return createImageBitmap(whole, options).finally(() => whole.close());
}
