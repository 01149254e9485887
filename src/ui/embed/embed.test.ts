import { expect, test } from 'vitest';
import { STARTER, withStarter } from '../../sketch/starters.ts';
import { listingOf } from './listing.ts';
import { readOptions } from './options.ts';

const SKETCH = withStarter(STARTER, 'Buffer A');

test.each([
  ['', { show: ['picture', 'controls', 'code'], theme: 'system', tab: undefined, lines: undefined }],
  ['show=code,+Picture&theme=dark', { show: ['code', 'picture'], theme: 'dark' }],
  ['tab=buffer+a', { tab: 'Buffer A', lines: undefined }],
  ['lines=3&utm_source=news', { tab: 'Image', lines: { first: 3, last: 3 } }],
  ['lines=3-', { lines: { first: 3, last: 10 } }],
  ['lines=2-99', { lines: { first: 2, last: 10 } }],
])('the options "%s"', (query, options) => {
  expect(readOptions(`?embed&edit&${query}`, SKETCH)).toMatchObject(options);
});

test.each([
  ['show=sliders', /“show” takes picture, controls, code; not “sliders”/],
  ['tab=Sound', /“tab” takes Image, Buffer A;/],
  ['theme=blue', /“theme”/],
  ['line=3', /no option “line”. Did you mean “lines”/],
  ['Tabs=Image', /Did you mean “tab”/],
  ...['0-2', '5-3', '11', 'a', '1,2'].map((lines) => [`lines=${lines}`, /within 1-10, the lines of Image/]),
])('%s is refused by name', (query, message) => {
  expect(() => readOptions(query, SKETCH)).toThrow(message);
});

test('a listing keeps the text, and knows of a comment that began above it', () => {
  const source = '/* a\r\n b */ float f(\n\n\t1.);';
  const textOf = ({ lines }) => lines.map((pieces) => pieces.map(({ text }) => text).join(''));
  expect(textOf(listingOf(source))).toEqual(source.split(/\r?\n/));
  const part = listingOf(source, { first: 2, last: 2 });
  expect(textOf(part)).toEqual([' b */ float f(']);
  expect(part.lines[0].map(({ colour }) => colour)).toEqual([
    'comment',
    '',
    'type',
    '',
    'function',
    'delimiter',
  ]);
  expect([part.isCut, listingOf('a\n'.repeat(500)).isCut]).toEqual([false, true]);
});
