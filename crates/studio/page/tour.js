/** A solution, stepped through beside the person's own work. */

import { api } from "./api.js";
import { unplayed } from "./desk.js";

export class Tour {
  /** The sitting after each step that has been seen. @type {import("./types.js").Sitting[]} */
  #sittings;
  #queue = Promise.resolve();
  /** @type {import("./types.js").View | null} */
  view = null;
  index = 0;
  isRunning = false;

  /**
   * @param {import("./types.js").PuzzleRecord} record
   * @param {import("./types.js").Gesture[][]} steps
   * @param {() => void} onchange
   */
  constructor(record, steps, onchange) {
    this.#sittings = [{ record: unplayed(record), desk: {}, editing: false }];
    this.steps = steps;
    this.onchange = onchange;
  }

  /** @param {number} change -1, 0 or 1. */
  move(change) {
    const step = async () => {
      const index = Math.max(0, Math.min(this.steps.length, this.index + change));
      const [from, gestures] = index > this.index ? [this.index, this.steps[this.index]] : [index, []];
      const answer = await api("act?seconds=0.5", { sitting: this.#sittings[from], gestures });
      [this.#sittings[index], this.view, this.index] = [answer.sitting, answer.view, index];
      this.isRunning &&= index < this.steps.length;
      this.onchange();
    };
    this.#queue = this.#queue.then(step, step);
    return this.#queue;
  }

  /** Starts or pauses the animation. */
  async toggle() {
    this.isRunning = !this.isRunning;
    if (this.index === this.steps.length) this.index = 0;
    await this.move(0);
    while (this.isRunning) {
      const pause = Math.max(30, Math.min(400, 12000 / this.steps.length)) + 350 * (this.view?.frames.length ?? 0);
      await new Promise((resolve) => setTimeout(resolve, pause));
      if (this.isRunning) await this.move(1);
    }
  }
}
