// Links that are shared, and links that are followed.

import { canvas, element } from "./elements.js";

const dialog = element("share", HTMLDialogElement);
const field = element("link", HTMLInputElement);
const copy = element("copy", HTMLButtonElement);

dialog.onclose = () => canvas.focus();
// A plain http: host gets no clipboard, and the game's text fields would break on its absence.
if (!navigator.clipboard) {
  const writeText = async (/** @type {string} */ text) => {
    const put = (/** @type {ClipboardEvent} */ event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
      event.stopPropagation();
    };
    addEventListener("copy", put, true);
    const isCopied = document.execCommand("copy");
    removeEventListener("copy", put, true);
    if (!isCopied) throw new Error("the browser would not copy it");
  };
  Object.defineProperty(navigator, "clipboard", { value: { writeText } });
}
// Some browsers allow copying only in the click itself, and the game hears of its own too late.
copy.onclick = async () => {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    copy.textContent = "Copied";
  } catch {
    copy.textContent = "Copy it by hand";
  }
};

export function address() {
  return location.origin + location.pathname;
}

/** @type {Page["showLink"]} */
export function showLink(link, about) {
  element("about-link", HTMLParagraphElement).textContent = about;
  field.value = link;
  copy.textContent = "Copy";
  // The game is in the middle of a frame, and cannot yet hear that it has lost the focus.
  setTimeout(() => {
    dialog.showModal();
    field.select();
  });
}

/** It leaves the address bar, so that a reload does not follow it again. */
export function takeLink() {
  const link = location.hash;
  if (!link) return undefined;
  history.replaceState(null, "", location.pathname + location.search);
  return link;
}
