// Loads the builds of `benches/search/` that `scripts/bench` makes.
import { readFileSync } from "node:fs";

/** `SEED=n` repeats the drawn inputs. */
export const seed = Number(process.env.SEED ?? Math.floor(Date.now() / 1000));

/**
 * Compiles a build once. Each call of the result starts it afresh, with memory of its own.
 * @param {"release" | "fastest"} profile
 * @returns {() => any} The program's exports, and its `memory`.
 */
export function compile(profile) {
  const folder = `target/search-benchmark/${profile}`;
  const module = new WebAssembly.Module(readFileSync(`${folder}/search_bg.wasm`));
  const bind = new Function(`${readFileSync(`${folder}/search.js`)}; return wasm_bindgen;`);
  return () => {
    const program = bind();
    const { memory } = program.initSync({ module });
    return { ...program, memory };
  };
}
