// Messages from the page to sw.js. The game needs the service worker only to work offline.
import { absolute, byId } from "./page.js";

/** @param {{ ask: string, urls?: string[], build?: string | null }} message */
const postToWorker = (message) => navigator.serviceWorker?.controller?.postMessage(message);

export function keepOffline() {
  navigator.serviceWorker?.register("sw.js").catch(console.warn);
  postToWorker({ ask: "refill" });
}

/**
 * Has sw.js store a group of files that not every visitor needs.
 * @param {string} extra "code", or the code of a language.
 */
export function keepOnceUsed(extra) {
  const ask = () => navigator.serviceWorker.ready.then(({ active }) => active?.postMessage({ ask: "keep", extra }));
  if (!navigator.serviceWorker) return;
  ask();
  // The worker of a new deployment may take over later in this visit, and must be asked too.
  navigator.serviceWorker.addEventListener("controllerchange", ask);
}

/** @param {string[]} urls */
export function discardStored(urls) {
  postToWorker({ ask: "discard", urls: urls.map(absolute) });
}

/** Ask to reload into the stored build. The service worker replies only if that build differs from this one. */
export function fallBackOnStoredBuild() {
  if (!navigator.serviceWorker?.controller) return;
  navigator.serviceWorker.onmessage = () => location.reload();
  postToWorker({ ask: "fall-back", build: byId("boot-files").textContent });
}
