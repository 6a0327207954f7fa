import { expect, test } from "./support/app.js";

test.use({ reducedMotion: "reduce" });

test("on a phone on its side the jugs are on the first screen, however long the ruler", async ({ app, page }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await app.open("play?jugs=30,31,32,33,2&start=30,0,0,0,0&tap=no&target=4");
  await expect(app.jugs.first()).toBeInViewport({ ratio: 1 });
});

test("on a small projector a level's buttons are on the first screen", async ({ app, page }) => {
  await page.setViewportSize({ width: 960, height: 540 });
  await app.open("play?jugs=2,5,6&start=0,0,6&tap=no&goal=exact&target=*,3,3&mode=journey");
  await expect(app.get("undo")).toBeInViewport({ ratio: 1 });
});

test("on a phone on its side the lesson's buttons are beside its text", async ({ app, page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await app.open("learn");
  await expect(app.button("Fill the 3-litre jug")).toBeInViewport({ ratio: 1 });
});

test("on a phone a classic's answer is on the first screen", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await app.open("solve");
  await app.press("Halving eight: 8, 5 and 3");
  await expect(app.get("fewest-moves")).toBeInViewport();
});

test.describe("in the oldest browsers named", () => {
  test("the lesson's graph has its height, and every mark is drawn", async ({ app, page }) => {
    // They drop a declaration that they cannot parse, as Chromium does once it has been misspelt.
    await page.addInitScript(() => {
      const misspellStyles = () => {
        for (const style of document.querySelectorAll("style")) {
          const css = style.textContent.replaceAll("100svh", "100xxx").replace(/"( ?)\/( ?"")/g, '"$1!$2');
          if (css !== style.textContent) style.textContent = css;
        }
      };
      new MutationObserver(misspellStyles).observe(document, { childList: true, subtree: true });
    });
    await app.open("learn?jugs=3,5&target=4");
    expect(await page.locator(".drawing").first().evaluate((graph) => graph.getBoundingClientRect().height)).toBeGreaterThan(150);
    for (const [address, selector, pseudo, mark, moves] of [
      ["play?jugs=3,5&goal=exact&target=0,4", ".wanted", "::after", "★"],
      ["play?jugs=3,5&target=2", ".remark", "::before", "◆", "f1 e1 f2 p21"],
      ["solve?jugs=3,5&target=4", "[data-testid=verdict] i", "::before", "✓"],
      ["solve?jugs=x", ".error", "::before", "⚠"],
    ]) {
      await app.open(address);
      if (moves) await app.play(moves);
      const content = await page.locator(selector).first().evaluate((part, pseudo) => getComputedStyle(part, pseudo).content, pseudo);
      expect(content).toMatch(new RegExp(`^"${mark}[^/]*$`));
    }
  });
});

test("the app and the articles opt out of automatic darkening", async ({ app, page, context }) => {
  const devtools = await context.newCDPSession(page);
  // Auto Dark Theme applies to a light page on a system that prefers dark.
  await page.emulateMedia({ colorScheme: "dark" });
  await (await app.open("settings")).press("Light");
  for (const open of [() => app.open("play?jugs=3,5&target=4"), () => page.goto(`${app.host.url}milkman-puzzle.html`)]) {
    await open();
    await expect(page.locator("head meta[name=darkreader-lock]")).toHaveCount(1);
    const captureScreen = async (enabled) => {
      await devtools.send("Emulation.setAutoDarkModeOverride", { enabled });
      return page.screenshot({ clip: { x: 0, y: 0, width: 800, height: 400 } });
    };
    await expect(async () => expect((await captureScreen(true)).equals(await captureScreen(false))).toBe(true)).toPass({ timeout: 10_000 });
  }
});
