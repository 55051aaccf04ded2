/** The home page: the puzzle of the day, and a picture of each kind. */

import { dailyOrder, makeDaily } from "./daily.js";
import { button, el, guarded, redraw } from "./dom.js";
import { kindNamed } from "./kinds.js";
import { emblem, played } from "./samples.js";
import { language, t } from "./words.js";

/** @typedef {import("./types.js").Kind} Kind */

class Home {
  /** The frame of each picture by its kind, or by its date. @type {Map<string, HTMLElement>} */
  #frames = new Map();
  /** @type {Map<string, import("./types.js").PuzzleRecord>} */
  #dailies = new Map();
  #day = dailyOrder(new Date());
  #isEntered = false;
  #painting = Promise.resolve();

  /**
   * @param {HTMLElement} root
   * @param {import("./types.js").Context} context
   */
  constructor(root, context) {
    this.root = root;
    this.context = context;
    this.#draw();
  }

  enter() {
    this.#isEntered = true;
    const day = dailyOrder(new Date());
    const isNewDay = day.date !== this.#day.date;
    this.#day = day;
    if (isNewDay) this.#draw();
    this.#painting = this.#painting.then(guarded(() => this.#paint()));
  }

  leave() {
    this.#isEntered = false;
  }

  translate() {
    // Some pictures have words in them.
    this.#frames.clear();
    this.#draw();
    if (this.#isEntered) this.enter();
  }

  /** The kinds that can be solved, and not only watched. */
  get #kinds() {
    return this.context.kinds.filter(({ engines }) => engines.length > 0);
  }

  /** @param {string} name */
  #frame(name) {
    const frame = this.#frames.get(name) ?? el("span", { class: "sample" });
    this.#frames.set(name, frame);
    return frame;
  }

  async #daily() {
    const day = this.#day;
    const record = this.#dailies.get(day.date) ?? (await makeDaily(day));
    this.#dailies.set(day.date, record);
    return record;
  }

  /** Draws the missing pictures one at a time, and only while they can be seen, so that a game never waits. */
  async #paint() {
    /** @type {(name: string, draw: () => Promise<Element>) => Promise<void>} */
    const paint = async (name, draw) => {
      const frame = this.#frame(name);
      if (this.#isEntered && !frame.firstChild) frame.append(await draw());
    };
    const daily = guarded(paint)(this.#day.date, async () => played(await this.#daily()));
    for (const kind of this.#kinds) await paint(kind.kind, () => emblem(kind));
    await daily;
  }

  #dailyCard() {
    const { date, order } = this.#day;
    const day = new Date(`${date}T12:00`).toLocaleDateString(language, {
      weekday: "long",
      month: "long",
      day: "numeric",
    });
    const play = async () => this.context.open(await this.#daily());
    return el(
      "section",
      { id: "daily-card", "aria-labelledby": "daily-heading" },
      this.#frame(date),
      el(
        "div",
        { class: "stack" },
        el("h2", { id: "daily-heading" }, t("daily")),
        el("p", { id: "daily-kind" }, kindNamed(order.kind)?.title),
        el("p", { class: "aside" }, day, el("br"), `${order.size.join(" × ")} · ${t(order.level)}`),
        el(
          "div",
          { class: "row" },
          button("daily", t("play"), play, { class: "primary" }),
          button("daily-rules", t("rules"), () => this.context.introduce(order.kind)),
        ),
      ),
    );
  }

  /**
   * @param {string} title
   * @param {Kind[]} kinds
   */
  #gallery(title, kinds) {
    /** @param {Kind} kind */
    const tile = ({ kind, title }) => {
      const onclick = () => this.context.introduce(kind);
      return el("button", { type: "button", id: `home-${kind}`, onclick }, this.#frame(kind), el("span", {}, title));
    };
    return el("section", { class: "stack" }, el("h2", {}, title), el("div", { class: "gallery" }, ...kinds.map(tile)));
  }

  #draw() {
    const kinds = this.#kinds;
    const games = kinds.filter(({ moves }) => moves);
    const pencil = kinds.filter(({ moves }) => !moves);
    const welcome = el("div", { id: "welcome" }, el("h1", {}, t("welcome")), el("p", {}, t("welcomeMore")));
    redraw(
      this.root,
      el(
        "div",
        { id: "home" },
        el("div", { id: "hero" }, welcome, this.#dailyCard()),
        this.#gallery(t("pencilKinds"), pencil),
        this.#gallery(t("movingKinds"), games),
      ),
    );
  }
}

/** @type {(root: HTMLElement, context: import("./types.js").Context) => import("./types.js").Page} */
export const mount = (root, context) => new Home(root, context);
