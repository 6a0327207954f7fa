import { devices } from "@playwright/test";
import { BOARD, expect, test } from "./support/app.js";
import { layoutFaults } from "./support/layout.js";
import { selectCases } from "./support/matrix.js";
import { fillStorage, writeStorage } from "./support/storage.js";
import { checkForUpdate, nextRelease } from "./support/update.js";

const SCREENS = selectCases([[320, 568]], [[360, 640], [375, 553], [375, 667], [640, 360], [1280, 800]]);

test.use({ reducedMotion: "reduce", serviceWorkers: "allow", userAgent: devices["iPhone 13"].userAgent });

/** Returns the bounds in the page of each jug and button, except a notice's own and those that come and go. */
const getControlBounds = (page) =>
  page.locator("main nav a, .board button, [data-testid=outcome] .button, [data-testid=new-board], [data-testid=hint]").evaluateAll((controls) =>
    controls.map((control) => {
      const { x, y, width, height } = control.getBoundingClientRect();
      // Hint is narrower once it costs no star.
      return (control.matches("[data-testid=hint]") ? [y + scrollY] : [x, y + scrollY, width, height]).map(Math.round);
    }),
  );

/** Runs in the page. Lists the text of each notice, control and counter that a notice or a toast overlaps. */
function listCoveredParts() {
  const findVisible = (selector) => [...document.querySelectorAll(selector)].filter((part) => part.checkVisibility() && !part.closest(".unseen"));
  const overlaps = (first, second) => {
    const [a, b] = [first, second].map((part) => part.getBoundingClientRect());
    return Math.min(Math.min(a.right, b.right) - Math.max(a.left, b.left), Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top)) > 2;
  };
  const parts = findVisible(".notice, .toast, main nav a, .tap, .goal, .counter > *, [data-testid=outcome], [data-testid=ruler-mark]");
  return findVisible(".notice").flatMap((notice) => parts.filter((part) => part !== notice && overlaps(part, notice)).map((part) => part.textContent));
}

/** Returns a function that waits for a notice, and checks that nothing has moved since this call. */
async function watchLayout({ page }) {
  const expected = await getControlBounds(page);
  return async (text) => {
    await expect(page.locator(".notice-area .notice:visible")).toHaveText([text]);
    expect(await getControlBounds(page), String(text)).toEqual(expected);
    expect(await page.evaluate(listCoveredParts), String(text)).toEqual([]);
  };
}

for (const [width, height] of SCREENS) {
  test.describe(`at ${width}x${height}`, () => {
    test.use({ viewport: { width, height } });

    test("tips, refusals, the save warning and an update take turns, and move nothing", async ({ app, page }) => {
      await app.open("play?jugs=3,7,10&target=5");
      await page.getByText("Ready to play offline").waitFor();
      const expectNotice = await watchLayout(app);
      const fill = (capacity) => app.button(`Fill the ${capacity}-litre jug`).click();
      await expectNotice(/Click Fill/);
      await fill(3);
      await expectNotice(/one jug, then another/);
      await fill(3);
      await expectNotice(/already full/);
      await page.evaluate(fillStorage);
      await fill(7);
      await expectNotice(/cannot save/);
      expect(await page.evaluate(layoutFaults)).toEqual([]);
      await Promise.all([page.waitForEvent("download"), app.button("Export").click()]);
      await expect(page.locator(".toast")).toBeVisible();
      await expectNotice(/Copy as text/);
      app.host.files = nextRelease(app.host.files);
      await checkForUpdate(app);
      await app.button("Dismiss").click();
      await expectNotice(/A new version/);
      await app.button("Dismiss").click();
      await expectNotice(/one jug, then another/);
    });

    test("the link to the last round and a damaged save move nothing", async ({ app, page }) => {
      await app.open("help");
      await writeStorage(app, `water-jugs:round:${BOARD}`, "v=1&jugs=4");
      await app.go(BOARD);
      let expectNotice = await watchLayout(app);
      await expectNotice(/is damaged/);
      await app.button("Dismiss").click();
      await expectNotice(/Click Fill/);
      await page.locator(".tap").first().click();
      await app.get("new-board").click();
      await app.link("Resume it").waitFor();
      expectNotice = await watchLayout(app);
      await expectNotice(/Resume it/);
      await page.locator(".tap").first().click();
      await expectNotice(/one jug, then another/);
    });

    test("a level's advice, a hint, a dead end and an undo move nothing", async ({ app, page }) => {
      await app.open("play?jugs=2,3,9&target=4&mode=journey");
      let expectNotice = await watchLayout(app);
      await expectNotice(/Work backwards/);
      await app.get("hint").click();
      await expectNotice(/Then pour/);
      await page.locator(".tap").last().click();
      await expectNotice(/6 litres remain/);

      await app.open("play?jugs=4,8,10&start=1,6,6&target=9&mode=practice");
      const expected = await getControlBounds(page);
      await app.button("Empty the 4-litre jug").click();
      await expect(page.locator(".notice-area")).toContainText("Dead end");
      expect(await getControlBounds(page)).toEqual(expected);
      await app.get("undo").click();
      await expect(app.button("Redo")).toBeVisible();
      expect(await getControlBounds(page)).toEqual(expected);
    });

    test("Safari's warning and text to copy move nothing after a round", async ({ app, page }) => {
      await page.addInitScript(() => {
        // The script also runs in about:blank, which has neither API.
        if (!navigator.storage) return;
        navigator.storage.persist = () => new Promise((resolve) => (window.refusePersistence = () => resolve(false)));
        navigator.clipboard.writeText = () => Promise.reject(new Error());
      });
      await (await app.open("daily?date=2027-01-01")).win();
      await page.reload();
      await page.waitForFunction(() => window.refusePersistence);
      await app.frames(2);
      const expectNotice = await watchLayout(app);
      await page.evaluate(() => window.refusePersistence());
      await expectNotice(/Safari may delete/);
      await app.press("Share result");
      await expect(page.getByLabel("Text to copy")).toBeFocused();
      await expectNotice(/Safari may delete/);
      await app.press("Done");
      await expect(app.button("Share result")).toBeFocused();
    });
  });
}

test("the save warning is also shown where a board cannot be opened", async ({ app, page }) => {
  await app.open(BOARD);
  await page.evaluate(fillStorage);
  await app.play("f3");
  await app.go("play?jugs=2,3,4,5,6,7&target=1");
  await expect(page.getByText("too large to play")).toBeVisible();
  await expect(page.getByRole("alert").getByText("cannot save")).toBeVisible();
});
