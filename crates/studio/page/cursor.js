/** The cursor: where the arrow keys take it, and its outline. */

import { svg } from "./dom.js";
import { cheapest } from "./targets.js";

/** @typedef {import("./targets.js").Box} Box */

/** @type {Record<string, ["x" | "y", "x" | "y", number]>} The axis to go along, the other one, and the way. */
const ARROWS = {
  ArrowLeft: ["x", "y", -1],
  ArrowRight: ["x", "y", 1],
  ArrowUp: ["y", "x", -1],
  ArrowDown: ["y", "x", 1],
};

export class Cursor {
  /** @type {number | null} */
  target = null;
  element = svg("rect", { class: "cursor", rx: 0.08 });
  /** Where a run of arrows along one axis set out. Among sides the cursor zigzags, and would drift without it. */
  #lane = { axis: "", at: 0 };

  /** @param {number | null} target */
  put(target) {
    this.target = target;
    this.#lane.axis = "";
  }

  /**
   * Moves if the key is an arrow, and says whether it is.
   * @param {string} key
   * @param {Box[]} boxes
   */
  step(key, boxes) {
    if (!Object.hasOwn(ARROWS, key) || boxes.length === 0) return false;
    const [axis, other, way] = ARROWS[key];
    const from = boxes[this.target ?? -1];
    if (!from) {
      this.put(0);
      return true;
    }
    if (this.#lane.axis !== axis) this.#lane = { axis, at: from[other] };
    const cost = (/** @type {number} */ target) => {
      const along = (boxes[target][axis] - from[axis]) * way;
      return along > 0.01 ? along + 0.9 * Math.abs(boxes[target][other] - this.#lane.at) : Infinity;
    };
    this.target = cheapest(boxes.keys(), cost) ?? this.target;
    return true;
  }

  /**
   * @param {Box | undefined} box
   * @param {Box | undefined} other The opposite corner of a rectangle that is being dragged out.
   */
  draw(box, other = box) {
    this.element.classList.toggle("absent", !box);
    if (!box || !other) return;
    const x = Math.min(box.x, other.x) - box.width / 2;
    const y = Math.min(box.y, other.y) - box.height / 2;
    const width = Math.abs(box.x - other.x) + box.width;
    const height = Math.abs(box.y - other.y) + box.height;
    for (const [name, value] of Object.entries({ x, y, width, height })) this.element.setAttribute(name, String(value));
  }
}
