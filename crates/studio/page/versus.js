/** The Versus page: the two fields, the controls, and a card over the fields while no match runs. */

import { Captions } from "./captions.js";
import { el } from "./dom.js";
import { Gamepad } from "./gamepad.js";
import { icon } from "./icons.js";
import { Match } from "./match.js";
import { drawScene } from "./scene.js";
import { t } from "./words.js";

/** @typedef {import("./words.js").Word} Word */
/** @typedef {import("./match.js").Phase} Phase */

const LEVELS = /** @type {const} */ (["easy", "medium", "hard", "best"]);
/** @type {Record<string, Word>} */
const RESULTS = { won: "won", lost: "lost", draw: "drawn" };
/** @type {Record<Phase, Word>} */
const HEADINGS = { ready: "versusReady", running: "versusRunning", paused: "paused", over: "drawn" };
/** @type {Record<Phase, Word>} */
const ACTIONS = { ready: "start", running: "resume", paused: "resume", over: "playAgain" };
/** The milliseconds for which a result ignores the keys that were still being hammered. */
const AFTERMATH = 700;

class Versus {
  #match = new Match();
  #captions = new Captions();
  #gamepad = new Gamepad((key) => this.#match.press(key), this.#captions);
  #level = el(
    "select",
    { id: "versus-level", onchange: () => this.#reset() },
    ...LEVELS.map((value) => el("option", { value }, this.#captions.text(value))),
  );
  #bot = this.#captions.field("bot", this.#level);
  #start = el("button", { id: "versus-start", type: "button", class: "primary", onclick: () => this.#toggle() });
  #new = el("button", { id: "versus-new", type: "button", onclick: () => this.#reset() });
  #pause = el("button", { id: "versus-pause", type: "button", onclick: () => this.#toggle() }, icon("hold"));
  #heading = el("h1");
  #detail = el("p");
  #help = el("p", { id: "versus-help", class: "aside" });
  #board = el("div", { id: "versus-board", role: "img", tabindex: "-1" });
  #card = el(
    "div",
    { id: "versus-card" },
    el("div", { id: "versus-status", role: "status" }, this.#heading, this.#detail),
    el("div", { class: "row" }, this.#bot, this.#start, this.#new),
    this.#help,
  );
  #stoppedAt = 0;
  #desk;
  element = el(
    "div",
    { id: "versus" },
    el("div", { id: "versus-stage" }, this.#board, this.#card),
    this.#gamepad.moves,
    this.#captions.name("pause", this.#pause),
    this.#gamepad.actions,
  );

  /** @param {import("./desk.js").Desk} desk It knows the device in hand. */
  constructor(desk) {
    this.#desk = desk;
    this.#new.append(this.#captions.text("newGame"));
    this.#gamepad.steerOn(this.#board);
    this.#match.addEventListener("phase", () => this.#changePhase());
    this.#match.addEventListener("standing", () => this.#drawStanding());
    window.addEventListener("blur", () => this.leave());
    document.addEventListener("visibilitychange", () => this.leave());
    this.#match.reset(this.#level.value);
  }

  enter() {
    this.#drawCard();
    this.#match.refresh();
  }

  leave() {
    this.#match.pause();
  }

  translate() {
    this.#match.pause();
    this.#captions.translate();
    if (this.#match.standing) this.enter();
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const { phase } = this.#match;
    if (event.ctrlKey || event.metaKey || event.altKey) return false;
    if (event.key.toLowerCase() === "p" || (event.key === "Escape" && phase === "running")) {
      if (!event.repeat) this.#toggle();
      return true;
    }
    if (phase === "running") return this.#gamepad.key(event);
    return phase === "over" && event.key === " " && (event.repeat || event.timeStamp < this.#stoppedAt + AFTERMATH);
  }

  #reset() {
    this.#match.reset(this.#level.value);
    this.#match.refresh();
  }

  #toggle() {
    if (this.#match.phase === "running") return this.#match.pause();
    if (this.#match.phase === "over") this.#match.reset(this.#level.value);
    this.#match.start();
  }

  #changePhase() {
    const isRunning = this.#match.phase === "running";
    const hasFocus = this.element.contains(document.activeElement) && document.activeElement !== this.#level;
    this.#gamepad.releaseAll();
    this.#stoppedAt = performance.now();
    this.#drawCard();
    if (isRunning || hasFocus) (isRunning ? this.#board : this.#start).focus({ preventScroll: true });
  }

  #drawCard() {
    const { phase, standing, failure } = this.#match;
    const result = phase === "over" ? standing?.result : null;
    this.element.dataset.phase = phase;
    this.element.dataset.result = result ?? "";
    this.#heading.textContent = t(result ? RESULTS[result] : HEADINGS[phase]);
    this.#detail.textContent = failure || (phase === "ready" ? t("versusRules") : this.#score());
    this.#start.textContent = t(ACTIONS[phase]);
    this.#help.textContent = t(this.#desk.device === "touch" ? "versusTouch" : "versusKeys");
    this.#bot.hidden = phase === "paused";
    this.#new.hidden = phase !== "paused";
    this.#pause.disabled = phase !== "running";
    this.#card.hidden = phase === "running";
  }

  #score() {
    const [yours, bots] = this.#match.standing?.scores ?? [0, 0];
    return t("versusScore", { yours, bots });
  }

  #drawStanding() {
    const { standing } = this.#match;
    if (!standing) return;
    this.#board.replaceChildren(drawScene(standing.scene));
    this.#board.setAttribute("aria-label", this.#score());
    this.#board.dataset.moves = String(standing.placed[0]);
  }
}

/**
 * @param {HTMLElement} root
 * @param {import("./types.js").Context} context
 * @returns {import("./types.js").Page}
 */
export function mount(root, { desk }) {
  const versus = new Versus(desk);
  root.append(versus.element);
  return versus;
}
