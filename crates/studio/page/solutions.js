/** Two solutions of an ambiguous draft: small in a button, and large in the dialog that it opens. */

import { button, el } from "./dom.js";
import { drawScene } from "./scene.js";
import { write } from "./update.js";
import { t } from "./words.js";

/** @typedef {import("./types.js").Scene} Scene */

/** @typedef {import("./types.js").Shape} Shape */

/**
 * A run of painted cells as one shape a cell, so that each is compared by itself.
 * @param {Shape} shape
 * @returns {Shape[]}
 */
function cellsOf(shape) {
  const { at: [x, y] = [0, 0], span: [width, height] = [0, 0] } = shape;
  if (shape.shape !== "swatch" || height !== 1) return [shape];
  return Array.from({ length: width }, (_, index) => ({ ...shape, at: [x + index, y], span: [1, 1] }));
}

/**
 * A shape in the ink of differences. One that has a colour of its own gets a ring in that ink.
 * @param {Shape} shape
 * @returns {Shape[]}
 */
function stressed(shape) {
  const [x, y] = shape.at ?? [0, 0];
  const ink = "differing";
  if (shape.shape === "swatch") return [shape, { shape: "ring", at: [x + 0.5, y + 0.5], ink }];
  if (shape.shape === "token") return [shape, { shape: "ring", at: [x, y], ink }];
  return [{ ...shape, ink }];
}

/**
 * A solution in which what the other one lacks stands out.
 * @param {Scene} scene
 * @param {Scene} other
 */
function contrasted(scene, other) {
  const known = new Set(other.shapes.flatMap(cellsOf).map((shape) => JSON.stringify(shape)));
  const shapes = scene.shapes.flatMap(cellsOf).flatMap((own) => (known.has(JSON.stringify(own)) ? own : stressed(own)));
  return drawScene({ ...scene, shapes });
}

export class Solutions {
  /** @type {Scene[]} */
  #scenes = [];
  #small = el("span", { class: "pictures" });
  #label = el("span");
  element = el("button", { type: "button", id: "both", hidden: true, onclick: () => this.#enlarge() });
  dialog = el("dialog", { id: "solutions", "aria-labelledby": "solutions-title" });

  constructor() {
    this.element.append(this.#small, this.#label);
  }

  #pictures() {
    return this.#scenes.map((scene, index) => contrasted(scene, this.#scenes[1 - index]));
  }

  /** @param {Scene[]} scenes */
  show(scenes = []) {
    write(this.#label, t("twoSolutions"));
    this.element.hidden = scenes.length === 0;
    if (scenes === this.#scenes) return;
    this.#scenes = scenes;
    this.#small.replaceChildren(...this.#pictures());
  }

  #enlarge() {
    const heading = el("h2", { id: "solutions-title" }, t("twoSolutions"));
    const close = button("solutions-close", t("close"), () => this.dialog.close());
    this.dialog.replaceChildren(
      el("div", { class: "row spread" }, heading, close),
      el("p", { class: "aside" }, t("twoSolutionsDiffer")),
      el("figure", { class: "pictures" }, ...this.#pictures()),
    );
    this.dialog.showModal();
  }
}
