/** What the board shows: a view, the frames that lead up to it, and the marks of a hint. */

import { Board } from "./board.js";
import { Player } from "./player.js";

/** @typedef {import("./types.js").View} View */

export class Stage {
  /** @type {View | null} */
  #view = null;
  /** @type {import("./types.js").Scene | null} */
  #scene = null;
  /** @type {import("./types.js").Shape[] | undefined} */
  #marks;
  #isWatched = false;
  frames = new Player("frames");

  /** @param {ConstructorParameters<typeof Board>[0]} send */
  constructor(send) {
    this.board = new Board(send);
  }

  /** @param {number} index Of a frame. The view's own scene comes after the last. */
  #draw(index) {
    const view = this.#view;
    if (!view || !this.#scene) return;
    const frame = view.frames[index];
    const shown = frame ? { ...view, scene: frame, finished: false } : { ...view, scene: this.#scene };
    this.board.show(this.#isWatched ? { ...shown, targets: [] } : shown);
  }

  /**
   * Shows a view, unless it is shown already.
   * @param {View} view
   * @param {{scene?: import("./types.js").Scene, marks?: import("./types.js").Shape[]} | null} verdict The editor's
   * has the same board with more on it, and a hint has marks.
   * @param {boolean} isWatched Whether the board takes no gestures.
   */
  show(view, verdict, isWatched) {
    const scene = verdict?.scene && String(verdict.scene.size) === String(view.scene.size) ? verdict.scene : view.scene;
    const marks = verdict?.marks;
    const last = view.frames.length;
    const isNew = view !== this.#view;
    // Marks belong to the end of the frames.
    const isChanged = isNew || scene !== this.#scene || (last > 0 && marks !== this.#marks);
    if (marks !== this.#marks) this.board.overlay(marks ? { size: scene.size, shapes: marks } : null);
    this.#view = view;
    this.#scene = scene;
    this.#marks = marks;
    this.#isWatched = isWatched;
    if (!isChanged) return;
    const pause = Math.max(60, Math.min(450, 15000 / last));
    this.frames.load(last > 0 ? { last, pause, show: (index) => this.#draw(index) } : null, last);
    const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (isNew && last > 0 && !isStill) this.frames.play();
    else this.#draw(last);
  }
}
