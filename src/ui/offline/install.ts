import { editing } from '../state/editing.svelte.ts';

const QUIET_MS = 2000;

async function register(): Promise<void> {
  await navigator.serviceWorker.register('service-worker.js');
  // The worker drops the caches of other versions once no tab can need them.
  (await navigator.serviceWorker.ready).active?.postMessage(
    document.querySelector<HTMLScriptElement>('script[src]')?.src,
  );
}

/** Has the browser keep the app for use offline, once that competes with neither loading nor typing. */
export function installWhenIdle(): void {
  let wasBusy = true;
  for (const name of ['keydown', 'pointerdown']) addEventListener(name, () => (wasBusy = true), true);
  const timer = setInterval(() => {
    if (wasBusy) return void (wasBusy = !editing.editor);
    clearInterval(timer);
    // Insecure pages and some private windows have no service workers, and work as long as there is a network.
    register().catch(() => undefined);
  }, QUIET_MS);
}
