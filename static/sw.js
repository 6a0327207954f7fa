// Serves one release from its own cache. The build defines RELEASE above this line.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Caches are shared by every site on an origin, including other copies of this app.
const cachePrefix = `water-jugs ${worker.registration.scope} `;
const cacheName = cachePrefix + RELEASE.version;

// An optional file that stalls must not keep the release from installing.
const OPTIONAL_FILE_TIMEOUT_MS = 20_000;

/**
 * A truncated page counts as missing, so it is downloaded again. `static/boot.js` checks the program.
 * @param {string} url
 * @returns {Promise<Response | undefined>}
 */
async function matchCache(url) {
  const response = await caches.match(url, { cacheName, ignoreVary: true });
  const isPage = url.endsWith("/") || url.endsWith(".html");
  if (!response || !isPage) return response;
  const text = await response.clone().text().catch(() => "");
  return text.includes(RELEASE.version) ? response : undefined;
}

/**
 * @param {string} url
 * @param {RequestInit} options
 * @returns {Promise<Response>} Rejects if the status is not 2xx.
 */
async function fetchFile(url, options) {
  const response = await fetch(url, options);
  if (!response.ok) throw new Error(`${url} has status ${response.status}.`);
  return response;
}

/**
 * A host may add markup to a page, so the page is identified by the version at its end, not by a
 * hash. The result is a new response, because a redirected one cannot answer a navigation.
 * @param {string} url
 * @param {AbortSignal} [signal]
 * @returns {Promise<Response>}
 */
async function fetchPage(url, signal) {
  const text = await (await fetchFile(url, { cache: "reload", signal })).text();
  if (!text.includes(RELEASE.version)) throw new Error(`${url} is not from release ${RELEASE.version}.`);
  return new Response(text, { headers: { "content-type": "text/html; charset=utf-8" } });
}

/**
 * A host may recompress an icon, so an asset has no hash. Rejects HTML, which some hosts serve for
 * a missing file.
 * @param {string} url
 * @param {AbortSignal} signal
 * @returns {Promise<Response>}
 */
async function fetchAsset(url, signal) {
  const response = await fetchFile(url, { cache: "reload", signal });
  if (response.headers.get("content-type")?.startsWith("text/html")) throw new Error(`${url} is an HTML page.`);
  return response;
}

/** Caches the app's page and its program, unless both are cached. Rejects if either download fails. */
async function cacheRequiredFiles() {
  const { url, integrity } = RELEASE.program;
  if ((await matchCache("./")) && (await matchCache(url))) return;
  // Some hosts refuse a directory's URL, and others redirect `index.html`.
  const page = await fetchPage("./").catch(() => fetchPage("index.html"));
  // The program's name contains its hash, so the copy in the HTTP cache is valid.
  const program = await fetchFile(url, { integrity });
  const cache = await caches.open(cacheName);
  await cache.put(url, program);
  await cache.put("./", page);
}

/**
 * @param {string} url
 * @param {(url: string, signal: AbortSignal) => Promise<Response>} download
 */
async function cacheOptionalFile(url, download) {
  if (await matchCache(url)) return;
  const response = await download(url, AbortSignal.timeout(OPTIONAL_FILE_TIMEOUT_MS));
  await (await caches.open(cacheName)).put(url, response);
}

/** Downloads the files that are not cached. An optional file that fails is retried on the next call. */
async function fillCache() {
  await cacheRequiredFiles();
  await Promise.allSettled([
    ...RELEASE.articles.map((url) => cacheOptionalFile(url, fetchPage)),
    ...RELEASE.assets.map((url) => cacheOptionalFile(url, fetchAsset)),
  ]);
}

/** Caches are listed oldest first. One after `cacheName` is a newer release that is still downloading. */
async function activateRelease() {
  const names = await caches.keys();
  const staleNames = names.slice(0, names.indexOf(cacheName)).filter((name) => name.startsWith(cachePrefix));
  await Promise.all(staleNames.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function handleRequest(request) {
  const url = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  // Some hosts remove `.html` from an article's URL.
  return (await matchCache(url)) ?? (await matchCache(`${url}.html`)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(fillCache()));
worker.addEventListener("activate", (event) => event.waitUntil(activateRelease()));
worker.addEventListener("fetch", (event) => event.respondWith(handleRequest(event.request)));
worker.addEventListener("message", (event) => {
  // The player pressed Update. Otherwise a new release waits until every tab has closed.
  if (event.data === "activate") {
    worker.skipWaiting();
    return;
  }
  // The page asks whether it can run offline. Another app on the origin may have deleted the cache.
  const isReady = fillCache().then(() => true, () => false);
  event.waitUntil(isReady.then((result) => event.source?.postMessage(result)));
});
