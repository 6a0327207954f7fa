import { BOARD, expect, test } from "./support/app.js";

/** Runs in the page. Counts the splashes that are made, and can lock audio as iOS does until a tap. */
function watchAudio() {
  Object.assign(window, { splashes: 0, contexts: [], lock: null });
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      window.contexts.push(this);
    }
    get state() {
      return window.lock ? "suspended" : super.state;
    }
    resume() {
      return window.lock?.promise ?? super.resume();
    }
    createBufferSource() {
      window.splashes++;
      return super.createBufferSource();
    }
  };
}

const splashes = (page) => page.evaluate(() => window.splashes);

test.beforeEach(async ({ page }) => {
  await page.addInitScript(watchAudio);
  // However slowly the machine starts its audio, a sound is late only when a test says so.
  await page.clock.setFixedTime(new Date("2027-01-04T12:00:00"));
});

test("there is no sound until one press turns it on", async ({ app, page }) => {
  await (await app.open(BOARD)).play("f3");
  expect(await page.evaluate(() => window.contexts.length)).toBe(0);
  await app.press("Sound");
  await (await app.open(BOARD)).play("p31");
  await expect(app.button("Sound")).toHaveAttribute("aria-pressed", "true");
  await expect.poll(() => splashes(page)).toBe(1);
});

for (const [when, time, heard] of [["at once", "12:00:00", 1], ["later", "12:00:02", 0]]) {
  test(`sounds made while audio is locked do not pile up, if it is unlocked ${when}`, async ({ app, page }) => {
    await (await app.open(BOARD)).press("Sound");
    await app.open(BOARD);
    await page.evaluate(() => void (window.lock = Promise.withResolvers()));
    await app.play("f3 p31 p32 e1");
    await app.expectJugs("0/4 10/10 2/16");
    await page.clock.setFixedTime(new Date(`2027-01-04T${time}`));
    await page.evaluate(() => window.lock.resolve());
    await app.frames(2);
    expect(await splashes(page)).toBe(heard);
  });
}

test("turning Sound off closes the audio, on the board, in Settings or in another tab", async ({ app, page }) => {
  const inSettings = (tab) => tab.page.getByRole("group", { name: "Sound" }).getByText("Off").click();
  for (const turnOff of [() => app.press("Sound"), () => app.go("settings").then(() => inSettings(app)), () => app.newTab("settings").then(inSettings)]) {
    await (await app.open(BOARD)).press("Sound");
    await expect.poll(() => splashes(page)).toBeGreaterThan(0);
    await turnOff();
    await expect.poll(() => page.evaluate(() => window.contexts.map((context) => context.state))).toEqual(["closed"]);
  }
});
