// Opens what Tokeru writes in pzpr, the engine behind puzz.link, and lets its judge mark Tokeru's answers.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import test from "node:test";
import pzpr from "pzpr";

const tokeru = (words, input) => execFileSync(process.env.TOKERU, words, { input, encoding: "utf8" });
const convert = (text, format) => tokeru(["convert", "-", "--to", format], text);
const open = (data) => new Promise((resolve) => new pzpr.Puzzle().open(data, resolve));

function cluesOf({ board }) {
  const clue = (x, y) => board.getc(2 * x + 1, 2 * y + 1).qnum;
  const row = (y) => Array.from({ length: board.cols }, (_, x) => (clue(x, y) < 0 ? "." : clue(x, y))).join("");
  return Array.from({ length: board.rows }, (_, y) => row(y));
}

function linesAround(solution) {
  const inside = (x, y) => solution[y]?.[x] === "#";
  const rows = (width, height, sign) =>
    Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => sign(x, y)).join(""));
  const [width, height] = [solution[0].length, solution.length];
  return {
    horizontal: rows(width, height + 1, (x, y) => (inside(x, y) === inside(x, y - 1) ? "x" : "-")),
    vertical: rows(width + 1, height, (x, y) => (inside(x, y) === inside(x - 1, y) ? "x" : "|")),
  };
}

const book = readFileSync(new URL("../../examples/slitherlink/book.jsonl", import.meta.url), "utf8");
const odd = [["4"], ["33"], ["3.", "..", ".3"], [`3${".".repeat(44)}`, `${".".repeat(44)}2`]];
const records = [...book.trim().split("\n").map(JSON.parse), ...odd.map((clues) => ({ kind: "slitherlink", clues }))];

for (const record of records) {
  test(`${record.clues[0].length} × ${record.clues.length}`, async () => {
    const text = JSON.stringify(record);
    const linked = await open(convert(text, "puzzlink").trim());
    assert.deepEqual(cluesOf(linked), record.clues);
    assert.equal(linked.check().complete, false);
    assert.deepEqual(JSON.parse(convert(linked.getURL(), "jsonl")).clues, record.clues);

    const progress = linesAround(JSON.parse(tokeru(["solve", "-", "--json"], text)).solution);
    const answered = await open(convert(JSON.stringify({ ...record, progress }), "pzprv3"));
    assert.deepEqual(cluesOf(answered), record.clues);
    assert.equal(answered.check().complete, true);
    assert.deepEqual(JSON.parse(convert(answered.getFileData(), "jsonl")).progress, progress);
  });
}
