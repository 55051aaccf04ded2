/** The Measure page: a survey and a comparison, each growing until it is cancelled. */

import { api, Latest } from "./api.js";
import { button, el, field, redraw, select } from "./dom.js";
import { ratePlot, timeBar } from "./plot.js";
import { kindName, phrase, t } from "./words.js";

/**
 * A button that starts a job and then cancels it.
 * @param {string} id
 * @param {Latest} search
 * @param {(signal: AbortSignal) => Promise<void>} job
 */
function starter(id, search, job) {
  let isRunning = false;
  const toggle = async () => {
    const signal = search.next();
    if (isRunning) return;
    [isRunning, element.textContent] = [true, t("Cancel")];
    await job(signal).finally(() => ([isRunning, element.textContent] = [false, t("Start")]));
  };
  const element = button(id, "Start", toggle, { class: "primary" });
  return element;
}

/** @param {Latest} search */
function survey(search) {
  const draw = select("draw", [
    ["3", "3"],
    ["1", "1"],
  ]);
  const [ranks, piles, seed] = [
    [13, 13],
    [7, 10],
    [1, 1e9],
  ].map(([value, max]) => el("input", { type: "number", value, min: 1, max }));
  const [plot, figures] = [el("div", {}, ratePlot([])), el("p", { id: "survey-figures" })];
  const run = async (/** @type {AbortSignal} */ signal) => {
    const game = {
      draw: Number(draw.value),
      ranks: Number(ranks.value),
      piles: Number(piles.value),
      seed: Number(seed.value),
    };
    let [points, totals] = [/** @type {any[]} */ ([]), {}];
    for (;;) {
      const answer = await api("survey", { ...game, ...totals }, signal);
      const [low, high] = answer.interval.map((/** @type {number} */ rate) => (100 * rate).toFixed(1));
      totals = answer;
      points = [...(points.length > 600 ? points.filter((_, index) => index % 2 === 0) : points), answer];
      plot.replaceChildren(ratePlot(points));
      figures.dataset.deals = answer.deals;
      figures.textContent = t(
        `${answer.won} won, ${answer.lost} lost, ${answer.undecided} undecided. The 95% interval is ${low} to ${high}%.`,
      );
    }
  };
  return el(
    "section",
    { class: "card" },
    el("h2", {}, t("Klondike's win rate")),
    el("p", { class: "aside" }, t("Random deals are solved one by one. The band counts undecided deals both ways.")),
    el(
      "div",
      { class: "row" },
      field("Cards a draw", draw),
      field("Ranks", ranks),
      field("Piles", piles),
      field("Seed", seed),
      starter("survey", search, run),
    ),
    plot,
    figures,
  );
}

/**
 * @param {Latest} search
 * @param {import("./types.js").PuzzleRecord} puzzle
 * @param {string[]} engines
 */
function comparison(search, puzzle, engines) {
  const rows = el("tbody", { id: "engines" });
  const run = async (/** @type {AbortSignal} */ signal) => {
    rows.replaceChildren();
    for (const engine of engines) {
      const { status, nodes, seconds } = await api("solve?seconds=2", { puzzle, engine }, signal);
      const cells = [engine, t(status), Number(nodes).toLocaleString(), (1000 * seconds).toFixed(2), timeBar(seconds)];
      rows.append(el("tr", {}, ...cells.map((cell) => el("td", {}, cell))));
    }
  };
  const heads = ["Engine", "Result", "Nodes", "ms", "Time, logarithmic"].map((head) => el("th", {}, t(head)));
  return el(
    "section",
    { class: "card" },
    el("h2", {}, t("Compare the engines")),
    el("p", { class: "aside" }, t("Each engine gets two seconds for the open puzzle.")),
    el(
      "div",
      { class: "row spread" },
      `${kindName(puzzle.kind)} · ${puzzle.title ? phrase(puzzle.title) : t("Untitled")}`,
      starter("compare", search, run),
    ),
    el("div", { class: "scrolled" }, el("table", {}, el("thead", {}, el("tr", {}, ...heads)), rows)),
  );
}

/**
 * @param {HTMLElement} root
 * @param {import("./types.js").PuzzleRecord} puzzle
 * @param {string[]} engines
 * @returns {() => void} Stops the jobs.
 */
export function mount(root, puzzle, engines) {
  const searches = [new Latest(), new Latest()];
  redraw(root, el("div", { id: "measure" }, survey(searches[0]), comparison(searches[1], puzzle, engines)));
  return () => searches.map((search) => search.next());
}
