/** Milliseconds after the page is playable, so that the copy never competes with the first load. */
const DELAY = 3000;

/**
 * Has this page copied for offline use: the game, or a side page, which has a worker of its own. Where that isn't
 * allowed, as over plain HTTP, it runs as ever.
 */
export function keepOffline(): void {
  if (!import.meta.env.PROD) return;
  const register = async (): Promise<unknown> => navigator.serviceWorker.register('./service-worker.js');
  setTimeout(() => void register().catch(() => {}), DELAY);
}
