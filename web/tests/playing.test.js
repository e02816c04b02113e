import assert from "node:assert/strict";
import { test } from "node:test";
import {
  beside,
  fightItOut,
  flagship,
  followTheCard,
  ourTurn,
  sailAhead,
  startLesson,
} from "./moves.js";
import { desktop, visitor } from "./visitor.js";

test("a lesson is played by mouse, across a reload, and the desktop verifies it", async (t) => {
  const { newTab } = await visitor(t);
  const tab = await (await newTab()).open();
  const start = flagship(await startLesson(tab)).hex;
  const moved = flagship(await sailAhead(tab)).hex;
  assert.deepEqual(moved, [start[0] + 2, start[1] - 2]);

  await tab.reload();
  await tab.press("Continue");
  assert.deepEqual(flagship(await ourTurn(tab)).hex, moved);
  await tab.picture("lesson");
  await followTheCard(tab);
  await tab.find("Try again");
  await tab.picture("lesson-over");

  await tab.reload();
  await tab.press("Files and links");
  const replay = await tab.download(await beside(tab, /^replays\//, "Download"));
  assert.match(replay.name, /\.ironwake$/);
  desktop("replay", replay.path, "--verify");
});

test("a hot-seat battle and a voyage go on after their tab is hidden and closed", async (t) => {
  const { newTab } = await visitor(t);
  const first = await (await newTab()).open();
  for (const name of [
    "Campaign",
    "Begin a new voyage",
    "Save and leave",
    "Back",
    "Battle",
    "Duel",
    "Human",
    "Start the battle",
  ]) {
    await first.press(name);
  }
  const places = (/** @type {import("./tab.js").Screen} */ it) =>
    it.battle.ships.map((ship) => ship.hex);
  const start = places(await ourTurn(first));
  await first.press("Hint");
  await first.press(/^Do it/);
  const moved = places(await first.until((it) => `${places(it)}` !== `${start}`));
  await first.hide();
  await first.page.close();

  const tab = await (await newTab()).open();
  await tab.press("Campaign");
  await tab.find("At battle 1 of 5");
  await tab.press("Back");
  await tab.press("Continue");
  // The curtain heeds no press at first, for fear of a double click.
  const ready = await tab.find(/^I am ready/);
  await tab.until(async (it) => it.battle.awaitsOrders || tab.press(ready));
  assert.deepEqual(places(await ourTurn(tab)), moved);
});

test("a seed gives the same battles as on the desktop", async (t) => {
  const { newTab } = await visitor(t);
  const { page } = await (await newTab()).open();
  const seed = "12345678901234567";
  for (const [scenario, runs, level] of /** @type {const} */ ([
    ["duel", 20, "random"],
    ["duel", 2, "admiral"],
    ["line-of-battle", 5, "captain"],
    ["high-orbit", 5, "captain"],
    ["high-orbit", 1, "admiral"],
    ["armada", 1, "ensign"],
    ["wolf-pack", 3, "captain"],
    ["strange-company", 3, "captain"],
    ["iron-and-oak", 3, "ensign"],
  ])) {
    const here = await page.evaluate(
      (it) => ironwake.simulate(it.scenario, it.runs, BigInt(it.seed), it.level),
      { scenario, runs, seed, level },
    );
    const flags = ["--runs", `${runs}`, "--seed", seed, "--sides", `${level},${level}`, "--json"];
    const there = JSON.parse(desktop("sim", scenario, ...flags));
    assert(there.checksum);
    assert.deepEqual(JSON.parse(here), there, `${scenario}, ${level}`);
  }
});

test("a phone on its side takes taps, drags and pinches, and fights an admiral", async (t) => {
  const viewport = { width: 844, height: 390 };
  const { newTab } = await visitor(t, {
    viewport,
    deviceScaleFactor: 2,
    hasTouch: true,
    isMobile: true,
  });
  const tab = await (await newTab()).open();
  const start = flagship(await startLesson(tab)).hex;
  const before = await sailAhead(tab);
  assert.deepEqual(flagship(before).hex, [start[0] + 2, start[1] - 2]);
  await tab.picture("phone");

  await tab.gesture([0.7, 0.65, 0.6, 0.55].map((across) => [[across, 0.6]]));
  const panned = await tab.screen();
  assert(flagship(panned).course[0][0] < flagship(before).course[0][0] - 0.05);
  const fingers = (/** @type {number} */ apart) =>
    [0.6 - apart, 0.6 + apart].map((it) => /** @type {[number, number]} */ ([it, 0.6]));
  await tab.gesture([0.05, 0.07, 0.1, 0.13].map(fingers));
  await tab.until((it) => it.battle.zoom > 1.5 * panned.battle.zoom);

  for (const name of ["Menu", "Save and leave", "Battle", "Duel", "Admiral", "Start the battle"]) {
    await tab.press(name);
  }
  await fightItOut(tab);
  await tab.find("Fight again");
  await tab.picture("phone-over");
});

test("a lost context, a resize and a huge screen cost no work", async (t) => {
  const { newTab } = await visitor(t);
  const tab = await (await newTab()).open();
  const { page } = tab;
  await startLesson(tab);
  await page.setViewportSize({ width: 9000, height: 200 });
  await tab.frames(3);
  const width = await page.$eval("canvas", (it) => [it.width, it.getBoundingClientRect().width]);
  assert(width[0] <= 4096 && Math.round(width[1]) === 9000, `${width}`);
  await page.setViewportSize({ width: 900, height: 600 });
  await tab.frames(5);
  const moved = flagship(await sailAhead(tab)).hex;
  assert.deepEqual(tab.errors, []);

  await page.$eval("canvas", (it) =>
    it.getContext("webgl2")?.getExtension("WEBGL_lose_context")?.loseContext(),
  );
  await page.getByText("taken the graphics away").waitFor();
  await tab.picture("lost-context");
  await Promise.all([page.waitForEvent("load"), page.click("#go-on")]);
  // A frame that the loss caught may have complained.
  tab.errors.length = 0;
  await tab.started();
  await tab.press("Continue");
  assert.deepEqual(flagship(await ourTurn(tab)).hex, moved);
});
