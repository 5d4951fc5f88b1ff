/**
 * Keeps a whole copy of the site for when there is no network. The page itself always comes from the network first,
 * so nobody is held on an old version. Every other file has its content's hash in its name, and so never goes stale.
 */

interface ExtendableEvent {
  waitUntil(work: Promise<unknown>): void;
}

/** The parts of a service worker's scope that are used here. Its full types can't be loaded beside the DOM's. */
declare const self: {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  addEventListener(type: 'install' | 'activate', listener: (event: ExtendableEvent) => void): void;
  addEventListener(
    type: 'fetch',
    listener: (event: { request: Request; respondWith(response: Promise<Response>): void }) => void,
  ): void;
};

/** Written above this file by the build. */
declare const SITE: { version: string; files: string[] };

/** Other sites on the same host, including other copies of this game, have caches of their own. */
const PREFIX = `fangfall ${self.registration.scope} `;
const CACHE = PREFIX + SITE.version;

/** Milliseconds to wait for the page before the stored copy is used. */
const PAGE_TIMEOUT = 3000;

/** The oldest first. */
const cacheNames = async (): Promise<string[]> => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/** There is no `skipWaiting`: a tab that is still open may yet need its own version's files, such as X-ray's. */
async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll([new Request('./', { cache: 'no-cache' }), ...SITE.files]);
}

/** The browser runs this only when every tab that used the previous worker has closed. */
async function activate(): Promise<void> {
  const others = (await cacheNames()).filter((name) => name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** Looks in every stored version, the newest first, because this worker also serves the tabs of later versions. */
async function findStored(request: RequestInfo): Promise<Response | undefined> {
  for (const cacheName of (await cacheNames()).reverse()) {
    const stored = await caches.match(request, { cacheName, ignoreVary: true });
    if (stored) return stored;
  }
  return undefined;
}

/** Resolves only when the whole page has arrived, because a connection can also stall after the headers. */
async function fetchPage(request: Request): Promise<Response> {
  const response = await fetch(request, { cache: 'no-cache' });
  await response.clone().arrayBuffer();
  return response;
}

async function answerPage(request: Request): Promise<Response> {
  const stored = await findStored('./');
  if (!stored) return fetch(request);
  const timeout = new Promise<Response>((resolve) => setTimeout(resolve, PAGE_TIMEOUT, stored));
  const response = await Promise.race([fetchPage(request).catch(() => stored), timeout]);
  return response.status >= 500 ? stored : response;
}

const answerFile = async (request: Request): Promise<Response> => (await findStored(request)) ?? fetch(request);

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
// The scope may hold other pages too, such as a blog. Those are left to the browser.
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const [address = ''] = request.url.split(/[?#]/);
  const { scope } = self.registration;
  if (address.startsWith(`${scope}assets/`)) event.respondWith(answerFile(request));
  else if (request.mode === 'navigate' && [scope, `${scope}index.html`].includes(address)) {
    event.respondWith(answerPage(request));
  }
});
