import { expect, onTestFinished, test } from 'vitest';
import { serve } from './serve.ts';
import { readPort, start } from './start.ts';

test('the port is fixed unless one is given', () => {
  expect(readPort([])).toBe(6174);
  expect(readPort(['--port', '8080'])).toBe(8080);
});

test.each(['0', '65536', '80.5', 'http', ''])('"%s" is no port', (port) => {
  expect(() => readPort([`--port=${port}`])).toThrow(`from 1 to 65535, not "${port}"`);
});

test('a taken port is reported, and no other is tried', async () => {
  const other = await serve({ root: '.', port: 0 });
  onTestFinished(other.close);
  const { port } = new URL(other.url);
  await expect(start('.', ['--port', port])).rejects.toThrow(`Port ${port} is taken`);
});
