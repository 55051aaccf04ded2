/** How sprites are seen to get from one picture to the next. */

import { oval, path } from "./art-tools.js";
import { looks, raise } from "./cast.js";

/** @typedef {import("./cast.js").Actor} Actor */
/** @typedef {import("./types.js").Point} Point */

/** In milliseconds: a glide of no length, each step of a walk, and the longest walk. */
const [GLIDE, STRIDE, LONGEST] = [110, 85, 1200];

export const isStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @param {Actor} actor */
const figureOf = ({ element }) => /** @type {SVGGElement} */ (element.firstElementChild);

/**
 * Lets a sprite come to its place through some points.
 * @param {Actor} actor
 * @param {Point[]} way
 */
export function travel(actor, way) {
  const { sprite, element } = actor;
  const offsets = [...way, sprite.at].map(([x, y]) => [x - sprite.at[0], y - sprite.at[1]]);
  if (isStill() || offsets.every((offset) => Math.hypot(...offset) < 0.01)) return;
  const isFall = sprite.art === "puyo" && !looks(actor, "hand");
  const glide = {
    duration: GLIDE + 45 * Math.sqrt(Math.hypot(...offsets[0])),
    easing: isFall ? "ease-in" : "ease-out",
  };
  const timing = way.length > 1 ? { duration: Math.min(LONGEST, STRIDE * way.length) } : glide;
  const animation = element.animate({ translate: offsets.map(([x, y]) => `${x}px ${y}px`) }, timing);
  if (isFall) figureOf(actor).animate({ scale: ["1.12 0.8", "1"] }, { delay: timing.duration, duration: 130 });
  // Only cards lie on one another.
  if (sprite.art === "card") animation.onfinish = raise(element);
}

/** @param {Actor} actor It may not do what it was asked to. */
export function shake(actor) {
  if (!isStill()) figureOf(actor).animate({ translate: ["0px", "-0.06px", "0.06px", "-0.03px", "0px"] }, 240);
}

/**
 * A ring where a puyo has popped.
 * @param {Element} layer
 * @param {Point} corner
 */
function burst(layer, [x, y]) {
  const ring = layer.appendChild(path(oval(x + 0.5, y + 0.5, 0.4), "burst"));
  ring.animate({ scale: [0.6, 1.6], opacity: [1, 0] }, 280).onfinish = () => ring.remove();
}

/**
 * @param {Actor[]} cast
 * @param {Actor[]} before The last picture's.
 * @param {Map<string | undefined, Point>} dropped Where the hand has left some, by their ids.
 */
export function animate(cast, before, dropped) {
  if (isStill()) return;
  const places = new Map(before.map(({ sprite }) => [sprite.id, sprite.at]));
  const backs = new Set(before.filter(({ sprite }) => sprite.art === "back").map(({ sprite }) => String(sprite.at)));
  for (const actor of cast.filter(({ sprite }) => sprite.id)) {
    const { id, at, via } = actor.sprite;
    // A walk is shown from its start, but a single step goes on from where the hand let go.
    const from = dropped.get(id) ?? via?.[0] ?? places.get(id) ?? at;
    travel(actor, via && via.length > 1 ? via : [from]);
    if (!places.has(id) && backs.has(String(from))) figureOf(actor).animate({ scale: ["0 1", "1"] }, 180);
  }
  const layer = cast[0]?.element.parentElement;
  for (const actor of before) if (layer && looks(actor, "popping")) burst(layer, actor.sprite.at);
}
