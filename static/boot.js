// Starts the app, and does the little that cannot wait for it or rely on it.
{
  const root = document.documentElement;
  const meta = /** @type {HTMLMetaElement} */ (document.getElementById("program"));
  // Content-Length is the compressed size, so the build supplies the program's own.
  const expectedBytes = Number(meta.dataset.bytes);
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

  // WebKit would download a preloaded program twice, so it is requested here.
  const downloadProgram = async () => {
    const response = await fetch(meta.content);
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

  /** Rejects unless the offline cache has the program. A sandboxed frame throws at `serviceWorker`. */
  const readCachedProgram = async () => {
    if (!navigator.serviceWorker.controller) throw new Error("The page has no service worker.");
    root.dataset.cachedStart = "loading";
    // Frames painted before the last script has been parsed would be blank.
    document.querySelector("link[rel=expect]")?.setAttribute("href", "#bindings");
    const response = await caches.match(meta.content);
    if (!response) throw new Error(`No cache has ${meta.content}.`);
    return response.arrayBuffer();
  };

  // `static/boot.css` uses this attribute to skip layouts that would delay the program's first frame.
  addEventListener("starting", () => {
    if (!root.dataset.cachedStart) return;
    root.dataset.cachedStart = "rendering";
    requestAnimationFrame(() => setTimeout(() => delete root.dataset.cachedStart));
  });

  /** @param {"old" | "file" | "load" | "crash"} fault */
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
    const program = await readCachedProgram().catch(downloadProgram);
    const module = await WebAssembly.compile(program).catch(() => null);
    // Only a complete program that fails to compile shows that the browser is too old.
    if (!module) return report(program.byteLength === expectedBytes ? "old" : "load");
    addEventListener("error", (event) => onError(event.error));
    addEventListener("unhandledrejection", (event) => onError(event.reason));
    await parsed;
    await released;
    removeEventListener("pointerdown", hold);
    Object.assign(window, { createWorkerUrl: () => createWorkerUrl(program) });
    await wasm_bindgen({ module_or_path: module });
  };
  start().catch(() => report("load"));
}
