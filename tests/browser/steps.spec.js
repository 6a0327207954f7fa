import { expect, test } from "./support/app.js";
import { selectCases } from "./support/matrix.js";
import { FIVE_LARGE_JUGS } from "./support/states.js";

const PHONE = { width: 390, height: 750 };
const HALVING = "solve?jugs=8,5,3&start=8,0,0&tap=no&goal=exact&target=4,4,0";
const LONG = "solve?jugs=199,200&target=100";

/** Whether the whole of it is on the screen, with nothing over it. */
function isInSight(element) {
  const { x, width, top, bottom } = element.getBoundingClientRect();
  const isAt = (y) => element.contains(document.elementFromPoint(x + width / 2, y));
  return isAt(top + 2) && isAt(bottom - 2);
}

const expectInSight = (locator) => expect.poll(() => locator.evaluate(isInSight)).toBe(true);

test("on a phone the first step is in sight, straight under the verdict", async ({ app, page }) => {
  await page.setViewportSize(PHONE);
  await app.open("solve");
  for (const address of ["solve?jugs=3,5&target=4", HALVING, `${HALVING}&least=moved`, LONG]) {
    await app.go(address);
    await expectInSight(app.get("verdict"));
    await expectInSight(page.locator(".route tbody tr").first());
  }
});

for (const size of selectCases([PHONE], [{ width: 844, height: 390 }, { width: 1280, height: 720 }])) {
  test(`the jugs follow the chosen step, and both stay in sight at ${size.width} px`, async ({ app, page }) => {
    await page.setViewportSize(size);
    await app.open(LONG);
    await expect(app.speech).toContainText("Solvable");
    const shelf = page.locator(".shelf");
    const marked = page.locator(".route .marked");
    await page.locator(".route tbody tr").nth(1).click();
    await expect(shelf).toHaveText("0/199199/200");
    await expect(page.getByRole("button", { name: "Move 2", exact: true })).toHaveAttribute("aria-current", "true");
    await expect(app.speech).toContainText("Move 2 of 396");
    await expectInSight(app.button("Step"));
    // The finger stays where it is, through the foot of the screen and on to the next page.
    const { x, y, width, height } = await app.button("Step").boundingBox();
    for (let move = 3; move <= 27; move++) {
      await page.mouse.click(x + width / 2, y + height / 2);
      await expect(marked.locator("th")).toHaveText(String(move));
      await expectInSight(marked);
    }
    await expectInSight(shelf);
    await expect(page.getByText("Moves 26 to 50 of 396.")).toBeVisible();
  });
}

test("the labels of five four-digit jugs stay apart", async ({ app, page }) => {
  await app.open(FIVE_LARGE_JUGS);
  await app.expectVerdict("solvable");
  for (const width of [320, 390, 1280]) {
    await page.setViewportSize({ width, height: 750 });
    const margins = await page.locator(".shelf [translate=no]").evaluateAll((labels) =>
      labels.map((label) => {
        const range = new Range();
        range.selectNode(label.lastChild);
        const { left, right } = range.getBoundingClientRect();
        const column = label.parentElement.getBoundingClientRect();
        return Math.min(left - column.left, column.right - right);
      }),
    );
    expect(margins).toHaveLength(5);
    expect(Math.min(...margins)).toBeGreaterThan(2);
  }
});

test("paper has the whole route, or says how much of it", async ({ app, page }) => {
  for (const [address, text] of [
    [LONG, /^1\. Fill.*^396\. Pour/ms],
    ["solve?jugs=9999,10000&target=5000", /The first 2,000 of 19,996 are shown.*^2000\. /ms],
    ["solve?jugs=4,6&target=3", /can be made:\s+2 litres\s+4 litres/],
  ]) {
    await page.emulateMedia({ media: "screen" });
    await app.open(address);
    await page.emulateMedia({ media: "print" });
    await expect.poll(() => page.locator("body").innerText()).toMatch(text);
  }
});

test("a notice is not printed", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.clock.install();
  await app.open(HALVING);
  await app.expectVerdict("solvable");
  await page.clock.pauseAt(Date.now() + 60_000);
  await app.press("Copy solution");
  await expect(page.locator(".toast")).toBeVisible();
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".toast")).toBeHidden();
  await expect(page.locator(".route tbody tr:visible")).toHaveCount(7);
});

test("the steps are one stop for Tab, and the arrows choose among them", async ({ app, page }) => {
  await app.open(HALVING);
  const move = (number) => page.getByRole("button", { name: `Move ${number}`, exact: true });
  await move(1).focus();
  await app.keys("ArrowDown ArrowDown ArrowDown ArrowUp");
  await expect(move(3)).toBeFocused();
  await expect(page.locator(".shelf")).toHaveText("6/82/50/3");
  await app.keys("Tab");
  await expect(page.getByRole("slider")).toBeFocused();
});
