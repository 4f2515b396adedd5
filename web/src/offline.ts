// The page's end of the service worker. Browsers have one only on HTTPS and on localhost.

const workers = (): ServiceWorkerContainer | undefined => (navigator as Partial<Navigator>).serviceWorker;
/** A version that does not take over in this time waits for the next visit. */
const LONGEST_WAIT_MS = 2000;

/** Keeps this version for play offline, and fetches any newer one to lie in wait. */
export function keepOffline(): void {
  const register = (): void => {
    workers()
      ?.register("service-worker.js")
      .then((registration) => registration.update())
      .catch(console.warn);
  };
  register();
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && navigator.onLine) register();
  });
}

/** Whether a newer version has taken over, so that the page must be loaded again. */
export async function takeUpdate(): Promise<boolean> {
  const container = workers();
  if (!container?.controller) return false;
  const waiting = (await container.getRegistration())?.waiting;
  if (!waiting) return false;
  return new Promise((resolve) => {
    container.oncontrollerchange = (): void => resolve(true);
    setTimeout(resolve, LONGEST_WAIT_MS, false);
    waiting.postMessage("take over");
  });
}
