// The lasting copy of the user folder, in IndexedDB.
//
// The tab that opened it last owns it. Every write checks that in its own transaction, so a tab
// with an older picture of the files cannot overwrite a newer one's work.

import { showBanner } from "./messages.js";

/** Each copy of the game on a host has files of its own. */
const NAME = `ironwake ${new URL(".", location.href).pathname}`;
const VERSION = 1;
const RETRY_MILLISECONDS = 5000;

/**
 * A file to write, or else the deletion of one, which may be the second half of a renaming.
 * @typedef {{ file?: GameFile, movedTo?: string }} Change
 */

export class Store {
  /** @type {IDBDatabase | undefined} */
  #database;
  /** @type {unknown} */
  #owner = `${Date.now()} ${Math.random()}`;
  /** @type {Map<string, Change>} */
  #unsaved = new Map();
  /** @type {string | undefined} */
  #justKept;
  #isFlushDue = false;
  #isFailing = false;
  #isOusted = false;
  #hasAskedToPersist = false;
  #tabs = new BroadcastChannel(NAME);
  #onOusted;

  /** @param {() => void} onOusted Called if another tab takes the files over. */
  constructor(onOusted) {
    this.#onOusted = onOusted;
    addEventListener("beforeunload", (event) => {
      if (this.hasUnsavedWork) event.preventDefault();
    });
  }

  get hasUnsavedWork() {
    return this.#isFailing && this.#unsaved.size > 0;
  }

  /** Takes the files over, and gives them. @returns {Promise<GameFile[]>} */
  async open() {
    try {
      this.#database = await openDatabase();
      const claim = this.#database.transaction("meta", "readwrite");
      const earlier = claim.objectStore("meta").get("owner");
      claim.objectStore("meta").put(this.#owner, "owner");
      // With no room even for that, it goes on under the last owner's name.
      await ending(claim).catch(() => {
        this.#owner = earlier.result;
      });
      this.#tabs.postMessage("taken");
      this.#tabs.onmessage = () => this.#oust();
      const reading = this.#database.transaction("files");
      const files = reading.objectStore("files").getAll();
      await ending(reading);
      return files.result;
    } catch {
      // Files that could not be read must not be written over.
      this.#database = undefined;
      this.#fail(
        "This browser refuses to store anything, so your work will be lost with this tab.",
      );
      return [];
    }
  }

  /** @param {GameFile} file */
  keep(file) {
    this.#justKept = file.path;
    this.#note(file.path, { file });
  }

  /** @param {string} path */
  forget(path) {
    this.#note(path, { movedTo: this.#justKept });
  }

  /**
   * @param {string} path
   * @param {Change} change
   */
  #note(path, change) {
    this.#unsaved.set(path, change);
    if (this.#isFlushDue) return;
    // One frame's changes are stored all together, or not at all.
    this.#isFlushDue = true;
    queueMicrotask(() => {
      this.#isFlushDue = false;
      this.#justKept = undefined;
      this.#flush();
    });
  }

  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #retry;

  async #flush() {
    if (!this.#database || this.#isOusted) return;
    clearTimeout(this.#retry);
    try {
      await this.#write([...this.#unsaved]);
      if (this.#isFailing) showBanner("Your work is being saved again.", 6);
      else this.#askToPersist();
      this.#isFailing = false;
    } catch (error) {
      if (this.#isOusted) return this.#fail("Your last change here was not saved.");
      this.#fail(
        error instanceof DOMException && error.name === "QuotaExceededError"
          ? "This browser's storage is full, so your latest work is not saved. Make room on the " +
              "device, or erase some of your files under Files and links."
          : "This browser has stopped storing files, so your latest work is not saved.",
      );
      clearTimeout(this.#retry);
      this.#retry = setTimeout(() => this.#flush(), RETRY_MILLISECONDS);
      await this.#makeRoom().catch(() => {});
    }
  }

  /** Carries out the deletions alone, but for any of a file that is not yet in its new place. */
  async #makeRoom() {
    const isWaiting = (/** @type {string} */ path) => this.#unsaved.get(path)?.file;
    await this.#write(
      [...this.#unsaved].filter(([, it]) => !it.file && !isWaiting(it.movedTo ?? "")),
    );
  }

  /** @param {[string, Change][]} changes */
  async #write(changes) {
    if (!this.#database) return;
    const transaction = this.#database.transaction(["files", "meta"], "readwrite");
    const owner = transaction.objectStore("meta").get("owner");
    owner.onsuccess = () => {
      if (owner.result === this.#owner) return;
      transaction.abort();
      this.#oust();
    };
    const files = transaction.objectStore("files");
    for (const [path, { file }] of changes) {
      if (file) files.put(file);
      else files.delete(path);
    }
    await ending(transaction);
    for (const [path, change] of changes) {
      if (this.#unsaved.get(path) === change) this.#unsaved.delete(path);
    }
  }

  /** @param {string} words */
  #fail(words) {
    if (!this.#isFailing) showBanner(words);
    this.#isFailing = true;
  }

  #oust() {
    this.#isOusted = true;
    this.#onOusted();
  }

  /** Firefox asks the player, so this waits until there is something to lose. */
  async #askToPersist() {
    if (this.#hasAskedToPersist) return;
    this.#hasAskedToPersist = true;
    try {
      if ((await navigator.storage?.persist()) || localStorage.getItem(NAME)) return;
      localStorage.setItem(NAME, "told");
      showBanner("Your work is saved, but this browser may clear it if it runs short of room.", 8);
    } catch {
      // The files are stored all the same.
    }
  }
}

/** @returns {Promise<IDBDatabase>} */
function openDatabase() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME, VERSION);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("files", { keyPath: "path" });
      request.result.createObjectStore("meta");
    };
    request.onsuccess = () => {
      // Or an old tab would keep a later version of the game waiting.
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
    request.onerror = () => reject(request.error);
  });
}

/** @param {IDBTransaction} transaction */
function ending(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}
