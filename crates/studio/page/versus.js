// Puyo Puyo against a bot. The page keeps the clock and collects keys; the server has the rules and draws the picture.

import { api } from "./api.js";
import { el } from "./dom.js";
import { drawScene } from "./scene.js";
import { t } from "./words.js";

const LEVELS = /** @type {const} */ (["easy", "medium", "hard", "best"]);
/** The milliseconds of a frame, between two requests, and before and between the repeats of a held control. */
const FRAME = 1000 / 60;
const POLL = 33;
const REPEAT_AFTER = 170;
const REPEAT = 50;
/** A slow answer holds the game up, so that it never leaps by more than so many milliseconds. */
const LONGEST_LEAP = 250;
const MOST_KEYS = 64;
/** @type {Control[]} */
const CONTROLS = [
  { id: "left", sign: "←", label: "moveLeft", codes: ["ArrowLeft"], repeats: true },
  { id: "down", sign: "↓", label: "moveDown", codes: ["ArrowDown"], repeats: true },
  { id: "right", sign: "→", label: "moveRight", codes: ["ArrowRight"], repeats: true },
  { id: "anticlockwise", sign: "↺", label: "turnLeft", codes: ["z"], repeats: false },
  { id: "clockwise", sign: "↻", label: "turnRight", codes: ["x", "ArrowUp"], repeats: false },
  { id: "drop", sign: "⇊", label: "drop", codes: [" "], repeats: false },
];
/** @type {Record<string, Word>} */
const RESULTS = { won: "won", lost: "lost", draw: "drawn" };
/** What the first button does in each phase. @type {Record<Phase, Word>} */
const ACTIONS = { ready: "start", running: "pause", paused: "resume", over: "playAgain" };

/** @typedef {import("./words.js").Word} Word */
/** @typedef {{id: string, sign: string, label: Word, codes: string[], repeats: boolean}} Control */
/** @typedef {"ready" | "running" | "paused" | "over"} Phase */

/** @param {string} level */
function newGame(level) {
  return { seed: Math.floor(Math.random() * 2 ** 32), level, frame: 0, moves: [[], []] };
}

/**
 * Shows the game in `root`.
 * @param {HTMLElement} root
 * @returns {() => void} What stops it.
 */
export function mount(root) {
  const mounted = new AbortController();
  let game = newGame(LEVELS[0]);
  /** @type {Phase} */
  let phase = "ready";
  /** Aborting it ends the loop of requests. */
  let loop = new AbortController();
  /** @type {string[]} */
  const keys = [];
  /** @type {Control | undefined} */
  let held;
  let repeater = 0;
  let wake = () => {};

  const start = el("button", { id: "versus-start", type: "button", onclick: toggle });
  const options = LEVELS.map((name) => el("option", { value: name }, t(name)));
  const level = /** @type {HTMLSelectElement} */ (el("select", { id: "versus-level", onchange: reset }, ...options));
  const again = el("button", { id: "versus-new", type: "button", onclick: reset }, t("newGame"));
  const status = el("p", { id: "versus-status", role: "status" });
  const board = el("div", { id: "versus-board", tabindex: "-1" });
  const pad = el("div", { class: "versus-pad" }, ...CONTROLS.map(padButton));
  const bar = el("div", { class: "row" }, start, again, el("label", {}, t("bot"), " ", level));
  root.replaceChildren(
    el("div", { class: "versus" }, bar, status, board, pad, el("p", { class: "versus-help" }, t("versusHelp"))),
  );

  /** @param {Control} control */
  function padButton(control) {
    const button = el("button", { id: `versus-${control.id}`, type: "button" }, control.sign);
    for (const name of ["aria-label", "title"]) button.setAttribute(name, t(control.label));
    button.addEventListener("pointerdown", () => hold(control));
    for (const name of ["pointerup", "pointerleave", "pointercancel"]) button.addEventListener(name, release);
    // A click without a pointer comes from the keyboard or a screen reader.
    button.addEventListener("click", (event) => event.detail === 0 && press(control));
    return button;
  }

  /** @param {Control} control */
  function press(control) {
    if (phase === "running" && keys.length < MOST_KEYS) keys.push(control.id);
    wake();
  }

  /** @param {Control} control */
  function hold(control, wait = REPEAT_AFTER) {
    release();
    press(control);
    held = control;
    if (control.repeats) repeater = window.setTimeout(() => hold(control, REPEAT), wait);
  }

  function release() {
    window.clearTimeout(repeater);
    held = undefined;
  }

  /**
   * @param {Phase} next
   * @param {string} message
   */
  function enter(next, message) {
    loop.abort();
    loop = new AbortController();
    release();
    keys.length = 0;
    phase = next;
    root.dataset.phase = next;
    start.textContent = t(ACTIONS[next]);
    status.textContent = message;
  }

  /** Asks for the game as time passes, or just once if it is not running. */
  async function run() {
    const { signal } = loop;
    let [then, owed] = [performance.now(), 0];
    try {
      while (!signal.aborted) {
        const now = performance.now();
        owed += Math.min(now - then, LONGEST_LEAP);
        then = now;
        const frames = phase === "running" ? Math.floor(owed / FRAME) : 0;
        owed -= frames * FRAME;
        const answer = await api("versus", { ...game, frame: game.frame + frames, keys: keys.splice(0) }, signal);
        if (signal.aborted) return;
        game = { ...game, frame: answer.frame, moves: answer.moves };

        board.replaceChildren(drawScene(answer.scene));
        for (const part of [root, board, status]) part.dataset.moves = String(answer.placed[0]);
        if (answer.result) enter("over", t(RESULTS[answer.result]));
        if (phase !== "running") return;
        await new Promise((resolve) => {
          wake = () => resolve(undefined);
          window.setTimeout(wake, keys.length > 0 ? 0 : POLL - (performance.now() - now));
        });
      }
    } catch (error) {
      if (!signal.aborted) enter("paused", error instanceof Error ? error.message : String(error));
    }
  }

  function reset() {
    game = newGame(level.value);
    enter("ready", t("versusReady"));
    run();
  }

  function pause() {
    if (phase === "running") enter("paused", t("paused"));
  }

  function toggle() {
    if (phase === "running") return pause();
    if (phase === "over") game = newGame(level.value);
    enter("running", t("versusRunning"));
    board.focus({ preventScroll: true });
    run();
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const control = CONTROLS.find(({ codes }) => codes.includes(key));
    const isTyping = event.target instanceof Element && event.target.matches("input, textarea, select");
    if (event.type === "keyup") {
      if (control === held) release();
    } else if (isTyping || event.ctrlKey || event.metaKey || event.altKey) {
      return;
    } else if (key === "p" && !event.repeat) {
      toggle();
    } else if (control && phase === "running" && !event.repeat) {
      hold(control);
    }
    if (control && phase === "running") event.preventDefault();
  }

  const untilStopped = { signal: mounted.signal };
  window.addEventListener("keydown", onKey, untilStopped);
  window.addEventListener("keyup", onKey, untilStopped);
  window.addEventListener("blur", release, untilStopped);
  document.addEventListener("visibilitychange", pause, untilStopped);
  reset();
  return () => {
    mounted.abort();
    loop.abort();
    release();
  };
}
