import { expect, test } from 'vitest';
import { readPresetHead } from './preset-head.ts';
import { FIRST_PRESET, loadPreset, PRESETS } from './presets.ts';

test('a head comment gives the title, place, summary and lesson', () => {
  const source = '// Rays (course 12)\n// A line.\n//\n// One\n// two.\n//\n// Three.\n\n// Not this.\n';
  expect(readPresetHead(source)).toEqual({
    title: 'Rays',
    summary: 'A line.',
    group: 'course',
    order: 12,
    lesson: 'One two.\n\nThree.',
  });
});

test('a preset without a head comment is refused', () => {
  expect(() => readPresetHead('void main() {}\n')).toThrow('A preset starts with');
});

test('the list holds the first preset, and no two share a place', () => {
  expect(PRESETS.map(({ name }) => name)).toContain(FIRST_PRESET);
  expect(new Set(PRESETS.map(({ group, order }) => `${group} ${order}`)).size).toBe(PRESETS.length);
});

test.each(PRESETS)('$name loads with its title and lesson', async ({ name, title }) => {
  const sketch = await loadPreset(name);
  expect(sketch.title).toBe(title);
  expect(sketch.description).not.toBe('');
  expect(sketch.tabs[0].source).toContain('void mainImage(');
});

test.each(['nothing', '../package', 'constructor', ''])('"%s" is no preset', async (name) => {
  await expect(loadPreset(name)).rejects.toThrow(`There is no preset named "${name}".`);
});
