/** An entry or a collection as the library lists it. */

import { el, svg } from "./dom.js";
import { thumbnail } from "./thumbnails.js";
import { language, t } from "./words.js";
import { isBegun } from "./work.js";

/** @typedef {import("./shelf.js").Card} Card */
/** @typedef {{open: () => unknown, remove: (name: string) => unknown}} Actions */

/** @param {Card} card */
export function stateOf({ isDraft, isSolved, sitting }) {
  if (isDraft) return "draft";
  if (isSolved) return "solved";
  return isBegun(sitting) ? "begun" : "new";
}

const STATES = /** @type {const} */ ({
  draft: "stateDraft",
  solved: "stateSolved",
  begun: "stateBegun",
  new: "stateNew",
});

/** @param {number} time */
const day = (time) => new Date(time).toLocaleDateString(language, { month: "short", day: "numeric" });

/**
 * @param {{name: string, about: string, picture: Element, state: Element, sort: string}} parts
 * @param {Actions} actions
 */
function tile({ name, about, picture, state, sort }, { open, remove }) {
  const label = t("deleteNamed", { name });
  const bin = svg("path", { d: "M4 6h12M8 6V4h4v2M5.5 6l.7 10h7.6l.7-10M8.5 9v4.5M11.5 9v4.5" });
  return el(
    "li",
    { class: "shelved", "data-state": sort },
    el(
      "button",
      { type: "button", class: "shelved-open", onclick: open },
      picture,
      el("strong", { title: name }, name),
      el("span", { class: "shelved-about" }, about),
      state,
    ),
    el(
      "button",
      { type: "button", class: "shelved-delete", title: label, "aria-label": label, onclick: () => remove(name) },
      svg("svg", { viewBox: "0 0 20 20", "aria-hidden": "true" }, bin),
    ),
  );
}

/**
 * @param {Card} card
 * @param {string} kind The name of its kind.
 * @param {Actions} actions
 */
export function entryTile(card, kind, actions) {
  const { title } = card.sitting.record;
  const sort = stateOf(card);
  const number = card.position && t("numbered", { number: card.position });
  const about = [number, title && title !== kind && kind, !number && card.touched && day(card.touched)]
    .filter(Boolean)
    .join(" · ");
  const state = el("span", { class: "shelved-state" }, t(STATES[sort]));
  return tile({ name: String(title || kind), about, picture: thumbnail(card), state, sort }, actions);
}

/** @param {Card[]} cards */
export function solvedCount(cards) {
  return t("solvedCount", { solved: cards.filter((card) => card.isSolved).length, all: cards.length });
}

/**
 * @param {import("./shelf.js").Collection} collection
 * @param {Card[]} members
 * @param {Actions} actions
 */
export function collectionTile({ name }, members, actions) {
  const solved = members.filter((card) => card.isSolved).length;
  const state = el("progress", { value: solved, max: members.length, "aria-hidden": "true" });
  const picture = members.length > 0 ? thumbnail(members[0]) : el("span", { class: "thumbnail" });
  return tile({ name, about: solvedCount(members), picture, state, sort: "collection" }, actions);
}
