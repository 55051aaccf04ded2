/** Text in a scene. */

import { svg } from "./dom.js";

/**
 * Text that is centred on a point.
 * @param {number} x
 * @param {number} y
 * @param {number} size
 * @param {string} text
 * @param {string} classes
 */
export function writing(x, y, size, text, classes) {
  // Browsers round tiny font sizes, so text is set large and scaled.
  const transform = `translate(${x} ${y + 0.36 * size}) scale(${size / 16})`;
  return svg("text", { transform, class: classes }, text);
}
