import { openApp, readText, solidShader } from '../support/app.ts';
import { backupOf, codeLink, openLibrary, storedSources } from '../support/library.ts';
import { expect, test } from '../support/test.ts';

const ENTRIES = 5000;
const PADDING = '// One line of the hundred that bring a sketch to 6 kB in all.\n'.repeat(100);

async function time(name: string, action: () => Promise<unknown>) {
  const start = performance.now();
  await action();
  console.log(`${name}: ${Math.round(performance.now() - start)} ms`);
}

test(`a library of ${ENTRIES}`, async ({ page }) => {
  const backup = backupOf(ENTRIES, (index) => `${solidShader([0, 0, 0])}${PADDING}// mark${index}.`);
  const shows = (text: string) =>
    page.waitForFunction((text) => document.querySelector('dialog')?.textContent.includes(text), text);
  await openApp(page, codeLink([0, 0, 0]));
  const library = await openLibrary(page);
  await library.getByLabel('Backup file').setInputFiles(backup);
  await time('restore', () => shows('Restored 5,000 sketches'));

  await page.reload();
  await openApp(page, codeLink([0, 0, 0]));
  await time('open the library', () => openLibrary(page).then(() => shows('Sketch 0')));
  for (const [name, index] of [
    ['first search of the code', 4321],
    ['next search', 1234],
  ] as const) {
    await time(name, () =>
      library
        .getByLabel('Search')
        .fill(`mark${index}.`)
        .then(() => shows(`Sketch ${index}`)),
    );
  }
  await expect(library.getByRole('listitem')).toHaveCount(1);
  await time('back up', () =>
    Promise.all([
      page.waitForEvent('download'),
      library.getByRole('button', { name: 'Download backup' }).click(),
    ]),
  );
});

test('what is lost when the page is killed during typing', async ({ context }) => {
  const kills = Number(process.env.KILLS ?? 10);
  const losses: number[] = [];
  for (let kill = 0; kill < kills; kill++) {
    const page = await context.newPage();
    await openApp(page, codeLink([kill, 0, 0]));
    await readText(page);
    await page.keyboard.insertText(`// kill ${kill}: `);
    const typedAt: number[] = [];
    while (typedAt.length < 15 + (kill % 7)) {
      await page.keyboard.press('x', { delay: 30 });
      typedAt.push(performance.now());
    }
    const devtools = await context.newCDPSession(page);
    const killedAt = performance.now();
    await Promise.race([page.waitForEvent('crash'), devtools.send('Page.crash').catch(() => undefined)]);
    await page.close();

    const next = await context.newPage();
    await next.goto('./player.js');
    const source = (await storedSources(next)).find((source) => source.includes(`// kill ${kill}: `));
    losses.push(killedAt - (typedAt[source?.split(': ')[1]?.length ?? 0] ?? killedAt));
    await next.close();
  }
  console.log(`oldest key lost in ${kills} kills: ${Math.round(Math.max(...losses))} ms`);
  expect(Math.max(...losses)).toBeLessThan(500);
});
