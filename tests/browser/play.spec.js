import { BOARD, expect, LOSS, test, WIN } from "./support/app.js";
import { boardIn, shortestRoute } from "./support/rules.js";

test("a dealt round is named in the address, and won by keys alone", async ({ app, page }) => {
  await app.open("play?new");
  const { jugs, target } = boardIn(page.url());
  const fewest = shortestRoute(jugs, target).length;
  await expect(app.get("shortest")).toHaveText(String(fewest));
  await expect(app.get("moves-left")).toHaveText(String(fewest + 6));
  await app.button("Sound").press("Tab");
  await expect(app.button("Hide tips")).toBeFocused();
  await app.keys("Tab");
  await expect(app.jugs.first()).toBeFocused();
  await app.win();
  await expect(app.get("outcome")).toContainText(`Perfect!your moves${fewest}best possible${fewest}`);
  await expect(app.jugs.filter({ hasText: "✓" })).not.toHaveCount(0);
  await expect(page.locator(".jug:focus")).toHaveCount(1);

  await app.keys("n");
  await expect(app.get("outcome")).toHaveCount(0);
  await expect(app.jugs.first()).toBeFocused();
  expect(boardIn(page.url())).not.toEqual({ jugs, target });
});

test("a round lost by keys explains the route, and takes no more moves", async ({ app, page }) => {
  await app.open(BOARD);
  await app.play(LOSS);
  await app.expectOutcome("lost");
  await expect(app.speech).toContainText("You need 4 more moves but have only 2.");
  await expect(page.locator(".route tbody tr")).toHaveCount(4);
  await expect(page.locator(".route tbody tr").first()).toContainText("Fill the 4-litre jug.(4, 0, 0)");
  await app.play("f2 p21");
  await app.expectJugs("0/4 0/10 0/16");
  await expect(app.get("moves-left")).toHaveText("2");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a round is won by touch, with everything in view", async ({ app, page }) => {
    await app.open(BOARD);
    await expect(page.locator(".coach")).toContainText("Tap Fill. You need 8 in one jug.");
    for (const part of [app.get("target"), app.get("ruler-mark").last(), app.get("new-board")]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    const [small, large] = [app.jugs.first(), app.jugs.last()];
    for (const control of [app.button("Fill the 16-litre jug"), large, small, app.button("Empty the 4-litre jug"), large, small]) {
      await control.tap();
    }
    await app.expectOutcome("won");
    await expect(app.get("new-board")).toBeInViewport({ ratio: 1 });
  });
});

test("free gestures cost nothing, say why, and are spoken again if repeated", async ({ app }) => {
  await app.open(BOARD);
  await app.play("f1");
  for (const [press, putBack] of [["Enter", "Escape"], ["Space", "Space"]]) {
    await app.keys(press);
    await expect(app.jugs.first()).toHaveAttribute("aria-pressed", "true");
    await expect(app.jugs.first()).toContainText("◆");
    await expect(app.jugs.first()).toHaveAccessibleName("4-litre jug, holding 4");
    await app.keys(putBack);
    await expect(app.jugs.first()).toHaveAttribute("aria-pressed", "false");
  }
  await app.keys("ArrowUp");
  await expect(app.speech).toContainText("already full");
  const first = await app.speech.textContent();
  await app.keys("ArrowUp");
  expect(await app.speech.textContent()).not.toBe(first);
  await expect(app.get("moves-left")).toHaveText("9");
});

test("a move changes the live region once, and not under the caret, where Orca would read it again", async ({ app, page }) => {
  await app.open("play?jugs=2,5&target=3&mode=journey");
  await app.jugs.last().focus();
  await app.speech.evaluate((region) => {
    getSelection().collapse(region.firstChild, 0);
    window.changes = [];
    new MutationObserver((changes) => window.changes.push(...changes)).observe(region, { childList: true, characterData: true, subtree: true });
  });
  await app.keys("ArrowUp");
  await app.expectJugs("0/2 5/5");
  await app.frames(2);
  expect(await page.evaluate(() => window.changes.length)).toBe(1);
  expect(await app.speech.evaluate((region) => region.contains(getSelection().focusNode))).toBe(false);
});

test("modified keys are left to the browser, and a held key acts once", async ({ app, page }) => {
  await app.open(BOARD);
  await app.jugs.first().focus();
  await app.keys("Control+ArrowUp Alt+ArrowUp Meta+ArrowUp");
  await app.expectJugs("0/4 0/10 0/16");
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down("Enter");
  await expect(app.jugs.first()).toHaveAttribute("aria-pressed", "true");
  await page.keyboard.down("ArrowUp");
  await app.get("new-board").click();
  await expect.poll(app.address).toMatch(/^play\?jugs=(?!4,10,16&target=8)/);
  await expect(app.jugs.first()).toBeFocused();
  await page.keyboard.down("ArrowUp");
  await expect(app.jugs.first()).toHaveText(/^0\//);
});

test("keys carry on from a click", async ({ app }) => {
  await app.open(BOARD);
  await app.button("Fill the 10-litre jug").click();
  await app.keys("Enter");
  await expect(app.jugs.nth(1)).toHaveAttribute("aria-pressed", "true");
  await app.keys("ArrowRight ArrowUp");
  await app.expectJugs("0/4 10/10 16/16");
  await expect(app.jugs.last()).toBeFocused();
});

test("a screen reader's click on Fill keeps its place, even with a click count", async ({ app }) => {
  await app.open(BOARD);
  const fill = app.button("Fill the 10-litre jug");
  await fill.focus();
  await fill.dispatchEvent("click", { detail: 1 });
  await app.expectJugs("0/4 10/10 0/16");
  await expect(fill).toBeFocused();
});

test("letter keys work on a Cyrillic or Greek layout", async ({ app, page }) => {
  for (const key of ["к", "Ρ"]) {
    await app.open(BOARD);
    await page.locator("body").dispatchEvent("keydown", { key, code: "KeyR" });
    await expect(app.speech).toContainText("Measurable amounts");
  }
});

test("a clock set to year 1 still plays", async ({ app, page }) => {
  await page.clock.setFixedTime(new Date("0001-06-15T12:00Z"));
  await (await app.open("daily")).win();
  await app.expectTotals([1, 1, 1, 1, 1]);
});

test("the ruler strikes out what cannot be made, and R reads it all", async ({ app }) => {
  await app.open(BOARD);
  const possible = await app.get("ruler-mark").evaluateAll((marks) => marks.map((mark) => mark.dataset.possible));
  expect(possible).toEqual(Array.from({ length: 17 }, (_, litres) => String(litres % 2 === 0)));
  await expect(app.get("ruler-mark").nth(8)).toHaveText("8★");
  await app.keys("r");
  await expect(app.speech).toContainText("16-litre jug, holding 0. Shortest from here 4, 10 moves left. Measurable amounts: 0, 2, 4");
});

test("an address that describes no board says why, as text, and offers a new one", async ({ app }) => {
  await app.open("help");
  for (const [address, message] of [["daily?date=2027-02-30", "not a date"], ["nowhere", "no page"], ["play?jugs=3,<b>x</b>&target=1", "“<b>x</b>”"]]) {
    await app.go(address);
    await expect(app.get("input-error")).toContainText(message);
  }
  await app.press("New board");
  await expect(app.jugs.first()).toBeFocused();
});

test("an impossible puzzle opens with its reason, and a huge one is sent to Solve", async ({ app, page }) => {
  await app.open("play?jugs=4,6&target=5");
  await expect(page.locator(".notice-area")).toContainText("5 is not a multiple of 2");
  await app.go("play?jugs=998,999,1000&target=499");
  await app.press("Open it in Solve");
  await expect(app.get("fewest-moves")).toHaveText("997");
});

test("a puzzle that is won from the start can be tried again, twice", async ({ app }) => {
  await app.open("solve?jugs=3,5&target=0");
  await app.press("Play this");
  for (let turn = 0; turn < 2; turn++) {
    await app.press("Try again");
    await expect(app.jugs.first()).toBeFocused();
    await app.expectOutcome("won");
  }
});

test.describe("when files do not load", () => {
  test.use({ expectsErrors: true });

  test("a worker that does not start is reported, and can be retried", async ({ app, page }) => {
    await page.addInitScript(() => {
      window.Worker = new Proxy(Worker, { construct: (Real, [script]) => new Real(window.mended ? script : "missing.js") });
    });
    await app.open("play?jugs=30,31,32&target=4");
    await expect(page.getByText("The search worker is not answering")).toBeVisible();
    await app.expectAccessible();
    await page.evaluate(() => (window.mended = true));
    await app.press("Retry");
    await expect(app.jugs).toHaveCount(3);
  });

  test("on a stalled page, New board and a link work though their address is the one shown", async ({ app, page }) => {
    await page.addInitScript(() => {
      window.Worker = new Proxy(Worker, { construct: (Real, [script]) => new Real(window.mended ? script : "missing.js") });
    });
    for (const [address, control] of [["play?new", app.button("New board")], ["play", app.link("Play")]]) {
      await app.open(address);
      await expect(page.getByText("The search worker is not answering")).toBeVisible();
      await page.evaluate(() => (window.mended = true));
      await control.click();
      await expect(app.jugs).toHaveCount(3);
      // Otherwise Play resumes this board, which needs no worker.
      await page.evaluate(() => localStorage.removeItem("water-jugs:last-board"));
    }
  });

  test("a missing app is reported", async ({ app, page }) => {
    app.host.files = new Map([...app.host.files].filter(([path]) => !path.includes("app")));
    await page.goto(app.host.url);
    await expect(page.getByText("Check your connection")).toBeVisible();
  });

  test("a truncated or damaged program is reported as a failed download", async ({ app, page }) => {
    const [path, program] = [...app.host.files].find(([path]) => path.endsWith(".wasm"));
    for (const damaged of [program.subarray(0, 500_000), Buffer.from(program).fill(0, 1000, 2000)]) {
      app.host.files.set(path, damaged);
      await page.goto("about:blank");
      await page.goto(app.host.url);
      await expect(page.getByText("Check your connection")).toBeVisible();
    }
  });

  test("a page opened from a file asks for a web server", async ({ page }) => {
    await page.goto(new URL("../../dist/index.html", import.meta.url).href);
    await expect(page.getByText("needs a web server")).toBeVisible();
  });

  test("a panic shows a message, and the round survives the reload", async ({ app, page }) => {
    await app.open(BOARD);
    await app.play("f3");
    // Yew cannot go on if the browser will not make an element.
    await page.evaluate(() => (document.createElement = Node.prototype.cloneNode = () => { throw new Error(); }));
    await app.keys("Enter");
    await expect(page.getByText("Something went wrong")).toBeVisible();
    await app.press("Reload");
    await app.expectJugs("0/4 0/10 16/16");
    await app.play(WIN);
    await app.expectOutcome("won");
  });
});

test("New board works while URL updates are throttled or refused", async ({ app, page }) => {
  // With a fixed clock, every `replaceState` call falls inside the throttle's window.
  // It is installed first, because its `clearTimeout` cannot cancel a timer that is already running.
  await page.clock.setFixedTime(new Date("2027-01-04T12:00"));
  await app.open(BOARD);
  const getDealtBoards = () => page.evaluate(() => localStorage.getItem("water-jugs:recent-boards") ?? "");
  const dealBoard = async () => {
    const previous = await getDealtBoards();
    await page.evaluate(() => document.querySelector("[data-testid=new-board]").click());
    await expect.poll(getDealtBoards, { intervals: [5] }).not.toBe(previous);
  };
  for (let count = 0; count < 70; count++) await dealBoard();
  await expect.poll(app.address).toMatch(/^play\?jugs=/);
  await page.evaluate(() => window.navigation.addEventListener("navigate", (event) => event.preventDefault()));
  await dealBoard();
  await dealBoard();
});

test("a browser that is too old, or has no JavaScript, is told what it needs", async ({ app, page, browser }) => {
  for (const age of [() => (WebAssembly.compile = () => Promise.reject(new WebAssembly.CompileError())), () => delete window.WebAssembly]) {
    await page.addInitScript(age);
    await page.goto(app.host.url);
    await expect(page.getByText("This browser is too old")).toBeVisible();
  }
  const plain = await browser.newPage({ javaScriptEnabled: false });
  await plain.goto(app.host.url);
  await expect(plain.locator("noscript p")).toBeVisible();
  await plain.close();
});
