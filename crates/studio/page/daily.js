/** The puzzle of the day. The date alone decides it, so everyone with the same version has the same one. */

import { api } from "./api.js";

/** The kinds take turns, each at a size that is made at once and fits a phone. @type {[string, number][]} */
const TURNS = [
  ["slitherlink", 7],
  ["sudoku", 9],
  ["akari", 7],
  ["nonogram", 10],
  ["kenken", 5],
  ["star-battle", 7],
  ["masyu", 7],
  ["futoshiki", 5],
  ["shikaku", 7],
  ["tents", 7],
];
const DAY = 24 * 60 * 60 * 1000;

/** @param {Date} now The day is that of the person's own clock. */
export function dailyOrder(now) {
  const midnight = new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
  const seed = midnight.getTime() / DAY;
  const [kind, side] = TURNS[seed % TURNS.length];
  const isWeekend = [0, 6].includes(now.getDay());
  const level = /** @type {"easy" | "medium"} */ (isWeekend ? "medium" : "easy");
  return { date: midnight.toISOString().slice(0, 10), order: { kind, size: [side, side], level, seed } };
}

/**
 * @param {ReturnType<typeof dailyOrder>} day
 * @returns {Promise<import("./types.js").PuzzleRecord>}
 */
export async function makeDaily({ date, order }) {
  const { record } = await api("generate", order);
  return { ...record, title: date };
}
