/** The open puzzle with its history. It is stored after every change, so a reload loses nothing. */

import { api, Latest } from "./api.js";
import { guarded, notify } from "./dom.js";
import { t } from "./words.js";

/** @typedef {import("./types.js").Sitting} Sitting */
/** @typedef {import("./types.js").View} View */
/** @typedef {import("./types.js").Report} Report */

const KEY = "tokeru-studio";
const VERSION = 1;
const LONGEST_HISTORY = 500;

/** @param {Sitting} sitting What undo should notice of it. */
const substance = ({ record, desk: { tool: _, ...desk } }) => JSON.stringify([record, desk]);

/** @param {import("./types.js").PuzzleRecord} record */
export const unplayed = ({ progress: _, marks: __, ...record }) => record;

export class Desk extends EventTarget {
  /** @type {Sitting} */
  sitting = { record: { kind: "" }, desk: {}, editing: false };
  /** @type {View | null} */
  view = null;
  /** @type {Sitting[]} */
  past = [];
  /** @type {Sitting[]} */
  future = [];
  /** The editor's verdict, or a hint, a check or a grade. @type {Report | null} */
  report = null;
  #queue = Promise.resolve();
  #pending = 0;
  #search = new Latest();
  #isStroking = false;
  #mayStore = true;

  /** Brings back the stored work, and says whether there was any. */
  async restore() {
    try {
      const stored = JSON.parse(localStorage.getItem(KEY) ?? "null");
      if (!stored) return false;
      this.#mayStore = stored.version === VERSION;
      if (!this.#mayStore) throw new Error(t("newerWork"));
      ({ sitting: this.sitting, past: this.past, future: this.future } = stored);
      await this.#apply(this.sitting);
      return true;
    } catch (error) {
      notify(error instanceof Error ? error.message : String(error));
      return false;
    }
  }

  #store() {
    // Storage is small, so old history gives way to the work itself.
    for (const kept of this.#mayStore ? [LONGEST_HISTORY, 20, 0] : []) {
      const [past, future] = [this.past, this.future].map((list) => list.slice(Math.max(0, list.length - kept)));
      try {
        return localStorage.setItem(KEY, JSON.stringify({ version: VERSION, sitting: this.sitting, past, future }));
      } catch {
        if (kept === 0) notify(t("cannotStore"));
      }
    }
  }

  /**
   * Runs changes one after another, since each starts from the last one's sitting.
   * @param {() => Promise<void>} change
   */
  #enqueue(change) {
    document.body.dataset.pending = String(++this.#pending);
    this.#queue = this.#queue.then(guarded(change)).then(() => {
      document.body.dataset.pending = String(--this.#pending);
    });
    return this.#queue;
  }

  /**
   * @param {Sitting} sitting
   * @param {import("./types.js").Gesture[]} gestures
   * @param {(next: Sitting) => void} remember Updates the history, once the server has agreed.
   */
  async #apply(sitting, gestures = [], remember = () => {}) {
    const isSlow = this.view?.buttons.flat().some(({ id, slow }) => slow && id === gestures[0]?.button);
    this.#search.next();
    if (isSlow) this.#tell({ status: "working", text: t("working") });
    const answer = await api(isSlow ? "act?seconds=10" : "act", { sitting, gestures }).finally(
      () => (this.report = null),
    );
    remember(answer.sitting);
    ({ sitting: this.sitting, view: this.view } = answer);
    this.past.splice(0, this.past.length - LONGEST_HISTORY);
    this.#store();
    if (this.sitting.editing) this.#review();
    this.dispatchEvent(new Event("view"));
  }

  #advance() {
    this.past.push(this.sitting);
    this.future = [];
  }

  /** @param {Report} report */
  #tell(report) {
    this.report = report;
    this.dispatchEvent(new Event("report"));
  }

  /** A quick look first, which never waits behind other searches. */
  async #review() {
    const [signal, body] = [this.#search.next(), { sitting: this.sitting }];
    this.report = { status: "working", text: t("checking") };
    try {
      const quick = await api("review?seconds=0.3", body, signal);
      this.#tell(quick.limit ? await api("review", body, signal) : quick);
    } catch (error) {
      if (!signal.aborted && error instanceof Error) this.#tell({ status: "error", text: error.message });
    }
  }

  /**
   * Asks a route about the puzzle, and shows the report.
   * @param {string} route
   * @param {(report: Report) => Report} adapt
   * @param {() => object} options More keys, which are made once the gestures before have been played.
   */
  async ask(route, adapt = (report) => report, options = () => ({})) {
    await this.#queue;
    const signal = this.#search.next();
    this.#tell({ status: "working", text: t("working") });
    const body = { puzzle: this.sitting.record, scene: true, ...options() };
    const answer = await api(route, body, signal).catch((error) => {
      return { status: "error", text: error.message };
    });
    if (!signal.aborted) this.#tell(adapt(answer));
  }

  /** @param {import("./types.js").Gesture} gesture */
  send(gesture) {
    return this.#enqueue(() =>
      this.#apply(this.sitting, [gesture], (next) => {
        // Picking up a card is no step to undo, and a whole drag is one.
        const isPlayed = JSON.stringify(next.record) !== JSON.stringify(this.sitting.record);
        const isStep = isPlayed || (this.view?.drag === "paint" && substance(next) !== substance(this.sitting));
        this.#isStroking &&= gesture.stroke !== undefined;
        if (isStep && !this.#isStroking) this.#advance();
        this.#isStroking ||= isStep;
      }),
    );
  }

  /**
   * Opening is a step too, so undo brings back the puzzle before.
   * @param {import("./types.js").PuzzleRecord} record
   * @param {boolean} editing
   */
  open(record, editing = false) {
    return this.#enqueue(async () => {
      await this.#apply({ record, desk: {}, editing }, [], () => {
        if (this.sitting.record.kind) this.#advance();
        this.dispatchEvent(new Event("open"));
      });
    });
  }

  /** Asks for the same view again, as a new language needs. */
  refresh() {
    return this.#enqueue(() => this.#apply(this.sitting));
  }

  /** @param {boolean} editing */
  async restart(editing) {
    await this.#queue;
    return this.open(unplayed(this.sitting.record), editing);
  }

  /** @param {string} title */
  rename(title) {
    return this.#enqueue(() => {
      const record = { ...this.sitting.record, title: title || undefined };
      return this.#apply({ ...this.sitting, record }, [], () => this.#advance());
    });
  }

  /** @param {boolean} isBack */
  travel(isBack) {
    return this.#enqueue(async () => {
      const [from, to] = isBack ? [this.past, this.future] : [this.future, this.past];
      const wanted = from.pop();
      if (wanted) await this.#apply(wanted, [], () => to.push(this.sitting));
    });
  }
}
