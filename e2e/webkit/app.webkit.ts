import { writeFileSync } from 'node:fs';
import { framesOf } from '../support/ffmpeg.ts';
import { linkToCode, linkToTabs } from '../support/links.ts';
import { reading, texel } from '../support/passes.ts';
import { largestDifference } from '../support/picture.ts';
import { image } from '../support/shaders.ts';
import { KEYS, launchWebKit } from './support/driver.ts';
import {
  coloursAcross,
  expect,
  expectColour,
  expectText,
  openApp,
  pictureOf,
  press,
  PREVIEW,
  test,
  typeInBody,
} from './support/test.ts';

const RED = image('c = vec4(1, 0, 0, 1);');

/** Red climbs to 1 over a few frames in one buffer, and the other hands it on. */
const MULTIPASS = linkToTabs(
  ['Image', image(`c = ${texel(0)};`), reading('Buffer B')],
  ['Buffer A', image(`c = ${texel(0)}; c.r = min(c.r + .25, 1.);`), reading('Buffer A')],
  ['Buffer B', image(`c = ${texel(0)};`), reading('Buffer A')],
);

test('a first visit shows the scene, drawn on the page’s thread under the page’s own policy', async ({
  tab,
  site,
}) => {
  await openApp(tab, site.url);
  await expect.poll(async () => new Set((await coloursAcross(tab)).map(String)).size).toBeGreaterThan(50);
  const policy = await tab.evaluate(() => document.querySelector('meta[http-equiv]').content);
  expect(policy).not.toContain('unsafe-eval');
});

test('a multipass sketch shows, takes an edit, is saved, and reaches a stranger by its link', async ({
  tab,
  site,
}) => {
  await openApp(tab, site.url + MULTIPASS);
  await expectColour(tab, [255, 0, 0]);
  await press(tab, 'Buffer B');
  await typeInBody(tab, ' c.b = 1.;');
  await expectColour(tab, [255, 0, 255]);
  await expectText(tab, '[data-testid=save-state]').toBe('Saved');
  // With no time to save it.
  await tab.type(' c.g = .2;');
  await tab.reload();
  await expectColour(tab, [255, 51, 255]);

  await press(tab, 'Share');
  await tab.find('input[aria-label=Link]');
  const link = await tab.evaluate(() => document.querySelector('input[aria-label=Link]').value);
  await openApp(tab, site.url + linkToCode(RED));
  await expectColour(tab, [255, 0, 0]);
  await press(tab, 'Library');
  await tab.click('dialog[open] li button');
  await expectColour(tab, [255, 51, 255]);

  const stranger = await launchWebKit();
  try {
    await stranger.goto(link);
    await expectColour(stranger, [255, 51, 255]);
  } finally {
    await stranger.close();
  }
});

test('a page that is left in the middle of a save holds up no later page', async ({ tab, site }) => {
  await openApp(tab, site.url + linkToCode(RED));
  await typeInBody(tab, ' c.b = 1.;');
  await expectText(tab, '[data-testid=save-state]').toBe('Saved');
  // The next save goes on until the page is left.
  await tab.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    const linger = (store) => (store.count('none').onsuccess = () => linger(store));
    IDBObjectStore.prototype.put = function (...given) {
      if (!window.isLingering) window.isLingering = linger(this);
      return put.apply(this, given);
    };
  });
  await tab.type(' c.g = .2;');
  await expect.poll(() => tab.evaluate(() => !!window.isLingering)).toBe(true);
  await openApp(tab, site.url + linkToCode(RED));
  await press(tab, 'Library');
  await tab.click('dialog[open] li button');
  await expectColour(tab, [255, 51, 255]);
});

test('a page that Back returns to saves again', async ({ tab, site }) => {
  await openApp(tab, site.url + linkToCode(RED));
  await typeInBody(tab, ' c.b = 1.;');
  await tab.evaluate(() => void (window.isKept = true));
  await tab.goto('about:blank');
  await tab.evaluate(() => history.back());
  await tab.find('.monaco-editor .view-line');
  expect(await tab.evaluate(() => window.isKept)).toBe(true);
  await typeInBody(tab, ' c.g = .2;');
  await expectColour(tab, [255, 51, 255]);
  await expectText(tab, '[data-testid=save-state]').toBe('Saved');
});

test('a mistake and an endless loop are marked, and the last picture stays', async ({ tab, site }) => {
  await openApp(tab, site.url + linkToCode(RED));
  await typeInBody(tab, ' c *= glow;');
  await expectText(tab, 'body').toMatch(/“glow” is not declared/);
  await tab.type(KEYS.Backspace.repeat(' c *= glow;'.length));
  await tab.type(' while (p.x > 0.) p.y = sin(p.y);');
  await expectText(tab, 'body').toContain('too long or endless');
  await expectColour(tab, [255, 0, 0]);
});

test('a slider and the pointer move the picture, and Inspect reads it', async ({ tab, site }) => {
  const source = `const float BLUE = 0.0; // [0, 1]\n${image('c = vec4(iMouse.x > 0., -.25, BLUE, 1);')}`;
  await openApp(tab, site.url + linkToCode(source));
  await tab.drag('[role=tabpanel] input[type=range]', 240);
  await expectColour(tab, [0, 0, 255]);
  await tab.drag(PREVIEW, 20);
  await expectColour(tab, [255, 0, 255]);
  await press(tab, 'Inspect');
  await tab.click('button[aria-label=Pixel]');
  await tab.click('[role=application]');
  await expectText(tab, '.inspect [aria-label=Colour]').toMatch(/r 1 ?g -0.25 ?b 1/);
});

test('a PNG is exact, a video has its colours, and an HTML page plays', async ({ tab, site }) => {
  await openApp(tab, site.url + linkToCode(image('c = vec4(.8, .4, 0, 1);')));
  // The driver cannot be told where downloads go.
  await tab.evaluate(() => {
    const { createObjectURL } = URL;
    URL.createObjectURL = (blob) => createObjectURL((window.lastBlob = blob));
    HTMLAnchorElement.prototype.click = () => (window.saved = window.lastBlob);
  });
  const film = test.info().outputPath('film.webm');
  async function exported(format, fields = {}) {
    await tab.evaluate(() => delete window.saved);
    if (!(await tab.evaluate(() => !!document.querySelector('dialog[open]')))) await press(tab, 'Export');
    await tab.find('dialog[open] select');
    await tab.evaluate((value) => {
      const select = Object.assign(document.querySelector('dialog[open] select'), { value });
      select.dispatchEvent(new Event('change', { bubbles: true }));
    }, format);
    for (const [label, value] of Object.entries(fields)) {
      await tab.click(`(//input[@id=//label[normalize-space()="${label}"]/@for])`);
      await tab.chord(KEYS.Control, 'a');
      await tab.type(String(value));
    }
    await press(tab, 'Save');
    await expect.poll(() => tab.evaluate(() => !!window.saved), { timeout: 60_000 }).toBe(true);
    return Buffer.from(await tab.evaluate(async () => [...new Uint8Array(await window.saved.arrayBuffer())]));
  }
  expect(pictureOf(await exported('PNG picture')).centre).toEqual([204, 102, 0, 255]);
  writeFileSync(film, await exported('WebM video', { Duration: 0.2 }));
  expect(largestDifference(framesOf(film).at(-1).centre, [204, 102, 0, 255])).toBeLessThan(12);
  site.add('exported.html', await exported('HTML page'));
  await tab.goto(`${site.url}exported.html`);
  await expectColour(tab, [204, 102, 0]);
});

test('an embed plays in a frame', async ({ tab, site }) => {
  const link = `./?embed${linkToCode(image('c = vec4(0, 1, iFrame > 2, 1);'))}`;
  site.add('blog.html', `<!doctype html><iframe src="${link}"></iframe>`);
  await tab.goto(`${site.url}blog.html`);
  await expectColour(tab, [0, 255, 255], 'iframe');
});
