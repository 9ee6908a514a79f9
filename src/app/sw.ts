// The service worker. An update waits for the last tab to close, since open tabs need the old files.
import { clientsClaim } from 'workbox-core';
import { getCacheKeyForURL, matchPrecache, precache, type PrecacheEntry } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';

declare const self: { __WB_MANIFEST: PrecacheEntry[] };

/** Every link is the same page. */
const fileOf = ({ origin, pathname }: URL): string =>
  origin + pathname.replace(/\/$/, '/index.html');

async function answer(request: Request, file: string): Promise<Response> {
  const stored = await matchPrecache(file);
  if (!stored) return fetch(request);
  // Workbox adds a revision to a file's key unless its name holds a hash of its content.
  const isHashed = getCacheKeyForURL(file) === file;
  // Any other name may now belong to another server, so the stored copy serves only when none answers.
  return isHashed ? stored : fetch(request).catch(() => stored);
}

precache(self.__WB_MANIFEST);
registerRoute(
  ({ url }) => getCacheKeyForURL(fileOf(url)) !== undefined,
  ({ request, url }) => answer(request, fileOf(url)),
);
clientsClaim();
