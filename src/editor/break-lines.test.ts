import { expect, test } from 'vitest';
import { breakLines } from './break-lines.ts';

test.each([
  ['a float, not an int', 8, 'a float,\nnot an\nint'],
  ['see mainImage', 5, 'see\nmainI\nmage'],
  ['fits', 4, 'fits'],
  ['abc', -3, 'ab\nc'],
  ['', 9, ''],
])('%s in %i columns', (text, columns, broken) => expect(breakLines(text, columns)).toBe(broken));
