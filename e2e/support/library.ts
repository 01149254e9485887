import { expect, type Page } from '@playwright/test';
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
