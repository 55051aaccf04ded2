/** A win on a game's board. */

import { oval, path, rounded } from "./art-tools.js";
import { svg } from "./dom.js";
import { isStill } from "./motion.js";

/** @typedef {import("./types.js").Point} Point */

const CONFETTI = 48;

/** @param {number} most */
const upTo = (most) => Math.random() * most;

/** @param {Point} size The scene's. */
const unitOf = (size) => Math.max(...size) / 10;

/**
 * The medal that a won game keeps: on the table that the cards have left, or else in the corner.
 * @param {import("./types.js").Scene} scene
 */
export function medal({ size, sprites = [] }) {
  const isTable = sprites[0]?.art === "cloth";
  const scale = isTable ? 0.19 * Math.min(...size) : unitOf(size);
  const at = isTable ? [size[0] / 2, 0.62 * size[1]] : [size[0] + 0.3 - 0.65 * scale, 0.65 * scale - 0.3];
  const figure = svg(
    "g",
    {},
    path("M-.3 .3L-.42 .95L-.2 .84L-.06 1L0 .4L.06 1L.2 .84L.42 .95L.3 .3Z", "ribbon"),
    path(rounded(28, [0.64, 0.52], 0.4), "gold"),
    path(oval(0, 0, 0.43), "gold"),
    path(rounded(10, [0.36, 0.16], 0.15), "star"),
  );
  return svg("g", { class: "medal", transform: `translate(${at}) scale(${scale})` }, figure);
}

/**
 * @param {Element} picture
 * @param {Point} size
 */
function throwConfetti(picture, size) {
  const unit = unitOf(size);
  for (let index = 0; index < CONFETTI; index++) {
    const box = { x: upTo(size[0]), y: 0, width: 0.16 * unit, height: 0.28 * unit };
    const flake = picture.appendChild(svg("rect", { ...box, class: `confetti jelly${index % 6}` }));
    const fall = {
      translate: ["0px 0px", `${(upTo(2) - 1) * unit}px ${size[1]}px`],
      rotate: ["0deg", `${upTo(900) - 450}deg`],
      opacity: [1, 1, 1, 0],
    };
    const timing = { delay: 200 + upTo(900), duration: 1300 + upTo(900), easing: "ease-in" };
    flake.animate(fall, timing).onfinish = () => flake.remove();
  }
}

/**
 * The keyframes of a card that leaps from its foundation and bounces over the table.
 * @param {import("./types.js").Sprite} card
 * @param {Point} size
 */
function leap({ at, span }, size) {
  const [across, down] = [upTo(size[0] - span[0]) - at[0], size[1] - span[1] - at[1]];
  const heights = [0, 1, 0.55, 1, 0.85, 1];
  return heights.map((height, index) => ({
    translate: `${(across * index) / (heights.length - 1)}px ${down * height}px`,
    opacity: index + 1 < heights.length ? 1 : 0,
    easing: index % 2 ? "ease-out" : "ease-in",
  }));
}

/**
 * @param {SVGSVGElement} picture
 * @param {import("./cast.js").Actor[]} cast
 * @param {Point} size
 */
export function celebrate(picture, cast, size) {
  if (isStill()) return;
  throwConfetti(picture, size);
  const pop = { scale: [0, 1.25, 1] };
  picture.querySelector(".medal > g")?.animate(pop, { delay: 250, duration: 400, fill: "backwards" });
  const pieces = cast.filter(({ sprite }) => sprite.id);
  pieces.forEach(({ sprite, element }, index) => {
    const share = index / pieces.length;
    const figure = element.firstElementChild;
    if (sprite.art === "card") figure?.animate(leap(sprite, size), { delay: 2600 - 2200 * share, duration: 1500 });
    else figure?.animate({ scale: [1, 1.14, 1] }, { delay: 300 + 600 * share, duration: 320 });
  });
}
