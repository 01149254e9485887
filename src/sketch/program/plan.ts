import { preprocess } from '../../glsl/preprocessor/preprocess.ts';
import { Edits } from '../../glsl/rewrite/edits.ts';
import type { Problem, Span } from '../../glsl/token.ts';
import type { Tab } from '../sketch.ts';

export interface ProgramText {
  fragment: string;
  /** Whether drawing only some of its pixels gives a subset of the true picture. */
  coarsens: boolean;
}

export interface Plan {
  /** The preprocessed tokens, one a line. Absent where the source is past a limit. */
  rewritten?: ProgramText;
  /** The text as written, which runs if only the driver can make sense of it. */
  plain(): ProgramText;
  problems: Problem[];
  /** The place that a line of `rewritten` stands for. */
  locate(line: number): Span | undefined;
}

const PRELUDE = `#version 300 es
precision highp float; precision highp int;
uniform vec3 iResolution, iChannelResolution[4], mp_grid;
uniform float iTime, iTimeDelta, iFrameRate, iSampleRate, iChannelTime[4];
uniform int iFrame; uniform vec4 iMouse, iDate;
uniform sampler2D iChannel0, iChannel1, iChannel2, iChannel3;
out vec4 mp_color;
void mainImage(out vec4, in vec2);
void main() { vec4 color; mainImage(color, floor(gl_FragCoord.xy) * mp_grid.z + mp_grid.xy); mp_color = color; }
`;
const PRELUDE_LINES = PRELUDE.split('\n').length;
const NEEDS_EVERY_PIXEL = new Set(['gl_FragCoord', 'dFdx', 'dFdy', 'fwidth']);

export function planPass({ name, source }: Tab): Plan {
  const { tokens, problems, refusal } = preprocess([{ file: name, text: source }], { HW_PERFORMANCE: 1 });
  return {
    rewritten: refusal
      ? undefined
      : {
          fragment: PRELUDE + new Edits(tokens).print(),
          coarsens: !tokens.some(({ text }) => NEEDS_EVERY_PIXEL.has(text)),
        },
    plain: () => ({ fragment: `${PRELUDE}#define HW_PERFORMANCE 1\n${source}\n`, coarsens: false }),
    problems: refusal ? [refusal] : problems,
    locate: (line) => tokens[Math.min(line - PRELUDE_LINES, tokens.length - 1)],
  };
}
