// Loads the game, gives it the page, and stops it if it cannot go on.

import { checkPixelCount, fillWindow, graphicsLimit } from "./canvas.js";
import { canvas } from "./elements.js";
import { setCaret, setOnField, takeTyping } from "./keyboard.js";
import { address, showLink, takeLink } from "./links.js";
import { liftCover, showCover, showProgress } from "./messages.js";
import { fetchProgram } from "./program.js";
import { hangUp, remote, takeHeldSeat } from "./remote.js";
import { silence } from "./sound.js";
import { Store } from "./store.js";
import { download, pickFiles, takeOpenedFiles } from "./transfers.js";

/** By then the fonts are in, and the first picture has been drawn. */
const FIRST_FULL_FRAME = 4;

let frames = 0;
let isStopped = false;
const store = new Store(() => stop("Ironwake has been opened in another tab.", "Play here"));

/**
 * @param {string} cause
 * @param {string} action
 */
function stop(cause, action) {
  if (isStopped) return;
  isStopped = true;
  silence();
  hangUp();
  const isSaved = frames > 0 && !store.hasUnsavedWork;
  showCover(isSaved ? `${cause} Your work is saved.` : cause, action);
}

function loseGraphics() {
  stop("The browser has taken the graphics away from the game.", "Go on");
}

/** It fails with no network, and a plain http: host has no service worker. */
async function keepForOffline() {
  // Under the same address, a browser may put off looking for a new version for minutes.
  const version = new URL(import.meta.url).pathname.split("/").at(-2);
  await navigator.serviceWorker.register(`service-worker.js?${version}`);
}

function beginFrame() {
  if (++frames === FIRST_FULL_FRAME && !isStopped) {
    performance.mark("title");
    setTimeout(() => isStopped || liftCover());
    // Not sooner, or the game would be fetched twice at once.
    keepForOffline().catch(() => {});
  }
  return !isStopped;
}

async function load() {
  const limit = graphicsLimit();
  if (!limit)
    return showCover("Ironwake needs WebGL2, which this browser lacks or has turned off.");
  if (!globalThis.WebAssembly || !globalThis.DecompressionStream) {
    return showCover("Ironwake needs a newer browser, with WebAssembly turned on.");
  }
  fillWindow(limit);
  showProgress(0);
  // The bindings take AudioContext as they load, which has to be after sound.js has replaced it.
  const [game, program] = await Promise.all([import("./ironwake.js"), fetchProgram(showProgress)]);
  await checkPixelCount();
  const stored = await store.open();
  globalThis.ironwakePage = {
    takeStoredFiles: () => stored.splice(0),
    keep: (path, bytes, modified) => store.keep({ path, bytes, modified }),
    forget: (path) => store.forget(path),
    ...{ download, pickFiles, takeOpenedFiles, address, showLink, ...remote },
    takeLink: () => {
      const held = takeHeldSeat();
      return takeLink() ?? held;
    },
    ...{ setCaret, setOnField, takeTyping, beginFrame, loseGraphics },
  };
  await game.default({ module_or_path: program });
  globalThis.ironwake = game;
}

canvas.addEventListener("webglcontextlost", loseGraphics);
// A panic ends in a trap.
for (const type of ["error", "unhandledrejection"]) {
  addEventListener(type, (event) => {
    const cause = Reflect.get(event, "error") ?? Reflect.get(event, "reason");
    if (!globalThis.WebAssembly || !(cause instanceof WebAssembly.RuntimeError)) return;
    // A lost context can break a frame before its own event comes.
    setTimeout(() => stop("Ironwake has met a fault, and has stopped.", "Start again"), 200);
  });
}
load().catch((error) => stop(`Ironwake could not be loaded: ${error.message}.`, "Try again"));
