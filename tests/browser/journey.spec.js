import { expect, test } from "./support/app.js";
import { routeFor } from "./support/rules.js";

const level = (query) => `play?${query}&mode=journey`;

test("a solvable level and an impossible one are won by keyboard, and their stars are kept", async ({ app, page }) => {
  await app.open("journey");
  const firsts = page.locator(".levels li:first-child a");
  await expect(firsts).toHaveCount(11);
  // The chapter at index 4 starts with an impossible level.
  for (const chapter of [0, 4]) {
    await firsts.nth(chapter).press("Enter");
    await expect(app.jugs.first()).toBeFocused();
    const route = routeFor(await app.address());
    if (route) {
      await app.play(route.join(" "));
    } else {
      await expect(app.get("ruler-mark")).toHaveCount(0);
      await page.locator("summary", { hasText: "It is impossible" }).press("Enter");
      await app.press("The target is not a multiple of the jugs' common divisor");
    }
    await app.expectOutcome("won");
    await expect(app.speech).toContainText("3 stars");
    await app.press("Journey");
    await expect(firsts.nth(chapter)).toHaveAttribute("data-stars", "3");
  }
  await page.reload();
  await expect(page.locator("[data-stars='3']")).toHaveCount(2);
});

test("a hint costs a star, a second try earns it, and a win leads on", async ({ app, page }) => {
  await app.open("journey");
  await app.press("Play level 1");
  await app.get("hint").click();
  await app.play("f2 p21");
  await expect(app.speech).toContainText("2 stars");
  await app.get("retry").click();
  await app.expectJugs("0/2 0/5");
  await app.play("f2 p21");
  await expect(app.speech).toContainText("3 stars");
  await app.press("Next level");
  await app.expectJugs("0/3 0/7");
  await app.go("journey");
  await expect(app.get("level").first()).toHaveAttribute("data-stars", "3");
  await expect(page.locator(".levels [aria-current]")).toContainText("Twice over");
});

test("a dead end is explained, and can be undone", async ({ app }) => {
  await app.open("play?jugs=4,8,10&start=1,6,6&target=9&mode=journey");
  await app.play("e1");
  await expect(app.speech).toContainText("Dead end. 9 is not a multiple of 2");
  await app.get("undo").click();
  await app.expectJugs("1/4 6/8 6/10");
});

test("the counter can be hidden until the round ends", async ({ app, page }) => {
  await app.open("settings");
  await page.getByRole("group", { name: /Shortest/ }).getByRole("button", { name: "Off" }).click();
  await app.go("play?jugs=2,5&target=3&mode=practice");
  await app.play("f2");
  await expect(app.get("shortest")).toHaveText("?");
  await expect(app.speech).not.toContainText("Shortest");
  await app.play("p21");
  await expect(app.get("shortest")).toHaveText("0");
});

test("a level shows its par, and its counter only after a hint, which a reload keeps", async ({ app, page }) => {
  await app.open(level("jugs=3,7&target=6"));
  await app.play("f1");
  await expect(app.get("par")).toHaveText("4");
  await expect(app.get("shortest")).toBeHidden();
  await expect(app.get("shortest")).toHaveText("?");
  await expect(app.get("ruler-mark")).toHaveCount(0);
  await app.get("hint").click();
  await page.reload();
  await expect(app.get("shortest")).toBeVisible();
  await app.play("p12");
  await expect(app.get("shortest")).toHaveText("2");
  await expect(app.get("par")).toHaveText("4");

  await app.button("Restart").dblclick();
  await app.expectJugs("0/3 0/7");
  await expect(app.get("shortest")).toBeHidden();
  await app.get("undo").click();
  await app.expectJugs("0/3 3/7");
  await expect(app.get("shortest")).toHaveText("2");
});

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  const expectInView = (locator) => expect(locator).toBeInViewport({ ratio: 1 });

  test("a newcomer is led from the first board through a chapter to a fresh board like it", async ({ app, page }) => {
    await page.goto(app.host.url);
    await app.started();
    await app.win();
    await app.link("Start the journey").tap();
    await expectInView(page.getByRole("heading", { name: "Level 1: What is left" }));
    for (let won = 1; won <= 6; won++) {
      await expect(page).toHaveTitle(new RegExp(`^Level ${won}: `));
      await app.win();
      if (won < 6) await app.link("Next level").tap();
    }
    await expect(app.get("outcome")).not.toContainText("Chapter");
    await app.button("Continue").tap();
    await expect(app.get("outcome")).toContainText("Chapter 1 complete!You earned 18 of 18 stars.");
    await expect(app.link("Next chapter")).toBeFocused();
    await expect(app.speech).toContainText("Chapter 1 complete! You earned 18 of 18 stars. You can add");
    await expectInView(app.get("outcome"));
    await expectInView(app.jugs.last());
    await page.reload();
    await app.button("Continue").tap();
    await expect(app.get("outcome")).toContainText("18 of 18 stars.");

    await app.link("Play an extra board").tap();
    await expect(page).toHaveTitle(/^Extra board: Two jugs/);
    const first = await app.address();
    await expect(app.get("par")).toHaveText(String(routeFor(first).length));
    await app.win();
    await app.link("Play an extra board").tap();
    await expect(app.get("outcome")).toHaveCount(0);
    expect((await app.address()).split("&mode")[0]).not.toBe(first.split("&mode")[0]);

    await app.go("stats");
    await expectInView(page.getByText("18 of 240 stars"));
    await app.press("All levels");
    await expect(app.link("Play an extra board")).toHaveCount(1);
  });

  test("a return points to the next level, and the map marks one in progress", async ({ app, page }) => {
    await (await app.open(level("jugs=2,5&target=3"))).win();
    await app.open();
    await expectInView(app.link("Play level 2"));
    await app.link("Play level 2").tap();
    await app.expectJugs("0/3 0/7");
    await app.play("f1");
    await app.go("journey");
    await expect(app.get("level").filter({ hasText: "In progress" })).toHaveText(/Twice over/);
    await app.go("stats");
    await expect(page.getByText("3 of 240 stars")).toBeVisible();
    await expect(page.getByText("No rounds yet")).toHaveCount(0);
  });

  test("Luchins' trap has no par until it is sprung", async ({ app }) => {
    await app.open(level("jugs=23,49,3&target=20"));
    await expect(app.get("par")).toHaveText("?");
    await app.play("f2 p21 p23 e3 p23");
    await expect(app.get("outcome")).toContainText(/You used the same method again.*20.=.23.−.3/);
    await expect(app.get("par")).toHaveText("2");
    await expectInView(app.get("outcome"));
  });

  test("a daily leads with Share, and its calendar is one tap away", async ({ app, page }) => {
    await (await app.open("daily")).win();
    await expect(app.get("outcome").getByRole("button").first()).toHaveText("Share result");
    await expect(app.get("outcome")).toContainText("Tomorrow's board takes");
    await app.button("Calendar").tap();
    await expectInView(page.getByRole("link", { name: /, won$/ }));
  });
});
