/** The open entry of the library. It is stored after every change, so a reload loses nothing. */

import { api, Latest } from "./api.js";
import { Keeper, lastOpen } from "./keeper.js";
import { migrate } from "./migrate.js";
import { Queue } from "./queue.js";
import * as shelf from "./shelf.js";
import { changes } from "./store.js";
import { t } from "./words.js";
import { advanced, inMode, settled, substance, travelled, unplayed, veiled } from "./work.js";

/** @typedef {import("./types.js").PuzzleRecord} PuzzleRecord */
/** @typedef {import("./types.js").Gesture} Gesture */
/** @typedef {import("./types.js").Sitting} Sitting */
/** @typedef {import("./types.js").View} View */
/** @typedef {import("./types.js").Report} Report */
/** @typedef {import("./shelf.js").Entry} Entry */
/** @typedef {import("./work.js").Track} Track */

export { unplayed };

/** Sends `open` for another puzzle or mode, `view` after every change, `report`, and `collection` for a new one. */
export class Desk extends EventTarget {
  /** @type {View | null} */
  view = null;
  /** The editor's verdict, or a hint, a check or a grade. @type {Report | null} */
  report = null;
  /** What the person last pointed with. @type {"touch" | "mouse"} */
  device = matchMedia("(pointer: coarse)").matches ? "touch" : "mouse";
  /** The collection that the library shows, if it shows one. @type {string | undefined} */
  collection;
  #entry = shelf.entryOf({ kind: "" }, false);
  /** Each change starts from the last one's sitting. */
  #changes = new Queue();
  #keeper = new Keeper();
  #search = new Latest();
  #isStroking = false;

  constructor() {
    super();
    /** @param {PointerEvent} event */
    const notice = ({ pointerType }) => (this.device = pointerType === "mouse" ? "mouse" : "touch");
    document.addEventListener("pointerdown", notice, { capture: true });
    changes.addEventListener("foreign", () => this.#changes.add(() => this.#catchUp()));
  }

  get sitting() {
    return this.#track.sitting;
  }

  get past() {
    return this.#track.past;
  }

  get future() {
    return this.#track.future;
  }

  /** The library's card of the open puzzle. */
  get card() {
    return this.#entry.card;
  }

  get #track() {
    return this.#entry.work.track;
  }

  /** Brings back the puzzle that was open, and says whether there was one. */
  async restore() {
    await this.#changes.add(migrate);
    await this.#changes.add(async () => {
      const entry = await lastOpen();
      if (entry) await this.#take(entry);
    });
    return this.view !== null;
  }

  /**
   * Nothing changes before this has its answer, so a failure loses nothing.
   * @param {Sitting} sitting
   * @param {Gesture[]} gestures
   * @returns {Promise<{sitting: Sitting, view: View}>}
   */
  async #act(sitting, gestures = []) {
    const slow = this.view?.buttons.flat().filter((button) => button.slow) ?? [];
    const isSlow = slow.some(({ id }) => gestures.some(({ button }) => button === id));
    this.#search.next();
    if (isSlow) this.#tell({ status: "working", text: t("working") });
    try {
      return await api(isSlow ? "act?seconds=10" : "act", { sitting, gestures, device: this.device });
    } catch (error) {
      if (this.report?.status === "working") this.#tell(null);
      throw error;
    }
  }

  /** @param {View} view */
  #show(view) {
    this.view = view;
    this.report = null;
    if (this.sitting.editing) this.#review();
    this.dispatchEvent(new Event("view"));
  }

  /**
   * Makes a track the present one. The first edit of a puzzle starts a draft, and leaves the puzzle as it was.
   * @param {Track} track
   * @param {View} view
   */
  #commit(track, view) {
    const { card, work } = this.#entry;
    const { editing } = track.sitting;
    if (editing && !card.isDraft && substance(track.sitting) !== substance(this.sitting)) {
      this.#entry.work = inMode(work, false);
      this.#keeper.store(this.#entry);
      this.#entry = shelf.newEntry(work, true);
    }
    this.#entry.work = { ...work, track };
    if (!editing) this.card.isSolved = view.finished;
    this.#keeper.store(this.#entry);
    this.#show(view);
  }

  /**
   * Puts an entry on the desk.
   * @param {Entry} entry
   * @param {import("./work.js").Work} work Its work, in the mode that is wanted.
   */
  async #take(entry, work = entry.work) {
    const { sitting, view } = await this.#act(
      entry.card.isDraft || entry.card.isSolved ? work.track.sitting : veiled(work),
    );
    const isMoved = JSON.stringify(sitting) !== JSON.stringify(entry.work.track.sitting);
    const isChanged = isMoved || entry.card.revision === 0 || sitting.record.title !== entry.card.sitting.record.title;
    entry.work = { ...work, track: { ...work.track, sitting } };
    if (!sitting.editing) entry.card.isSolved = view.finished;
    this.#entry = entry;
    this.#isStroking = false;
    if (isChanged) this.#keeper.store(entry);
    else this.#keeper.touch(entry);
    this.dispatchEvent(new Event("open"));
    this.#show(view);
  }

  /** Follows what another tab has done to the open entry. */
  async #catchUp() {
    await this.#keeper.done;
    const entry = await shelf.load(this.card.id);
    if (!entry || entry.card.revision === this.card.revision) return;
    const { view } = await this.#act(entry.work.track.sitting);
    const isOtherMode = entry.work.track.sitting.editing !== this.sitting.editing;
    this.#entry = entry;
    this.#isStroking = false;
    if (isOtherMode) this.dispatchEvent(new Event("open"));
    this.#show({ ...view, frames: [] });
  }

  /** @param {Report | null} report */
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
      const report = quick.limit ? await api("review", body, signal) : quick;
      const isSpoiler = this.sitting.desk.veiled && !this.card.isDraft && ["unique", "solved"].includes(report.status);
      if (!signal.aborted) this.#tell(isSpoiler ? { status: report.status, text: t("answerHidden") } : report);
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
    await this.#changes.done;
    const signal = this.#search.next();
    this.#tell({ status: "working", text: t("working") });
    const body = { puzzle: this.sitting.record, scene: true, ...options() };
    const answer = await api(route, body, signal).catch((error) => {
      return { status: "error", text: error.message };
    });
    if (!signal.aborted) this.#tell(adapt(answer));
  }

  /** @param {Gesture | Gesture[]} given A list is one step of undo. So is a tap with the strokes after it. */
  send(given) {
    const gestures = [given].flat();
    return this.#changes.add(async () => {
      const { sitting, view } = await this.#act(this.sitting, gestures);
      const isStep = substance(sitting) !== substance(this.sitting);
      this.#isStroking &&= gestures[0]?.stroke !== undefined;
      const track = isStep && !this.#isStroking ? advanced(this.#track) : this.#track;
      this.#isStroking ||= isStep;
      this.#commit({ ...track, sitting }, view);
    });
  }

  /**
   * Opens the library's entry of a record, which is added if there is none.
   * @param {PuzzleRecord} record
   * @param {boolean} editing
   */
  open(record, editing = false) {
    return this.#changes.add(async () => {
      await this.#keeper.done;
      // Without storage the puzzle still opens, and the first write says what is wrong.
      const entry = (await shelf.find(record).catch(() => undefined)) ?? shelf.entryOf(record, editing);
      await this.#take(entry, inMode(entry.work, editing));
    });
  }

  /** @param {string} id An entry of the library, which opens as it was left. */
  resume(id) {
    return this.#changes.add(async () => {
      await this.#keeper.done;
      const entry = await shelf.load(id);
      if (entry) await this.#take(entry, entry.card.isDraft ? entry.work : inMode(entry.work, false));
    });
  }

  /**
   * Keeps the puzzles of a file together in the library, which then shows them. It throws if it cannot.
   * @param {string} name
   * @param {import("./shelf.js").Item[]} items As the route `open` lists them.
   */
  async addCollection(name, items) {
    this.collection = await shelf.addCollection(name, items);
    this.dispatchEvent(new Event("collection"));
  }

  /** @param {boolean} editing Set or Play. Each keeps its own history. */
  switchMode(editing) {
    return this.#changes.add(async () => {
      await this.#keeper.done;
      if (editing !== this.sitting.editing) await this.#take(this.#entry, inMode(this.#entry.work, editing));
    });
  }

  /** Asks for the same view again, as a new language needs. */
  refresh() {
    return this.#changes.add(async () => {
      if (this.view) this.#show((await this.#act(this.sitting)).view);
    });
  }

  /**
   * One step of undo, to a sitting that is made once the changes before have been played.
   * @param {(present: Sitting) => Sitting} change
   * @param {Gesture[]} gestures They are played on that sitting.
   */
  #step(change, gestures = []) {
    return this.#changes.add(async () => {
      const { sitting, view } = await this.#act(change(this.sitting), gestures);
      const isStep = substance(sitting) !== substance(this.sitting);
      this.#isStroking = false;
      this.#commit({ ...(isStep ? advanced(this.#track) : this.#track), sitting }, view);
    });
  }

  /**
   * Plays gestures on another position of the open puzzle, and takes the result as one step.
   * @param {Sitting} sitting
   * @param {Gesture[]} gestures
   */
  put(sitting, gestures = []) {
    return this.#step(() => sitting, gestures);
  }

  /** Clears the progress, as a step that can be undone. */
  restart() {
    return this.#step((sitting) => settled({ ...sitting, record: unplayed(sitting.record), desk: {} }, sitting));
  }

  /** @param {string} title */
  rename(title) {
    return this.#step((sitting) => ({ ...sitting, record: { ...sitting.record, title: title || undefined } }));
  }

  /** @param {boolean} isBack */
  travel(isBack) {
    return this.#changes.add(async () => {
      const track = travelled(this.#track, isBack);
      if (!track) return;
      const { view } = await this.#act(track.sitting);
      this.#isStroking = false;
      this.#commit(track, view);
    });
  }
}
