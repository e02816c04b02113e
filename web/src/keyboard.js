// A keyboard on the screen comes up only for a field, so an unseen one stands in for the game's.

import { canvas, element } from "./elements.js";

const field = element("keys", HTMLInputElement);
/** So that Backspace always has something to delete. */
const PADDING = " ".repeat(200);

let isWanted = false;
let isTouched = false;
let isOnField = false;
let before = PADDING;
let typed = "";

canvas.addEventListener("pointerdown", (event) => {
  isTouched = event.pointerType !== "mouse";
});
// iOS raises the keyboard only in a touch's own event, which is before the game asks for it.
canvas.addEventListener("touchend", (event) => {
  if (event.cancelable) event.preventDefault();
  // A keyboard that has been put away comes back only for a touch on the field.
  if (isOnField || !isWanted) moveFocus(isOnField);
  // The touch may have been only a scroll.
  if (isOnField) setTimeout(() => isWanted || moveFocus(false), 1000);
});
// bevy_egui listens further up, and would paste it too.
field.addEventListener("paste", (event) => event.stopPropagation());

// To the game, it has the focus all along.
addEventListener(
  "blur",
  (event) => {
    if (event.target === canvas && event.relatedTarget === field) event.stopPropagation();
  },
  true,
);

// Suggestions and input methods rewrite whole words, so it goes by the difference.
field.addEventListener("input", () => {
  const [old, now] = [[...before], [...field.value]];
  let same = 0;
  while (same < old.length && old[same] === now[same]) same++;
  typed += "\b".repeat(old.length - same) + now.slice(same).join("");
  before = field.value;
});

for (const type of /** @type {const} */ (["keydown", "keyup"])) {
  field.addEventListener(type, (event) => {
    event.stopPropagation();
    if (event.isComposing) return;
    if (event.key === "Enter") {
      if (type === "keydown") typed += "\n";
      clear();
    } else if (/^(Arrow.*|Tab|Escape|Home|End|Delete)$/.test(event.key)) {
      event.preventDefault();
      canvas.dispatchEvent(new KeyboardEvent(type, event));
    }
  });
}

function clear() {
  before = field.value = PADDING;
}

/** @param {boolean} toField */
function moveFocus(toField) {
  if (toField && isTouched) {
    field.focus();
    clear();
  } else if (!document.querySelector("dialog[open]")) {
    canvas.focus();
  }
}

/** @type {Page["setCaret"]} */
export function setCaret(down) {
  // The browser scrolls the field clear of the keyboard, and the game's with it.
  if (down !== undefined) field.style.top = `${Math.round(100 * down)}%`;
  if (isWanted === (down !== undefined)) return;
  isWanted = !isWanted;
  if (isTouched || document.activeElement === field) setTimeout(() => moveFocus(isWanted));
}

/** @type {Page["setOnField"]} */
export function setOnField(isOn) {
  isOnField = isOn;
}

export function takeTyping() {
  const taken = typed;
  typed = "";
  return taken;
}
