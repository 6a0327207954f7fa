import { expect, test } from "./support/app.js";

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
  await expect(page.getByText("options were reset")).toBeVisible();
  await app.get("water-shared").click();
  await expect(page.getByText("options were reset")).toHaveCount(0);
});

test("the water source sets the start, the tap and the drain, and any other combination is custom", async ({ app, page }) => {
  await app.open("solve");
  await typePuzzle(page, "10, 7, 3", "5, 5");
  await app.press("Target exactly (5, 5, 0)?");
  await expect(app.get("water-unlimited")).toHaveAttribute("aria-pressed", "true");
  await app.get("water-shared").dblclick();
  await expect(app.get("fewest-moves")).toHaveText("9");
  await page.reload();
  await expect(app.get("water-shared")).toHaveAttribute("aria-pressed", "true");
  await page.getByText("More options").click();
  await page.getByRole("group", { name: "Drain" }).getByRole("button", { name: "Yes" }).click();
  await page.getByText("More options").click();
  await expect(app.get("water-custom")).toContainText("Starts at 10, 0, 0, with a drain but no tap");
  await app.get("water-custom").press("Enter");
  await expect(getField(page, "Starting amounts")).toBeVisible();
  await app.get("water-unlimited").press("Enter");
  await expect(app.get("water-custom")).toHaveCount(0);
  expect(await app.address()).toBe("solve?jugs=10,7,3&goal=exact&target=5,5,0");
});

test("the worksheet's puzzle menu applies its fields together, and keeps a goal and a rule order that fit", async ({ app, page }) => {
  const url = "worksheet?jugs=4,5&goal=jug&jug=1&target=2&moves=2,1,3,4,5,6";
  await app.open(url);
  await expect(app.getMenuButton("Conventions")).toHaveText("Conventions · rules reordered");
  await app.openMenu("Puzzle");
  await typePuzzle(page, "4, 3", "2q");
  await app.press("Done");
  await expect(app.get("input-error")).toBeVisible();
  await page.getByRole("heading", { name: "Worksheets" }).click();
  await expect(page.locator("main .notice")).toContainText("The puzzle was not changed.");
  expect(await app.address()).toBe(url);

  await app.openMenu("Puzzle");
  await getField(page, "Target").fill("1");
  await app.keys("Enter");
  await expect(app.getMenuButton("Puzzle: Jugs 4, 3 · 1 litre in the 4-litre jug")).toBeFocused();
  await expect.poll(app.address).toBe("worksheet?jugs=4,3&goal=jug&jug=1&target=1&moves=2,1,3,4,5,6");

  for (const close of [() => app.keys("Escape"), () => app.press("Cancel"), () => app.press("Done")]) {
    await app.openMenu("Puzzle");
    await expect(getField(page, "Jugs")).toHaveValue("4, 3");
    await getField(page, "Jugs").fill("4, 3, 9");
    await close();
  }
  await expect(page.locator("main .notice")).toContainText("The rule order was reset");
  await expect(app.getMenuButton("Conventions")).toHaveText("Conventions");
});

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
