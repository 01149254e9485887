import { readFileSync } from 'node:fs';
import { PAGE_POLICY } from '../scripts/page-policy.ts';
import { expect, test } from './support/test.ts';

test('the policy in the page and in the manual lets the early worker start, and no other inline script', async ({
  page,
  pageErrors,
}) => {
  expect(readFileSync('docs/hosting.md', 'utf8').replace(/\s+/g, ' ')).toContain(PAGE_POLICY);
  await page.route('**/app-*.js', (route) => route.abort());
  await page.goto('./');
  expect(await page.evaluate('self.earlyWorker instanceof Worker')).toBe(true);
  await page.evaluate(() =>
    document.body.append(Object.assign(document.createElement('script'), { text: 'self.ran = 1' })),
  );
  expect(await page.evaluate('self.ran')).toBeUndefined();
  await expect.poll(() => pageErrors.length).toBe(1);
  pageErrors.pop();
});

test('the notices name what is bundled, also in workers, and nothing else', () => {
  const namesIn = (file) =>
    readFileSync(`dist/${file}`, 'utf8').match(/(?<=^-{80}\n\n)[^\s]+(?=( \d.*)?\n(Source|\n))/gm);
  const inPlayer = ['lz-string', 'regl', 'src/player/media/stock/font', 'valibot'];
  expect(namesIn('player.standalone.js')).toEqual(inPlayer);
  expect(namesIn('licences.txt')).toEqual(
    expect.arrayContaining([...inPlayer, 'monaco-editor', 'svelte', 'mediabunny']),
  );
  expect(namesIn('licences.txt')).not.toContain('three');
});
