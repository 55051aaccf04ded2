/** The ways to open a puzzle: text, a file, an example, a generator, or an empty board. */

import { api, Latest } from "./api.js";
import { button, el, field, redraw, select } from "./dom.js";
import { linked, toBase64 } from "./files.js";
import { language, t } from "./words.js";

/** @typedef {import("./types.js").PuzzleRecord} PuzzleRecord */
/** @typedef {{record?: PuzzleRecord, size?: string, error?: string, warnings?: string[]}} Item */

/** Base64 makes a file a third longer, and a request may have 2 MiB. */
const LARGEST_FILE = 1.4 * 2 ** 20;

const LEVELS = /** @type {const} */ (["easy", "medium", "hard", "expert"]);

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
      ["", t("anyKind")],
      ...this.kinds.map(({ kind, title }) => /** @type {[string, string]} */ ([kind, title])),
    ]);
    kind.setAttribute("aria-label", t("kind"));
    this.#status.textContent = "";
    redraw(
      this.dialog,
      el(
        "div",
        { class: "row spread" },
        el("h2", { id: "open-title" }, t("openTitle")),
        button("close", t("close"), () => this.dialog.close()),
      ),
      this.#choices,
      field(t("paste"), text),
      el(
        "div",
        { class: "row" },
        kind,
        button("read", t("open"), () => this.readText(text.value, kind.value)),
        button("choose", t("chooseFile"), () => file.click()),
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
    const tab = (/** @type {import("./types.js").Kind} */ { kind: other, title }) => {
      return button(`kind-${other}`, title, () => this.#choose(other), {
        "aria-pressed": String(other === kind),
      });
    };
    const example = (/** @type {PuzzleRecord} */ record, /** @type {number} */ index) => {
      return el(
        "button",
        { type: "button", id: `example-${index}`, onclick: () => this.#take(record) },
        record.title ?? `${index + 1}`,
      );
    };
    const level = select("level", [
      ["", t("any")],
      ...LEVELS.map((id) => /** @type {[string, string]} */ ([id, t(id)])),
    ]);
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
    const byTitle = [...this.kinds].sort((one, other) => one.title.localeCompare(other.title, language));
    redraw(
      this.#choices,
      el("div", { class: "kinds" }, ...byTitle.map(tab)),
      el("h3", {}, t("examples")),
      el("div", { class: "row" }, ...examples.map(example)),
      (generates || edits) && el("h3", {}, t("newOne")),
      (generates || edits) &&
        el(
          "div",
          { class: "row" },
          field(t("size"), size),
          generates && field(t("level"), level),
          generates && button("generate", t("generate"), () => make("generate"), { class: "primary" }),
          edits && button("blank", t("setYourOwn"), () => make("blank")),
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
    this.#status.textContent = t("working");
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
    this.#status.textContent = message;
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
  #offer({ puzzles: all, more }) {
    const playable = (/** @type {Item} */ item) => {
      const { record } = item;
      if (!record || this.kinds.some(({ kind }) => kind === record.kind)) return item;
      return /** @type {Item} */ ({ error: `${record.title ?? record.kind}: ${t("notPlayable")}` });
    };
    const puzzles = all.map(playable);
    const [{ record, error, warnings }] = puzzles;
    if (puzzles.length === 1) return record ? this.#take(record, false, warnings) : this.#say(error ?? "");
    const entry = (/** @type {Item} */ { record, size, error, warnings }) => {
      if (!record) return el("li", {}, error);
      const kind = this.kinds.find(({ kind }) => kind === record.kind);
      const name = `${record.title ?? record.id ?? kind?.title} · ${size}`;
      return el("li", {}, el("button", { type: "button", onclick: () => this.#take(record, false, warnings) }, name));
    };
    this.#list.replaceChildren(...puzzles.map(entry));
    this.#say(t(more ? "listedFirst" : "listed", { count: puzzles.length, all: puzzles.length + more }));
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
    if (file.size > LARGEST_FILE) return this.#say(t("fileTooLarge"));
    const bytes = toBase64(new Uint8Array(await file.arrayBuffer()));
    const kind = document.querySelector("select#read-as");
    return this.#ask(
      "open",
      { file: bytes, name: file.name, kind: (kind instanceof HTMLSelectElement && kind.value) || null },
      (answer) => this.#offer(answer),
    );
  }
}
