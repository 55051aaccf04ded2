/** The targets that a drag passes. A hand wavers, so each course says how far it must stray to be believed. */

import { between, clamp, distance } from "./targets.js";

/** @typedef {import("./targets.js").Spot} Spot */
/** @typedef {import("./targets.js").Targets} Targets */
/** @typedef {(point: Spot, isLast?: boolean) => (number | null)[]} Follow Gives the targets that a point enters. */

/** A drag steps on when it is so far from the last corner or centre. Above a half, it does not step back at once. */
const STEP = 0.65;
/** A free drag waits longer, so that it can pass through a corner without touching the cells beside it. */
const FREE_STEP = 0.72;
/** A drag along the sides that starts so far before a corner starts at the corner. */
const LEAD = 0.35;
/** One that ends so far along a side includes that side. */
const LAST_STEP = 0.44;
/** A quick hand skips targets, so the way between two events is walked in such strides. */
const STRIDE = 0.1;
/** A lattice's own points are looked up with this tolerance. */
const EXACT = 0.1;

/**
 * The axis along which a point has gone further, and how far.
 * @param {Spot} from
 * @param {Spot} to
 * @returns {["x" | "y", number]}
 */
function heading(from, to) {
  const [x, y] = [to.x - from.x, to.y - from.y];
  return Math.abs(x) >= Math.abs(y) ? ["x", x] : ["y", y];
}

/**
 * The neighbour on the lattice that a point has moved on to, if any.
 * @param {Spot} node
 * @param {Spot} point
 */
function stepped(node, point, step = STEP) {
  const [axis, way] = heading(node, point);
  return Math.abs(way) > step ? { ...node, [axis]: node[axis] + Math.sign(way) } : null;
}

/**
 * @param {Targets} targets
 * @param {Spot} start
 * @returns {Follow}
 */
function free(targets, start) {
  let current = targets.at(start);
  return (point) => {
    if (current !== null && Math.abs(heading(targets.boxes[current], point)[1]) < FREE_STEP) return [];
    const [last, next] = [current, targets.at(point, 0)];
    current = next ?? last;
    return current === last ? [] : [last, next];
  };
}

/**
 * A drag that strays off the grid goes on along its rim.
 * @param {Targets} targets
 * @param {Spot} start
 * @returns {Follow}
 */
function cells(targets, start) {
  const first = targets.boxes[0];
  const [columns, rows] = targets.groups[0].count;
  const within = (/** @type {Spot} */ { x, y }) => ({
    x: clamp(x, first.x, first.x + columns - 1),
    y: clamp(y, first.y, first.y + rows - 1),
  });
  const { x, y } = within(start);
  let node = { x: first.x + Math.round(x - first.x), y: first.y + Math.round(y - first.y) };
  return (point) => {
    const [last, next] = [node, stepped(node, within(point))];
    node = next ?? last;
    return next ? [last, next].map((centre) => targets.nearest(centre, EXACT)) : [];
  };
}

/**
 * @param {Targets} targets
 * @param {Spot} start
 * @returns {Follow}
 */
function straight(targets, start) {
  const follow = cells(targets, start);
  /** @type {"x" | "y" | null} */
  let line = null;
  return (point) => {
    const [axis, way] = heading(start, point);
    if (Math.abs(way) > STEP) line ??= axis;
    return line ? follow({ ...start, [line]: point[line] }) : [];
  };
}

/**
 * @param {Targets} targets
 * @param {Spot} start
 * @returns {Follow}
 */
function sides(targets, start) {
  const corner = targets.corner("sides");
  /** The corner behind the start, so that a drag from the middle of a side includes that side. */
  const origin = (/** @type {Spot} */ point) => {
    const [axis, way] = heading(start, point);
    const behind = { ...start, [axis]: start[axis] - Math.sign(way) * (0.5 - LEAD) };
    return { x: corner.x + Math.round(behind.x - corner.x), y: corner.y + Math.round(behind.y - corner.y) };
  };
  /** @type {Spot | null} */
  let node = null;
  return (point, isLast) => {
    if (!node && distance(start, point) < LEAD) return [];
    const last = node ?? origin(point);
    const next = stepped(last, point, isLast ? LAST_STEP : STEP);
    node = next ?? last;
    return next ? [targets.nearest(between(last, next), EXACT)] : [];
  };
}

export class Trail {
  /** The targets so far, none twice in a row. @type {number[]} */
  passed = [];
  #follow;
  #last;

  /**
   * @param {import("./types.js").View["course"]} course
   * @param {Targets} targets
   * @param {Spot} start
   */
  constructor(course, targets, start) {
    this.#follow = { free, straight, cells, sides, rectangle: cells }[course](targets, start);
    this.#last = start;
  }

  /** @param {Spot} point */
  extend(point) {
    const strides = Math.ceil(distance(this.#last, point) / STRIDE);
    for (let stride = 1; stride <= strides; stride++) {
      this.#enter(this.#follow(between(this.#last, point, stride / strides)));
    }
    this.#last = point;
  }

  finish() {
    this.#enter(this.#follow(this.#last, true));
  }

  /** @param {(number | null)[]} targets */
  #enter(targets) {
    for (const target of targets) {
      if (target !== null && target !== this.passed.at(-1)) this.passed.push(target);
    }
  }
}
