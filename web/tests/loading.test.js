import assert from "node:assert/strict";
import { test } from "node:test";
import { flagship, ourTurn, sailAhead, startLesson } from "./moves.js";
import { visitor } from "./visitor.js";

/** @param {import("./tab.js").Tab} tab */
async function keptVersions({ page }) {
  const names = await page.evaluate(() => caches.keys());
  return names.map((name) => name.split(" ").at(-1));
}

test("a first visit shows progress, then the title, and sound starts with a touch", async (t) => {
  const { context, newTab } = await visitor(t, {
    files: {},
    draws: true,
    hasTouch: true,
    viewport: { width: 1280, height: 720 },
  });
  await context.addInitScript(() => {
    const resume = AudioContext.prototype.resume;
    AudioContext.prototype.resume = function () {
      Reflect.set(globalThis, "sound", this);
      return resume.call(this);
    };
  });
  const tab = await newTab();
  const { page } = tab;
  const network = await context.newCDPSession(page);
  const megabits = 50;
  const link = { offline: false, latency: 20, uploadThroughput: -1 };
  await network.send("Network.emulateNetworkConditions", {
    ...link,
    downloadThroughput: (megabits * 1e6) / 8,
  });
  await page.goto(tab.address, { waitUntil: "commit" });
  await page.getByText(/Loading: [1-9]/).waitFor();
  await tab.picture("loading");
  await tab.started();
  await tab.find("Lessons");
  await tab.picture("title");

  const bytes = Number(await page.getAttribute("#progress", "max"));
  const time = await page.evaluate(() => performance.getEntriesByName("title")[0].startTime);
  t.diagnostic(`${bytes} bytes, and ${Math.round(time)} ms to the title at ${megabits} Mbit/s`);
  assert(bytes < 11_500_000, "with the page, the game has to be under 12 MB");

  // To Chromium a test's script counts as a touch, so the test has to hold the sound back.
  const soundIs = (/** @type {AudioContextState} */ state) =>
    page.waitForFunction((it) => Reflect.get(globalThis, "sound").state === it, state, {
      polling: 100,
    });
  await page.evaluate(() => Reflect.get(globalThis, "sound").suspend());
  await soundIs("suspended");
  await tab.press("Settings");
  await soundIs("running");
  await tab.hide();
  await soundIs("suspended");
});

test("it starts offline, and a new version replaces the old and keeps the files", async (t) => {
  const { context, host, newTab } = await visitor(t);
  const tab = await (await newTab()).open();
  await startLesson(tab);
  const moved = flagship(await sailAhead(tab)).hex;
  await tab.page.waitForFunction(() => navigator.serviceWorker.controller);
  assert.deepEqual(await keptVersions(tab), [host.app]);

  host.app = "app-next";
  await tab.reload();
  assert.equal(await tab.page.getAttribute("script", "src"), "app-next/main.js");
  await tab.until(async () => `${await keptVersions(tab)}` === "app-next");
  await tab.page.close();

  host.stop();
  await context.setOffline(true);
  const offline = await (await newTab()).open();
  await offline.press("Continue");
  assert.deepEqual(flagship(await ourTurn(offline)).hex, moved);
});

test("a browser without WebGL2 gets a sentence", async (t) => {
  const { context, newTab } = await visitor(t);
  await context.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  const { page, address } = await newTab();
  await page.goto(address);
  await page.getByText("Ironwake needs WebGL2").waitFor();
});
