import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { IS_FIREFOX, IS_STATIC, startBrowser, startServer, visit } from "./studio.js";

let server;
let browser;

before(async () => {
  [server, browser] = await Promise.all([startServer(), startBrowser()]);
});
after(async () => {
  server.stop();
  await browser.close();
});

async function downloaded(page, id) {
  if (id.startsWith("#export-")) await page.click("#export");
  const [download] = await Promise.all([page.waitForEvent("download"), page.click(id)]);
  return readFileSync(await download.path());
}

test("a Slitherlink is set from an empty board to unique, and downloaded", { skip: IS_FIREFOX }, async () => {
  const { page, idle, choose, perform, status, leave } = await visit(browser, server.url);
  await choose("slitherlink", "blank", "3x2");
  await status("ambiguous");
  await perform({ tap: 0 });
  for (const key of ["4", "ArrowRight", "0"]) await page.keyboard.press(key);
  await status("unsolvable");
  for (const key of ["1", "ArrowRight", "0"]) await page.keyboard.press(key);
  await idle();
  await status("unique");
  assert.deepEqual(JSON.parse(await downloaded(page, "#save")).clues, ["410", "..."]);
  for (const [format, start] of [
    ["svg", "<svg"],
    ["png", "PNG"],
    ["pdf", "%PDF"],
  ]) {
    assert.ok((await downloaded(page, `#export-${format}`)).subarray(0, 8).includes(start));
  }
  await leave();
});

test("work survives undo, redo, a reload and a tour of the solution", async () => {
  const { page, idle, sitting, choose, place, status, leave } = await visit(browser, server.url);
  await choose("nonogram", "example-0");
  const fresh = await sitting();
  await page.mouse.move(...(await place(0)));
  await page.mouse.down();
  await page.mouse.move(...(await place(2)));
  await page.mouse.up();
  await idle();
  const painted = await sitting();
  assert.match(painted.record.progress[0], /^###/);
  await page.click("#solution");
  await page.click("#from-start");
  await page.click("#tour-run");
  await status("solved");
  await page.reload();
  await page.waitForSelector("body[data-ready]");
  for (const [keys, expected] of [
    ["Control+z", fresh],
    ["Control+Shift+z", painted],
  ]) {
    await page.keyboard.press(keys);
    await idle();
    assert.deepEqual((await sitting()).record, expected.record);
  }
  await leave();
});

test("work that version 1 stored opens", async () => {
  const work = {
    version: 1,
    sitting: { record: { kind: "queens", n: 4, title: "Kept", progress: [[0, 1]] }, desk: {}, editing: false },
    past: [],
    future: [],
  };
  const origins = [
    { origin: new URL(server.url).origin, localStorage: [{ name: "tokeru-studio", value: JSON.stringify(work) }] },
  ];
  const { page, sitting, leave } = await visit(browser, server.url, { storageState: { cookies: [], origins } });
  assert.deepEqual([await page.innerText("#puzzle h1"), (await sitting()).record.progress], ["Kept", [[0, 1]]]);
  await leave();
});

test("a collection is listed, and its titles stay text", async () => {
  const { page, idle, leave } = await visit(browser, server.url);
  const title = "<script>alert(1)</script><img src=x>";
  const lines = [{ kind: "queens", n: 5 }, { kind: "queens", n: 6, title }, { kind: "queens" }].map((record) =>
    JSON.stringify(record),
  );
  await page.click("#open");
  await page.setInputFiles("#file", {
    name: "three.jsonl",
    mimeType: "text/plain",
    buffer: Buffer.from(lines.join("\r\n"), "utf16le"),
  });
  await page.waitForSelector("#shelf li:nth-child(2)");
  assert.match(await page.innerText('.page[data-page="library"]'), /line 3/);
  await page.click("#shelf li:nth-child(2) button");
  await page.waitForSelector('body[data-page="puzzle"]');
  await idle();
  assert.equal(await page.innerText("#puzzle h1"), title);
  await page.click("#open");
  await page.fill("#paste", "SEND+MORE=MONEY");
  await page.click("#read");
  await page.waitForSelector('#kind:text("Cryptarithm")');
  await leave();
});

test("twenty clients with hard puzzles leave the page working and memory bounded", { skip: IS_STATIC }, async () => {
  const { choose, perform, status, leave } = await visit(browser, server.url);
  const [clients, memory] = [
    new AbortController(),
    () => Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`))[1]),
  ];
  const hard = { puzzle: "15 14 13 12/11 10 9 8/7 6 5 4/3 1 2 0", engine: "bfs" };
  let answered = 0;
  const requests = Array.from({ length: 20 }, (_, index) =>
    server.api(...(index % 2 ? ["count", { puzzle: "queens:24" }] : ["solve", hard]), clients.signal).then((answer) => {
      answered++;
      assert.ok(answer.status === "unknown" || /busy/.test(answer.error), JSON.stringify(answer));
    }),
  );
  await Promise.race(requests);
  await choose("slitherlink", "blank", "2x1");
  await perform({ tap: 0 });
  await perform({ button: "4" });
  await status("unique");
  assert.ok(answered < 20, "the clients are still waiting");
  clients.abort();
  await Promise.allSettled(requests);
  assert.equal((await server.api("count", { puzzle: "queens:6" })).count, 4);
  assert.ok(memory() < 1024 * 1024, `${memory()} kB`);
  await leave();
});
