/** A command line that gives the same figures as the page, with a button to copy it. */

import { el, notify } from "./dom.js";
import { t } from "./words.js";

export class Command {
  #code;

  /**
   * @param {string} id
   * @param {import("./captions.js").Captions} captions
   * @param {HTMLElement[]} buttons For what else the command needs.
   */
  constructor(id, captions, ...buttons) {
    this.#code = el("code", { id });
    const copy = el(
      "button",
      { id: `${id}-copy`, type: "button", onclick: () => this.#copy() },
      captions.text("copyCommand"),
    );
    this.element = el(
      "div",
      { class: "command", hidden: true },
      el("h3", {}, captions.text("sameFigures")),
      el("div", { class: "row small" }, ...buttons, copy),
      this.#code,
    );
  }

  /** @param {string} line An empty one hides it. */
  show(line) {
    // A line breaks only between one flag and the next.
    const parts = line.split(/ (?=--)|(?<=;) /).flatMap((part) => [" ", el("span", {}, part)]);
    this.#code.replaceChildren(...parts.slice(1));
    this.element.hidden = !line;
  }

  async #copy() {
    await navigator.clipboard.writeText(this.#code.textContent ?? "");
    notify(t("commandCopied"));
  }
}
