// The package and the example page in Chromium, from a plain file server.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { after, before, test } from "node:test";
import { startBrowser } from "../../../.ci/node/studio.js";
import { generate } from "../dist/sudoku.js";

// Like many hosts, it does not know the type of a module.
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

const server = createServer(async (request, response) => {
  const { pathname } = new URL(request.url, "http://localhost");
  const file = await readFile(new URL(`../../..${pathname}`, import.meta.url)).catch(() => null);
  response.writeHead(file ? 200 : 404, { "Content-Type": TYPES[extname(pathname)] ?? "application/octet-stream" });
  response.end(file);
});
let browser;

before(async () => {
  await once(server.listen(0, "127.0.0.1"), "listening");
  browser = await startBrowser();
});

after(async () => {
  await browser.close();
  server.close();
});

/** The example page, and the names of the modules that it has asked for. */
async function visit() {
  const page = await browser.newPage();
  const modules = [];
  page.on("request", (request) => modules.push(...(/(?<=wasm\/).*/.exec(request.url()) ?? [])));
  await page.goto(`http://127.0.0.1:${server.address().port}/examples/web/index.html?day=2027-01-31`);
  await page.waitForSelector("#hint:enabled");
  return { page, modules };
}

test("the daily puzzle gives hints, finds mistakes and is solved, all in the lean module", async () => {
  const [{ grid, solution }] = await generate("sudoku", { level: "medium", seed: 20270131 });
  const { page, modules } = await visit();
  const cells = page.locator("#grid input");
  const says = (pattern) => page.locator("#message").filter({ hasText: pattern }).waitFor();
  assert.equal(await cells.evaluateAll((all) => all.map((cell) => cell.value || ".").join("")), grid);

  await page.click("#hint");
  await says(/Look at/);
  assert.doesNotMatch(await page.textContent("#message"), /Write/);
  assert((await page.locator(".used").count()) > 0);
  await page.click("#hint", { clickCount: 2 });
  await says(/Write \d in row/);
  if (process.env.SCREENSHOT) await page.screenshot({ path: process.env.SCREENSHOT });

  const empty = [...grid].flatMap((sign, index) => (sign === "." ? [index] : []));
  await cells.nth(empty[0]).press(String((solution[empty[0]] % 9) + 1));
  await page.click("#hint");
  await page.waitForSelector(`#grid .wrong:nth-child(${empty[0] + 1})`);
  for (const index of empty) await cells.nth(index).press(solution[index]);
  await says(/Solved/);
  assert.deepEqual(modules, ["sudoku-lean.wasm"]);
});

test("each module loads when it is first needed, and again after a failure", async () => {
  const { page, modules } = await visit();
  const ask = (verb, options) =>
    page.evaluate(
      async ([verb, options]) => {
        const tokeru = await import("tokeru/sudoku");
        const [puzzle] = await tokeru.generate("sudoku", { seed: 1 });
        return tokeru.call(verb, { puzzle, ...options }).catch((error) => ({ cause: error.cause }));
      },
      [verb, options],
    );
  for (const verb of ["solve", "count", "grade", "hint"]) assert((await ask(verb, { scene: true, lang: "ja" })).text);
  assert.equal((await ask("solve", { puzzle: `9${".".repeat(80)}` })).unique, false);
  assert.deepEqual(modules, ["sudoku-lean.wasm"]);
  assert.match((await ask("convert", { to: "puzzlink" })).text, /puzz.link/);
  await page.route("**/full.wasm", (route) => route.abort(), { times: 1 });
  assert.deepEqual(await ask("render"), { cause: "load" });
  assert.equal((await ask("solve")).status, "solved");
  assert.match((await ask("render")).text, /<svg/);
  assert.deepEqual(modules, ["sudoku-lean.wasm", "sudoku.wasm", "full.wasm", "full.wasm"]);
});

test("the default entry unpacks its module, and a signal stops its search", async () => {
  const { page, modules } = await visit();
  const results = await page.evaluate(async () => {
    const { count, solve } = await import("/bindings/js/dist/index.js");
    const { solution } = await solve("SEND+MORE=MONEY");
    const stopped = await count("queens:30", { signal: AbortSignal.timeout(200) }).catch((error) => error.name);
    return [solution.M, stopped, (await count("queens:30", { timeLimit: 0.1 })).limit];
  });
  assert.deepEqual(results, [1, "TimeoutError", "time"]);
  assert.deepEqual(modules.sort(), ["all.wasm.lzma", "sudoku-lean.wasm", "unpack.wasm"]);
});
