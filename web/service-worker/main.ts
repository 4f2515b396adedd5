// Holds one whole version of the site. A page that is open goes on with the files of its own.

declare const self: ServiceWorkerGlobalScope;
/** The build gives these. The version is also the name of the folder that its files are in. */
declare const VERSION: string;
declare const FILES: string[];

const { scope } = self.registration;
const CACHE = `${scope} ${VERSION}`;

async function install(): Promise<void> {
  // A host may still serve the page of another version, which this one's files would not fit.
  const page = await fetch(scope, { cache: "reload" });
  if (!(await page.clone().text()).includes(VERSION)) throw new Error("The page is of another version.");
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES);
  await cache.put(scope, page);
}

/** A page that loads is of this version, and takes the game over from any of an older one. */
async function forgetOlderVersions(): Promise<void> {
  const names = (await caches.keys()).filter((name) => name.startsWith(`${scope} `));
  await Promise.all(names.slice(0, Math.max(0, names.indexOf(CACHE))).map((name) => caches.delete(name)));
}

async function answer(request: Request, address: string): Promise<Response> {
  const own = await caches.match(address, { cacheName: CACHE, ignoreVary: true });
  return own ?? (await caches.match(address, { ignoreVary: true })) ?? fetch(request);
}

self.oninstall = (event): void => event.waitUntil(install().then(() => self.skipWaiting()));
self.onactivate = (event): void => event.waitUntil(self.clients.claim());
self.onfetch = (event): void => {
  const address = event.request.url.replace(/[?#].*/, "").replace(/index\.html$/, "");
  if (address === scope) event.waitUntil(forgetOlderVersions());
  event.respondWith(answer(event.request, address));
};

export {};
