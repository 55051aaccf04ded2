/** The kinds of puzzle, as the `kinds` route describes them in the page's language. */

import { api } from "./api.js";

/** A new language changes this list in place. @type {import("./types.js").Kind[]} */
export const kinds = [];

export async function loadKinds() {
  const answer = await api("kinds", {});
  kinds.splice(0, kinds.length, ...answer.kinds);
}

/** @param {string} name */
export const kindNamed = (name) => kinds.find(({ kind }) => kind === name);
