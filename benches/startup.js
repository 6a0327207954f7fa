// Return visits from the offline cache, on a phone's viewport with the CPU slowed 4x.
// The builds are interleaved, so that their ratio holds on a noisy machine.
import { setTimeout as sleep } from "node:timers/promises";
import { serve } from "../tests/browser/support/site.js";
import { builds, launch, median, storeRounds, tab } from "./support.js";

const RUN_COUNT = Number(process.env.RUNS ?? 11);
const ROUND_COUNTS = [0, 10_000];
const PAGES = [
  { name: "daily", route: "daily", selector: "[data-testid=jug]" },
  { name: "level", route: "play?jugs=3,5&target=4&mode=journey", selector: "[data-testid=jug]" },
  { name: "Solve", route: "solve?jugs=3,5&target=4", selector: "[data-testid=verdict]" },
  { name: "visualizer", route: "learn?jugs=3,5&target=4", selector: "[data-testid=next-state]" },
];
const browser = await launch();

/** Serves `files`, and returns a profile that has their offline copy and `roundCount` rounds. */
async function createProfile(files, roundCount) {
  const host = await serve({ files });
  const context = await browser.newContext({ viewport: { width: 360, height: 640 }, isMobile: true });
  const page = await context.newPage();
  await page.goto(`${host.url}#/help`);
  await page.getByText("Ready to play offline").waitFor();
  await storeRounds(page, roundCount);
  await sleep(1000);
  await page.close();
  return { host, context };
}

/** Returns the time from the start of the navigation until `selector` has been painted. */
async function timeVisit({ host, context }, { route, selector }) {
  const page = await tab(context, 4);
  await page.addInitScript((selector) => window.shown(selector).then((time) => console.info("painted", time)), selector);
  // Polling the page would run scripts on its slowed CPU.
  const reported = page.waitForEvent("console", (message) => message.text().startsWith("painted"));
  await page.goto(`${host.url}#/${route}`, { waitUntil: "commit" });
  const time = Number((await reported).text().split(" ")[1]);
  await page.close();
  return time;
}

const rows = {};
for (const roundCount of ROUND_COUNTS) {
  const profiles = await Promise.all(Object.values(builds).map((files) => createProfile(files, roundCount)));
  for (const page of PAGES) {
    const times = profiles.map(() => []);
    for (let run = 0; run < RUN_COUNT; run++) {
      for (const [index, profile] of profiles.entries()) times[index].push(await timeVisit(profile, page));
    }
    const [current, baseline] = times.map(median);
    const comparison = baseline && { "baseline, ms": Math.round(baseline), ratio: +(current / baseline).toFixed(2) };
    rows[`${page.name}, ${roundCount} rounds`] = { ms: Math.round(current), ...comparison };
  }
  await Promise.all(profiles.flatMap(({ host, context }) => [context.close(), host.stop()]));
}
await browser.close();
console.table(rows);
