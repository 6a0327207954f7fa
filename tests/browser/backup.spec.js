import { readFileSync } from "node:fs";
import { App, BOARD, expect, LOSS, test } from "./support/app.js";
import { readStorage, writeStorage } from "./support/storage.js";

const OTHER = "play?jugs=3,7,10&target=5";

const choose = (app, text) => app.page.getByLabel("Import").setInputFiles({ name: "rounds.json", mimeType: "application/json", buffer: Buffer.from(text) });

async function exported(app) {
  await (await app.open(BOARD)).play(LOSS);
  await app.go(OTHER);
  await app.win();
  await app.go("settings");
  await app.page.evaluate(() => {
    const createUrl = URL.createObjectURL;
    window.blobTypes = {};
    URL.createObjectURL = (blob) => {
      const url = createUrl(blob);
      window.blobTypes[url] = blob.type;
      return url;
    };
  });
  const [download] = await Promise.all([app.page.waitForEvent("download"), app.press("Export")]);
  expect(await app.page.evaluate((url) => window.blobTypes[url], download.url())).toBe("application/json");
  return readFileSync(await download.path(), "utf8");
}

test("data is exported, erased after asking, and imported however it was re-saved", async ({ app, page }) => {
  const text = await exported(app);
  await writeStorage(app, "another-site", "kept");
  for (const cancelKey of ["Enter", "Escape"]) {
    await app.press("Erase everything");
    await expect(page.getByRole("alertdialog", { name: "Erase everything?" })).toBeVisible();
    await app.keys(cancelKey);
    await expect(app.button("Erase everything")).toBeFocused();
  }
  expect(Object.keys(await readStorage(app)).length).toBeGreaterThan(2);
  await app.eraseEverything();
  expect(await readStorage(app)).toEqual({ "another-site": "kept" });

  await choose(app, `\ufeff${JSON.stringify(JSON.parse(text), null, "\t").replaceAll("\n", "\r\n")}\r\n`);
  await expect(app.speech).toHaveText("Imported 2 rounds.");
  const utf16 = Buffer.from(`\ufeff${text}`, "utf16le");
  for (const content of [utf16, Buffer.from(utf16).swap16()]) {
    await choose(app, "");
    await expect(app.speech).toContainText("empty");
    await choose(app, content);
    await expect(app.speech).toHaveText("Imported 0 rounds. 2 rounds were already on this device.");
  }
  await app.expectTotals([2, 1, 1, 0, 0]);
});

test("data is still imported after leaving Settings, while the worker answers another page too", async ({ app, page }) => {
  await app.holdWorker();
  await app.open("settings");
  const round = "v=1&jugs=4,10,16&target=8&mode=standard&began=5&day=2027-01-02&moves=f3,p31&over=no";
  await choose(app, JSON.stringify({ format: "water-jugs", version: 1, rounds: [round] }));
  await expect(page.getByText("Checking the file")).toBeVisible();
  await app.link("Statistics").click();
  await page.getByRole("heading", { name: "Statistics" }).waitFor();
  await page.evaluate(() => window.release());
  await expect(app.speech).toHaveText("Imported 1 round.");
  await app.get("unfinished").click();
  await app.expectJugs("4/4 0/10 12/16");
});

test("data is not imported by a reply that comes after the worker was given up on", async ({ app, page }) => {
  await app.holdWorker({ patience: 4000 });
  await app.open("settings");
  const round = "v=1&jugs=4,10,16&target=8&mode=standard&began=5&day=2027-01-02&moves=f3,p31&over=no";
  const file = JSON.stringify({ format: "water-jugs", version: 1, rounds: [round] });
  await choose(app, file);
  await expect(page.locator(".error")).toContainText("Nothing was changed");
  await page.evaluate(() => window.release());
  await app.go("stats");
  await page.getByText("No rounds yet").waitFor();
  expect(await readStorage(app)).toEqual({});
  await app.go("settings");
  await choose(app, file);
  await expect(app.speech).toHaveText("Imported 1 round.");
});

test("data is unchanged by a bad file, whose fault is named", async ({ app, page }) => {
  const text = await exported(app);
  const before = await readStorage(app);
  for (const [file, cause] of [
    [text.slice(0, -20), "cut off before its end"],
    ["rounds", "damaged at line 1"],
    ["null", "not a Water Jugs export"],
    [text.replace('"version": 1', '"version": 2'), "newer version"],
    [text.replace("f1,e1", "e1,e1"), "breaks the rules"],
    [JSON.stringify({ ...JSON.parse(text), rounds: [7] }), "Skipped 1 round with damaged data"],
    [text.padEnd(21_000_000), "over 20 MB"],
  ]) {
    await choose(app, file);
    await expect(page.locator(".error")).toContainText(cause);
  }
  await app.expectAccessible();
  expect(await readStorage(app)).toEqual(before);
});

test("an export with unreadable records says so", async ({ app, page }) => {
  await app.open("settings");
  const illegal = "v=1&jugs=3,7,11&target=5&mode=standard&began=5&day=2027-01-02&moves=e1&over=yes";
  await writeStorage(app, "water-jugs:round:play?jugs=3,7,11&target=5", illegal);
  await writeStorage(app, "water-jugs:round:play?jugs=3,7,12&target=5", "v=99&anything");
  await app.downloadWith("Export");
  await expect(page.locator(".error")).toContainText("includes 2 rounds that this version cannot open");
});

test("the dialog's Erase button does not open under a finger that pressed Erase everything", async ({ app, page }) => {
  await (await app.open("settings")).press("Erase everything");
  for (const width of [320, 360, 768, 1280]) {
    await page.setViewportSize({ width, height: 640 });
    const opener = await page.locator("button", { hasText: "Erase everything" }).boundingBox();
    const erase = await app.button("Erase").boundingBox();
    expect(Math.max(erase.x - opener.x - opener.width, opener.x - erase.x - erase.width)).toBeGreaterThan(0);
  }
});

test("an erase in one tab stops an import in another", async ({ app, page }) => {
  const otherTab = await app.newTab("settings");
  await app.holdWorker();
  await app.open("settings");
  const round = "v=1&jugs=4,10,16&target=8&mode=standard&began=5&day=2027-01-02&moves=f3,p31&over=no";
  await choose(app, JSON.stringify({ format: "water-jugs", version: 1, rounds: [round] }));
  await expect(page.getByText("Checking the file")).toBeVisible();
  await otherTab.eraseEverything();
  await expect(page.locator(".error")).toContainText("The import was stopped");
  await page.evaluate(() => window.release());
  await app.go("stats");
  await page.getByText("No rounds yet").waitFor();
  expect(await readStorage(app)).toEqual({});
});

test("in a frame that blocks downloads, the clipboard and confirm(), a backup is copied, erased and pasted", async ({ app, page }) => {
  await (await app.open(BOARD)).win();
  await page.addInitScript(() => navigator.clipboard && (navigator.clipboard.writeText = () => Promise.reject(new Error("denied"))));
  const iframe = '<iframe sandbox="allow-scripts allow-same-origin" width="800" height="700" src="./#/settings"></iframe>';
  app.host.files.set("embedding.html", `<link rel="icon" href="data:,">${iframe}`);
  await page.goto(`${app.host.url}embedding.html`);
  const frame = new App(page.frameLocator("iframe"), app.host);
  await frame.press("Copy as text");
  const text = await frame.page.getByLabel("Text to copy").inputValue();
  await frame.press("Done");
  await frame.eraseEverything();
  await expect.poll(() => readStorage(app)).toEqual({});

  await frame.page.getByText("Paste a backup").click();
  const field = frame.page.getByLabel("Backup text");
  await field.fill(text.slice(0, -5));
  await frame.press("Import backup");
  await expect(frame.page.locator(".error")).toContainText("cut off");
  await expect(field).toHaveValue(text.slice(0, -5));
  await field.fill(text);
  await frame.press("Import backup");
  await expect(frame.speech).toHaveText("Imported 1 round.");
});
