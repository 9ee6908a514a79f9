import type { Workspace } from '../workspace/workspace';

/** Leaves the network to the plot's library, which is asked for along with the first result. */
const HEAD_START_MS = 1500;

async function register(): Promise<void> {
  try {
    await navigator.serviceWorker.register('sw.js');
  } catch {
    // Plain HTTP and blocked storage allow no service worker. The app then works online only.
  }
}

/** Downloads the rest of the app for use offline, once the first result is on screen. */
export async function prepareForOffline({ whenSettled }: Workspace): Promise<void> {
  await whenSettled();
  setTimeout(register, HEAD_START_MS);
}
