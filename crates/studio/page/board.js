/** The board: it draws a view, and turns the pointer and the keyboard into gestures. */

import { PinnedClues } from "./clues.js";
import { Cursor } from "./cursor.js";
import { el, svg } from "./dom.js";
import { Pieces } from "./pieces.js";
import { Pointer } from "./pointer.js";
import { beginPress } from "./press.js";
import { drawContent, drawShapes } from "./scene.js";
import { describe } from "./speech.js";
import { Targets } from "./targets.js";
import { NOTCH, Zoom } from "./zoom.js";

/** @typedef {import("./types.js").View} View */
/** @typedef {import("./types.js").Gesture} Gesture */

/** @type {Record<string, number>} Where no button has these keys, they zoom. */
const ZOOM_KEYS = { "+": NOTCH, "=": NOTCH, "-": 1 / NOTCH };

export class Board {
  /** @type {View | null} */
  #view = null;
  #targets = new Targets([]);
  #clues = new PinnedClues();
  #cursor = new Cursor();
  #picture = svg("svg", { class: "scene", "aria-hidden": "true" });
  #overlay = svg("g", { class: "overlay" });
  #speech = el("p", { class: "speech", "aria-live": "polite" });
  element = el("div", { id: "board", tabindex: 0, role: "application", "aria-describedby": "help" }, this.#picture);
  #zoom = new Zoom(
    this.element,
    this.#picture,
    () => this.#focus(),
    (corner, seen) => this.#clues.follow(corner, seen),
  );
  #pointer = new Pointer(this.element, this.#zoom, (point, alternate) => this.#begin(point, alternate));
  #pieces;
  /** Whether Shift has been held since it began a drag by the arrows. */
  #isDragging = false;

  /** @param {(gestures: Gesture | Gesture[]) => unknown} send Its promise, if any, is kept when the view has come. */
  constructor(send) {
    this.send = send;
    this.#pieces = new Pieces(send);
    this.element.append(this.#speech);
  }

  get cursor() {
    return this.#cursor.target;
  }

  /** @param {number | null} target Null starts afresh, as a new puzzle needs. */
  set cursor(target) {
    if (target === null) {
      this.#pointer.cancel();
      this.#zoom.reset();
    }
    this.#point(target);
    this.#zoom.reveal();
  }

  /** @param {View} view */
  show(view) {
    const [previous, before] = [this.#view, this.#targets];
    this.#view = view;
    if (JSON.stringify(view.targets) !== JSON.stringify(before.groups)) this.#targets = new Targets(view.targets);
    // Another tool may number other targets, so the cursor keeps its place and not its number.
    const place = before.boxes[this.cursor ?? -1];
    if (place && view.course !== previous?.course) this.#cursor.put(this.#targets.nearest(place, 1));
    this.#picture.replaceChildren(drawContent(view.scene));
    this.#pieces.draw(this.#picture, view, previous);
    this.#clues.show(view);
    this.#picture.append(this.#overlay, this.#clues.element, this.#cursor.element);
    this.#cursor.draw(this.#box(this.cursor));
    this.#zoom.frame(view.scene.size);
    this.element.dataset.drag = view.drag;
    this.element.dataset.course = view.course;
    this.element.classList.toggle("typed", Boolean(this.#button("Backspace")));
    this.#speak();
  }

  /** @param {import("./types.js").Scene | null} scene It lies over every view until the next call. */
  overlay(scene) {
    this.#overlay.replaceChildren(drawShapes(scene?.shapes ?? []));
  }

  /** Says what is under the cursor, unless that is what was said last. */
  #speak() {
    const [view, target] = [this.#view, this.cursor];
    const text = view && target !== null && this.#box(target) ? describe(view, this.#targets, target) : "";
    if (text !== this.#speech.textContent) this.#speech.textContent = text;
  }

  /** @param {string} key */
  #button(key) {
    return this.#view?.buttons.flat().find((button) => button.key === key);
  }

  /**
   * A target as the cursor shows it.
   * @param {number | null | undefined} target
   */
  #box(target) {
    const box = this.#targets.boxes[target ?? -1];
    if (!box || this.#view?.course !== "sides") return box;
    return box.width < box.height ? { ...box, width: 1, height: 0.34 } : { ...box, width: 0.34, height: 1 };
  }

  #focus() {
    const box = this.#box(this.cursor);
    return box && this.#clues.clearing(box);
  }

  /**
   * @param {number | null} target
   * @param {number} [from]
   */
  #point(target, from) {
    this.#cursor.put(target);
    this.#cursor.draw(this.#box(target), this.#box(from));
  }

  /**
   * @param {import("./targets.js").Spot} start
   * @param {boolean} alternate
   */
  #begin(start, alternate) {
    if (!this.#view || this.#clues.covers(start)) return null;
    this.element.classList.remove("keyed");
    const surface = { view: this.#view, targets: this.#targets, send: this.send, point: this.#point.bind(this) };
    return beginPress(surface, this.#pieces, start, alternate);
  }

  /**
   * Arrows with Shift drag over cells. Among sides the cursor zigzags, and Enter does all that a drag would.
   * @param {number | null} from Where the cursor was.
   */
  #drag(from) {
    const [view, stroke] = [this.#view, this.cursor];
    if (view?.drag !== "paint" || view.course === "sides" || from === null || stroke === null || from === stroke)
      return;
    this.send(this.#isDragging ? { stroke } : [{ tap: from }, { stroke }]);
    this.#isDragging = true;
  }

  /**
   * Handles a key, and says whether it meant anything.
   * @param {KeyboardEvent} event
   */
  key({ key, shiftKey, target }) {
    const isPress = key === "Enter" || key === " ";
    if (isPress && target instanceof HTMLElement && target.closest("button, summary, a")) return false;
    const button = this.#button(key === "Delete" ? "Backspace" : key.length === 1 ? key.toLowerCase() : key);
    const from = this.cursor;
    this.#isDragging &&= shiftKey && key.startsWith("Arrow");
    if (button) {
      this.send({ button: button.id, cursor: this.cursor });
    } else if (isPress && this.#box(this.cursor)) {
      this.send({ tap: this.cursor ?? 0, alternate: shiftKey });
    } else if (Object.hasOwn(ZOOM_KEYS, key)) {
      this.#zoom.by(ZOOM_KEYS[key]);
    } else if (this.#cursor.step(key, this.#targets.boxes)) {
      if (shiftKey) this.#drag(from);
      this.#cursor.draw(this.#box(this.cursor));
      this.#zoom.reveal();
      this.element.classList.add("keyed");
      this.element.focus({ preventScroll: true });
      this.#speak();
    } else {
      return false;
    }
    return true;
  }
}
