/** The bar above every page. It is built once, and a new language only changes its words. */

import { el } from "./dom.js";
import { icon } from "./icons.js";
import { language, t } from "./words.js";

/** @typedef {"home" | "puzzle" | "library" | "versus" | "measure"} PageName */

/**
 * @param {HTMLElement} root
 * @param {PageName[]} pages
 * @param {{show: (page: PageName) => unknown, open: () => unknown, language: () => unknown, theme: () => unknown}} on
 */
export function header(root, pages, on) {
  /** @type {(id: string, onclick: () => unknown, picture?: Node) => HTMLButtonElement} */
  const control = (id, onclick, picture) => el("button", { type: "button", id, onclick }, picture, el("span"));
  const tabs = new Map(pages.map((name) => [name, control(`page-${name}`, () => on.show(name), icon(name))]));
  const nav = el("nav", {}, ...tabs.values());
  const open = control("open", on.open, icon("plus"));
  const otherLanguage = control("language", on.language);
  const theme = el("button", { type: "button", id: "theme", onclick: on.theme }, icon("theme"));
  const brand = el("span", { id: "brand" }, el("img", { src: "icon.svg", alt: "" }), "Tokeru");
  open.classList.add("primary");
  root.append(brand, nav, open, otherLanguage, theme);

  /** @type {(control: HTMLElement, label: string) => void} */
  const label = (control, label) => control.querySelector("span")?.replaceChildren(label);
  return {
    /** @param {PageName} shown */
    mark(shown) {
      for (const [name, tab] of tabs) tab.ariaCurrent = name === shown ? "page" : null;
    },
    translate() {
      for (const [name, tab] of tabs) label(tab, t(`${name}Tab`));
      label(open, t("open"));
      label(otherLanguage, t("otherLanguage"));
      otherLanguage.lang = language === "ja" ? "en" : "ja";
      nav.ariaLabel = t("pages");
      theme.ariaLabel = t("theme");
      theme.title = t("theme");
    },
  };
}
