import assert from "node:assert/strict";
import { test } from "node:test";
import { serve } from "./server.js";
import { visitor } from "./visitor.js";

test("a page invites through its own server, and a hidden tab's title keeps up", async (t) => {
  const { newTab } = await visitor(t, { address: await serve(t) });
  const tab = await (await newTab()).open();
  const { page } = tab;
  await tab.press("Battle");
  await tab.press("Invite");
  await tab.press("Copy your friend's link");
  await page.waitForSelector("#share[open]");
  const link = await page.inputValue("#link");
  assert.match(link, /^http:\/\/127\.0\.0\.1:\d+\/#seat-[0-9a-f]{32}$/);
  await page.click("#share button[type=submit]");
  await tab.picture("invite");
  await tab.press("Go to the battle");
  await tab.find(/: away/);

  await tab.reload();
  await tab.find(/: away/);
  assert.equal(new URL(page.url()).hash, "");

  // With no frames, as in a hidden tab, the friend comes.
  await page.evaluate(async (link) => {
    Object.defineProperty(document, "hidden", { value: true });
    globalThis.requestAnimationFrame = () => 0;
    await new Promise((resolve) => setTimeout(resolve, 1000));
    /** @param {object} version @returns {Promise<string>} */
    const greet = (version) =>
      new Promise((resolve) => {
        const socket = new WebSocket(link.replace("http", "ws").replace(/#.*/, "play"));
        const wish = { join: { secret: link.split("#seat-")[1], bout: null, heard: 0 } };
        socket.onopen = () => socket.send(JSON.stringify({ ...version, wish }));
        socket.onmessage = ({ data }) => resolve(data);
      });
    const refusal = await greet({ protocol: 0, rules: 0 });
    const [, protocol, rules] = (/against (\d+)\.(\d+)/.exec(refusal) ?? []).map(Number);
    await greet({ protocol, rules });
  }, link);
  await page.waitForFunction(() => document.title.includes(": here"), null, { polling: 100 });
});
