/** What the games' art is made of. */

import { svg } from "./dom.js";

/** @typedef {Record<string, (sprite: import("./types.js").Sprite) => SVGElement[]>} Gallery The art for each name. */

/**
 * @param {string} d
 * @param {string} classes
 */
export const path = (d, classes) => svg("path", { d, class: classes });

/**
 * A rounded rectangle from the origin.
 * @param {import("./types.js").Point} span
 * @param {number} grown How far it reaches beyond that on each side.
 * @param {number} rx
 * @param {string} classes
 */
export function plate([width, height], grown, rx, classes) {
  return svg("rect", {
    x: -grown,
    y: -grown,
    width: width + 2 * grown,
    height: height + 2 * grown,
    rx,
    class: classes,
  });
}

/**
 * An ellipse as the data of a path.
 * @param {number} x
 * @param {number} y
 * @param {number} rx
 */
export const oval = (x, y, rx, ry = rx) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0`;

/**
 * A regular polygon or a star round the origin, as the data of a path.
 * @param {number} corners
 * @param {number[]} radii They take turns.
 * @param {number} rounding The share of each side that a corner's curve takes, up to a half.
 * @param {number} turn The first corner's angle from the top, in corners.
 */
export function rounded(corners, radii, rounding, turn = 0) {
  const corner = (/** @type {number} */ index) => {
    const angle = ((index + turn) * 2 * Math.PI) / corners;
    const radius = radii[(index + corners) % radii.length];
    return [radius * Math.sin(angle), -radius * Math.cos(angle)];
  };
  const curves = Array.from({ length: corners }, (_, index) => {
    const towards = (/** @type {number} */ step, share = rounding) =>
      corner(index).map((value, axis) => (value + (corner(index + step)[axis] - value) * share).toFixed(3));
    return `${towards(-1)}Q${towards(0)} ${towards(1)}`;
  });
  return `M${curves.join("L")}Z`;
}
