/** What the library holds: entries, each a card for the list and the work behind it, and collections of them. */

import { read, result, write } from "./store.js";
import { inMode, isBegun, newTrack, puzzleKey, relabelled, unplayed } from "./work.js";

/** @typedef {import("./types.js").PuzzleRecord} PuzzleRecord */
/** @typedef {import("./work.js").Work} Work */
/** @typedef {import("./store.js").Tables} Tables */
/**
 * @typedef {object} Card
 * @property {string} id
 * @property {number} revision Counts the writes, so that a tab notices those of another.
 * @property {string} key The same for all cards of one puzzle.
 * @property {import("./types.js").Sitting} sitting A draft as it was left, or a puzzle's game.
 * @property {boolean} isDraft Whether the person has set or changed the puzzle.
 * @property {boolean} isSolved
 * @property {number} [touched] When it was last open.
 * @property {string} [collection]
 * @property {number} [position] Its number in the collection.
 */
/** @typedef {{card: Card, work: Work}} Entry */
/** @typedef {{id: string, name: string, added: number, problems: string[]}} Collection */
/** @typedef {{record?: PuzzleRecord, editing?: boolean, error?: string}} Item */
/** @typedef {{cards: Card[], works: object[], collections: Collection[]}} Removed */

const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

/**
 * @param {Work} work
 * @param {boolean} isDraft
 * @returns {Entry}
 */
export function newEntry(work, isDraft = work.track.sitting.editing) {
  const { sitting } = work.track;
  const card = { id: newId(), revision: 0, key: puzzleKey(sitting.record), sitting, isDraft, isSolved: false };
  return { card, work };
}

/**
 * @param {PuzzleRecord} record
 * @param {boolean} editing
 */
export function entryOf(record, editing) {
  // A draft may have been saved in the middle of a trial game.
  const hasGame = isBegun({ record, desk: {}, editing });
  const track = newTrack(record, editing && !hasGame);
  return newEntry(inMode({ track, aside: [] }, editing));
}

/**
 * @param {Tables} tables
 * @param {Entry} entry
 */
export function put({ cards, works }, { card, work }) {
  cards.put(card);
  works.put({ id: card.id, work });
}

/**
 * @param {Tables} tables
 * @param {Card | undefined} card
 * @returns {Promise<Entry | undefined>}
 */
async function withWork({ works }, card) {
  return card && { card, work: (await result(works.get(card.id))).work };
}

/** @param {string} id */
export const load = (id) => read(async (tables) => withWork(tables, await result(tables.cards.get(id))));

/** The entry that was open last, in any tab. */
export function latest() {
  return read(async (tables) => {
    const cursor = await result(tables.cards.index("touched").openCursor(null, "prev"));
    return withWork(tables, cursor?.value);
  });
}

/**
 * Whether a card has all that a record says, so that opening it in the record's place loses nothing.
 * @param {Card} card
 * @param {PuzzleRecord} record
 */
function covers({ sitting, isDraft, collection }, record) {
  // The title of an example follows the language.
  const mayRetitle = !isDraft && !collection;
  const keys = Object.keys(isDraft ? { ...unplayed(sitting.record), ...record } : record);
  /** @param {string} key */
  const agrees = (key) => JSON.stringify(record[key]) === JSON.stringify(sitting.record[key]);
  return keys.every((key) => agrees(key) || (key === "title" && mayRetitle));
}

/**
 * The entry of a record, if the library has one. Work that was begun comes first.
 * @param {PuzzleRecord} record
 */
export function find(record) {
  return read(async (tables) => {
    /** @type {Card[]} */
    const alike = await result(tables.cards.index("key").getAll(puzzleKey(record)));
    const fitting = alike.filter((card) => covers(card, record));
    fitting.sort((one, other) => (other.touched ?? 0) - (one.touched ?? 0));
    const entry = await withWork(tables, fitting.find((card) => isBegun(card.sitting)) ?? fitting[0]);
    if (entry && record.title && record.title !== entry.card.sitting.record.title) {
      const track = relabelled(entry.work.track, { ...entry.card.sitting.record, title: record.title });
      entry.work = { ...entry.work, track };
    }
    return entry;
  });
}

/**
 * Stores an entry's work, and brings its card up to date. If another tab has changed the entry since this one read it,
 * that work stays and this becomes an entry of its own. Says whether that happened.
 * @param {Entry} entry
 */
export async function save(entry) {
  const saved = await write(async (tables) => {
    /** @type {Card | undefined} */
    const stored = await result(tables.cards.get(entry.card.id));
    const isOvertaken = stored !== undefined && stored.revision !== entry.card.revision;
    const { sitting } = (entry.card.isDraft ? entry.work : inMode(entry.work, false)).track;
    const news = { id: isOvertaken ? newId() : entry.card.id, revision: entry.card.revision + 1, touched: Date.now() };
    const card = { ...entry.card, ...news, sitting, key: puzzleKey(sitting.record) };
    put(tables, { card, work: entry.work });
    return { card, isOvertaken };
  });
  entry.card = { ...saved.card, isSolved: entry.card.isSolved };
  return saved.isOvertaken;
}

/**
 * Changes what a card says of its work, and not the work.
 * @param {Card} card
 * @param {Partial<Card>} news
 */
export function annotate({ id, revision }, news) {
  return write(async ({ cards }) => {
    const stored = await result(cards.get(id));
    if (stored?.revision === revision) cards.put({ ...stored, ...news });
  });
}

/** @returns {Promise<{cards: Card[], collections: Collection[]}>} */
export function list() {
  return read(async (tables) => ({
    cards: await result(tables.cards.getAll()),
    collections: await result(tables.collections.getAll()),
  }));
}

/**
 * Adds a collection, and gives its id. One of the same name that has all these puzzles is kept with its progress.
 * @param {string} name
 * @param {Item[]} items
 */
export function addCollection(name, items) {
  const problems = items.flatMap(({ record, error }) => (!record && error ? [error] : []));
  const records = items.flatMap(({ record }) => record ?? []);
  return write(async (tables) => {
    /** @type {Collection[]} */
    const all = await result(tables.collections.getAll());
    for (const known of all.filter((collection) => collection.name === name)) {
      /** @type {Card[]} */
      const members = await result(tables.cards.index("collection").getAll(known.id));
      /** @param {PuzzleRecord} record */
      const isMember = (record) => {
        const key = puzzleKey(record);
        return members.some((card) => card.key === key && covers(card, record));
      };
      if (!records.every(isMember)) continue;
      tables.collections.put({ ...known, problems });
      return known.id;
    }
    const id = newId();
    tables.collections.put({ id, name, added: Date.now(), problems });
    for (const [index, { record, editing = false }] of items.entries()) {
      if (!record) continue;
      const { card, work } = entryOf(record, editing);
      put(tables, { card: { ...card, collection: id, position: index + 1 }, work });
    }
    return id;
  });
}

/**
 * Deletes an entry, or a collection with its entries, and gives what `putBack` needs.
 * @param {string} id
 * @returns {Promise<Removed>}
 */
export function remove(id) {
  return write(async (tables) => {
    const collections = await result(tables.collections.getAll(id));
    const cards = await result((collections.length > 0 ? tables.cards.index("collection") : tables.cards).getAll(id));
    const works = await Promise.all(cards.map((card) => result(tables.works.getAll(card.id))));
    tables.collections.delete(id);
    for (const card of cards) {
      tables.cards.delete(card.id);
      tables.works.delete(card.id);
    }
    return { cards, works: works.flat(), collections };
  });
}

/**
 * Undoes a deletion. An entry that a tab has stored again since then is newer, and stays.
 * @param {Removed} removed
 */
export function putBack(removed) {
  return write(async (tables) => {
    for (const name of /** @type {const} */ (["cards", "works", "collections"])) {
      const present = new Set(await result(tables[name].getAllKeys()));
      for (const row of /** @type {{id: string}[]} */ (removed[name])) if (!present.has(row.id)) tables[name].put(row);
    }
  });
}
