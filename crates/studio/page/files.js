/** Saving, exporting and links. */

import { api } from "./api.js";
import { button, el, notify } from "./dom.js";
import { kindNamed } from "./kinds.js";
import { isPublic } from "./transport.js";
import { t } from "./words.js";

/** @typedef {import("./types.js").PuzzleRecord} PuzzleRecord */

/** @param {Uint8Array} bytes */
export const toBase64 = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));

/**
 * @param {PuzzleRecord} record
 * @param {string} format
 */
export async function download(record, format) {
  // A record is saved as it is, since a draft may not be valid yet.
  const { text, file, warnings } =
    format === "jsonl"
      ? { text: `${JSON.stringify(record)}\n`, file: "", warnings: [] }
      : await api("export", { puzzle: record, format });
  const href = URL.createObjectURL(new Blob([text ?? Uint8Array.from(atob(file), (sign) => sign.charCodeAt(0))]));
  el("a", {
    href,
    download: `${record.title || record.kind}.${format.length > 3 && format !== "jsonl" ? "txt" : format}`,
  }).click();
  if (warnings?.length) notify(warnings.join("\n"));
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/**
 * A link to this studio. One on a person's own machine is of no use to others, so a puzz.link link takes its place
 * if that holds all of the puzzle.
 * @param {PuzzleRecord} record
 */
async function linkTo(record) {
  const own = new URL(`#puzzle=${encodeURIComponent(JSON.stringify(record))}`, location.href).href;
  if (isPublic) return own;
  return api("export?seconds=0.5", { puzzle: record, format: "puzzlink" }).then(
    ({ text, warnings }) => (warnings.length > 0 ? own : text.trim()),
    () => own,
  );
}

/** @param {PuzzleRecord} record */
export async function copyLink(record) {
  const link = await linkTo(record);
  try {
    await navigator.clipboard.writeText(link);
    notify(t("linkCopied"));
  } catch {
    prompt("", link);
  }
}

/**
 * The text of the puzzle in a link to the studio.
 * @param {string} link
 */
export function linked(link) {
  const found = /#puzzle=(\S+)/.exec(link);
  return found && decodeURIComponent(found[1]);
}

/**
 * Save, Export and Copy link. The element follows the page's language by itself.
 * @param {() => PuzzleRecord} getRecord
 */
export function exportMenu(getRecord) {
  const list = el("div", { class: "menu", popover: true });
  const save = button("save", "", () => download(getRecord(), "jsonl"));
  const link = button("link", "", () => copyLink(getRecord()));
  const opener = button("export", "", () => {
    const formats = ["svg", "png", "pdf", ...(kindNamed(getRecord().kind)?.formats ?? [])];
    list.replaceChildren(...formats.map((id) => button(`export-${id}`, id, () => download(getRecord(), id))));
  });
  opener.popoverTargetElement = list;
  const translate = () => {
    save.textContent = t("save");
    link.textContent = t("copyLink");
    opener.textContent = t("exportMenu");
  };
  translate();
  new MutationObserver(translate).observe(document.documentElement, { attributeFilter: ["lang"] });
  return el("div", { class: "row keep" }, save, opener, link, list);
}
