// Things that a player does, in several steps.

/** @typedef {import("./tab.js").Tab} Tab @typedef {import("./tab.js").Screen} Screen */

/** @param {Screen} screen */
export function flagship({ battle }) {
  return /** @type {import("./tab.js").Ship} */ (battle.ships.find((it) => it.side === "Blue"));
}

/** Waits until the player is wanted, or the battle is over. @param {Tab} tab */
export async function ourTurn(tab) {
  await tab.until((it) => it.screen === "Battle" && (it.battle.awaitsOrders || it.battle.isOver));
  await tab.frames(3);
  return tab.screen();
}

/** @param {Tab} tab */
export async function startLesson(tab) {
  await tab.press("Lessons");
  return ourTurn(tab);
}

/** Picks the hex two ahead on the map, and then a facing or the button. @param {Tab} tab */
export async function sailAhead(tab) {
  const { course } = flagship(await ourTurn(tab));
  await tab.press(course[2]);
  await tab.press(tab.isTouched ? /^Move here/ : course[3]);
  return ourTurn(tab);
}

/** Does what a lesson's card says until the end. @param {Tab} tab */
export async function followTheCard(tab) {
  for (let screen = await ourTurn(tab); !screen.battle.isOver; screen = await ourTurn(tab)) {
    const name = screen.texts.map(([text]) => /^Press “(.*)”\.$/.exec(text)?.[1]).find(Boolean);
    // A tile's name can be a row of the ship's card too, which is farther left.
    const places = screen.texts.filter(([text]) => text === name).map(([, place]) => place);
    await tab.press(places.sort(([a], [b]) => b - a)[0] ?? "Show me");
  }
}

/** Moves as the hints say and fires all that bears, until the end. @param {Tab} tab */
export async function fightItOut(tab) {
  for (let screen = await ourTurn(tab); !screen.battle.isOver; screen = await ourTurn(tab)) {
    if (screen.battle.phase === "Move") {
      await tab.press("Hint");
      await tab.press(/^Do it/);
    } else {
      if (screen.texts.some(([text]) => /^Aim all/.test(text))) await tab.press(/^Aim all/);
      await tab.press(/\(Space\)$/);
    }
  }
}

/** Presses Share, and gives the link. @param {Tab} tab */
export async function share(tab) {
  await tab.press("Share");
  await tab.page.waitForSelector("#share[open]");
  await tab.picture("share");
  const link = await tab.page.inputValue("#link");
  await tab.page.click("#share button[type=submit]");
  return link;
}

/**
 * The place of a button in the row of a file.
 * @param {Tab} tab
 * @param {string | RegExp} file
 * @param {string} button
 */
export async function beside(tab, file, button) {
  const [, down] = await tab.find(file);
  const [across] = await tab.find(button);
  return /** @type {import("./tab.js").Place} */ ([across, down]);
}
