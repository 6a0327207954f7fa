import { BOARD, expect, test, WIN } from "./support/app.js";

const untouched = (app) => expect(app.jugs.last()).toHaveText(/^0\//);
const fromBoard = (leave) => async (app) => {
  await (await app.open(BOARD)).play("f3");
  await leave(app);
};

const ARRIVALS = {
  "a first visit": (app) => app.open(),
  "a link": (app) => app.open(BOARD),
  "a reload": fromBoard((app) => app.page.reload()),
  "New board": fromBoard((app) => app.get("new-board").click().then(() => untouched(app))),
  Daily: fromBoard((app) => app.link("Daily").click().then(() => untouched(app))),
  Play: fromBoard((app) => app.go("help").then(() => app.link("Play").click())),
  Back: fromBoard((app) => app.go("nowhere").then(() => app.page.goBack())),
};

for (const [way, arrive] of Object.entries(ARRIVALS)) {
  test(`after ${way}, every control works, twice`, async ({ app, page, context }) => {
    await context.grantPermissions(["clipboard-write"]);
    await arrive(app);
    await app.get("give-up").click();
    await expect(app.get("give-up")).toHaveText("Really give up?");
    await app.get("give-up").click();
    await app.expectOutcome("lost");
    const says = async (control, sentence) => {
      await control.click();
      await expect(app.speech).toContainText(sentence);
    };
    for (let turn = 0; turn < 2; turn++) {
      await app.button("Review").click();
      await says(app.button("Share"), "Copied");
      await says(app.get("retry"), "Practice.");
      for (const step of [/Then|last move/, "Press Hint again for the next move", "That leads to"]) await says(app.get("hint"), step);
      await says(page.getByRole("button", { name: /^Fill/ }).first(), "Filled");
      await says(app.get("undo"), "Undone");
      await says(app.button("Redo"), "Filled");
      await says(app.button("Restart"), "Restarted");
      await app.win();
    }
    for (let turn = 0; turn < 2; turn++) {
      const before = await app.address();
      await app.get("new-board").click();
      await expect.poll(async () => /jugs=/.test(await app.address()) && (await app.address()) !== before).toBe(true);
    }
  });
}

test("the second half of a double click does nothing to a control that has changed, and sends nothing out twice", async ({ app, page }) => {
  await app.open(BOARD);
  await app.get("give-up").click();
  await app.get("give-up").dblclick({ delay: 100 });
  await app.expectOutcome("lost");
  expect(await app.address()).toBe(BOARD);

  await app.get("new-board").dblclick({ delay: 100 });
  await expect(app.get("outcome")).toHaveCount(0);
  await page.goBack();
  await expect.poll(app.address).toBe(BOARD);

  await app.open("solve?jugs=3,5&target=4");
  const downloads = [];
  page.on("download", (download) => downloads.push(download.suggestedFilename()));
  await app.button("Download").dblclick({ delay: 100 });
  await app.go("settings");
  await app.press("Export");
  await expect.poll(() => downloads).toEqual(["water-jugs-route.txt", "water-jugs.json"]);
});

test("quick taps on the jugs and on Step all count", async ({ app }) => {
  await app.open(BOARD);
  await app.jugs.first().dblclick();
  await expect(app.speech).toContainText("Put the 4-litre jug back");
  await app.play(WIN);
  await app.press("Review");
  await app.button("Step").dblclick();
  await expect(app.speech).toContainText("Move 2 of 4");
});

test("three quick presses of Hint give all three hints", async ({ app }) => {
  await app.open("play?jugs=7,11,13&target=10&mode=practice");
  await app.get("hint").click({ clickCount: 3, delay: 40 });
  await expect(app.speech).toContainText("That leads to");
});

test("Esc, Tab or a wait takes back the first press of Give up", async ({ app, page }) => {
  await page.clock.install();
  await app.open(BOARD);
  await page.clock.pauseAt(Date.now() + 60_000);
  for (const takeBack of [() => app.keys("Escape"), () => app.keys("Tab"), () => page.clock.runFor(5_100)]) {
    await app.get("give-up").press("Enter");
    await expect(app.get("give-up")).toHaveText("Really give up?");
    await takeBack();
    await expect(app.get("give-up")).toHaveText("Give up");
  }
  await expect(app.get("outcome")).toHaveCount(0);
});

test("a page that renames its address does not undo a visit that is on its way", async ({ app, page }) => {
  await app.open("solve?jugs=3,5&target=4");
  await page.getByLabel("Target").evaluate((target) => {
    location.hash = "#/help";
    Object.assign(target, { value: "2" }).dispatchEvent(new InputEvent("input", { bubbles: true }));
  });
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Help");
  expect(await app.address()).toBe("help");
});
