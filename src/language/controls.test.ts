import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readTab } from '../compile/program/reading.ts';
import { newTab } from '../sketch/sketch.ts';
import { controlsAfterMove } from '../sketch/controls/after-move.ts';
import { colorsIn, pickedComponent, recolor, shownComponent } from '../sketch/controls/colors.ts';
import { componentsFor, liveControls } from './control-values.ts';
import { controlsOf } from './controls.ts';
import { originalOf, withOriginal, withValues } from '../sketch/controls/write.ts';

const sketchOf = (source, ...tabs) => ({
  title: '',
  description: '',
  dialect: 'shadertoy' as const,
  tabs: [newTab('Image', source), ...tabs],
});
const read = (sketch) => controlsOf(sketch);
const controlsIn = (source) => read(sketchOf(source));
const moved = (source, values) => withValues(sketchOf(source), controlsIn(source)[0], values).tabs[0].source;
const range = (min, max) => ({ kind: 'range', min, max });

const ALL = `const float RADIUS = 0.5;               // [0.1, 1.5] of the ball
#define STEPS 64                        // [8, 256]
const vec2 LIGHT = vec2(0.3, -.8);      // [-1, 1]
const vec3 TINT = vec3(1.0, 0.6, 0.2);  // color
const bool SHADOWS = true;              // toggle soft ones
const int SHAPE = 0;                    // one of: disc, thin ring; what is drawn
uniform float u_k;                      // = 0.3 [0, 1]
uniform vec3 u_tint;                    // = vec3(1, .5, 0) color
uniform ivec3 u_cell;
#define GREY (vec4(-.5))                // [-1, 1]`;

describe('reading', () => {
  test.each([ALL, ALL.replaceAll('\n', '\r\n')])('finds each kind, in the order of the text', (source) => {
    expect(
      controlsIn(source).map(({ name, widget, values, description }) => [name, widget, values, description]),
    ).toEqual([
      ['RADIUS', range(0.1, 1.5), [0.5], 'of the ball'],
      ['STEPS', range(8, 256), [64], ''],
      ['LIGHT', range(-1, 1), [0.3, -0.8], ''],
      ['TINT', { kind: 'color' }, [1, 0.6, 0.2], ''],
      ['SHADOWS', { kind: 'toggle' }, [1], 'soft ones'],
      ['SHAPE', { kind: 'menu', options: ['disc', 'thin ring'] }, [0], 'what is drawn'],
      ['u_k', range(0, 1), [0.3], ''],
      ['u_tint', { kind: 'color' }, [1, 0.5, 0], ''],
      ['u_cell', range(0, 10), [0, 0, 0], ''],
      ['GREY', range(-1, 1), [-0.5, -0.5, -0.5, -0.5], ''],
    ]);
  });

  test.each([
    'const float A = 1.; // color',
    'const float A = 1. + 2.; // [0, 1]',
    'const float A = 1.;\n// [0, 1]',
    'const float A = 1.; // [1, 1]',
    'const int A = 1; // [0.1, 1.5]',
    'const float A = 1.; // [0, 1',
    'const float A[1] = float[](1.); // [0, 1]',
    '#define ONE 1.\nconst float A = ONE; // [0, 2]',
    '#if 0\nconst float A = 1.; // [0, 2]\n#endif',
    '/* const float A = 1.; // [0, 2] */',
    'void f() { vec3 sum = vec3(0); // color\n sum += 1.; }',
    'uniform float iTime; // = 1 second',
    'uniform sampler2D picture; uniform mat2 turn; uniform float list[2];',
  ])('finds none in %j', (source) => expect(controlsIn(source)).toEqual([]));

  test('reads every tab, and Common once', () => {
    const line = 'const float A = 1.; // [0, 2]';
    const sketch = sketchOf(line, newTab('Common', '#define N 2 // [1, 3]'), newTab('Buffer A', line));
    expect(read(sketch).map(({ id }) => id)).toEqual(['Common:N:0', 'Image:A:0', 'Buffer A:A:0']);
  });
});

describe('writing', () => {
  test.each([
    ['const float A = .5; // [0, 2]', [2], 'const float A = 2.0; // [0, 2]'],
    ['const float A = .5; // [0, 2]', [0.1 + 0.2], 'const float A = 0.3; // [0, 2]'],
    ['#define N-3 // [-4, 4]', [2.4], '#define N 2 // [-4, 4]'],
    ['const uint N = 3u; // [0, 4]', [-2], 'const uint N = 0u; // [0, 4]'],
    ['#define ON 1 // toggle', [0], '#define ON 0 // toggle'],
    ['const vec2 P = vec2(1., .5); // [0, 1]', [1, 0], 'const vec2 P = vec2(1., 0.0); // [0, 1]'],
    ['const vec3 C = vec3(1); // color', [1, 0, 1], 'const vec3 C = vec3(1.0, 0.0, 1.0); // color'],
    ['uniform float k;\n', [0.5], 'uniform float k; // = 0.5 [0, 1]\n'],
    ['uniform float k; // [0, 5] speed', [2], 'uniform float k; // = 2.0 [0, 5] speed'],
    ['uniform bool k; //fog', [1], 'uniform bool k; // = true toggle fog'],
    ['uniform float k; // = 5. speed', [0.5], 'uniform float k; // = 0.5 [0, 10] speed'],
    ['uniform float a, b;', [1], 'uniform float a, // = 1.0 [0, 1]\n b;'],
  ])('%j set to %j', (source, values, expected) => expect(moved(source, values)).toBe(expected));

  const usedAs = (code) => `\nfloat f(float v) { ${code} }`;

  test.each(['', 'return float(R);', 'return v - R;', 'return f(-R);', 'return max(v, R);', 'float r = R;'])(
    'a macro’s integer with a range of floats becomes a float, used as %j',
    (code) => {
      const rest = ` // [0.1, 1.5]${usedAs(code)}`;
      expect(moved(`#define R 1${rest}`, [0.1])).toBe(`#define R 0.1${rest}`);
    },
  );

  test.each([
    'const int N = 2; // [0.5, 3.5]',
    'uniform int n; // = 2 [0.5, 3.5]',
    ...['for (int i = 0; i < N; i++);', 'float a[N];', 'return float(N / 2);', '\n#if N > 1\n#endif\n'].map(
      (code) => `#define N 2 // [0.5, 3.5]${usedAs(code)}`,
    ),
  ])('what must be an integer slides over the whole numbers of its range: %j', (source) =>
    expect(controlsIn(source)).toMatchObject([{ scalar: 'int', widget: range(1, 3) }]),
  );

  test('any move reads back, leaves the rest alone, and is undone by a reset', () => {
    const sketch = sketchOf(ALL);
    const before = read(sketch);
    const hundredths = fc.array(fc.integer({ min: -9999, max: 9999 }), { minLength: 4, maxLength: 4 });
    fc.assert(
      fc.property(fc.nat(before.length - 1), hundredths, (at, numbers) => {
        const control = before[at];
        const fit = { float: (n) => n / 100, int: (n) => n, bool: (n) => n & 1 }[control.scalar];
        const values = control.values.map((_, component) => fit(numbers[component]));
        const next = withValues(sketch, control, values);
        const after = read(next);
        expect(after.map((each) => each.values)).toEqual(
          before.map((each) => (each === control ? values : each.values)),
        );
        expect(after.map(({ widget }) => widget)).toEqual(before.map(({ widget }) => widget));
        expect(readTab(next, next.tabs[0]).unit.gaps).toEqual([]);
        if (control.written)
          expect(withOriginal(next, after[at], originalOf(sketch, control))).toEqual(sketch);
      }),
      { seed: 1 },
    );
  });
});

describe('setting from outside', () => {
  const [radius, steps, light, , shadows, shape] = controlsIn(ALL);

  test('takes what fits and names what does not', () => {
    expect(componentsFor(light, new Float32Array([2, 0]))).toEqual([2, 0]);
    expect(componentsFor(shadows, false)).toEqual([0]);
    expect(componentsFor(shape, 'thin ring')).toEqual([1]);
    expect(() => componentsFor(radius, NaN)).toThrow('“RADIUS” takes a finite number, not NaN.');
    expect(() => componentsFor(radius, '1')).toThrow('not "1".');
    expect(() => componentsFor(steps, 1.5)).toThrow('“STEPS” takes a whole number, not 1.5.');
    expect(() => componentsFor(light, [1])).toThrow('an array of 2 finite numbers, not [1].');
    expect(() => componentsFor(shape, 'cube')).toThrow('one of disc, thin ring');
  });

  test('keeps constant what sizes an array', () => {
    const sketch = sketchOf(
      '#define N 2 // [1, 4]\nconst int M = N + 1;\nconst int K = 1; // [0, 2]\nfloat a[M];',
    );
    expect(liveControls(sketch, read(sketch)).map(({ name }) => name)).toEqual(['K']);
  });
});

test('colour literals are found, and a picker changes only what it moved', () => {
  const found = (line) => colorsIn(line).map(({ start, end }) => line.slice(start, end));
  expect(
    found('a = vec3(1, .5, 0) + vec3(2, .5, 0) + vec3(0, 1, 0) + vec3(.5); // vec3(.1, .2, .3)'),
  ).toEqual(['vec3(1, .5, 0)']);
  expect(found('uniform vec3 c; // = vec3(1, 0, 0) color')).toEqual(['vec3(1, 0, 0)']);
  const line = 'a = vec3(1,.5, 0);';
  expect(recolor(line, colorsIn(line)[0], [1, 128 / 255, 0.2, 0.5])).toBe('vec3(1,.5, 0.2)');
});

test('the controls after a move are those that a new reading gives', () => {
  const comparable = (list) => list.map(({ written, ...rest }) => ({ ...rest, ...written, next: 0 }));
  const source = `${ALL}\n#define TIGHT-1. // [-2, 2]\nuniform float u_late; // = 3.\nuniform vec2 u_bare;`;
  const moves = fc.array(fc.tuple(fc.nat(), fc.integer({ min: -9999, max: 9999 })), { minLength: 1 });
  const followed = new Set();
  fc.assert(
    fc.property(moves, (moves) => {
      let sketch = sketchOf(source, newTab('Common', 'const float FIRST = 1.; // [0, 1]'));
      let list = read(sketch);
      for (const [pick, value] of moves) {
        const control = list[pick % list.length];
        const values = control.values.map((_, at) => value / 8 + at);
        const next = withValues(sketch, control, values);
        const quick = controlsAfterMove(list, control, sketch, next);
        if (quick) expect(comparable(quick)).toEqual(comparable(read(next)));
        if (quick) followed.add(control.name);
        [sketch, list] = [next, quick ?? read(next)];
      }
    }),
    { seed: 1, numRuns: 40 },
  );
  expect([...followed].sort().join(' ')).toBe('FIRST GREY LIGHT RADIUS TIGHT TINT u_bare u_k u_late u_tint');
});

test.each([
  ['const vec3 SUN = normalize(vec3(.8, .2, .6));', 0],
  ['d = sdBox(abs(q) - vec3(.1, .2, .3), vec3(.4, .5, .6));', 0],
  ['vec3 sunDir = vec3(.8, .2, .6), BOX_SIZE = vec3(.1, .2, .3);', 0],
  ['p -= vec3(0, .5, 0);', 0],
  ['col = .5 + .5 * cos(TAU * (t + vec3(0, .33, .67)));', 0],
  ['col = cos(t) * vec3(0, .33, .67);', 1],
  ['axis = isUp ? vec3(0, .5, 1) : vec3(1, .5, 0);', 0],
  ['vec3 a = abs(b) - vec3(.1, .2, .3);', 0],
  ['vec3 toBall = vec3(0, .4, 0) - eye;', 0],
  ['float d = box(a, vec3(.1, .2, .3));', 0],
  ['a = p.xyz * vec3(1, .5, 1);', 0],
  ['#define LAMP_POS vec3(.1, .2, .3)', 0],
  ['uniform vec3 u_lampPos; // = vec3(.1, .2, .3)', 0],
  ['const vec3 LAMP = vec3(.1, .2, .3); // [-1, 1]', 0],
  ['const vec3 EYE = vec3(.1, .2, .3); // color', 1],
  ['sky = p.y * vec3(.1, .2, .3);', 1],
  ['col = 1. - vec3(.1, .2, .3);', 1],
  ['vec3 normalColor = vec3(.8, .2, .6);', 1],
  ['c = mix(dot(n, normalize(l)) * vec3(.8, .2, .6), vec3(.1, .2, .3), k);', 2],
])('places and directions are no colours: %s', (line, count) => expect(colorsIn(line)).toHaveLength(count));

test('a linear colour is picked as it looks, and every byte comes back', () => {
  const line = 'm.albedo = vec3(.5, .2, 0);';
  expect(recolor(line, colorsIn(line)[0], [186 / 255, 0.5, 1, 1], true)).toBe('vec3(.5, 0.218, 1.0)');
  for (let byte = 0; byte < 256; byte++)
    expect(Math.round(255 * shownComponent(pickedComponent(byte / 255, 2, true), true))).toBe(byte);
});
