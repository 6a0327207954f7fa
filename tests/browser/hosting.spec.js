import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { homedir } from "node:os";
import { expect, test } from "./support/app.js";
import { readSite } from "./support/site.js";

test("the 404 page works at any depth, and links to the app", async ({ app, page }) => {
  app.host.files.set("no/such/page.html", app.host.files.get("404.html"));
  await page.goto(`${app.host.url}no/such/page.html`);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Page not found");
  await app.expectAccessible();
  await expect(app.link("Go to Water Jugs")).toHaveAttribute("href", /^(https?:.*)?\/$/);
  expect(app.host.requests.filter((path) => path !== "favicon.ico")).toEqual(["no/such/page.html"]);
});

test("the precompressed copies decompress to the program", () => {
  const files = readSite();
  const [name, program] = [...files].find(([path]) => path.endsWith(".wasm"));
  expect(gunzipSync(files.get(`${name}.gz`)).equals(program)).toBe(true);
  expect(brotliDecompressSync(files.get(`${name}.br`)).equals(program)).toBe(true);
});

test("no published file contains a path of the build machine", () => {
  const paths = [`${homedir()}/`, `${process.cwd()}/src`, "/registry/src/"];
  const leaks = [...readSite()].filter(([, bytes]) => paths.some((path) => bytes.includes(path)));
  expect(leaks.map(([name]) => name)).toEqual([]);
});
