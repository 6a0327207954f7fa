import { expect, test } from "./support/app.js";
import { routeFor } from "./support/rules.js";

const USUAL = "jugs=4,3&goal=jug&jug=1&target=2";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const listQueries = (app) => app.get("worksheet-variant").evaluateAll((variants) => variants.map((variant) => variant.dataset.query));

test("six variants print as six sheets and then six keys, one to a page", async ({ app, page }) => {
  await app.open(`learn?${USUAL}&goal-test=generation`);
  await app.press("Worksheet");
  await page.getByLabel("Variants").selectOption("6");
  await expect(app.get("worksheet-variant")).toHaveCount(6);
  const queries = await listQueries(app);
  expect(queries.slice(0, 3)).toEqual([USUAL, "jugs=7,2&goal=jug&jug=1&target=1", "jugs=2,5&goal=jug&jug=1&target=1"]);
  expect(queries.map((query) => routeFor(`?${query}`).length)).toEqual(Array(6).fill(6));
  await expect(page.locator("article h2")).toHaveText([...Array(6).fill(/worksheet, variant/), ...Array(6).fill(/answer key, variant/)]);
  await expect(page.locator("article h3", { hasText: "goal test on generation" })).toHaveCount(12);
  for (const format of ["A4", "Letter"]) {
    const pdf = await page.pdf({ format });
    expect(pdf.toString("latin1").match(/\/Type\s*\/Page\b/g), format).toHaveLength(12);
  }

  await app.press("Keys only");
  await page.reload();
  await expect(page.locator("article h2")).toHaveText(Array(6).fill(/answer key/));
  await expect(page.getByLabel("Variants")).toHaveValue("6");
  expect(await listQueries(app)).toEqual(queries);
});

test("the keys are copied as tab-separated text and Markdown, and downloaded as CSV", async ({ app }) => {
  await app.open(`worksheet?${USUAL}`);
  const records = (await app.copyWith("Copy the keys for a spreadsheet")).trimEnd().split(/\r?\n/);
  expect(records).toHaveLength(15);
  expect(records[3].split("\t").slice(0, 4)).toEqual(["1", "2", "(4, 0)", "1 from (0, 0)"]);
  expect(await app.downloadWith("Download the keys as CSV")).toContain('\r\n1,2,"(4, 0)","1 from (0, 0)",');
  await app.press("Sheets only");
  const markdown = await app.copyWith("Copy the pages as Markdown");
  expect(markdown).toContain("| 1 | (0, 0) | the start |");
  expect(markdown).not.toContain("(2, 3)");
});

test("Help links to the worksheet, whose toolbar changes its search", async ({ app, page }) => {
  await app.open("help");
  await app.press("Worksheets");
  await app.choose("Algorithm", "Depth-first search");
  await expect(page.locator("article .answer").last()).toContainText("The path has 8 moves");
  await app.press("Open in the visualizer");
  await expect.poll(app.address).toBe(`learn?${USUAL}&order=depth&variant=recursive`);
  await page.goBack();
  await expect(page.locator("article h2").first()).toHaveText("Depth-first search worksheet");
});

test("a number of variants above the limit is refused", async ({ app }) => {
  await app.open(`worksheet?${USUAL}&variants=31`);
  await expect(app.get("input-error")).toContainText("from 1 to 30");
});
