/** Writes a tab's entries to the library, so that no gesture waits for the disk. */

import { notify } from "./dom.js";
import { Queue } from "./queue.js";
import * as shelf from "./shelf.js";
import { t } from "./words.js";

/** @typedef {import("./shelf.js").Entry} Entry */

/** Where a tab notes its own entry, so that a reload does not bring up another tab's. */
const OPEN_ENTRY = "tokeru-entry";

/** The entry that was open in this tab, or else in any. */
export async function lastOpen() {
  return (await shelf.load(sessionStorage.getItem(OPEN_ENTRY) ?? "")) ?? shelf.latest();
}

export class Keeper extends Queue {
  /** The entries that wait to be written. @type {Set<Entry>} */
  #unsaved = new Set();

  /** @param {Entry} entry One write takes all the changes that were made before it starts. */
  store(entry) {
    this.#unsaved.add(entry);
    this.add(async () => {
      if (!this.#unsaved.delete(entry)) return;
      if (await shelf.save(entry)) notify(t("keptBoth"));
      sessionStorage.setItem(OPEN_ENTRY, entry.card.id);
    });
  }

  /** @param {Entry} entry It was opened, and is unchanged. */
  touch(entry) {
    this.add(async () => {
      await shelf.annotate(entry.card, { touched: Date.now() });
      sessionStorage.setItem(OPEN_ENTRY, entry.card.id);
    });
  }
}
