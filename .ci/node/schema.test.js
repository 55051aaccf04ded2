import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import Ajv from "ajv/dist/2020.js";

const KINDS = ["slitherlink", "sudoku", "nonogram", "queens", "cryptarithm", "sliding", "sokoban", "klondike", "puyo"];

function tokeru(words, input) {
  return spawnSync(process.env.TOKERU, words, { input, encoding: "utf8", cwd: "../.." }).stdout;
}

const records = (words, input) =>
  tokeru([...words, "--json"], input)
    .trim()
    .split("\n")
    .map(JSON.parse);
const schema = JSON.parse(tokeru(["schema"]));
const ajv = new Ajv({ strict: false, validateFormats: false });

/** Records may gain keys, so the schema allows any. Here it must name all that there are. */
function check(name, record) {
  const definition = record.status === "error" ? "error" : name;
  const isValid = ajv.validate({ allOf: [schema.$defs[definition]], unevaluatedProperties: false }, record);
  assert.ok(isValid, `${definition}: ${JSON.stringify(ajv.errors)} in ${JSON.stringify(record)}`);
}

for (const kind of KINDS) {
  test(`the records of ${kind} fit the schema`, () => {
    const [puzzle, other] = records(["generate", kind, "--level", "easy", "--seed", "1", "--count", "2"]);
    check("puzzle", puzzle);
    const line = `${JSON.stringify(puzzle)}\n`;
    const calls = [["solve"], ["solve", "--all"], ["solve", "--explain"], ["solve", "--node-limit", "0"]];
    for (const [verb, ...flags] of [...calls, ["count"], ["hint"], ["grade"], ["compare", "--node-limit", "99"]]) {
      check(verb, records([verb, "-", ...flags], line)[0]);
    }
    for (const { solution } of [puzzle, other]) {
      check("check", records(["check", "-", JSON.stringify({ solution })], line)[0]);
    }
  });
}

test("the kinds' own commands fit the schema", () => {
  for (const [kind, command, file] of [
    ["slitherlink", "assist", "draft.txt"],
    ["nonogram", "repair", "teapot.non"],
    ["puyo", "fire", "stairs.txt"],
    ["puyo", "longest", "nazo.txt"],
    ["puyo", "repair", "draft.txt"],
  ]) {
    check(`${kind}-${command}`, records([kind, command, `examples/${kind}/${file}`])[0]);
  }
});

test("a record of the wrong shape does not fit", () => {
  assert.ok(ajv.validate(schema, { kind: "sudoku", grid: "." }));
  assert.throws(() => check("puzzle", { kind: "sudoku", grid: 7 }));
  assert.throws(() => check("hint", { id: null, kind: "sudoku", status: "hint", at: [[1, 1]] }));
});
