import type { Plugin } from 'vite';

/**
 * Starts the render worker from the page's head. Fetching it and making its GL context is the longest chain on the way
 * to the first picture, and this begins it two round trips before the app's own script could. Meanwhile a
 * throwaway context makes the browser load its graphics driver.
 */
export const earlyWorker = (): Plugin => ({
  name: 'early-worker',
  transformIndexHtml(_, { bundle }) {
    const file = Object.keys(bundle ?? {}).find((name) => /^assets\/worker-.*\.js$/.test(name));
    if (!file) return;
    const children = `(self.earlyWorker=new Worker('./${file}',{type:'module'})).onerror=()=>delete self.earlyWorker;setTimeout(()=>new OffscreenCanvas(1,1).getContext('webgl2'))`;
    return [{ tag: 'script', children, injectTo: 'head-prepend' }];
  },
});
