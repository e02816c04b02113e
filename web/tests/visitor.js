// Someone who comes to the game with a browser of their own.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { Host } from "./host.js";
import { PATIENCE, Tab } from "./tab.js";

const QUICK = 'version = 1\npace = "instant"\nquality = "low"\nreduced_motion = true\n';

export function launch() {
  const onPath = () => String(execFileSync("which", ["chromium"])).trim();
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath(),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"],
  });
}

/**
 * The test fails if any of their tabs has logged an error by its end.
 * @param {import("node:test").TestContext} test
 * @param {import("playwright-core").BrowserContextOptions & { files?: Record<string, string>,
 *   draws?: boolean, address?: string }} options The address is of another host than its own.
 */
export async function visitor(
  test,
  { files = { "settings.toml": QUICK }, draws, address, ...options } = {},
) {
  const [browser, host] = await Promise.all([launch(), new Host().start()]);
  const context = await browser.newContext({ viewport: { width: 960, height: 540 }, ...options });
  context.setDefaultTimeout(PATIENCE);
  if (!draws && !process.env.IRONWAKE_PICTURES) await context.addInitScript(skipDrawing);
  /** @type {Tab[]} */
  const tabs = [];
  test.after(async () => {
    await browser.close();
    host.stop();
    const errors = tabs.flatMap((tab) => tab.errors);
    assert.deepEqual(errors, []);
  });
  const newTab = async () => {
    const tab = new Tab(
      await context.newPage(),
      address ?? host.address,
      Boolean(options.hasTouch),
    );
    tabs.push(tab);
    return tab;
  };
  if (Object.keys(files).length)
    await store(await context.newPage(), address ?? host.address, files);
  return { context, host, newTab };
}

/** Filling pixels in software is nine tenths of a frame, and most tests look at none. */
function skipDrawing() {
  for (const name of ["drawArrays", "drawElements"]) {
    Reflect.set(WebGL2RenderingContext.prototype, name, () => {});
    Reflect.set(WebGL2RenderingContext.prototype, `${name}Instanced`, () => {});
  }
}

/**
 * Leaves files as version 1 of the database has them, which every later game has to read.
 * @param {import("playwright-core").Page} page
 * @param {string} address
 * @param {Record<string, string>} files
 */
async function store(page, address, files) {
  await page.goto(`${address}service-worker.js`);
  await page.evaluate(async (files) => {
    const request = indexedDB.open(`ironwake ${new URL(".", location.href).pathname}`, 1);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("meta");
      const store = request.result.createObjectStore("files", { keyPath: "path" });
      for (const [path, text] of Object.entries(files)) {
        store.put({ path, bytes: new TextEncoder().encode(text), modified: Date.now() });
      }
    };
    await new Promise((resolve) => request.addEventListener("success", resolve));
    request.result.close();
  }, files);
  await page.close();
}

/** Runs the desktop game that `IRONWAKE` names, and gives its output. @param {string[]} words */
export function desktop(...words) {
  assert(process.env.IRONWAKE, "set IRONWAKE to the path of the desktop game");
  const home = mkdtempSync(join(tmpdir(), "ironwake-"));
  try {
    const env = { ...process.env, IRONWAKE_HOME: home };
    return String(execFileSync(process.env.IRONWAKE, words, { env, stdio: "pipe" }));
  } finally {
    rmSync(home, { recursive: true });
  }
}
