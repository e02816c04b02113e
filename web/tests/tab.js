// A tab with the game in it: it takes clicks and touches, and tells what is on screen.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";

/**
 * @typedef {[number, number]} Place As shares of the window's width and height.
 * @typedef {{ side: string, hex: [number, number], course: Place[] }} Ship
 * @typedef {{ round: number, phase: string, awaitsOrders: boolean, isOver: boolean, zoom: number,
 *   ships: Ship[] }} Battle
 * @typedef {{ screen: string, texts: [string, Place][], battle: Battle }} Screen
 */

/** Only a hang takes this long, even in software. `IRONWAKE_PATIENCE` is in seconds. */
export const PATIENCE = Number(process.env.IRONWAKE_PATIENCE ?? 240) * 1000;

export class Tab {
  /** Console errors, uncaught errors, and requests to any other host. @type {string[]} */
  errors = [];

  /**
   * @param {import("playwright-core").Page} page
   * @param {string} address
   * @param {boolean} isTouched
   */
  constructor(page, address, isTouched) {
    this.page = page;
    this.address = address;
    this.isTouched = isTouched;
    page.on("pageerror", (error) => this.errors.push(String(error.stack)));
    page.on("console", (line) => line.type() === "error" && this.errors.push(line.text()));
    page.on("request", (request) => {
      if (!request.url().includes(new URL(address).origin)) this.errors.push(request.url());
    });
  }

  async open(link = this.address) {
    await this.page.goto(link);
    await this.started();
    return this;
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  async started() {
    await this.page.waitForSelector("#cover[hidden], #go-on:not([hidden])", { state: "attached" });
    assert(await this.page.isHidden("#cover"), this.errors.join("\n"));
    await this.until((it) => it.texts.length > 0);
  }

  /** Playwright keeps every tab in sight, so this only acts the part: there are no more frames. */
  hide() {
    return this.page.evaluate(() => {
      globalThis.requestAnimationFrame = () => 0;
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"));
    });
  }

  /** @param {string} line */
  async enter(line) {
    await this.page.keyboard.type(line);
    await this.frames(2);
    await this.page.keyboard.press("Enter");
    await this.frames(3);
  }

  /** @param {number} count */
  frames(count) {
    return this.page.evaluate(async (count) => {
      while (count--) await new Promise(requestAnimationFrame);
    }, count);
  }

  /** @returns {Promise<Screen>} */
  async screen() {
    return JSON.parse(await this.page.evaluate(() => ironwake.describeScreen()));
  }

  /** @param {(screen: Screen) => unknown} isSo */
  async until(isSo) {
    for (const began = Date.now(); ; await this.frames(1)) {
      const screen = await this.screen();
      if (screen && (await isSo(screen))) return screen;
      assert.deepEqual(this.errors, []);
      const texts = screen?.texts.map(([text]) => text).join(" | ");
      assert(Date.now() - began < PATIENCE, `stuck at: ${texts}`);
    }
  }

  /** Waits for some text, and gives the place of the topmost. @param {string | RegExp} words */
  async find(words) {
    const isIt = (/** @type {[string, Place]} */ [text]) =>
      typeof words === "string" ? text === words : words.test(text);
    const { texts } = await this.until((it) => it.texts.some(isIt));
    return /** @type {[string, Place]} */ (texts.findLast(isIt))[1];
  }

  /** As `find`, once it stays put: a dialog that grows is centered a frame later. @param {string | RegExp} words */
  async settled(words) {
    for (let place = await this.find(words); ; ) {
      await this.frames(1);
      const next = await this.find(words);
      if (String(next) === String(place)) return place;
      place = next;
    }
  }

  /** Waits for some text, and gives all of it. @param {RegExp} words */
  async read(words) {
    const { texts } = await this.until((it) => it.texts.some(([text]) => words.test(text)));
    return texts.map(([text]) => text).find((text) => words.test(text)) ?? "";
  }

  /** @param {Place} place */
  pixel([across, down]) {
    const { width, height } = this.page.viewportSize() ?? { width: 0, height: 0 };
    return { x: across * width, y: down * height };
  }

  /** With a finger or the mouse. @param {string | RegExp | Place} what */
  async press(what) {
    const { x, y } = this.pixel(Array.isArray(what) ? what : await this.settled(what));
    if (this.isTouched) {
      await this.page.touchscreen.tap(x, y);
    } else {
      await this.page.mouse.move(x, y);
      await this.frames(2);
      await this.page.mouse.click(x, y);
    }
    await this.frames(4);
  }

  /** Each step has a place for each finger. @param {Place[][]} steps */
  async gesture(steps) {
    const session = await this.page.context().newCDPSession(this.page);
    for (const [index, step] of [...steps, []].entries()) {
      const type = index === 0 ? "touchStart" : step.length ? "touchMove" : "touchEnd";
      const touchPoints = step.map((place, id) => ({ ...this.pixel(place), id }));
      await session.send("Input.dispatchTouchEvent", { type, touchPoints });
      await this.frames(2);
    }
  }

  /** Presses something, and gives the file that comes of it. @param {string | RegExp | Place} what */
  async download(what) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(what)]);
    const path = await download.path();
    return { name: download.suggestedFilename(), path, buffer: await readFile(path) };
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  drop(name, text) {
    return this.page.evaluate(
      ({ name, text }) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], name));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      },
      { name, text },
    );
  }

  /** Into the folder `IRONWAKE_PICTURES`, if that is set. @param {string} name */
  async picture(name) {
    const folder = process.env.IRONWAKE_PICTURES;
    if (folder) await this.page.screenshot({ path: join(folder, `${name}.png`) });
  }
}
