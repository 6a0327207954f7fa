import { devices } from "@playwright/test";
import { BOARD, expect, test } from "./support/app.js";
import { layoutFaults } from "./support/layout.js";
import { selectCases } from "./support/matrix.js";

const DAILY = "daily?date=2027-01-01";
const WARNING = "Safari may delete your rounds";

const promiseToKeep = (page, agrees) =>
  page.addInitScript((agrees) => {
    if (!navigator.storage) return;
    navigator.storage.persist = async () => {
      window.asked = true;
      return agrees;
    };
  }, agrees);

/** Waits out the pause in which a warning would have come. */
async function expectNoWarning({ page }) {
  await page.waitForFunction(() => window.asked);
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 1200)));
  await expect(page.getByText(WARNING)).toHaveCount(0);
}

test("a browser that does not delete saves after a week is asked to keep them, and gives no warning", async ({ app, page }) => {
  await promiseToKeep(page, false);
  await (await app.open(DAILY)).win();
  await expectNoWarning(app);
});

test.describe("in Safari", () => {
  test.use({ userAgent: devices["iPhone 13"].userAgent, viewport: { width: 360, height: 640 } });

  for (const [width, height] of selectCases([[320, 568]], [[360, 640], [640, 360], [1280, 800]])) {
    test(`at ${width} px the warning is seen and heard, with the result`, async ({ app, page }) => {
      await promiseToKeep(page, false);
      await page.setViewportSize({ width, height });
      await (await app.open(DAILY)).win();
      await expect(page.locator(".notice", { hasText: WARNING })).toBeInViewport({ ratio: 1 });
      await expect(app.get("outcome")).toBeInViewport({ ratio: 1 });
      await expect(app.speech).toContainText(WARNING);
      await app.expectAccessible();
      await expect.poll(() => page.evaluate(layoutFaults)).toEqual([]);
    });
  }

  test("after “Save a backup”, the warning comes back until it is dismissed", async ({ app, page }) => {
    await promiseToKeep(page, false);
    await (await app.open(DAILY)).win();
    // The page cannot tell whether a download succeeded, so starting one is not an answer.
    await Promise.all([page.waitForEvent("download"), app.press("Save a backup")]);
    await page.reload();
    await Promise.all([page.waitForEvent("download"), app.press("Save a backup")]);
    await expect(app.button("Copy as text")).toBeFocused();
    await expect(app.speech).toContainText("If it is not there");
    await app.press("Dismiss");
    await expect(page.locator(".jug:focus")).toHaveCount(1);
  });

  test("the warning comes back until it is dismissed, and again after ten more rounds", async ({ app, page }) => {
    await promiseToKeep(page, false);
    await (await app.open(DAILY)).win();
    await app.button("Dismiss").waitFor();
    await page.reload();
    await app.press("Dismiss");
    await expect(page.locator(".jug:focus")).toHaveCount(1);
    await (await app.open(BOARD)).win();
    await expectNoWarning(app);

    await page.evaluate((key) => {
      for (let round = 0; round < 9; round++) localStorage.setItem(`${key}&round=${round}`, localStorage.getItem(key));
    }, `water-jugs:round:${BOARD}`);
    await page.reload();
    await expect(page.locator(".notice", { hasText: WARNING })).toBeVisible();
  });

  test("there is no warning if it agrees to keep the saves", async ({ app, page }) => {
    await promiseToKeep(page, true);
    await (await app.open(DAILY)).win();
    await expectNoWarning(app);
  });

  test("there is no warning on the Home Screen", async ({ app, page }) => {
    await promiseToKeep(page, false);
    await page.addInitScript(() => (navigator.standalone = true));
    await (await app.open(DAILY)).win();
    await expectNoWarning(app);
  });
});
