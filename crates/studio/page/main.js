/** The frame: the pages, the language and the theme, and what may be pasted or dropped anywhere. */

import { Desk } from "./desk.js";
import { el, guarded, notify } from "./dom.js";
import { header } from "./header.js";
import * as home from "./home.js";
import { kinds, loadKinds } from "./kinds.js";
import * as library from "./library.js";
import * as measure from "./measure.js";
import { Opener } from "./open.js";
import * as puzzle from "./panel.js";
import * as versus from "./versus.js";
import { language, setLanguage } from "./words.js";

/** @typedef {import("./header.js").PageName} PageName */
/** @typedef {import("./types.js").Page} Page */

/**
 * The pages in the order of their tabs.
 * @type {Record<PageName, {mount: (root: HTMLElement, context: import("./types.js").Context) => Page}>}
 */
const MODULES = { home, puzzle, library, versus, measure };

const [top, main] = ["top", "main"].map((id) => /** @type {HTMLElement} */ (document.getElementById(id)));
const { dataset } = document.documentElement;
dataset.theme = preference("theme") ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
setLanguage(preference("language") ?? (navigator.language.startsWith("ja") ? "ja" : "en"));
await loadKinds();

export const desk = new Desk();
/** @type {import("./types.js").Context} */
const context = { desk, kinds, show: go, open, introduce: (kind) => opener.introduce(kind) };
const names = /** @type {PageName[]} */ (Object.keys(MODULES));
const pages = new Map(names.map((name) => [name, mount(name)]));
const opener = new Opener(open, addCollection);
const bar = header(top, names, {
  show: (name) => (name === "puzzle" && !desk.view ? open(kinds[0].examples[0]) : go(name)),
  open: () => opener.show(desk.sitting.record.kind),
  language: switchLanguage,
  theme: switchTheme,
});
/** @type {PageName} */
let shown = "home";
/** The page that has the user's attention. There is none while the Open dialog covers it. @type {Page | undefined} */
let entered;

/**
 * Reads a preference, after setting it if a value is given. A browser may refuse storage.
 * @param {string} name
 * @param {string} [value]
 */
function preference(name, value) {
  try {
    if (value) localStorage.setItem(`tokeru-${name}`, value);
    return localStorage.getItem(`tokeru-${name}`);
  } catch {
    return value;
  }
}

/** @param {PageName} name */
function mount(name) {
  const root = el("div", { class: "page", "data-page": name, hidden: true });
  main.append(root);
  return { root, page: MODULES[name].mount(root, context) };
}

/** Tells the pages when one of them gains or loses the user's attention. */
function attend() {
  const wanted = opener.dialog.open ? undefined : pages.get(shown)?.page;
  if (wanted === entered) return;
  entered?.leave();
  entered = wanted;
  entered?.enter();
}

/** @param {PageName} name */
function show(name) {
  if (name !== shown) scrollTo(0, 0);
  shown = name;
  document.body.dataset.page = name;
  for (const [other, { root }] of pages) root.hidden = other !== name;
  bar.mark(name);
  attend();
}

/** @param {PageName} name A page to show, so that the browser's Back leads to the one before. */
function go(name) {
  if (name !== shown) history.pushState(name, "");
  show(name);
}

/**
 * @param {import("./types.js").PuzzleRecord} record
 * @param {boolean} [editing]
 * @param {string[]} [warnings]
 */
async function open(record, editing = false, warnings = []) {
  await desk.open(record, editing);
  if (!desk.view) return;
  go("puzzle");
  document.getElementById("board")?.focus({ preventScroll: true });
  if (warnings.length > 0) notify(warnings.join("\n"));
}

/**
 * @param {string} name
 * @param {import("./shelf.js").Item[]} items
 * @param {string} notice
 */
async function addCollection(name, items, notice) {
  await desk.addCollection(name, items);
  go("library");
  if (notice) notify(notice);
}

async function switchLanguage() {
  setLanguage(preference("language", language === "ja" ? "en" : "ja") ?? "en");
  await loadKinds();
  bar.translate();
  for (const { page } of pages.values()) page.translate();
  if (desk.view) await desk.refresh();
}

function switchTheme() {
  dataset.theme = preference("theme", dataset.theme === "dark" ? "light" : "dark") ?? "";
}

/** @param {Event} event */
const isTyping = ({ target }) =>
  opener.dialog.open || (target instanceof Element && target.closest("input, textarea, select"));

/** @param {DataTransfer | null} data What was pasted or dropped. */
function receive(data) {
  const file = data?.files[0];
  const text = data?.getData("text");
  return file ? opener.readFile(file) : text && opener.readText(text);
}

const openLink = guarded(async () => {
  const link = location.hash;
  history.replaceState(shown, "", location.pathname);
  if (link.startsWith("#puzzle=")) await opener.readText(link);
});

document.addEventListener("keydown", (event) => {
  if (!isTyping(event) && entered?.key?.(event)) event.preventDefault();
});
document.addEventListener(
  "paste",
  guarded((event) => isTyping(event) || receive(event.clipboardData)),
);
document.addEventListener("dragover", (event) => event.preventDefault());
document.addEventListener(
  "drop",
  guarded((event) => {
    event.preventDefault();
    return receive(event.dataTransfer);
  }),
);
window.addEventListener("hashchange", openLink);
window.addEventListener("popstate", ({ state }) => pages.has(state) && show(state));
new MutationObserver(attend).observe(opener.dialog, { attributeFilter: ["open"] });

document.body.append(opener.dialog);
bar.translate();
show((await desk.restore()) ? "puzzle" : "home");
await openLink();
document.body.dataset.ready = "true";
