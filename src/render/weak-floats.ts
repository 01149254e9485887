// Makes do on devices, most of them phones, that cannot filter 32-bit floats or cannot draw into floats at all.
import { errorAt } from '../sketch/program/error-at.ts';
import type { Binding } from './channels.ts';
import type { Gpu } from './gpu.ts';
import type { Job } from './pass-runner.ts';
import { ProgramCache } from './program-cache.ts';
import { Program } from './program.ts';
import type { Cut } from './protocol.ts';
import { Surface } from './surface.ts';

const NO_FLOATS = 'This tab draws into floats, which this device cannot do.';

const OTHER_SAMPLERS = ['samplerCube', 'sampler3D'].map(
  (type) => `
    vec4 mpn_textureLod(${type} s, vec3 p, float level) { return textureLod(s, p, level); }
    vec4 mpn_texture(${type} s, vec3 p, float bias) { return texture(s, p, bias); }
    vec4 mpn_texture(${type} s, vec3 p) { return texture(s, p); }`,
);

/** Lookups that blend four texels themselves. A sampler may be a function's argument, so a buffer is known by its size. */
const LOOKUPS = `uniform vec2 mpn_bufferSize;
  bool mpn_isBuffer(sampler2D s) { return vec2(textureSize(s, 0)) == mpn_bufferSize; }
  vec4 mpn_textureLod(sampler2D s, vec2 p, float level) {
    if (!mpn_isBuffer(s)) return textureLod(s, p, level);
    vec2 at = p * mpn_bufferSize - .5, share = round(fract(at) * 256.) / 256.;
    vec4 edges = (floor(at).xyxy + vec4(.5, .5, 1.5, 1.5)) / mpn_bufferSize.xyxy;
    vec4 weights = vec4(1. - share, share), sum = vec4(0);
    for (int x = 0; x < 4; x += 2) for (int y = 1; y < 4; y += 2) {
      float weight = weights[x] * weights[y];
      if (weight > 0.) sum += weight * textureLod(s, vec2(edges[x], edges[y]), level);
    }
    return sum; }
  vec4 mpn_texture(sampler2D s, vec2 p, float bias) {
    if (!mpn_isBuffer(s)) return texture(s, p, bias);
    vec2 at = p * mpn_bufferSize;
    return mpn_textureLod(s, p, log2(max(max(length(dFdx(at)), length(dFdy(at))), 1e-9)) + bias); }
  vec4 mpn_texture(sampler2D s, vec2 p) { return mpn_texture(s, p, 0.); }
  ${OTHER_SAMPLERS.join('')}
  #define texture mpn_texture
  #define textureLod mpn_textureLod`;

/**
 * The second line holds the host's declarations, and the user's tokens follow, one a line. A lookup that names one of
 * the `unblended` samplers stays the driver's, since its size may be that of a buffer too.
 */
function withLookups(fragment: string, unblended: string[]): string {
  const lines = fragment.split('\n').map((line, at, all) => {
    const callee = line.split(' ').at(-1);
    const isSpared = (callee === 'texture' || callee === 'textureLod') && unblended.includes(all[at + 2]);
    return isSpared ? `#undef ${callee}\n${line}\n#define ${callee} mpn_${callee}` : line;
  });
  return lines.toSpliced(2, 0, LOOKUPS).join('\n');
}

const readsFloats = (binding: Binding | undefined): binding is Binding & { source: Surface } =>
  !!binding && 'layout' in binding.source && binding.source.layout.format === 'floats';

class WeakFloats {
  readonly #gpu: Gpu;
  readonly #cache: ProgramCache;
  /** Programs that the driver refuses with the lookups added. */
  readonly #unchangeable = new WeakSet<Program>();
  /** By texture unit. */
  readonly #copies: (Surface | undefined)[] = [];

  constructor(gpu: Gpu) {
    this.#gpu = gpu;
    this.#cache = new ProgramCache(gpu.gl);
  }

  async adapt(job: Job): Promise<Job | Cut> {
    const { pass, values, surface } = job;
    if (!this.#gpu.drawsFloats && surface.layout.format !== 'bytes')
      return { cut: errorAt(pass.reading, undefined, NO_FLOATS) };
    const blended = job.bindings.filter(readsFloats).find(({ filter }) => filter === 'linear');
    const size = blended?.source.layout.size;
    const program = size ? await this.#blending(job) : pass.program;
    return {
      ...job,
      pass: { ...pass, program },
      values: { ...values, mpn_bufferSize: size && [size.width, size.height] },
      bindings: job.bindings.map((binding, unit) => {
        if (!readsFloats(binding)) return binding;
        return binding.filter === 'mipmap'
          ? { ...binding, source: this.#halfCopy(binding.source, unit) }
          : { ...binding, filter: 'nearest' };
      }),
    };
  }

  async #blending({ pass: { text, program }, values, bindings }: Job): Promise<Program> {
    if (this.#unchangeable.has(program)) return program;
    const unblended = program.uniforms
      .filter(
        ({ name, isFlatSampler }) => isFlatSampler && bindings[values[name]?.[0] ?? 0]?.filter !== 'linear',
      )
      .map(({ name }) => name);
    const blending = await this.#cache.get({ ...text, fragment: withLookups(text.fragment, unblended) });
    if (!(blending instanceof Program)) {
      this.#unchangeable.add(program);
      return program;
    }
    this.#cache.trim([blending]);
    return blending;
  }

  /** Every WebGL2 filters half floats, and so can make their mipmaps. */
  #halfCopy(source: Surface, unit: number): Surface {
    const { size } = source.layout;
    const old = this.#copies[unit];
    if (old?.layout.size.width !== size.width || old.layout.size.height !== size.height) {
      old?.destroy();
      this.#copies[unit] = new Surface(this.#gpu.gl, { size, format: 'halves', shape: 'flat' }, true);
    }
    this.#copies[unit]!.copyFrom(source);
    return this.#copies[unit]!;
  }
}

let weakFloats: WeakFloats | undefined;

/** The same work in a form that this device can draw, or why there is none. */
export const adaptToWeakFloats = (gpu: Gpu, job: Job): Promise<Job | Cut> =>
  (weakFloats ??= new WeakFloats(gpu)).adapt(job);
