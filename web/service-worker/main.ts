// Holds one whole version of the site. A newer one waits until a page is loaded.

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

async function activate(): Promise<void> {
  const old = (await caches.keys()).filter((name) => name.startsWith(`${scope} `) && name !== CACHE);
  await Promise.all([...old.map((name) => caches.delete(name)), self.clients.claim()]);
}

async function answer(request: Request): Promise<Response> {
  const address = request.url.replace(/[?#].*/, "").replace(/index\.html$/, "");
  return (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

self.oninstall = (event): void => event.waitUntil(install());
self.onactivate = (event): void => event.waitUntil(activate());
self.onfetch = (event): void => event.respondWith(answer(event.request));
self.onmessage = (): void => void self.skipWaiting();

export {};
