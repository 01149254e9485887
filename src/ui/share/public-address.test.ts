import { expect, test } from 'vitest';
import { isLoopback, pageAddress } from './public-address.ts';

test('loopback is told from hosts that only look like it', () => {
  const local = ['localhost', 'app.localhost', '127.0.0.1', '127.8.0.2', '[::1]'];
  const others = ['example.com', 'localhost.example.com', '127.0.0.1.example.com', 'notlocalhost'];
  expect([...local, ...others].filter(isLoopback)).toEqual(local);
});

test.each([
  [' example.com/app/ ', 'https://example.com/app/'],
  ['example.com:8443', 'https://example.com:8443/'],
  ['http://name:secret@example.com/app/?embed#preset=csg', 'http://example.com/app/'],
  ['', undefined],
  ['my site', undefined],
  ['javascript:void(0)', undefined],
  ['file:///app/', undefined],
])('the page at "%s" is %s', (typed, page) => {
  expect(pageAddress(typed)).toBe(page);
});
