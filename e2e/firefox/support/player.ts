import type { Page } from 'puppeteer-core';
import { fetchPicture } from './picture.ts';
import { expect, type Site } from './test.ts';

/** Opens `player.js` on a canvas at the page's top left. A user's file is served under its hash. */
export async function openPlayer(tab: Page, site: Site, { width = 48, height = 32, autoplay = false } = {}) {
  site.add('player.html', `<!doctype html><body style="margin:0"><canvas width=${width} height=${height}>`);
  await tab.goto(`${site.url}player.html`);
  const handle = await tab.evaluateHandle(async (autoplay) => {
    const { createPlayer } = await import(new URL('player.js', location.href).href);
    const loadFile = async (hash) => (await fetch(hash)).blob();
    return createPlayer(document.querySelector('canvas'), { autoplay, loadFile });
  }, autoplay);
  const call = (name: string, ...args) =>
    handle.evaluate((player, name, args) => player[name](...args), name, args);
  const pixels = async () => fetchPicture(await handle.evaluateHandle((player) => player.readPixels()));

  /** Steps, which must raise nothing, and resolves to the last frame. */
  async function after(frames = 1) {
    while (frames--) expect(await call('step')).toEqual([]);
    return pixels();
  }

  const errorsOf = async (text: string) =>
    (await call('load', text)).filter(({ severity }) => severity === 'error');

  async function draw(text: string, frames = 1) {
    expect(await errorsOf(text), text).toEqual([]);
    return after(frames);
  }

  return { call, pixels, after, errorsOf, draw };
}
