/** A nonogram's clues stay at the rim of the view when zooming has pushed their margins out of it. */

import { svg } from "./dom.js";
import { drawShapes, middle } from "./scene.js";

/** They are drawn so much smaller, since they lie over the cells. */
const SHRINK = 0.6;

/**
 * The clues of the rows or of the columns, each line starting at 0, and a cover for their margin.
 * @param {import("./types.js").View} view
 * @param {"x" | "y"} along The axis along which a line runs.
 */
function strip({ scene, targets: [{ at }] }, along) {
  const across = along === "x" ? "y" : "x";
  const grid = { x: at[0], y: at[1] };
  const pair = (/** @type {number} */ one, /** @type {number} */ other) =>
    along === "x" ? [one, other] : [other, one];
  const plate = (/** @type {number[]} */ [x, y], /** @type {number[]} */ [width, height]) =>
    svg("rect", { x, y, width, height, class: "plate" });
  const isClue = (/** @type {import("./types.js").Shape} */ shape) =>
    shape.shape !== "line" && middle(shape)[along] < grid[along] && middle(shape)[across] > grid[across];
  const clues = scene.shapes.filter(isClue);
  const lineOf = (/** @type {import("./types.js").Shape} */ shape) => Math.floor(middle(shape)[across] - grid[across]);
  const pinned = [...new Set(clues.map(lineOf))].map((line) => {
    const shapes = clues.filter((shape) => lineOf(shape) === line);
    const start = Math.min(...shapes.map((shape) => middle(shape)[along])) - 0.5;
    const centre = grid[across] + line + 0.5;
    const transform = `translate(${pair(0, centre)}) scale(${SHRINK}) translate(${pair(-start, -centre)})`;
    const ground = plate(pair(start, centre - 0.5 / SHRINK), pair(grid[along] - start, 1 / SHRINK));
    return svg("g", { transform }, ground, drawShapes(shapes));
  });
  const cover = plate(pair(-1, grid[across] - 0.1), pair(grid[along] + 0.95, Math.max(...scene.size)));
  cover.classList.add("cover");
  const moving = svg("g", {}, ...pinned);
  return { element: svg("g", {}, cover, moving), moving, pair };
}

export class PinnedClues {
  element = svg("g", { class: "pinned" });
  /** @type {import("./types.js").View | null} */
  #view = null;
  /** They are drawn when they are first needed. @type {Partial<Record<"x" | "y", ReturnType<typeof strip>>>} */
  #strips = {};
  #corner = { x: -Infinity, y: -Infinity };

  /** @param {import("./types.js").View} view */
  show(view) {
    this.#view = view.course === "straight" ? view : null;
    this.#strips = {};
    this.follow(this.#corner);
  }

  /** @param {import("./targets.js").Spot} corner The top left corner of what is in view. */
  follow(corner) {
    this.#corner = corner;
    this.element.replaceChildren();
    for (const [index, along] of /** @type {const} */ (["x", "y"]).entries()) {
      if (!this.#view || corner[along] < (1 - SHRINK) * this.#view.targets[0].at[index]) continue;
      this.#strips[along] ??= strip(this.#view, along);
      const { element, moving, pair } = this.#strips[along];
      moving.setAttribute("transform", `translate(${pair(corner[along], 0)})`);
      this.element.append(element);
    }
  }
}
