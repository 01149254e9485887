import { ownUniforms } from '../sketch/controls/uniforms.ts';
import type { ProgramText } from '../sketch/program/assemble.ts';
import type { Reading } from '../sketch/program/reading.ts';
import type { Program } from './program.ts';
import type { UniformValues } from './uniforms.ts';

/** A tab that compiled, ready to draw. */
export interface Pass {
  reading: Reading;
  text: ProgramText;
  program: Program;
  /** For each uniform of the program that the host fills: the name of its value. */
  supplied: Map<string, string>;
  /** The uniforms that the text itself gives a value. */
  values: UniformValues;
  discards: boolean;
}

export function createPass(reading: Reading, text: ProgramText, program: Program): Pass {
  const supplied = new Map<string, string>();
  for (const { name, isFlatSampler } of program.uniforms) {
    const host = reading.host.get(name) ?? text.mesh?.reading.host.get(name);
    if (host) supplied.set(name, host.sameAs ?? name);
    // On GLSL Sandbox every sampler reads the last frame, whatever its name.
    else if (isFlatSampler && reading.dialect === 'sandbox') supplied.set(name, 'backbuffer');
  }
  const discards = reading.unit.tokens.some((token) => token.text === 'discard');
  const values: UniformValues = Object.fromEntries(text.live.map(({ name, value }) => [name, [value]]));
  const declared = [text.mesh?.reading, reading].flatMap((each) => (each ? ownUniforms(each) : []));
  for (const own of declared) if (own.values) values[own.symbol.name] = own.values;
  return { reading, text, program, supplied, values, discards };
}

export const uses = ({ supplied }: Pass, names: Set<string> | string): boolean =>
  [...supplied.values()].some((name) => (typeof names === 'string' ? name === names : names.has(name)));

/** On Shadertoy a discarded pixel keeps its last colour. */
export const keepsPixels = (pass: Pass): boolean => pass.discards && pass.reading.dialect === 'shadertoy';
export const buildsOnLastFrame = (pass: Pass): boolean => uses(pass, 'backbuffer') || keepsPixels(pass);
