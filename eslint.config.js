import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target", "release"] },
  js.configs.recommended,
  // Tests and benchmarks run in Node, and pass functions to the page.
  { ignores: ["static/*"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ["static/*.js"], ignores: ["static/sw*.js"], languageOptions: { globals: { ...globals.browser, wasm_bindgen: "readonly" } } },
  { files: ["static/sw*.js"], languageOptions: { globals: { ...globals.serviceworker, RELEASE: "readonly" } } },
];
