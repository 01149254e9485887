import type { Size } from '../render/protocol.ts';

/** The canvas, which only ever receives whole frames. */
export class Display {
  readonly #canvas: HTMLCanvasElement;
  readonly #context: ImageBitmapRenderingContext;

  constructor(canvas: HTMLCanvasElement) {
    const context = canvas.getContext('bitmaprenderer', { alpha: false });
    if (!context) throw new Error('The player needs a canvas that has no other context.');
    this.#canvas = canvas;
    this.#context = context;
  }

  get isLaidOut(): boolean {
    return this.#canvas.width > 0;
  }

  get size(): Size {
    return { width: this.#canvas.width || 1, height: this.#canvas.height || 1 };
  }

  set size(size: Size) {
    Object.assign(this.#canvas, size);
  }

  show(bitmap: ImageBitmap | null): void {
    this.#context.transferFromImageBitmap(bitmap);
  }

  thumbnail(width: number): Promise<Blob> {
    const height = Math.max(1, Math.round((width * this.#canvas.height) / this.#canvas.width));
    const copy = new OffscreenCanvas(width, height);
    const context = copy.getContext('2d', { alpha: false })!;
    context.imageSmoothingQuality = 'high';
    context.drawImage(this.#canvas, 0, 0, width, height);
    return copy.convertToBlob({ type: 'image/webp', quality: 0.85 });
  }
}
