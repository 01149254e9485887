// WebKit keeps a page for Back with its transactions open, and the next page then waits for them for good.

const running = new Set<IDBTransaction>();
let comingBack: Promise<unknown> | undefined;

function abort(transaction: IDBTransaction): void {
  try {
    transaction.abort();
  } catch {
    // It is already committing.
  }
}

/** Aborts every transaction as the page is put away. Work that was not saved by then has its rescue copy. */
export function watchPageCache(): void {
  addEventListener('pagehide', ({ persisted }) => {
    if (!persisted) return;
    comingBack = new Promise((resolve) => addEventListener('pageshow', resolve, { once: true }));
    void comingBack.then(() => (comingBack = undefined));
    running.forEach(abort);
  });
}

/** While the page is put away, what a new transaction must wait for. */
export const pageReturn = (): Promise<unknown> | undefined => comingBack;

export function endWithPage(transaction: IDBTransaction): void {
  running.add(transaction);
  for (const end of ['complete', 'abort'])
    transaction.addEventListener(end, () => running.delete(transaction));
  if (comingBack) abort(transaction);
}
