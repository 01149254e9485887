import { readFileSync } from 'node:fs';
import { PAGE_POLICY } from '../scripts/page-policy.ts';
import { previewOf } from './support/app.ts';
import { GREEN } from './support/colours.ts';
import { codeLink } from './support/library.ts';
import { readCentre } from './support/picture.ts';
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

test('the app and the embed say when their script does not load, and Reload tries again', async ({
  page,
  pageErrors,
}) => {
  const failures = [
    ['', '**/app-*.js', (route) => route.abort()],
    ['', '**/app-*.js', (route) => route.fulfill({ contentType: 'text/javascript', body: 'cut(' })],
    ['?embed', '**/embed-*.js', (route) => route.fulfill({ status: 404 })],
  ];
  await page.emulateMedia({ reducedMotion: 'reduce' });
  for (const [query, script, fail] of failures) {
    await page.goto('about:blank');
    await page.route(script, fail, { times: 1 });
    await page.goto(`./${query}${codeLink(GREEN)}`);
    await expect(page.getByRole('alert')).toContainText('Marchpane could not be loaded.');
    await expect(page.getByText('is loading')).toBeHidden();
    await page.getByRole('button', { name: 'Reload' }).click();
    const canvas = query ? page.locator('canvas') : previewOf(page);
    await expect.poll(() => readCentre(canvas)).toEqual([...GREEN, 255]);
    await expect(page.getByText('could not be loaded')).toBeHidden();
  }
  expect(pageErrors.splice(0)).toHaveLength(2);
});

test('the notices name what is bundled, also in workers, and nothing else', () => {
  const namesIn = (file) =>
    readFileSync(`dist/${file}`, 'utf8').match(/(?<=^-{80}\n\n)[^\s]+(?=( \d.*)?\n(Source|\n))/gm);
  const inPlayer = [
    '@exodus/bytes',
    'birpc',
    'fflate',
    'lz-string',
    'regl',
    'src/media/stock/font',
    'valibot',
  ];
  expect(namesIn('player.standalone.js')).toEqual(inPlayer);
  expect(namesIn('licences.txt')).toEqual(
    expect.arrayContaining([...inPlayer, 'monaco-editor', 'svelte', 'mediabunny']),
  );
  expect(namesIn('licences.txt')).not.toContain('three');
});
