// The cost of drawing the board with the CPU slowed 4x: a move's first frame, the other frames of a
// pour, and an idle board. With BASELINE set, the builds take turns, so that both see the same load.
import { serve } from "../tests/browser/support/site.js";
import { act, builds, launch, median, tab } from "./support.js";

const POUR_COUNT = 30;
const SCREENS = [[390, 750], [1440, 810]];
const browser = await launch();

/** Runs in the page. Returns the main thread's time for each frame of an animation, and the intervals between the frames. */
async function recordFrames() {
  const [durations, intervals] = [[], []];
  let previous = await new Promise(requestAnimationFrame);
  while (document.getAnimations().length > 0) {
    const timestamp = await new Promise(requestAnimationFrame);
    const start = performance.now();
    durations.push((await scheduler.postTask(() => performance.now(), { priority: "user-blocking" })) - start);
    intervals.push(timestamp - previous);
    previous = timestamp;
  }
  return { durations, intervals };
}

/** Fills the middle jug, pours it into the jug at `targetIndex`, and empties both. */
async function measurePour(page, targetIndex, samples) {
  const clickAll = (controls) => page.evaluate((controls) => controls.forEach(([selector, index]) => document.querySelectorAll(selector)[index].click()), controls);
  const waitUntilIdle = () => page.waitForFunction(() => document.getAnimations().length === 0, null, { polling: 100 });
  samples.fills.push(await act(page, ".columns > :nth-child(2) .tap"));
  await clickAll([[".jug", 1]]);
  await waitUntilIdle();
  samples.pours.push(await act(page, `.columns > :nth-child(${targetIndex + 1}) .jug`));
  const { durations, intervals } = await page.evaluate(recordFrames);
  samples.durations.push(...durations);
  samples.intervals.push(...intervals);
  samples.worstIntervals.push(Math.max(...intervals));
  await clickAll([[".drain", 1], [".drain", targetIndex]]);
  await waitUntilIdle();
}

/** Returns the layouts and style recalculations, and the milliseconds of script, in five idle seconds. */
async function measureIdle(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable");
  const readMetrics = async () => Object.fromEntries((await devtools.send("Performance.getMetrics")).metrics.map(({ name, value }) => [name, value]));
  const before = await readMetrics();
  await page.waitForTimeout(5000);
  const after = await readMetrics();
  const getChange = (name) => after[name] - before[name];
  return `${getChange("LayoutCount") + getChange("RecalcStyleCount")} / ${(1000 * getChange("ScriptDuration")).toFixed(1)}`;
}

const results = {};
for (const [width, height] of SCREENS) {
  const runs = [];
  for (const [name, files] of Object.entries(builds)) {
    const host = await serve({ files });
    const page = await tab(await browser.newContext({ viewport: { width, height }, serviceWorkers: "block" }), 4);
    await page.goto(`${host.url}#/play?jugs=7,11,18&target=9&mode=practice`);
    await page.locator(".jug").first().waitFor();
    runs.push({ name, host, page, samples: { fills: [], pours: [], durations: [], intervals: [], worstIntervals: [] } });
  }
  for (let count = 0; count < POUR_COUNT; count++) {
    for (const { page, samples } of runs) await measurePour(page, count % 2 ? 0 : 2, samples);
  }
  for (const { name, host, page, samples } of runs) {
    results[`${width}x${height}, ${name}`] = {
      "fill ms": +median(samples.fills).toFixed(1),
      "pour ms": +median(samples.pours).toFixed(1),
      "later frame ms": +median(samples.durations).toFixed(1),
      "worst interval ms": +median(samples.worstIntervals).toFixed(1),
      "late frames %": +((100 * samples.intervals.filter((interval) => interval > 20).length) / samples.intervals.length).toFixed(1),
      "idle renders / script ms": await measureIdle(page),
    };
    await page.context().close();
    await host.stop();
  }
}
console.table(results);
await browser.close();
