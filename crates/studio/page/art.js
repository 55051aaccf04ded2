/** Sprites as SVG. Each is drawn from its own top left corner, and coloured by games.css. */

import { CARDS } from "./art-cards.js";
import { PUYOS } from "./art-puyo.js";
import { plate } from "./art-tools.js";
import { WAREHOUSE } from "./art-warehouse.js";
import { svg } from "./dom.js";
import { writing } from "./writing.js";

/** @typedef {import("./types.js").Sprite} Sprite */

/** @type {import("./art-tools.js").Gallery} */
const ART = {
  ...CARDS,
  ...PUYOS,
  ...WAREHOUSE,
  tray: ({ span }) => [plate(span, 0.16, 0.22, "rim"), plate(span, 0.02, 0.12, "bed")],
  gap: ({ span }) => [plate(span, -0.05, 0.11, "outline")],
  tile: ({ span, text = "" }) => [
    plate(span, -0.035, 0.11, "edge"),
    plate([1, 0.94], -0.035, 0.11, "top"),
    plate(span, -0.05, 0.1, "outline"),
    writing(0.5, 0.47, text.length > 2 ? 0.34 : 0.44, text, ""),
  ],
};

/** @param {Sprite} sprite Its element has one child, which can be scaled and turned about its middle. */
function drawSprite(sprite) {
  const { art, at, looks = [], id } = sprite;
  const classes = ["sprite", `art-${art}`, ...looks.map((look) => `is-${look}`)].join(" ");
  const figure = svg("g", {}, ...ART[art](sprite));
  return svg("g", { class: classes, transform: `translate(${at})`, "data-id": id }, figure);
}

/** @param {Sprite[]} sprites */
export function drawSprites(sprites) {
  const layer = svg("g", { class: "sprites" });
  for (const sprite of sprites) layer.append(drawSprite(sprite));
  return layer;
}
