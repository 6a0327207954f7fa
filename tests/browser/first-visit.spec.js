import { BOARD, expect, test } from "./support/app.js";
import { serve } from "./support/site.js";

test.use({ expectsErrors: true });

/** Loads an address with the program held back, and gives the function that lets it through. */
async function beforeTheProgram(app, address = "") {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  app.host.held = (path) => path.endsWith(".wasm") && released;
  await app.page.goto("about:blank");
  await app.page.goto(app.host.url + address, { waitUntil: "domcontentloaded" });
  return async () => {
    release();
    await app.started();
  };
}

/** Every control, and every part with a handle: its text, where it is, and whether it has focus. */
const layout = (page) =>
  page.locator("header, header a, main a, main button, main [data-testid], .notice-area").evaluateAll((parts) =>
    parts.map((part) => [part.textContent, part.getBoundingClientRect().toJSON(), part === document.activeElement]),
  );

const dragTo = async (page, from, to) => {
  await from.hover();
  await page.mouse.down();
  await to.hover();
  await page.mouse.up();
};

for (const viewport of [{ width: 360, height: 640 }, { width: 1280, height: 800 }]) {
  test(`at ${viewport.width} px the first board is there before the program, and nothing moves after`, async ({ app, page }) => {
    await page.setViewportSize(viewport);
    const arrive = await beforeTheProgram(app);
    await app.expectJugs("0/3 0/5 0/8");
    const before = await layout(page);
    await arrive();
    expect(await layout(page)).toEqual(before);
    await expect.poll(app.address).toBe("play?jugs=3,5,8&target=6");
  });
}

for (const [how, jugs, fill] of [
  ["a finger", "3/3 0/5 0/8", (app) => app.button("Fill the 3-litre jug").tap()],
  ["a click", "0/3 5/5 0/8", (app) => app.button("Fill the 5-litre jug").click()],
  ["a drag", "0/3 5/5 0/8", (app) => dragTo(app.page, app.jugs.nth(1), app.button("Fill the 5-litre jug"))],
  ["a key", "0/3 0/5 8/8", (app) => app.play("f3")],
]) {
  test.describe(`with ${how}`, () => {
    test.use({ hasTouch: how === "a finger" });

    test("a fill is answered before the program, which starts from there", async ({ app, page }) => {
      const arrive = await beforeTheProgram(app);
      await expect(page.locator("#loading")).toBeVisible();
      await fill(app);
      await app.expectJugs(jugs);
      await expect(app.speech).toContainText(/^Filled/);
      await expect(app.get("moves-left")).toContainText("9");
      const coach = page.locator(".coach");
      await expect(coach).toBeHidden();
      const before = await layout(page);
      await arrive();
      await expect(coach).toBeVisible();
      await expect.poll(app.address).toBe("play?jugs=3,5,8&target=6");
      expect(await layout(page)).toEqual(before);
      expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
      await (await app.open()).expectJugs(jugs);
    });
  });
}

test("any other press is asked to wait, and does nothing later", async ({ app, page }) => {
  const arrive = await beforeTheProgram(app);
  await app.button("Fill the 3-litre jug").click();
  for (const press of [
    () => app.keys("Enter"),
    () => app.keys("ArrowDown"),
    () => app.keys("n"),
    () => app.button("Sound").dblclick(),
    () => app.button("Fill the 8-litre jug").click(),
    () => dragTo(page, app.jugs.first(), app.jugs.last()),
  ]) {
    await app.speech.evaluate((speech) => (speech.textContent = ""));
    await press();
    await expect(app.speech).toContainText("Not yet");
    await expect(page.locator("#loading")).toContainText("Not yet");
  }
  await app.expectAccessible();
  await arrive();
  await app.expectJugs("3/3 0/5 0/8");
  await expect(app.button("Sound")).toHaveAttribute("aria-pressed", "false");
  await expect(app.jugs.first()).toBeFocused();
  await app.keys("Enter ArrowRight ArrowRight Enter");
  await app.expectJugs("0/3 0/5 3/8");
});

test("an early fill outlasts a reload, and a link away and Back", async ({ app, page }) => {
  const arrive = await beforeTheProgram(app);
  await app.button("Fill the 5-litre jug").click();
  await page.reload({ waitUntil: "domcontentloaded" });
  await app.expectJugs("0/3 5/5 0/8");
  await app.link("Solve").click();
  await expect(app.jugs).toHaveCount(0);
  await page.goBack();
  await app.expectJugs("0/3 5/5 0/8");
  await app.link("Solve").click();
  await arrive();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Solve");
  await page.goBack();
  await app.expectJugs("0/3 5/5 0/8");
  expect(await page.evaluate(() => sessionStorage.length)).toBe(0);
});

test("a slow load shows and speaks its progress at any address, and moves nothing", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const host = await serve({ network: { latency: 0, bytesPerSecond: 200_000 } });
  await page.goto(`${host.url}#/learn`, { waitUntil: "domcontentloaded" });
  const bar = page.getByRole("progressbar", { name: "Loading Water Jugs" });
  await expect(bar).toBeInViewport({ ratio: 1 });
  await expect(app.speech).toHaveText(/^Loading Water Jugs… \d+%/);
  await page.waitForFunction(() => (document.querySelector("#loading-bar")?.value ?? 0) > 50);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Try the puzzle");
  await expect(app.speech).toHaveText("Ready.");
  await expect(bar).toHaveCount(0);
  const shift = await page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "layout-shift", buffered: true });
    return observer.takeRecords().reduce((total, entry) => total + entry.value, 0);
  });
  expect(shift).toBeLessThan(0.01);
  await host.stop();
});

test("a quick load shows no progress", async ({ app, page }) => {
  // With the clock stopped, any load is quick.
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await beforeTheProgram(app, "#/help");
  await page.clock.runFor(400);
  await expect(page.locator("#loading")).toBeHidden();
  await expect(app.speech).toBeEmpty();
  await page.clock.runFor(200);
  await expect(page.locator("#loading")).toBeVisible();
});

test("with a link or a saved round, the first board is never shown", async ({ app }) => {
  for (const address of [`#/${BOARD}`, ""]) {
    const arrive = await beforeTheProgram(app, address);
    await expect(app.link("Learn")).toBeVisible();
    await expect(app.jugs).toHaveCount(0);
    await arrive();
    await expect(app.jugs.last()).toContainText("/16");
    await app.play("f1");
  }
});
