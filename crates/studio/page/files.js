/** Saving and exporting. */

import { api } from "./api.js";
import { button, el, notify, redraw } from "./dom.js";
import { formatOf } from "./formats.js";
import { kindNamed } from "./kinds.js";
import { bare, copy, copyLink, copyLinkWithProgress } from "./links.js";
import { t } from "./words.js";

/** @typedef {import("./types.js").PuzzleRecord} PuzzleRecord */
/** @typedef {import("./formats.js").Format} Format */

const PICTURES = ["png", "svg", "pdf"];
/** The pixels between the menu and its button, or the window's edge. */
const GAP = 6;

/** @param {Blob} file */
export async function toBase64(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** @param {string} text */
const fromBase64 = (text) => Uint8Array.from(atob(text), (sign) => sign.charCodeAt(0));

/**
 * @param {PuzzleRecord} record It names the file.
 * @param {string} extension
 * @param {BlobPart} content
 */
export function download(record, extension, content) {
  const href = URL.createObjectURL(new Blob([content]));
  el("a", { href, download: `${record.title || record.kind}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/** @param {PuzzleRecord} record It is saved as it is, since a draft may not be valid yet. */
const save = (record) => download(record, "jsonl", `${JSON.stringify(record)}\n`);

/**
 * @param {PuzzleRecord} record
 * @param {Format} format
 */
async function exportAs(record, { id, extension }) {
  const puzzle = extension ? record : bare(record);
  const { text, file, warnings = [] } = await api("export", { puzzle, format: id });
  if (!extension) return copy(text.trim(), warnings);
  download(record, extension, text ?? fromBase64(file));
  if (warnings.length > 0) notify(warnings.join("\n"));
}

/** @param {PuzzleRecord} record */
async function certify(record) {
  notify(t("working"));
  const { certificate, text } = await api("certify", { puzzle: bare(record) });
  if (certificate) download(record, "cert", fromBase64(certificate));
  notify(text);
}

/**
 * @param {HTMLElement} menu
 * @param {PuzzleRecord} record
 */
function fill(menu, record) {
  /** @type {(id: string, name: string, extension: string | undefined, run: () => unknown) => HTMLElement} */
  const item = (id, name, extension, run) => {
    const onclick = () => {
      menu.hidePopover();
      return run();
    };
    return el("button", { type: "button", id, onclick }, name, extension && el("small", {}, `.${extension}`));
  };
  /** @param {Format} format */
  const exported = (format) =>
    item(`export-${format.id}`, format.name, format.extension, () => exportAs(record, format));
  /** @type {(title: string, items: import("./dom.js").Child[]) => HTMLElement} */
  const group = (title, items) => el("div", { role: "group", "aria-label": title }, el("h3", {}, title), ...items);

  const kind = kindNamed(record.kind);
  const formats = kind?.formats.map(formatOf) ?? [];
  const files = formats.filter(({ extension }) => extension);
  const sites = formats.filter(({ extension }) => !extension);
  const hasProof = Boolean(kind?.engines.length);
  redraw(
    menu,
    group(t("exportPictures"), PICTURES.map(formatOf).map(exported)),
    group(t("exportFiles"), [
      item("export-jsonl", t("formatRecord"), "jsonl", () => save(record)),
      ...files.map(exported),
      hasProof && item("export-certificate", t("formatCertificate"), "cert", () => certify(record)),
    ]),
    group(t("exportLinks"), [
      item("link-progress", t("linkWithProgress"), undefined, () => copyLinkWithProgress(record)),
      ...sites.map(exported),
    ]),
  );
}

/**
 * Puts a menu on the side of its button that has more room. A narrow window's style ignores this.
 * @param {HTMLElement} menu
 * @param {HTMLElement} opener
 */
function place(menu, opener) {
  const { top, bottom, right } = opener.getBoundingClientRect();
  const below = innerHeight - bottom;
  const isBelow = below > top;
  menu.style.setProperty("--above", isBelow ? `${bottom + GAP}px` : "auto");
  menu.style.setProperty("--below", isBelow ? "auto" : `${innerHeight - top + GAP}px`);
  menu.style.setProperty("--end", `${right}px`);
  menu.style.setProperty("--room", `${Math.max(top, below) - 2 * GAP}px`);
}

/**
 * Save, Export and Copy link. The element follows the page's language by itself.
 * @param {() => PuzzleRecord} getRecord
 */
export function exportMenu(getRecord) {
  const menu = el("div", { class: "export-menu", popover: true });
  const saver = button("save", "", () => save(getRecord()));
  const linker = button("link", "", () => copyLink(getRecord()));
  const opener = button("export", "", () => {
    fill(menu, getRecord());
    place(menu, opener);
  });
  opener.popoverTargetElement = menu;
  const translate = () => {
    saver.textContent = t("save");
    linker.textContent = t("copyLink");
    opener.textContent = t("exportMenu");
  };
  translate();
  new MutationObserver(translate).observe(document.documentElement, { attributeFilter: ["lang"] });
  return el("div", { class: "row keep" }, saver, opener, menu, linker);
}
