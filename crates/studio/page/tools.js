/** The buttons of a view. Each stays the same element for as long as its id is offered. */

import { button, el } from "./dom.js";
import { sleep } from "./player.js";
import { arrange, iconButton, label, write } from "./update.js";
import { t } from "./words.js";

/** The milliseconds between two steps of a replay. */
const REPLAY_PAUSE = 350;

/** A row with so many digits or letters is a keypad. */
const FEWEST_KEYS = 4;
const KEYS_A_LINE = 10;

export class Tools {
  element = el("div", { id: "controls" });
  /** @type {Map<string, HTMLElement>} */
  #buttons = new Map();
  /** By the id of their last button. @type {Map<string, HTMLElement>} */
  #rows = new Map();
  #replay = iconButton("replay-run", ["run", "pause"], () => (this.#run ? this.pause() : this.#play()));
  /** Stands for the replay that is under way. @type {object | null} */
  #run = null;

  /**
   * @param {import("./desk.js").Desk} desk
   * @param {(id: string) => Promise<void>} press
   */
  constructor(desk, press) {
    this.desk = desk;
    this.press = press;
    this.#replay.classList.add("primary", "run");
  }

  /** @param {import("./types.js").Button} wanted */
  #button({ id, label, key, on }) {
    const press = () => {
      this.pause();
      return this.press(id);
    };
    const element = this.#buttons.get(id) ?? button(`do-${id}`, "", press);
    this.#buttons.set(id, element);
    write(element, label);
    const keyName = key === " " ? "Space" : key;
    const attributes = {
      "aria-pressed": on,
      title: keyName && t("key", { key: keyName }),
      "aria-keyshortcuts": keyName,
    };
    for (const [name, value] of Object.entries(attributes)) {
      if (value === null || value === "") element.removeAttribute(name);
      else element.setAttribute(name, String(value));
    }
    return element;
  }

  /** @param {import("./types.js").Button[]} buttons */
  #row(buttons) {
    const ids = buttons.map(({ id }) => id);
    const name = ids[ids.length - 1];
    const row = this.#rows.get(name) ?? el("div", { class: "row" });
    this.#rows.set(name, row);
    const children = buttons.map((wanted) => this.#button(wanted));
    if (ids.includes("next") && ids.includes("last")) children.splice(ids.indexOf("next"), 0, this.#replay);
    const keys = buttons.filter(({ label }) => /^\w\w?$/.test(label)).length;
    row.classList.toggle("keypad", keys >= FEWEST_KEYS);
    // On a phone a long keypad has lines of equal length.
    const lines = Math.ceil(children.length / KEYS_A_LINE);
    row.style.setProperty("--columns", String(Math.ceil(children.length / lines)));
    arrange(row, children);
    return row;
  }

  /** @param {import("./types.js").View} view */
  show(view) {
    const rows = view.buttons.filter((buttons) => buttons.length > 0).map((buttons) => this.#row(buttons));
    arrange(this.element, rows);
    this.#drawReplay();
  }

  #drawReplay() {
    this.#replay.classList.toggle("running", this.#run !== null);
    label(this.#replay, this.#run ? t("pause") : t("animate"));
  }

  /** Presses a replay's `next`, and says whether it had a step left. */
  async #stepOn() {
    const before = JSON.stringify(this.desk.sitting);
    await this.press("next");
    return JSON.stringify(this.desk.sitting) !== before;
  }

  async #play() {
    const run = {};
    this.#run = run;
    this.#drawReplay();
    if (!(await this.#stepOn()) && this.#run === run) await this.press("first");
    do await sleep(REPLAY_PAUSE);
    while (this.#run === run && (await this.#stepOn()));
    if (this.#run === run) this.pause();
  }

  pause() {
    this.#run = null;
    this.#drawReplay();
  }
}
