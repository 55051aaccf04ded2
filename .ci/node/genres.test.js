// Opens the links of the pencil genres in pzpr, the engine behind puzz.link, and lets its judge mark Tokeru's answers.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import test from "node:test";
import pzpr from "pzpr";

const tokeru = (words, input) => execFileSync(process.env.TOKERU, words, { input, encoding: "utf8" });
const convert = (text, format) => tokeru(["convert", "-", "--to", format], text).trim();
const open = (link) => new Promise((resolve) => new pzpr.Puzzle().open(link, resolve));

const cell = (board, row, column) => board.getc(2 * column + 1, 2 * row + 1);
const toRight = (board, row, column) => board.getb(2 * column + 2, 2 * row + 1);
const below = (board, row, column) => board.getb(2 * column + 1, 2 * row + 2);

/** Makes a way to enter an answer from a way to enter one of its cells. */
const byCell = (enter) => (board, rows) => {
  for (const [row, values] of rows.entries()) {
    for (const [column, value] of [...values].entries()) enter(board, row, column, value, rows);
  }
};

const filling = byCell((board, row, column, sign) => {
  if (sign !== ".") cell(board, row, column).setQans(1);
});

const digits = byCell((board, row, column, digit) => {
  if (digit > 0 && cell(board, row, column).qnum <= 0) cell(board, row, column).setAnum(digit);
});

const lines = byCell((board, row, column, sign) => {
  const arms = Number.parseInt(sign, 16);
  if (arms & 2) toRight(board, row, column).setLine();
  if (arms & 4) below(board, row, column).setLine();
});

const borders = byCell((board, row, column, region, rows) => {
  if ((rows[row][column + 1] ?? region) !== region) toRight(board, row, column).setQans(1);
  if ((rows[row + 1]?.[column] ?? region) !== region) below(board, row, column).setQans(1);
});

const shadingOffTheLoop = byCell((board, row, column, sign) => {
  if (sign === "0" && cell(board, row, column).qnum === -1) cell(board, row, column).setQans(1);
});

function bridges(board, spans) {
  for (const [top, left, bottom, right, count] of spans) {
    for (let column = left; column < right; column++) toRight(board, top, column).setLineVal(count);
    for (let row = top; row < bottom; row++) below(board, row, left).setLineVal(count);
  }
}

// The package has no Tents, which only puzz.link's own copy of it knows.
const genres = {
  akari: [filling],
  fillomino: [digits, borders],
  hashi: [bridges],
  heyawake: [filling],
  hitori: [filling],
  kakuro: [digits],
  lits: [filling],
  masyu: [lines],
  numberlink: [lines],
  nurikabe: [filling],
  shikaku: [borders],
  skyscrapers: [digits],
  "star-battle": [filling],
  yajilin: [lines, shadingOffTheLoop],
};

for (const [kind, layers] of Object.entries(genres)) {
  test(kind, async () => {
    const records = tokeru(["generate", kind, "--level", "easy", "--count", "2", "--seed", "1", "--json"]);
    for (const record of records.trim().split("\n")) {
      const link = convert(record, "puzzlink");
      const puzzle = await open(link);
      assert.equal(convert(puzzle.getURL(), "puzzlink"), link);
      assert.equal(puzzle.check().complete, false);

      const { solution } = JSON.parse(tokeru(["solve", link, "--json"]));
      assert.deepEqual(solution, JSON.parse(record).solution);
      for (const enter of layers) enter(puzzle.board, solution);
      const verdict = puzzle.check();
      assert.equal(verdict.complete, true, `${link}: ${verdict.text}`);
    }
  });
}
