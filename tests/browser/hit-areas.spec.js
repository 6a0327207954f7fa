import { BOARD, expect, test } from "./support/app.js";
import { selectCases } from "./support/matrix.js";

test.use({ reducedMotion: "reduce" });

/** Runs in the page. Lists each point of the board that hits a button but is not on its drawn part. */
function findStrayHits() {
  const [STEP, TOLERANCE, MIN_TARGET, WIDTH_WITH_HANDLE] = [4, 2, 44, 1.5];
  const contains = ({ left, right, top, bottom }, x, y) => x >= left - TOLERANCE && x <= right + TOLERANCE && y >= top - TOLERANCE && y <= bottom + TOLERANCE;
  const getDrawnBounds = (button) => {
    const bounds = button.getBoundingClientRect();
    if (!button.matches(".jug")) return bounds.height < 2 * MIN_TARGET ? [bounds, ...[...button.querySelectorAll("svg")].map((nozzle) => nozzle.getBoundingClientRect())] : [];
    const glass = button.querySelector(".hand").getBoundingClientRect();
    const width = Math.max(glass.width * WIDTH_WITH_HANDLE, MIN_TARGET);
    const column = new DOMRect(bounds.x + (bounds.width - width) / 2, glass.top - STEP, width, bounds.bottom - glass.top + STEP);
    return [column, button.querySelector(".figures").getBoundingClientRect()];
  };
  const board = document.querySelector(".board").getBoundingClientRect();
  const strayHits = [];
  for (let x = board.left; x < board.right; x += STEP) {
    for (let y = board.top; y < board.bottom; y += STEP) {
      const button = document.elementFromPoint(x, y)?.closest("button");
      if (button && !getDrawnBounds(button).some((bounds) => contains(bounds, x, y))) strayHits.push(`${button.className} at ${x}, ${y}`);
    }
  }
  return strayHits.slice(0, 5);
}

for (const [width, height] of selectCases([[360, 640]], [[1280, 800]])) {
  test(`at ${width} px only the drawn controls take a press`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    for (const url of [BOARD, "play?jugs=3,4,5,6,70&target=1"]) {
      await app.open(url);
      expect(await page.evaluate(findStrayHits)).toEqual([]);
    }
  });
}

test.describe("by touch", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a tap on the backdrop or on a lifted jug's top edge puts the jug back, and is no move", async ({ app, page }) => {
    await (await app.open(BOARD)).play("f3 p31 e1");
    const jug = app.jugs.last();
    const getTopEdge = async () => {
      const { x, y, width } = await jug.locator(".hand").boundingBox();
      return [x + width / 2, y + 3];
    };
    await page.touchscreen.tap(25, 330);
    for (const getPoint of [() => [25, 330], getTopEdge]) {
      await jug.tap();
      await expect(jug).toHaveAttribute("aria-pressed", "true");
      await page.touchscreen.tap(...(await getPoint()));
      await expect(jug).toHaveAttribute("aria-pressed", "false");
    }
    await app.expectJugs("0/4 0/10 12/16");
    await expect(app.get("moves-left")).toHaveText("7");
  });
});
