import { test, type Page } from '@playwright/test';

type Settings = Record<string, string | number | boolean>;

export const PNG = 'PNG picture';
export const MP4 = 'MP4 video';
export const WEBM = 'WebM video';
export const GIF = 'GIF animation';
export const ZIP = 'ZIP of frames';
export const WAV = 'WAV sound';

export const TINY = { Width: 32, Height: 18 };

/** Opens the Export dialog if it is not open, sets fields by their labels, and presses Save. */
export async function askForExport(page: Page, format: string, settings: Settings = {}) {
  const dialog = page.getByRole('dialog', { name: 'Export' });
  if (!(await dialog.isVisible())) await page.getByRole('button', { name: 'Export', exact: true }).click();
  await dialog.getByLabel('Format').selectOption(format);
  for (const [label, value] of Object.entries(settings)) {
    const field = dialog.getByLabel(label);
    if (typeof value === 'number') await field.fill(String(value));
    else if (typeof value === 'boolean') await field.setChecked(value);
    else await field.selectOption(value);
  }
  await dialog.getByRole('button', { name: 'Save' }).click();
  return dialog;
}

/** Resolves to the path of the next file downloaded. */
async function nextDownload(page: Page): Promise<string> {
  const download = await page.waitForEvent('download', { timeout: 0 });
  const file = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(file);
  return file;
}

export async function exportFile(page: Page, format: string, settings: Settings = {}): Promise<string> {
  const [file] = await Promise.all([nextDownload(page), askForExport(page, format, settings)]);
  return file;
}
