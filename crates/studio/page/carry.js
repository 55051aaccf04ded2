/** A piece in the hand, with those that come along. */

import { covers, raise } from "./cast.js";
import { svg } from "./dom.js";
import { travel } from "./motion.js";
import { cheapest, clamp } from "./targets.js";

/** @typedef {import("./cast.js").Actor} Actor */
/** @typedef {import("./targets.js").Spot} Spot */
/** @typedef {import("./types.js").Point} Point */

/** A piece on a rail goes all the way once it has gone so far. */
const TIPPING = 0.25;
/** A piece that is let go further than this from every zone goes back. */
const REACH = 1;

export class Carry {
  /** @type {Point} */
  #offset = [0, 0];
  #pointer = { x: 0, y: 0 };
  #outline = svg("rect", { class: "landing", rx: 0.1 });
  #lower;

  /**
   * @param {Actor[]} cast
   * @param {Actor} actor The one that is held.
   * @param {import("./types.js").Grip} grip
   * @param {import("./types.js").View} view
   * @param {import("./targets.js").Targets} targets
   */
  constructor(cast, actor, grip, view, targets) {
    this.sprite = actor.sprite;
    this.grip = grip;
    this.zones = view.zones;
    this.targets = targets;
    this.load = cast.filter((other) => other === actor || grip.carries.includes(other.sprite.id ?? ""));
    actor.element.parentNode?.append(this.#outline);
    this.#lower = this.load.map(({ element }) => raise(element));
    for (const { element } of this.load) {
      for (const animation of element.getAnimations()) animation.cancel();
      element.classList.add("carried");
    }
  }

  /**
   * @param {Spot} start Where the pointer went down.
   * @param {Spot} pointer
   */
  move(start, pointer) {
    const [dx, dy] = [pointer.x - start.x, pointer.y - start.y];
    this.#pointer = pointer;
    const { rail } = this.grip;
    const along = rail ? clamp(dx * rail[0] + dy * rail[1], 0, 1) : 0;
    this.#offset = rail ? [along * rail[0], along * rail[1]] : [dx, dy];
    for (const { element } of this.load) element.style.translate = `${this.#offset[0]}px ${this.#offset[1]}px`;
    this.#showLanding();
  }

  #showLanding() {
    const target = this.destination();
    const isShown = target !== null && !this.grip.rail && (this.zones.length === 0 || this.grip.fits.includes(target));
    const { x, y, width, height } = isShown ? this.targets.boxes[target] : { x: 0, y: 0, width: 0, height: 0 };
    const box = { x: x - width / 2, y: y - height / 2, width, height };
    for (const [name, value] of Object.entries(box)) this.#outline.setAttribute(name, String(value));
  }

  /** The target of the zone that the piece's middle is nearest to. One that takes the piece wins if they touch. */
  #nearestZone() {
    const { at: corner, span: size } = this.sprite;
    const origin = { x: corner[0] + size[0] / 2, y: corner[1] + size[1] / 2 };
    const middle = { x: origin.x + this.#offset[0], y: origin.y + this.#offset[1] };
    const index = cheapest(this.zones.keys(), (index) => {
      const { at, span, target } = this.zones[index];
      const dx = middle.x - clamp(middle.x, at[0], at[0] + span[0]);
      const dy = middle.y - clamp(middle.y, at[1], at[1] + span[1]);
      const gap = Math.hypot(dx, dy);
      const touches = Math.abs(dx) < size[0] / 2 && Math.abs(dy) < size[1] / 2;
      if (gap === 0 && covers(this.zones[index], origin)) return -2 * REACH;
      if (touches && this.grip.fits.includes(target)) return gap - REACH;
      return gap > REACH ? Infinity : gap;
    });
    return index === null || covers(this.zones[index], origin) ? null : this.zones[index].target;
  }

  /** The target on which it would be dropped now, or null if it would go back. */
  destination() {
    if (this.grip.rail) return Math.hypot(...this.#offset) > TIPPING ? this.grip.fits[0] : null;
    const target = this.zones.length > 0 ? this.#nearestZone() : this.targets.at(this.#pointer);
    return target === this.grip.target ? null : target;
  }

  /** Where each piece is now, by its id. */
  places() {
    const [dx, dy] = this.#offset;
    return new Map(this.load.map(({ sprite: { id, at } }) => [id, /** @type {Point} */ ([at[0] + dx, at[1] + dy])]));
  }

  /** Lets the pieces go back to where they were picked up. */
  putBack() {
    const places = this.places();
    this.#outline.remove();
    for (const lower of this.#lower) lower();
    for (const actor of this.load) {
      actor.element.classList.remove("carried");
      actor.element.style.translate = "";
      travel(actor, [places.get(actor.sprite.id) ?? actor.sprite.at]);
    }
  }
}
