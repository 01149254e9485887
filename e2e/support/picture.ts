import type { JSHandle, Locator } from '@playwright/test';

export type Rgba = [number, number, number, number];

export interface Picture {
  width: number;
  height: number;
  /** RGBA bytes, top row first. */
  data: Uint8Array;
  /** Counts from the top left, unlike `fragCoord`. */
  at(x: number, y: number): Rgba;
  centre: Rgba;
}

export const largestDifference = (one: ArrayLike<number>, other: ArrayLike<number>): number =>
  Array.from(one).reduce((most, value, at) => Math.max(most, Math.abs(value - other[at])), 0);

/** Brings pixels over from the page. */
export async function fetchPicture(image: JSHandle<ImageData>): Promise<Picture> {
  const { width, height, data } = await image.evaluate(({ width, height, data }) => ({
    width,
    height,
    data: new Uint8Array(data),
  }));
  await image.dispose();
  const at = (x: number, y: number): Rgba => {
    const start = 4 * (Math.floor(y) * width + Math.floor(x));
    return [...data.subarray(start, start + 4)] as Rgba;
  };
  return { width, height, data, at, centre: at(width / 2, height / 2) };
}

/** What a canvas is showing. */
export async function readCanvas(canvas: Locator): Promise<Picture> {
  const image = await canvas.evaluateHandle((shown: HTMLCanvasElement) => {
    const copy = new OffscreenCanvas(shown.width, shown.height).getContext('2d')!;
    copy.drawImage(shown, 0, 0);
    return copy.getImageData(0, 0, shown.width, shown.height);
  });
  return fetchPicture(image);
}

/** The middle pixel of what a canvas is showing, which is far cheaper to fetch than all of them. */
export const readCentre = (canvas: Locator): Promise<number[]> =>
  canvas.evaluate((shown: HTMLCanvasElement) => {
    const copy = new OffscreenCanvas(1, 1).getContext('2d')!;
    copy.drawImage(shown, -(shown.width >> 1), -(shown.height >> 1));
    return [...copy.getImageData(0, 0, 1, 1).data];
  });
