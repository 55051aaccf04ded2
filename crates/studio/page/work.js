/** A person's work on one puzzle: the draft and the games, each with its own history. */

/** @typedef {import("./types.js").PuzzleRecord} PuzzleRecord */
/** @typedef {import("./types.js").Sitting} Sitting */
/** @typedef {{sitting: Sitting, past: Sitting[], future: Sitting[]}} Track A sitting, with what undo and redo reach. */
/**
 * @typedef {object} Work
 * @property {Track} track The one in hand.
 * @property {Track[]} aside Those of the other mode, and games of a draft's earlier states. The latest is first.
 */

const LONGEST_HISTORY = 500;
const MOST_ASIDE = 6;

/** The keys of a record that hold a player's work. */
const PLAYED = ["progress", "marks"];
/** The keys of a record that leave the puzzle the same. */
const LABELS = ["title", "author", "id", "solution", "level", "score", "seed", "version", "layout"];
/** The keys of a desk that hold work. All that are neither these nor settings are of the moment, like a held card. */
const DRAWN = ["shades", "loose"];
/** The keys of a desk that undo leaves as they are. */
const SETTINGS = ["tool", "pencil", "attacks", "fills", "step"];

/**
 * @param {Record<string, unknown>} object
 * @param {(key: string) => boolean} isWanted
 */
function some(object, isWanted) {
  const keys = Object.keys(object).filter(isWanted).sort();
  return Object.fromEntries(keys.map((key) => [key, object[key]]));
}

/**
 * @param {Record<string, unknown>} object
 * @param {string[]} keys
 */
const only = (object, keys) => some(object, (key) => keys.includes(key));

/** @param {PuzzleRecord} record */
export const unplayed = ({ progress: _, marks: __, ...record }) => record;

/** @param {PuzzleRecord} record The same text for all records of one puzzle. */
export const puzzleKey = (record) => JSON.stringify(some(unplayed(record), (key) => !LABELS.includes(key)));

/** @param {Sitting} sitting What undo should notice of it. */
export const substance = ({ record, desk }) => JSON.stringify([some(record, () => true), only(desk, DRAWN)]);

/** @param {Sitting} sitting Whether a player has done anything. */
export const isBegun = ({ record, desk }) => PLAYED.some((key) => key in record) || "shades" in desk;

/**
 * @param {PuzzleRecord} record
 * @param {boolean} editing
 * @returns {Track}
 */
export const newTrack = (record, editing) => ({ sitting: { record, desk: {}, editing }, past: [], future: [] });

/**
 * A sitting as undo brings it back: with the tools of the present one, and with nothing picked up.
 * @param {Sitting} sitting
 * @param {Sitting} present
 */
export function settled(sitting, present) {
  return { ...sitting, desk: { ...only(sitting.desk, DRAWN), ...only(present.desk, SETTINGS) } };
}

/**
 * The track with its sitting remembered, before a step.
 * @param {Track} track
 * @returns {Track}
 */
export function advanced({ sitting, past }) {
  return { sitting, past: [...past, sitting].slice(-LONGEST_HISTORY), future: [] };
}

/**
 * The track one step back or on, if it has one.
 * @param {Track} track
 * @param {boolean} isBack
 * @returns {Track | undefined}
 */
export function travelled({ sitting, past, future }, isBack) {
  const [from, to] = isBack ? [past, future] : [future, past];
  const wanted = from.at(-1);
  if (!wanted) return;
  const [rest, left] = [from.slice(0, -1), [...to, sitting]];
  return { sitting: settled(wanted, sitting), past: isBack ? rest : left, future: isBack ? left : rest };
}

/**
 * A game under the title and the other labels of another record of its puzzle.
 * @param {Track} game
 * @param {PuzzleRecord} record
 * @returns {Track}
 */
export function relabelled({ sitting, past, future }, record) {
  /** @param {Sitting} one */
  const relabel = (one) => ({ ...one, record: { ...unplayed(record), ...only(one.record, PLAYED) } });
  return { sitting: relabel(sitting), past: past.map(relabel), future: future.map(relabel) };
}

/**
 * The work in a mode. The track of the other is put aside, and a game goes on if its puzzle is still the same.
 * @param {Work} work
 * @param {boolean} editing
 * @returns {Work}
 */
export function inMode(work, editing) {
  const { record } = work.track.sitting;
  if (work.track.sitting.editing === editing) return work;
  /** @param {Track} track */
  const fits = ({ sitting }) => sitting.editing === editing && puzzleKey(sitting.record) === puzzleKey(record);
  const kept = work.aside.find(fits);
  const resumed = kept && (editing ? kept : relabelled(kept, record));
  const track = resumed ?? newTrack(unplayed(record), editing);
  const aside = [work.track, ...work.aside.filter((other) => other !== kept)].slice(0, MOST_ASIDE);
  return { track: { ...track, sitting: settled(track.sitting, track.sitting) }, aside };
}

/**
 * The sitting in hand. While a game is under way, the editor is told to keep its answer out of sight.
 * @param {Work} work
 * @returns {Sitting}
 */
export function veiled({ track: { sitting }, aside }) {
  const wouldSpoil = sitting.editing && aside.some((game) => isBegun(game.sitting));
  return wouldSpoil ? { ...sitting, desk: { ...sitting.desk, veiled: true } } : sitting;
}
