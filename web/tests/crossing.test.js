import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { beside, ourTurn, share } from "./moves.js";
import { serve } from "./server.js";
import { desktop, visitor } from "./visitor.js";

const folder = new URL("../../tests/fixtures/crossing/", import.meta.url);

/** @param {import("./tab.js").Tab} tab @param {(string | RegExp)[]} names */
async function pressAll(tab, ...names) {
  for (const name of names) await tab.press(name);
}

/** Where several texts are the same. @param {import("./tab.js").Tab} tab @param {string} words */
async function highest(tab, words) {
  const { texts } = await tab.until((it) => it.texts.some(([text]) => text === words));
  const places = texts.filter(([text]) => text === words).map(([, place]) => place);
  return places.reduce((best, place) => (place[1] < best[1] ? place : best));
}

/** A track of the damage system, and the rule set's name. @param {import("./tab.js").Tab} tab */
async function seeBoth(tab) {
  await tab.until((it) => it.screen === "Battle");
  await tab.find("Paddles");
  await tab.find(/Our table/);
}

test("a house rule and a damage system go everywhere", async (t) => {
  const address = await serve(t);
  const master = await (await (await visitor(t, { address })).newTab()).open();
  await master.press("Files and links");
  const [picker] = await Promise.all([
    master.page.waitForEvent("filechooser"),
    master.press("Pick files"),
  ]);
  await picker.setFiles(
    readdirSync(folder).map((name) => {
      return { name, buffer: readFileSync(new URL(name, folder)), mimeType: "text/plain" };
    }),
  );
  await master.find("Kept 5 files.");

  await pressAll(master, "Back", "Shipyard");
  await master.press(await highest(master, "Vigilant"));
  await master.press("Tortoise");
  await master.find(/Breakage/);
  await master.press(await highest(master, "Rules"));
  await master.press(await highest(master, "Standard"));
  await master.press("Our table");
  await master.find(/Tortoise lasts/);

  await pressAll(master, "Back", "Campaign", "Slow Boat", "Standard", "Our table");
  await pressAll(master, "Begin a new voyage", /^To battle/);
  await seeBoth(master);
  await pressAll(master, "Menu", "Save and leave", "Save and leave", "Back", "Battle");
  await pressAll(master, "Shell Game", "Standard", "Our table", "Edit", "Save", "Print");
  assert.match(String((await master.download("On A4 paper")).buffer), /^%PDF-/);
  await master.press("Fight");
  await seeBoth(master);
  await ourTurn(master);
  await master.press(/^Hold \(/);
  // 5 Hindrance on a d12.
  await master.find("−42% to hit");
  await pressAll(master, "Brace", "Menu", "Auto-finish", /^Auto-finish\?/);
  await master.find("Watch the replay");

  await master.reload();
  await master.press("Referee");
  for (const line of ["scenario shell-game", "aesop 10 raking", "2"]) await master.enter(line);
  await master.find(/^194/);
  await pressAll(master, "Back", "Files and links");
  const replay = await master.download(await beside(master, /^replays\//, "Download"));
  desktop("replay", replay.path, "--verify");
  assert.match(String(replay.buffer), /"order":"brace"/);
  await pressAll(master, "Back", "Battle", "Shell Game");
  const link = await share(master);
  await master.page.close();

  const friend = await (await (await visitor(t, { address })).newTab()).open(link);
  await pressAll(friend, "Invite", "Go to the battle");
  await seeBoth(friend);
});
