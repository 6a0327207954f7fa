// Each feature, timed through the page from the action to the frame that shows its result.
// An argument runs only those whose names match it.
import { serve } from "../tests/browser/support/site.js";
import { act, launch, median, savedRounds, storeRounds, tab } from "./support.js";

const [browser, host] = await Promise.all([launch(), serve()]);
const results = {};

/** Opens an address in a new profile, and reports the times that `measure` gathers there. */
async function bench(name, { slowdown = 1, address = "help", ready = "footer", rounds = 0 }, measure) {
  if (!name.match(process.argv[2])) return;
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 } });
  const page = await tab(context, slowdown);
  await page.goto(`${host.url}#/${address}`);
  await Promise.all([page.locator(ready).first().waitFor(), page.getByText("Ready to play offline").waitFor()]);
  await storeRounds(page, rounds);
  await page.waitForTimeout(rounds ? 2000 : 300);
  await page.evaluate(() => {
    window.longest = 0;
    const note = (list) => list.getEntries().forEach((task) => (window.longest = Math.max(window.longest, task.duration)));
    new PerformanceObserver(note).observe({ type: "longtask" });
  });
  const times = await measure(page);
  const longest = await page.evaluate(() => window.longest);
  results[name] = { CPU: `${slowdown}x`, "median ms": +median(times).toFixed(1), "worst ms": +Math.max(...times).toFixed(1), "task over 50 ms": longest || "none" };
  console.error(name, results[name]["median ms"]);
  await context.close();
}

async function repeat(count, once) {
  const times = [];
  for (let turn = 0; turn < count; turn++) times.push(await once(turn));
  return times;
}

/** Goes to an address, from Help, and waits for something there. */
const arrive = (address, selector, count = 5) => (page) =>
  repeat(count, () =>
    page.evaluate(async ([address, selector]) => {
      location.hash = "#/help";
      await window.when(() => document.title.startsWith("Help"));
      const began = performance.now();
      location.hash = `#/${address}`;
      return (await window.shown(selector)) - began;
    }, [address, selector]),
  );

const jug = "[data-testid=jug]";
const verdict = "[data-testid=verdict]";
const board = { slowdown: 4, address: "play?jugs=7,11,18&target=9", ready: jug };
const move = (page) => repeat(40, (turn) => act(page, turn % 2 ? ".drain" : ".tap"));
await bench("move", board, move);
await bench("move, 10,000 rounds saved", { ...board, rounds: 10_000 }, move);
const pour = (page) =>
  repeat(15, async () => {
    await page.evaluate(() => [".drain", ".columns > :nth-child(3) .tap", ".columns > :nth-child(3) .jug"].forEach((part) => document.querySelector(part).click()));
    await page.waitForTimeout(700);
    return act(page, jug);
  });
await bench("a pour", board, pour);

/** Plays a short round again and again, and times its last move. */
const ending = (address, moves) => (page) =>
  repeat(21, async () => {
    await page.evaluate(() => localStorage.clear());
    await arrive(address, jug, 1)(page);
    const controls = moves.map(([part, column]) => `.columns > :nth-child(${column}) .${part}`);
    for (const control of controls.slice(0, -1)) await act(page, control);
    await page.waitForTimeout(800);
    return act(page, controls.at(-1));
  });
const loss = ending("play?jugs=4,10,16&target=8", Array.from({ length: 8 }, (_, turn) => [turn % 2 ? "drain" : "tap", 1]));
const win = ending("play?jugs=2,5&target=3&mode=journey", [["tap", 2], ["jug", 2], ["jug", 1]]);
await bench("the move that loses a round", { slowdown: 4 }, loss);
await bench("the pour that wins a level", { slowdown: 4 }, win);
await bench("the same with motion off, card and all", { slowdown: 4 }, async (page) => (await page.emulateMedia({ reducedMotion: "reduce" }), win(page)));
/** The times between the next frames. */
const frameTimes = (page) =>
  page.evaluate(async () => {
    const frames = [];
    while (frames.length < 55) frames.push(await new Promise(requestAnimationFrame));
    return frames.slice(1).map((time, frame) => time - frames[frame]);
  });
await bench("a frame of a drag", board, async (page) => {
  const { x, y, width, height } = await page.locator(jug).last().boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  const drawn = frameTimes(page);
  await page.mouse.move(x - 2 * width, y + height / 2, { steps: 60 });
  return drawn;
});
await bench("deal", { slowdown: 4 }, arrive("play?new", jug, 15));
for (const family of ["two-jugs", "three-jugs", "right-jug", "head-start", "in-doubt", "fair-shares", "one-way", "two-at-once", "four-jugs"]) {
  await bench(`an extra, ${family}`, {}, arrive(`play?new&like=${family}`, jug, 25));
}
await bench("daily board", { slowdown: 4 }, arrive("daily", jug));
await bench("open 247,000 positions to play", {}, arrive("play?jugs=201,202,203&target=100", jug, 3));

const lesson = { slowdown: 4, ready: ".drawing" };
const scrub = (page) => repeat(30, (turn) => act(page, "[type=range]", ((turn * 7 + 3) % 31) / 30));
const step = (page) => repeat(30, () => act(page, "[data-testid=next-state]"));
for (const [name, query] of [
  ["2,400 states of two jugs", "jugs=599,601&target=9999"],
  ["2,400 states of three jugs", "jugs=19,20,21&target=99"],
  ["the same by A*", "jugs=19,20,21&target=99&order=astar"],
  ["the same by recursive DFS", "jugs=19,20,21&target=99&order=depth&variant=recursive"],
  ["the same by recursive deepening", "jugs=19,20,21&target=99&order=deepening&variant=recursive"],
]) {
  await bench(`visualizer step, ${name}`, { ...lesson, address: `learn?${query}&step=20000` }, async (page) => (await act(page, "[type=range]", 0.5), step(page)));
  await bench(`visualizer scrub, ${name}`, { ...lesson, address: `learn?${query}` }, scrub);
}

await bench("visualizer step, with Python", { ...lesson, address: "learn?jugs=19,20,21&target=99&order=astar&language=python" }, step);

for (const view of ["tree", "graph", "trace"]) {
  await bench(`visualizer step, ${view} of 54 states`, { ...lesson, ready: ".code", address: `learn?jugs=2,3,4&target=99&view=${view}&step=300` }, step);
}
await bench("visualizer step, a full trace", { ...lesson, ready: ".code", address: "learn?jugs=19,20,21&target=99&view=trace&step=3500" }, step);

for (const query of ["jugs=4,3&jug=1&target=2", "jugs=10,14,17&goal=any&target=5&order=astar"]) {
  await bench(`30 worksheet variants of ${query}`, {}, arrive(`worksheet?${query}&variants=30`, "[data-testid=worksheet-variant]"));
}

await bench("lesson line of Python", { ...lesson, address: "learn?part=7&language=python" }, (page) => repeat(30, () => act(page, ".line-buttons > :last-child")));
for (const part of [3, 8]) {
  await bench(`lesson step, part ${part}`, { ...lesson, address: `learn?part=${part}` }, step);
  await bench(`lesson scrub, part ${part}`, { ...lesson, address: `learn?part=${part}` }, scrub);
}

await bench("journey map, 10,000 rounds saved", { rounds: 10_000 }, arrive("journey", "[data-testid=level]"));
await bench("largest level, 10,000 rounds saved", { rounds: 10_000 }, arrive("play?jugs=14,163,25&target=99&mode=journey", jug));
await bench("statistics, 10 rounds", { rounds: 10 }, arrive("stats", ".totals"));
await bench("statistics, 10,000 rounds", { rounds: 10_000 }, arrive("stats", ".totals"));
for (const count of [10, 10_000]) {
  await bench(`export, ${count.toLocaleString("en")} rounds`, { address: "settings", rounds: count }, async (page) => {
    const button = page.getByRole("button", { name: "Export" });
    return [await button.evaluate(async (element) => {
      const start = performance.now();
      element.click();
      return (await window.shown(".toast")) - start;
    })];
  });
  await bench(`import, ${count.toLocaleString("en")} rounds`, { address: "settings" }, async (page) => {
    await page.evaluate(() => addEventListener("change", () => (window.began = performance.now()), true));
    const buffer = Buffer.from(JSON.stringify({ format: "water-jugs", version: 1, rounds: savedRounds(count) }));
    await page.getByLabel("Import").setInputFiles({ name: "rounds.json", mimeType: "application/json", buffer });
    return [await page.evaluate(async () => (await window.shown(".success")) - window.began)];
  });
}

for (const query of [
  "jugs=3,5&target=4",
  "jugs=998,999,1000&target=499",
  "jugs=999983,1000000&target=500000",
  "jugs=1000000000,999999999&target=4999999",
  "jugs=9973,9967,9949,9941,9931,9929&target=5000",
  "jugs=6926617,8520835,8007317,5799947,5503521,5171174,5197011&goal=total&target=18740003",
  "jugs=239,326,577,766&goal=exact&target=0,0,102,106",
  "jugs=314,315,316&target=157&least=moved",
  "jugs=998,999,1000",
  "jugs=9992,9993,9994,9995,9996,9997,9998,9999",
  "jugs=298,299,300&goal=total",
  "jugs=314,315,316&goal=exact&target=157,100,0",
  "jugs=1999983,999983,1000000&start=1999983,0,0&tap=no&target=500000",
]) {
  await bench(query, {}, arrive(`solve?${query}`, verdict));
}

await bench("the least water on 4 million states", {}, arrive("solve?jugs=999983,1000000&target=500000&least=moved", "[data-testid=water]"));

const RIDDLE = "A 12 litre jug is full, and jugs of 7 and 5 litres are empty. Get 1 litre. ";
for (const copyCount of [1, 26]) {
  const text = RIDDLE.repeat(copyCount);
  const query = new URLSearchParams({ jugs: text });
  await bench(`the amount buttons for a riddle of ${text.length} characters`, {}, arrive(`solve?${query}&typed`, "[data-testid=riddle-jug]"));
}
await bench("a URL just under the length limit", {}, arrive(`solve?jugs=3,5&${"amp;".repeat(24_000)}target=4`, verdict));
await bench("a URL over the length limit", {}, arrive(`solve?jugs=3,5&${"amp;".repeat(100_000)}target=4`, "[data-testid=input-error]"));

await bench("a short answer after ten long edits", { address: "solve?jugs=1000000000,999999999&target=1", ready: verdict }, async (page) => {
  for (let edit = 0; edit < 10; edit++) await page.getByLabel("Target").fill(String(4_999_990 + edit));
  const began = performance.now();
  await page.getByLabel("Target").fill("1");
  await page.getByTestId("fewest-moves").getByText("2", { exact: true }).waitFor();
  return [performance.now() - began];
});

await Promise.all([browser.close(), host.stop()]);
console.table(results);
