import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tokenize } from '../lexer.ts';
import { applyEdits } from '../text-edit.ts';
import { format } from './format.ts';

const tidy = (text: string) => applyEdits(text, format({ file: '', text }, '  '));
const tokensOf = (text: string) =>
  tokenize({ file: '', text }).map((token) =>
    token.text === '#' && token.opensLine ? 'directive' : token.text,
  );

test('unfolds a golfed line', () => {
  expect(
    tidy(
      'struct S{float a,b;}s;void f(out vec4 o){for(int i=0;i++<9;)o.x-=-.1,o*=2.;if(o.x>1.){o=-o;}else do{o++;}while(!b[0]);}int n;',
    ),
  ).toBe(`struct S {
  float a, b;
} s;
void f(out vec4 o) {
  for (int i = 0; i++ < 9;) o.x -= -.1,
  o *= 2.;
  if (o.x > 1.) {
    o = -o;
  } else do {
    o++;
  } while (!b[0]);
}

int n;
`);
});

test.each([
  ['bodies without braces', 'if (a)\n  if (b)\n    x();\n  else\n    y();\nelse if (c)\n  z();\nw();\n'],
  ['cases', 'switch (a) {\n  case 1:\n    b = c ? 1 : 2;\n    break;\n  default:\n    b--;\n}\n'],
  ['long expressions', 'x = f(\n  a,\n  g(b,\n    c)\n) +\n  d;\n'],
  ['a macro as a statement', 'void f() {\n  STEP(1)\n  STEP(2)\n  x = 1;\n}\n'],
  ['each branch of an #if', '#if A\nvoid f(int a) {\n#else\nvoid f() {\n#endif\n  x();\n}\n'],
])('indents %s', (_, text) => {
  expect(tidy(text.replace(/^ +/gm, ''))).toBe(text);
  expect(tidy(text)).toBe(text);
});

test.each([
  '#define F(a,b)  a+b \\\n     *2 // sum\n#define G (a)\n',
  'const float A = 1.;    // [0, 2]\n\n/* Two\n     lines. */\nx = - -1. .x;\n',
])('leaves %j alone', (text) => expect(tidy(text)).toBe(text));

test('keeps every token of any text, and has nothing left to do afterwards', () => {
  const pieces = [
    ...'a 1 1. .5 e . + ++ - = / * < ( ) [ ] { } ; , : ? # @ if else for do while case struct'.split(' '),
    ...[
      ' ',
      ' ',
      '\n',
      '\n\n\n',
      '\\\n',
      '/* c */',
      '/* c\n */',
      '// c\n',
      '\n#if 1\n',
      '\n#else\n',
      '\n#define A b\n',
    ],
  ];
  const texts = fc.array(fc.constantFrom(...pieces), { size: 'medium' }).map((parts) => parts.join(''));
  fc.assert(
    fc.property(texts, (text) => {
      const once = tidy(text);
      expect(tokensOf(once)).toEqual(tokensOf(text));
      expect(tidy(once)).toBe(once);
    }),
    { seed: 1, numRuns: 3000 },
  );
});
