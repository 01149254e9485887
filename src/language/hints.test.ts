import { expect, test } from 'vitest';
import { applyFix } from '../compile/fixes/apply.ts';
import { withCaret } from './fixtures/caret.ts';
import { PRESETS } from '../formats/preset-list.ts';
import { loadPreset } from '../formats/presets.ts';
import { channelFor, withChannel } from '../sketch/tabs.ts';
import { hintsOf } from './hints.ts';
import { sketchFromShader } from '../compile/fixtures/recognised.ts';
import { recognise } from '../compile/recognise.ts';

const image = (colour) => `void mainImage(out vec4 c, vec2 p) { c = ${colour}; }`;
const MAP = 'float map(vec3 p) { return p.y; }';
const messages = (text) => hintsOf(sketchFromShader(text)).map(({ message }) => message);

test('a channel that is read and empty is named once, until it has an input', () => {
  const sketch = sketchFromShader(image('texture(iChannel1, p) + texture(iChannel1, -p)'));
  expect(hintsOf(sketch)).toMatchObject([{ code: 'channel', column: 50 }]);
  expect(hintsOf(withChannel(sketch, 'Image', 1, channelFor({ type: 'keyboard' })))).toEqual([]);
  expect(
    messages('uniform sampler2D u_tex0, u_tex1; void main() { gl_FragColor = texture2D(u_tex0, vUv); }'),
  ).toEqual([]);
  const Common = 'vec4 other() { return texture(iChannel0, vec2(0)); }';
  expect(hintsOf(withCaret({ Image: image('vec4(1)'), Common }).sketch)).toEqual([]);
});

test.each([
  ['float', 'uTime', 'vec4(uTime)', 'iTime'],
  ['vec2', 'v2Resolution', 'v2Resolution.xyxy', 'iResolution'],
])("another host's %s %s is changed to ours", (type, name, colour, ours) => {
  const source = `uniform ${type} ${name};\n${image(colour)}`;
  const sketch = sketchFromShader(source);
  expect(applyFix(sketch, hintsOf(sketch)[0].fixes![0]).tabs[0].source).toBe(source.replaceAll(name, ours));
});

test.each([
  ['const float R = .5; // [0 1]', /^For a slider/],
  ['float r = .5; // [0 1]', /^For a slider/],
  ['float f(float d) { d * 2.; return d; }', /“\*” is never used/],
  ['vec2 f(vec2 v) { normalize(v); return v; }', /^“normalize” changes nothing/],
  ['#define R .5 // [0..1]', /^For a slider/],
  ['const float R = .5; // [1, 1]', /^For a slider/],
  ['uniform float r; // = 0.5 [0; 1]', /^For a slider/],
  ['const int S = 0; // one of disc, ring', /^For a menu/],
  ['const float R = 2. * 3.; // [0, 7]', /^A slider needs/],
  ['const int N = 1; // [0.1, 1.5]', /^A slider for an integer/],
  ['const float R = .5; // color', /^A colour picker needs/],
  ['uniform vec2 v; // = vec2(0, 1) toggle', /^A switch needs/],
])('%s says what it lacks', (line, message) => {
  expect(messages(`${line}\n${image('vec4(1)')}`)).toEqual([expect.stringMatching(message)]);
});

test.each([
  'const float R = .5; // [0, 1] of the ball',
  'const float R = .5; // [metres]',
  'float f() { float k = .5; // [0 1]\n k *= 2.; return k; }',
  'float f(float a, float b) { a > b && ++a > 1.; modf(a, b); return (a += b, a); }',
  'const vec3 SKY = vec3(9, 80, 200) / 255.; // color of the sky',
  'float slow() { float k = iTime * .5; // [0, 1]\n return k; }',
  'uniform float uTime; // = 2.0 [0, 9]\nfloat now() { return uTime; }',
])('%s is left alone', (line) => expect(messages(`${line}\n${image('vec4(1)')}`)).toEqual([]));

test('no preset has a hint', async () => {
  for (const { name } of PRESETS) expect(hintsOf(recognise(await loadPreset(name))), name).toEqual([]);
});

test.each([
  ['void mainImage(vec4 c, vec2 p) { c = vec4(1); }', /Without “out”/, '(out vec4 c'],
  ['void mainImage(in vec4 c, vec2 p) { c = vec4(1); }', /Without “out”/, '(out vec4 c'],
  [image('vec4(1); if (p.x > 1.); { c.x = 0.; } c.y = 0.'), /always runs/, '1.) { c.x'],
  [image('vec4(1); for (int i = 0; i < 4; i++); { c.x *= .5; } c.y = 0.'), /runs once/, 'i++) { c.x'],
  [`const float R = .5; // radius [0, 1]\n${image('vec4(R)')}`, /range comes first/, '; // [0, 1] radius\n'],
  [image('vec4(1); c.x == 0.'), /One “=” assigns/, 'c.x = 0.'],
  [image('vec4(p - (0., 1.), 0, 1)'), /make no vector/, 'p - vec2(0., 1.)'],
  [image('vec4(255, 128, 0, 1)'), /from 0 to 1/, 'vec4(1.0, 0.502, 0.0, 1)'],
  ['void main() { gl_FragColor = vec4(vec3(51), 255); }', /from 0 to 1/, 'vec4(vec3(0.2), 1.0)'],
  [`${MAP} vec3 albedo(vec3 p) { return vec3(255, 0, 0); }`, /from 0 to 1/, 'vec3(1.0, 0.0, 0.0)'],
  [`${MAP} vec3 Albedo(vec3 p) { return p; }`, /would call “albedo”/, 'vec3 albedo('],
  [MAP.replace(') {', '); {'), /parts “map” from its body/, MAP],
  [`const vec3 TINT = vec3(1, 0, 0); // Color\n${image('TINT.xyzx')}`, /small letters/, '; // color\n'],
])('%s is named, and its fix ends that', (source, message, written) => {
  const sketch = sketchFromShader(source);
  expect(messages(source)).toEqual([expect.stringMatching(message)]);
  const fixed = applyFix(sketch, hintsOf(sketch)[0].fixes![0]);
  expect([fixed.tabs[0].source, hintsOf(fixed)]).toEqual([expect.stringContaining(written), []]);
});

test('a colour that nothing sets is named, unless a function or a macro may set it', () => {
  const main = (body) => `void mainImage(out vec4 c, vec2 p) { ${body} }`;
  expect(messages(main('vec3 col = vec3(1);'))).toEqual([expect.stringMatching(/“c” is never set/)]);
  expect(messages(`void paint(out vec4 c) { c = vec4(1); } ${main('paint(c);')}`)).toEqual([]);
  expect(messages(`#define SET c.rgb = vec3(1)\n${main('SET;')}`)).toEqual([]);
  expect(
    messages(main('c = vec4(0); for (; c.x < 1.; c += .1); do c *= .5; while (c.x > 1.); { c.y = 1.; }')),
  ).toEqual([]);
});

test.each([
  image('vec4(255, 128, 0, 255); c /= 255.'),
  image('vec4(255, 128, 0, 255) / 255.'),
  `vec3 Albedo(vec3 p) { return p; } float map(vec3 p) { return Albedo(p).y; }`,
  'float f(vec3 p);\nfloat f(vec3 p) { return p.y; }\n{ return f(p); }',
  image('(1., 0., 0., 1.)'),
])('%s has no hint', (source) => expect(messages(source)).toEqual([]));
