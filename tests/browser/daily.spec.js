import { expect, test } from "./support/app.js";

const FRIDAY = "0/3 0/9 0/17";
const SATURDAY = "0/8 0/10 0/17";

const at = (app, time) => app.page.clock.setFixedTime(new Date(time));
const comeBack = (app) => app.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

for (const [timezoneId, board] of [["Pacific/Kiritimati", SATURDAY], ["Pacific/Pago_Pago", FRIDAY]]) {
  test.describe(timezoneId, () => {
    test.use({ timezoneId });

    test("the board follows the local date", async ({ app }) => {
      await at(app, "2027-01-01T23:00Z");
      await (await app.open("daily")).expectJugs(board);
      await app.go("daily?date=2027-01-02");
      await app.expectJugs(SATURDAY);
    });
  });
}

test.describe("in London", () => {
  test.use({ timezoneId: "Europe/London" });

  test("a streak runs through the clocks changing", async ({ app }) => {
    // 31 October lasts 25 hours: these are the 30th, the first and last minutes of the 31st, and the 1st.
    for (const time of ["2027-10-30T22:59Z", "2027-10-30T23:01Z"]) {
      await at(app, time);
      await (await app.open("daily")).win();
    }
    await at(app, "2027-10-31T23:59Z");
    await app.go("daily");
    await app.expectOutcome("won");
    await at(app, "2027-11-01T00:01Z");
    await app.go("daily");
    await app.win();
    await app.expectTotals([3, 3, 3, 3, 3]);
  });

  test("a round begun before midnight keeps its board and its day", async ({ app, page }) => {
    await at(app, "2027-01-01T23:59Z");
    await (await app.open("daily")).play("f3");
    await at(app, "2027-01-02T00:01Z");
    await comeBack(app);
    await expect.poll(app.address).toBe("daily?date=2027-01-01");
    await page.reload();
    await app.expectJugs("0/3 0/9 17/17");
    await app.win();
    await app.press("Calendar");
    await app.press("Today");
    await app.expectJugs(SATURDAY);
    await app.go("stats");
    await expect(page.locator(".totals dd").nth(3)).toHaveText("1");
  });

  test("a tab left open overnight moves on to the new board", async ({ app }) => {
    await at(app, "2027-01-01T20:00Z");
    await (await app.open("daily")).win();
    await at(app, "2027-01-02T08:00Z");
    await comeBack(app);
    await app.expectJugs(SATURDAY);
  });

  test("yesterday's save stays under yesterday's board, and the calendar marks a late win", async ({ app }) => {
    await at(app, "2027-01-01T12:00Z");
    await (await app.open("daily")).play("f1");
    await at(app, "2027-01-02T12:00Z");
    await (await app.open("daily")).expectJugs(SATURDAY);
    await app.press("Calendar, 2 Jan");
    await app.page.locator(".days a").first().press("Enter");
    await app.expectJugs("3/3 0/9 0/17");
    await app.go("daily?date=2026-12-31");
    await app.win();
    await app.press("Calendar");
    await expect(app.page.locator(".days .won")).toHaveAccessibleName(/31 Dec.*won late/);
    await app.press("› Next month");
    await expect(app.page.locator(".days a")).toHaveCount(2);
  });
});

test("the streak in Statistics is updated at midnight", async ({ app, page }) => {
  await page.clock.install({ time: new Date("2027-01-04T12:00") });
  await (await app.open("daily")).win();
  await page.clock.setSystemTime(new Date("2027-01-05T23:50"));
  await app.expectTotals([1, 1, 1, 1, 1]);
  await page.clock.fastForward("11:00");
  await expect(page.locator(".totals dd")).toHaveText(["1", "1", "1", "0", "1"]);
});
