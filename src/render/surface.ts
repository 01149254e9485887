import { FORMATS, levelsFor, SHAPES, type Format } from './formats.ts';
import type { Gl } from './gpu.ts';
import { unclipped, type Box } from './painter.ts';
import type { Size } from './protocol.ts';

export interface Layout {
  size: Size;
  format: Format;
  shape: 'flat' | 'cube';
}

const PIXEL = { x: 0, y: 0, width: 1, height: 1 };

/** A texture to draw into. */
export class Surface {
  readonly layout: Layout;
  readonly texture: WebGLTexture;
  readonly #gl: Gl;
  readonly #framebuffer: WebGLFramebuffer;
  #face = 0;
  #flags: Surface | undefined;
  #hasFreshMipmaps = false;
  #isComplete = false;

  constructor(gl: Gl, layout: Layout, hasMipmaps = false) {
    const { size, format, shape } = (this.layout = layout);
    this.#gl = gl;
    this.texture = gl.createTexture();
    this.#framebuffer = gl.createFramebuffer();
    gl.bindTexture(SHAPES[shape], this.texture);
    gl.texStorage2D(
      SHAPES[shape],
      hasMipmaps ? levelsFor(size.width, size.height) : 1,
      FORMATS[format].storage,
      size.width,
      size.height,
    );
    gl.bindTexture(SHAPES[shape], null);
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.#framebuffer);
    this.#attach(0);
  }

  /** Binds it for drawing. `flags` takes the second colour output. */
  bind(face = 0, flags?: Surface): void {
    const gl = this.#gl;
    this.#hasFreshMipmaps = false;
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.#framebuffer);
    if (face !== this.#face) this.#attach(face);
    if (flags === this.#flags) return;
    this.#flags = flags;
    this.#isComplete = false;
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT1, gl.TEXTURE_2D, flags?.texture ?? null, 0);
    gl.drawBuffers([gl.COLOR_ATTACHMENT0, flags ? gl.COLOR_ATTACHMENT1 : gl.NONE]);
  }

  /** While it is bound. A texture that found no memory raises nothing, but cannot be drawn into. */
  isComplete(): boolean {
    const gl = this.#gl;
    return (this.#isComplete ||= gl.checkFramebufferStatus(gl.FRAMEBUFFER) === gl.FRAMEBUFFER_COMPLETE);
  }

  bindForReading(): void {
    this.#gl.bindFramebuffer(this.#gl.READ_FRAMEBUFFER, this.#framebuffer);
  }

  /** While its texture is bound. */
  refreshMipmaps(): void {
    if (!this.#hasFreshMipmaps) this.#gl.generateMipmap(SHAPES[this.layout.shape]);
    this.#hasFreshMipmaps = true;
  }

  clear(): void {
    for (let face = 0; face < (this.layout.shape === 'cube' ? 6 : 1); face++) {
      this.bind(face);
      unclipped(this.#gl, () => this.#gl.clearBufferfv(this.#gl.COLOR, 0, [0, 0, 0, 0]));
    }
  }

  /** Texel for texel at the bottom left, as far as both reach. */
  copyFrom(source: Surface): void {
    const gl = this.#gl;
    const width = Math.min(this.layout.size.width, source.layout.size.width);
    const height = Math.min(this.layout.size.height, source.layout.size.height);
    this.bind();
    source.bindForReading();
    unclipped(gl, () =>
      gl.blitFramebuffer(0, 0, width, height, 0, 0, width, height, gl.COLOR_BUFFER_BIT, gl.NEAREST),
    );
  }

  /** RGBA, rows from the bottom. It returns once all drawing is done, so reading one pixel serves as a fence. */
  read({ x, y, width, height }: Box = PIXEL): Uint8Array<ArrayBuffer> | Float32Array<ArrayBuffer> {
    const { readAs, Pixels } = FORMATS[this.layout.format];
    const pixels = new Pixels(width * height * 4);
    this.bindForReading();
    this.#gl.readPixels(x, y, width, height, this.#gl.RGBA, readAs, pixels);
    return pixels;
  }

  destroy(): void {
    this.#gl.deleteFramebuffer(this.#framebuffer);
    this.#gl.deleteTexture(this.texture);
  }

  #attach(face: number): void {
    const gl = this.#gl;
    const image = this.layout.shape === 'cube' ? gl.TEXTURE_CUBE_MAP_POSITIVE_X + face : gl.TEXTURE_2D;
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, image, this.texture, 0);
    this.#face = face;
  }
}
