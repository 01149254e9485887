import { expect, test } from 'vitest';
import { detectDialect } from '../detect.ts';
import { cameraOf } from '../../../sketch/camera.ts';
import { expandSketch } from '../../program/reading.ts';
import { sketchFromShader } from '../../fixtures/recognised.ts';

const MAP = 'float map(vec3 p) { return length(p) - 1.; }';
const expanded = (text) => expandSketch(sketchFromShader(text)).tabs[0].source;

test.each([
  ['scene', MAP],
  ['scene', 'vec2 map(in vec3 at) { return at.xy; }'],
  ['scene', 'return length(p) - 1.;'],
  ['scene', 'float f(vec3 q) { return q.y; }\nif (pos.x > 0.) return 1.; else return f(pos);'],
  ['shadertoy', 'float map(vec2 p) { return p.x; }'],
  ['shadertoy', `${MAP} void mainImage(out vec4 c, vec2 p) {}`],
  ['shadertoy', `${MAP} void mainimage(out vec4 c, vec2 p) {}`],
  ['shadertoy', `${MAP} for (int i = 0; i < 9; i++) t += map(ro + rd * t);`],
  ['scene', 'float map(vec3 p)\n return p.y;\n}\nvec3 albedo(vec3 p) { return p; }'],
  ['scene', 'float map(vec3 p); { return p.y; }\nvec3 albedo(vec3 p) { return p; }'],
  ['scene', `${MAP} vec3 albedo(vec3 p)\n return p;\n}`],
  ['scene', `${MAP} vec3 albedo(vec3 p); { return p; }`],
  ['scene', 'float map(vec3 p) { if (p.x > 0.) p.y++; } return p.y; }'],
  ['scene', MAP.replace('map', 'Map')],
  ['scene', MAP.replace('vec3 ', '')],
  ['shadertoy', `${MAP} void mainImage(out vec4 c, vec2 p)\n c = p.xyxy;\n}`],
  ['canvas', 'void Main() { gl_FragColor = vec4(1); }'],
  ['canvas', 'if (u_time > 1.) return; gl_FragColor = vec4(1);'],
])('detects %s in %j', (dialect, text) => expect(detectDialect(text)).toBe(dialect));

test('an expansion keeps the user’s text, and is plain Shadertoy code', () => {
  const source = expanded(`// Mine.\n${MAP} // No line end.`);
  expect(source).toMatch(/^\/\/ Mine\.\nfloat map.* \/\/ No line end\.\n\n/);
  expect(source).not.toContain('mpn_');
  expect(detectDialect(source)).toBe('shadertoy');
});

test('a snippet gets its function', () => {
  expect(expanded('float d = length(pos);\nreturn d - 1.;')).toMatch(
    /^float map\(vec3 pos\) {\n {4}float d = length\(pos\);\n {4}return d - 1\.;\n}\n/,
  );
});

test('other sketches stay as they are, and a Scene without a map is refused', () => {
  const sketch = sketchFromShader('void mainImage(out vec4 c, vec2 p) {}');
  expect(expandSketch(sketch)).toBe(sketch);
  expect(() => expandSketch({ ...sketchFromShader(''), dialect: 'scene' })).toThrow(
    'There is no function “map”.',
  );
});

test('a camera from a stranger’s link is brought into range', () => {
  const camera = { yaw: 2 * Math.PI + 1, pitch: 9, distance: -3 };
  expect(cameraOf({ ...sketchFromShader(MAP), camera })).toMatchObject({
    yaw: 1,
    pitch: 1.5708,
    distance: 0.2,
  });
});
