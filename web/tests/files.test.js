import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { beside, flagship, ourTurn, sailAhead, share, startLesson } from "./moves.js";
import { desktop, visitor } from "./visitor.js";

const SLOOP = 'base = "vigilant"\nname = "Sloop"\nspeed = 9\n';
const fixture = new URL("../../crates/content/tests/fixtures/link-v1.txt", import.meta.url);
const CODE = readFileSync(fixture, "utf8").trim();

test("files go to and from the desktop, and all to another browser in one ZIP", async (t) => {
  const tab = await (await (await visitor(t)).newTab()).open();
  await tab.press("Files and links");
  await tab.drop("bad.toml", 'base = "vigilant"\nsped = 9');
  await tab.find(/bad\.toml:2/);
  await tab.drop("sloop.toml", SLOOP);
  await tab.find("classes/sloop.toml");
  await tab.picture("files");
  const sloop = await tab.download(await beside(tab, "classes/sloop.toml", "Download"));
  assert.equal(String(sloop.buffer), SLOOP);
  assert.match(desktop("check", sloop.path), /a valid class/);
  const { name, path, buffer } = await tab.download("Export everything");
  await tab.page.close();

  const other = await (await (await visitor(t)).newTab()).open();
  await other.press("Files and links");
  const [picker] = await Promise.all([
    other.page.waitForEvent("filechooser"),
    other.press("Pick files"),
  ]);
  const battle = `${path}.ironwake`;
  desktop("sim", "duel", "--runs", "1", "--record", battle);
  const mimeType = "application/octet-stream";
  await picker.setFiles([
    { name, buffer, mimeType },
    { name: "duel.ironwake", buffer: readFileSync(battle), mimeType },
  ]);
  await other.find("classes/sloop.toml");
  await other.find("replays/duel.ironwake");
});

test("a link opens in the shipyard, replaces nothing, and can be shared on", async (t) => {
  const own = 'base = "vigilant"\nname = "My own"\n';
  const { host, newTab } = await visitor(t, { files: { "classes/greyhound.toml": own } });
  const tab = await (await newTab()).open(`${host.address}#${CODE}`);
  await tab.find("Greyhound");
  await tab.find(/^Compared with Vigilant/);
  await tab.picture("link");
  const link = await share(tab);
  assert(link.startsWith(`${host.address}#ironwake-1-`), link);

  await tab.page.goto(link.slice(0, -20));
  await tab.find(/it is cut off/);
  await tab.page.goto(link);
  await tab.find(/^Greyhound is among your files/);
  await tab.press("Back");
  await tab.press("Files and links");
  await tab.find("My own");
  const paths = (await tab.screen()).texts.map(([it]) => it).filter((it) => /^classes\//.test(it));
  assert.deepEqual(paths, ["classes/greyhound-2.toml", "classes/greyhound.toml"]);
});

test("on a tablet a field brings up the keyboard, and takes what is typed", async (t) => {
  const { newTab } = await visitor(t, { hasTouch: true });
  const tab = await (await newTab()).open();
  await tab.press("Files and links");
  await tab.press("Paste a link or a code here");
  await tab.page.waitForSelector("#keys:focus", { state: "attached" });
  await tab.page.keyboard.insertText(`${CODE.slice(0, 20)}!`);
  await tab.page.keyboard.press("Backspace");
  await tab.page.keyboard.insertText(CODE.slice(20));
  await tab.page.keyboard.press("Enter");
  await tab.find("Greyhound");
  await tab.page.waitForSelector("#game:focus");
});

test("a second tab takes over, and the first writes no more", async (t) => {
  const { context, newTab } = await visitor(t);
  const first = await (await newTab()).open();
  await startLesson(first);
  const moved = flagship(await sailAhead(first)).hex;
  const second = await (await newTab()).open();
  await first.page.getByText("opened in another tab").waitFor();

  // Nor does a tab that never hears of the next.
  await context.addInitScript(() => {
    BroadcastChannel.prototype.postMessage = () => {};
  });
  const third = await (await newTab()).open();
  await second.drop("sloop.toml", SLOOP);
  await second.page.getByText("opened in another tab").waitFor();
  await third.reload();
  await third.press("Files and links");
  const { texts } = await third.until((it) => it.screen === "Files");
  assert(!texts.some(([text]) => text.includes("sloop")));
  await third.press("Back");
  await third.press("Continue");
  assert.deepEqual(flagship(await ourTurn(third)).hex, moved);
});

test("full storage is told of, and the work is stored once there is room", async (t) => {
  // Chromium remembers how much room it had, so nothing is stored before the quota is set.
  const { context, host, newTab } = await visitor(t, { files: {}, serviceWorkers: "block" });
  const tab = await newTab();
  const session = await context.newCDPSession(tab.page);
  const origin = new URL(host.address).origin;
  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 200_000 });
  await tab.open();
  await tab.drop("sloop.toml", `${SLOOP}# ${randomBytes(1_000_000).toString("base64")}\n`);
  await tab.page.getByText("storage is full").waitFor();
  await tab.picture("full");
  const [rescue] = await Promise.all([
    tab.page.waitForEvent("download"),
    tab.page.click("#export"),
  ]);
  assert(readFileSync(await rescue.path()).includes("classes/sloop.toml"));

  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1e9 });
  await tab.page.getByText("being saved again").waitFor();
  await tab.reload();
  await tab.press("Files and links");
  await tab.find("classes/sloop.toml");
});

test("with storage refused it says so, and still plays", async (t) => {
  const { context, newTab } = await visitor(t);
  await context.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  });
  const tab = await (await newTab()).open();
  await tab.page.getByText("refuses to store").waitFor();
  await startLesson(tab);
});
