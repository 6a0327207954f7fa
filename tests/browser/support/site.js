import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, relative } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const UNREQUESTED_FILES = /^(404\.html|sitemap\.xml|.*\.(br|gz))$/;
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".xml": "application/xml",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

/** The built site, as a map from path to bytes. */
export function readSite(folder = fileURLToPath(new URL("../../../dist", import.meta.url))) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile() && !entry.name.startsWith("."));
  const paths = files.map((file) => join(file.parentPath, file.name));
  return new Map(paths.map((path) => [relative(folder, path).replaceAll("\\", "/"), readFileSync(path)]));
}

export const isArticle = (path) => path.endsWith(".html") && !["index.html", "404.html"].includes(path);

/** Returns the gzipped size of each file that a visit downloads, except the icons and the articles. */
export function gzippedSizes(files = readSite()) {
  const downloaded = [...files].filter(([path]) => !path.startsWith("icons/") && !isArticle(path) && !UNREQUESTED_FILES.test(path));
  return new Map(downloaded.map(([path, bytes]) => [path, gzipSync(bytes, { level: 9 }).length]));
}

/**
 * A plain static server on a free loopback port. Change `host.files` to publish another release,
 * and set `host.held` to a function of the path whose promise holds the reply back.
 * `network` slows it to `{ latency, bytesPerSecond }`, shared by all requests, and turns on gzip
 * and ten minutes of caching, as GitHub Pages has.
 */
export async function serve({ files = readSite(), folder = "/", network } = {}) {
  const zipped = network && new Map([...files].map(([path, bytes]) => [path, gzipSync(bytes, { level: 9 })]));
  let lineFreeAt = 0;
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const path = pathname.startsWith(folder) ? pathname.slice(folder.length) || (host.refusesFolders ? "" : "index.html") : "";
    host.requests.push(path);
    await host.held?.(path);
    if (!host.files.has(path)) return response.writeHead(404).end();
    response.setHeader("content-type", host.contentTypes[extname(path)] ?? "application/octet-stream");
    response.setHeaders(new Map(Object.entries(host.headers)));
    if (!network) return response.end(host.files.get(path));

    await sleep(network.latency);
    response.writeHead(200, { "content-encoding": "gzip", "cache-control": "max-age=600" });
    const body = zipped.get(path);
    for (let sent = 0; sent < body.length; sent += 4096) {
      const piece = body.subarray(sent, sent + 4096);
      // The 2 ms make up for timers that fire late.
      lineFreeAt = Math.max(lineFreeAt, performance.now() - 2) + (1000 * piece.length) / network.bytesPerSecond;
      await sleep(Math.max(0, lineFreeAt - performance.now()));
      response.write(piece);
    }
    response.end();
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const host = {
    files,
    contentTypes: { ...TYPES },
    headers: {},
    requests: [],
    url: `http://127.0.0.1:${server.address().port}${folder}`,
    stop: () => new Promise((stopped) => server.close(stopped).closeAllConnections()),
  };
  return host;
}

export const launchOptions = { executablePath: process.env.CHROMIUM || undefined };
