/** Two solutions of an ambiguous draft: small in a button, and large in the dialog that it opens. */

import { button, el } from "./dom.js";
import { drawScene } from "./scene.js";
import { write } from "./update.js";
import { t } from "./words.js";

/** @typedef {import("./types.js").Scene} Scene */

/**
 * A solution in which what the other one lacks stands out.
 * @param {Scene} scene
 * @param {Scene} other
 */
function contrasted(scene, other) {
  const known = new Set(other.shapes.map((shape) => JSON.stringify(shape)));
  /** @param {import("./types.js").Shape} shape */
  const stressed = (shape) => {
    if (known.has(JSON.stringify(shape))) return shape;
    return { ...shape, ink: "differing" };
  };
  return drawScene({ ...scene, shapes: scene.shapes.map(stressed) });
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
