// Times what a user waits for, on the page's own clock: from their last key or click to the frame with the result.
import { writeFile } from 'node:fs/promises';
import { test, type Page } from '@playwright/test';

export interface Timing {
  ms: number;
  /** The longest task on the page's thread meanwhile; 0 where none took 50 ms. */
  blockedMs: number;
}

/** An element that comes to hold `text`, or without that to change at all. Of a canvas, the middle pixel counts. */
export interface Goal {
  selector: string;
  text?: string;
}

export const PICTURE: Goal = { selector: 'canvas[aria-label=Preview]' };

export const inCode = (text: string): Goal => ({ selector: '.view-lines', text });

/** Runs in the page, before the app. */
function installStopwatch(): void {
  const tasks: PerformanceEntry[] = [];
  const observer = new PerformanceObserver((list) => tasks.push(...list.getEntries()));
  observer.observe({ type: 'longtask' });
  let inputAt = 0;
  // Text and files that the benchmark puts into a field come without a key.
  const isInput = ({ type, target, isTrusted }) =>
    type === 'input' ? target.type === 'file' || target.type === 'search' : isTrusted;
  for (const type of ['keydown', 'pointerdown', 'click', 'input'])
    addEventListener(type, (event) => isInput(event) && (inputAt = event.timeStamp), { capture: true });

  function read(selector: string): string {
    const element = document.querySelector(selector);
    if (!(element instanceof HTMLCanvasElement)) return element?.textContent.replaceAll('\xa0', ' ') ?? '';
    const pixel = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!;
    pixel.drawImage(element, element.width >> 1, element.height >> 1, 1, 1, 0, 0, 1, 1);
    const rgb = pixel.getImageData(0, 0, 1, 1).data.slice(0, 3);
    return rgb.some(Boolean) ? rgb.join() : '';
  }

  function stop(end = performance.now()): Timing {
    tasks.push(...observer.takeRecords());
    const during = tasks.filter(
      ({ startTime, duration }) => startTime + duration > inputAt && startTime < end,
    );
    return { ms: end - inputAt, blockedMs: Math.max(0, ...during.map(({ duration }) => duration)) };
  }

  async function reach({ selector, text }: Goal, before: string): Promise<Timing> {
    const holds = (now: string) => (text ? now.includes(text) : now !== '' && now !== before);
    // A message runs just after the frame that posted it has been painted.
    const afterPaint = () =>
      new Promise((resolve) =>
        requestAnimationFrame(() => {
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = resolve;
          port2.postMessage(0);
        }),
      );
    const deadline = performance.now() + 120_000;
    do {
      if (performance.now() > deadline)
        throw new Error(`${selector} never came to show ${text ?? 'a change'}.`);
      await afterPaint();
    } while (!holds(read(selector)));
    return stop();
  }

  Object.assign(window, { stopwatch: { read, stop, reach } });
}

export type Stopwatch = Awaited<ReturnType<typeof stopwatchOn>>;

/** Call it before the page loads. */
export async function stopwatchOn(page: Page) {
  await page.addInitScript(installStopwatch);
  return {
    /** From the last input of `act` to the goal. */
    async until(goal: Goal, act: () => Promise<unknown>): Promise<Timing> {
      const watch = await page.evaluateHandle(
        (goal) => ({ timing: stopwatch.reach(goal, stopwatch.read(goal.selector)) }),
        goal,
      );
      await act();
      return watch.evaluate(({ timing }) => timing);
    },

    /** From the start of a navigation to each goal. */
    async load(address: string, goals: Goal[]): Promise<Timing[]> {
      await page.goto('about:blank');
      await page.goto(`./${address}`, { waitUntil: 'commit' });
      return page.evaluate((goals) => Promise.all(goals.map((goal) => stopwatch.reach(goal, ''))), goals);
    },

    /** From the last input of `act` to the start of a download. */
    async download(act: () => Promise<unknown>): Promise<Timing> {
      const [at] = await Promise.all([page.waitForEvent('download', { timeout: 0 }).then(Date.now), act()]);
      return page.evaluate((at) => stopwatch.stop(at - performance.timeOrigin), at);
    },

    /** From the last input until now. */
    stop: (): Promise<Timing> => page.evaluate(() => stopwatch.stop()),

    /** Waits until the app has done what it keeps for a pause, and tells how that held up the page. */
    async rest(ms = 900): Promise<Timing> {
      await page.waitForTimeout(ms);
      return page.evaluate(() =>
        new Promise((resolve) => requestIdleCallback(resolve)).then(() => stopwatch.stop()),
      );
    },
  };
}

export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

export async function medianOf(runs: number, time: (run: number) => Promise<Timing>): Promise<Timing> {
  const timings: Timing[] = [];
  for (let run = 0; run < runs; run++) timings.push(await time(run));
  return {
    ms: median(timings.map(({ ms }) => ms)),
    blockedMs: median(timings.map(({ blockedMs }) => blockedMs)),
  };
}

/** With `PROFILE=1`, leaves a CPU profile of the page's thread in the test's results. */
export async function profiled<Result>(
  page: Page,
  name: string,
  work: () => Promise<Result>,
): Promise<Result> {
  if (!process.env.PROFILE) return work();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Profiler.enable');
  await devtools.send('Profiler.start');
  const result = await work();
  const { profile } = await devtools.send('Profiler.stop');
  await writeFile(test.info().outputPath(`${name.replace(/\W+/g, '-')}.cpuprofile`), JSON.stringify(profile));
  return result;
}
