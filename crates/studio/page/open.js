/** The ways to open a puzzle: text, a file, a picture, an example, a generator, or an empty board. */

import { api, Latest } from "./api.js";
import { button, el, field, redraw, select } from "./dom.js";
import { toBase64 } from "./files.js";
import { icon } from "./icons.js";
import { kindNamed, kinds } from "./kinds.js";
import { linked } from "./links.js";
import { orderForm } from "./order.js";
import { PictureImport } from "./picture.js";
import { introduction } from "./samples.js";
import { language, t } from "./words.js";

/** @typedef {import("./types.js").Kind} Kind */
/** @typedef {import("./types.js").PuzzleRecord} PuzzleRecord */
/** @typedef {{record?: PuzzleRecord, editing?: boolean, error?: string, warnings?: string[]}} Item */

/** Base64 makes a file a third longer, and a request may have 2 MiB. */
const LARGEST_FILE = 1.4 * 2 ** 20;

/** @param {Item} item */
function playable(item) {
  const { record } = item;
  if (!record || kindNamed(record.kind)) return item;
  return /** @type {Item} */ ({ error: `${record.title ?? record.kind}: ${t("notPlayable")}` });
}

export class Opener {
  #search = new Latest();
  #status = el("p", { id: "open-status", role: "status" });
  /** Each kind's form keeps what was chosen in it. @type {WeakMap<Kind, HTMLElement>} */
  #forms = new WeakMap();
  /** @type {PictureImport | undefined} */
  #picture;
  /** @type {HTMLInputElement} */
  #file = el("input", { id: "file", type: "file", hidden: true, onchange: () => this.#readChosenFile() });
  /** The kind as which the user wants input to be read, while the dialog offers that. */
  #readAs = () => "";
  dialog = el("dialog", { id: "opener", "aria-labelledby": "open-title" });

  /**
   * @param {(record: PuzzleRecord, editing?: boolean, warnings?: string[]) => unknown} onopen
   * @param {(name: string, items: Item[], notice: string) => unknown} oncollection
   */
  constructor(onopen, oncollection) {
    this.onopen = onopen;
    this.oncollection = oncollection;
    // The event `close` comes later, when the dialog may be open again.
    this.dialog.addEventListener("cancel", () => this.#stop());
  }

  #stop() {
    this.#search.next();
    this.#picture?.stop();
    this.#readAs = () => "";
  }

  #close() {
    this.#stop();
    this.dialog.close();
  }

  /**
   * @param {string} title
   * @param {import("./dom.js").Child[]} parts
   */
  #present(title, ...parts) {
    this.#stop();
    this.#status.textContent = "";
    const onclick = () => this.#close();
    const close = el("button", { type: "button", id: "close", "aria-label": t("close"), onclick }, icon("close"));
    const heading = el("div", { class: "row spread" }, el("h2", { id: "open-title" }, title), close);
    redraw(this.dialog, heading, ...parts, this.#file, this.#status);
    if (!this.dialog.open) this.dialog.showModal();
  }

  /** @param {string} chosen The kind whose examples show. */
  show(chosen) {
    const byTitle = [...kinds].sort((one, other) => one.title.localeCompare(other.title, language));
    const starts = el("div");
    /** @param {Kind} kind */
    const choose = (kind) => {
      for (const tab of tabs) tab.ariaPressed = String(tab.id === `kind-${kind.kind}`);
      starts.replaceChildren(this.#starts(kind));
    };
    const tabs = byTitle.map((kind) => button(`kind-${kind.kind}`, kind.title, () => choose(kind)));
    choose(kindNamed(chosen) ?? kinds[0]);

    const placeholder = "https://puzz.link/p?…";
    const text = el("textarea", { id: "paste", rows: 1, spellcheck: "false", placeholder });
    /** @type {[string, string][]} */
    const titles = byTitle.map(({ kind, title }) => [kind, title]);
    const readAs = select("read-as", [["", t("anyKind")], ...titles]);
    readAs.ariaLabel = t("kind");
    const read = button("read", t("open"), () => this.readText(text.value));
    const browse = button("choose", t("chooseFile"), () => this.#browse(""));
    this.#present(
      t("openTitle"),
      el("div", { class: "stack apart" }, field(t("paste"), text), el("div", { class: "row" }, readAs, read, browse)),
      el("div", { class: "kinds", role: "group", "aria-label": t("kind") }, ...tabs),
      starts,
    );
    this.#readAs = () => readAs.value;
  }

  /** @param {string} name A kind, whose rules stand above the ways to start. */
  introduce(name) {
    const kind = kindNamed(name) ?? kinds[0];
    const { element, drawn } = introduction(kind);
    this.#present(kind.title, element, this.#starts(kind));
    drawn.catch((error) => element.isConnected && this.#say(error.message));
  }

  /** @param {Kind} kind */
  #starts(kind) {
    /** @type {(record: PuzzleRecord, index: number) => HTMLElement} */
    const example = (record, index) =>
      button(`example-${index}`, record.title ?? `${index + 1}`, () => this.#take(record));
    return el(
      "div",
      { class: "stack" },
      kind.generates && this.#form(kind),
      el("h3", {}, t("examples")),
      el("div", { class: "row" }, ...kind.examples.map(example)),
    );
  }

  /** @param {Kind} kind */
  #form(kind) {
    /** @param {string} route */
    const make = (route) => (/** @type {() => object} */ read) =>
      this.#attempt(async (signal) => this.#take((await api(route, read(), signal)).record, route === "blank"));
    const on = { generate: make("generate"), blank: make("blank"), picture: () => this.#browse("image/*") };
    const form = this.#forms.get(kind) ?? orderForm(kind, on);
    this.#forms.set(kind, form);
    return form;
  }

  /** @param {(signal: AbortSignal) => Promise<unknown>} work Its failure is shown in the dialog. */
  async #attempt(work) {
    const signal = this.#search.next();
    this.#status.dataset.status = "working";
    this.#status.textContent = t("working");
    try {
      await work(signal);
    } catch (error) {
      if (error instanceof Error && error.name !== "AbortError") this.#say(error.message);
    }
  }

  /** @param {string} message */
  #say(message) {
    if (!this.dialog.open) this.show("");
    this.#status.dataset.status = "error";
    this.#status.textContent = message;
  }

  /**
   * @param {PuzzleRecord} record
   * @param {boolean} [editing]
   * @param {string[]} [warnings]
   */
  #take(record, editing, warnings) {
    this.#close();
    return this.onopen(record, editing, warnings);
  }

  /**
   * @param {object} input The `text` or the `file`.
   * @param {string} name The name of the collection, if it is one.
   * @param {AbortSignal} signal
   */
  async #read(input, name, signal) {
    /** @type {{puzzles: Item[], more: number}} */
    const { puzzles, more } = await api("open", { ...input, kind: this.#readAs() || null, drafts: true }, signal);
    const items = puzzles.map(playable);
    if (!items.some(({ record }) => record)) throw new Error(items[0]?.error ?? t("noPuzzle"));
    const [{ record, editing, warnings }] = items;
    if (record && items.length === 1) return this.#take(record, editing, warnings);
    this.#close();
    const count = items.length;
    return this.oncollection(name, items, more > 0 ? t("addedFirst", { count, all: count + more }) : "");
  }

  /** @param {string} text */
  readText(text) {
    return this.#attempt((signal) => this.#read({ text: linked(text) ?? text }, t("pasted"), signal));
  }

  /** @param {File} file */
  readFile(file) {
    const { name } = file;
    return this.#attempt(async (signal) => {
      if (file.type.startsWith("image/")) return this.#readPicture(file, signal);
      if (file.size > LARGEST_FILE) throw new Error(t("fileTooLarge"));
      return this.#read({ file: await toBase64(file), name }, name, signal);
    });
  }

  /**
   * @param {File} file
   * @param {AbortSignal} signal
   */
  async #readPicture(file, signal) {
    const picture = await PictureImport.of(file, (record, editing) => this.#take(record, editing));
    if (signal.aborted) return picture.stop();
    this.#present(t("pictureTitle"), picture.element);
    this.#picture = picture;
  }

  /** @param {string} accept */
  #browse(accept) {
    this.#file.accept = accept;
    this.#file.click();
  }

  #readChosenFile() {
    const file = this.#file.files?.[0];
    // Otherwise choosing the same file again would be no change.
    this.#file.value = "";
    return file && this.readFile(file);
  }
}
