// What the page has to say for itself: on a cover while there is no game, or in a banner over it.

import { canvas, element } from "./elements.js";

const cover = element("cover", HTMLElement);
const progress = element("progress", HTMLProgressElement);
const status = element("status", HTMLElement);
const goOn = element("go-on", HTMLButtonElement);
const banner = element("banner", HTMLElement);

goOn.onclick = () => location.reload();
// Without the focus, the game would slow to a crawl.
banner.onmousedown = (event) => event.preventDefault();
element("dismiss", HTMLButtonElement).onclick = hideBanner;
element("export", HTMLButtonElement).onclick = () => globalThis.ironwake?.exportEverything();

/** @param {number} bytes */
export function showProgress(bytes) {
  const megabytes = (/** @type {number} */ it) => (it / 1e6).toFixed(1);
  progress.value = bytes;
  status.textContent =
    bytes < progress.max
      ? `Loading: ${megabytes(bytes)} of ${megabytes(progress.max)} MB`
      : "Starting";
}

export function liftCover() {
  cover.hidden = true;
  canvas.focus();
}

/**
 * @param {string} words
 * @param {string} [action] The label of a button that loads the game again.
 */
export function showCover(words, action) {
  if (document.fullscreenElement) document.exitFullscreen();
  cover.hidden = false;
  progress.hidden = true;
  status.textContent = words;
  goOn.hidden = !action;
  goOn.textContent = action ?? "";
}

/** @type {ReturnType<typeof setTimeout> | undefined} */
let fading;

/**
 * @param {string} words
 * @param {number} [seconds] Without it, the banner stays until it is closed.
 */
export function showBanner(words, seconds) {
  clearTimeout(fading);
  if (seconds) fading = setTimeout(hideBanner, 1000 * seconds);
  else if (document.fullscreenElement) document.exitFullscreen();
  element("warning", HTMLElement).textContent = words;
  banner.classList.toggle("passing", Boolean(seconds));
  banner.hidden = false;
}

export function hideBanner() {
  if (banner.contains(document.activeElement)) canvas.focus();
  banner.hidden = true;
}
