import { readFileSync } from "node:fs";
import { fillStorage, writeStorage } from "./support/storage.js";
import { BOARD, expect, test, WIN } from "./support/app.js";

const OTHER = "play?jugs=3,7,10&target=5";

test("a round resumes on reload, on reopening, by its link and by Back", async ({ app, page }) => {
  await app.open(BOARD);
  await app.play("f3 p31");
  for (const resume of [() => page.reload(), () => app.open(), () => app.open(BOARD)]) {
    await resume();
    await app.expectJugs("4/4 0/10 12/16");
    await expect(app.get("moves-left")).toHaveText("8");
  }
  await app.press("New board");
  await expect(app.jugs.first()).toHaveText(/^0\//);
  await page.goBack();
  await app.expectJugs("4/4 0/10 12/16");
  await app.press("New board");
  await app.link("Resume it").waitFor();
  await page.reload();
  await app.press("Resume it");
  await app.expectJugs("4/4 0/10 12/16");
});

for (const [state, spoil] of Object.entries({
  blocked: () => Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("no", "SecurityError"); } }),
  full: fillStorage,
})) {
  test(`with storage ${state} the game plays on, and says so once`, async ({ app, page }) => {
    await page.addInitScript(spoil);
    await app.open(BOARD);
    await app.play("f3");
    await expect(page.getByText("cannot save")).toBeVisible();
    await app.expectAccessible();
    await app.press("Dismiss");
    await app.press("New board");
    await expect(app.jugs.last()).toHaveText(/^0\//);
    await page.goBack();
    await app.expectJugs("0/4 0/10 16/16");
    await app.win();
    await expect(page.getByText("cannot save")).toHaveCount(0);
  });

  test(`with storage ${state} a setting holds for now, and says in view that it is not saved`, async ({ app, page }) => {
    await page.addInitScript(spoil);
    await page.setViewportSize({ width: 360, height: 640 });
    for (const [address, control] of [["settings", "Dark"], [BOARD, "Sound"]]) {
      await (await app.open(address)).press(control);
      await expect(page.locator(".toast")).toContainText("cannot save the setting");
      await expect(page.locator(".toast")).toBeInViewport({ ratio: 1 });
      await expect(app.button(control)).toHaveAttribute("aria-pressed", "true");
    }
  });
}

test("a round won while storage is full can be exported, and is saved once there is room", async ({ app, page }) => {
  await app.open(BOARD);
  await page.evaluate(fillStorage);
  await app.win();
  const [download] = await Promise.all([page.waitForEvent("download"), app.press("Export")]);
  expect(readFileSync(await download.path(), "utf8")).toContain("over=yes");
  await page.evaluate(() => localStorage.removeItem("filler"));
  await expect(page.getByText("cannot save")).toHaveCount(0);
  await app.expectTotals([1, 1, 1, 0, 0]);
});

test("a pending write is retried when the page is closed, unless another tab has erased everything", async ({ app, page }) => {
  for (const [url, erases, expected] of [[BOARD, false, 1], [OTHER, true, 0]]) {
    await app.open(url);
    await page.evaluate(fillStorage);
    await app.win();
    if (erases) {
      await (await app.newTab("settings")).eraseEverything();
      await expect(page.getByText("cannot save")).toHaveCount(0);
    }
    await page.evaluate(() => localStorage.removeItem("filler"));
    await app.expectTotals([expected, expected, expected, 0, 0]);
  }
});

test("each damaged board has the notice, and no other page does", async ({ app, page }) => {
  await app.open("help");
  for (const url of [BOARD, OTHER]) await writeStorage(app, `water-jugs:round:${url}`, "v=1&jugs=4");
  const notice = page.getByRole("alert").getByText("is damaged");
  await app.go(BOARD);
  await expect(notice).toBeVisible();
  await app.expectAccessible();
  await app.press("New board");
  await expect(notice).toHaveCount(0);
  await app.go(OTHER);
  await expect(notice).toBeVisible();
  await app.press("Dismiss");
  await expect(notice).toHaveCount(0);
  await expect(page.locator(".jug:focus")).toHaveCount(1);
});

test("damaged stored values neither stop the app nor affect another round", async ({ app }) => {
  await (await app.open(OTHER)).win();
  for (const key of [`round:${BOARD}`, "last-round", "recent-boards", "level", "theme"]) await writeStorage(app, `water-jugs:${key}`, "{\u0000💧");
  await expect((await app.open()).jugs).toHaveCount(3);
  await app.expectTotals([1, 1, 1, 0, 0]);
});

test("two tabs keep each other's rounds, and share one on the same board", async ({ app }) => {
  await app.open(BOARD);
  const [same, different] = [await app.newTab(BOARD), await app.newTab(OTHER)];
  await app.play("f3 p31");
  await same.expectJugs("4/4 0/10 12/16");
  await different.win();
  await same.win();
  await app.expectOutcome("won");
  await app.expectTotals([2, 2, 2, 0, 0]);
});

test("a setting, and erasing everything, reach a round, its calendar and Statistics in other tabs", async ({ app, page }) => {
  await (await app.open("daily?date=2026-12-30")).win();
  await app.go("daily?date=2026-12-31");
  await app.play("f1");
  const [statistics, settings] = [await app.newTab("stats"), await app.newTab("settings")];
  await expect(statistics.page.locator(".totals dd").first()).toHaveText("1");
  await app.press("Calendar, 31 Dec");
  await expect(page.locator(".days .won")).toHaveCount(1);

  await settings.page.getByRole("group", { name: /Shortest/ }).getByText("Off").click();
  await settings.page.getByRole("group", { name: "Sound" }).getByText("On").click();
  await expect(app.get("shortest")).toHaveText("?");
  await expect(app.button("Sound")).toHaveAttribute("aria-pressed", "true");

  await settings.eraseEverything();
  await expect(statistics.page.getByText("No rounds yet")).toBeVisible();
  await app.expectJugs("0 0 0");
  await expect(app.button("Sound")).toHaveAttribute("aria-pressed", "false");
  await expect(page.locator(".days .won")).toHaveCount(0);
});

test("a recent round reopens its review, and counts once", async ({ app, page }) => {
  await (await app.open(BOARD)).play(`f1 e1 ${WIN}`);
  await page.reload();
  await app.expectOutcome("won");
  await app.expectTotals([1, 1, 0, 0, 0]);
  await expect(page.getByText("Won with 2 extra moves: 1 round")).toBeAttached();
  await app.press("Measure 8 with jugs of 4, 10 and 16");
  await expect(app.get("review-move")).toHaveCount(6);
});

test("finishing a daily board or practice does not hide the round in progress", async ({ app }) => {
  await (await app.open(BOARD)).play("f3");
  for (const other of ["daily?date=2027-01-04", "play?jugs=3,5&target=4"]) {
    await app.go(other);
    await app.win();
    await (await app.open()).expectJugs("0/4 0/10 16/16");
  }
});

test("a move is saved before the page has had time to draw it", async ({ app, page }) => {
  await app.open(BOARD);
  const saved = await page.evaluate((key) => {
    document.querySelector(".tap").click();
    return localStorage.getItem(key);
  }, `water-jugs:round:${BOARD}`);
  expect(saved).toContain("&moves=f1&");
});
