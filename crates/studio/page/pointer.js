/** Tells a press from a long press, a pan and a pinch. */

import { el } from "./dom.js";
import { between, distance } from "./targets.js";

/** @typedef {import("./targets.js").Spot} Spot Here they are in pixels, until the zoom converts them. */
/** @typedef {import("./press.js").Press} Press */

/** A press that stays within so many pixels has not moved. */
const SLOP = { mouse: 4, touch: 9 };
/** The second finger of a pinch lands within so many milliseconds. Until then the first one's moves are kept back. */
const PINCH_DELAY = 160;
const LONG_PRESS = 500;
/** So many pixels of the wheel double the size, and one notch counts as no more than half of them. */
const WHEEL_DOUBLING = 100;

/** @param {MouseEvent} event */
const spotOf = ({ clientX, clientY }) => ({ x: clientX, y: clientY });

export class Pointer {
  /** @type {Map<number, Spot>} */
  #down = new Map();
  /**
   * The press under way. Pointers that are down without one pan and pinch.
   * @type {{press: Press, start: Spot, slop: number, hasMoved: boolean, kept: Spot[] | null} | null}
   */
  #current = null;
  /** @type {number[]} */
  #timers = [];
  #halo = el("div", { class: "halo" });
  #element;
  #zoom;
  #begin;

  /**
   * @param {HTMLElement} element
   * @param {import("./zoom.js").Zoom} zoom
   * @param {(point: Spot, alternate: boolean) => Press | null} begin
   */
  constructor(element, zoom, begin) {
    this.#element = element;
    this.#zoom = zoom;
    this.#begin = begin;
    element.addEventListener("pointerdown", (event) => this.#press(event));
    element.addEventListener("pointermove", (event) => this.#move(event));
    element.addEventListener("pointerup", (event) => this.#lift(event));
    element.addEventListener("pointercancel", (event) => this.#lose(event));
    element.addEventListener("lostpointercapture", (event) => event.target === element && this.#lose(event));
    element.addEventListener("wheel", (event) => this.#roll(event), { passive: false });
    element.addEventListener("contextmenu", (event) => event.preventDefault());
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (event.target instanceof Element && event.target.closest("button")) return;
    const start = spotOf(event);
    this.#element.setPointerCapture(event.pointerId);
    this.#down.set(event.pointerId, start);
    if (this.#down.size > 1 || event.button === 1) return this.cancel();
    const press = this.#begin(this.#zoom.toScene(start), event.button === 2 || event.shiftKey);
    if (!press) return;
    const isMouse = event.pointerType === "mouse";
    this.#current = {
      press,
      start,
      slop: isMouse ? SLOP.mouse : SLOP.touch,
      hasMoved: false,
      kept: isMouse ? null : [],
    };
    this.#element.classList.add("pressed");
    if (isMouse) return press.settle?.();
    this.#timers = [
      window.setTimeout(() => this.#catchUp(), PINCH_DELAY),
      window.setTimeout(() => this.#hold(), LONG_PRESS),
    ];
  }

  #catchUp() {
    const current = this.#current;
    if (!current?.kept) return;
    for (const point of current.kept) current.press.move?.(point);
    current.kept = null;
  }

  #hold() {
    const current = this.#current;
    if (!current?.press.hold || current.hasMoved) return;
    current.press.hold();
    const { left, top } = this.#element.getBoundingClientRect();
    this.#halo.style.translate = `${current.start.x - left}px ${current.start.y - top}px`;
    this.#element.append(this.#halo);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const [current, spot] = [this.#current, spotOf(event)];
    if (!this.#down.has(event.pointerId)) return;
    if (!current) return this.#steer(event.pointerId, spot);
    current.hasMoved ||= distance(current.start, spot) > current.slop;
    if (!current.hasMoved) return;
    this.#halo.remove();
    this.#down.set(event.pointerId, spot);
    if (!current.press.move && this.#zoom.isZoomed) this.cancel();
    else if (current.kept) current.kept.push(this.#zoom.toScene(spot));
    else current.press.move?.(this.#zoom.toScene(spot));
  }

  /**
   * Keeps the board under one or two pointers.
   * @param {number} id
   * @param {Spot} spot
   */
  #steer(id, spot) {
    const grip = () => {
      const [one, other = one] = this.#down.values();
      return { middle: between(one, other), spread: Math.max(1, distance(one, other)) };
    };
    const before = grip();
    this.#down.set(id, spot);
    const after = grip();
    this.#zoom.carry(before.middle, after.middle, after.spread / before.spread);
  }

  /** @param {PointerEvent} event */
  #lift(event) {
    const current = this.#current;
    if (!this.#down.delete(event.pointerId) || !current) return;
    this.#catchUp();
    this.#end();
    current.press.lift(this.#zoom.toScene(current.hasMoved ? spotOf(event) : current.start));
  }

  /** @param {PointerEvent} event */
  #lose(event) {
    if (this.#down.delete(event.pointerId)) this.cancel();
  }

  /** Gives up the press under way. */
  cancel() {
    this.#current?.press.cancel?.();
    this.#end();
  }

  #end() {
    this.#current = null;
    for (const timer of this.#timers) clearTimeout(timer);
    this.#halo.remove();
    this.#element.classList.remove("pressed");
  }

  /** @param {WheelEvent} event A touchpad's pinch comes as the wheel with Ctrl. */
  #roll(event) {
    const spot = spotOf(event);
    if (event.ctrlKey || event.metaKey) {
      const turn = Math.sign(event.deltaY) * Math.min(0.5, Math.abs(event.deltaY) / WHEEL_DOUBLING);
      this.#zoom.carry(spot, spot, 2 ** -turn);
    } else if (this.#zoom.isZoomed) {
      this.#zoom.carry(spot, { x: spot.x - event.deltaX, y: spot.y - event.deltaY });
    } else {
      return;
    }
    event.preventDefault();
  }
}
