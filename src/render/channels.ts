import { inputKey, type Channel, type Input } from '../sketch/sketch.ts';
import { SHAPES } from './formats.ts';
import type { Gpu } from './gpu.ts';
import type { Media, MediaStore } from './media-store.ts';
import type { Surface } from './surface.ts';
import type { Targets } from './targets.ts';

const GL = WebGL2RenderingContext;
const FILTERS = { nearest: GL.NEAREST, linear: GL.LINEAR, mipmap: GL.LINEAR_MIPMAP_LINEAR };
const WRAPS = { clamp: GL.CLAMP_TO_EDGE, repeat: GL.REPEAT };

/** Units 0 to 3 are the channels. */
export const LAST_FRAME_UNIT = 4;

type Sampling = Omit<Channel, 'input'>;

/** What a texture unit holds for one pass in one frame. */
export interface Binding extends Sampling {
  source: Surface | Media;
  resolution: number[];
}

const isSound = (input: Input): boolean =>
  input.type === 'microphone' ||
  (input.type === 'file' && input.media === 'music') ||
  (input.type === 'stock' && input.id.startsWith('music/'));

/** Keyboard and sound are tables, not pictures, and are always read the same way. */
function samplingOf({ input, ...chosen }: Channel): Sampling {
  if (input.type === 'keyboard') return { filter: 'nearest', wrap: 'clamp', flip: false };
  return isSound(input) ? { filter: 'linear', wrap: 'clamp', flip: false } : chosen;
}

export class Channels {
  readonly #gpu: Gpu;
  readonly #targets: Targets;
  readonly #media: MediaStore;
  readonly #samplers = new Map<string, WebGLSampler>();

  constructor(gpu: Gpu, targets: Targets, media: MediaStore) {
    this.#gpu = gpu;
    this.#targets = targets;
    this.#media = media;
  }

  /** Nothing for an empty or unloaded channel, which reads (0, 0, 0, 1). */
  resolve(channel: Channel | null): Binding | undefined {
    if (!channel) return;
    const { input } = channel;
    if (input.type === 'pass') {
      const source = this.#targets.get(input.tab).front;
      const { width, height } = source.layout.size;
      return { ...channel, source, resolution: [width, height, 1] };
    }
    const source = this.#media.get(inputKey(input));
    if (!source) return;
    const { shape, width, height, depth } = source.upload;
    return {
      ...samplingOf(channel),
      source,
      resolution: shape === 'cube' ? [0, 0, 0] : [width, height, depth],
    };
  }

  /** Makes the media's textures, and returns the first channel whose texture found no memory, or -1. */
  reserve(bindings: (Binding | undefined)[]): number {
    return bindings.findIndex(
      (each) => each && 'upload' in each.source && !this.#media.textures!.reserve(each.source, each.flip),
    );
  }

  bind(bindings: (Binding | undefined)[]): void {
    const { gl } = this.#gpu;
    for (let unit = 0; unit <= LAST_FRAME_UNIT; unit++) {
      gl.activeTexture(gl.TEXTURE0 + unit);
      for (const shape of Object.values(SHAPES)) gl.bindTexture(shape, null);
      const binding = bindings[unit];
      if (!binding) continue;
      const { source, filter, flip } = binding;
      gl.bindSampler(unit, this.#sampler(binding));
      if ('upload' in source) this.#media.textures!.bind(source, flip, filter === 'mipmap');
      else {
        gl.bindTexture(SHAPES[source.layout.shape], source.texture);
        if (filter === 'mipmap') source.refreshMipmaps();
      }
    }
  }

  #sampler({ filter, wrap }: Sampling): WebGLSampler {
    const { gl } = this.#gpu;
    let sampler = this.#samplers.get(filter + wrap);
    if (sampler) return sampler;
    this.#samplers.set(filter + wrap, (sampler = gl.createSampler()));
    gl.samplerParameteri(sampler, gl.TEXTURE_MIN_FILTER, FILTERS[filter]);
    gl.samplerParameteri(sampler, gl.TEXTURE_MAG_FILTER, filter === 'nearest' ? gl.NEAREST : gl.LINEAR);
    for (const axis of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T, gl.TEXTURE_WRAP_R])
      gl.samplerParameteri(sampler, axis, WRAPS[wrap]);
    return sampler;
  }
}
