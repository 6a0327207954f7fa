// A player of an earlier release takes the update to this one. `scripts/test-update` runs this.
import assert from "node:assert/strict";
import { test } from "node:test";
import { chromium } from "@playwright/test";
import { App } from "../browser/support/app.js";
import { launchOptions, readSite, serve } from "../browser/support/site.js";

const stored = (page) => page.evaluate(() => Object.entries(localStorage).filter(([key]) => key.includes("round:")).sort());

/** What the player would miss: each level's stars, the totals, and the jugs of the level in progress. */
async function belongings(app) {
  await app.go("journey");
  await app.page.locator("[data-testid=level][data-stars='3']").first().waitFor();
  const won = app.page.locator("[data-testid=level]:not([data-stars='0'])");
  const stars = await won.evaluateAll((levels) => levels.map((level) => [level.getAttribute("href"), level.dataset.stars]));
  await app.go("stats");
  await app.page.locator(".totals dd").first().waitFor();
  const totals = await app.page.locator(".totals dd").allTextContents();
  await app.go("play");
  await app.jugs.first().waitFor();
  const jugs = (await app.jugs.allTextContents()).map((text) => text.match(/\d+\/\d+/)[0]);
  return { stars, totals, jugs, rounds: await stored(app.page) };
}

test("stars, a streak and a level in progress come through the update", async (run) => {
  const host = await serve({ files: readSite(process.env.EARLIER) });
  const browser = await chromium.launch(launchOptions);
  run.after(() => Promise.all([browser.close(), host.stop()]));
  const page = await browser.newPage({ reducedMotion: "reduce" });
  const app = new App(page, host);

  for (const day of ["2027-01-04", "2027-01-05"]) {
    await page.clock.setFixedTime(`${day}T12:00`);
    await (await app.open("daily")).win();
  }
  for (const level of [0, 1, 2]) {
    await app.open("journey");
    await app.get("level").nth(level).press("Enter");
    await app.jugs.first().waitFor();
    if (level < 2) await app.win();
    else await app.play("f1");
  }
  await page.getByText("Ready to play offline").waitFor();
  const before = await belongings(app);
  assert.equal(before.stars.length, 2);
  assert.equal(before.totals[3], "2");
  assert.match(before.jugs[0], /^(\d+)\/\1$/);

  host.files = readSite();
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await app.button("Update").waitFor();
  await Promise.all([page.waitForEvent("load"), app.press("Update")]);
  await app.started();
  assert.ok(host.files.has(await page.locator("#program").getAttribute("content")));
  assert.deepEqual(await belongings(app), before);

  await host.stop();
  await app.link("Halving eight").click();
  assert.equal(await app.get("fewest-moves").textContent(), "7");
});
