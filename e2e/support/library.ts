import { expect, type Locator, type Page } from '@playwright/test';
import { solidShader } from './app.ts';
import { linkToCode } from './links.ts';
import { openDialog } from './locators.ts';

export const expectSaveState = (page: Page, state: string) =>
  expect(page.getByTestId('save-state')).toHaveText(state);

export const openLibrary = (page: Page) => openDialog(page, 'Library');

/** A backup file of sketches named "Sketch 0" onwards, the first edited last. */
export function backupOf(count: number, sourceOf = (index: number) => solidShader([index % 256, 0, 0])) {
  const entries = Array.from({ length: count }, (_, index) => ({
    type: 'entry',
    id: `id${index}`,
    edited: 1_700_000_000_000 - index,
    sketch: { marchpane: 1, title: `Sketch ${index}`, tabs: [{ name: 'Image', source: sourceOf(index) }] },
  }));
  const lines = [{ marchpaneLibrary: 1, entries: count }, ...entries].map((line) => JSON.stringify(line));
  return { name: 'backup.jsonl', mimeType: 'application/jsonl', buffer: Buffer.from(lines.join('\n')) };
}

/** The Image code of every stored sketch, sorted. */
export const storedSources = (page: Page): Promise<string[]> =>
  page.evaluate(async () => {
    const result = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
    if ((await indexedDB.databases()).length === 0) return [];
    const database = await result(indexedDB.open('marchpane'));
    const range = IDBKeyRange.bound(['sketch'], ['sketch', []]);
    const records: { tabs: { source: string }[] }[] = await result(
      database.transaction('library').objectStore('library').getAll(range),
    );
    database.close();
    return records.map(({ tabs }) => tabs[0]!.source).sort();
  });

export const codeLink = (rgb: number[]): string => linkToCode(solidShader(rgb));

/** The editor keeps empty alerts of its own. */
export const alertOf = (page: Page) => page.getByRole('alert').filter({ hasText: /\S/ });

export const damageRecord = (page: Page, key: string[]): Promise<unknown> =>
  page.evaluate(
    (key) =>
      new Promise((resolve) => {
        const request = indexedDB.open('marchpane');
        request.onsuccess = () => {
          const transaction = request.result.transaction('library', 'readwrite');
          transaction.objectStore('library').put('junk', key);
          transaction.oncomplete = resolve;
        };
      }),
    key,
  );

/** The colour of a card's thumbnail. Levels that compression has moved off 0 or 255 are put back. */
export const thumbnailColourOf = (card: Locator): Promise<number[]> =>
  card.locator('img').evaluate(async (image: HTMLImageElement) => {
    await image.decode();
    const context = new OffscreenCanvas(1, 1).getContext('2d')!;
    context.drawImage(image, 0, 0, 1, 1);
    return [...context.getImageData(0, 0, 1, 1).data.slice(0, 3)].map((level) =>
      level > 240 ? 255 : level < 15 ? 0 : level,
    );
  });
