// Cancelling, waiting, failing and ending.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { count } from "../dist/queens.js";

const ENDLESS = "queens:30";

/** What a script prints in a process of its own, which must end by itself. */
function printed(script, ...flags) {
  const source = `import * as tokeru from "${new URL("../dist/queens.js", import.meta.url)}"; ${script}`;
  const options = { encoding: "utf8", timeout: 60_000 };
  return execFileSync(process.execPath, [...flags, "--input-type=module", "--eval", source], options).trim();
}

test("a signal stops one call and harms no other", async () => {
  const controller = new AbortController();
  const stopped = assert.rejects(count(ENDLESS, { signal: controller.signal }), { name: "AbortError" });
  const other = count(ENDLESS, { timeLimit: 0.6 });
  await sleep(300);
  controller.abort();
  await stopped;
  assert.equal((await other).limit, "time");
  await assert.rejects(count("queens:4", { signal: controller.signal }), { name: "AbortError" });
  await assert.rejects(count(ENDLESS, { signal: AbortSignal.timeout(50) }), { name: "TimeoutError" });
  const before = process.cpuUsage();
  await sleep(500);
  assert(process.cpuUsage(before).user < 250_000, "a search is still running");
});

test("a quick call does not wait for long ones", async () => {
  const controllers = Array.from({ length: 40 }, () => new AbortController());
  const long = Promise.allSettled(controllers.map(({ signal }) => count(ENDLESS, { signal })));
  assert.equal((await count("queens:8", { signal: AbortSignal.timeout(15_000) })).count, 92);
  for (const controller of controllers) controller.abort();
  assert((await long).every(({ status }) => status === "rejected"));
});

test("many calls at once each get their own answer", async () => {
  const counts = [1, 0, 0, 2, 10, 4, 40, 92];
  const sides = Array.from({ length: 400 }, (_, index) => 1 + (index % 8));
  const results = await Promise.all(sides.map((n) => count({ kind: "queens", n })));
  assert(results.every((result, index) => result.count === counts[index % 8]));
});

test("an idle worker does not keep Node alive", () => {
  assert.equal(printed('console.log((await tokeru.count("queens:6")).count)'), "4");
});

test("the package outlives a module that runs out of memory", () => {
  const script = `
    await tokeru.solve("queens:50000000").catch((error) => console.log(error.name, error.cause));
    console.log((await tokeru.count("queens:6")).count);`;
  assert.equal(printed(script, "--wasm-max-mem-pages=512"), "EngineError memory\n4");
});
