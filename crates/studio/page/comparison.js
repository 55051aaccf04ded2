/** Every engine of a kind on the open puzzle, one after another. */

import { api, Latest } from "./api.js";
import { Captions } from "./captions.js";
import { Command } from "./command.js";
import { el } from "./dom.js";
import { download } from "./files.js";
import { kindNamed } from "./kinds.js";
import { timeBar } from "./plot.js";
import { t } from "./words.js";

/** @typedef {import("./types.js").PuzzleRecord} PuzzleRecord */
/** @typedef {{engine: string, status: string, nodes?: number | string, seconds?: number, error?: string}} Result */

const SECONDS = 2;
/** What the routes allow a search. */
const MEBIBYTES = 256;
const STEM = "puzzle";
const FILE = `${STEM}.jsonl`;
const HEADS = /** @type {const} */ (["engine", "result", "nodes", "milliseconds", "timeBar"]);

/** @param {PuzzleRecord} puzzle */
const enginesOf = (puzzle) => kindNamed(puzzle.kind)?.engines ?? [];
/** @param {PuzzleRecord} puzzle */
const nameOf = (puzzle) => `${kindNamed(puzzle.kind)?.title} · ${puzzle.title || t("untitled")}`;

/** @param {PuzzleRecord} puzzle */
function commandFor(puzzle) {
  const limits = `--jobs 1 --time-limit ${SECONDS} --memory-limit ${MEBIBYTES}M`;
  return `for e in ${enginesOf(puzzle).join(" ")}; do tokeru solve ${FILE} --engine $e ${limits} --json; done`;
}

/** @param {Result} result */
function row({ engine, status, nodes, seconds = 0, error }) {
  const name = el("th", { scope: "row" }, engine);
  if (error) return el("tr", {}, name, el("td", { colspan: 4, class: "failure" }, error));
  const verdict = t(status === "solved" || status === "unsolvable" ? status : "unknown");
  const cells = [verdict, Number(nodes).toLocaleString("en"), (1000 * seconds).toFixed(2), timeBar(seconds)];
  return el("tr", {}, name, ...cells.map((cell) => el("td", {}, cell)));
}

export class Comparison {
  #desk;
  #captions = new Captions();
  #search = new Latest();
  #isRunning = false;
  /** The puzzle of the results, which need not be open any more. @type {PuzzleRecord | null} */
  #puzzle = null;
  /** @type {Result[]} */
  #results = [];
  #start = el("button", { id: "compare", type: "button", class: "primary", onclick: () => this.#toggle() });
  #open = el("p", { id: "compare-puzzle" });
  #caption = el("caption");
  #rows = el("tbody", { id: "engines" });
  #table = el(
    "table",
    {},
    this.#caption,
    el("thead", {}, el("tr", {}, ...HEADS.map((head) => el("th", { scope: "col" }, this.#captions.text(head))))),
    this.#rows,
  );
  #save = el(
    "button",
    { id: "compare-save", type: "button", onclick: () => this.#download() },
    this.#captions.text("saveNamed", { file: FILE }),
  );
  #command = new Command("compare-command", this.#captions, this.#save);
  element = el(
    "section",
    { class: "card" },
    el("h2", {}, this.#captions.text("compare")),
    el("p", { class: "aside" }, this.#captions.text("compareMethod", { seconds: SECONDS, mebibytes: MEBIBYTES })),
    el("div", { class: "starter" }, this.#start, this.#open),
    el("div", { class: "scrolled" }, this.#table),
    this.#command.element,
  );

  /** @param {import("./desk.js").Desk} desk */
  constructor(desk) {
    this.#desk = desk;
  }

  translate() {
    this.#captions.translate();
    this.draw();
  }

  draw() {
    const { record } = this.#desk.sitting;
    const canStart = Boolean(this.#desk.view) && enginesOf(record).length > 0;
    const label = t(this.#isRunning ? "cancel" : "start");
    if (this.#start.textContent !== label) this.#start.textContent = label;
    this.#start.disabled = !canStart && !this.#isRunning;
    this.#open.textContent = canStart ? nameOf(record) : t("nothingToCompare");
    this.#table.hidden = !this.#puzzle;
    if (!this.#puzzle) return;
    this.#caption.textContent = nameOf(this.#puzzle);
    this.#caption.hidden = this.#puzzle === record;
    this.#rows.replaceChildren(...this.#results.map(row));
  }

  #download() {
    if (this.#puzzle) download({ ...this.#puzzle, title: STEM }, "jsonl", `${JSON.stringify(this.#puzzle)}\n`);
  }

  async #toggle() {
    const signal = this.#search.next();
    this.#isRunning = !this.#isRunning;
    if (this.#isRunning) await this.#run(this.#desk.sitting.record, signal);
    if (!signal.aborted) this.#isRunning = false;
    this.draw();
  }

  /**
   * @param {PuzzleRecord} puzzle
   * @param {AbortSignal} signal
   */
  async #run(puzzle, signal) {
    this.#puzzle = puzzle;
    this.#results = [];
    this.#command.show(commandFor(puzzle));
    for (const engine of enginesOf(puzzle)) {
      this.draw();
      const asked = api(`solve?seconds=${SECONDS}`, { puzzle, engine }, signal);
      const answer = await asked.catch((error) => ({ status: "error", error: error.message }));
      if (signal.aborted) return;
      this.#results.push({ ...answer, engine });
    }
  }
}
