/** A nonogram's clues stay at the rim of the view when zooming has pushed their margins out of it. */

import { svg } from "./dom.js";
import { drawShapes, isRuling, middle } from "./scene.js";

/** @typedef {import("./types.js").Shape} Shape */
/** @typedef {import("./targets.js").Spot} Spot */

/** They lie over the cells, so they are drawn smaller, and take no more than a share of the view. */
const [LARGEST_SCALE, LARGEST_SHARE] = [0.7, 0.3];

/** The clues of the rows, which run along x, or those of the columns. */
class Band {
  element = svg("g", {});
  #plate = svg("rect", { class: "plate" });
  #lines;
  #along;

  /**
   * @param {Shape[]} shapes
   * @param {Spot} grid Its top left corner.
   * @param {"x" | "y"} along
   */
  constructor(shapes, grid, along) {
    const across = along === "x" ? "y" : "x";
    const isClue = (/** @type {Spot} */ spot) => spot[along] < grid[along] && spot[across] > grid[across];
    const clues = shapes.filter((shape) => !isRuling(shape) && isClue(middle(shape)));
    const centreOf = (/** @type {Shape} */ shape) =>
      grid[across] + Math.floor(middle(shape)[across] - grid[across]) + 0.5;
    this.#along = along;
    this.#lines = [...new Set(clues.map(centreOf))].map((centre) => {
      const own = clues.filter((shape) => centreOf(shape) === centre);
      return { centre, element: svg("g", {}, drawShapes(own)) };
    });
    this.element.append(this.#plate, ...this.#lines.map(({ element }) => element));
  }

  /**
   * @param {Spot} corner That of the view.
   * @param {Spot} size The band's own.
   * @param {number} scale
   */
  place(corner, size, scale) {
    cover(this.#plate, corner, size);
    for (const { centre, element } of this.#lines) {
      const shift = centre * (1 - scale);
      const offset = this.#along === "x" ? [corner.x, shift] : [shift, corner.y];
      element.setAttribute("transform", `translate(${offset}) scale(${scale})`);
    }
    return this.element;
  }
}

/**
 * @param {SVGRectElement} plate
 * @param {Spot} corner
 * @param {Spot} size
 */
function cover(plate, { x, y }, { x: width, y: height }) {
  for (const [name, value] of Object.entries({ x, y, width, height })) plate.setAttribute(name, String(value));
  return plate;
}

export class PinnedClues {
  element = svg("g", { class: "pinned" });
  /** @type {import("./types.js").View | null} */
  #view = null;
  /** They are drawn when they are first needed. @type {{x?: Band, y?: Band}} */
  #bands = {};
  #window = { corner: { x: -Infinity, y: -Infinity }, seen: { x: 1, y: 1 } };
  #depth = { x: 0, y: 0 };

  /** @param {import("./types.js").View} view */
  show(view) {
    // A board that is only watched has no targets.
    this.#view = view.course === "straight" && view.targets.length > 0 ? view : null;
    this.#bands = {};
    this.follow(this.#window.corner, this.#window.seen);
  }

  /**
   * @param {Spot} corner The top left corner of what is in view.
   * @param {Spot} seen Its size.
   */
  follow(corner, seen) {
    this.#window = { corner, seen };
    this.#depth = { x: 0, y: 0 };
    this.element.replaceChildren();
    if (!this.#view) return;
    const [x, y] = this.#view.targets[0].at;
    const grid = { x, y };
    for (const along of /** @type {const} */ (["x", "y"])) {
      if (corner[along] <= 0) continue;
      // While a part of the margin is in view, the clues shrink to fill it.
      const least = Math.min(LARGEST_SCALE * grid[along], LARGEST_SHARE * seen[along]);
      const depth = Math.max(least, grid[along] - corner[along]);
      const scale = depth / grid[along];
      this.#depth[along] = depth;
      this.#bands[along] ??= new Band(this.#view.scene.shapes, grid, along);
      this.element.append(this.#bands[along].place(corner, { ...seen, [along]: depth }, scale));
    }
    if (this.element.childElementCount === 2) {
      this.element.append(cover(svg("rect", { class: "plate" }), corner, this.#depth));
    }
  }

  /** @param {Spot} point */
  covers({ x, y }) {
    const { corner } = this.#window;
    return this.element.hasChildNodes() && (x < corner.x + this.#depth.x || y < corner.y + this.#depth.y);
  }

  /**
   * What must be in view, so that a box does not lie under the clues.
   * @param {import("./targets.js").Box} box
   */
  clearing({ x, y, width, height }) {
    const depth = this.#depth;
    return { x: x - depth.x / 2, y: y - depth.y / 2, width: width + depth.x, height: height + depth.y };
  }
}
