import { expect, test } from "./support/app.js";

const RIDDLE = "I own a 4 litre pot and a 9 litre pot. How do I measure 6 litres?";

const getField = (page, label) => page.getByLabel(label, { exact: true });

async function typePuzzle(page, jugs, target) {
  for (const [label, text] of [["Jugs", jugs], ["Target", target]]) {
    await getField(page, label).clear();
    await getField(page, label).pressSequentially(text);
  }
}

test("a classic's start and goal do not carry into the next puzzle", async ({ app, page }) => {
  await app.open("solve");
  await app.press("The textbook's 4 and 3");
  await expect(getField(page, "Jugs")).toHaveValue("4, 3 gallons");
  await typePuzzle(page, "3, 5", "4");
  await expect(app.get("fewest-moves")).toHaveText("6");
  await expect(page.getByText("The 5-litre jug now holds 4 litres.")).toBeVisible();
});

test("the visualizer resets a link's move order, and offers the same suggestions", async ({ app, page }) => {
  await app.open("learn?jugs=3,5&target=4&moves=2,1");
  await app.openMenu("Puzzle");
  await getField(page, "Jugs").fill(RIDDLE);
  await app.press("Jugs 4 and 9, target 6?");
  await expect.poll(app.address).toBe("learn?jugs=4,9&target=6");
  await page.getByRole("group", { name: "Tap" }).getByRole("button", { name: "No" }).click();
  await app.press("Start with the 9-litre jug full");
  await expect.poll(app.address).toBe("learn?jugs=4,9&start=0,9&tap=no&target=6");
  await expect(page.locator("summary", { hasText: "More options" })).toBeFocused();
});

for (const label of ["Jugs", "Target"]) {
  test(`a riddle in ${label} is solved only once its suggestion is accepted`, async ({ app, page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await app.open("solve");
    await getField(page, label).fill(RIDDLE);
    await expect(app.speech).toContainText("Suggestion: Jugs 4 and 9, target 6?");
    await expect(app.get("verdict")).toHaveCount(0);
    await page.reload();
    await expect(getField(page, label)).toHaveValue(RIDDLE);
    await expect(app.get("suggestion")).toBeInViewport({ ratio: 1 });
    await app.get("suggestion").dblclick({ delay: 50 });
    await expect(app.get("fewest-moves")).toHaveText("8");
    await expect(app.get("fewest-moves")).toBeInViewport();
    expect(await app.address()).toBe("solve?jugs=4,9&target=6");
  });
}

test("both readings of ambiguous input are next in the tab order", async ({ app, page }) => {
  await app.open("solve");
  await typePuzzle(page, "3, 5", "3/4");
  await expect(app.get("suggestion")).toHaveText(["Target 0.75?", "Target exactly (3, 4)?"]);
  await app.keys("Tab Tab Enter");
  await expect(getField(page, "Target")).toHaveValue("3, 4");
  await expect(page.locator(".answer")).toBeFocused();
  await expect(app.get("fewest-moves")).toHaveText("6");
});

test("overlong input is refused", async ({ app, page }) => {
  await app.open("solve");
  await getField(page, "Jugs").fill("3, ".repeat(100_000));
  await expect(app.get("input-error")).toContainText("limit of 2,000 characters");
  await app.go(`solve?jugs=3,5&${"amp;".repeat(100_000)}target=4`);
  await expect(app.get("input-error")).toContainText("limit of 100,000 characters");
});
