// The canvas: whether it can be drawn on, how large it is, and which input is the game's.

import { canvas, element } from "./elements.js";

/** More pixels across would cost frames and memory, and show nothing more. */
const MOST_PIXELS = 4096;

/** The most pixels that the canvas may have on a side, or nothing if there is no WebGL2. */
export function graphicsLimit() {
  const gl = document.createElement("canvas").getContext("webgl2");
  if (!gl) return undefined;
  const limits = [gl.MAX_TEXTURE_SIZE, gl.MAX_RENDERBUFFER_SIZE].map((it) => gl.getParameter(it));
  gl.getExtension("WEBGL_lose_context")?.loseContext();
  return Math.min(MOST_PIXELS, ...limits);
}

/**
 * Keeps the canvas as large as the window. Past the limit it is drawn smaller and stretched.
 * @param {number} limit
 */
export function fillWindow(limit) {
  const stage = element("stage", HTMLElement);
  const fit = () => {
    const { clientWidth: width, clientHeight: height } = document.documentElement;
    // A pixel is spared for rounding.
    const stretch = Math.max(1, (Math.max(width, height) * devicePixelRatio) / (limit - 1));
    stage.style.width = `${width / stretch}px`;
    stage.style.height = `${height / stretch}px`;
    stage.style.transform = stretch > 1 ? `scale(${stretch})` : "";
  };
  // Moving to another monitor changes the density and nothing else.
  const followDensity = () => {
    fit();
    const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    density.addEventListener("change", followDensity, { once: true });
  };
  addEventListener("resize", fit);
  followDensity();
}

/**
 * When Chromium poses as a phone, it counts an element's pixels at the real screen's density. The
 * game would then miss every touch, unless it is left to count them itself, as it does in Safari.
 * @returns {Promise<void>}
 */
export function checkPixelCount() {
  return new Promise((resolve) => {
    const observer = new ResizeObserver(([{ contentRect, devicePixelContentBoxSize: sizes }]) => {
      if (sizes && Math.abs(sizes[0].inlineSize - contentRect.width * devicePixelRatio) > 2) {
        Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
      }
      observer.disconnect();
      resolve();
    });
    observer.observe(canvas);
  });
}

canvas.addEventListener("contextmenu", (event) => event.preventDefault());
canvas.addEventListener("wheel", (event) => event.preventDefault(), { passive: false });
canvas.addEventListener("keydown", (event) => {
  // The clipboard, reloading, tabs and the address bar stay the browser's.
  const isTheGames =
    event.ctrlKey || event.metaKey ? /^[aopsyz]$/i.test(event.key) : !/^F\d+$/.test(event.key);
  if (isTheGames) event.preventDefault();
  // On a phone bevy_egui listens further up as well, and would take Backspace twice.
  event.stopPropagation();
});
