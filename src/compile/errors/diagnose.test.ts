import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyFix } from '../fixes/apply.ts';
import { newTab } from '../../sketch/sketch.ts';
import { FIRST_TOKEN_LINE } from '../program/assemble.ts';
import { diagnose } from './diagnose.ts';
import { readTab } from '../program/reading.ts';
import { sketchFromShader } from '../fixtures/recognised.ts';

const image = (body) => `void mainImage(out vec4 c, vec2 p) { ${body} }`;
const sketchOf = (source) => ({ ...sketchFromShader(''), tabs: [newTab('Image', source)] });

/** `log` gets the line that the driver would give for a token's last use. */
function errorsOf(source, log) {
  const sketch = sketchOf(source);
  const reading = readTab(sketch, sketch.tabs[0]);
  const lineOf = (token) =>
    reading.unit.tokens.findLastIndex(({ text }) => text === token) + FIRST_TOKEN_LINE;
  return diagnose(reading, log(lineOf)).map((error) => ({
    ...error,
    token: source.substr(error.column - 1, error.length),
    fixed: error.fixes?.map((fix) => applyFix(sketch, fix).tabs[0].source),
  }));
}

// The first two are Firefox's own logs.
test.each([
  [
    'Varying `tint` has static-use in the frag shader, but is undeclared in the vert shader.',
    'tint',
    /vertex shader/,
  ],
  ["ERROR: Undefined function 'glow()' used in the following call chain:mainImage)", 'glow', /glow/],
  ['0:9(12): error: something new', 'i', /^something new$/],
])('%s', (log, token, message) => {
  const source = `in vec4 tint; float glow(); ${image('c = tint * glow();')}`;
  expect(errorsOf(source, () => log)).toMatchObject([{ token, message: expect.stringMatching(message) }]);
});

test.each([
  ['c = (1., 0., 0., 1.);', '=', 'dimension mismatch', 'c = vec4(1., 0., 0., 1.);'],
  ['if (0. < p.x < 1.) c++;', '<', 'wrong operand types', 'if (0. < p.x && p.x < 1.) c++;'],
  ['c.x = 2p.x;', '2p.x', 'invalid number', 'c.x = 2.0 * p.x;'],
  ['c.x = 2.(p.x);', '(', 'syntax error', 'c.x = 2. * (p.x);'],
  ['if (true) {} elif (false) {}', '{', 'syntax error', 'if (true) {} else if (false) {}'],
  ['if (true) {} else (false) {}', '{', 'syntax error', 'if (true) {} else if (false) {}'],
  ['if (true) c++; } c--;', 'c', 'syntax error', 'if (true) { c++; } c--;'],
])('%s is mended', (body, token, message, mended) => {
  const errors = errorsOf(image(body), (lineOf) => `ERROR: 0:${lineOf(token)}: ${message}`);
  expect(errors).toMatchObject([{ fixed: [image(mended)] }]);
});

test('one fix makes sliders of all names that suit a float, and of no other', () => {
  const source = image('c = vec4(glow * sin(speed), tint.r, paint(p), c[index]);');
  const [{ fixed }] = errorsOf(
    source,
    (lineOf) => `ERROR: 0:${lineOf('glow')}: 'glow' : undeclared identifier`,
  );
  const slider = (name) => `uniform float ${name}; // = 0.5 [0, 2]\n`;
  expect(fixed).toEqual([`${slider('glow')}\n${source}`, `${slider('glow')}${slider('speed')}\n${source}`]);
});

test('one fix makes floats of the integers in every error', () => {
  const log = (lineOf) => ['*', '/'].map((at) => `ERROR: 0:${lineOf(at)}: wrong operand types`).join('\n');
  expect(errorsOf(image('p * 2; p / 3;'), log)[0].fixed).toEqual([
    image('p * 2.0; p / 3;'),
    image('p * 2.0; p / 3.0;'),
  ]);
});

test('an entry point of the wrong form is reported beside other errors', () => {
  const log = (lineOf) =>
    `ERROR: 0:${lineOf('*')}: wrong operand types\nERROR: 0:${lineOf('}') + 1}: no matching overloaded function found`;
  const errors = errorsOf('void mainImage(out vec4 c, int p) { c *= 2. * p; }', log);
  expect(errors.map(({ token }) => token)).toEqual(['*', 'mainImage']);
});

test('any message at any token of any code gives errors inside the text, and fixes that apply', () => {
  const words =
    'void mainImage ( ) { } [ ] ; , . = + % ? : 1 2. c p K F float vec2 float3 struct if else for return uniform sdBox saturate \n';
  const messages = [
    'undeclared identifier',
    'no matching function',
    'function name expected',
    'syntax error',
    'invalid number',
    'use of reserved word',
    'cannot initialize uniform',
    'l-value required',
    'wrong operand types',
    'mismatching ternary',
    'dimension mismatch',
    "'constructor' : ",
    'field selection',
    'must return a value',
    'does not return a value',
    'boolean expression expected',
    'redefinition',
    'integer expression required',
    'index out of range',
    'other',
  ];
  const code = fc
    .array(fc.constantFrom(...words.split(' ')), { maxLength: 14 })
    .map((list) => list.join(' '));
  fc.assert(
    fc.property(code, fc.boolean(), fc.nat(30), (text, isFramed, line) => {
      const source = `#define K 1;\n#define F(a) a * 2\n${isFramed ? image(text) : text}`;
      for (const message of messages) {
        const errors = errorsOf(source, () => `ERROR: 0:${line}: ${message}`);
        expect(errors.length).toBeGreaterThan(0);
        for (const error of errors)
          expect(source.split('\n')[error.line - 1].length).toBeGreaterThanOrEqual(error.column);
      }
    }),
    { seed: 1, numRuns: 120 },
  );
});

test('includes can be commented out, all at once', () => {
  const source = `#include "a.glsl"\n${image('\n  #include <colorspace_fragment>\n')}`;
  expect(errorsOf(source, () => '')[0].fixed[0]).toBe(source.replaceAll('#', '// #'));
});
