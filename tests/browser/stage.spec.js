import { BOARD, expect, test, WIN } from "./support/app.js";
import { selectCases } from "./support/matrix.js";

test.use({ reducedMotion: "no-preference" });

const animations = (page) => page.evaluate(() => document.getAnimations().length);
const stopTheClock = async (page) => (await page.context().newCDPSession(page)).send("Animation.setPlaybackRate", { playbackRate: 0 });

test("five quick gestures during an animation all count", async ({ app, page }) => {
  await app.open(BOARD);
  await stopTheClock(page);
  await app.play("f3");
  await expect.poll(() => animations(page)).toBeGreaterThan(0);
  await app.keys("Enter ArrowLeft Enter ArrowDown ArrowUp");
  await app.expectJugs("0/4 10/10 6/16");
  await expect(app.get("moves-left")).toHaveText("6");
});

test("an emptied jug is drawn empty, even if its last animation has been garbage-collected", async ({ app, page, context }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await app.open("play?jugs=7,11,13&target=10&mode=practice");
  const devtools = await context.newCDPSession(page);
  const depth = (water) => water.parentElement.getBoundingClientRect().bottom - water.getBoundingClientRect().top;
  await stopTheClock(page);
  for (let turn = 0; turn < 3; turn++) {
    await app.press("Restart");
    for (const [kind, ...jugs] of ["f2", "f3", "p21", "e1", "p21", "p31"]) {
      for (const jug of jugs) {
        await page.locator({ f: ".tap", e: ".drain", p: ".jug" }[kind]).nth(jug - 1).dispatchEvent("click");
        await app.frames(3);
      }
      if (kind === "e") await devtools.send("HeapProfiler.collectGarbage");
    }
    await app.expectJugs("7/7 0/11 10/13");
    await expect.poll(() => app.jugs.nth(1).locator(".water").evaluate(depth)).toBeLessThan(1);
  }
});

test("nothing animates on an idle board, and nothing at all with motion off", async ({ app, page }) => {
  await (await app.open(BOARD)).play("f3 p31");
  await expect.poll(() => animations(page)).toBe(0);
  await app.go("settings");
  await page.getByRole("group", { name: "Animation" }).getByText("Off").click();
  await app.open(BOARD);
  await stopTheClock(page);
  await app.win();
  await app.get("review-move").first().waitFor({ state: "attached" });
  expect(await animations(page)).toBe(0);
});

/** Holds back whatever waits for a pour to land or to end, until `land` is called in the page. */
const holdLanding = (page) =>
  page.evaluate(() => {
    const real = setTimeout;
    window.setTimeout = (task, delay) => ([720, 880].includes(delay) ? ((window.land = task), 0) : real(task, delay));
  });

test("a winning pour counts at once, and its card, tick and amounts wait for the water", async ({ app, page }) => {
  await app.open("play?jugs=2,5&target=3&mode=journey");
  await holdLanding(page);
  await app.play("f2 p21");
  const drawn = () => app.jugs.last().locator("b").evaluate((amount) => amount.dataset.shown ?? amount.textContent);
  await app.expectJugs("2/2 3/5");
  await expect(app.speech).toContainText("Perfect!");
  await expect(app.get("outcome")).toHaveCount(0);
  await expect(app.jugs.last()).not.toContainText("✓");
  expect(await drawn()).toBe("5");

  await page.evaluate(() => window.land());
  await app.expectOutcome("won");
  await expect(app.jugs.last()).toContainText("✓");
  expect(await drawn()).toBe("3");
});

test("a level's next line is spoken at once, and drawn when the water lands", async ({ app, page }) => {
  await app.open("play?jugs=2,3,9&target=4&mode=journey");
  const message = page.locator(".notice-area");
  await app.play("f3");
  await expect(message).toContainText("from the 9-litre jug, and 6 litres remain");
  await holdLanding(page);
  await app.play("p32");
  await expect(app.speech).toContainText("You have 6 litres.");
  await expect(message).toContainText("from the 9-litre jug, and 6 litres remain");

  await page.evaluate(() => window.land());
  await expect(message).toContainText("You have 6 litres.");
});

test("with motion off the card is in the frame of the move", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.open("play?jugs=2,5&target=3&mode=journey");
  await holdLanding(page);
  await app.play("f2 p21");
  await app.expectOutcome("won");
});

/** Runs in the page. Steps through the move under way, and lists where a jug leaves the board or meets another. */
function strayJugs(mustKeepApart) {
  const stage = document.querySelector(".board .stage").getBoundingClientRect();
  const faults = new Set();
  for (let time = 0; time <= 880; time += 20) {
    for (const animation of document.getAnimations()) {
      if (animation instanceof CSSTransition) animation.finish();
      else animation.currentTime = time;
    }
    const glasses = [...document.querySelectorAll(".board .wall")].map((wall) => wall.getBoundingClientRect());
    for (const [place, { left, right, top }] of glasses.entries()) {
      if (left < stage.left || right > stage.right || top < stage.top) faults.add(`jug ${place + 1} is off the stage at ${time} ms`);
      if (mustKeepApart && place > 0 && left < glasses[place - 1].right) faults.add(`jug ${place + 1} meets its neighbour`);
    }
  }
  return [...faults];
}

for (const [width, height] of selectCases([[360, 640]], [[390, 844]])) {
  test(`at ${width} px a tipped jug stays on the stage, and an emptied one clear of its neighbours`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    for (const jugs of [[17, 18], [18, 3, 11], [3, 4, 17, 19], [9, 2, 4, 7, 8]]) {
      await app.open(`play?jugs=${jugs}&target=99`);
      await stopTheClock(page);
      const last = jugs.length;
      for (const move of ["f1", "p12", `p1${last}`, `f${last}`, `e${last}`, `f${last}`, "e1", `p${last}1`, "f2", "e2"]) {
        await app.play(move);
        await app.frames(2);
        expect(await page.evaluate(strayJugs, move[0] === "e"), `${jugs}: ${move}`).toEqual([]);
      }
    }
  });
}

test("no list of keys has a letter while letters are off", async ({ app, page }) => {
  await app.open("settings");
  await page.getByRole("group", { name: /letter/i }).getByText("Off").click();
  for (const address of [BOARD, "help"]) {
    await app.go(address);
    if (address === BOARD) await app.press("Keyboard help");
    await expect(page.locator("li:has(kbd)")).toHaveText([/←/, /→/, /↑/, /↓/, /EnterSpace/, /Esc/]);
  }
  await app.go("help");
  await expect(page.getByText("In the visualizer, →")).not.toContainText("P plays");
});

test("the key table opens on the first keyboard focus, and afterwards only from its button", async ({ app, page }) => {
  const keyTable = page.getByText("Pick up or pour");
  await app.open(BOARD);
  await app.button("Fill the 16-litre jug").click();
  await expect(keyTable).toBeHidden();
  await app.button("Hide tips").press("Tab");
  await expect(keyTable).toBeInViewport();
  await app.play("p31");
  await app.open(BOARD);
  await app.button("Hide tips").press("Tab");
  await expect(keyTable).toBeHidden();
  for (const isExpanded of [true, false, true]) {
    await app.press("Keyboard help");
    await expect(app.button("Keyboard help")).toHaveAttribute("aria-expanded", String(isExpanded));
    await expect(keyTable).toBeVisible({ visible: isExpanded });
  }
});

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("the result card is in view, with the streak and the way to the review", async ({ app }) => {
    await (await app.open("daily")).win();
    await expect(app.get("outcome")).toContainText("day streak1");
    await expect(app.get("outcome")).toBeInViewport({ ratio: 1 });
    await app.get("review-move").first().waitFor({ state: "attached" });
    await app.button("Review").tap();
    await expect(app.get("review-move").first()).toBeInViewport();
  });

  test("the difficulty menu is one tap away, and a perfect round's review is short", async ({ app, page }) => {
    await app.open(BOARD);
    await page.getByLabel("Difficulty: Mixed").tap();
    await expect(app.button("Hard 8 to 9 moves")).toBeInViewport({ ratio: 1 });
    await app.play(WIN);
    await expect(app.get("review-move")).toHaveCount(4);
    await expect(page.getByText(/^Retry|Shortest solution/)).toHaveCount(0);
  });
});
