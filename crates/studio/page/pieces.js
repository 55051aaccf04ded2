/** The games whose pieces move: what a press on their boards means, and what is seen of a move. */

import { Carry } from "./carry.js";
import { castOf, covers, looks } from "./cast.js";
import { animate, shake } from "./motion.js";
import { distance, Targets } from "./targets.js";
import { celebrate, medal } from "./triumph.js";

/** @typedef {import("./targets.js").Spot} Spot */
/** @typedef {import("./types.js").View} View */
/** @typedef {import("./types.js").Gesture} Gesture */
/**
 * @typedef {object} Press
 * @property {Spot} start
 * @property {Spot} last
 * @property {boolean} alternate
 * @property {boolean} hasMoved Whether it has gone too far to be a tap.
 * @property {string} [id] That of the piece under it.
 * @property {number | null} [aim] The last target that it was aimed at.
 */

/** A shaky tap strays up to so many pixels, but never further than this share of a unit. */
const [SHAKE, SHAKE_SHARE] = [14, 0.45];

export class Pieces {
  /** @type {View | null} */
  #view = null;
  /** @type {SVGSVGElement | null} */
  #picture = null;
  #targets = new Targets([]);
  /** @type {import("./cast.js").Actor[]} */
  #cast = [];
  /** @type {Press | null} */
  #press = null;
  /** @type {Carry | null} */
  #carry = null;
  /** What has been let go, and lies there until the rules have answered. @type {Carry | null} */
  #dropped = null;
  /** The id of the piece that the last gesture was about. @type {string | undefined} */
  #asked;

  /** @param {(gesture: Gesture) => unknown} send Its promise is kept when the view has come, or has failed to. */
  constructor(send) {
    this.send = send;
  }

  /**
   * Takes over a view whose scene has just been drawn.
   * @param {SVGSVGElement} picture
   * @param {View} view
   * @param {View | null} previous
   */
  draw(picture, view, previous) {
    const [before, dropped] = [this.#cast, this.#dropped?.places() ?? new Map()];
    const { scene } = view;
    [this.#picture, this.#view, this.#carry, this.#dropped] = [picture, view, null, null];
    this.#cast = castOf(picture, scene);
    this.#targets = new Targets(view.drag === "drop" ? view.targets : []);
    const isNext = previous && previous.scene !== scene && String(previous.scene.size) === String(scene.size);
    if (isNext) animate(this.#cast, before, dropped);
    if (isNext && view.refused) this.#refuse();
    this.#asked = undefined;
    if (view.finished && this.#cast.length > 0) {
      picture.append(medal(scene));
      if (isNext && !previous.finished) celebrate(picture, this.#cast, scene.size);
    }
    if (this.#targets.boxes.length === 0) this.#press = null;
    // The answer to one gesture may come while the hand is at the next.
    if (this.#press?.id) this.move(this.#press.last);
  }

  #refuse() {
    const asked = this.#cast.find(({ sprite }) => (this.#asked ? sprite.id === this.#asked : sprite.art === "keeper"));
    if (asked) shake(asked);
  }

  /**
   * The target of a tap.
   * @param {Spot} point
   */
  #targetAt(point) {
    const zone = this.#view?.zones.find((zone) => covers(zone, point));
    return this.#targets.at(point, 0) ?? zone?.target ?? this.#targets.at(point);
  }

  /**
   * @param {Spot} start
   * @param {boolean} alternate
   */
  press(start, alternate) {
    this.cancel();
    // A board without targets is only being watched.
    if (this.#targets.boxes.length === 0) return;
    const target = this.#targets.at(start);
    const id = this.#cast.find(({ sprite }) => sprite.grip?.target === target)?.sprite.id;
    this.#press = { start, last: start, alternate, hasMoved: false, id };
  }

  /** @param {Spot} point */
  move(point) {
    const [press, view] = [this.#press, this.#view];
    if (!press || !view || press.alternate) return;
    const { start } = press;
    const unit = this.#picture?.getScreenCTM()?.a ?? 1;
    press.last = point;
    press.hasMoved ||= distance(start, point) > Math.min(SHAKE / unit, SHAKE_SHARE);
    if (view.sweep === "aim" && press.hasMoved) this.#aim(press);
    const actor = press.id ? this.#cast.find(({ sprite }) => sprite.id === press.id) : undefined;
    if (!actor?.sprite.grip || this.#dropped?.load.includes(actor)) return;
    this.#carry ??= new Carry(this.#cast, actor, actor.sprite.grip, view, this.#targets);
    this.#carry.move(start, point);
  }

  /** @param {Press} press */
  #aim(press) {
    const stroke = this.#targets.at(press.last, 1);
    if (stroke !== null && stroke !== press.aim) this.send({ stroke });
    press.aim = stroke;
  }

  /** @param {Spot} point */
  async lift(point) {
    this.move(point);
    const [press, carry] = [this.#press, this.#carry];
    [this.#press, this.#carry] = [null, null];
    const gesture = press && this.#gestureOf(press, carry);
    this.#asked = press?.id;
    if (gesture?.drag === undefined) carry?.putBack();
    else this.#dropped = carry;
    if (gesture) await this.send(gesture);
    if (!carry || this.#dropped !== carry) return;
    // No view has come, so nothing was played.
    carry.putBack();
    this.#dropped = null;
  }

  /**
   * @param {Press} press
   * @param {Carry | null} carry
   * @returns {Gesture | null}
   */
  #gestureOf({ start, last, alternate, hasMoved, aim }, carry) {
    if (!hasMoved) {
      const isOnPair = this.#cast.some((actor) => looks(actor, "hand") && covers(actor.sprite, start, 0.5));
      const tap = this.#targetAt(start);
      return tap === null ? null : { tap, alternate: alternate || isOnPair };
    }
    const to = carry?.destination() ?? null;
    if (carry && to !== null) return { drag: carry.grip.target, to };
    // A flick that does not take the keeper off his square is still a step.
    if (carry && carry.sprite.art !== "keeper") return null;
    if (this.#view?.sweep === "arrow") {
      const [dx, dy] = [last.x - start.x, last.y - start.y];
      const [level, upright] = [dx < 0 ? "left" : "right", dy < 0 ? "up" : "down"];
      return { button: Math.abs(dx) > Math.abs(dy) ? level : upright };
    }
    // A finger that slips on the stock still means it.
    const slipped = this.#targetAt(last) === this.#targetAt(start) ? this.#targetAt(start) : null;
    const tap = aim === undefined ? slipped : aim;
    return tap === null ? null : { tap };
  }

  cancel() {
    this.#carry?.putBack();
    [this.#press, this.#carry] = [null, null];
  }
}
