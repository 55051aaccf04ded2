/** A run of pictures that can be played, paused, stepped through and wound to any place. */

import { el, guarded } from "./dom.js";
import { enable, iconButton, label, write } from "./update.js";
import { t } from "./words.js";

/**
 * @typedef {object} Reel
 * @property {number} last The index of its last picture.
 * @property {number} pause The milliseconds between two pictures.
 * @property {(index: number) => unknown} show
 * @property {() => Promise<unknown>} [linger] Holds the next picture back.
 * @property {() => unknown} [halt] Stops whatever the present picture has set off.
 */

/** @param {number} milliseconds */
export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

export class Player {
  /** @type {Reel | null} */
  #reel = null;
  #index = 0;
  /** Stands for the run that is under way. @type {object | null} */
  #run = null;
  /** Is kept when the last run has ended. @type {Promise<void>} */
  ended = Promise.resolve();
  #back;
  #toggle;
  #next;
  /** @type {HTMLInputElement} */
  #slider = el("input", { type: "range", min: 0, oninput: () => this.#wind(this.#slider.valueAsNumber) });
  #place = el("span", { class: "place" });

  /** @param {string} id Its controls have ids that start with this. */
  constructor(id) {
    this.#back = iconButton(`${id}-back`, ["back"], () => this.step(-1));
    this.#toggle = iconButton(`${id}-run`, ["run", "pause"], () => this.toggle());
    this.#next = iconButton(`${id}-next`, ["next"], () => this.step(1));
    this.#toggle.classList.add("primary", "run");
    this.#slider.id = `${id}-slider`;
    this.#place.id = `${id}-place`;
    const controls = [this.#back, this.#toggle, this.#next, this.#slider, this.#place];
    this.element = el("div", { id, class: "player", hidden: true }, ...controls);
  }

  /**
   * @param {Reel | null} reel
   * @param {number} index Where it stands. That picture is not shown again.
   */
  load(reel, index = 0) {
    this.#run = null;
    this.#reel = reel;
    this.#index = index;
    this.draw();
  }

  /** @param {number} index */
  async #go(index) {
    if (!this.#reel) return;
    this.#index = Math.max(0, Math.min(this.#reel.last, index));
    this.draw();
    await this.#reel.show(this.#index);
  }

  /** @param {number} index */
  #wind(index) {
    this.pause();
    return this.#go(index);
  }

  /** @param {number} change */
  step(change) {
    return this.#wind(this.#index + change);
  }

  pause() {
    if (this.#run) this.#reel?.halt?.();
    this.#run = null;
    this.draw();
  }

  /** Plays on, or from the start if it is at the end. */
  play() {
    const reel = this.#reel;
    if (!reel) return;
    const run = {};
    this.#run = run;
    const playAll = async () => {
      await this.#go(this.#index === reel.last ? 0 : this.#index);
      while (this.#run === run && this.#index < reel.last) {
        await reel.linger?.();
        await sleep(reel.pause);
        if (this.#run === run) await this.#go(this.#index + 1);
      }
    };
    this.ended = guarded(playAll)().then(() => {
      if (this.#run === run) this.#run = null;
      this.draw();
    });
  }

  toggle() {
    if (this.#run) this.pause();
    else this.play();
  }

  draw() {
    const last = this.#reel?.last ?? 0;
    this.element.hidden = !this.#reel;
    this.#toggle.classList.toggle("running", this.#run !== null);
    label(this.#back, t("back"));
    label(this.#toggle, this.#run ? t("pause") : t("animate"));
    label(this.#next, t("next"));
    enable(this.#back, this.#index > 0);
    enable(this.#next, this.#index < last);
    this.#slider.setAttribute("aria-label", t("stepNumber"));
    this.#slider.max = String(last);
    this.#slider.value = String(this.#index);
    write(this.#place, `${this.#index} / ${last}`);
    this.#place.style.minWidth = `${2 * String(last).length + 2}ch`;
  }
}
