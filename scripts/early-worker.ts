import type { Plugin } from 'vite';

/** The name of the render worker's lock. The bundle does not say where a worker came from, and names can clash. */
const RENDER_WORKER_MARK = 'marchpane-worker-';

/** The same in every build, so that a host's policy can name it by its hash. */
export const EARLY_SCRIPT =
  "(self.earlyWorker=new Worker(document.currentScript.dataset.worker,{type:'module'})).onerror=()=>delete self.earlyWorker;setTimeout(()=>new OffscreenCanvas(1,1).getContext('webgl2'))";

/**
 * Starts the render worker from the page's head. Fetching it and making its GL context is the longest chain on the way
 * to the first picture, and this begins it two round trips before the app's own script could. Meanwhile a
 * throwaway context makes the browser load its graphics driver.
 */
export const earlyWorker = (): Plugin => ({
  name: 'early-worker',
  transformIndexHtml(_, { bundle }) {
    if (!bundle) return;
    const file = Object.values(bundle).find(
      (output) =>
        output.type === 'asset' &&
        output.fileName.startsWith('assets/') &&
        String(output.source).includes(RENDER_WORKER_MARK),
    )?.fileName;
    if (!file) throw new Error(`No worker holds "${RENDER_WORKER_MARK}", so none can be started early.`);
    return [
      {
        tag: 'script',
        attrs: { 'data-worker': `./${file}` },
        children: EARLY_SCRIPT,
        injectTo: 'head-prepend',
      },
    ];
  },
});
