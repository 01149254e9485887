import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { sketchFromShader } from '../../sketch/shader-text.ts';

const PAGE = 'https://example.com/app/?a=1';
const PACKING_MS = 20;

vi.mock('./pack.ts', () => ({
  packInWorker: async ({ tabs: [{ source }] }) => {
    await new Promise((resolve) => setTimeout(resolve, PACKING_MS));
    if (source === 'fails') throw new Error('The worker died.');
    return `#${source}`;
  },
}));

let events, writes, show;
const wait = (ms) => vi.advanceTimersByTimeAsync(ms);

beforeEach(async () => {
  vi.useFakeTimers();
  vi.resetModules();
  events = new EventTarget();
  writes = [];
  vi.stubGlobal('addEventListener', events.addEventListener.bind(events));
  vi.stubGlobal('location', { href: PAGE });
  vi.stubGlobal('history', {
    state: null,
    replaceState(state, _, url) {
      this.state = state;
      location.href = url;
      writes.push(performance.now());
    },
  });
  const { showAddress } = await import('./address.ts');
  show = (source, rest) => showAddress({ sketch: sketchFromShader(source), state: null, ...rest });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('steady typing writes twice a second at most, and ends on the last edit', async () => {
  for (let edit = 0; edit < 100; edit++) {
    show(`edit${edit}`, { state: { id: 1 } });
    await wait(30);
  }
  await wait(600);
  expect(location.href).toBe(`${PAGE}#edit99`);
  expect(writes.length).toBeGreaterThan(5);
  expect(Math.min(...writes.slice(1).map((time, index) => time - writes[index]))).toBeGreaterThanOrEqual(500);
});

test('blur does not wait, also while an older edit is being packed', async () => {
  show('old');
  await wait(1);
  show('new');
  events.dispatchEvent(new Event('blur'));
  await wait(2 * PACKING_MS);
  expect(location.href).toBe(`${PAGE}#new`);
});

test('a new state is there at once, and older work does not bring the old one back', async () => {
  show('old');
  await wait(1);
  show('new', { state: { id: 2 } });
  expect(history.state).toEqual({ id: 2 });
  await wait(PACKING_MS);
  expect(history.state).toEqual({ id: 2 });
});

test('nothing waiting or being packed lands on the entry that Back goes to', async () => {
  show('packing');
  await wait(1);
  show('waiting');
  location.href = `${PAGE}#earlier`;
  events.dispatchEvent(new Event('popstate'));
  await wait(2000);
  expect(location.href).toBe(`${PAGE}#earlier`);
});

test.each(['x'.repeat(60_000), 'x'.repeat(600_000), 'fails'])(
  'sketch %# that the address cannot hold leaves no older one there',
  async (source) => {
    show('any', { preset: 'csg' });
    await wait(600);
    expect(location.href).toBe(`${PAGE}#preset=csg`);
    show(source);
    await wait(600);
    expect(location.href).toBe(PAGE);
  },
);
