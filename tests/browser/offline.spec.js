import { chromium } from "@playwright/test";
import { BOARD, expect, test } from "./support/app.js";
import { gzippedSizes, launchOptions, readSite } from "./support/site.js";
import { checkForUpdate, NEXT, nextRelease } from "./support/update.js";

/** Everything that the app downloads, icons and articles aside. */
const GZIPPED_BUDGET = 900_000;

const ready = (app) => expect(app.page.getByText("Ready to play offline")).toBeVisible();
const caches = (app) => app.page.evaluate(() => window.caches.keys());
const program = (app) => app.page.locator("#program").getAttribute("content");

test.use({ serviceWorkers: "allow" });

for (const folder of ["/", "/games/water%20jugs/"]) {
  test.describe(`served from ${folder}`, () => {
    test.use({ folder });

    test("after one visit, every page works with the server stopped", async ({ app, page }) => {
      await ready(await app.open());
      await app.host.stop();
      await app.open("play?new");
      await app.win();
      await app.expectTotals([1, 1, 1, 0, 0]);
      await app.open("solve?jugs=3,5&target=4");
      await app.expectVerdict("solvable");
      await page.goto(`${app.host.url}index.html?from=mail#/learn?jugs=3,5&target=4`);
      await expect(app.get("queue")).toHaveText("(0, 0)");
    });
  });
}

test("playing makes no request", async ({ app }) => {
  await ready(await app.open());
  const requests = [];
  app.page.on("request", (request) => requests.push(request.url()));
  await app.win();
  await app.keys("n");
  await expect(app.get("outcome")).toHaveCount(0);
  expect(requests.filter((url) => !url.includes("/icons/") && !url.endsWith(".webmanifest"))).toEqual([]);
});

test.describe("on a first visit", () => {
  test.use({ serviceWorkers: "block" });

  test("the page and its worker share one download", async ({ app }) => {
    await (await app.open()).win();
    await expect.poll(() => app.page.workers().length).toBe(1);
    expect(app.host.requests.filter((path) => !/^icons|manifest/.test(path))).toEqual(["index.html", await program(app)]);
  });
});

test("an update in mid-round keeps the round, and each tab keeps its own worker", async ({ app, page }) => {
  await ready(await app.open(BOARD));
  await page.evaluate(() => window.caches.open("another site"));
  await app.play("f3 p31");
  const other = await app.newTab("help");
  await ready(other);
  const old = await program(app);

  app.host.files = nextRelease(app.host.files);
  expect(await checkForUpdate(app)).toBe("installed");
  await expect(app.button("Update")).toBeVisible();
  await page.evaluate((url) => window.caches.open(`water-jugs ${url} still downloading`), app.host.url);
  await app.expectAccessible();
  await Promise.all([page.waitForEvent("load"), app.press("Update")]);
  await app.expectJugs("4/4 0/10 12/16");
  expect([await program(app), await program(other)]).toEqual([NEXT, old]);
  await expect.poll(() => caches(app)).toEqual(["another site", `water-jugs ${app.host.url} 0next0`, `water-jugs ${app.host.url} still downloading`]);

  await other.link("Play").click();
  await expect(other.jugs).toHaveCount(3);
  await Promise.all([other.page.waitForEvent("load"), other.press("Update")]);
  expect(await program(other)).toBe(NEXT);
});

test("an update that is not taken arrives on the next launch", async ({ app }) => {
  await ready(await app.open(BOARD));
  await app.play("f3");
  app.host.files = nextRelease(app.host.files);
  await checkForUpdate(app);
  await expect.poll(async () => {
    await app.page.goto("about:blank");
    await app.page.waitForTimeout(500);
    return program(await app.open());
  }).toBe(NEXT);
  await app.expectJugs("0/4 0/10 16/16");
});

test.describe("a download that fails half way", () => {
  test.use({ expectsErrors: true });

  for (const [fault, spoil] of Object.entries({
    missing: (files) => files.delete(NEXT),
    "the last release's page": (files) => files.set("index.html", readSite().get("index.html")),
    "cut short": (files) => files.set(NEXT, files.get(NEXT).subarray(0, 9999)),
  })) {
    test(`leaves the old release whole when a file is ${fault}`, async ({ app }) => {
      await ready(await app.open(BOARD));
      app.host.files = nextRelease(app.host.files);
      spoil(app.host.files);
      expect(await checkForUpdate(app)).toBe("redundant");
      await app.host.stop();
      // The page looks for an update in the same breath as it learns that it is ready.
      await ready(await app.open(BOARD));
      await expect(app.button("Update")).toHaveCount(0);
      await app.win();
    });
  }

  test("the policy blocks every other origin", async ({ app, page }) => {
    await app.open("help");
    const violation = page.evaluate((url) => {
      fetch(url).catch(() => {});
      return new Promise((resolve) => addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective)));
    }, app.host.url.replace("127.0.0.1", "localhost"));
    expect(await violation).toBe("connect-src");
  });
});

test("a cache that another app has emptied is filled again", async ({ app, page }) => {
  await ready(await app.open());
  await page.evaluate(async () => Promise.all((await window.caches.keys()).map((name) => window.caches.delete(name))));
  await ready(await app.open());
  await app.host.stop();
  await (await app.open(BOARD)).win();
});

test.describe("a damaged offline cache", () => {
  test.use({ expectsErrors: true });

  /** Runs in the page. `overwrite` changes text in the program's data, so that it still compiles. */
  async function damageCachedFile([url, damage]) {
    const cache = await window.caches.open((await window.caches.keys())[0]);
    const response = await cache.match(url);
    const bytes = await response.bytes();
    if (damage === "overwrite") bytes[new TextDecoder("latin1").decode(bytes).indexOf("jugs=2,5&target=3")] ^= 1;
    await cache.put(url, new Response(damage === "truncate" ? bytes.subarray(0, 9999) : bytes, response));
  }

  for (const [file, damage] of [["program", "truncate"], ["program", "overwrite"], ["page", "truncate"]]) {
    test(`is repaired online, and then works offline: ${damage} the ${file}`, async ({ app, page }) => {
      await ready(await app.open(BOARD));
      await page.evaluate(damageCachedFile, [file === "page" ? "./" : await program(app), damage]);
      await ready(await app.open("journey"));
      await app.host.stop();
      await (await app.open("play?jugs=2,5&target=3&mode=journey")).win();
    });
  }

  test("gives way to a newer release after one reload", async ({ app, page }) => {
    await ready(await app.open(BOARD));
    await page.evaluate(damageCachedFile, [await program(app), "truncate"]);
    app.host.files = nextRelease(app.host.files);
    await page.reload();
    await app.press("Reload");
    await app.started();
    expect(await program(app)).toBe(NEXT);
  });
});

test.describe("on an awkward host", () => {
  test.use({ expectsErrors: true });

  test("that adds to the page and refuses a folder's address, it still works offline", async ({ app, page }) => {
    app.host.files.set("index.html", `${app.host.files.get("index.html")}<!-- served --><script src="extra.js"></script>`);
    app.host.refusesFolders = true;
    await page.goto(`${app.host.url}index.html`);
    await ready(app);
    await app.host.stop();
    await page.reload();
    await app.started();
    await app.win();
  });

  test("that lacks an article or changes an icon, it works offline, and caches the article later", async ({ app, page }) => {
    const article = "milkman-puzzle.html";
    app.host.files.set(article, app.host.files.get("404.html"));
    app.host.files.delete("icons/icon-512.png");
    app.host.files.set("icons/icon-192.png", app.host.files.get("icons/apple-180.png"));
    await ready(await app.open());
    app.host.files = readSite();
    await ready(await app.open());
    await app.host.stop();
    await (await app.open(BOARD)).win();
    await page.goto(app.host.url + article);
    await expect(page.getByRole("heading", { level: 1 })).toContainText(/milkman/i);
  });

  test("that sends the program with the wrong type, it starts, also offline", async ({ app }) => {
    app.host.contentTypes[".wasm"] = "application/octet-stream";
    await ready(await app.open());
    await app.host.stop();
    await (await app.open("play?new")).win();
  });

  test("that truncates the app's page, the footer says that there is no offline copy", async ({ app, page }) => {
    app.host.files.set("index.html", String(app.host.files.get("index.html")).replace(/<data hidden.*/s, ""));
    await app.open();
    await expect(page.getByText("No offline copy")).toBeVisible();
  });
});

test("without service workers the game still runs", async ({ app, page }) => {
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await (await app.open()).win();
  await expect(page.getByText("Ready to play offline")).toHaveCount(0);
});

test("Chromium finds nothing against installing it", async ({ app }, { outputDir }) => {
  // Only the full browser, with a real profile, installs apps.
  const context = await chromium.launchPersistentContext(outputDir, { ...launchOptions, channel: "chromium" });
  const page = await context.newPage();
  await page.goto(app.host.url);
  await ready({ page });
  const devtools = await context.newCDPSession(page);
  expect((await devtools.send("Page.getAppManifest")).errors).toEqual([]);
  expect((await devtools.send("Page.getInstallabilityErrors")).installabilityErrors).toEqual([]);
  await context.close();
});

const offerInstall = () => dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt: () => (window.prompted = true) }));

test("Install is offered when the browser offers it, even before the app has started", async ({ app, page }) => {
  await app.open("help");
  await expect(page.getByText(/Bookmark it with (Ctrl\+|⌘)D/)).toBeVisible();
  await page.evaluate(offerInstall);
  await app.press("Install");
  expect(await page.evaluate(() => window.prompted)).toBe(true);
  await expect(page.getByRole("heading", { level: 1 })).toBeFocused();

  await page.addInitScript(`addEventListener("DOMContentLoaded", ${offerInstall})`);
  await app.open("help");
  await app.press("Install");
  expect(await page.evaluate(() => window.prompted)).toBe(true);
});

test("the download is within its budget", () => {
  expect([...gzippedSizes().values()].reduce((total, size) => total + size)).toBeLessThanOrEqual(GZIPPED_BUDGET);
});
