import { readFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import { openDialog } from './locators.ts';

/** What a drag of one file carries. */
export const dragOf = (page: Page, name: string, type: string, bytes: Uint8Array) =>
  page.evaluateHandle(
    ({ name, type, bytes }) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([bytes], name, { type }));
      return transfer;
    },
    { name, type, bytes: new Uint8Array(bytes) },
  );

export async function dropFile(target: Locator, name: string, type: string, bytes: Uint8Array) {
  await target.dispatchEvent('drop', { dataTransfer: await dragOf(target.page(), name, type, bytes) });
}

/** Clicks a button, and resolves to the file that it downloads. */
export async function downloadFrom(button: Locator) {
  const [download] = await Promise.all([button.page().waitForEvent('download'), button.click()]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), 'utf8') };
}

/** Picks files, by name, in the Open dialog. */
export async function openFiles(page: Page, files: Record<string, string | Uint8Array>): Promise<void> {
  const picked = Object.entries(files).map(([name, bytes]) => ({
    name,
    mimeType: 'text/plain',
    buffer: Buffer.from(bytes),
  }));
  await (await openDialog(page, 'Open')).locator('input[type=file]').setInputFiles(picked);
}
