/** The page's language, and its words by their ids. */

import { en } from "./en.js";
import { ja } from "./ja.js";

/** @typedef {keyof typeof en} Word */

export let language = "en";

/** @param {string} wanted `en` or `ja`. */
export function setLanguage(wanted) {
  language = wanted === "ja" ? "ja" : "en";
  document.documentElement.lang = language;
}

/**
 * @param {Word} id
 * @param {Record<string, string | number>} [values] What stands for each `{name}`.
 */
export function t(id, values = {}) {
  const words = language === "ja" ? ja : en;
  return words[id].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/**
 * The word for something that the routes name, if the page has one: `symmetry` and `mirror-both` give the word
 * `symmetryMirrorBoth`.
 * @param {string} group
 * @param {string} name
 */
export function wordFor(group, name) {
  const id = `${group}-${name}`.replace(/[-_](.)/g, (_, first) => first.toUpperCase());
  return id in en ? t(/** @type {Word} */ (id)) : undefined;
}
