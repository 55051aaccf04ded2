// Compares the package's CPU time with the command line's, and fails if their verdicts differ.
// Usage: node scripts/bench.js PROGRAM FILE.jsonl [NODES]    It needs bash, for the program's time.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { solve } from "../dist/index.js";

const [program, file, nodeLimit] = process.argv.slice(2);
assert(file, "usage: node scripts/bench.js PROGRAM FILE.jsonl [NODES]");

const flags = ["--json", "--jobs", "1", ...(nodeLimit ? ["--node-limit", nodeLimit] : [])];
const timed = ["-c", 'TIMEFORMAT="%U %S"; time "$@"', "bash", program, "solve", file, ...flags];
const { stdout, stderr } = spawnSync("bash", timed, { encoding: "utf8", maxBuffer: 1 << 30 });
const lines = (text) => text.trim().split("\n");
const [user, system] = lines(stderr).at(-1).split(" ").map(Number);
const native = user + system;

const records = lines(readFileSync(file, "utf8"));
const expected = lines(stdout).map((line) => JSON.parse(line));
const verdict = ({ status, solution, unique, nodes }) => ({ status, solution, unique, nodes });
const searching = (results) => results.reduce((sum, { seconds }) => sum + seconds, 0).toFixed(2);
console.log(`native: ${native.toFixed(2)} s of CPU, ${searching(expected)} s in searches`);

// The time is that of all threads. The first pass also loads the module, starts a worker and compiles.
for (const pass of ["first", "second"]) {
  const before = process.cpuUsage();
  const results = [];
  for (const record of records) results.push(await solve(record, { nodeLimit }));
  const spent = process.cpuUsage(before);
  assert.deepEqual(results.map(verdict), expected.map(verdict));
  const time = (spent.user + spent.system) / 1e6;
  const ratio = (time / native).toFixed(1);
  console.log(`${pass} pass: ${time.toFixed(2)} s of CPU (${ratio} times), ${searching(results)} s in searches`);
}
console.log(`All ${records.length} puzzles have the same verdicts, solutions and nodes.`);
