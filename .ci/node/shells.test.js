// The command line, Python and WebAssembly make the same puzzles from a seed, and give the same verdicts.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import test from "node:test";
import * as tokeru from "../../bindings/js/dist/index.js";

const ORDER = { level: "easy", count: 2, seed: 2027 };
const NODES = 200000;
/** Puzzles with no solution or with several, and ones that take some search. */
const OTHERS = [
  "A+B=C",
  "A+A=ABC",
  "queens:3",
  "2 1 3/4 5 6/7 8 0",
  "https://puzz.link/p?slither/3/3/o",
  "#####\n#$ .#\n# @ #\n#####",
  ...Array.from({ length: 12 }, (_, index) => `pysolfc:${index + 1}`),
];

const PYTHON = `
import json, sys, tokeru
request = json.load(sys.stdin)
made = [one.to_dict() for kind in request["kinds"] for one in tokeru.generate(kind, **request["order"])]
results = [tokeru.solve(one, node_limit=request["nodes"]).to_dict() for one in made + request["others"]]
json.dump({"made": made, "results": results}, sys.stdout)
`;

function output(program, words, input) {
  const { stdout, stderr } = spawnSync(program, words, { input, encoding: "utf8" });
  assert.ok(stdout, stderr);
  return stdout.trim();
}

const records = (words, input) => output(process.env.TOKERU, words, input).split("\n").map(JSON.parse);
const plain = (value) => JSON.parse(JSON.stringify(value));
const verdict = ({ status, unique, solution, other_solution }) => plain({ status, unique, solution, other_solution });

const { kinds: all } = await tokeru.route("kinds", {});
const kinds = all.filter(({ generates }) => generates).map(({ kind }) => kind);
const flags = Object.entries(ORDER).flatMap(([name, value]) => [`--${name}`, String(value)]);
const made = kinds.flatMap((kind) => records(["generate", kind, ...flags, "--json"]));
const solving = ["solve", "--node-limit", String(NODES), "--json"];
const verdicts = [
  ...records([...solving, "-"], made.map((record) => JSON.stringify(record)).join("\n")),
  ...OTHERS.flatMap((text) => records([...solving, "-"], text)),
].map(verdict);

test("the puzzles are of every kind and of every verdict", () => {
  assert.ok(kinds.length >= 28);
  const seen = new Set(verdicts.map(({ status, unique }) => `${status} ${unique}`));
  for (const wanted of ["solved true", "solved false", "solved null", "unsolvable undefined"]) {
    assert.ok(seen.has(wanted), wanted);
  }
});

test("Python agrees with the command line", () => {
  const request = JSON.stringify({ kinds, order: ORDER, nodes: NODES, others: OTHERS });
  const answer = JSON.parse(output(process.env.WHEEL_PYTHON, ["-c", PYTHON], request));
  assert.deepEqual(answer.made, made);
  assert.deepEqual(answer.results.map(verdict), verdicts);
});

test("WebAssembly agrees with the command line", async () => {
  const own = [];
  for (const kind of kinds) own.push(...(await tokeru.generate(kind, ORDER)));
  assert.deepEqual(plain(own), made);
  for (const [index, puzzle] of [...own, ...OTHERS].entries()) {
    assert.deepEqual(
      verdict(await tokeru.solve(puzzle, { nodeLimit: NODES })),
      verdicts[index],
      JSON.stringify(puzzle),
    );
  }
});
