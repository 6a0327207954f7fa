import { BOARD, expect, test, WIN } from "./support/app.js";

const getBounds = (locator) => locator.evaluate((element) => element.getBoundingClientRect().toJSON());

test("the playing screen has only the controls that can be used", async ({ app, page }) => {
  await app.open(`${BOARD}&mode=practice`);
  await app.play("f3");
  await expect(page.getByRole("button", { name: /Share|Redo/ })).toHaveCount(0);
  const undoBounds = await getBounds(app.get("undo"));
  await app.get("undo").click();
  expect((await getBounds(app.get("undo"))).left).toBe(undoBounds.left);
  await app.press("Redo");
  await expect(app.button("Redo")).toHaveCount(0);
  await expect(page.locator(".jug:focus")).toHaveCount(1);

  await expect(app.button("Read the board")).toHaveCSS("clip-path", "inset(50%)");
  await app.press("Read the board");
  await expect(app.button("Read the board")).toHaveCSS("clip-path", "none");
  await expect(page.getByRole("img", { name: /^Ruler/ })).toHaveAccessibleDescription(/greatest common divisor of the jug sizes is 2/);
});

test("the scene spans the screen, has a pipe only with a tap, and follows the chapter", async ({ app, page }) => {
  const getSky = () => page.locator(".screen").evaluate((screen) => getComputedStyle(screen).backgroundImage);
  await app.open(BOARD);
  expect(await getBounds(page.locator(".pipe"))).toMatchObject({ left: 0, width: await page.evaluate(() => document.body.clientWidth) });
  const defaultSky = await getSky();
  await app.go("play?jugs=3,6,8&start=1,4,4&tap=no&target=7&mode=journey");
  await expect(page.locator(".pipe")).toHaveCount(0);
  expect(await getSky()).not.toBe(defaultSky);
});

test("the review opens beside the board, and Esc closes it", async ({ app, page }) => {
  const review = page.getByRole("region", { name: "Review" });
  await (await app.open(BOARD)).play(WIN);
  for (let count = 0; count < 2; count++) {
    await app.press("Review");
    await expect(review).toBeFocused();
    await expect(app.get("review-move").last()).toBeInViewport();
    await expect(app.get("outcome")).toBeInViewport({ ratio: 1 });
    expect((await getBounds(review)).left).toBeGreaterThanOrEqual((await getBounds(page.locator(".board"))).right);
    await app.keys("Escape");
    await expect(review).toBeHidden();
    await expect(app.button("Review")).toBeFocused();
  }
});

test("the arrow keys move through the difficulty menu", async ({ app, page }) => {
  await app.open(BOARD);
  await page.getByLabel("Difficulty: Mixed").press("Enter");
  await app.keys("ArrowDown ArrowDown ArrowUp ArrowUp");
  await expect(app.button("Hard 8 to 9 moves")).toBeFocused();
  await app.keys("Escape");
  await expect(page.getByLabel("Difficulty: Mixed")).toBeFocused();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });

  test("a win made while scrolled down brings the board and the result into view", async ({ app, page }) => {
    await (await app.open(BOARD)).play("f3 p31 e1");
    await page.evaluate(() => scrollTo(0, 400));
    for (const jug of [app.jugs.last(), app.jugs.first()]) await jug.dispatchEvent("click");
    await expect(app.get("outcome")).toBeInViewport({ ratio: 0.99 });
    await expect(app.jugs.last()).toBeInViewport({ ratio: 0.99 });
  });

  test("a reload with the review open shows the board", async ({ app, page }) => {
    await (await app.open(BOARD)).play(WIN);
    await app.button("Review").tap();
    await expect(app.get("review-move").first()).toBeInViewport();
    await page.reload();
    await expect(app.link("Play")).toBeInViewport();
    await expect(app.jugs.first()).toBeInViewport();
  });

  test("a hint does not push its button down", async ({ app }) => {
    await app.open("play?jugs=3,5&goal=exact&target=1,4&mode=journey");
    const getBottom = () => app.get("hint").evaluate((button) => button.getBoundingClientRect().bottom + scrollY);
    const expected = await getBottom();
    await app.get("hint").tap();
    await expect(app.speech).toContainText("Check the jug sizes");
    expect(await getBottom()).toBe(expected);
  });

  test("the menu closes on Esc, a press outside, Tab and a link", async ({ app, page }) => {
    await app.open(BOARD);
    for (const close of [() => app.keys("Escape"), () => page.touchscreen.tap(60, 400), () => app.link("Help").press("Tab"), () => app.link("Help").tap()]) {
      await page.getByText("Menu").tap();
      await expect(app.link("Help")).toBeInViewport();
      await close();
      await expect(app.link("Help")).toBeHidden();
    }
    await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
  });

  test("the map opens at the next level, with water as far as that level", async ({ app, page }) => {
    await (await app.open("play?jugs=3,5&target=4&unit=gallons&mode=journey")).win();
    await app.link("All levels").tap();
    for (const arrive of [() => {}, () => page.reload()]) {
      await arrive();
      await expect(page.locator(".levels [aria-current]")).toContainText("73");
      await expect(page.locator(".levels [aria-current]")).toBeInViewport({ ratio: 1 });
      await expect(app.link("Play level 73")).toBeInViewport();
      await expect(page.locator(".flow")).toHaveCount(11);
    }
  });
});
