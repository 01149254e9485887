import { expect, test } from 'vitest';
import { readSketch } from '../sketch/read.ts';
import { newTab, type Sketch } from '../sketch/sketch.ts';
import { fileNameFor, SKETCH_FILE } from './format.ts';
import { SOURCE_FORMATS } from './formats.ts';

const source = '// é ☀\nvoid mainImage(out vec4 c, in vec2 p) { c = vec4(1); }\n';
const sketch: Sketch = {
  title: 'Sun',
  description: '',
  dialect: 'shadertoy',
  tabs: [newTab('Image', source)],
};
const glsl = SOURCE_FORMATS.find(({ extension }) => extension === '.glsl')!;

test.each(SOURCE_FORMATS)('$extension opens as the same sketch', async (format) => {
  expect(await readSketch(await (await format.write(sketch)).text(), fileNameFor(sketch, format))).toEqual(
    sketch,
  );
});

test('a text format names what it leaves out', () => {
  const tabs = [...sketch.tabs, newTab('Common', ''), newTab('Buffer A', '')];
  expect(glsl.describe(sketch)).not.toContain('leaves out');
  expect(glsl.describe({ ...sketch, tabs })).toContain('leaves out Common and Buffer A.');
});

test.each([
  ['../a/b: "c"?', 'a b c'],
  [' . ', 'sketch'],
  ['x\u202Eexe.\n', 'x exe'],
  ['é'.repeat(500), 'é'.repeat(80)],
])('title %# makes a safe file name', (title, name) => {
  expect(fileNameFor({ ...sketch, title }, SKETCH_FILE)).toBe(`${name}.marchpane.json`);
});
