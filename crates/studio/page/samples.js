/** A kind's smallest example as pictures, before and after it is solved. */

import { api } from "./api.js";
import { el } from "./dom.js";
import { drawScene } from "./scene.js";
import { t } from "./words.js";

/** @typedef {import("./types.js").Kind} Kind */
/** @typedef {import("./types.js").PuzzleRecord} PuzzleRecord */

/**
 * A puzzle as its player sees it after some gestures.
 * @param {PuzzleRecord} record
 * @param {import("./types.js").Gesture[]} [gestures]
 */
export async function played(record, gestures = []) {
  const { view } = await api("act", { sitting: { record, desk: {}, editing: false }, gestures });
  return drawScene(view.scene);
}

/** @param {Kind} kind */
async function solved({ moves, examples: [puzzle] }) {
  if (moves) return played(puzzle, (await api("steps", { puzzle })).steps.flat());
  // So short a time keeps it from waiting behind other searches.
  const { scene } = await api("solve?seconds=0.5", { puzzle, first: true, scene: true });
  return scene ? drawScene(scene) : played(puzzle);
}

/** @param {Kind} kind A game is known by the start of a fuller example, and a pencil puzzle by its answer. */
export const emblem = (kind) => (kind.moves ? played(kind.examples[1] ?? kind.examples[0]) : solved(kind));

/** @param {Kind} kind Its rules, with the example below them. The pictures follow when they are drawn. */
export function introduction(kind) {
  const [before, after] = [el("div", { class: "sample" }), el("div", { class: "sample" })];
  const element = el(
    "div",
    { id: "introduction" },
    el("ul", { id: "kind-rules" }, ...kind.rules.split("\n").map((line) => el("li", {}, line))),
    el("figure", {}, before, el("figcaption", {}, t("samplePuzzle"))),
    el("figure", {}, after, el("figcaption", {}, t("sampleSolved"))),
  );
  const draw = async () => {
    before.append(await played(kind.examples[0]));
    after.append(await solved(kind));
  };
  return { element, drawn: draw() };
}
