export const NEXT = "app-next.wasm";

/** What the build would make of changed code: a new program, a new page and a new version. */
export function nextRelease(files) {
  const [, version] = String(files.get("sw.js")).match(/"version":"(\w+)"/);
  const renamed = (text) => String(text).replace(/app-[0-9a-f]+\.wasm/g, NEXT).replace(version, "0next0");
  return new Map([...files].map(([path, bytes]) => [renamed(path), /\.(html|js)$/.test(path) ? renamed(bytes) : bytes]));
}

/** Has the browser look for a release, and gives the state that the new worker settles in. */
export const checkForUpdate = (app) =>
  app.page.evaluate(async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    const settled = new Promise((resolve) => {
      registration.addEventListener("updatefound", () => {
        registration.installing.addEventListener("statechange", (event) => resolve(event.target.state));
      });
    });
    await registration.update();
    return settled;
  });
