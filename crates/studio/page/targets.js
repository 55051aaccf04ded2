/** The places of a view that can be pressed, and which of them a point means. */

/** @typedef {{x: number, y: number}} Spot A point in scene units. */
/** @typedef {{x: number, y: number, width: number, height: number}} Box `x` and `y` are its centre. */
/** @typedef {import("./types.js").View["targets"]} Groups */

/** A press that misses every target by no more than this means the nearest. */
const REACH = 0.3;

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

/**
 * @param {Spot} one
 * @param {Spot} other
 */
export const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

/**
 * @param {Spot} from
 * @param {Spot} to
 * @param {number} share How much of the way is gone.
 */
export const between = (from, to, share = 0.5) => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

/**
 * @param {Groups[number]} group
 * @param {number} column
 * @param {number} row
 * @returns {Box}
 */
function boxOf({ at, span: [width, height] }, column, row) {
  return { x: at[0] + column + width / 2, y: at[1] + row + height / 2, width, height };
}

/** @param {Groups} groups */
export function boxesOf(groups) {
  return groups.flatMap((group) => {
    const [columns, rows] = group.count;
    const box = (/** @type {number} */ index) => boxOf(group, index % columns, Math.floor(index / columns));
    return Array.from({ length: columns * rows }, (_, index) => box(index));
  });
}

/**
 * Which of some targets has the least finite cost.
 * @param {Iterable<number>} targets
 * @param {(target: number) => number} costOf
 */
export function cheapest(targets, costOf) {
  let [best, least] = [/** @type {number | null} */ (null), Infinity];
  for (const target of targets) {
    const cost = costOf(target);
    if (cost < least) [best, least] = [target, cost];
  }
  return best;
}

export class Targets {
  /** @param {Groups} groups */
  constructor(groups) {
    this.groups = groups;
    this.boxes = boxesOf(groups);
  }

  /**
   * The nearest target of each group.
   * @param {Spot} point
   */
  *#candidates(point) {
    let first = 0;
    for (const group of this.groups) {
      const [columns, rows] = group.count;
      const { x, y } = boxOf(group, 0, 0);
      const column = clamp(Math.round(point.x - x), 0, columns - 1);
      const row = clamp(Math.round(point.y - y), 0, rows - 1);
      if (columns * rows > 0) yield first + row * columns + column;
      first += columns * rows;
    }
  }

  /**
   * The target under a point. Where several overlap, the nearest centre wins.
   * @param {Spot} point
   * @param {number} reach By how much the point may miss.
   */
  at(point, reach = REACH) {
    return cheapest(this.#candidates(point), (target) => {
      const box = this.boxes[target];
      const gap = Math.max(0, Math.abs(point.x - box.x) - box.width / 2, Math.abs(point.y - box.y) - box.height / 2);
      return gap > reach ? Infinity : 1000 * gap + distance(point, box);
    });
  }

  /**
   * The target whose centre is nearest, whatever its size.
   * @param {Spot} point
   * @param {number} reach How far away that may be.
   */
  nearest(point, reach) {
    return cheapest(this.#candidates(point), (target) => {
      const away = distance(point, this.boxes[target]);
      return away > reach ? Infinity : away;
    });
  }

  /**
   * The top left corner of the grid, whose cells are the first group or whose sides are the two groups.
   * @param {import("./types.js").View["course"]} course
   * @returns {Spot}
   */
  corner(course) {
    const firsts = this.groups.map((group) => boxOf(group, 0, 0));
    // The target of a side is deeper than it is long.
    const [level, upright] = course === "sides" ? firsts.sort((a, b) => a.width - b.width) : [firsts[0], firsts[0]];
    return { x: level.x - 0.5, y: upright.y - 0.5 };
  }
}
