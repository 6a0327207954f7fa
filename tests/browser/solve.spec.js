import { readFileSync } from "node:fs";
import { expect, test } from "./support/app.js";
import { TOO_LARGE } from "./support/states.js";

const SLOW = `solve?${TOO_LARGE}`;

test("a typed puzzle is solved, named in the address, and can be saved as text", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open("solve");
  await page.getByLabel("Jugs", { exact: true }).pressSequentially("3L and 5 litres");
  await expect(app.get("input-error")).toHaveCount(0);
  await page.getByLabel("Target").fill(" 4 ");
  await expect(app.get("fewest-moves")).toHaveText("6");
  expect(await app.address()).toBe("solve?jugs=3,5&target=4");
  await expect(page.locator(".sum")).toHaveText("4 = 2×5 − 2×3");
  await expect(app.speech).toContainText("Solvable in 6 moves");
  await app.press("Copy solution");
  await expect(app.speech).toContainText("Copied");
  const [download] = await Promise.all([page.waitForEvent("download"), app.press("Download")]);
  const text = readFileSync(await download.path(), "utf8");
  expect(text).toContain("6. Pour the 5-litre jug into the 3-litre jug. (3, 4)\n");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(text);
});

test("the options describe any puzzle, which can then be played", async ({ app, page }) => {
  await app.open("solve?jugs=8,5,3&target=4");
  await page.locator("main summary").press("Enter");
  await page.getByLabel("Starting amounts").fill("8 0 0");
  await page.getByRole("group", { name: "Water tap" }).getByRole("button", { name: "No" }).click();
  for (const goal of ["One jug", "Exact amounts"]) {
    await app.press(goal);
    await expect(app.button(goal)).toHaveAttribute("aria-pressed", "true");
    await expect(app.button(goal)).toBeFocused();
  }
  await expect(app.get("input-error")).toContainText("1 amount for 3 jugs");
  await page.getByLabel("Target").fill("4, 4, *");
  await expect(app.get("fewest-moves")).toHaveText("7");
  expect(await app.address()).toBe("solve?jugs=8,5,3&start=8,0,0&tap=no&goal=exact&target=4,4,*");
  await app.press("Play this");
  await app.expectJugs("8/8 0/5 0/3");
  await app.play("f2");
  await expect(app.speech).toContainText("no tap and no drain");
  await app.play("p12 p23 p31 p23 p12 p23 p31");
  await app.expectOutcome("won");
});

test("bad input keeps its text, and takes the old answer away", async ({ app, page }) => {
  await app.open("solve?jugs=3,5&target=4");
  const jugs = page.getByLabel("Jugs", { exact: true });
  await jugs.fill("1,000");
  await expect(jugs).toHaveAccessibleDescription(/ambiguous/);
  await expect(jugs).toHaveValue("1,000");
  await expect(app.get("verdict")).toHaveCount(0);
  await page.reload();
  await expect(jugs).toHaveValue("1,000");
  await expect(jugs).toHaveAccessibleDescription(/ambiguous/);
  await app.press("Clear the form");
  await expect(jugs).toHaveValue("");
  expect(await app.address()).toBe("solve");
});

test("each verdict gives its reason", async ({ app }) => {
  await app.open("solve");
  for (const [query, verdict, reason] of [
    ["jugs=1000000000,999999998&target=7", "impossible", "not a multiple of 2"],
    ["jugs=0,0&target=0", "solvable", "Fewest moves: 0"],
    ["jugs=1000000000,999999999&target=500000000", "solvable", "about 2,000 million moves"],
    [TOO_LARGE, "too-large", "20 million states or 256 MB"],
  ]) {
    await app.go(`solve?${query}`);
    await expect(app.get("verdict")).toContainText(reason, { timeout: 120_000 });
    await app.expectVerdict(verdict);
  }
});

test("a search gives way to Cancel or to an edit, and its late answer is dropped", async ({ app, page }) => {
  await app.holdWorker();
  await app.open("solve?jugs=97,101&target=4");
  await app.button("Cancel").dblclick();
  await expect(app.speech).toHaveText("Search cancelled.");
  await app.press("Search again");
  await page.getByLabel("Target").fill("97");
  await page.evaluate(() => window.release());
  await expect(app.get("fewest-moves")).toHaveText("1");
});

test("a huge search shows progress, and its memory is given back", async ({ app, page }) => {
  await page.addInitScript(() => {
    new MutationObserver(() => (window.progress ||= /\d,\d{3},\d{3} states so far/.test(document.body?.textContent))).observe(document, { childList: true, subtree: true });
  });
  const started = page.waitForEvent("worker");
  await app.open(SLOW);
  const closed = (await started).waitForEvent("close", { timeout: 0 });
  await page.waitForFunction(() => window.progress);
  await app.link("Play").click();
  await closed;
  await expect(app.jugs).toHaveCount(3);
});

test("a route of two million moves is shown a page at a time", async ({ app, page }) => {
  await app.open("solve?jugs=999983,1000000&target=500000");
  await expect(app.get("fewest-moves")).toHaveText("1,999,980");
  await expect(app.link("Play this")).toHaveCount(0);
  await app.press("Last move");
  await expect(page.locator(".route .marked")).toContainText(/^1,999,980.*500000/);
});

test("a classic is opened by keyboard, and the heading takes focus", async ({ app, page }) => {
  await app.open("solve");
  const classics = await page.locator(".entries a").all();
  expect(classics).toHaveLength(12);
  await classics[0].press("Enter");
  await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
  await app.expectVerdict("solvable");
});

test("the least water, every amount and every match can be asked for", async ({ app, page }) => {
  await app.open("solve?jugs=5,3&goal=jug&jug=1&target=4");
  await app.press("Water moved");
  await expect(app.get("water")).toHaveText("19");
  await app.press("Every state that meets the goal");
  await expect(app.get("match")).toHaveText(["(4, 3)", "(4, 0)"]);
  await page.getByLabel("Target").fill("");
  await expect(app.get("verdict")).toContainText("6 amounts");
  const [download] = await Promise.all([page.waitForEvent("download"), app.press("Download")]);
  expect(readFileSync(await download.path(), "utf8")).toContain("6 moves");
});

test("an impossible amount offers its neighbours, and a unit carries into Play", async ({ app, page }) => {
  await app.open("solve");
  await page.getByLabel("Jugs", { exact: true }).fill("1.5 gallons, 2.5 gallons");
  await page.getByLabel("Target").fill("1.75");
  await app.expectVerdict("impossible");
  await app.press("2 gallons");
  await expect(app.get("fewest-moves")).toHaveText("6");
  await app.press("Play this");
  await app.play("f2");
  await expect(app.speech).toContainText("2.5-gallon jug");
});

test("a route that is not proven shortest says so, on screen and when copied", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open("solve?jugs=239,326,577,766&goal=exact&target=0,0,102,106");
  await expect(app.get("verdict")).toContainText(/takes \d+ moves; at least \d+ are needed/);
  await expect(app.get("fewest-moves")).toHaveCount(0);
  await app.press("Copy solution");
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain("Not proven shortest");
});

test("fractions are solved as typed, and a nearest amount keeps the unit", async ({ app, page }) => {
  await app.open("solve");
  await page.getByLabel("Jugs", { exact: true }).pressSequentially("1 1/2, 2 1/2");
  await page.getByLabel("Target").fill("2");
  await expect(app.get("fewest-moves")).toHaveText("6");
  await page.getByLabel("Target").fill("3/4 cup");
  await app.press("1 cup");
  await expect(page.getByLabel("Target")).toHaveValue("1 cup");
  expect(await app.address()).toBe("solve?jugs=1.5,2.5&target=1&unit=cups");
});

test("an option that is folded away is still shown, and can be taken off", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 750 });
  await app.open("solve?jugs=3,5&goal=total&target=4&least=moved&show=all");
  const inUse = page.locator(".in-use");
  await expect(inUse).toHaveText(["Goal: the total", "Least water moved", "Every state"]);
  await inUse.first().dblclick({ delay: 50 });
  await expect(inUse).toHaveCount(2);
  for (let left = 2; left > 0; left--) await inUse.first().press("Enter");
  await expect(app.get("fewest-moves")).toHaveText("6");
  await expect(page.locator("main summary")).toBeFocused();
  expect(await app.address()).toBe("solve?jugs=3,5&target=4");
});

test("one question does not spoil the next", async ({ app, page }) => {
  await app.open("solve");
  const jugs = page.getByLabel("Jugs", { exact: true });
  await jugs.fill("8, 5, 3");
  await page.getByLabel("Target").fill("4, 4, 0");
  await app.get("water-shared").click();
  await jugs.clear();
  await jugs.pressSequentially("12, 7, 5");
  await page.getByLabel("Target").fill("6, 6, 0");
  await expect(app.get("fewest-moves")).toHaveText("11");
  await expect(app.get("water-shared")).toContainText("Share out the 12 litres");
  await app.press("Play this");
  await app.expectJugs("12/12 0/7 0/5");
  await page.goBack();
  await page.getByLabel("Target").fill("2");
  await expect(app.get("fewest-moves")).toHaveText("2");
});

test("a tile in the list of amounts keeps what is to be least", async ({ app }) => {
  await app.open("solve?jugs=3,5&least=moved");
  await app.link("4 6 moves").click();
  await expect(app.get("water")).toHaveText("19");
});

test("a classic that is already open takes the reader back to its answer", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 750 });
  await app.open("solve");
  for (const classic of await page.locator(".entries a").all()) {
    for (let press = 0; press < 2; press++) {
      await classic.click();
      await expect(app.get("verdict")).toBeInViewport();
    }
  }
});

test("five nine-digit jugs get a route", async ({ app }) => {
  await app.open("solve?jugs=999999913,999990015,999900937,999000989,990000982&target=500000000");
  await expect(app.get("route-length")).toBeVisible();
});

test("the answer is in sight beside the last option, and after Enter on a phone", async ({ app, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await app.open("solve?jugs=3,5&target=4");
  await page.locator("main summary").click();
  await app.button("Every state that meets the goal").click();
  await expect(app.get("verdict")).toBeInViewport({ ratio: 1 });

  await page.setViewportSize({ width: 360, height: 640 });
  await app.open("solve?jugs=3,5&target=4");
  await page.getByLabel("Target").press("Enter");
  await expect(page.locator(".answer")).toBeFocused();
  await expect(page.locator(".route tbody tr").nth(3)).toBeInViewport();
});
