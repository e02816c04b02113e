import assert from "node:assert/strict";
import { test } from "node:test";
import { beside, share } from "./moves.js";
import { visitor } from "./visitor.js";

/** The number in that row of the shipyard, and its place. @param {import("./tab.js").Tab} tab */
async function failureFactor(tab) {
  const [, row] = await tab.find("Failure factor");
  const { texts } = await tab.screen();
  const number = texts.find(
    ([text, [, down]]) => /^\d+$/.test(text) && Math.abs(down - row) < 0.01,
  );
  assert(number);
  return number;
}

test("the shipyard, the builder, the referee and the settings work, and outlast their tab", async (t) => {
  const { newTab } = await visitor(t);
  const first = await (await newTab()).open();
  await first.press("Shipyard");
  await first.press((await failureFactor(first))[1]);
  await first.enter("33");
  await first.find(/^It typically takes \d+ hits to stop, against/);

  // A report waits for a dozen whole duels, so one in every frame would mean long frames.
  await first.press("Captains");
  await first.press("Admirals");
  const duels = async () => Number.parseInt(await first.read(/ duels each$/), 10);
  await first.find(/^Between admirals/);
  const before = await duels();
  await first.frames(10);
  assert((await duels()) - before < 20);
  await first.until(async () => (await duels()) > before);
  await first.picture("shipyard");

  for (const name of ["Back", "Skirmish builder", "In orbit", "Print"]) await first.press(name);
  const force = await first.download("On A4 paper");
  assert.match(`${force.name} ${force.buffer}`, /^\S+\.pdf %PDF-.*%%EOF\s*$/s);
  const fleet = await first.read(/^\d+ of \d+$/);
  await first.picture("builder");

  for (const name of ["Back", "Referee"]) await first.press(name);
  for (const line of ["add vigilant blue Valiant", "val 25", "7"]) await first.enter(line);
  await first.press("Export");
  assert.match(String((await first.download("Sheets on A4")).buffer), /^%PDF-/);
  await first.picture("referee");
  for (const name of ["Back", "Settings", "Slow"]) await first.press(name);
  await first.page.close();

  const tab = await (await newTab()).open();
  await tab.press("Shipyard");
  assert.equal((await failureFactor(tab))[0], "33");
  for (const name of ["Back", "Skirmish builder"]) await tab.press(name);
  await tab.find(fleet);
  for (const name of ["Back", "Referee"]) await tab.press(name);
  await tab.find(/^Valiant went to Mobility 1/);
  for (const name of ["Back", "Files and links"]) await tab.press(name);
  const settings = await tab.download(await beside(tab, "settings.toml", "Download"));
  assert.match(String(settings.buffer), /pace = "slow"/);

  for (const name of ["Back", "Battle", "Line of Battle"]) await tab.press(name);
  const link = await share(tab);
  await tab.press("Back");
  await tab.page.goto(link);
  await tab.find(/^Line of Battle is among your files/);
  await tab.press("Start the battle");
  await tab.until((it) => it.screen === "Battle" && it.battle.ships.length === 6);
});
