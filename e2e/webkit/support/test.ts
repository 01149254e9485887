import { writeFileSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import { framesOf } from '../../support/ffmpeg.ts';
import { withSite, type Site } from '../../support/site.ts';
import { KEYS, launchWebKit, type Tab } from './driver.ts';

export const PREVIEW = 'canvas[aria-label=Preview]';

/** `tab` is a browser of its own, with empty storage. */
export const test = base.extend<{ tab: Tab }, { site: Site }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  site: [({}, use) => withSite(use), { scope: 'worker' }],
  // eslint-disable-next-line no-empty-pattern -- as above
  async tab({}, use) {
    const tab = await launchWebKit();
    await use(tab);
    await tab.close();
  },
});

export async function openApp(tab: Tab, address: string) {
  await tab.goto('about:blank');
  await tab.goto(address);
  await tab.find('.monaco-editor .view-line');
}

export function pictureOf(png: Buffer) {
  const file = test.info().outputPath('picture.png');
  writeFileSync(file, png);
  return framesOf(file)[0];
}

/** The colours that the screen shows along the middle of an element, from left to right. */
export async function coloursAcross(tab: Tab, selector = PREVIEW) {
  const { x, y, width, height } = await tab.boxOf(selector);
  const { at } = pictureOf(await tab.screenshot());
  const [left, middle] = [x, y + height / 2].map(Math.round);
  return Array.from({ length: width }, (_, column) => at(left + column, middle).slice(0, 3));
}

export const expectColour = (tab: Tab, rgb: number[], selector?: string) =>
  expect.poll(() => coloursAcross(tab, selector).then((row) => row[row.length >> 1])).toEqual(rgb);

export const expectText = (tab: Tab, selector: string) =>
  expect.poll(() =>
    tab.evaluate(
      (selector) => document.querySelector(selector)?.innerText.replace(/\s+/g, ' ') ?? '',
      selector,
    ),
  );

/** Clicks the last button or tab with this text, which is that of the dialog where one is open. */
export const press = (tab: Tab, name: string) =>
  tab.click(`(//*[self::button or @role="tab"][normalize-space()="${name}"])[last()]`);

/** Types at the end of the code's second line. */
export async function typeInBody(tab: Tab, text: string) {
  await tab.click('.monaco-editor');
  await tab.chord(KEYS.Control, KEYS.Home);
  await tab.type(KEYS.Down + KEYS.End + text);
}

export { expect };
