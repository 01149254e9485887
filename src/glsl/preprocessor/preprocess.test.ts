import { describe, expect, test } from 'vitest';
import { preprocess } from './preprocess.ts';

const run = (text) => preprocess([{ file: 'Image', text }]);
const output = (text) =>
  run(text)
    .tokens.map((token) => token.text)
    .join(' ');

describe('expands', () => {
  test.each([
    ['#define A 1\nA+A', '1 + 1'],
    ['a \\', 'a'],
    ['#define F(x,y) y-x\nF((1,2),F(3,4))', '4 - 3 - ( 1 , 2 )'],
    ['#define F (x)\nF', '( x )'],
    ['#define F(x) x\nF F\n(2)', 'F 2'],
    ['#define A A+B\n#define B A\nA', 'A + A'],
    ['#define F(x) x\n#define G F\nG(G)(1)', 'F ( 1 )'],
    ['#define J(a,b) a##b\nJ(vec,3)', 'vec3'],
    ['#define A 1 \\\r\n+ 2\nA // \\\nA', '1 + 2'],
    ['#define A 1 /*\n*/ 2\nA', '1 2'],
    ['#if 7/2==3 && -1<0 && 010==8 && (1<<4)==0x10\ny\n#else\nn\n#endif', 'y'],
    ['#if defined N && N>1\na\n#elif !defined(N)\nb\n#else\nc\n#endif', 'b'],
    ['#if 0\n#if nonsense(\n#else\na\n#endif\n@\n#endif', ''],
    ['#define A 1\n#undef A\n#ifndef A\nA\n#endif', 'A'],
    ['#define L __LINE__\n\nL\n#line 40\nL', '3 40'],
    ['1.e-3f .5 0x1E+2 3u a.x', '1.e-3f .5 0x1E + 2 3u a . x'],
  ])('%j', (text, expected) => {
    expect(output(text)).toBe(expected);
    expect(run(text).problems).toEqual([]);
  });
});

test('a token keeps the place where it was written, and knows its macro call', () => {
  const text = '#define F(x) x + \\\n oops\nF(arg)';
  const { tokens, sites } = run(text);
  expect(tokens.map(({ start, end }) => text.slice(start, end))).toEqual(['arg', '+', 'oops']);
  expect(sites.map((site) => site.start)).toEqual([25, 25, 25]);
});

test.each([
  ['#if 1', /no “#endif”/],
  ['#if NOPE\n#endif', /“NOPE” is not a macro/],
  ['#if 1/0\n#endif', /zero/],
  ['#define F(a) a\nF(1,2)', /takes 1 argument, not 2/],
  ['#define A 1\n#define A 2', /already defined/],
  ["#error Don't, please.", /^#error Don't, please\.$/],
  ['a /* open', /never closed/],
])('explains %j', (text, message) => {
  expect(run(text).problems.map((problem) => problem.message)).toEqual([expect.stringMatching(message)]);
});

test('refuses macros past the limits', () => {
  const doubling = Array.from({ length: 40 }, (_, i) => `#define M${i + 1} M${i} M${i}`).join('\n');
  expect(run(`${doubling}\nM40`).refusal.message).toMatch(/500,000/);
  expect(run(`#define D(x) x x\n${'D('.repeat(60)}1${')'.repeat(60)}`).refusal.message).toMatch(/4 million/);
  expect(run(`#if ${'('.repeat(10_000)}\n#endif`).refusal.message).toMatch(/256/);
});
