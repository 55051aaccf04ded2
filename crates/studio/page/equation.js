/** The fields in which a cryptarithm is set. Each change goes to the editor as a button whose id holds the text. */

import { Captions } from "./captions.js";
import { el, select } from "./dom.js";

const BASES = Array.from({ length: 35 }, (_, index) => String(index + 2));

export class EquationFields {
  #desk;
  #captions = new Captions();
  /** The changes that the desk has yet to answer. Until it has, the fields know better than it does. */
  #unanswered = 0;
  #equation = el("input", {
    id: "equation",
    placeholder: "SEND + MORE = MONEY",
    autocapitalize: "characters",
    autocomplete: "off",
    spellcheck: "false",
  });
  #base = select(
    "equation-base",
    BASES.map((base) => [base, base]),
  );
  element = el(
    "div",
    { id: "equation-fields", hidden: true },
    this.#captions.field("equation", this.#equation),
    this.#captions.field("equationBase", this.#base),
  );

  /** @param {import("./desk.js").Desk} desk */
  constructor(desk) {
    this.#desk = desk;
    this.#equation.addEventListener("input", () => this.#send(`equation:${this.#equation.value}`));
    this.#base.addEventListener("change", () => this.#send(`base:${this.#base.value}`));
  }

  show() {
    const { record, editing } = this.#desk.sitting;
    this.element.hidden = !editing || typeof record.equation !== "string";
    if (this.element.hidden || this.#unanswered > 0) return;
    this.#captions.translate();
    if (this.#equation.value !== record.equation) this.#equation.value = String(record.equation);
    this.#base.value = String(record.base ?? 10);
  }

  /** @param {string} button */
  async #send(button) {
    this.#unanswered++;
    await this.#desk.send({ button }).finally(() => this.#unanswered--);
  }
}
