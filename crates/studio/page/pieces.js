/** Pieces that are picked up and dropped. */

import { Targets } from "./targets.js";

/** @typedef {import("./targets.js").Spot} Spot */

export class Pieces {
  #targets = new Targets([]);
  /** @type {{tap: number, alternate: boolean} | null} */
  #first = null;

  /** @param {(gestures: import("./types.js").Gesture) => unknown} send */
  constructor(send) {
    this.send = send;
  }

  /**
   * @param {SVGSVGElement} _picture
   * @param {import("./types.js").View} view
   * @param {import("./types.js").View | null} _previous
   */
  draw(_picture, view, _previous) {
    this.#targets = new Targets(view.targets);
  }

  /**
   * @param {Spot} point
   * @param {boolean} alternate
   */
  press(point, alternate) {
    const tap = this.#targets.at(point);
    this.#first = tap === null ? null : { tap, alternate };
  }

  /** @param {Spot} _point */
  move(_point) {}

  /** @param {Spot} point */
  lift(point) {
    const tap = this.#targets.at(point);
    if (this.#first) this.send(this.#first);
    if (this.#first && tap !== null && tap !== this.#first.tap) this.send({ tap });
  }

  cancel() {
    this.#first = null;
  }
}
