/** The puzzle's page: the board, and the panel beside it. */

import { api, Latest } from "./api.js";
import { Board } from "./board.js";
import { button, el, notify, redraw } from "./dom.js";
import { exportMenu } from "./files.js";
import { Tour } from "./tour.js";
import { t } from "./words.js";

/** @typedef {import("./types.js").Report} Report */
/** @typedef {import("./types.js").View} View */

/** Where to look, the idea, and the move. */
const STAGES = 3;

/** A sign for each verdict, so that none is told by colour alone. @type {Record<string, string>} */
const SIGNS = {
  unique: "✓",
  solved: "✓",
  correct: "✓",
  ambiguous: "≠",
  unsolvable: "✗",
  mistake: "✗",
  error: "!",
  unknown: "?",
};

/** @param {Report} hint */
function asCheck(hint) {
  const isFine = ["hint", "ambiguous"].includes(hint.status);
  return isFine ? { status: "correct", text: t("noMistakes") } : hint;
}

export class Panel {
  /** @type {Tour | null} */
  #tour = null;
  #search = new Latest();
  /** The position of the last hint, and how many of its stages were shown. */
  #hinted = { position: "", stage: 0 };
  #keep = exportMenu(() => this.desk.sitting.record);
  #side = el("aside", { id: "side" });
  #controls = el("div", { id: "controls" });
  #status = el("div", { id: "status", role: "status" });

  /**
   * @param {import("./desk.js").Desk} desk
   * @param {import("./types.js").Kind[]} kinds
   */
  constructor(desk, kinds) {
    this.desk = desk;
    this.kinds = kinds;
    this.board = new Board((given) => this.#tour || Promise.all([given].flat().map((one) => desk.send(one))));
    this.element = el(
      "div",
      { id: "puzzle" },
      el("section", { id: "stage" }, this.board.element, this.#controls),
      this.#side,
    );
    desk.addEventListener("open", () => {
      this.board.cursor = null;
      this.#hinted = { position: "", stage: 0 };
    });
    desk.addEventListener("view", () => this.#endTour(true));
    desk.addEventListener("report", () => this.#drawReport());
  }

  /** @param {boolean} isMoved Whether the view's frames are new. */
  #endTour(isMoved = false) {
    this.#search.next();
    if (this.#tour) this.#tour.isRunning = false;
    this.#tour = null;
    this.draw(isMoved);
  }

  /**
   * @param {string} route
   * @param {(report: Report) => Report} [adapt]
   */
  #ask(route, adapt) {
    this.#endTour();
    return this.desk.ask(route, adapt);
  }

  /** Each press on one position reveals one more stage. */
  #hint() {
    this.#endTour();
    return this.desk.ask("hint", undefined, () => {
      const position = JSON.stringify(this.desk.sitting.record);
      const shown = position === this.#hinted.position ? this.#hinted.stage : 0;
      this.#hinted = { position, stage: Math.min(shown + 1, STAGES) };
      return { stage: this.#hinted.stage };
    });
  }

  async #startTour() {
    const { record } = this.desk.sitting;
    this.#drawStatus({ status: "working", text: t("working") });
    const answer = await api("steps", { puzzle: record }, this.#search.next()).finally(() => this.#drawStatus(null));
    if (!answer.steps) return this.#drawStatus(answer);
    const tour = new Tour(record, answer.steps, () => tour === this.#tour && this.draw(true));
    this.#tour = tour;
    await tour.move(0);
  }

  /** @param {Report | null} report */
  #drawStatus(report) {
    const view = this.#tour?.view ?? this.desk.view;
    const isFinished = view?.finished && !this.desk.sitting.editing;
    const shown = report ?? (isFinished ? { status: "solved", text: t("finished") } : null);
    this.#status.dataset.status = shown?.status ?? "";
    const verdict =
      shown &&
      el(
        "p",
        { class: "verdict" },
        el("b", { "aria-hidden": "true" }, SIGNS[shown.status] ?? "·"),
        el("span", {}, shown.text),
      );
    const more = report?.stages && !report.stages.move && el("p", { id: "more", class: "aside" }, t("hintAgain"));
    redraw(this.#status, verdict, more, view?.message && el("p", { id: "message" }, view.message));
  }

  #drawReport() {
    const { view, report } = this.desk;
    if (view && !this.#tour) this.board.show({ ...view, scene: (!view.stays && report?.scene) || view.scene });
    this.#drawStatus(report);
  }

  /** @param {View} view */
  #ownButtons(view) {
    const make = (/** @type {import("./types.js").Button} */ { id, label, key, on }) => {
      const press = () => this.desk.send({ button: id, cursor: this.board.cursor });
      const title = key && t("key", { key: key === " " ? "Space" : key });
      return button(`do-${id}`, label, press, {
        "aria-pressed": on === null ? null : String(on),
        title,
        "aria-keyshortcuts": key,
      });
    };
    return view.buttons.map((row) => el("div", { class: "row" }, ...row.map(make)));
  }

  /** @param {Tour} tour */
  #tourButtons(tour) {
    return el(
      "div",
      { class: "row" },
      button("tour-back", t("back"), () => tour.move(-1), { disabled: tour.index === 0 }),
      button("tour-run", tour.isRunning ? t("pause") : t("animate"), () => tour.toggle(), { class: "primary" }),
      button("tour-next", t("next"), () => tour.move(1), { disabled: tour.index === tour.steps.length }),
      el("span", { id: "tour-place" }, `${tour.index} / ${tour.steps.length}`),
      button("tour-end", t("backToWork"), () => this.#endTour()),
    );
  }

  /** @param {boolean} isMoved Whether the view's frames are new. */
  draw(isMoved = false) {
    const { desk } = this;
    const [{ record, editing }, view] = [desk.sitting, this.#tour?.view ?? desk.view];
    const kind = this.kinds.find(({ kind }) => kind === record.kind);
    if (!view || !kind) return;
    // The rules are long, so they stand below the buttons.
    const [help, ...rules] = view.help.split("\n");
    const solves = kind.engines.length > 0;
    const mode = (/** @type {boolean} */ wanted) => {
      const switchMode = () => wanted !== editing && desk.switchMode(wanted);
      return button(wanted ? "set" : "play", wanted ? t("set") : t("play"), switchMode, {
        "aria-pressed": String(wanted === editing),
      });
    };
    /** @type {HTMLInputElement} */
    const title = el("input", {
      id: "title",
      value: record.title ?? "",
      placeholder: t("untitled"),
      "aria-label": t("title"),
      onchange: () => desk.rename(title.value),
    });
    this.board.element.setAttribute("aria-label", kind.title);
    this.board.element.classList.toggle(
      "typed",
      view.buttons.flat().some(({ key }) => key === "Backspace"),
    );
    this.board.show(isMoved ? view : { ...view, frames: [] });
    this.#drawStatus(this.#tour ? null : desk.report);
    redraw(this.#controls, ...(this.#tour ? [this.#tourButtons(this.#tour)] : this.#ownButtons(view)));
    redraw(
      this.#side,
      el(
        "div",
        { class: "row spread" },
        el("span", { id: "kind" }, kind.title),
        kind.edits && el("div", { class: "switch" }, mode(false), mode(true)),
      ),
      editing ? title : el("h1", {}, record.title || t("untitled")),
      record.author && el("p", { class: "aside" }, record.author),
      el("p", { id: "help", class: "aside" }, help),
      el(
        "div",
        { class: "row" },
        solves && !editing && button("hint", t("hint"), () => this.#hint(), { class: "primary" }),
        solves && !editing && button("check", t("check"), () => this.#ask("hint", asCheck)),
        solves && button("solution", t("solution"), () => this.#startTour()),
        solves && button("grade", t("grade"), () => this.#ask("grade")),
      ),
      this.#status,
      el(
        "div",
        { class: "row" },
        button("undo", t("undo"), () => desk.travel(true), { disabled: desk.past.length === 0 }),
        button("redo", t("redo"), () => desk.travel(false), { disabled: desk.future.length === 0 }),
        !editing && button("restart", t("restart"), () => desk.restart()),
      ),
      ...rules.map((line) => el("p", { class: "aside" }, line)),
      el("h3", {}, t("keepIt")),
      this.#keep,
    );
  }

  /**
   * Handles a key, and says whether it meant anything.
   * @param {KeyboardEvent} event
   */
  key(event) {
    const name = event.key.toLowerCase();
    if (event.ctrlKey || event.metaKey) {
      if (name === "z" || name === "y") this.desk.travel(name === "z" && !event.shiftKey);
      return name === "z" || name === "y";
    }
    const change = { arrowleft: -1, arrowright: 1 }[name];
    if (this.#tour && change) this.#tour.move(change).catch((error) => notify(error.message));
    return this.#tour ? Boolean(change) : !event.altKey && this.board.key(event);
  }
}

/**
 * @param {HTMLElement} root
 * @param {{desk: import("./desk.js").Desk, kinds: import("./types.js").Kind[]}} context
 */
export function mount(root, { desk, kinds }) {
  const panel = new Panel(desk, kinds);
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    const isTyping = event.target instanceof Element && event.target.closest("input, textarea, select, dialog");
    if (!isTyping && panel.key(event)) event.preventDefault();
  };
  root.append(panel.element);
  return {
    enter() {
      document.addEventListener("keydown", onKey);
      panel.draw();
      panel.board.element.focus({ preventScroll: true });
    },
    leave: () => document.removeEventListener("keydown", onKey),
    translate: () => panel.draw(),
  };
}
