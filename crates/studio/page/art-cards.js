/** Playing cards and their table. */

import { oval, path, plate } from "./art-tools.js";
import { svg } from "./dom.js";
import { writing } from "./writing.js";

/** @typedef {import("./types.js").Sprite} Sprite */

const STEM = "M0 .1Q-.02 .4-.17 .5H.17Q.02 .4 0 .1Z";
/** @type {Record<string, string>} Each is one unit wide, round the origin. */
const SIGNS = {
  "♥": "M0 .48C-.14 .26-.48 .06-.48-.2C-.48-.52-.08-.56 0-.24C.08-.56 .48-.52 .48-.2C.48 .06 .14 .26 0 .48Z",
  "♦": "M0-.52Q.17-.23 .4 0Q.17 .23 0 .52Q-.17 .23-.4 0Q-.17-.23 0-.52Z",
  "♠": `M0-.5C-.14-.28-.46-.12-.46 .12C-.46 .38-.1 .42 0 .17C.1 .42 .46 .38 .46 .12C.46-.12 .14-.28 0-.5Z${STEM}`,
  "♣": `${oval(0, -0.26, 0.23)}${oval(-0.25, 0.1, 0.23)}${oval(0.25, 0.1, 0.23)}${oval(0, 0, 0.12)}${STEM}`,
  "↻": "M.3-.34A.45 .45 0 1 0 .45 .08H.3A.3 .3 0 1 1 .2-.23L.06-.09H.46V-.5Z",
};
/** @type {Record<string, string>} What each of the court wears, from the middle of its card. */
const HEADGEAR = {
  K: `M-.27-.06L-.33-.36L-.15-.22L0-.42L.15-.22L.33-.36L.27-.06Z`,
  Q: `M-.24-.06L-.3-.27Q-.12-.14 0-.34Q.12-.14 .3-.27L.24-.06Z${oval(-0.31, -0.31, 0.045)}${oval(0, -0.38, 0.05)}${oval(0.31, -0.31, 0.045)}`,
  J: "M-.3-.06Q-.28-.34 0-.3Q.24-.28 .28-.06ZM.06-.29Q.12-.46 .38-.42Q.3-.26 .06-.29Z",
};
const LATTICE = Array.from({ length: 24 }, (_, index) => {
  const [x, y] = [0.27 + 0.22 * (index % 4), 0.15 + 0.22 * Math.floor(index / 4)];
  return `M${x} ${y}l.08 .1l-.08 .1l-.08-.1z`;
}).join("");

/**
 * A suit or another sign. One without a shape of its own is written.
 * @param {string} name
 * @param {number} x
 * @param {number} y
 * @param {number} size
 */
function sign(name, x, y, size) {
  if (!Object.hasOwn(SIGNS, name)) return writing(x, y, 1.1 * size, name, "letter");
  return svg("path", { d: SIGNS[name], class: "pip", transform: `translate(${x} ${y}) scale(${size})` });
}

/**
 * What a card shows below its name.
 * @param {string} rank
 * @param {string} suit
 */
function picture(rank, suit) {
  if (!Object.hasOwn(HEADGEAR, rank)) return sign(suit, 0.6, 1.03, rank === "A" ? 0.84 : 0.7);
  const frame = svg("rect", { x: -0.48, y: -0.48, width: 0.96, height: 0.96, rx: 0.06, class: "court" });
  return svg("g", { transform: "translate(.6 1.01)" }, frame, path(HEADGEAR[rank], "gold"), sign(suit, 0, 0.21, 0.42));
}

/** @param {Sprite} sprite */
function card({ span, text = "", looks = [] }) {
  const [rank, suit] = [text.slice(0, -1), text.slice(-1)];
  /** @type {SVGElement[]} */
  const parts = [plate(span, 0, 0.1, "face"), writing(rank.length > 1 ? 0.34 : 0.26, 0.26, 0.44, rank, "rank")];
  if (looks.includes("fanned")) return [...parts, sign(suit, 0.28, 0.72, 0.36)];
  parts.push(sign(suit, 0.93, 0.26, 0.34));
  if (span[1] > 1) parts.push(picture(rank, suit));
  // A red suit that has only a letter is told from a black one by its ring.
  if (looks.includes("red") && !Object.hasOwn(SIGNS, suit)) parts.push(path(oval(0.93, 0.26, 0.21), "circled"));
  return parts;
}

/** @type {import("./art-tools.js").Gallery} */
export const CARDS = {
  card,
  cloth: ({ span }) => [plate(span, 0.3, 0.3, "rim")],
  caption: ({ span: [width, height], text = "" }) => [writing(width / 2, height / 2, 0.2, text, "")],
  vacancy: ({ span, text }) => [plate(span, -0.03, 0.09, "hollow"), ...(text ? [sign(text, 0.6, 0.8, 0.56)] : [])],
  back: ({ span, text }) => [
    plate(span, 0, 0.1, "face"),
    plate(span, -0.06, 0.06, "print"),
    path(LATTICE, "lattice"),
    ...(text ? [path(oval(0.6, 0.8, 0.31), "face"), writing(0.6, 0.8, 0.34, text, "")] : []),
  ],
};
