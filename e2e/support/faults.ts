import type { Page, Worker } from '@playwright/test';

/** Ends the page's process, as a crash or the system does: the page gets no event. */
export async function kill(page: Page): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  const crashed = page.waitForEvent('crash');
  devtools.send('Page.crash').catch(() => undefined);
  await crashed;
  await page.close();
}

/** The render worker that started last. */
export const renderWorkerOf = (page: Page): Worker =>
  page.workers().findLast((worker) => worker.url().includes('/worker-'))!;
