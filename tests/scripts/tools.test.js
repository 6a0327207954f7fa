// Runs the functions of scripts/tools.sh against a local mock of the release host.
import assert from "node:assert/strict";
import { execFile, execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterEach, beforeEach, test } from "node:test";
import { promisify } from "node:util";
import { serve } from "../browser/support/site.js";

const TOOLS_SCRIPT = join(import.meta.dirname, "../../scripts/tools.sh");
const readSetting = (file, pattern) => readFileSync(join(import.meta.dirname, "../..", file), "utf8").match(pattern)[1];
const BINDGEN_VERSION = readSetting("Cargo.lock", /name = "wasm-bindgen"\nversion = "(.*)"/);
const TRUNK_VERSION = readSetting("scripts/tools.sh", / trunk_version=(\S+)/);
const BINARYEN_VERSION = readSetting("Trunk.toml", /wasm_opt = "version_(.*)"/);

const BINDGEN_NAME = `wasm-bindgen-${BINDGEN_VERSION}-x86_64-unknown-linux-musl`;
const BINDGEN_ARCHIVE = `wasm-bindgen/wasm-bindgen/releases/download/${BINDGEN_VERSION}/${BINDGEN_NAME}.tar.gz`;

let directory;
let host;

function writeScript(path, body) {
  mkdirSync(dirname(join(directory, path)), { recursive: true });
  writeFileSync(join(directory, path), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
}

/** Publishes an archive that holds one script at `scriptPath`, and the archive's checksum. */
function publishRelease(archivePath, checksumSuffix, scriptPath, body) {
  writeScript(`staging/${scriptPath}`, body);
  const archive = execFileSync("tar", ["-czf", "-", "-C", join(directory, "staging"), scriptPath]);
  host.files.set(archivePath, archive);
  host.files.set(archivePath + checksumSuffix, `${createHash("sha256").update(archive).digest("hex")}  archive.tar.gz\n`);
}

const publishBindgen = (body = `echo wasm-bindgen ${BINDGEN_VERSION}`) => publishRelease(BINDGEN_ARCHIVE, ".sha256sum", `${BINDGEN_NAME}/wasm-bindgen`, body);

/** PATH has only the mocks and the utilities that the script needs, so no installed tool is found. */
function runTools(command) {
  const PATH = ["snap/bin", "bin"].map((name) => join(directory, name)).join(":");
  const env = { PATH, XDG_CACHE_HOME: join(directory, "cache"), RELEASES_URL: host.url.slice(0, -1) };
  return promisify(execFile)("bash", ["--norc", "-c", `source "$1"; ${command}`, "bash", TOOLS_SCRIPT], { env });
}

beforeEach(async () => {
  directory = mkdtempSync(join(tmpdir(), "water-jugs-"));
  host = await serve({ files: new Map() });
  writeScript("bin/cargo", 'echo cargo "$@"');
  writeScript("bin/uname", 'if [ "$1" = -m ]; then echo x86_64; else echo Linux; fi');
  const utilities = ["bash", "curl", "dirname", "grep", "gzip", "mkdir", "mktemp", "rm", "sed", "sha256sum", "shasum", "tar"];
  for (const name of utilities) {
    const path = process.env.PATH.split(":").map((entry) => join(entry, name)).find(existsSync);
    if (path) symlinkSync(path, join(directory, "bin", name));
  }
});

afterEach(async () => {
  await host.stop();
  rmSync(directory, { recursive: true });
});

test("the prebuilt tools are downloaded once, and nothing is compiled", async () => {
  const tag = `version_${BINARYEN_VERSION}`;
  publishBindgen();
  publishRelease(`trunk-rs/trunk/releases/download/v${TRUNK_VERSION}/trunk-x86_64-unknown-linux-gnu.tar.gz`, ".sha256", "trunk", `echo trunk ${TRUNK_VERSION}`);
  publishRelease(`WebAssembly/binaryen/releases/download/${tag}/binaryen-${tag}-x86_64-linux.tar.gz`, ".sha256", `binaryen-${tag}/bin/wasm-opt`, `echo wasm-opt version ${BINARYEN_VERSION}`);
  for (let run = 0; run < 2; run++) {
    const { stdout } = await runTools("need_trunk; need_wasm_bindgen; trunk; wasm-opt; wasm-bindgen");
    assert.equal(stdout, `trunk ${TRUNK_VERSION}\nwasm-opt version ${BINARYEN_VERSION}\nwasm-bindgen ${BINDGEN_VERSION}\n`);
    assert.deepEqual(host.requests.toSorted(), [...host.files.keys()].toSorted());
  }
});

test("an archive that does not match its checksum is not unpacked", async () => {
  publishBindgen();
  host.files.set(`${BINDGEN_ARCHIVE}.sha256sum`, "0".repeat(64));
  const { stdout, stderr } = await runTools("need_wasm_bindgen");
  assert.match(stderr, /does not match its checksum/);
  assert.match(stdout, /^cargo install .* wasm-bindgen-cli/);
  assert.equal(existsSync(join(directory, "cache")), false);
});

test("a tool is compiled if its checksum is missing, or its release does not run", async () => {
  publishBindgen();
  host.files.delete(`${BINDGEN_ARCHIVE}.sha256sum`);
  assert.match((await runTools("need_trunk; need_wasm_bindgen")).stdout, /^cargo install .* trunk .*\ncargo install .* wasm-bindgen-cli/);
  publishBindgen("exit 1");
  assert.match((await runTools("need_wasm_bindgen")).stdout, /^cargo install .* wasm-bindgen-cli/);
});

test("a snap Chromium and its launcher script are skipped", async () => {
  writeScript("snap/bin/chromium", "");
  writeScript("bin/chromium-browser", 'exec /snap/bin/chromium "$@"');
  assert.equal((await runTools("find_chromium")).stdout, "");
  writeScript("bin/google-chrome", "");
  assert.equal((await runTools("find_chromium")).stdout, `${join(directory, "bin/google-chrome")}\n`);
});
