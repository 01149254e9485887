import type { Input } from '../../sketch/sketch.ts';
import { SAMPLE_RATE } from '../../sketch/program/entry.ts';
import { closeElement, openElement } from './element.ts';
import { MusicFeed } from './music.ts';
import { decodePicture } from './picture.ts';
import { seekFrame } from './seek-frame.ts';
import { bitmapTexture, stillFeed } from './texture.ts';
import type { Feed, MediaHost } from './types.ts';
import { VideoFeed } from './video.ts';

export type FileInput = Extract<Input, { type: 'file' }>;

/** A picture or a video is scaled down to this, or to what the device takes. */
const MAX_SIDE = 8192;

/** Music is unpacked whole, at 21 MB a minute. */
const MAX_MINUTES = 20;

async function openVideo(blob: Blob): Promise<HTMLVideoElement> {
  const video = await openElement(blob);
  try {
    if (!(video.videoWidth > 0 && video.duration > 0)) throw new Error('It has no picture.');
    // Off the page, an element may have no picture to copy until it has played or been sought.
    await seekFrame(video, 0);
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
  const maxSide = Math.min(MAX_SIDE, await host.maxSide());
  if (media === 'video') {
    const video = await openVideo(blob).catch(unreadable);
    return host.videoFeed?.(video, maxSide, blob) ?? new VideoFeed(video, maxSide);
  }
  if (media === 'picture')
    return stillFeed(bitmapTexture(await decodePicture(blob, maxSide).catch(unreadable)));

  const element = await openElement(blob).catch(unreadable);
  const minutes = element.duration / 60;
  closeElement(element);
  if (minutes > MAX_MINUTES) {
    throw new Error(`“${name}” is longer than the limit of ${MAX_MINUTES} minutes, so a stand-in is shown.`);
  }
  const decoder = new OfflineAudioContext(2, 1, SAMPLE_RATE);
  return new MusicFeed(await decoder.decodeAudioData(await blob.arrayBuffer()).catch(unreadable), host);
}
