/** The controls of a match: keys, buttons on the screen, and swipes. Any of them may be held together. */

import { el } from "./dom.js";
import { icon } from "./icons.js";

/**
 * @typedef {object} Control
 * @property {"left" | "right" | "down" | "anticlockwise" | "clockwise" | "drop"} id
 * @property {import("./words.js").Word} label
 * @property {string[]} keys
 * @property {"across" | "down"} [axis] If it repeats. Of two held on one axis, the later counts.
 */

/** The milliseconds before and between the repeats of a held control. */
const REPEAT_AFTER = 170;
const REPEAT = 50;
/** The pixels that a finger slides for one cell. */
const STRIDE = 24;
/** @type {Control[]} */
const MOVES = [
  { id: "left", label: "moveLeft", keys: ["arrowleft"], axis: "across" },
  { id: "right", label: "moveRight", keys: ["arrowright"], axis: "across" },
  { id: "down", label: "moveDown", keys: ["arrowdown"], axis: "down" },
];
/** @type {Control[]} */
const ACTIONS = [
  { id: "anticlockwise", label: "turnLeft", keys: ["z"] },
  { id: "clockwise", label: "turnRight", keys: ["x", "arrowup"] },
  { id: "drop", label: "drop", keys: [" "] },
];

/** @param {KeyboardEvent} event */
const controlOf = (event) => [...MOVES, ...ACTIONS].find(({ keys }) => keys.includes(event.key.toLowerCase()));

export class Gamepad {
  /** The held controls by the key or pointer that holds them, oldest first. @type {Map<string | number, Control>} */
  #held = new Map();
  #timers = { across: 0, down: 0 };
  #press;

  /**
   * @param {(id: string) => void} press
   * @param {import("./captions.js").Captions} captions
   */
  constructor(press, captions) {
    this.#press = press;
    const cluster = (/** @type {string} */ id, /** @type {Control[]} */ controls) =>
      el("div", { id, class: "pad" }, ...controls.map((one) => captions.name(one.label, this.#button(one, captions))));
    this.moves = cluster("versus-moves", MOVES);
    this.actions = cluster("versus-actions", ACTIONS);
    window.addEventListener("keyup", (event) => this.#release(event.code));
  }

  /**
   * Holds a key's control, and says whether it has one.
   * @param {KeyboardEvent} event
   */
  key(event) {
    const control = controlOf(event);
    if (control && !event.repeat) this.#hold(event.code, control);
    return Boolean(control);
  }

  releaseAll() {
    this.#held.clear();
    for (const timer of Object.values(this.#timers)) window.clearTimeout(timer);
  }

  /**
   * Lets a finger steer on an element: sliding moves the pair, and a tap turns it.
   * @param {HTMLElement} surface
   */
  steerOn(surface) {
    /** @type {{id: number, x: number, y: number, isTap: boolean} | null} */
    let finger = null;
    surface.addEventListener("pointerdown", ({ pointerId, pointerType, x, y }) => {
      if (pointerType !== "mouse") finger = { id: pointerId, x, y, isTap: true };
    });
    surface.addEventListener("pointermove", ({ pointerId, x, y }) => {
      if (pointerId !== finger?.id) return;
      const across = x - finger.x;
      const down = y - finger.y;
      const isAcross = Math.abs(across) > Math.abs(down);
      const strides = Math.floor((isAcross ? Math.abs(across) : down) / STRIDE);
      if (strides < 1) return;
      const sideways = across < 0 ? "left" : "right";
      for (let count = 0; count < strides; count++) this.#press(isAcross ? sideways : "down");
      finger = { id: pointerId, x, y, isTap: false };
    });
    surface.addEventListener("pointerup", ({ pointerId }) => {
      if (pointerId === finger?.id && finger.isTap) this.#press("clockwise");
    });
  }

  /**
   * @param {Control} control
   * @param {import("./captions.js").Captions} captions
   */
  #button(control, captions) {
    const [key] = control.keys;
    const cap = key === " " ? captions.text("spaceBar") : key.toUpperCase();
    const release = (/** @type {PointerEvent} */ event) => this.#release(event.pointerId);
    const attributes = {
      id: `versus-${control.id}`,
      type: "button",
      onpointerdown: (/** @type {PointerEvent} */ event) => this.#hold(event.pointerId, control),
      onpointerup: release,
      onpointerleave: release,
      onpointercancel: release,
      oncontextmenu: (/** @type {Event} */ event) => event.preventDefault(),
      // A click without a pointer comes from the keyboard or a screen reader.
      onclick: (/** @type {MouseEvent} */ event) => event.detail === 0 && this.#press(control.id),
    };
    return el("button", attributes, icon(`pair-${control.id}`), key.length === 1 && el("kbd", {}, cap));
  }

  /**
   * @param {string | number} holder
   * @param {Control} control
   */
  #hold(holder, control) {
    this.#press(control.id);
    if (!control.axis) return;
    this.#held.set(holder, control);
    this.#repeat(control.axis, REPEAT_AFTER);
  }

  /** @param {string | number} holder */
  #release(holder) {
    this.#held.delete(holder);
  }

  /**
   * @param {"across" | "down"} axis
   * @param {number} wait
   */
  #repeat(axis, wait) {
    window.clearTimeout(this.#timers[axis]);
    this.#timers[axis] = window.setTimeout(() => {
      const latest = [...this.#held.values()].filter((control) => control.axis === axis).at(-1);
      if (!latest) return;
      this.#press(latest.id);
      this.#repeat(axis, REPEAT);
    }, wait);
  }
}
