/** The verdict, the game's own message and the help, with the buttons that answer them. */

import { el } from "./dom.js";
import { Solutions } from "./solutions.js";
import { tell, write } from "./update.js";
import { t } from "./words.js";

/**
 * @typedef {object} Staging
 * @property {import("./types.js").Shape[]} [marks]
 * @property {string} [earlier] The text of the stage before.
 * @property {boolean} [hasMore] Whether another stage follows.
 */
/** @typedef {import("./types.js").Report & Staging} Verdict */

/** A sign for each verdict, so that none is told by colour alone. @type {Record<string, string>} */
const SIGNS = {
  unique: "✓",
  solved: "✓",
  correct: "✓",
  ambiguous: "≠",
  unsolvable: "✗",
  mistake: "✗",
  error: "!",
  unknown: "?",
};

export class Status {
  #sign = el("b", { "aria-hidden": "true" });
  #earlier = el("span", { class: "earlier" });
  #latest = el("span");
  #more = el("span", { id: "more", class: "aside" });
  #verdict = el("p", { class: "verdict" }, this.#sign, el("span", {}, this.#earlier, this.#latest, this.#more));
  #message = el("p", { id: "message" });
  #help = el("p", { id: "help", class: "aside" });
  #words = el("div", { id: "words" }, el("div", { role: "status" }, this.#verdict, this.#message), this.#help);
  solutions = new Solutions();

  /**
   * @param {HTMLElement} player
   * @param {HTMLElement[]} offers
   */
  constructor(player, offers) {
    const buttons = el("div", { id: "offers" }, ...offers, this.solutions.element);
    this.element = el("div", { id: "status" }, player, this.#words, buttons);
  }

  /**
   * @param {Verdict | null} verdict
   * @param {{message: string, refused?: boolean}} view
   * @param {string | undefined} help
   */
  show(verdict, { message, refused = false }, help) {
    const { status = "", text = "", earlier = "" } = verdict ?? {};
    const known = earlier && text.startsWith(`${earlier}\n`) ? `${earlier}\n` : "";
    const latest = text.slice(known.length);
    const isNew = latest !== this.#latest.textContent || (!verdict && message !== this.#message.textContent);
    this.element.dataset.status = status;
    this.#verdict.hidden = !verdict;
    write(this.#sign, SIGNS[status] ?? "");
    write(this.#earlier, known);
    write(this.#latest, latest);
    tell(this.#more, verdict?.hasMore && t("hintAgain"));
    tell(this.#message, message);
    this.#message.classList.toggle("refused", refused);
    tell(this.#help, help);
    this.solutions.show(verdict?.scenes);
    if (refused && !isNew) this.#words.scrollTop = this.#message.offsetTop;
    else if (isNew) this.#words.scrollTop = known ? this.#latest.offsetTop - 4 : 0;
  }
}
