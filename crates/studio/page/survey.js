/** Klondike's win rate, which narrows for as long as the survey runs. */

import { api, Latest } from "./api.js";
import { Captions } from "./captions.js";
import { Command } from "./command.js";
import { el, select } from "./dom.js";
import { ratePlot } from "./plot.js";
import { t } from "./words.js";

/**
 * An answer of the route.
 * @typedef {object} Totals
 * @property {number} deals
 * @property {number} won
 * @property {number} lost
 * @property {number} undecided
 * @property {number[]} interval
 * @property {number} node_limit
 * @property {string} command
 */

/** The plot is thinned to half when it has more points. */
const MOST_POINTS = 600;
const NODE_LIMITS = [1000, 10000, 100000, 300000, 1000000];
const USUAL_NODES = 300000;

/** @param {number} number */
const grouped = (number) => number.toLocaleString("en");
/** @param {number[]} numbers */
const choices = (numbers) => numbers.map((number) => /** @type {[string, string]} */ ([`${number}`, grouped(number)]));

/** @type {(id: string, value: number, min: number, max: number) => HTMLInputElement} */
const wholeNumber = (id, value, min, max) => el("input", { id, type: "number", value, min, max, required: true });

export class Survey {
  #captions = new Captions();
  #search = new Latest();
  #isRunning = false;
  #failure = "";
  /** The settings that the points were measured with, as JSON. */
  #measured = "";
  /** @type {Totals[]} */
  #points = [];
  /** The controls by the route's keys. */
  #settings = {
    draw: select("survey-draw", choices([3, 2, 1])),
    ranks: wholeNumber("survey-ranks", 13, 1, 13),
    piles: wholeNumber("survey-piles", 7, 1, 10),
    seed: wholeNumber("survey-seed", 1, 0, Number.MAX_SAFE_INTEGER),
    node_limit: select("survey-nodes", choices(NODE_LIMITS)),
  };
  #fields = el(
    "fieldset",
    { class: "row" },
    this.#captions.field("draw", this.#settings.draw),
    this.#captions.field("ranks", this.#settings.ranks),
    this.#captions.field("piles", this.#settings.piles),
    this.#captions.field("seed", this.#settings.seed),
    this.#captions.field("nodesADeal", this.#settings.node_limit),
  );
  #start = el("button", { id: "survey", class: "primary" });
  #rate = el("p", { id: "survey-rate" });
  #error = el("p", { id: "survey-error", class: "failure", role: "alert" });
  #plot = el("div");
  #figures = el("p", { id: "survey-figures" });
  #command = new Command("survey-command", this.#captions);
  element = el(
    "section",
    { class: "card" },
    el("h2", {}, this.#captions.text("winRate")),
    el("p", { class: "aside" }, this.#captions.text("winRateMethod")),
    el(
      "form",
      { onsubmit: (event) => this.#submit(event), oninput: () => this.#drawButton() },
      this.#fields,
      el("div", { class: "row spread" }, this.#start, this.#rate),
    ),
    this.#error,
    this.#plot,
    this.#figures,
    this.#command.element,
  );

  constructor() {
    this.#settings.node_limit.value = String(USUAL_NODES);
    this.#draw();
  }

  translate() {
    this.#captions.translate();
    this.#draw();
  }

  #wanted() {
    return Object.fromEntries(Object.entries(this.#settings).map(([key, { value }]) => [key, Number(value)]));
  }

  #canResume() {
    return this.#points.length > 0 && JSON.stringify(this.#wanted()) === this.#measured;
  }

  /** @param {Event} event */
  async #submit(event) {
    event.preventDefault();
    const signal = this.#search.next();
    this.#isRunning = !this.#isRunning;
    this.#failure = "";
    this.#draw();
    try {
      while (this.#isRunning && !signal.aborted) await this.#extend(signal);
    } catch (error) {
      if (signal.aborted || !(error instanceof Error)) return;
      this.#isRunning = false;
      this.#failure = error.message;
      this.#draw();
    }
  }

  /**
   * Solves some more deals. Other settings replace the old figures only once they have some of their own.
   * @param {AbortSignal} signal
   */
  async #extend(signal) {
    const wanted = this.#wanted();
    let points = this.#canResume() ? this.#points : [];
    const totals = await api("survey", { ...points.at(-1), ...wanted }, signal);
    if (signal.aborted) return;
    if (points.length > MOST_POINTS) points = points.filter((_, index) => index % 2 === 0);
    this.#points = [...points, totals];
    this.#measured = JSON.stringify(wanted);
    this.#draw();
  }

  #drawButton() {
    const idle = this.#canResume() ? "resume" : "start";
    const label = t(this.#isRunning ? "pause" : idle);
    if (this.#start.textContent !== label) this.#start.textContent = label;
  }

  #draw() {
    const totals = this.#points.at(-1);
    this.#drawButton();
    this.#fields.disabled = this.#isRunning;
    this.#error.textContent = this.#failure;
    this.#plot.replaceChildren(ratePlot(this.#points));
    if (!totals) return;
    const [low, high] = totals.interval.map((rate) => (100 * rate).toFixed(1));
    this.#rate.textContent = t("rateInterval", { low, high });
    this.#figures.dataset.deals = String(totals.deals);
    this.#figures.textContent = t("totals", {
      deals: grouped(totals.deals),
      won: grouped(totals.won),
      lost: grouped(totals.lost),
      undecided: grouped(totals.undecided),
      nodes: grouped(totals.node_limit),
    });
    this.#command.show(totals.command);
  }
}
