/** Defined by the bindings that the build writes into the page. */
declare function wasm_bindgen(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;

/** The build writes this above the service worker. Every URL is relative. */
declare const RELEASE: { version: string; program: { url: string; integrity: string }; articles: string[]; assets: string[] };
