// Every function of the package, for every kind.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as tokeru from "../dist/index.js";

const MONEY = "SEND+MORE=MONEY";
const SOKOBAN = "#####\n#@$.#\n#####";

test("each kind makes a puzzle that solves, checks, grades and hints", async () => {
  const kinds = (await tokeru.kinds()).filter((kind) => kind.generates);
  assert(kinds.length >= 29);
  for (const { kind } of kinds) {
    const [puzzle] = await tokeru.generate(kind, { level: "easy", seed: 1 });
    const solved = await tokeru.solve(puzzle);
    assert.equal(solved.status, "solved", kind);
    assert.equal((await tokeru.check(puzzle, solved.solution)).status, "correct", kind);
    assert.equal((await tokeru.check(puzzle, "no answer")).status, "wrong", kind);
    assert.equal((await tokeru.grade(puzzle)).level, "easy", kind);
    assert.equal((await tokeru.hint(puzzle)).status, "hint", kind);
  }
});

test("options have both spellings, and budgets are kept", async () => {
  assert.equal((await tokeru.solve(MONEY, { time_limit: 5, jobs: 4, memoryLimit: "8G" })).solution.M, 1);
  const started = performance.now();
  assert.equal((await tokeru.count("queens:30", { timeLimit: 0.2, jobs: 2 })).limit, "time");
  assert(performance.now() - started < 5000);
  assert.equal((await tokeru.count("queens:30", { nodeLimit: 1000 })).limit, "nodes");
  assert.equal((await tokeru.count("queens:12", { memoryLimit: 10 })).limit, "memory");
  await assert.rejects(tokeru.solve(MONEY, { timeLimit: 1, time_limit: 2 }), /given twice/);
  await assert.rejects(tokeru.solve(MONEY, { timeLimit: Number.NaN }), /time_limit/);
  await assert.rejects(tokeru.solve(MONEY, { timeLimt: 1 }), /time_limt/);
});

test("bad input is an error with its place, in either language", async () => {
  const place = { name: "InputError", cause: "malformed", line: 2, column: 3 };
  await assert.rejects(tokeru.solve("#####\n#@?.#\n#####", { kind: "sokoban" }), place);
  await assert.rejects(tokeru.solve("", { lang: "ja" }), /[ぁ-ん]/);
  for (const puzzle of [undefined, 7, [], "\ud800", new Uint8Array(3), { kind: "queens", n: 2 ** 32 + 8 }]) {
    await assert.rejects(tokeru.solve(puzzle), tokeru.InputError);
  }
});

test("a puzzle is its record", async () => {
  const [puzzle] = await tokeru.generate("slitherlink", { size: [4, 5], seed: 2 });
  assert(puzzle instanceof tokeru.Puzzle);
  assert.equal(puzzle.clues.length, 5);
  assert.deepEqual(JSON.parse(JSON.stringify(puzzle)), puzzle.to_dict());
  const { text } = await tokeru.convert(puzzle, "puzzlink");
  assert.deepEqual((await tokeru.read(text))[0].clues, puzzle.clues);
});

test("seeds keep all their 64 bits", async () => {
  const make = async (seed) => (await tokeru.generate("sudoku", { seed }))[0];
  const last = await make(2n ** 64n - 1n);
  assert.equal(last.seed, "18446744073709551615");
  assert.deepEqual(await make(last.seed), last);
  assert.notEqual((await make(2n ** 64n - 2n)).grid, last.grid);
  await assert.rejects(make(2 ** 60), /BigInt/);
  assert.notEqual((await make()).seed, (await make()).seed);
});

test("a shortfall is an error with the puzzles so far", async () => {
  await assert.rejects(tokeru.generate("sudoku", { level: "expert", nodeLimit: 1 }), {
    name: "ShortfallError",
    limit: "nodes",
    puzzles: [],
  });
});

test("the vector kernels count as the portable rules do", async () => {
  assert.equal((await tokeru.count("queens:12")).count, 14200);
  const [puzzle] = await tokeru.generate("puyo", { seed: 3 });
  assert.equal((await tokeru.count(puzzle)).count, 1);
  assert.equal((await tokeru.puyo.fire({ kind: "puyo", field: ["G.....", "RRRRGG", "OOOOOG"] })).chains, 1);
});

test("sliding tables fit 32 bits", async () => {
  // The blank has gone up and then left, from its corner of a board of 30 cells.
  const tiles = Array.from({ length: 30 }, (_, cell) => cell + 1);
  Object.assign(tiles, { 22: 0, 23: 23, 29: 24 });
  const rows = Array.from({ length: 5 }, (_, row) => tiles.slice(6 * row, 6 * row + 6));
  assert.equal((await tokeru.solve({ kind: "sliding", tiles: rows }, { optimal: "moves" })).solution, "RD");
  assert.equal((await tokeru.sliding.census("3x2")).states, 360);
});

test("moves are listed and played", async () => {
  assert.deepEqual(await tokeru.moves(SOKOBAN), { moves: ["R"], finished: false });
  const { record, finished } = await tokeru.play(SOKOBAN, "R");
  assert(finished && record instanceof tokeru.Puzzle);
});

test("the other verbs answer", async () => {
  const [draft] = await tokeru.generate("slitherlink", { size: 4, seed: 1 });
  assert.equal((await tokeru.assist(draft)).kind, "slitherlink");
  const { engines } = await tokeru.compare("queens:6", { engines: ["backtracking", "integer-programming"] });
  assert.deepEqual(
    engines.map(({ status }) => status),
    ["solved", "solved"],
  );
  const { records } = await tokeru.survey("klondike", { ranks: 4, piles: 3, deals: 16, seed: 1, certify: true });
  assert.equal(records[0].won + records[0].lost, 16);
  assert.equal((await tokeru.puyo.sequence(0)).puyos.length, 256);
  assert.equal((await tokeru.call("count", { puzzle: MONEY })).count, 1);
});

test("a solution is shortened", async () => {
  const level = { kind: "sokoban", board: ["######", "#@ $.#", "######"], solution: "rlrR" };
  assert.equal((await tokeru.optimise(level, { by: "moves" })).solution, "rR");
});

test("a book is made from a plan and its files", async () => {
  const plan = 'title = "Sums"\n[[section]]\nfile = "sum.txt"\nrules = false';
  const book = await tokeru.book(plan, { files: { "sum.txt": MONEY } });
  assert.equal(Buffer.from(book.file).toString("latin1", 0, 4), "%PDF");
  assert.equal(book.puzzles[0].solution.M, 1);
  await assert.rejects(tokeru.book(plan), { line: 3 });
});

test("pictures, certificates and old encodings", async () => {
  const start = async (format) => Buffer.from((await tokeru.render(SOKOBAN, { format })).file).toString("latin1", 0, 4);
  assert.deepEqual([await start("png"), await start("pdf")], ["\x89PNG", "%PDF"]);
  assert.match((await tokeru.render(SOKOBAN)).text, /<svg/);
  for (const puzzle of [MONEY, SOKOBAN]) {
    const { claim, certificate } = await tokeru.certify(puzzle);
    assert.equal((await tokeru.verify(puzzle, certificate)).claim, claim);
    assert.equal((await tokeru.verify("queens:4", certificate)).status, "rejected");
  }
  assert.equal((await tokeru.read(Buffer.from(`${MONEY}\n`, "utf16le")))[0].kind, "cryptarithm");
});

test("a route answers as the server does", async () => {
  const { puzzles } = await tokeru.route("open", { text: SOKOBAN });
  const sitting = { record: puzzles[0].record };
  assert((await tokeru.route("act", { sitting, gestures: [{ button: "right" }] })).view.finished);
  assert.equal((await tokeru.route("count", { puzzle: "queens:30" }, { seconds: 0.1 })).limit, "time");
  assert.match((await tokeru.route("solve", { puzzle: "queens:50000" })).error, /studio/);
  assert.equal((await tokeru.route("nowhere")).status, "error");
  assert.equal((await tokeru.route("kinds", {}, { seconds: -1 })).status, "error");
});

test("a match against best loads its judge", async () => {
  const answer = await tokeru.route("versus", { seed: 1, level: "best", frame: 120 });
  assert(answer.placed[1] >= 1, JSON.stringify(answer.error));
});
