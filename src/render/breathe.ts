const { port1, port2 } = new MessageChannel();
const waiting: (() => void)[] = [];
port1.onmessage = (): void => waiting.shift()!();

/** Lets the page's messages in. A timer would do, but browsers stretch chained timers to 4 ms. */
export const breathe = (): Promise<void> =>
  new Promise((resolve) => {
    waiting.push(resolve);
    port2.postMessage(null);
  });
