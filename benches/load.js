// Load times on a slow phone: 1.6 Mbit/s, 150 ms a request, and the CPU slowed 4x.
import { setTimeout as sleep } from "node:timers/promises";
import { gzippedSizes, serve } from "../tests/browser/support/site.js";
import { act, builds, launch, median, storeRounds, tab } from "./support.js";

const RUNS = 5;
const DIE_HARD = "die-hard-water-jug-riddle.html";
const LESSON = "water-jug-problem-bfs-python.html";
const network = { latency: 150, bytesPerSecond: 200_000 };
const phone = { viewport: { width: 360, height: 640 }, isMobile: true };
const browser = await launch();

/** Any question to the page runs a script in it, on the slowed CPU. So it is left alone to paint. */
async function open(page, url) {
  await page.goto(url, { waitUntil: "commit" });
  await sleep(2000);
}

/** Runs in the page. Presses the first jug's tap or drain the moment it is there. */
function playAtOnce() {
  window.shift = 0;
  const add = (list) => list.getEntries().forEach((entry) => (window.shift += entry.value));
  new PerformanceObserver(add).observe({ type: "layout-shift", buffered: true });
  const jug = () => document.querySelector("[data-testid=jug]").textContent;
  window.times = window.shown("[data-testid=jug]").then(async (board) => {
    const before = jug();
    document.querySelector(before.startsWith("0/") ? ".tap" : ".drain").click();
    const answered = await window.when(() => jug() !== before);
    return { board, answered, live: await window.shown("body:not(:has(#loading)) [data-testid=jug]") };
  });
}

/** Runs in the page. When the largest text on its first screen was painted. */
const textPainted = () =>
  new Promise((resolve) => {
    const last = (list) => resolve(list.getEntries().at(-1).startTime);
    new PerformanceObserver(last).observe({ type: "largest-contentful-paint", buffered: true });
  });

/** What the browser and the network take for a page of one word, which nothing can beat. */
async function floor() {
  const host = await serve({ network, files: new Map([["index.html", Buffer.from("<!doctype html><p>Water")]]) });
  const context = await browser.newContext(phone);
  const page = await tab(context, 4);
  await open(page, host.url);
  const painted = await page.evaluate(textPainted);
  await Promise.all([context.close(), host.stop()]);
  return painted;
}

async function visit(context, host) {
  const page = await tab(context, 4);
  await page.addInitScript(playAtOnce);
  await open(page, host.url);
  const times = await page.evaluate(() => window.times);
  await page.getByText("Ready to play offline").waitFor();
  return { page, ...times, shift: await page.evaluate(() => window.shift) };
}

/** A first visit to an article: when its text is painted, and how long its Play then takes. */
async function read(host, file) {
  const context = await browser.newContext(phone);
  const page = await tab(context, 4);
  await open(page, host.url + file);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const readable = await page.evaluate(textPainted);
  await page.addInitScript(() => (window.playable = window.shown(".jug")));
  await page.locator("main .primary").first().click();
  const playable = await page.waitForFunction(() => window.playable).then((time) => time.jsonValue());
  await context.close();
  return { readable, playable };
}

const figures = {};
for (let run = 0; run < RUNS; run++) {
  for (const [build, files] of Object.entries(builds)) {
    const note = (name, value) => ((figures[name] ??= {})[build] ??= []).push(value);
    note("a page of one word, ms", await floor());
    const host = await serve({ network, files });
    const context = await browser.newContext(phone);
    const first = await visit(context, host);
    note("board on screen, ms", first.board);
    note("first move answered, ms", first.answered);
    note("fully live, ms", first.live);
    note("layout shift, thousandths", 1000 * first.shift);
    await first.page.close();
    const again = await visit(context, host);
    note("return visit, board on screen, ms", again.board);
    await storeRounds(again.page, 10_000);
    await again.page.waitForTimeout(1000);
    await again.page.close();
    const { page, board } = await visit(context, host);
    note("the same with 10,000 rounds saved, ms", board);
    await page.goto(`${host.url}#/play?jugs=7,11,18&target=9`);
    await page.getByText("/18").waitFor();
    for (let turn = 0; turn < 12; turn++) note("a move, ms", await act(page, turn % 2 ? ".drain" : ".tap"));
    note("download, gzipped, KB", [...gzippedSizes(files).values()].reduce((total, size) => total + size) / 1000);
    await context.close();
    if (files.has(DIE_HARD)) {
      const { readable, playable } = await read(host, DIE_HARD);
      note("an article readable, ms", readable);
      note("from its Play to a live board, ms", playable);
      note("the longest article readable, ms", (await read(host, LESSON)).readable);
    }
    await host.stop();
  }
}
await browser.close();

const medians = (row) => Object.fromEntries(Object.entries(row).map(([build, values]) => [build, +median(values).toFixed(1)]));
console.table(Object.fromEntries(Object.entries(figures).map(([name, row]) => [name, medians(row)])));
