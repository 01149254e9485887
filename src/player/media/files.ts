import type { Input } from '../../sketch/sketch.ts';
import { SAMPLE_RATE } from '../../sketch/program/entry.ts';
import { closeElement, openElement, seek } from './element.ts';
import { MusicFeed } from './music.ts';
import { bitmapTexture, stillFeed } from './texture.ts';
import type { Feed, MediaHost } from './types.ts';
import { VideoFeed } from './video.ts';

export type FileInput = Extract<Input, { type: 'file' }>;

/** A larger picture is scaled down to this, which nearly every graphics driver takes. */
const MAX_SIDE = 8192;

/** Music is unpacked whole, at 21 MB a minute. */
const MAX_MINUTES = 20;

/** Shaders may keep data in a picture, so its bytes stay as they are. */
const UNCHANGED: ImageBitmapOptions = { premultiplyAlpha: 'none', colorSpaceConversion: 'none' };

async function openPicture(blob: Blob): Promise<ImageBitmap> {
  const whole = await createImageBitmap(blob, UNCHANGED);
  const scale = MAX_SIDE / Math.max(whole.width, whole.height);
  if (scale >= 1) return whole;
  const [resizeWidth, resizeHeight] = [whole.width, whole.height].map((side) =>
    Math.max(1, Math.round(side * scale)),
  );
  const options = { ...UNCHANGED, resizeWidth, resizeHeight, resizeQuality: 'high' as const };
  return createImageBitmap(whole, options).finally(() => whole.close());
}

async function openVideo(blob: Blob): Promise<HTMLVideoElement> {
  const video = await openElement(blob);
  try {
    if (!(video.videoWidth > 0 && video.duration > 0)) throw new Error('It has no picture.');
    // Off the page, an element may have no picture to copy until it has played or been sought.
    await seek(video, 0);
    return video;
  } catch (error) {
    closeElement(video);
    throw error;
  }
}

/** Rejects with a message for the user. */
export async function fileFeed({ media, hash, name }: FileInput, host: MediaHost): Promise<Feed> {
  const blob = await host.loadFile?.(hash);
  if (!blob) throw new Error(`“${name}” is not in this browser, so a stand-in is shown.`);
  const unreadable = (cause: unknown): never => {
    throw new Error(`“${name}” is no ${media} that this browser can read, so a stand-in is shown.`, {
      cause,
    });
  };
  if (media === 'picture') return stillFeed(bitmapTexture(await openPicture(blob).catch(unreadable)));
  if (media === 'video') return new VideoFeed(await openVideo(blob).catch(unreadable));

  const element = await openElement(blob).catch(unreadable);
  const minutes = element.duration / 60;
  closeElement(element);
  if (minutes > MAX_MINUTES) {
    throw new Error(`“${name}” is longer than the limit of ${MAX_MINUTES} minutes, so a stand-in is shown.`);
  }
  const decoder = new OfflineAudioContext(2, 1, SAMPLE_RATE);
  return new MusicFeed(await decoder.decodeAudioData(await blob.arrayBuffer()).catch(unreadable), host);
}
