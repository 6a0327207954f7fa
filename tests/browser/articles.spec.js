import { readFileSync } from "node:fs";
import { expect, test } from "./support/app.js";
import { expectNoLayoutFaults } from "./support/layout.js";
import { rotateCases, selectCases } from "./support/matrix.js";
import { isArticle, readSite } from "./support/site.js";

/** People link to these, so none may go. */
const ARTICLES = [
  "12-8-5-poisson-jug-puzzle.html",
  "4-and-9-jug-puzzle.html",
  "8-5-3-water-pouring-puzzle.html",
  "die-hard-water-jug-riddle.html",
  "dudeney-new-measuring-puzzle.html",
  "how-to-solve-water-jug-problems.html",
  "luchins-water-jar-experiment.html",
  "milkman-puzzle.html",
  "tartaglia-balsam-puzzle.html",
  "water-and-jug-interview-problem.html",
  "water-jug-problem-bfs-python.html",
  "water-jug-problem-in-ai.html",
];
const DIE_HARD = "die-hard-water-jug-riddle.html";

test.use({ folder: "/games/water%20jugs/" });

const addresses = (page, selector) => page.locator(selector).evaluateAll((links) => links.map((link) => link.href));

test.describe("with no script", () => {
  test.use({ javaScriptEnabled: false });

  test("the app's page leads to every article, and each has a title, a description and a preview of its own", async ({ app, page }) => {
    expect([...readSite().keys()].filter(isArticle).sort()).toEqual(ARTICLES);
    await page.goto(app.host.url);
    await expect(app.link("Die Hard's 3 and 5")).toBeVisible();
    const links = await addresses(page, "nav[aria-label=Articles] a");
    expect(links.toSorted()).toEqual(ARTICLES.map((file) => app.host.url + file));

    const texts = new Set();
    const meta = (name) => page.locator(`meta[name="${name}"], meta[property="${name}"]`).getAttribute("content");
    for (const link of [app.host.url, ...links]) {
      await page.goto(link);
      const description = await meta("description");
      expect(await page.title()).toContain(await meta("og:title"));
      expect(await meta("og:description")).toBe(description);
      expect(await meta("og:image")).toMatch(/icons\/preview.png$/);
      expect(description.length).toBeLessThanOrEqual(160);
      texts.add(description).add(await page.title());
    }
    expect(texts.size).toBe(2 * (ARTICLES.length + 1));
  });

  test("Die Hard's riddle is solved in words and pictures", async ({ app, page }) => {
    await page.goto(app.host.url + DIE_HARD);
    await expect(app.get("fewest-moves")).toHaveText("6");
    await expect(page.locator(".pictures .shelf")).toHaveText(["0/35/5", "3/32/5", "0/32/5", "2/30/5", "2/35/5", "3/34/5"]);
    await expect(page.locator(".pictures li").last()).toContainText("Pour the 5-gallon jug into the 3-gallon jug.");
  });
});

test("no link is dead", async ({ app, page }) => {
  const links = new Set();
  for (const file of ["index.html", ...ARTICLES]) {
    await page.goto(app.host.url + file);
    for (const link of await addresses(page, "a, link:not([rel=canonical])")) links.add(link);
  }
  for (const link of links) {
    const [file, place] = link.replace(app.host.url, "").split("#");
    expect(app.host.files.has(file || "index.html"), link).toBe(true);
    if (place?.startsWith("/")) {
      expect(isArticle(file), link).toBe(false);
      await page.goto(`${app.host.url}#${place}`);
      const content = { play: app.jugs.first(), solve: page.getByText("Classics"), learn: page.locator(".card").first() }[place.match(/\w+/)];
      await expect(content ?? page.getByRole("heading", { level: 1 }), link).toBeVisible();
      await expect(app.get("input-error"), link).toHaveCount(0);
    } else if (place) {
      expect(String(app.host.files.get(file)), link).toContain(`id="${place}"`);
    }
  }
});

test("an article's buttons open its puzzle in Play, Learn and Solve, and Back returns", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(app.host.url + DIE_HARD);
  await expect.poll(() => app.host.requests.some((path) => path.endsWith(".wasm"))).toBe(true);
  for (const [label, check] of Object.entries({
    "Play this": () => app.expectJugs("0/3 0/5"),
    "Watch the search": () => expect(app.get("queue")).toHaveText("(0, 0)"),
    "Open in Solve": () => expect(app.get("fewest-moves")).toHaveText("6"),
  })) {
    await expect(app.link(label)).toBeInViewport({ ratio: 1 });
    await app.link(label).click();
    await app.started();
    await check();
    await page.goBack();
    await expect(page.getByRole("heading", { level: 1 })).toContainText("Die Hard");
  }
});

const SCREENS = selectCases([[320, 568], [360, 640, 32]], [[640, 360], [1440, 900]]);
const AXE_SCREENS = [[320, 568, "dark"], [1280, 800, "light"]];

test("every article fits every screen and passes axe", async ({ app, page }) => {
  for (const [index, file] of ARTICLES.entries()) {
    await page.goto(app.host.url + file);
    await expectNoLayoutFaults(page, SCREENS);
    for (const screen of rotateCases(AXE_SCREENS, index)) await app.expectAccessibleAt(screen);
  }
});

test("an article follows the theme chosen in Settings, and prints light with no buttons", async ({ app, page }) => {
  await app.open("settings");
  await app.press("Dark");
  await app.link("Halving eight").click();
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(10, 23, 37)");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await expect(page.getByRole("link")).toHaveCount(0);
  await expect(page.locator(".pictures .water").first()).toHaveCSS("print-color-adjust", "exact");
});

test("a reader view numbers each step once, and keeps no caption without its figure", async ({ app, page }) => {
  const readability = readFileSync(new URL(import.meta.resolve("@mozilla/readability/Readability.js")), "utf8");
  for (const file of ARTICLES) {
    await page.goto(app.host.url + file);
    await page.evaluate(`{ ${readability}; window.Readability = Readability; }`);
    const { content, textContent } = await page.evaluate(() => new window.Readability(document.cloneNode(true)).parse());
    expect(content, file).not.toMatch(/<figcaption|<li>(<\w+>)*\d+\. /);
    expect(textContent, file).not.toMatch(/Each dot|is labelled|Answers to the questions/);
    for (const text of await page.locator("pre, .pictures li > p").allTextContents()) expect(textContent, file).toContain(text);
  }
});

test("a printed question has its answer on a later page", async ({ app, page }) => {
  await page.goto(`${app.host.url}water-jug-problem-bfs-python.html`);
  const answers = page.getByText(/^Answer: /).filter({ visible: true });
  const answerKey = page.locator("section", { hasText: "Answers to the questions" });
  await expect(answers).toHaveCount(0);
  await page.getByText("Show the answer").first().click();
  await expect(answers).toHaveCount(1);
  await page.emulateMedia({ media: "print" });
  await expect(answerKey).toHaveCSS("break-before", "page");
  await expect(answers).toHaveCount(await page.locator(".question").count());
  await expect(page.locator(".question").locator(answers)).toHaveCount(0);
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("after one article, the others and the app work with the server stopped", async ({ app, page }) => {
    await page.goto(app.host.url + DIE_HARD);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await app.host.stop();
    await page.goto(`${app.host.url}milkman-puzzle`);
    await expect(app.get("fewest-moves")).toHaveText("9");
    await app.link("Pólya's pails").click();
    await app.link("Play this").click();
    await app.expectJugs("0/4 0/9");
  });
});
