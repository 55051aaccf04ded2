/** The frame: the three pages, the language and the theme, and what may be pasted, dropped or typed anywhere. */

import { api } from "./api.js";
import { Desk } from "./desk.js";
import { button, el, guarded, notify, redraw } from "./dom.js";
import { linked } from "./files.js";
import * as measure from "./measure.js";
import { Opener } from "./open.js";
import { Panel } from "./panel.js";
import * as versus from "./versus.js";
import { language, setLanguage, t } from "./words.js";

const [top, main] = ["top", "main"].map((id) => /** @type {HTMLElement} */ (document.getElementById(id)));
setLanguage(preference("language") ?? (navigator.language.startsWith("ja") ? "ja" : "en"));
/** @type {{kinds: import("./types.js").Kind[]}} */
const { kinds } = await api("kinds", {});
export const desk = new Desk();
const panel = new Panel(desk, kinds);
const opener = new Opener(kinds, async (record, editing, warnings = []) => {
  show("puzzle");
  await desk.open(record, editing);
  panel.board.element.focus({ preventScroll: true });
  if (warnings.length > 0) notify(warnings.join("\n"));
});
let [page, leave] = ["puzzle", () => {}];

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

/** @param {string} name */
function show(name) {
  const { dataset } = document.documentElement;
  const tab = (/** @type {string} */ id, /** @type {string} */ label) =>
    button(`page-${id}`, label, () => id !== page && show(id), { "aria-pressed": String(id === name) });
  const switchLanguage = async () => {
    setLanguage(preference("language", language === "ja" ? "en" : "ja") ?? "en");
    kinds.splice(0, kinds.length, ...(await api("kinds", {})).kinds);
    await desk.refresh();
    show(page);
  };
  const switchTheme = () => (dataset.theme = preference("theme", dataset.theme === "dark" ? "light" : "dark") ?? "");
  redraw(
    top,
    el("span", { id: "brand" }, el("img", { src: "icon.svg", alt: "" }), "Tokeru"),
    el(
      "nav",
      { class: "switch" },
      tab("puzzle", t("puzzle")),
      tab("versus", t("versus")),
      tab("measure", t("measure")),
    ),
    button("open", t("openMenu"), () => opener.show(desk.sitting.record.kind), { class: "primary" }),
    el("button", { type: "button", id: "language", onclick: switchLanguage }, t("otherLanguage")),
    button("theme", "◐", switchTheme, { "aria-label": t("theme") }),
  );
  leave();
  [page, leave] = [name, () => {}];
  const { record } = desk.sitting;
  const root = name === "puzzle" ? panel.element : el("div");
  main.replaceChildren(root);
  if (name === "puzzle") panel.draw();
  else if (name === "versus") leave = versus.mount(root);
  else leave = measure.mount(root, record, kinds.find(({ kind }) => kind === record.kind) ?? kinds[0]);
}

/** @param {Event} event */
const isTyping = ({ target }) =>
  opener.dialog.open || (target instanceof Element && target.closest("input, textarea, select"));

const openLink = guarded(async () => {
  const text = linked(location.hash);
  history.replaceState(null, "", location.pathname);
  if (text) await opener.readText(text);
});

document.addEventListener("keydown", (event) => {
  if (page === "puzzle" && !isTyping(event) && panel.key(event)) event.preventDefault();
});
document.addEventListener(
  "paste",
  guarded((event) => isTyping(event) || opener.readText(event.clipboardData?.getData("text") ?? "")),
);
document.addEventListener("dragover", (event) => event.preventDefault());
document.addEventListener(
  "drop",
  guarded((event) => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    return file ? opener.readFile(file) : opener.readText(event.dataTransfer?.getData("text") ?? "");
  }),
);
window.addEventListener("hashchange", openLink);

document.documentElement.dataset.theme =
  preference("theme") ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");

document.body.append(opener.dialog);
show("puzzle");
if (!(await desk.restore())) await desk.open(kinds[0].examples[0]);
await openLink();
document.body.dataset.ready = "true";
