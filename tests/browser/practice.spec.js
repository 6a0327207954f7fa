import { BOARD, expect, LOSS, test, WIN } from "./support/app.js";
import { boardIn, shortestRoute } from "./support/rules.js";

test("the review prices each move, and replays either route", async ({ app, page }) => {
  await (await app.open(BOARD)).play(`f3 p31 e3 e1 ${WIN}`);
  await expect(app.get("review-move")).toHaveCount(8);
  const costs = await app.get("review-move").evaluateAll((moves) => moves.map((move) => Number(move.dataset.cost)));
  expect(costs).toEqual([0, 0, 2, 2, 0, 0, 0, 0]);
  await expect(app.get("review-move").nth(2)).toContainText("It poured away the 12 litres that you needed. It was better to empty the 4-litre jug,");
  await app.press("Review");
  await app.press("Step");
  await expect(app.speech).toHaveText("Move 1 of 8. Fill the 16-litre jug. Amounts: 0, 0 and 16.");
  await app.press("Shortest");
  await app.press("Play");
  await expect(page.locator(".replay-caption")).toContainText("Move 4 of 4");
  await app.expectJugs("4/4 0/10 8/16");
  await app.press("Watch a search solve it");
  await expect(app.get("queue")).toHaveText("(0, 0, 0)");
});

test("giving up takes two presses, and opens the review", async ({ app }) => {
  await (await app.open(BOARD)).play("f3");
  await app.button("Give up").dblclick();
  await expect(app.get("outcome")).toHaveCount(0);
  await app.keys("Enter");
  await app.expectOutcome("lost");
  await expect(app.get("review-move")).toHaveCount(1);
});

test("practice has undo, redo and hints, and leaves the result alone", async ({ app, page }) => {
  await (await app.open(BOARD)).play(LOSS);
  await app.press("Review");
  await app.press("Retry from here, before move 2");
  await app.expectJugs("4/4 0/10 0/16");
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Practice");
  await expect(app.get("moves-left")).toHaveCount(0);
  await app.keys("u");
  await app.expectJugs("0/4 0/10 0/16");
  await app.keys("y h h h");
  await expect(app.speech).toHaveText("Pour the 4-litre jug into the 10-litre jug. That leads to the target in 3 moves.");
  await app.play(`e1 ${LOSS} ${WIN}`);
  await app.expectOutcome("won");
  await app.press("Try again");
  await app.expectJugs("0/4 0/10 0/16");
  await app.go(BOARD);
  await app.expectOutcome("lost");
});

test("the coach follows the first moves, and does not return", async ({ app, page }) => {
  const coach = page.locator(".coach");
  await app.open(BOARD);
  await expect(coach).toContainText("Click Fill");
  await app.play("f3");
  await expect(coach).toContainText("one jug, then another");
  await app.play("p31");
  await expect(coach).toContainText("down to 0");
  await app.play("e1");
  await expect(coach).toHaveCount(0);
  await app.open("play?new");
  await expect(coach).toHaveCount(0);
});

test("the coach stays until the player has poured, and can be asked back", async ({ app, page }) => {
  await (await app.open(BOARD)).play("f1 e1 f1 e1 f3");
  await expect(page.locator(".coach")).toContainText("one jug, then another");
  await app.win();
  await app.go("settings");
  await page.getByRole("group", { name: "Show tips on the next board" }).getByText("On").click();
  await app.open();
  await expect(page.locator(".coach")).toBeVisible();
});

test("the coach can be skipped for good", async ({ app, page }) => {
  await app.open();
  await app.press("Hide tips");
  await expect(app.jugs.first()).toBeFocused();
  await app.open("play?new");
  await expect(page.locator(".coach")).toHaveCount(0);
});

test("the difficulty is remembered", async ({ app, page }) => {
  await app.open();
  await page.getByLabel("Difficulty: Mixed").press("Enter");
  await app.press("Hard 8 to 9 moves");
  await expect(page.getByLabel("Difficulty: Hard")).toBeVisible();
  await app.open("play?new");
  await expect(page.getByLabel("Difficulty: Hard")).toBeVisible();
  const { jugs, target } = boardIn(page.url());
  expect([8, 9]).toContain(shortestRoute(jugs, target).length);
});

test("a result goes to the share sheet, or else the clipboard, or else the screen", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await (await app.open(BOARD)).play(`f1 e1 ${WIN}`);
  await app.press("Review");
  const result = `Water Jugs board: solved in 6 moves, best possible 4\n🟩 🟥+2 🟩 🟩 🟩 🟩\n${app.host.url}#/${BOARD}`;
  await page.evaluate(() => delete Navigator.prototype.share);
  await app.press("Share");
  await expect(app.speech).toHaveText("Copied to the clipboard.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(result);
  await page.evaluate(() => void (navigator.share = async (data) => void (window.shared = data.text)));
  await app.press("Share");
  await expect(app.speech).toHaveText("Shared.");
  expect(await page.evaluate(() => window.shared)).toBe(result);

  await page.evaluate(() => void (navigator.share = navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"))));
  await app.press("Share");
  await expect(page.getByLabel("Text to copy")).toHaveValue(result);
  await expect(page.getByLabel("Text to copy")).toBeFocused();
});

test("the first render of Settings has the stored preferences", async ({ app, page }) => {
  await app.open("settings");
  await app.press("Dark");
  await page.addInitScript(() => {
    window.toggleCount = 0;
    new MutationObserver((records) => {
      window.toggleCount += records.filter(({ oldValue }) => oldValue !== null).length;
    }).observe(document, { subtree: true, attributeFilter: ["aria-pressed"], attributeOldValue: true });
  });
  await app.open("settings");
  await expect(app.button("Dark")).toHaveAttribute("aria-pressed", "true");
  expect(await page.evaluate(() => window.toggleCount)).toBe(0);
});

test("the theme and the shortcut switch are remembered, and the theme reaches other tabs", async ({ app, page }) => {
  await app.open("settings");
  const other = await app.newTab("help");
  await app.press("Dark");
  await expect(other.page.locator("html")).toHaveCSS("color-scheme", "dark");
  await page.getByRole("group", { name: "Single-letter shortcuts" }).getByText("Off").click();
  await app.open(BOARD);
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await app.play("f1");
  await app.keys("n");
  expect(await app.address()).toBe(BOARD);
});
