import type { Gl } from './gpu.ts';
import { unclipped } from './painter.ts';
import type { Size } from './protocol.ts';

/** A texture to draw into. */
export class Surface {
  readonly size: Size;
  readonly #gl: Gl;
  readonly #texture: WebGLTexture;
  readonly #framebuffer: WebGLFramebuffer;

  constructor(gl: Gl, size: Size) {
    this.#gl = gl;
    this.size = size;
    this.#texture = gl.createTexture();
    this.#framebuffer = gl.createFramebuffer();
    gl.bindTexture(gl.TEXTURE_2D, this.#texture);
    gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA8, size.width, size.height);
    gl.bindTexture(gl.TEXTURE_2D, null);
    this.bind();
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, this.#texture, 0);
  }

  bind(): void {
    this.#gl.bindFramebuffer(this.#gl.FRAMEBUFFER, this.#framebuffer);
  }

  clear(): void {
    this.bind();
    unclipped(this.#gl, () => this.#gl.clearBufferfv(this.#gl.COLOR, 0, [0, 0, 0, 0]));
  }

  /** Rows from the bottom. It returns once all drawing is done, so reading one pixel serves as a fence. */
  read({ width, height }: Size): ImageData {
    const image = new ImageData(width, height);
    this.bind();
    this.#gl.readPixels(0, 0, width, height, this.#gl.RGBA, this.#gl.UNSIGNED_BYTE, image.data);
    return image;
  }

  destroy(): void {
    this.#gl.deleteFramebuffer(this.#framebuffer);
    this.#gl.deleteTexture(this.#texture);
  }
}
