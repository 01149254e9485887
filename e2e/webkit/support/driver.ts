// Playwright cannot drive a stock WebKit, so these tests speak W3C WebDriver to it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { expect } from '@playwright/test';
import { findWebKitDriver } from '../../../scripts/find-webkit.js';

export const KEYS = { Control: '\uE009', Home: '\uE011', End: '\uE010', Down: '\uE015', Backspace: '\uE003' };

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Starts a browser with empty storage, and gives its one window. */
export async function launchWebKit() {
  const port = await freePort();
  const driver = spawn(findWebKitDriver(), [`--port=${port}`, '--host=127.0.0.1'], { stdio: 'ignore' });
  let base = `http://127.0.0.1:${port}`;
  async function send(method: string, path: string, body?: object) {
    const { value } = await (await fetch(base + path, { method, body: body && JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  await expect(() => send('GET', '/status')).toPass();
  base += `/session/${(await send('POST', '/session', { capabilities: {} })).sessionId}`;
  await send('POST', '/timeouts', { implicit: 20_000, script: 100_000 });
  await send('POST', '/window/rect', { width: 1100, height: 760 });

  /** A selector that starts with a bracket is XPath. */
  const find = (selector: string) =>
    send('POST', '/element', { using: selector.startsWith('(') ? 'xpath' : 'css selector', value: selector });
  const pathOf = async (selector: string) => `/element/${Object.values(await find(selector))[0]}`;
  const act = (source: object) => send('POST', '/actions', { actions: [source] });
  const keys = (actions: object[]) => act({ type: 'key', id: 'keys', actions });
  const stroke = (value: string) => ['keyDown', 'keyUp'].map((type) => ({ type, value }));

  return {
    find,
    goto: (url: string) => send('POST', '/url', { url }),
    reload: () => send('POST', '/refresh', {}),
    /** Runs a function in the page, and waits for its result. */
    evaluate: (work, ...args) =>
      send('POST', '/execute/sync', { script: `return (${work})(...arguments)`, args }),
    click: async (selector: string) => send('POST', `${await pathOf(selector)}/click`, {}),
    type: (text: string) => keys([...text].flatMap(stroke)),
    chord: (held: string, key: string) =>
      keys([{ type: 'keyDown', value: held }, ...stroke(key), { type: 'keyUp', value: held }]),
    /** From the middle of an element, by this many pixels to the right. */
    async drag(selector: string, x: number) {
      const start = { type: 'pointerMove', origin: await find(selector), x: 0, y: 0 };
      const [down, up] = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
      await act({ type: 'pointer', id: 'mouse', actions: [start, down, { ...start, x, duration: 100 }, up] });
    },
    screenshot: async () => Buffer.from(await send('GET', '/screenshot'), 'base64'),
    /** WebDriver's own `rect` refuses an element that a dialog still covers. */
    boxOf: async (selector: string) =>
      send('POST', '/execute/sync', {
        script: 'return arguments[0].getBoundingClientRect().toJSON()',
        args: [await find(selector)],
      }),
    async close() {
      await send('DELETE', '').finally(() => driver.kill());
    },
  };
}

export type Tab = Awaited<ReturnType<typeof launchWebKit>>;
