/** The browser's database, and word of its changes between tabs. */

import { t } from "./words.js";

const NAME = "tokeru-library";
const VERSION = 1;
const TABLES = /** @type {const} */ (["cards", "works", "collections", "notes"]);

/** @typedef {Record<(typeof TABLES)[number], IDBObjectStore>} Tables */

/** Tells of each `change` by this tab or another, and of the latter also as `foreign`. */
export const changes = new EventTarget();

const channel = new BroadcastChannel(NAME);
channel.onmessage = () => {
  changes.dispatchEvent(new Event("foreign"));
  changes.dispatchEvent(new Event("change"));
};

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function connect() {
  const request = indexedDB.open(NAME, VERSION);
  request.onupgradeneeded = () => {
    const [cards] = TABLES.map((name) => request.result.createObjectStore(name, { keyPath: "id" }));
    for (const index of ["key", "touched", "collection"]) cards.createIndex(index, index);
  };
  const database = await result(request);
  // A newer page can only upgrade the database once this one lets go.
  database.onversionchange = () => {
    database.close();
    connection = undefined;
  };
  return database;
}

/** @type {Promise<IDBDatabase> | undefined} */
let connection;

/**
 * Runs one transaction, which no other tab can come between. `use` may await only its requests.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(tables: Tables) => T | Promise<T>} use
 */
async function transact(mode, use) {
  try {
    connection ??= connect();
    const transaction = (await connection).transaction(TABLES, mode);
    const ended = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const tables = Object.fromEntries(TABLES.map((name) => [name, transaction.objectStore(name)]));
    const [value] = await Promise.all([use(/** @type {Tables} */ (tables)), ended]);
    return value;
  } catch (cause) {
    const isNewer = cause instanceof DOMException && cause.name === "VersionError";
    throw new Error(t(isNewer ? "newerWork" : "cannotStore"), { cause });
  }
}

/**
 * @template T
 * @param {(tables: Tables) => T | Promise<T>} use
 */
export const read = (use) => transact("readonly", use);

/**
 * @template T
 * @param {(tables: Tables) => T | Promise<T>} use
 */
export async function write(use) {
  const value = await transact("readwrite", use);
  channel.postMessage(null);
  changes.dispatchEvent(new Event("change"));
  return value;
}
