/** The puzzle's page. It is built once, and every change updates its elements in place. */

import { Coach } from "./coach.js";
import { button, el, guarded } from "./dom.js";
import { EquationFields } from "./equation.js";
import { Heading } from "./heading.js";
import { kindNamed } from "./kinds.js";
import { Player } from "./player.js";
import { Stage } from "./stage.js";
import { Status } from "./status.js";
import { Tools } from "./tools.js";
import { Tour } from "./tour.js";
import { enable, iconButton, label, tell } from "./update.js";
import { t } from "./words.js";
import { isBegun, unplayed } from "./work.js";

/** @typedef {import("./types.js").Report} Report */
/** @typedef {import("./types.js").Gesture} Gesture */

class Panel {
  /** @type {Tour | null} */
  #tour = null;
  /** Is kept when the gestures so far have been played. @type {Promise<void>} */
  #played = Promise.resolve();
  #stage = new Stage((gestures) => this.#send(gestures));
  #player = new Player("tour");
  #actions = {
    undo: iconButton("undo", ["undo"], () => this.#travel(true)),
    redo: iconButton("redo", ["redo"], () => this.#travel(false)),
    hint: iconButton("hint", ["hint"], () => this.#hint()),
    check: iconButton("check", ["check"], () => this.#coach.check()),
    solution: iconButton("solution", ["solution"], () => (this.#tour ? this.#endTour() : this.#solve(false))),
  };
  #apply = button("apply", "", () => this.#follow(), { class: "primary" });
  #fromStart = button("from-start", "", () => this.#solve(true));
  #keep = button("tour-keep", "", () => this.#keepTour());
  #end = button("tour-end", "", () => this.#endTour());
  #restart = button("restart", "", () => this.desk.restart());
  #grade = button("grade", "", () => this.#coach.ask("grade"));
  #shorten = button("shorten", "", () => this.#optimise());
  #status = new Status(this.#stage.frames.element, [
    this.#apply,
    this.#fromStart,
    this.#keep,
    this.#end,
    this.#shorten,
  ]);
  #coach;
  #tools;
  #equation;
  #heading;

  /** @param {import("./desk.js").Desk} desk */
  constructor(desk) {
    const { board } = this.#stage;
    this.desk = desk;
    this.#coach = new Coach(desk);
    this.#tools = new Tools(desk, (id) => this.#send({ button: id, cursor: board.cursor }));
    this.#heading = new Heading(desk, [this.#restart, this.#grade]);
    this.#equation = new EquationFields(desk);
    const tray = el("div", { id: "tray" }, this.#tools.element, this.#player.element);
    const screen = el(
      "div",
      { id: "screen" },
      this.#heading.element,
      el("section", { id: "stage" }, this.#equation.element, board.element, tray),
      this.#status.element,
      el("div", { id: "actions" }, ...Object.values(this.#actions)),
    );
    this.element = el("div", { id: "puzzle" }, screen, this.#heading.about, this.#status.solutions.dialog);
    desk.addEventListener("open", () => {
      board.cursor = null;
      this.#tools.pause();
    });
    desk.addEventListener("view", () => this.#loadTour(null));
    desk.addEventListener("report", () => (desk.report?.status === "working" ? this.#loadTour(null) : this.draw()));
  }

  /** @param {Gesture | Gesture[]} gestures */
  #send(gestures) {
    if (!this.#tour) this.#played = this.desk.send(gestures);
    return this.#played;
  }

  /** @param {boolean} isBack */
  #travel(isBack) {
    this.#played = this.desk.travel(isBack);
  }

  async #hint() {
    await this.#played;
    await this.#coach.hint();
    this.draw();
  }

  /** Makes a hint's move, or takes back the mistakes that it has found. */
  async #follow() {
    await this.#played;
    const apply = this.#coach.verdict?.apply;
    if (!apply) return;
    this.#played = this.desk.put(apply.sitting, apply.gestures);
    this.#stage.board.element.focus({ preventScroll: true });
  }

  /** @param {boolean} isFromStart */
  async #solve(isFromStart) {
    await this.#played;
    const { sitting, view } = this.desk;
    const fresh = unplayed(sitting.record);
    const goesOn = !isFromStart && !sitting.editing && !view?.finished && isBegun(sitting);
    const start = { record: goesOn ? sitting.record : fresh, desk: {}, editing: false };
    /** @param {Report} answer */
    const begin = (answer) => {
      if (answer.status === "unsolvable" && goesOn) return { ...answer, text: t("cannotBeWon"), isStuck: true };
      if (!answer.steps) return answer;
      this.#loadTour(new Tour(start, answer.steps, () => this.draw()));
      return { status: "tour", text: goesOn ? t("tourOnward") : t("tourFromStart") };
    };
    await this.#coach.ask("steps", begin, () => (goesOn ? { puzzle: undefined, sitting: start } : { puzzle: fresh }));
    await this.#tour?.show(0);
  }

  /** Seeks a shorter solution than the one that has been played. */
  #optimise() {
    const { record } = this.desk.sitting;
    const puzzle = { ...unplayed(record), solution: record.progress };
    return this.#coach.ask(
      "optimise",
      (report) => ({ ...report, scene: undefined }),
      () => ({ puzzle }),
    );
  }

  /** @param {Tour | null} tour */
  #loadTour(tour) {
    const { frames } = this.#stage;
    this.#tour = tour;
    this.#player.load(
      tour && {
        last: tour.last,
        pause: tour.pause,
        show: (index) => tour.show(index),
        linger: () => frames.ended,
        halt: () => frames.pause(),
      },
    );
    this.draw();
  }

  #endTour() {
    this.#stage.board.element.focus({ preventScroll: true });
    this.#played = this.desk.refresh();
    this.#loadTour(null);
  }

  #keepTour() {
    if (!this.#tour) return;
    this.#stage.board.element.focus({ preventScroll: true });
    this.#played = this.desk.put({ ...this.desk.sitting, record: this.#tour.record });
  }

  /** @param {import("./types.js").View} view */
  #verdict(view) {
    const verdict = this.#coach.verdict;
    const isFinished = view.finished && (this.#tour !== null || !this.desk.sitting.editing);
    const isPlain = !verdict || verdict.status === "tour";
    if (isFinished && isPlain) return { status: "solved", text: this.#tour ? t("tourEnded") : t("finished") };
    return verdict?.status === "tour" && !this.#tour ? null : verdict;
  }

  /** @param {import("./types.js").Kind} kind */
  #drawButtons(kind) {
    const { desk } = this;
    const { undo, redo, hint, check, solution } = this.#actions;
    const { editing } = desk.sitting;
    const solves = kind.engines.length > 0;
    const verdict = this.#coach.verdict;
    const isTouring = this.#tour !== null;
    for (const name of /** @type {const} */ (["undo", "redo", "hint", "check", "solution"])) {
      label(this.#actions[name], t(name));
    }
    enable(undo, desk.past.length > 0 && !isTouring);
    enable(redo, desk.future.length > 0 && !isTouring);
    hint.hidden = !solves || editing;
    hint.dataset.stage = String(this.#coach.stage);
    check.hidden = hint.hidden;
    solution.hidden = !solves;
    solution.setAttribute("aria-pressed", String(isTouring));
    tell(this.#apply, verdict?.apply && (verdict.status === "hint" ? t("applyMove") : t("takeBack")));
    tell(this.#fromStart, verdict?.isStuck && t("solveFromStart"));
    tell(this.#keep, isTouring && !editing && t("playOnFromHere"));
    tell(this.#end, isTouring && t("backToWork"));
    const hasWon = desk.view?.finished && isBegun(desk.sitting) && !editing && !isTouring;
    tell(this.#shorten, kind.optimises && hasWon && !verdict && t("shorten"));
    tell(this.#restart, !editing && t("restart"));
    tell(this.#grade, solves && t("grade"));
  }

  draw() {
    const { sitting, view: own } = this.desk;
    const kind = kindNamed(sitting.record.kind);
    if (!own || !kind) return;
    const view = this.#tour?.view ?? own;
    const verdict = this.#verdict(view);
    const [help, ...notes] = own.help.split("\n");
    this.#stage.board.element.setAttribute("aria-label", kind.title);
    this.#stage.show(view, verdict, view !== own);
    this.#heading.show(kind, notes);
    this.#tools.show(own);
    this.#equation.show();
    this.#drawButtons(kind);
    this.element.dataset.kind = kind.kind;
    this.element.toggleAttribute("data-touring", this.#tour !== null);
    this.element.toggleAttribute("data-solved", view.finished && !sitting.editing && !this.#tour);
    // It scrolls to its newest words, so all that takes room from it comes first.
    this.#status.show(verdict, view, this.#tour ? undefined : help);
  }

  translate() {
    this.#coach.forget();
    this.#loadTour(null);
    this.#stage.frames.draw();
  }

  pause() {
    this.#player.pause();
    this.#stage.frames.pause();
    this.#tools.pause();
  }

  /**
   * Handles a key, and says whether it meant anything.
   * @param {KeyboardEvent} event
   */
  key(event) {
    const name = event.key.toLowerCase();
    if (event.altKey || this.element.querySelector("dialog[open], :popover-open")) return false;
    if (event.ctrlKey || event.metaKey) {
      const travels = !this.#tour && (name === "z" || name === "y");
      if (travels) this.#travel(name === "z" && !event.shiftKey);
      return travels;
    }
    const isOnButton = event.target instanceof HTMLButtonElement;
    /** @type {Record<string, (() => unknown) | false>} */
    const actions = this.#tour
      ? {
          arrowleft: () => this.#player.step(-1),
          arrowright: () => this.#player.step(1),
          " ": !isOnButton && (() => this.#player.toggle()),
          escape: () => this.#endTour(),
        }
      : { "?": !this.#actions.hint.hidden && (() => this.#hint()) };
    const action = actions[name];
    if (action) guarded(action)();
    return Boolean(action) || (!this.#tour && this.#stage.board.key(event));
  }
}

/**
 * @param {HTMLElement} root
 * @param {import("./types.js").Context} context
 * @returns {import("./types.js").Page}
 */
export function mount(root, { desk }) {
  const panel = new Panel(desk);
  root.append(panel.element);
  return {
    enter: () => panel.draw(),
    leave: () => panel.pause(),
    translate: () => panel.translate(),
    key: (event) => panel.key(event),
  };
}
