import { expect, onTestFinished, test } from 'vitest';
import { serve } from './serve.ts';
import { readArguments, start } from './start.ts';

test('the port is fixed unless one is given', () => {
  expect(readArguments([]).port).toBe(6174);
  expect(readArguments(['--port', '8080']).port).toBe(8080);
});

test.each(['0', '65536', '80.5', 'http', ''])('"%s" is no port', (port) => {
  expect(() => readArguments([`--port=${port}`])).toThrow(`from 1 to 65535, not "${port}"`);
});

test('a taken port is reported, and no other is tried', async () => {
  const other = await serve({ root: '.', port: 0 });
  onTestFinished(other.close);
  const { port } = new URL(other.url);
  await expect(start('.', { port: Number(port) })).rejects.toThrow(`Port ${port} is taken`);
});

test('one file is followed, and it must be there', async () => {
  expect(() => readArguments(['a.glsl', 'b.glsl'])).toThrow('one file, not 2');
  await expect(start('.', readArguments(['missing.glsl']))).rejects.toThrow(
    'missing.glsl. There is no such file.',
  );
  await expect(start('.', readArguments(['src']))).rejects.toThrow('It is not a file.');
});
