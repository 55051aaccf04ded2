/** Links that hold a puzzle. */

import { api } from "./api.js";
import { notify } from "./dom.js";
import { isPublic } from "./transport.js";
import { t } from "./words.js";

/** @typedef {import("./types.js").PuzzleRecord} PuzzleRecord */

/** @param {PuzzleRecord} record */
const unanswered = ({ solution: _, answer: __, layout: ___, ...record }) => record;

/** @param {PuzzleRecord} record The puzzle alone, with neither its solution nor anyone's work. */
export const bare = ({ progress: _, marks: __, ...record }) => unanswered(record);

/** @param {PuzzleRecord} record */
const ownLink = (record) => new URL(`#puzzle=${encodeURIComponent(JSON.stringify(record))}`, location.href).href;

/**
 * A link to a studio on a person's own machine is of no use to others, so a puzz.link link takes its place if that
 * holds all of the puzzle.
 * @param {PuzzleRecord} record
 */
async function linkTo(record) {
  if (isPublic) return ownLink(record);
  return api("export?seconds=0.5", { puzzle: record, format: "puzzlink" }).then(
    ({ text, warnings }) => (warnings.length > 0 ? ownLink(record) : text.trim()),
    () => ownLink(record),
  );
}

/**
 * @param {string} link
 * @param {string[]} [warnings]
 */
export async function copy(link, warnings = []) {
  try {
    await navigator.clipboard.writeText(link);
    notify([t("linkCopied"), ...warnings].join("\n"));
  } catch {
    prompt([t("copyByHand"), ...warnings].join("\n"), link);
  }
}

/** @param {PuzzleRecord} record */
export const copyLink = async (record) => copy(await linkTo(bare(record)));

/** @param {PuzzleRecord} record */
export const copyLinkWithProgress = (record) => copy(ownLink(unanswered(record)));

/**
 * The text of the puzzle in a link to the studio.
 * @param {string} link
 */
export function linked(link) {
  const found = /#puzzle=(\S+)/.exec(link);
  try {
    return found && decodeURIComponent(found[1]);
  } catch {
    throw new Error(t("brokenLink"));
  }
}
