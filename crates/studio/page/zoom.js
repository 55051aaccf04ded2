/** Which part of the scene is in view. At first all of it is, as large as the board's box allows. */

import { button, el } from "./dom.js";
import { MARGIN } from "./scene.js";
import { clamp } from "./targets.js";
import { t } from "./words.js";

/** @typedef {import("./targets.js").Spot} Spot */

/** In pixels to a unit: a small board grows no larger by itself, and one with smaller cells gets the buttons. */
const [LARGEST_UNIT, CRAMPED_UNIT] = [84, 27];
/** The pixels that board.css keeps free for the buttons. */
const STRIP = 40;
/** What one press of a button or a key multiplies the size by. */
export const NOTCH = 1.5;

export class Zoom {
  #scale = 1;
  #centre = { x: 0, y: 0 };
  /** The scene's size with its margin. */
  #whole = { x: 1, y: 1 };
  /** The picture's size in pixels. */
  #room = { x: 0, y: 0 };
  #in = button("zoom-in", "+", () => this.by(NOTCH), { "aria-keyshortcuts": "Plus" });
  #out = button("zoom-out", "−", () => this.by(1 / NOTCH), { "aria-keyshortcuts": "-" });
  #fit = button("zoom-fit", "", () => this.reset());
  #element;
  #picture;
  #focus;
  #moved;

  /**
   * @param {HTMLElement} element
   * @param {SVGSVGElement} picture
   * @param {() => import("./targets.js").Box | undefined} focus What buttons and keys keep in view.
   * @param {(corner: Spot, seen: Spot) => void} moved Is told the top left corner and the size of what is in view.
   */
  constructor(element, picture, focus, moved) {
    this.#element = element;
    this.#picture = picture;
    this.#focus = focus;
    this.#moved = moved;
    element.append(el("div", { class: "zoom" }, this.#out, this.#in, this.#fit));
    new ResizeObserver(() => this.#measure()).observe(element);
  }

  get isZoomed() {
    return this.#scale > 1;
  }

  /** The pixels to a unit when all is in view. */
  #fitted(room = this.#room) {
    return Math.min(room.x / this.#whole.x, room.y / this.#whole.y, LARGEST_UNIT);
  }

  get #largest() {
    return Math.max(NOTCH, LARGEST_UNIT / this.#fitted());
  }

  /** The size of what is in view, in units. */
  get #seen() {
    const unit = this.#fitted() * this.#scale;
    return unit > 0 ? { x: this.#room.x / unit, y: this.#room.y / unit } : this.#whole;
  }

  /** @param {import("./types.js").Point} size That of the scene. */
  frame([width, height]) {
    const names = /** @type {const} */ ([
      [this.#in, "zoomIn"],
      [this.#out, "zoomOut"],
      [this.#fit, "zoomFit"],
    ]);
    for (const [control, word] of names) control.title = control.ariaLabel = t(word);
    const whole = { x: width + 2 * MARGIN, y: height + 2 * MARGIN };
    if (whole.x === this.#whole.x && whole.y === this.#whole.y) return;
    [this.#whole, this.#scale] = [whole, 1];
    this.#element.style.setProperty("--aspect", String(whole.x / whole.y));
    this.#element.style.setProperty("--tallest", `${LARGEST_UNIT * whole.y}px`);
    this.#measure();
  }

  /** The buttons go where they cost the picture least. */
  #measure() {
    const { width: x, height: y } = this.#element.getBoundingClientRect();
    const [beside, below] = [
      { x: Math.max(0, x - STRIP), y },
      { x, y: Math.max(0, y - STRIP) },
    ];
    const isBeside = this.#fitted(beside) > this.#fitted(below);
    const isCramped = this.#fitted({ x, y }) < CRAMPED_UNIT;
    this.#element.dataset.strip = isCramped ? (isBeside ? "beside" : "below") : "none";
    this.#room = isCramped ? (isBeside ? beside : below) : { x, y };
    this.#apply();
  }

  #apply() {
    const seen = this.#seen;
    for (const axis of /** @type {const} */ (["x", "y"])) {
      const middle = this.#whole[axis] / 2 - MARGIN;
      const play = Math.max(0, this.#whole[axis] - seen[axis]) / 2;
      this.#centre[axis] = clamp(this.#centre[axis], middle - play, middle + play);
    }
    const corner = { x: this.#centre.x - seen.x / 2, y: this.#centre.y - seen.y / 2 };
    this.#picture.setAttribute("viewBox", [corner.x, corner.y, seen.x, seen.y].join(" "));
    this.#moved(corner, seen);
    this.#element.classList.toggle("zoomed", this.isZoomed);
    // A disabled button would drop the keyboard's focus.
    this.#out.ariaDisabled = this.#fit.ariaDisabled = String(!this.isZoomed);
    this.#in.ariaDisabled = String(this.#scale >= this.#largest);
  }

  /**
   * @param {Spot} spot On the screen.
   * @returns {Spot}
   */
  toScene(spot) {
    const { x, y } = DOMPoint.fromPoint(spot).matrixTransform(this.#picture.getScreenCTM()?.inverse());
    return { x, y };
  }

  /**
   * Brings what is at one spot of the screen to another, and enlarges it.
   * @param {Spot} from
   * @param {Spot} to
   */
  carry(from, to, factor = 1) {
    const held = this.toScene(from);
    this.#scale = clamp(this.#scale * factor, 1, this.#largest);
    this.#apply();
    const there = this.toScene(to);
    this.#centre = { x: this.#centre.x + held.x - there.x, y: this.#centre.y + held.y - there.y };
    this.#apply();
  }

  /** @param {number} factor */
  by(factor) {
    const scale = clamp(this.#scale * factor, 1, this.#largest);
    // Steps in and out again must end at the whole board, whatever the rounding.
    this.#scale = scale < 1.01 ? 1 : scale;
    this.#apply();
    this.reveal();
  }

  reset() {
    this.#scale = 1;
    this.#apply();
  }

  /** Pans until the cursor is in view, with a little of what is round it. */
  reveal() {
    const [box, seen] = [this.#focus(), this.#seen];
    if (box) {
      const x = Math.max(0, (seen.x - box.width) / 2 - 1);
      const y = Math.max(0, (seen.y - box.height) / 2 - 1);
      this.#centre = { x: clamp(this.#centre.x, box.x - x, box.x + x), y: clamp(this.#centre.y, box.y - y, box.y + y) };
    }
    this.#apply();
  }
}
