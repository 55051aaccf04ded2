/** Scenes as SVG. Colours and weights are in scene.css. */

import { drawSprites } from "./art.js";
import { puyo } from "./art-puyo.js";
import { svg } from "./dom.js";
import { writing } from "./writing.js";

/** @typedef {import("./types.js").Shape} Shape */

export const MARGIN = 0.4;

/**
 * Whether a swatch is a line of the grid. With crisp edges, one that is thinner than a pixel would vanish.
 * @param {Shape} shape
 */
export const isRuling = ({ span = [1, 1] }) => Math.min(...span) < 0.1;

/**
 * The attributes of a disc or a polygon.
 * @param {Shape} shape
 */
function area({ ink, fill, rim }) {
  return { class: `area ${ink} tone-${fill ?? "none"}`, "stroke-width": rim };
}

/** @param {Shape} shape */
function segment({ at, to, ink, tone, width = 0, dashed }) {
  return svg("path", {
    d: `M${at}L${to}`,
    class: `segment ${ink} tone-${tone}`,
    "stroke-width": width,
    "stroke-dasharray": dashed && `${1.5 * width} ${2.5 * width}`,
  });
}

/**
 * @param {Shape} shape
 * @returns {SVGElement[]}
 */
function elements(shape) {
  const { at = [0, 0], span = [0, 0], to = at, size = 0, ink = "main", text = "", rgb = [0, 0, 0] } = shape;
  const [[x, y], [width, height], classes] = [at, span, `${shape.shape} ${ink}`];
  switch (shape.shape) {
    case "tint":
      return [svg("rect", { x, y, width, height, class: classes })];
    case "swatch": {
      const brightness = 0.3 * rgb[0] + 0.59 * rgb[1] + 0.11 * rgb[2];
      const lettered = /\p{L}/u.test(shape.sign ?? "") && width === 1 && height === 1;
      const letter = lettered
        ? [writing(x + 0.5, y + 0.5, 0.5, shape.sign ?? "", brightness < 130 ? "light" : "dark")]
        : [];
      const isBlack = Math.max(...rgb) < 50;
      const sort = `${isRuling(shape) ? "ruling" : "swatch"} ${isBlack ? "black" : ""}`;
      return [svg("rect", { x, y, width, height, fill: `rgb(${rgb.join()})`, class: sort }), ...letter];
    }
    case "line":
      return [svg("path", { d: `M${at}L${to}`, class: `${classes} ${shape.stroke}` })];
    case "dot":
      return [svg("circle", { cx: x, cy: y, r: 0.055, class: classes })];
    case "cross": {
      const r = ink === "faint" ? 0.09 : 0.13;
      return [
        svg("path", { d: `M${x - r} ${y - r}L${x + r} ${y + r}M${x - r} ${y + r}L${x + r} ${y - r}`, class: classes }),
      ];
    }
    case "ring":
      return [svg("circle", { cx: x, cy: y, r: 0.46, class: classes })];
    case "panel":
      return [svg("rect", { x, y, width, height, rx: 0.1, class: `${classes} ${shape.shaded ? "shaded" : ""}` })];
    case "token":
      return [puyo(at, shape.style, shape.sign ?? "")];
    case "square": {
      if (size === 0) return [];
      const sort = size >= 1 ? "wall" : size >= 0.5 ? "crate" : "spot";
      return [svg("rect", { x: x - size / 2, y: y - size / 2, width: size, height: size, class: `${sort} ${ink}` })];
    }
    case "disc":
      return [svg("circle", { cx: x, cy: y, r: shape.radius, ...area(shape) })];
    case "polygon":
      return [svg("polygon", { points: shape.points?.join(" "), ...area(shape) })];
    case "segment":
      return [segment(shape)];
    case "label":
      return [writing(x, y, size, text, `${classes} tone-${shape.tone} ${shape.slanted ? "slanted" : ""}`)];
    default:
      // Digits and a puzzle's own letters are no words.
      return [writing(x, y, size, text, shape.shape === "note" ? "note faint" : classes)];
  }
}

/** @param {Shape} shape */
export function middle({ at = [0, 0], to = at, span = [0, 0], points = [at, to] }) {
  const mean = (/** @type {number} */ axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return { x: mean(0) + span[0] / 2, y: mean(1) + span[1] / 2 };
}

/** @param {Shape[]} shapes */
export function drawShapes(shapes) {
  const drawn = new DocumentFragment();
  for (const shape of shapes) drawn.append(...elements(shape));
  return drawn;
}

/** @param {import("./types.js").Scene} scene Its sprites are drawn, and not the shapes that stand in for them. */
export function drawContent({ shapes, sprites, stand_ins = [] }) {
  const drawn = drawShapes(shapes.filter((_, index) => !stand_ins.some(([from, to]) => from <= index && index < to)));
  if (sprites) drawn.prepend(drawSprites(sprites));
  return drawn;
}

/** @param {import("./types.js").Scene} scene */
export function drawScene(scene) {
  const [width, height] = scene.size;
  const viewBox = [-MARGIN, -MARGIN, width + 2 * MARGIN, height + 2 * MARGIN].join(" ");
  return svg("svg", { viewBox, class: "scene", "aria-hidden": "true" }, drawContent(scene));
}
