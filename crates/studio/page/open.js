/** The ways to open a puzzle: text, a file, an example, a generator, or an empty board. */

import { api, Latest } from "./api.js";
import { button, el, field, redraw, select } from "./dom.js";
import { linked, toBase64 } from "./files.js";
import { kindName, phrase, t } from "./words.js";

/** @typedef {import("./types.js").PuzzleRecord} PuzzleRecord */
/** @typedef {{record?: PuzzleRecord, size?: string, error?: string, warnings?: string[]}} Item */

/** Base64 makes a file a third longer, and a request may have 2 MiB. */
const LARGEST_FILE = 1.4 * 2 ** 20;

export class Opener {
  #search = new Latest();
  #status = el("p", { id: "open-status", role: "status" });
  #list = el("ol", { id: "collection" });
  #choices = el("div");
  dialog = el("dialog", { id: "opener", "aria-labelledby": "open-title", onclose: () => this.#search.next() });

  /**
   * @param {import("./types.js").Kind[]} kinds
   * @param {(record: PuzzleRecord, editing?: boolean, warnings?: string[]) => unknown} onopen
   */
  constructor(kinds, onopen) {
    this.kinds = kinds;
    this.onopen = onopen;
  }

  /** @param {string} chosen The kind whose examples show. */
  show(chosen) {
    const text = el("textarea", {
      id: "paste",
      rows: 3,
      spellcheck: "false",
      placeholder: "https://puzz.link/p?…   SEND+MORE=MONEY   pysolfc:24",
    });
    /** @type {HTMLInputElement} */
    const file = el("input", {
      id: "file",
      type: "file",
      hidden: true,
      onchange: () => file.files?.[0] && this.readFile(file.files[0]),
    });
    const kind = select("read-as", [
      ["", "Any kind"],
      ...this.kinds.map(({ kind }) => /** @type {[string, string]} */ ([kind, kindName(kind)])),
    ]);
    kind.setAttribute("aria-label", t("Kind"));
    this.#status.textContent = "";
    redraw(
      this.dialog,
      el(
        "div",
        { class: "row spread" },
        el("h2", { id: "open-title" }, t("Open a puzzle")),
        button("close", "Close", () => this.dialog.close()),
      ),
      this.#choices,
      field("Or paste a link or text, or drop a file anywhere", text),
      el(
        "div",
        { class: "row" },
        kind,
        button("read", "Open", () => this.readText(text.value, kind.value)),
        button("choose", "Choose a file…", () => file.click()),
        file,
      ),
      this.#status,
      this.#list,
    );
    this.#choose(chosen);
    if (!this.dialog.open) this.dialog.showModal();
  }

  /** @param {string} name */
  #choose(name) {
    const { kind, examples, generates, edits } = this.kinds.find(({ kind }) => kind === name) ?? this.kinds[0];
    const tab = (/** @type {string} */ other) => {
      return button(`kind-${other}`, kindName(other), () => this.#choose(other), {
        "aria-pressed": String(other === kind),
      });
    };
    const example = (/** @type {PuzzleRecord} */ record, /** @type {number} */ index) => {
      return el(
        "button",
        { type: "button", id: `example-${index}`, onclick: () => this.#take(record) },
        phrase(record.title ?? `${index + 1}`),
      );
    };
    const level = select(
      "level",
      ["", "easy", "medium", "hard", "expert"].map((level) => [level, level || "any"]),
    );
    const size = el("input", { id: "size", size: 7, placeholder: t("usual"), title: "10x10" });
    const order = () => {
      const [width, height = width] = size.value.normalize("NFKC").match(/\d+/g)?.map(Number) ?? [];
      return {
        kind,
        level: level.value || null,
        size: width === undefined ? null : [width, height],
        seed: Math.floor(Math.random() * 1e9),
      };
    };
    const make = (/** @type {string} */ route) =>
      this.#ask(route, order(), ({ record }) => this.#take(record, route === "blank"));
    redraw(
      this.#choices,
      el("div", { class: "row kinds" }, ...this.kinds.map(({ kind }) => tab(kind))),
      el("h3", {}, t("Examples")),
      el("div", { class: "row" }, ...examples.map(example)),
      (generates || edits) && el("h3", {}, t("A new one")),
      (generates || edits) &&
        el(
          "div",
          { class: "row" },
          field("Size", size),
          generates && field("Level", level),
          generates && button("generate", "Generate", () => make("generate"), { class: "primary" }),
          edits && button("blank", "Set your own", () => make("blank")),
        ),
    );
  }

  /**
   * @param {string} route
   * @param {object} body
   * @param {(answer: any) => unknown} use
   */
  async #ask(route, body, use) {
    const signal = this.#search.next();
    this.#status.textContent = t("Working…");
    try {
      const answer = await api(route, body, signal);
      this.#status.textContent = "";
      await use(answer);
    } catch (error) {
      if (!signal.aborted && error instanceof Error) this.#say(error.message);
    }
  }

  /** @param {string} message */
  #say(message) {
    if (!this.dialog.open) this.show("");
    this.#status.textContent = t(message);
    this.#status.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {PuzzleRecord} record
   * @param {boolean} [editing]
   * @param {string[]} [warnings]
   */
  #take(record, editing, warnings) {
    this.dialog.close();
    return this.onopen(record, editing, warnings);
  }

  /** @param {{puzzles: Item[], more: number}} answer */
  #offer({ puzzles, more }) {
    const [{ record, error, warnings }] = puzzles;
    if (puzzles.length === 1) return record ? this.#take(record, false, warnings) : this.#say(error ?? "");
    const entry = (/** @type {Item} */ { record, size, error, warnings }) => {
      if (!record) return el("li", {}, t(error ?? ""));
      const name = `${record.title ?? record.id ?? kindName(record.kind)} · ${size}`;
      return el("li", {}, el("button", { type: "button", onclick: () => this.#take(record, false, warnings) }, name));
    };
    this.#list.replaceChildren(...puzzles.map(entry));
    this.#say(more ? `The first ${puzzles.length} of ${puzzles.length + more} puzzles:` : `${puzzles.length} puzzles:`);
  }

  /**
   * @param {string} text
   * @param {string} [kind]
   */
  readText(text, kind) {
    return this.#ask("open", { text: linked(text) ?? text, kind: kind || null }, (answer) => this.#offer(answer));
  }

  /** @param {File} file */
  async readFile(file) {
    if (file.size > LARGEST_FILE) return this.#say("This file is too large for the studio; use the command line.");
    const bytes = toBase64(new Uint8Array(await file.arrayBuffer()));
    const kind = document.querySelector("select#read-as");
    return this.#ask(
      "open",
      { file: bytes, kind: (kind instanceof HTMLSelectElement && kind.value) || null },
      (answer) => this.#offer(answer),
    );
  }
}
