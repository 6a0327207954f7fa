// Starts the app, and does the little that cannot wait for it or rely on it.
{
  const root = document.documentElement;
  const meta = /** @type {HTMLMetaElement} */ (document.getElementById("program"));
  // Content-Length is the compressed size, so the build supplies the program's own.
  const expectedBytes = Number(meta.dataset.bytes);
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

  // The page's own policy cannot limit requests to `'self'`: in WebKit, that matches nothing in a
  // frame that is sandboxed without `allow-same-origin`.
  const policy = document.createElement("meta");
  policy.httpEquiv = "Content-Security-Policy";
  policy.content = `connect-src 'self' blob: ${location.origin}`;
  document.head.append(policy);

  /**
   * WebKit would download a preloaded program twice, so it is requested here.
   * @param {RequestCache} cache
   */
  const downloadProgram = async (cache) => {
    const response = await fetch(meta.content, { cache });
    if (!response.ok || !response.body) throw new Error(response.statusText);
    let loaded = 0;
    const counter = new TransformStream({
      transform(chunk, stream) {
        loaded += chunk.length;
        dispatchEvent(new ProgressEvent("progress", { loaded, total: expectedBytes }));
        stream.enqueue(chunk);
      },
    });
    return new Response(response.body.pipeThrough(counter)).arrayBuffer();
  };

  /** @param {ArrayBuffer} program Over plain HTTP there is no `crypto.subtle`, so only its length is checked. */
  const isIntact = async (program) => {
    if (!crypto.subtle) return program.byteLength === expectedBytes;
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", program));
    return meta.dataset.integrity === `sha256-${btoa(String.fromCharCode(...digest))}`;
  };

  /**
   * Rejects if `program` is damaged. Otherwise `module` is null only if the browser cannot compile it.
   * @param {ArrayBuffer} program
   */
  const compileProgram = async (program) => {
    const compilation = WebAssembly.compile(program).catch(() => null);
    if (!(await isIntact(program))) throw new Error(`${meta.content} does not match its hash.`);
    return { program, module: await compilation };
  };

  /** Deletes the page as well as the program, because the host may now have only a newer release. */
  const discardCachedRelease = async () => {
    for (const name of await caches.keys()) {
      const cache = await caches.open(name);
      if (await cache.delete(meta.content)) await cache.delete("./");
    }
  };

  /** Rejects unless the offline cache has an intact program. A sandboxed frame throws at `serviceWorker`. */
  const loadCachedProgram = async () => {
    if (!navigator.serviceWorker.controller) throw new Error("The page has no service worker.");
    const response = await caches.match(meta.content);
    if (!response) throw new Error(`No cache has ${meta.content}.`);
    try {
      return await compileProgram(await response.arrayBuffer());
    } catch (error) {
      await discardCachedRelease();
      throw error;
    }
  };

  /** The HTTP cache can also have a damaged copy, so the last attempt bypasses it. */
  const loadProgram = () =>
    loadCachedProgram()
      .catch(() => downloadProgram("default").then(compileProgram))
      .catch(() => downloadProgram("reload").then(compileProgram));

  /** @param {"old" | "file" | "sandbox" | "load" | "crash"} fault */
  const report = async (fault) => {
    root.dataset.fault ??= fault;
    await parsed;
    const message = /** @type {HTMLElement} */ (document.getElementById("crash"));
    message.querySelector("button")?.addEventListener("click", () => location.reload());
    // Not its button, which the very key that caused a crash would press.
    message.focus();
  };

  /** @param {unknown} error Counts only if it is the app's: extensions throw errors too. */
  const onError = (error) => {
    if (error instanceof WebAssembly.RuntimeError || (error instanceof Error && /wasm-function/.test(error.stack ?? ""))) report("crash");
  };

  // The offer is made once, and may come before the program has arrived.
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    Object.assign(window, { installOffer: event });
  });

  // The program replaces the page, which would lose a tap that had begun on it.
  let released = Promise.resolve();
  const hold = () => {
    released = new Promise((resolve) => {
      for (const end of ["click", "pointercancel"]) addEventListener(end, () => setTimeout(resolve), { once: true, capture: true });
      setTimeout(resolve, 1000);
    });
  };
  addEventListener("pointerdown", hold);

  /** @type {(content: BlobPart, type: string) => string} */
  const createUrl = (content, type) => URL.createObjectURL(new Blob([content], { type }));

  /** @param {ArrayBuffer} program The worker runs the page's copy, so it is never another release's. */
  const createWorkerUrl = (program) => {
    const bindings = document.getElementById("bindings")?.textContent;
    const startCall = `wasm_bindgen({ module_or_path: "${createUrl(program, "application/wasm")}" })`;
    return createUrl(`${bindings};${startCall}`, "text/javascript");
  };

  const start = async () => {
    if (location.protocol === "file:") return report("file");
    if (!window.WebAssembly?.validate || !CSS.supports("container-type: size")) return report("old");
    const { program, module } = await loadProgram();
    if (!module) return report("old");
    addEventListener("error", (event) => onError(event.error));
    addEventListener("unhandledrejection", (event) => onError(event.reason));
    await parsed;
    await released;
    removeEventListener("pointerdown", hold);
    Object.assign(window, { createWorkerUrl: () => createWorkerUrl(program) });
    await wasm_bindgen({ module_or_path: module });
  };
  // Only a sandboxed frame has an opaque origin, from which the program is a cross-origin request.
  start().catch(() => report(window.origin === "null" ? "sandbox" : "load"));
}
