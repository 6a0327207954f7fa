import { BOARD, expect, test } from "./support/app.js";

const heading = (page) => page.getByRole("heading", { level: 1 });

test("each page takes focus on arrival, and keeps it once its content has come", async ({ app, page }) => {
  await (await app.open(BOARD)).win();
  for (const [link, title, content] of [
    ["Statistics", "Statistics", "Recent rounds"],
    ["Learn", "Try the puzzle", "Try the puzzle"],
    ["Solve", "Solve", "Classics"],
    ["Help", "Help", "Rules"],
    ["Settings", "Settings", "Preferences"],
  ]) {
    await app.link(link).press("Enter");
    await page.getByRole("heading", { name: content }).waitFor();
    await expect(heading(page), link).toBeFocused();
    await expect(page).toHaveTitle(`${title} · Water Jugs`);
  }
  for (const link of ["Play", "Daily"]) {
    await app.link(link).press("Enter");
    await expect(page).toHaveTitle(new RegExp(`^${link}`));
    await expect(app.jugs.first()).toBeFocused();
  }
});

test("a mistake in the lesson's form takes neither the typist's focus nor the visualizer's voice", async ({ app, page }) => {
  await app.open("learn?jugs=3,5&target=4");
  for (const button of ["Predict", "Check", "Next question"]) await app.press(button);
  await expect(app.button("(0, 0)")).toBeFocused();
  await app.openMenu("Puzzle");
  await page.getByLabel("Jugs", { exact: true }).fill("x");
  await expect(app.speech).toContainText("not an amount");
  await expect(page.getByLabel("Jugs", { exact: true })).toBeFocused();
  await app.press("Step to the next state");
  await expect(app.speech).toContainText("Dequeued (3, 0)");
});

test("a preset after a puzzle too large for the lesson leaves focus on the page", async ({ app }) => {
  await app.open("learn?jugs=31,40,53&target=5");
  await app.press("3 and 5 for 4");
  await expect(app.get("queue")).toBeVisible();
  await expect(app.getMenuButton("Puzzle: Jugs 3, 5 · 4 litres")).toBeFocused();
});

test("when a search ends under its Cancel button, the answer takes focus", async ({ app, page }) => {
  await app.holdWorker();
  await app.open("solve?jugs=97,101&target=4");
  await app.button("Cancel").focus();
  await page.evaluate(() => window.release());
  await app.expectVerdict("solvable");
  await expect(page.locator(".answer")).toBeFocused();
});
