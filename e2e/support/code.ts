import { expect, type Page } from '@playwright/test';
import { withCaret } from '../../src/sketch/fixtures/caret.ts';
import { sketchHash } from '../../src/sketch/link.ts';
import { openApp } from './app.ts';

/** Opens these tabs and waits until the editor knows GLSL. */
export async function openTabs(page: Page, sources: Parameters<typeof withCaret>[0]): Promise<void> {
  await openApp(page, sketchHash(withCaret(sources).sketch));
  await page.locator('.view-lines').first().click();
  await expect(async () => {
    await page.keyboard.press('ControlOrMeta+End');
    await page.keyboard.press('Control+Space');
    await expect(suggestionsOf(page).first()).toBeVisible({ timeout: 1000 });
  }).toPass();
  await page.keyboard.press('Escape');
}

export const suggestionsOf = (page: Page) => page.locator('.suggest-widget.visible .monaco-list-row');

/** Puts the caret just inside the first match of a text. */
export async function goToText(page: Page, text: string): Promise<void> {
  await page.keyboard.press('ControlOrMeta+Home');
  await page.keyboard.press('ControlOrMeta+F');
  await page.keyboard.insertText(text);
  await expect(page.locator('.find-widget .matchesCount')).toHaveText(/^1 of/);
  for (const key of ['Escape', 'ArrowLeft', 'ArrowRight']) await page.keyboard.press(key);
}
