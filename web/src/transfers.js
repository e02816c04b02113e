// Files on their way in and out.

import { canvas } from "./elements.js";
import { showBanner } from "./messages.js";

/** The most that the game reads of any file. */
const MOST_MEBIBYTES = 256;

/** @type {GameFile[]} */
const opened = [];

addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  open([...(event.dataTransfer?.files ?? [])]);
});

/** @type {Page["download"]} */
export function download(name, bytes) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

const picker = Object.assign(document.createElement("input"), { type: "file", multiple: true });
picker.onchange = () => {
  open([...(picker.files ?? [])]);
  picker.value = "";
};

export function pickFiles() {
  picker.click();
}

export function takeOpenedFiles() {
  return opened.splice(0);
}

/** @param {File[]} files */
async function open(files) {
  const read = [];
  let room = MOST_MEBIBYTES * 2 ** 20;
  for (const file of files) {
    const buffer = file.size <= room && (await file.arrayBuffer().catch(() => undefined));
    if (buffer) {
      room -= file.size;
      read.push({ path: file.name, bytes: new Uint8Array(buffer), modified: file.lastModified });
    } else {
      const cause = file.size > room ? `over the limit of ${MOST_MEBIBYTES} MiB` : "unreadable";
      showBanner(`${file.name} was not opened: it is ${cause}.`, 8);
    }
  }
  opened.push(...read);
  canvas.focus();
}
