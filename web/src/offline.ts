// The page's end of the service worker. Browsers have one only on HTTPS and on localhost.

let hasNewer = false;

/** Whether a reload would bring another version. */
export const hasNewerVersion = (): boolean => hasNewer;

/** Keeps this version for play offline, and fetches any newer one for the next visit. */
export function keepOffline(): void {
  const workers = (navigator as Partial<Navigator>).serviceWorker;
  if (!workers) return;
  let isKept = workers.controller !== null;
  workers.oncontrollerchange = (): void => {
    [hasNewer, isKept] = [isKept, true];
  };
  const registered = workers.register("service-worker.js");
  registered.catch(console.warn);
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registered.then((registration) => registration.update()).catch(console.warn);
  });
}
