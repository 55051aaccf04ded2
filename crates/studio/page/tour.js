/** A solution, stepped through beside the person's own work. */

import { api } from "./api.js";

/** @typedef {import("./types.js").Sitting} Sitting */
/** @typedef {import("./types.js").View} View */

/** A request plays no more steps than this, so that winding far ahead stays within a gesture's time. */
const STEPS_A_REQUEST = 20;

export class Tour {
  /** The sitting after each step that has been seen. @type {Sitting[]} */
  #sittings;
  #steps;
  #queue = Promise.resolve();
  #wanted = 0;
  #index = 0;
  /** @type {View | null} */
  view = null;

  /**
   * @param {Sitting} start
   * @param {import("./types.js").Gesture[][]} steps
   * @param {(view: View) => void} onchange
   */
  constructor(start, steps, onchange) {
    this.#sittings = [start];
    this.#steps = steps;
    this.onchange = onchange;
    this.last = steps.length;
    this.pause = Math.max(60, Math.min(450, 15000 / steps.length));
  }

  /** The position that is shown. */
  get record() {
    return this.#sittings[this.#index].record;
  }

  /** @param {number} index */
  show(index) {
    this.#wanted = index;
    const catchUp = () => this.#catchUp();
    this.#queue = this.#queue.then(catchUp, catchUp);
    return this.#queue;
  }

  async #catchUp() {
    while (!this.view || this.#index !== this.#wanted) {
      let from = this.#wanted === this.#index + 1 ? this.#index : this.#wanted;
      while (!this.#sittings[from]) from--;
      const to = Math.min(this.#wanted, from + STEPS_A_REQUEST);
      const gestures = this.#steps.slice(from, to).flat();
      const { sitting, view } = await api("act", { sitting: this.#sittings[from], gestures });
      this.#sittings[to] = sitting;
      this.#index = to;
      this.view = view;
      this.onchange(view);
    }
  }
}
