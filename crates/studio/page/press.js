/** What one press means on each sort of view, from going down to being lifted. */

import { between, distance } from "./targets.js";
import { Trail } from "./trail.js";

/** @typedef {import("./targets.js").Spot} Spot */
/** @typedef {import("./types.js").Gesture} Gesture */
/**
 * @typedef {object} Press Nothing is sent before `move`, `settle` or `lift`.
 * @property {(point: Spot) => void} [move] Without it, a drag pans the board.
 * @property {(point: Spot) => void} lift
 * @property {() => void} [cancel]
 * @property {() => void} [settle] The press cannot become a pinch or a long press.
 * @property {() => void} [hold] It has become a long press.
 */
/**
 * @typedef {object} Surface
 * @property {import("./types.js").View} view
 * @property {import("./targets.js").Targets} targets
 * @property {(gestures: Gesture | Gesture[]) => unknown} send
 * @property {(target: number, from?: number) => void} point Puts the cursor there, or round both targets.
 */

/** Beyond this a tap is at a corner or in the middle of a cell, and means no side. */
const SIDE_REACH = 0.46;

/**
 * The target of a tap.
 * @param {Surface} surface
 * @param {Spot} point
 */
function aim({ view, targets }, point) {
  if (view.course === "sides") return targets.nearest(point, SIDE_REACH);
  return (view.course === "cells" ? targets.nearest(point, 0.5) : null) ?? targets.at(point);
}

/**
 * @param {Surface} surface
 * @param {Spot} start
 * @param {boolean} alternate
 * @returns {Press}
 */
function tapping(surface, start, alternate) {
  const tap = aim(surface, start);
  return {
    hold: () => (alternate = true),
    lift(point) {
      if (tap === null || distance(start, point) > 1) return;
      surface.point(tap);
      surface.send({ tap, alternate });
    },
  };
}

/**
 * @param {Surface} surface
 * @param {Spot} start
 * @param {boolean} alternate
 * @returns {Press}
 */
function painting(surface, start, alternate) {
  const { course } = surface.view;
  const trail = new Trail(course, surface.targets, start);
  const { passed } = trail;
  let [sent, isWaiting] = [0, false];
  const flush = () => {
    const gestures = passed.map((target, index) => (index === 0 ? { tap: target, alternate } : { stroke: target }));
    const unsent = gestures.slice(sent);
    sent = passed.length;
    return unsent.length > 0 && surface.send(unsent);
  };
  // Strokes gather while an answer is awaited, so a large board does not fall behind the hand.
  const keepUp = async () => {
    if (isWaiting) return;
    isWaiting = true;
    while (sent < passed.length) await flush();
    isWaiting = false;
  };
  const tap = (/** @type {Spot} */ point) => {
    const target = aim(surface, point);
    if (target !== null && passed.length === 0) passed.push(target);
  };
  const showHead = () => passed.length > 0 && surface.point(passed[passed.length - 1]);
  return {
    hold: () => (alternate = true),
    cancel: flush,
    settle() {
      // On a lattice, only the way that it goes tells what a press starts with.
      if (course === "free" || course === "straight") tap(start);
      keepUp();
    },
    move(point) {
      trail.extend(point);
      showHead();
      keepUp();
    },
    lift(point) {
      trail.finish();
      if (distance(start, point) < 1) tap(course === "sides" ? between(start, point) : start);
      showHead();
      flush();
    },
  };
}

/**
 * @param {Surface} surface
 * @param {number} first
 * @returns {Press}
 */
function enclosing(surface, first) {
  let last = first;
  return {
    move(point) {
      last = surface.targets.at(point, Infinity) ?? first;
      surface.point(last, first);
    },
    lift() {
      surface.point(last);
      surface.send(last === first ? { tap: first } : { drag: first, to: last });
    },
    cancel: () => surface.point(first),
  };
}

/**
 * @param {Surface} surface
 * @param {import("./pieces.js").Pieces} pieces
 * @param {Spot} start
 * @param {boolean} alternate Whether it is a right click.
 * @returns {Press}
 */
export function beginPress(surface, pieces, start, alternate) {
  const { drag, course } = surface.view;
  const target = aim(surface, start);
  const isOnBoard = surface.targets.at(start, course === "sides" ? 0.5 : undefined) !== null;
  if (target !== null && drag !== "nothing") surface.point(target);
  if (drag === "paint" && isOnBoard) return painting(surface, start, alternate);
  if (course === "rectangle" && target !== null && !alternate) return enclosing(surface, target);
  if (drag !== "drop" || course === "rectangle") return tapping(surface, start, alternate);
  pieces.press(start, alternate);
  return { move: (point) => pieces.move(point), lift: (point) => pieces.lift(point), cancel: () => pieces.cancel() };
}
