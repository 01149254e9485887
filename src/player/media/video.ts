import { SAFE_SIDE } from '../size.ts';
import { fitBitmap } from './bitmap.ts';
import { closeElement } from './element.ts';
import { seekFrame } from './seek-frame.ts';
import { bitmapTexture, looped, release } from './texture.ts';
import type { Feed, Moment, Texture } from './types.ts';

/** Files round their frames' times to milliseconds, so a frame due at 1/30 s may be stamped a little later. */
const ROUNDING_SECONDS = 0.001;

const DRIFT_SECONDS = 0.15;

/** The pictures of a video element, as it runs. */
export class ElementFeed implements Feed {
  protected readonly video: HTMLVideoElement;
  readonly #maxSide: number;
  #texture: Texture | undefined;
  #takenAt: number | undefined;

  constructor(video: HTMLVideoElement, maxSide = SAFE_SIDE) {
    this.video = video;
    this.#maxSide = maxSide;
  }

  read(_: Moment): Promise<Texture> {
    return this.take();
  }

  close(): void {
    release(this.#texture);
    closeElement(this.video);
  }

  protected async take(): Promise<Texture> {
    const { currentTime, readyState, HAVE_CURRENT_DATA } = this.video;
    if (this.#texture && (currentTime === this.#takenAt || readyState < HAVE_CURRENT_DATA))
      return this.#texture;
    const bitmap = await fitBitmap(await createImageBitmap(this.video), this.#maxSide);
    release(this.#texture);
    this.#takenAt = currentTime;
    return (this.#texture = bitmapTexture(bitmap));
  }
}

/** A video file. It runs beside the player's clock, and is sought to the very frame when paused or asked to be exact. */
export class VideoFeed extends ElementFeed {
  #isPlaying = false;
  #soughtTime: number | undefined;
  /** The clock runs on during a seek. Were that not allowed for, a slow file would seek for ever. */
  #lastSeekSeconds = 0;

  get duration(): number {
    return this.video.duration;
  }

  override async read({ time, isExact }: Moment): Promise<Texture> {
    const isAstray = isExact || !this.#isPlaying ? time !== this.#soughtTime : this.#isFarFrom(time);
    if (isAstray) {
      this.video.pause();
      const started = performance.now();
      await seekFrame(this.video, looped(time + ROUNDING_SECONDS, this.duration));
      this.#lastSeekSeconds = (performance.now() - started) / 1000;
      this.#soughtTime = time;
    }
    if (this.#isPlaying && !isExact && this.video.paused) {
      this.#soughtTime = undefined;
      this.video.loop = true;
      // Where the browser declines to play, the drift brings a seek now and then.
      this.video.play().catch(() => {});
    }
    return this.take();
  }

  follow(isPlaying: boolean): void {
    this.#isPlaying = isPlaying;
    if (!isPlaying) this.video.pause();
  }

  #isFarFrom(time: number): boolean {
    const behind = looped(time - this.video.currentTime, this.duration);
    return Math.min(behind, this.duration - behind) > DRIFT_SECONDS + 2 * this.#lastSeekSeconds;
  }
}
