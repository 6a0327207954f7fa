import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { homedir } from "node:os";
import { App, BOARD, expect, test } from "./support/app.js";
import { readSite } from "./support/site.js";

test("the 404 page works at any depth, and links to the app", async ({ app, page }) => {
  app.host.files.set("no/such/page.html", app.host.files.get("404.html"));
  await page.goto(`${app.host.url}no/such/page.html`);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Page not found");
  await app.expectAccessible();
  await expect(app.link("Go to Water Jugs")).toHaveAttribute("href", /^(https?:.*)?\/$/);
  expect(app.host.requests.filter((path) => path !== "favicon.ico")).toEqual(["no/such/page.html"]);
});

test("the program and every cached page have precompressed copies", () => {
  const files = readSite();
  const names = [...files.keys()].filter((path) => /\.(wasm|html)$/.test(path) && path !== "404.html");
  expect(names).toContain("index.html");
  for (const name of names) {
    expect(gunzipSync(files.get(`${name}.gz`)).equals(files.get(name)), name).toBe(true);
    expect(brotliDecompressSync(files.get(`${name}.br`)).equals(files.get(name)), name).toBe(true);
  }
});

test("the app starts on a CPU that cannot run WebAssembly SIMD", async ({ app, playwright, launchOptions }) => {
  const browser = await playwright.chromium.launch({ ...launchOptions, args: ["--js-flags=--no-enable-sse4-1"] });
  const restricted = new App(await browser.newPage(), app.host);
  await (await restricted.open(BOARD)).win();
  await browser.close();
});

test.describe("in a frame that is sandboxed without allow-same-origin", () => {
  test.use({ expectsErrors: true, serviceWorkers: "allow" });

  test("the app names the missing header, and starts when the host sends it", async ({ app, page }) => {
    app.host.files.set("course.html", `<iframe sandbox="allow-scripts" src="./#/solve?jugs=99,100&target=50"></iframe>`);
    const frame = page.frameLocator("iframe");
    await page.goto(`${app.host.url}course.html`);
    await expect(frame.getByText("Access-Control-Allow-Origin")).toBeVisible();
    app.host.headers["access-control-allow-origin"] = "*";
    await frame.getByRole("button", { name: "Reload" }).click();
    await expect(frame.getByTestId("verdict")).toHaveAttribute("data-verdict", "solvable");
  });
});

test("no published file contains a path of the build machine", () => {
  const paths = [`${homedir()}/`, `${process.cwd()}/src`, "/registry/src/"];
  const leaks = [...readSite()].filter(([, bytes]) => paths.some((path) => bytes.includes(path)));
  expect(leaks.map(([name]) => name)).toEqual([]);
});
