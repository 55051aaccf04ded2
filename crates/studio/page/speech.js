/** What a screen reader is told of the target under the cursor: where it is, and what is drawn there. */

import { middle } from "./scene.js";
import { distance } from "./targets.js";
import { t } from "./words.js";

/** @typedef {import("./types.js").Shape} Shape */
/** @typedef {import("./types.js").View} View */
/** @typedef {import("./targets.js").Spot} Spot */
/** @typedef {import("./targets.js").Box} Box */

/** How far from the middle of a side its marks are drawn, and from the middle of a row its clues. */
const NEAR = 0.22;
/** Pencil marks are smaller than this. */
const SMALL_TEXT = 0.34;

/** @param {import("./types.js").Point} point */
const spotOf = ([x, y]) => ({ x, y });

/** @param {Shape} shape */
function disc({ fill, ink, radius = 0, rim }) {
  if (fill === "black") return t("sayBlackCircle");
  if (fill === "white") return t("sayWhiteCircle");
  if (radius < 0.1) return t("sayDot");
  if (radius < 0.25) return fill === "half" && t("sayTree");
  return ink !== "faint" && fill === "pale" && rim ? t("sayLamp") : t("sayCircle");
}

/** @param {Shape} shape */
function polygon({ points = [], fill, ink, rim }) {
  if (points.length === 10) return t("sayStar");
  if (points.length === 3) return Boolean(rim) && t("sayTent");
  const isGround = distance(spotOf(points[0]), spotOf(points[1])) > 0.6;
  if (isGround && ink === "alert") return t("sayClash");
  return isGround && fill === "solid" && t("sayShaded");
}

/**
 * Only an arrow's shaft is a level or upright stroke that is so long.
 * @param {Shape} shape
 */
function arrow({ at = [0, 0], to = at, tone }) {
  const [x, y] = [to[0] - at[0], to[1] - at[1]];
  if (tone !== "solid" || x * y !== 0 || Math.abs(Math.abs(x + y) - 0.6) > 0.05) return false;
  return t(x === 0 ? (y < 0 ? "sayUp" : "sayDown") : x < 0 ? "sayLeft" : "sayRight");
}

/**
 * @param {Shape} shape
 * @param {Box} box
 */
function writing(shape, box) {
  const { text, size = 0, ink, tone } = shape;
  const offset = middle(shape).x - box.x;
  if (!text || (ink === "main" && Math.abs(offset) < 0.15)) return text;
  if (tone === "paper") return t(size < SMALL_TEXT ? "sayCorner" : offset > 0 ? "sayAcross" : "sayDownwards", { text });
  return size < SMALL_TEXT ? t(ink === "main" ? "sayCorner" : "sayNote", { text }) : text;
}

/**
 * The word for a shape in a cell, if it is more than ornament.
 * @param {Shape} shape
 * @param {Box} box
 */
function inCell(shape, box) {
  const { size = 0, ink, sign } = shape;
  switch (shape.shape) {
    case "swatch":
      return sign && t("sayFilled");
    case "tint":
      return ink === "alert" && t("sayClash");
    case "ring":
      return t("sayCircle");
    case "cross":
      return t("sayCross");
    case "token":
      return sign === "@" ? t("sayPlayer") : sign;
    case "square":
      return size > 0 && t(size >= 1 ? "sayWall" : size >= 0.5 ? "sayBox" : "sayGoal");
    case "disc":
      return disc(shape);
    case "polygon":
      return polygon(shape);
    case "segment":
      return arrow(shape);
    default:
      return writing(shape, box);
  }
}

/**
 * The words for the marks on a side. The grid's own lines are faint or half-toned.
 * @param {Shape[]} shapes
 */
function onSide(shapes) {
  const strokes = shapes.filter(({ to, ink, tone = "solid" }) => to && ink !== "faint" && tone === "solid");
  const lines = strokes.filter(({ at = [0, 0], to = at }) => at[0] === to[0] || at[1] === to[1]).length;
  const isCross = shapes.some(({ shape }) => shape === "cross") || strokes.some(({ width = 1 }) => width < 0.04);
  return [
    lines > 0 && t(lines > 1 ? "sayTwoLines" : "sayLine"),
    isCross ? t("sayCross") : strokes.length > lines && t("saySign"),
    ...shapes.filter(({ fill }) => fill === "black" || fill === "white").map(disc),
  ];
}

/**
 * The texts whose places pass a test, in the order of reading.
 * @param {Shape[]} shapes
 * @param {(spot: Spot) => boolean} passes
 */
function numbers(shapes, passes) {
  const found = shapes.filter((shape) => /^\d+$/.test(shape.text ?? "") && passes(middle(shape)));
  const order = (/** @type {Shape} */ shape) => middle(shape).x + middle(shape).y;
  return found
    .sort((one, other) => order(one) - order(other))
    .map(({ text }) => text)
    .join(" ");
}

/**
 * The clues outside the grid, in a cell's row and column.
 * @param {View} view
 * @param {Box} box
 */
function margins({ scene: { shapes }, drag, targets: [{ at, count }] }, box) {
  const isOutside = (/** @type {number} */ value, /** @type {number} */ axis) =>
    value < at[axis] || value > at[axis] + count[axis];
  const clues = drag === "drop" ? [] : shapes;
  const row = numbers(clues, ({ x, y }) => Math.abs(y - box.y) < NEAR && isOutside(x, 0));
  const column = numbers(clues, ({ x, y }) => Math.abs(x - box.x) < NEAR && isOutside(y, 1));
  return [row && t("sayRowClues", { clues: row }), column && t("sayColumnClues", { clues: column })];
}

/**
 * @param {number} x The cells to the left of a side's middle.
 * @param {number} y Those above it.
 */
function sideName(x, y) {
  const [row, column] = [y, x].map((value) => Math.max(1, Math.round(value + 0.25)));
  const isUpright = Math.abs(x - Math.round(x)) < NEAR;
  if (isUpright) return t(x < NEAR ? "sayLeftOf" : "sayRightOf", { row, column });
  return t(y < NEAR ? "sayAbove" : "sayBelow", { row, column });
}

/**
 * @param {View} view
 * @param {import("./targets.js").Targets} targets
 * @param {number} target
 */
export function describe(view, targets, target) {
  const [box, { shapes }] = [targets.boxes[target], view.scene];
  const corner = targets.corner(view.course);
  const [x, y] = [box.x - corner.x, box.y - corner.y];
  const cells = view.targets[0].count[0] * view.targets[0].count[1];
  const sentence = (
    /** @type {string} */ place,
    /** @type {unknown[]} */ words,
    /** @type {unknown[]} */ more = [],
  ) => {
    const content = [...new Set(words)].filter(Boolean).join(t("sayAnd")) || t("sayEmpty");
    return [t("sayAt", { place, content }), ...more.filter(Boolean)].join(" ");
  };
  if (view.course === "sides" || (view.course === "cells" && target >= cells)) {
    const marks = shapes.filter((shape) => distance(middle(shape), box) < NEAR);
    const clues = numbers(shapes, (spot) => distance(spot, box) < 0.5 + NEAR);
    return sentence(sideName(x, y), onSide(marks), [clues && t("sayBeside", { clues })]);
  }
  const isInside = (/** @type {Shape} */ shape) => {
    const spot = middle(shape);
    // A run of filled cells is one swatch.
    const reach = shape.shape === "swatch" ? Math.max(box.width, shape.span?.[0] ?? 0) / 2 : 0.46 * box.width;
    return Math.abs(spot.x - box.x) < reach && Math.abs(spot.y - box.y) < 0.46 * box.height;
  };
  const words = shapes.filter(isInside).map((shape) => inCell(shape, box));
  if (cells === 1 || target >= cells) {
    return sentence(t("sayPlace", { place: target + 1, places: targets.boxes.length }), words);
  }
  return sentence(t("sayCell", { row: Math.ceil(y), column: Math.ceil(x) }), words, margins(view, box));
}
