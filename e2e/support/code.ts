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

/** Puts the caret in the first word like this, and takes the pointer away. */
export async function goToWord(page: Page, word: string): Promise<void> {
  await page.locator('.view-lines').first().getByText(word).first().click();
  await page.mouse.move(0, 0);
}
