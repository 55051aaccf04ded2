/** The sprites that are on the board, each with its element. */

/** @typedef {import("./types.js").Sprite} Sprite */
/** @typedef {{sprite: Sprite, element: SVGGElement}} Actor */

/**
 * @param {SVGSVGElement} picture
 * @param {import("./types.js").Scene} scene It has just been drawn there.
 * @returns {Actor[]}
 */
export function castOf(picture, { sprites = [] }) {
  const elements = /** @type {NodeListOf<SVGGElement>} */ (picture.querySelectorAll(".sprite"));
  return sprites.map((sprite, index) => ({ sprite, element: elements[index] }));
}

/**
 * @param {Actor} actor
 * @param {string} look
 */
export const looks = ({ sprite }, look) => Boolean(sprite.looks?.includes(look));

/**
 * Whether a point is on a rectangle.
 * @param {{at: import("./types.js").Point, span: import("./types.js").Point}} rectangle
 * @param {import("./targets.js").Spot} point
 * @param {number} reach By how much it may miss.
 */
export function covers({ at, span }, { x, y }, reach = 0) {
  return Math.max(at[0] - x, x - at[0] - span[0], at[1] - y, y - at[1] - span[1]) <= reach;
}

/**
 * Brings an element in front of the other sprites, and returns what puts it back.
 * @param {SVGGElement} element
 */
export function raise(element) {
  const place = new Text();
  element.before(place);
  element.parentNode?.append(element);
  return () => place.replaceWith(element);
}
