import { applyFix } from '../src/compile/fixes/apply.ts';
import { writeSketchFile } from '../src/formats/json/file.ts';
import { openPlayer } from './support/player.ts';
import { expect, test } from './support/test.ts';
import { sketchFromShader } from '../src/compile/fixtures/recognised.ts';

const image = (body, head = '') => `${head}\nvoid mainImage(out vec4 c, vec2 p) {\n  ${body}\n}\n`;

/** Broken code with ‸ before the token to underline, the message, and for the first fix, what it writes. */
const CASES: [string, RegExp, string?][] = [
  [image('c.x = p.x ‸* 2 + 1 / 2;'), /cannot combine a float with an int/, 'p.x * 2.0 + 1.0 / 2.0'],
  [
    image('c.x = ‸mix(0, p.x, iFrame);'),
    /\(int, float, int\)\. It takes \(float, float, float\)/,
    'mix(0.0, p.x, float(iFrame))',
  ],
  [image('c.x = p.x ‸/ N; float a[N];', '#define N 3'), /cannot combine/, 'p.x / float(N)'],
  [image('c.x = TWICE(p.x);', '#define TWICE(v) v ‸* 2'), /In the macro “TWICE”, used on line 3/, 'v * 2.0'],
  [image('vec3 k ‸= 0;'), /“k” is a vec3, but the value is an int/, 'vec3(0)'],
  [image('', 'float f() { ‸return 1; }'), /“f” returns a float, but this is an int/, 'return 1.0'],
  [image('c.x = p.x ‸% 2;'), /use “mod/, 'mod(p.x, 2.0)'],
  [image('c = vec4(1‸) // one\n  c.x = 0.;'), /semicolon is missing/, 'vec4(1); // one'],
  [
    image('c.x = ID(1.‸)\n  c.y = 0.;', '#define ID(v) (v)'),
    /^A semicolon is missing after this.$/,
    'ID(1.);',
  ],
  [image('', 'struct S { float a; ‸}\nfloat f() { return 1.; }'), /semicolon is missing/, '};'],
  [image('c = vec4(K);', '#define K 1.‸;'), /does not end with a semicolon/, 'K 1.\n'],
  [image('c = vec4‸(sin(p.x);'), /never closed/, 'sin(p.x));'],
  [image('if (p.x ‸= 1.) c.x = 1.;'), /“==” compares/, 'p.x == 1.'],
  [
    image('float radius = 1.;\n  c = vec4(‸raduis) * raduis;'),
    /Did you mean “radius”/,
    'vec4(radius) * radius',
  ],
  [image('c.x = ‸smothstep(0., 1., p.x);'), /Did you mean “smoothstep”/, 'smoothstep('],
  [image('‸flaot k = 1.;'), /no type “flaot”/, 'float k'],
  [
    image('c.x = ‸f(1.);') + 'float f(float v) { return v; }',
    /above its definition on line 5/,
    'float f(float v);',
  ],
  [image('c.x = ‸K;') + 'const float K = 1.; // [0, 2]', /above its definition/, '// [0, 2]\n\nvoid'],
  [
    image('‸float3 k = lerp(c.rgb, c.bgr, saturate(frac(p.x)));'),
    /HLSL/,
    'vec3 k = mix(c.rgb, c.bgr, clamp(fract(p.x), 0.0, 1.0))',
  ],
  [image('float step = 1.;\n  c.x = ‸step(step, p.x);'), /hides the function/, 'step(stepValue, p.x)'],
  [image('c.x = ‸u_glow * p.x;'), /“u_glow” is not declared/, 'uniform float u_glow; // = 0.5 [0, 2]'],
  [image('c.x = k;', 'uniform float ‸k = .5; // glow'), /comment/, 'uniform float k; // = .5 [0, 1] glow'],
  [
    image('c.x = k;', '#‸iUniform float k = .5 in { -1., 2. }'),
    /iUniform/,
    'uniform float k; // = .5 [-1, 2]',
  ],
  [image('c.x = ‸sdBox(c.xyz, vec3(0), vec3(1));'), /no function “sdBox”/, 'vec3 centre'],
  [
    image('c.x = ‸fbm(p);', '#define cell 1\nvec2 hash(vec2 p) { return p; }'),
    /no function “fbm”/,
    'float hash_(vec2 p)',
  ],
  [
    image('c.xyz = ‸calcNormal(c.xyz);') + 'vec2 scene(vec3 p) { return p.xy; }',
    /calcNormal/,
    'scene(p + nudge.xyy).x',
  ],
  ['void ‸mainImag(out vec4 c, vec2 p) { c = p.xyxy; }', /no function “mainImage”/, 'mainImage('],
  ['varying vec3 ‸vNormal;\nvoid main() { gl_FragColor = vec4(vNormal, 1); }', /vertex shader/, 'vNormal'],
  ['‸float dif = dot(n, lightDir);\ncol = vec3(dif * u_k);', /^This is part of a shader$/, 'shade = col.rgb'],
  ['// A box\n‸float d = sdBox(p, vec3(.5));\nd -= .1;', /^This is part of a shader$/, 'nearest = d;'],
  [image('if (p.x > 1.) ‸{\n    c.x = 1.;') + 'float f() { return 1.; }', /never closed/],
  ['‸float dif = dot(n, lightDir);\nvec3 col = palette(dif);', /part of a shader/, 'shade = col.rgb'],
  ['‸float cube(vec3 p) { return sdBox(p, vec3(1)); }', /part of a shader/, 'nearest = cube(where)'],
  ['float map(vec3 p) { return ‸sdTorus(p, vec2(1, .2)); }', /no function “sdTorus”/, 'float sdTorus('],
  ['return ‸sphere(p, 1.);', /no function “sphere”/, 'float sphere('],
  ['o += ‸noise(FC.xy);', /no function “noise”/, 'float noise('],
  [image('c.xy = p ‸/ iResolution;'), /a vec2 with a vec3/, 'p / iResolution.xy;'],
  [image('c ‸= 2. * p.xyx;'), /“c” is a vec4, but the value is a vec3/, 'c = vec4(2. * p.xyx, 1.0);'],
  [image('p ‸+= c - 1.;'), /a vec2 with a vec4/, 'p += (c - 1.).xy;'],
  [image('c.x = sin(‸PI);'), /“PI” is not declared/, 'const float PI = 3.14159265;'],
  [image('c = vec4(‸uv, 0, 1);'), /“uv” is not declared/, 'vec2 uv = p / iResolution.xy;'],
  [
    image(
      'vec3 ro = c.xyz;\n  for (int i = 0; i < 2; i++‸)\n    if (c.x > 1.) break;\n    c.x += 1.;\n  }\n  vec3 at = ro;\n  c.xyz = at;',
    ),
    /“{” is missing/,
    'i++) {\n',
  ],
  [image('c.x = p.‸length();'), /no methods/, 'c.x = length(p);'],
  [image('c.x = (p + 1.).‸dot(p);'), /Write “dot/, 'c.x = dot((p + 1.), p);'],
  [image('float k = ‸1,5;'), /point, not a comma/, 'k = 1.5;'],
  [image('c.x = p.x * ‸1,5;'), /point, not a comma/, 'p.x * 1.5;'],
  [image('c.xy = vec2(‸0,5, 1,25);'), /point, not a comma/, 'vec2(0.5, 1.25)'],
  [image('c.xyz = ‸vec3(1,0,0,1);'), /3 numbers, but gets 4/],
  [image('c.x = ‸mix(0,1,p.x);'), /cannot take/, 'mix(0.0,1.0,p.x)'],
  [image('c.x = ‸sdCircle(p, 1);'), /no function “sdCircle”/, 'sdCircle(p, 1.0)'],
  [image('int k ‸= p.x;\n  c.x = k;'), /“k” is an int/, 'float k = p.x'],
  ['‸fn ball(p: vec3f) -> f32 { return length(p) - 1.0; }', /looks like WGSL/],
  [image('for (int i = 0‸, i < 4, i++) c.x += 1.;'), /Semicolons, not commas/, 'int i = 0; i < 4; i++'],
  [image('for (int i = 0; i < 4‸, i++) c.x += 1.;'), /Semicolons, not commas/, 'int i = 0; i < 4; i++'],
  [image('‸for i in range(4) { c.x += 1.; }'), /A loop in GLSL counts/],
  [image('for (int i = 0; i < 4; i++)‸; {\n    c.x += float(i);\n  }'), /ends the loop/, 'i++) {'],
  [
    image('c.x = map(p.xyx);', 'float map(‸p) { return length(p.xz) - 1.; }'),
    /“p” needs a type/,
    'map(vec3 p)',
  ],
  [image('c.x = f(1., 2.);', 'float f(float a, ‸b) { return a * b; }'), /“b” needs a type/, 'float b)'],
  [
    image('c.x = map(p.xyx);', 'float map(vec3 p)‸; {\n  return length(p) - 1.;\n}'),
    /parts “map” from its body/,
    'p) {',
  ],
  [
    image('c.x = map(p.xyx);', 'float map(vec3 p‸)\nfloat d = length(p);\nreturn d - 1.;\n}'),
    /“{” is missing/,
    'p) {',
  ],
  ['void mainImage(out vec4 c, vec2 p‸)\n  vec2 q = p;\n  c = q.xyxy;\n}', /“{” is missing/, 'p) {'],
  [image('if (p.x > 1. ‸or p.y > 1.) c.x = 1.;'), /writes “or” as “\|\|”/, '1. || p.y'],
  [image('bool a = true, b = a ‸and (p.x > 1.);'), /writes “and” as “&&”/, 'a && ('],
  [image('bool a = true;\n  if (‸not a) c.x = 1.;'), /writes “not” as “!”/, '! a'],
  [image('c = vec4(1); ‸# all white'), /comment starts with/, '// all white'],
  [image('# ‸make it white\n  c = vec4(1);'), /comment starts with/, '// make it white'],
  ['float map(vec3 p‸)\n  float d = length(p);\n  return d - 1.;\n}', /“{” is missing/, 'p) {'],
  ['float map(vec3 p‸)\n  float d = length(p);\n  return d - 1.;', /“{” is missing/],
  ['float map(vec3 p‸)\n  return p.y;\n}\nvec3 albedo(vec3 p) { return p; }', /“{” is missing/, 'p) {'],
  ['float map(vec3 p) { return p.y; }\nvec3 albedo(vec3 p‸)\n  return p;\n}', /“{” is missing/, 'p) {'],
  ['float map(vec3 p)‸; { return p.y; }\nvec3 albedo(vec3 p) { return p; }', /from its body/, 'p) {'],
  ['float map(vec3 p)‸;\n  float d = p.y;\n  return d;\n}', /starts with “{”/, 'p) {'],
  ['float map(vec3 p)‸;\n  return p.y;\n}\nvec3 albedo(vec3 p) { return p; }', /starts with “{”/, 'p) {'],
  ['void main(‸)\n  gl_FragColor = vec4(1);\n}', /“{” is missing/, 'main() {'],
  ['float ‸Map(vec3 p) { return p.y; }', /“map”. Capitals count/, 'float map('],
  ['void ‸MainImage(out vec4 c, vec2 p) { c = p.xyxy; }', /Capitals count/, 'void mainImage('],
  [image('if (p.x > 1.‸)\n    c.x = 1.;\n  }\n  c.y = 1.;'), /“{” is missing/, '1.) {'],
  [image('if (p.x > 1.‸)\n    c.x = 1.;\n    c.z = 1.;\n}\n  c.y = 1.;'), /“{” is missing/, '1.) {'],
  [image('if (p.x > 1.‸) c.x = 1.; }\n  c.y = 1.;'), /“{” is missing/, '1.) { c.x'],
  [image('if (p.x > 1.‸) c.x = 1.; } else { c.x = 0.; }'), /“{” is missing/, '1.) { c.x'],
  [
    image('if (p.x > 1.‸)\n  c.x = 1.;\n  } else {\n  c.x = 0.;\n  }').replaceAll('\n  ', '\n'),
    /“{” is missing/,
    '1.) {',
  ],
  [
    image('float ‸f(float x) {\n    return x;\n  }\n  c.x = f(1.);'),
    /inside another/,
    'x) {\n  return x;\n}\n\nvoid',
  ],
  [image('if (p.x > 1.) {\n    float ‸f() { return 1.; }\n  }'), /inside another/, '1.; }\n\nvoid'],
  [
    image('if (p.x > 1.) { c.x = 1.; } ‸elif (p.y > 1.) { c.y = 1.; }'),
    /“elif” as “else if”/,
    'else if (p.y',
  ],
  [image('if (p.x > 1.) c.x = 1.;\n  ‸else (p.y > 1.) { c.y = 1.; }'), /takes no condition/, 'else if (p.y'],
  [image('vec3 k = ‸(1.0, 0.0, 0.0);'), /make no vector/, 'k = vec3(1.0, 0.0, 0.0)'],
  [image('vec3 k = ‸(1,0,0);\n  c.xyz = k;'), /make no vector/, 'k = vec3(1,0,0)'],
  [image('c = ‸(p, 0., 1.);'), /make no vector/, 'c = vec4(p, 0., 1.)'],
  [image('', 'vec2 f() { return‸(1., 2.); }'), /make no vector/, 'return vec2(1., 2.)'],
  [image('if (0.2 < p.x ‸< 0.5) c.x = 1.;'), /cannot be chained/, '0.2 < p.x && p.x < 0.5'],
  [image('c.x = ‸2.0(p.x + 1.0);'), /“\*” is missing/, '2.0 * (p.x'],
  [image('c.x = ‸2(p.x + 1.0);'), /“\*” is missing/, '2.0 * (p.x'],
  [image('c.x = (p.x + 1.‸)(p.x - 1.);'), /“\*” is missing/, ') * (p.x'],
  [image('c.x = ‸2p.x;'), /“\*” is missing/, '2.0 * p.x'],
  [image('c.x = ‸0.5iTime;'), /“\*” is missing/, '0.5 * iTime'],
  [image('c.x = p.x *‸* 2.;'), /Use “pow/],
  [image('c.x = p.‸z;'), /A vec2 has no “.z”/],
  [image('c = ‸vec4(p, 1);'), /4 numbers, but gets 3/],
  [image('vec2 k ‸= c.xyz;\n  c.xyz = k;'), /“k” is a vec2, but the value is a vec3/],
  [image('‸iTime = 1.;'), /cannot be changed/],
  [image('', 'float ‸f() { return f(); }'), /calling itself/],
  ['void ‸mainImage(out vec3 c) { c = vec3(0); }', /must have the form/],
];

test('each mistake is one error at its token, and its first fix makes the shader compile', async ({
  page,
}) => {
  const player = await openPlayer(page, { width: 4, height: 4 });
  const errorsOf = async (sketch) =>
    (await player.load(writeSketchFile(sketch))).filter(({ severity }) => severity === 'error');
  for (const [marked, message, written] of CASES) {
    // A directive of another host is a mistake only where it is typed into a Shadertoy sketch.
    const typed = marked.includes('iUniform') && { dialect: 'shadertoy' };
    const sketch = { ...sketchFromShader(marked.replace('‸', '')), ...typed };
    const before = marked.split('‸')[0].split('\n');
    const errors = await errorsOf(sketch);
    const expected = {
      line: before.length,
      column: before.at(-1)!.length + 1,
      message: expect.stringMatching(message),
    };
    expect.soft(errors, marked).toMatchObject([expected]);
    if (!written) continue;
    const fixed = applyFix(sketch, errors[0].fixes![0]);
    expect.soft(fixed.tabs.at(-1)!.source, marked).toContain(written);
    expect.soft(await errorsOf(fixed), marked).toEqual([]);
  }
});
