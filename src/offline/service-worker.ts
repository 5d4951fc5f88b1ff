/**
 * Keeps a whole copy of the site for when there is no network. The page itself always comes from the network first,
 * so nobody is held on an old version. Every other file has its content's hash in its name, and so never goes stale.
 */

interface Extendable {
  waitUntil(work: Promise<unknown>): void;
}

/** The little of a service worker's scope that is used here. Its full types can't be loaded beside the DOM's. */
declare const self: {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: 'install' | 'activate', listener: (event: Extendable) => void): void;
  addEventListener(
    type: 'fetch',
    listener: (event: { request: Request; respondWith(response: Promise<Response>): void }) => void,
  ): void;
};

/** Written above this file by the build. */
declare const SITE: { version: string; files: string[] };

/** Other sites on the same host, other copies of this game among them, have caches of their own. */
const FAMILY = `fangfall ${self.registration.scope} `;
const CACHE = FAMILY + SITE.version;

async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll([new Request('./', { cache: 'no-cache' }), ...SITE.files]);
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

const kept = (request: RequestInfo): Promise<Response | undefined> =>
  caches.match(request, { cacheName: CACHE, ignoreVary: true });

async function answer(request: Request): Promise<Response> {
  if (request.mode !== 'navigate') return (await kept(request)) ?? fetch(request);
  return fetch(request, { cache: 'no-cache' }).catch(async () => (await kept('./')) ?? Response.error());
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('fetch', (event) => event.respondWith(answer(event.request)));
