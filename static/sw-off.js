// Stands in for the service worker under `trunk serve`: it caches nothing, and reloads any page that
// an earlier worker at this address served.
const standIn = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

async function refresh() {
  const stale = await standIn.clients.matchAll({ type: "window" });
  stale.forEach((page) => page.navigate(page.url.replace(/#.*/, "")));
}

standIn.addEventListener("install", () => standIn.skipWaiting());
standIn.addEventListener("activate", (event) => event.waitUntil(refresh()));
