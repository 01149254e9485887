import type { Gl } from '../gpu.ts';
import type { Box } from '../painter.ts';
import { findsRoom } from '../room.ts';
import type { Surface } from '../surface.ts';

const SAMPLES = 4;

/** A depth buffer for a surface and, for smooth edges, a colour buffer with several samples a pixel. */
export class Backing {
  readonly #gl: Gl;
  readonly #framebuffer: WebGLFramebuffer;
  readonly #color: WebGLRenderbuffer;
  readonly #depth: WebGLRenderbuffer;
  #allocated = '';

  constructor(gl: Gl) {
    this.#gl = gl;
    this.#framebuffer = gl.createFramebuffer();
    this.#color = gl.createRenderbuffer();
    this.#depth = gl.createRenderbuffer();
  }

  /** Runs `draw`, which fills `box`, with a depth buffer. The surface must be bound. */
  draw(surface: Surface, box: Box, isSmooth: boolean, draw: () => void): void {
    const gl = this.#gl;
    const attach = (point: number, buffer: WebGLRenderbuffer | null): void =>
      gl.framebufferRenderbuffer(gl.FRAMEBUFFER, point, gl.RENDERBUFFER, buffer);
    if (!this.reserve(surface, isSmooth)) return;
    if (isSmooth) {
      gl.bindFramebuffer(gl.FRAMEBUFFER, this.#framebuffer);
      attach(gl.COLOR_ATTACHMENT0, this.#color);
    }
    attach(gl.DEPTH_ATTACHMENT, this.#depth);
    draw();
    if (!isSmooth) return attach(gl.DEPTH_ATTACHMENT, null);
    surface.bind();
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, this.#framebuffer);
    const corners = [box.x, box.y, box.x + box.width, box.y + box.height] as const;
    gl.blitFramebuffer(...corners, ...corners, gl.COLOR_BUFFER_BIT, gl.NEAREST);
  }

  /** Whether there is memory for it. Where there was none, it is tried again. */
  reserve(surface: Surface, isSmooth: boolean): boolean {
    const gl = this.#gl;
    const { width, height } = surface.layout.size;
    const samples = isSmooth ? SAMPLES : 0;
    const wanted = [width, height, samples].join();
    if (wanted === this.#allocated) return true;
    const fits = findsRoom(gl, () => {
      gl.bindRenderbuffer(gl.RENDERBUFFER, this.#depth);
      gl.renderbufferStorageMultisample(gl.RENDERBUFFER, samples, gl.DEPTH_COMPONENT24, width, height);
      gl.bindRenderbuffer(gl.RENDERBUFFER, this.#color);
      gl.renderbufferStorageMultisample(
        gl.RENDERBUFFER,
        samples,
        gl.RGBA8,
        samples && width,
        samples && height,
      );
    });
    this.#allocated = fits ? wanted : '';
    return fits;
  }
}
