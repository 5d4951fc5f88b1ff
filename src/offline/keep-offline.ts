/** Milliseconds after the game is playable, so that the copy never competes with the first load. */
const DELAY = 3000;

/** Has the built site copied for offline play. Where that isn't allowed, as over plain HTTP, the game runs as ever. */
export function keepOffline(): void {
  if (!import.meta.env.PROD) return;
  const register = async (): Promise<unknown> => navigator.serviceWorker.register('./service-worker.js');
  setTimeout(() => void register().catch(() => {}), DELAY);
}
