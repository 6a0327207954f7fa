// The search, built as the release is, against `pathfinding` at its fastest. Both are WebAssembly,
// and both build the route. An argument is a pattern that picks inputs.
import { compile, seed } from "./programs.js";

/**
 * @typedef {{ start: () => any, program: any, method: string }} Side
 * @typedef {{ kind: string, positions: number, speed: number, memory: number }} Row
 */

/** @type {(profile: "release" | "fastest", method: string) => Side} */
function side(profile, method) {
  const start = compile(profile);
  return { start, program: start(), method };
}

const ours = side("release", "run_ours");
const peer = side("fastest", "run_peer");

/**
 * Milliseconds a call, over a batch of at least 10 ms.
 * @type {(side: Side, query: string, least: string) => number}
 */
function time({ program, method }, query, least) {
  const input = new program.Input(query, least);
  const began = performance.now();
  let calls = 0;
  while (performance.now() - began < 10) {
    input[method]();
    calls += 1;
  }
  return (performance.now() - began) / calls;
}

/**
 * How far a fresh program's memory grows, which is in pages of 64 KB.
 * @type {(side: Side, query: string, least: string) => number}
 */
function bytes({ start, method }, query, least) {
  const { Input, memory } = start();
  const before = memory.buffer.byteLength;
  new Input(query, least)[method]();
  return memory.buffer.byteLength - before;
}

/** @type {(query: string, least: string) => Row[]} */
function compare(query, least) {
  const input = new peer.program.Input(query, least);
  const positions = input.check();
  if (positions === undefined) return [];
  const isLarge = positions > 100_000;
  let ourTime = Infinity;
  let peerTime = Infinity;
  for (let round = 0; round < (isLarge ? 2 : 7); round++) {
    ourTime = Math.min(ourTime, time(ours, query, least));
    peerTime = Math.min(peerTime, time(peer, query, least));
  }
  const speed = peerTime / ourTime;
  const memory = isLarge ? bytes(ours, query, least) / bytes(peer, query, least) : NaN;
  const cells = [positions, ourTime.toFixed(3), peerTime.toFixed(3), speed.toFixed(1)];
  printRow([...cells, isLarge ? memory.toFixed(3) : ""], `${least} ${query}`);
  const kind = input.has_shortcut() ? "arithmetic" : least;
  return [{ kind, positions, speed, memory }];
}

/** @type {(cells: (string | number)[], name: string) => void} */
function printRow(cells, name) {
  console.log(...cells.map((cell) => String(cell).padStart(9)), "", name);
}

/** @type {(values: number[]) => number} */
function geometricMean(values) {
  return Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
}

/** @type {(rows: Row[]) => object} */
function summary(rows) {
  const middling = rows.filter((row) => row.positions > 5_000);
  const large = rows.filter((row) => row.positions > 100_000);
  const rounded = (value) => Number(value.toPrecision(3));
  return {
    "above 5,000": middling.length,
    "least speed": rounded(Math.min(...middling.map((row) => row.speed))),
    "above 100,000": large.length,
    "mean speed": rounded(geometricMean(large.map((row) => row.speed))),
    "mean memory": rounded(geometricMean(large.map((row) => row.memory))),
  };
}

const pattern = new RegExp(process.argv[2] ?? "");
const drawn = ours.program.drawn_queries(seed);
const inputs = [
  ...[...ours.program.fixed_queries(), ...drawn].map((query) => [query, "moves"]),
  ...drawn.map((query) => [query, "moved"]),
  ...drawn.filter((query) => !query.includes("tap=no")).map((query) => [query, "drawn"]),
];

console.log(`seed ${seed}`);
printRow(["positions", "ours, ms", "peer, ms", "speed", "memory"], "input");
const rows = inputs
  .filter(([query, least]) => pattern.test(`${least} ${query}`))
  .flatMap(([query, least]) => compare(query, least));
const kinds = Object.entries(Object.groupBy(rows, (row) => row.kind));
console.table(Object.fromEntries(kinds.map(([kind, rows]) => [kind, summary(rows)])));
