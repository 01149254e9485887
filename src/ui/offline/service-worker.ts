// Keeps the app in a cache per version. The page comes from the network where there is one, so a reload is all that an
// update takes, and nothing ever reloads by itself.

/** Filled in by the build. `entry` is the page's script. */
declare const BUILD: { version: string; files: string[]; entry: string };

// TypeScript cannot hold a page's types and a service worker's at once.
interface WorkerEvent extends Pick<MessageEvent, 'data'> {
  request: Request;
  preloadResponse?: Promise<Response | undefined>;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(query: object): Promise<unknown[]> };
  skipWaiting(): Promise<void>;
  addEventListener(name: string, listener: (event: WorkerEvent) => void): void;
};

const { scope } = self.registration;
/** Copies of the app under other paths of this host have caches too. */
const PREFIX = `marchpane ${scope} `;
const CACHE = PREFIX + BUILD.version;
const PATIENCE_MS = 2000;
const DOWNLOADS_AT_ONCE = 4;

/** Such a file's name holds a hash of its content, so any version's copy is right. */
const isAsset = (url: string): boolean => url.startsWith(`${scope}assets/`);

async function download(url: string): Promise<Response> {
  const response = await fetch(url, { cache: isAsset(url) ? 'default' : 'no-cache', priority: 'low' });
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
  return response;
}

async function install(): Promise<void> {
  const page = await download(`${scope}?version=${BUILD.version}`);
  if (!(await page.clone().text()).includes(BUILD.entry)) throw new Error('The page is of another version.');
  const cache = await caches.open(CACHE);
  const waiting = BUILD.files.map((name) => scope + name);
  const work = async (): Promise<void> => {
    for (let url; (url = waiting.pop());) {
      await cache.put(url, (isAsset(url) && (await caches.match(url))) || (await download(url)));
    }
  };
  await Promise.all([cache.put(scope, page), ...Array.from({ length: DOWNLOADS_AT_ONCE }, work)]);
  await self.skipWaiting();
}

/** An open tab may still load parts of its own version, so the others go only when one tab is left, of this version. */
async function tidy(entry: string): Promise<void> {
  const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const names = await caches.keys();
  if (entry !== scope + BUILD.entry || tabs.length > 1 || self.registration.installing) return;
  await Promise.all(
    names.filter((name) => name.startsWith(PREFIX) && name !== CACHE).map((name) => caches.delete(name)),
  );
}

async function openPage({ request, preloadResponse }: WorkerEvent): Promise<Response> {
  const fresh = Promise.resolve(preloadResponse).then((response) => response ?? fetch(request));
  const { origin, pathname } = new URL(request.url);
  const name = (origin + pathname).replace(/\/index\.html$/, '/');
  const kept = await caches.match(name, { cacheName: CACHE, ignoreVary: true });
  if (!kept) return fresh;
  return Promise.race([
    fresh.then(
      (response) => (response.status < 500 ? response : kept),
      () => kept,
    ),
    new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, kept)),
  ]);
}

async function openFile(request: Request): Promise<Response> {
  if (isAsset(request.url)) return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
  return fetch(request).catch(
    async () => (await caches.match(request, { cacheName: CACHE, ignoreVary: true })) ?? Response.error(),
  );
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) =>
  event.waitUntil(Promise.all([self.clients.claim(), self.registration.navigationPreload?.enable()])),
);
self.addEventListener('message', (event) => event.waitUntil(tidy(event.data)));
self.addEventListener('fetch', (event) => {
  const { method, mode, url } = event.request;
  if (method !== 'GET') return;
  if (mode === 'navigate') event.respondWith(openPage(event));
  else if (isAsset(url) || BUILD.files.includes(url.slice(scope.length)))
    event.respondWith(openFile(event.request));
});

export {};
