/** A Sudoku for each day, with hints that give away a little more at each press. `?day=2027-01-31` shows another. */

import { check, generate, hint } from "tokeru/sudoku";

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const button = /** @type {HTMLButtonElement} */ (byId("hint"));
const say = (/** @type {string} */ text) => byId("message").replaceChildren(text);
const complain = (/** @type {Error} */ error) => error.name === "AbortError" || say(error.message);

/** @type {HTMLInputElement[]} */
const cells = [];
const progress = () => cells.map((cell) => cell.value || ".").join("");

/** How much the last hint gave away: 1 where to look, 2 the idea, 3 the move. */
let stage = 0;
let asking = new AbortController();

/** Stops the last question, whose answer would be out of date, and gives the signal for the next. */
function nextSignal() {
  asking.abort();
  asking = new AbortController();
  return asking.signal;
}

/**
 * @param {import("tokeru/sudoku").Cell[]} places
 * @param {"used" | "wrong"} mark
 */
function highlight(places, mark) {
  for (const cell of cells) cell.classList.remove("used", "wrong");
  for (const { row, column } of places) cells[9 * (row - 1) + column - 1].classList.add(mark);
}

/** @param {import("tokeru/sudoku").Puzzle} puzzle */
async function showHint(puzzle) {
  stage = Math.min(stage + 1, 3);
  const options = { stage: /** @type {1 | 2 | 3} */ (stage), signal: nextSignal() };
  const { text, stages, faults = [] } = await hint({ ...puzzle, progress: progress() }, options);
  const mistakes = faults.flatMap((fault) => fault.at ?? []);
  if (stages) highlight(stages.uses, "used");
  else highlight(mistakes, "wrong");
  say(text);
}

/** @param {import("tokeru/sudoku").Puzzle} puzzle */
async function judge(puzzle) {
  stage = 0;
  highlight([], "used");
  say("");
  const signal = nextSignal();
  if (progress().includes(".")) return;
  const { status, faults } = await check(puzzle, progress(), { signal });
  say(status === "correct" ? "Solved! Come back tomorrow." : faults[0].message);
}

/** @param {import("tokeru/sudoku").Puzzle} puzzle */
function drawGrid(puzzle) {
  for (const [index, sign] of [...String(puzzle.grid)].entries()) {
    const row = Math.floor(index / 9);
    const column = index % 9;
    const cell = document.createElement("input");
    cell.readOnly = sign !== ".";
    cell.value = cell.readOnly ? sign : "";
    cell.inputMode = "numeric";
    cell.ariaLabel = `Row ${row + 1}, column ${column + 1}`;
    cell.classList.toggle("left-of-box", column === 3 || column === 6);
    cell.classList.toggle("top-of-box", row === 3 || row === 6);
    cell.oninput = (event) => {
      cell.value = /[1-9]/.exec(/** @type {InputEvent} */ (event).data ?? "")?.[0] ?? "";
      judge(puzzle).catch(complain);
    };
    cells.push(cell);
  }
  byId("grid").append(...cells);
}

async function start() {
  const day = new URLSearchParams(location.search).get("day") ?? new Date().toISOString().slice(0, 10);
  // A seed gives the same puzzle on every machine, so the date is all that players need to share.
  const [puzzle] = await generate("sudoku", { level: "medium", seed: day.replaceAll("-", "") });
  byId("about").textContent = `${day}, ${puzzle.level}`;
  drawGrid(puzzle);
  say("");
  button.onclick = () => showHint(puzzle).catch(complain);
  button.disabled = false;
}

start().catch(complain);
