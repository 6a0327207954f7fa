import { expect, test } from "./support/app.js";

test("a small board or puzzle at launch does not wait for the worker", async ({ app }) => {
  await app.holdWorker();
  await app.open("daily?date=2027-01-01");
  await app.expectJugs("0/3 0/9 0/17");
  await app.open("play?jugs=2,5&target=3&mode=journey");
  await app.expectJugs("0/2 0/5");
  await app.open("solve?jugs=3,5&target=4");
  await expect(app.get("fewest-moves")).toHaveText("6");
});

const HOME_TITLE = "Water jug puzzle: a game, a lesson and a solver · Water Jugs";

test("the bare URL keeps its descriptive title, on a first visit and on a return", async ({ app, page }) => {
  for (const jugs of ["0/3 0/5 0/8", "3/3 0/5 0/8"]) {
    await page.goto("about:blank");
    await page.goto(app.host.url);
    await expect.poll(app.address).toBe("play?jugs=3,5,8&target=6");
    await app.expectJugs(jugs);
    await app.play("f1");
    await expect(page).toHaveTitle(HOME_TITLE);
    await expect(page.getByText("water jug puzzle")).toBeVisible();
  }
  await app.link("Help").click();
  await expect(page).toHaveTitle("Help · Water Jugs");
  await page.goBack();
  await expect(page).toHaveTitle("Play · Water Jugs");
});

test.describe("from the offline cache", () => {
  test.use({ serviceWorkers: "allow" });

  test("the program needs no request, and the board is announced and the articles are listed", async ({ app, page }) => {
    await app.open("help");
    await page.getByText("Ready to play offline").waitFor();
    app.host.requests.length = 0;
    await app.open("daily?date=2027-01-01");
    await expect(app.speech).toContainText("13");
    await expect(page.getByRole("navigation", { name: "Articles" })).toBeVisible();
    // The loading indicator's timer fires at 500 ms, and an error in it would fail the test.
    await page.waitForTimeout(600);
    await expect(page.locator("html")).not.toHaveAttribute("data-loading");
    expect(app.host.requests.filter((path) => path !== "sw.js")).toEqual([]);
  });

  test("a slow start shows the header and the loading indicator", async ({ app, page }) => {
    await app.open("help");
    await page.getByText("Ready to play offline").waitFor();
    await page.addInitScript(() => (WebAssembly.compile = () => new Promise(() => {})));
    await page.reload();
    await expect(page.locator("#loading")).toBeVisible();
    await expect(app.link("Learn")).toBeVisible();
  });
});
