/** What stands round the board and seldom changes: the title and the mode above it, and the rules below. */

import { button, el } from "./dom.js";
import { exportMenu } from "./files.js";
import { tell, write } from "./update.js";
import { t } from "./words.js";

export class Heading {
  #kind = el("span", { id: "kind" });
  #name = el("h1");
  /** @type {HTMLInputElement} */
  #title = el("input", { id: "title", enterkeyhint: "done", onchange: () => this.desk.rename(this.#title.value) });
  #play = button("play", "", () => this.desk.switchMode(false));
  #set = button("set", "", () => this.desk.switchMode(true));
  #modes = el("div", { class: "switch" }, this.#play, this.#set);
  #author = el("p", { class: "aside" });
  #notes = el("p", { class: "aside" });
  #rulesHeading = el("h3");
  #rules = el("p", { id: "rules", class: "aside" });
  /** The title that the field was last given. What is being typed there is newer. @type {string | undefined} */
  #given;

  /**
   * @param {import("./desk.js").Desk} desk
   * @param {HTMLElement[]} buttons They stand above the rules.
   */
  constructor(desk, buttons) {
    this.desk = desk;
    desk.addEventListener("open", () => (this.#given = undefined));
    this.element = el("div", { id: "heading" }, el("div", {}, this.#kind, this.#name, this.#title), this.#modes);
    this.about = el(
      "aside",
      { id: "about" },
      el("div", { class: "row" }, ...buttons),
      exportMenu(() => this.#record()),
      this.#author,
      this.#notes,
      this.#rulesHeading,
      this.#rules,
    );
  }

  /** A click on Save can come before the server has taken a title that was just typed. */
  #record() {
    const { record, editing } = this.desk.sitting;
    return editing ? { ...record, title: this.#title.value || undefined } : record;
  }

  /**
   * @param {import("./types.js").Kind} kind
   * @param {string[]} notes What the view's help has beyond its first line.
   */
  show(kind, notes) {
    const { record, editing } = this.desk.sitting;
    const title = record.title ?? "";
    write(this.#kind, kind.title);
    tell(this.#name, !editing && (title || t("untitled")));
    if (title !== this.#given) this.#title.value = title;
    this.#given = title;
    this.#title.hidden = !editing;
    this.#title.placeholder = t("untitled");
    this.#title.setAttribute("aria-label", t("title"));
    this.#modes.hidden = !kind.edits;
    write(this.#play, t("play"));
    write(this.#set, t("set"));
    this.#play.setAttribute("aria-pressed", String(!editing));
    this.#set.setAttribute("aria-pressed", String(editing));
    tell(this.#author, record.author);
    tell(this.#notes, notes.join("\n"));
    tell(this.#rulesHeading, kind.rules && t("howItGoes"));
    tell(this.#rules, kind.rules);
  }
}
