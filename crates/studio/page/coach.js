/** What a player has asked about a position: a hint, a check, a grade or a solution. It lasts until the position changes. */

import { t } from "./words.js";

/** @typedef {import("./types.js").Report} Report */

/** @type {(hint: Report) => Report} */
const asCheck = (hint) =>
  ["hint", "ambiguous"].includes(hint.status) ? { status: "correct", text: t("noMistakes") } : hint;

export class Coach {
  /** @type {Report | null} */
  #report = null;
  #position = "";
  /** How often Hint was pressed for it. Anything else that was asked for has none. */
  #presses = 0;

  /** @param {import("./desk.js").Desk} desk */
  constructor(desk) {
    this.desk = desk;
    desk.addEventListener("open", () => this.forget());
    desk.addEventListener("report", () => {
      if (!desk.report) this.forget();
      this.#report = desk.report;
      this.#position = JSON.stringify(desk.sitting.record);
    });
    // Choosing a tool or picking up a card, as one does to follow a hint, leaves the hint in place.
    desk.addEventListener("view", () => {
      const isMoved = this.#position !== JSON.stringify(desk.sitting.record);
      if (isMoved || this.#report?.status === "working" || desk.sitting.editing) this.forget();
    });
  }

  forget() {
    this.#report = null;
    this.#presses = 0;
  }

  /** The stages of a hint that are shown, from 0 to 3. */
  get stage() {
    return this.#report?.status === "hint" ? Math.min(this.#presses || 1, this.#report.reveals?.length ?? 0) : 0;
  }

  /** @returns {import("./status.js").Verdict | null} */
  get verdict() {
    if (this.desk.sitting.editing) return this.desk.report;
    const report = this.#report;
    if (!report?.reveals) return report;
    const { status, reveals, apply } = report;
    const index = (this.stage || reveals.length) - 1;
    const hasMore = index + 1 < reveals.length;
    return {
      status,
      ...reveals[index],
      earlier: reveals[index - 1]?.text,
      hasMore,
      apply: hasMore ? undefined : apply,
    };
  }

  /**
   * @param {string} route
   * @param {(report: Report) => Report} [adapt]
   * @param {() => object} [options]
   */
  ask(route, adapt, options) {
    this.forget();
    return this.desk.ask(route, adapt, options);
  }

  #sitting = () => ({ puzzle: undefined, sitting: this.desk.sitting });

  /** Each press on one position reveals one more stage. */
  async hint() {
    const isKnown = this.#presses > 0 && ["hint", "working"].includes(this.#report?.status ?? "working");
    if (isKnown) {
      this.#presses++;
      return;
    }
    const asked = this.ask("guide", undefined, this.#sitting);
    this.#presses = 1;
    await asked;
  }

  check() {
    return this.ask("guide", asCheck, this.#sitting);
  }
}
