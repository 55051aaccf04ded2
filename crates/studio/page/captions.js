/** Words on elements that are built once, and so have to follow the language. */

import { el } from "./dom.js";
import { t } from "./words.js";

/** @typedef {import("./words.js").Word} Word */

export class Captions {
  /** @type {(() => void)[]} */
  #writers = [];

  /** @param {() => void} write */
  #keep(write) {
    write();
    this.#writers.push(write);
  }

  /**
   * @param {Word} word
   * @param {Record<string, string | number>} [values]
   */
  text(word, values) {
    const node = new Text();
    this.#keep(() => (node.data = t(word, values)));
    return node;
  }

  /**
   * Gives a name to an element that has no words.
   * @template {Element} E
   * @param {Word} word
   * @param {E} element
   */
  name(word, element) {
    for (const name of ["aria-label", "title"]) this.#keep(() => element.setAttribute(name, t(word)));
    return element;
  }

  /**
   * @param {Word} word
   * @param {HTMLElement} control
   */
  field(word, control) {
    return el("label", { class: "field" }, el("span", {}, this.text(word)), control);
  }

  translate() {
    for (const write of this.#writers) write();
  }
}
