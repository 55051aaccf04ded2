/** A match against a bot. The page keeps the clock and collects keys; the route has the rules and draws the picture. */

import { api, Latest } from "./api.js";

/** @typedef {"ready" | "running" | "paused" | "over"} Phase */
/**
 * Each list of two has the person first.
 * @typedef {object} Standing
 * @property {number} frame
 * @property {unknown[][]} moves
 * @property {number[]} placed
 * @property {number[]} scores
 * @property {number[]} nuisance
 * @property {"won" | "lost" | "draw" | null} result
 * @property {import("./types.js").Scene} scene
 */

/** The milliseconds of a frame, and between two requests. */
const FRAME = 1000 / 60;
const POLL = 33;
/** A slow answer holds the game up, so that it never leaps by more than so many milliseconds. */
const LONGEST_LEAP = 250;
const MOST_KEYS = 64;

/** It has an event `phase` when it starts or stops, and `standing` for each new picture. */
export class Match extends EventTarget {
  /** @type {Phase} */
  phase = "ready";
  /** @type {Standing | null} */
  standing = null;
  /** Why it has stopped by itself. */
  failure = "";
  #game = { seed: 0, level: "", frame: 0, moves: /** @type {unknown[][]} */ ([]) };
  /** @type {string[]} */
  #keys = [];
  #loop = new Latest();
  #wake = () => {};

  /** @param {string} level The bot's. */
  reset(level) {
    this.#game = { seed: Math.floor(Math.random() * 2 ** 32), level, frame: 0, moves: [[], []] };
    this.#enter("ready");
  }

  start() {
    this.#enter("running");
    this.refresh();
  }

  pause() {
    if (this.phase === "running") this.#enter("paused");
  }

  /** @param {string} key */
  press(key) {
    if (this.phase === "running" && this.#keys.length < MOST_KEYS) this.#keys.push(key);
    this.#wake();
  }

  /** Asks for the picture: once, or as time passes if the match is running. */
  async refresh() {
    const signal = this.#loop.next();
    try {
      await this.#follow(signal);
    } catch (error) {
      if (signal.aborted || !(error instanceof Error)) return;
      this.#enter(this.phase === "running" ? "paused" : this.phase, error.message);
    }
  }

  /** @param {Phase} phase */
  #enter(phase, failure = "") {
    this.#loop.next();
    this.#keys = [];
    this.phase = phase;
    this.failure = failure;
    this.dispatchEvent(new Event("phase"));
  }

  /** @param {AbortSignal} signal */
  async #follow(signal) {
    let then = performance.now();
    let owed = 0;
    while (!signal.aborted) {
      const now = performance.now();
      owed += Math.min(now - then, LONGEST_LEAP);
      then = now;
      const frames = this.phase === "running" ? Math.floor(owed / FRAME) : 0;
      owed -= frames * FRAME;
      const request = { ...this.#game, frame: this.#game.frame + frames, keys: this.#keys.splice(0) };
      // Hanging up would end the static studio's worker, so a late answer is only ignored.
      /** @type {Standing} */
      const standing = await api("versus", request);
      if (signal.aborted) return;
      this.#game = { ...this.#game, frame: standing.frame, moves: standing.moves };
      this.standing = standing;
      this.dispatchEvent(new Event("standing"));
      if (standing.result) this.#enter("over");
      if (this.phase !== "running") return;
      await this.#rest(now + POLL);
    }
  }

  /**
   * Waits for a time or a key.
   * @param {number} until
   */
  #rest(until) {
    return new Promise((resolve) => {
      this.#wake = () => resolve(undefined);
      window.setTimeout(this.#wake, this.#keys.length > 0 ? 0 : until - performance.now());
    });
  }
}
