/** The board: it draws a view, and turns the pointer and the keyboard into gestures. */

import { el, svg } from "./dom.js";
import { drawScene } from "./scene.js";

/** @typedef {import("./types.js").View} View */
/** @typedef {import("./types.js").Scene} Scene */
/** @typedef {{x: number, y: number, width: number, height: number}} Box `x` and `y` are its centre. */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** A small board does not grow past this many pixels to a unit. */
const LARGEST_UNIT = 84;

/**
 * @param {View["targets"]} groups
 * @returns {Box[]}
 */
export function boxesOf(groups) {
  return groups.flatMap(({ at, span: [width, height], count: [columns, rows] }) =>
    Array.from({ length: columns * rows }, (_, index) => {
      return {
        x: at[0] + (index % columns) + width / 2,
        y: at[1] + Math.floor(index / columns) + height / 2,
        width,
        height,
      };
    }),
  );
}

/**
 * The index of the box with the least finite cost.
 * @param {Box[]} boxes
 * @param {(box: Box) => number} cost
 */
function cheapest(boxes, cost) {
  let [best, least] = [/** @type {number | null} */ (null), Infinity];
  boxes.forEach((box, index) => {
    if (cost(box) < least) [best, least] = [index, cost(box)];
  });
  return best;
}

export class Board {
  /** @type {View | null} */
  #view = null;
  /** @type {Box[]} */
  #boxes = [];
  /** @type {{first: number, last: number, x: number, y: number} | null} */
  #drag = null;
  #animation = 0;
  /** @type {number | null} */
  cursor = null;

  /** @param {(gesture: import("./types.js").Gesture) => void} send */
  constructor(send) {
    this.send = send;
    this.element = el("div", {
      id: "board",
      tabindex: 0,
      role: "application",
      onpointerdown: (event) => this.#press(event),
      onpointermove: (event) => this.#move(event),
      onpointerup: (event) => this.#lift(event),
      onpointercancel: () => (this.#drag = null),
      oncontextmenu: (event) => event.preventDefault(),
    });
  }

  /**
   * @param {View} view
   * @param {Scene} [other] In place of the view's own. If it has another size, it takes no taps.
   * @param {Scene[]} [frames] Run through first.
   */
  show(view, other, frames = []) {
    const scene = (!view.stays && other) || view.scene;
    this.#view = view;
    this.#boxes = String(scene.size) === String(view.scene.size) ? boxesOf(view.targets) : [];
    this.element.classList.toggle("dragged", view.drag !== "nothing");
    this.element.setAttribute("aria-describedby", "help");
    clearTimeout(this.#animation);
    const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const pause = Math.max(40, Math.min(350, 12000 / frames.length));
    const draw = (/** @type {number} */ index) => {
      const shown = frames[index] ?? scene;
      const picture = drawScene(shown);
      picture.style.maxWidth = `${LARGEST_UNIT * (shown.size[0] + 1)}px`;
      this.element.replaceChildren(picture);
      if (index < frames.length) this.#animation = window.setTimeout(draw, pause, index + 1);
      else this.#place(this.cursor);
    };
    draw(isStill ? frames.length : 0);
  }

  /** @param {number | null} target */
  #place(target) {
    this.cursor = target;
    this.element.querySelector(".cursor")?.remove();
    if (target === null || !this.#boxes[target]) return;
    const { x, y, width, height } = this.#boxes[target];
    const outline = { x: x - width / 2, y: y - height / 2, width, height, rx: 0.08, class: "cursor" };
    this.element.firstElementChild?.append(svg("rect", outline));
  }

  /**
   * @param {number} clientX
   * @param {number} clientY
   * @param {number} reach How much of a box counts, from its centre.
   */
  #hit(clientX, clientY, reach = 0.5) {
    const matrix = this.element.querySelector("svg")?.getScreenCTM();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(matrix?.inverse());
    return cheapest(this.#boxes, (box) => {
      const isInside = Math.abs(x - box.x) <= reach * box.width && Math.abs(y - box.y) <= reach * box.height;
      return isInside ? Math.hypot(x - box.x, y - box.y) : Infinity;
    });
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const tap = this.#hit(event.clientX, event.clientY);
    if (tap === null) return this.#boxes.length === 0 && this.#view && this.show(this.#view);
    this.element.classList.remove("keyed");
    this.element.setPointerCapture(event.pointerId);
    this.#drag = { first: tap, last: tap, x: event.clientX, y: event.clientY };
    this.#place(tap);
    this.send({ tap, alternate: event.button === 2 || event.shiftKey });
  }

  /** @param {PointerEvent} event */
  #move({ clientX, clientY }) {
    const drag = this.#drag;
    if (!drag || this.#view?.drag !== "paint") return;
    // A quick hand skips targets, so the way between two events is walked. Only their middles count, which forgives a shaky one.
    const steps = Math.ceil(Math.hypot(clientX - drag.x, clientY - drag.y) / 3);
    for (let step = 1; step <= steps; step++) {
      const stroke = this.#hit(
        drag.x + ((clientX - drag.x) * step) / steps,
        drag.y + ((clientY - drag.y) * step) / steps,
        0.36,
      );
      if (stroke === null || stroke === drag.last) continue;
      drag.last = stroke;
      this.#place(stroke);
      this.send({ stroke });
    }
    [drag.x, drag.y] = [clientX, clientY];
  }

  /** @param {PointerEvent} event */
  #lift({ clientX, clientY }) {
    const [drag, tap] = [this.#drag, this.#hit(clientX, clientY)];
    const hasMoved = drag && Math.hypot(clientX - drag.x, clientY - drag.y) > 8 && tap !== drag.first;
    if (hasMoved && tap !== null && this.#view?.drag === "drop") this.send({ tap });
    this.#drag = null;
  }

  /**
   * Handles a key, and says whether it meant anything.
   * @param {KeyboardEvent} event
   */
  key({ key, shiftKey, target }) {
    const name = key === "Delete" ? "Backspace" : key.length === 1 ? key.toLowerCase() : key;
    const isPress = key === "Enter" || key === " ";
    if (isPress && target instanceof HTMLElement && target.closest("button, summary")) return false;
    const button = this.#view?.buttons.flat().find((button) => button.key === name);
    const from = this.#boxes[this.cursor ?? -1];
    if (button) {
      this.send({ button: button.id, cursor: this.cursor });
    } else if (isPress && from) {
      this.send({ tap: this.cursor ?? 0, alternate: shiftKey });
    } else if (ARROWS[key] && this.#boxes.length > 0) {
      const [dx, dy] = ARROWS[key];
      const cost = (/** @type {Box} */ box) => {
        const [along, across] = [
          (box.x - from.x) * dx + (box.y - from.y) * dy,
          (box.x - from.x) * dy + (box.y - from.y) * dx,
        ];
        return along > 0.01 ? along + 0.9 * Math.abs(across) : Infinity;
      };
      this.#place(from ? (cheapest(this.#boxes, cost) ?? this.cursor) : 0);
      this.element.classList.add("keyed");
      this.element.focus({ preventScroll: true });
    } else {
      return false;
    }
    return true;
  }
}
