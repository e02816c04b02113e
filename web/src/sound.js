// A browser lets sound start only in a touch, a click or a key, and the game's audio library does
// not give out its context. So this catches it as it is made.

/** @type {AudioContext[]} */
const contexts = [];

if (globalThis.AudioContext) {
  globalThis.AudioContext = class extends AudioContext {
    /** @param {AudioContextOptions} [options] */
    constructor(options) {
      super(options);
      contexts.push(this);
    }

    /** How far long frames have put the sound behind the library's own clock, in seconds. */
    #delay = 0;

    // The library never catches up by itself, and would play its late pieces over one another.
    createBufferSource() {
      const source = super.createBufferSource();
      const start = source.start.bind(source);
      source.start = (when = 0) => {
        this.#delay = Math.max(this.#delay, this.currentTime - when);
        start(when + this.#delay);
      };
      return source;
    }
  };
}

function resume() {
  for (const context of contexts.filter((it) => it.state !== "running")) context.resume();
}

export function silence() {
  for (const context of contexts.splice(0)) context.suspend();
}

for (const type of ["pointerup", "touchend", "keydown"]) addEventListener(type, resume, true);

document.addEventListener("visibilitychange", () => {
  if (!document.hidden) resume();
  else for (const context of contexts) context.suspend();
});
