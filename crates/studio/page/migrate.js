/** Brings the work that version 1 kept in `localStorage` into the library. The original stays where it is. */

import { newEntry, put } from "./shelf.js";
import { read, result, write } from "./store.js";
import { t } from "./words.js";
import { isBegun, puzzleKey } from "./work.js";

/** @typedef {import("./types.js").Sitting} Sitting */

const KEY = "tokeru-studio";

/**
 * Version 1 had a Slitherlink's layout on the desk, as one text.
 * @param {Sitting} sitting
 * @returns {Sitting}
 */
function withLayout(sitting) {
  const { layout, ...desk } = sitting.desk;
  const { clues } = sitting.record;
  if (typeof layout !== "string" || !Array.isArray(clues)) return sitting;
  const rows = clues.map((row, index) => layout.slice(index * row.length, (index + 1) * row.length));
  return { ...sitting, desk, record: { ...sitting.record, layout: rows } };
}

/** @param {Sitting} sitting About how many signs are written in its puzzle. */
const signs = ({ record }) => `${puzzleKey(record)}${record.layout ?? ""}`.replace(/[^\w#$@*?]/g, "").length;

/**
 * Whether a step of the one history was the opening of another puzzle. An empty board looks like an edit of the draft
 * before it, but leaves the desk empty and takes away more than a gesture does.
 * @param {Sitting} before
 * @param {Sitting} after
 */
function isOpening(before, after) {
  if (before.record.kind !== after.record.kind || before.editing !== after.editing) return true;
  if (!after.editing) return puzzleKey(before.record) !== puzzleKey(after.record);
  return Object.keys(after.desk).length === 0 && signs(before) - signs(after) > 1;
}

/**
 * An entry for each puzzle in a history. The one that was open comes last.
 * @param {import("./work.js").Track} stored
 */
function entries({ sitting, past, future }) {
  const all = [...past, sitting, ...[...future].reverse()].map(withLayout);
  const present = all[past.length];
  const starts = [...all.keys()].filter((index) => index === 0 || isOpening(all[index - 1], all[index]));
  const runs = starts.map((start, index) => all.slice(start, starts[index + 1]));
  /** @param {Sitting[]} run */
  const holdsWork = (run) => run.length > 1 || isBegun(run[0]) || run[0] === present;
  const kept = runs.filter(holdsWork);
  for (const run of runs) {
    const key = puzzleKey(run[0].record);
    if (!kept.some((other) => puzzleKey(other[other.length - 1].record) === key || other === run)) kept.unshift(run);
  }
  kept.sort((one, other) => Number(one.includes(present)) - Number(other.includes(present)));
  return kept.map((run) => {
    const place = run.includes(present) ? run.indexOf(present) : run.length - 1;
    const track = { sitting: run[place], past: run.slice(0, place), future: run.slice(place + 1).reverse() };
    return newEntry({ track, aside: [] });
  });
}

/** Does nothing for work that it has brought over before. */
export async function migrate() {
  const text = localStorage.getItem(KEY);
  /** @param {import("./store.js").Tables} tables */
  const isDone = async ({ notes }) => (await result(notes.get(KEY)))?.text === text;
  if (text === null || (await read(isDone))) return;
  const found = readWork(text);
  await write(async (tables) => {
    if (await isDone(tables)) return;
    for (const [index, { card, work }] of found.entries()) {
      put(tables, { card: { ...card, touched: Date.now() - found.length + index }, work });
    }
    tables.notes.put({ id: KEY, text });
  });
}

/** @param {string} text */
function readWork(text) {
  let stored;
  try {
    stored = JSON.parse(text);
    if (stored.version === 1) return entries(stored);
  } catch (cause) {
    throw new Error(t("unreadableWork"), { cause });
  }
  throw new Error(t("newerWork"));
}
