/** The Measure page: a survey and a comparison, each growing until it is cancelled. */

import { api, Latest } from "./api.js";
import { button, el, field, redraw, select } from "./dom.js";
import { ratePlot, timeBar } from "./plot.js";
import { t } from "./words.js";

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
    [isRunning, element.textContent] = [true, t("cancel")];
    await job(signal).finally(() => ([isRunning, element.textContent] = [false, t("start")]));
  };
  const element = button(id, t("start"), toggle, { class: "primary" });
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
      figures.textContent = t("totals", { ...answer, low, high });
    }
  };
  return el(
    "section",
    { class: "card" },
    el("h2", {}, t("winRate")),
    el("p", { class: "aside" }, t("winRateMethod")),
    el(
      "div",
      { class: "row" },
      field(t("draw"), draw),
      field(t("ranks"), ranks),
      field(t("piles"), piles),
      field(t("seed"), seed),
      starter("survey", search, run),
    ),
    plot,
    figures,
  );
}

/**
 * @param {Latest} search
 * @param {import("./types.js").PuzzleRecord} puzzle
 * @param {import("./types.js").Kind} kind
 */
function comparison(search, puzzle, kind) {
  const rows = el("tbody", { id: "engines" });
  const run = async (/** @type {AbortSignal} */ signal) => {
    rows.replaceChildren();
    for (const engine of kind.engines) {
      const { status, nodes, seconds } = await api("solve?seconds=2", { puzzle, engine }, signal);
      const cells = [engine, t(status), Number(nodes).toLocaleString(), (1000 * seconds).toFixed(2), timeBar(seconds)];
      rows.append(el("tr", {}, ...cells.map((cell) => el("td", {}, cell))));
    }
  };
  const heads = [t("engine"), t("result"), t("nodes"), t("milliseconds"), t("timeBar")].map((head) =>
    el("th", {}, head),
  );
  return el(
    "section",
    { class: "card" },
    el("h2", {}, t("compare")),
    el("p", { class: "aside" }, t("compareMethod")),
    el(
      "div",
      { class: "row spread" },
      `${kind.title} · ${puzzle.title || t("untitled")}`,
      starter("compare", search, run),
    ),
    el("div", { class: "scrolled" }, el("table", {}, el("thead", {}, el("tr", {}, ...heads)), rows)),
  );
}

/**
 * @param {HTMLElement} root
 * @param {import("./types.js").PuzzleRecord} puzzle
 * @param {import("./types.js").Kind} kind
 * @returns {() => void} Stops the jobs.
 */
export function mount(root, puzzle, kind) {
  const searches = [new Latest(), new Latest()];
  redraw(root, el("div", { id: "measure" }, survey(searches[0]), comparison(searches[1], puzzle, kind)));
  return () => searches.map((search) => search.next());
}
