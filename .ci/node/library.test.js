// The library: no way of working loses work.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { HELD, IS_STATIC, startBrowser, startServer, visit } from "./studio.js";

const example = (name) => new URL(`../../examples/slitherlink/${name}`, import.meta.url).pathname;
const QUEENS = { kind: "queens", n: 5, title: "Five" };
let server;
let browser;

before(async () => {
  [server, browser] = await Promise.all([startServer(), startBrowser()]);
});
after(async () => {
  server.stop();
  await browser.close();
});

const idle = (page) => page.waitForFunction(() => (document.body.dataset.pending ?? "0") === "0");
const ready = (page) => page.waitForSelector("body[data-ready]").then(() => idle(page));
const record = (page) => page.evaluate(async () => (await import("./main.js")).desk.sitting.record);
const cards = (page) => page.evaluate(async () => (await (await import("./shelf.js")).list()).cards);

/** A visitor, with the library's own steps. */
async function arrive(options) {
  const visitor = await visit(browser, server.url, options);
  const { page, place, trace } = visitor;
  const press = (selector) => page.click(selector, { delay: HELD }).then(() => idle(page));
  const tap = async (target) => trace(await place(target));
  const upload = async (file) => {
    await press("#open");
    await page.setInputFiles("#file", file);
    await page.waitForSelector("#opener", { state: "hidden" });
    await idle(page);
  };
  const pick = async (selector) => {
    await press(`#shelf ${selector} .shelved-open`);
    await page.waitForSelector("#board svg");
  };
  const reload = () => page.reload().then(() => ready(page));
  return { ...visitor, press, tap, upload, pick, reload };
}

test("each puzzle of a collection keeps its progress and history, and a deletion can be undone", async () => {
  const { page, press, tap, upload, pick, saved, reload, leave } = await arrive();
  await upload(example("book.jsonl"));
  await pick("li:nth-child(1)");
  await tap(0);
  const drawn = await record(page);
  assert.ok(drawn.progress);
  await press("#page-library");
  await pick("li:nth-child(2)");
  await reload();
  await press("#page-library");
  await press('[data-state="collection"] .shelved-delete');
  await page.waitForSelector("#library-empty");
  assert.deepEqual(await cards(page), []);
  await press("#library-undo");
  await page.waitForSelector('[data-state="collection"]');

  await upload(example("book.jsonl"));
  await page.waitForSelector('#shelf li:nth-child(1)[data-state="begun"] .thumbnail svg');
  const lines = String((await saved("#library-save")).buffer).trim();
  assert.deepEqual(JSON.parse(lines.split("\n")[0]), drawn);
  assert.equal((await cards(page)).length, lines.split("\n").length, "the same file is one collection");
  await pick("li:nth-child(1)");
  assert.deepEqual(await record(page), drawn);
  await press("#undo");
  assert.equal((await record(page)).progress, undefined);
  await leave();
});

test("two tabs follow each other, and keep both versions when they collide", async () => {
  const { page, paste, tap, reload, leave } = await arrive();
  await paste(JSON.stringify(QUEENS));
  const other = await page.context().newPage();
  // This tab can be made to miss the news, as one that sleeps does.
  await other.addInitScript(() => {
    window.BroadcastChannel = class extends BroadcastChannel {
      constructor(name) {
        super(name);
        this.addEventListener("message", (event) => window.isAsleep && event.stopImmediatePropagation());
      }
    };
  });
  await other.goto(server.url);
  await ready(other);
  await other.evaluate(async () => (window.desk = (await import("./main.js")).desk));
  await page.bringToFront();
  await tap(0);
  await other.waitForFunction(() => window.desk.sitting.record.progress, null, { polling: 50 });

  await other.evaluate(() => (window.isAsleep = true));
  await tap(7);
  await other.bringToFront();
  await other.evaluate(() => window.desk.send({ tap: 8 }));
  await idle(other);
  assert.match(await other.innerText("#notice"), /Both versions/);
  const games = [await record(page), await record(other)];
  assert.notDeepEqual(...games);
  await other.reload();
  await ready(other);
  await page.bringToFront();
  await reload();
  assert.deepEqual([await record(page), await record(other)], games);
  await leave();
});

test("Set keeps a game and hides its answer, and an edit starts a draft beside it", async () => {
  const { page, choose, press, tap, status, pick, leave } = await arrive();
  await choose("nonogram", "example-0");
  const swatches = () => page.locator("#board .swatch").count();
  const gridLines = await swatches();
  const filled = async () => (await swatches()) - gridLines;
  await tap(1);
  const game = await record(page);
  await press("#set");
  await status("unique");
  assert.equal(await filled(), 0);
  assert.deepEqual((await cards(page))[0].sitting.record.progress, game.progress, "the library lists the game");
  await press("#play");
  assert.deepEqual([(await record(page)).progress, await filled()], [game.progress, 1]);

  await press("#set");
  await tap(0);
  assert.ok((await filled()) >= 5);
  await press("#play");
  assert.equal(await filled(), 0);
  await press("#page-library");
  await page.waitForSelector('#shelf [data-state="draft"]');
  await pick('[data-state="begun"]');
  const kept = await record(page);
  assert.deepEqual([kept.rows, kept.progress], [game.rows, game.progress]);
  await leave();
});

test("a painted layout outlives Play, Save and export, and a layout file opens", async () => {
  const { page, choose, press, tap, upload, saved, sitting, leave } = await arrive();
  await choose("slitherlink", "blank", "3x2");
  await press("#do-layout");
  await tap(0);
  await tap(4);
  await press("#play");
  await press("#set");
  const file = await saved("#save");
  const draft = JSON.parse(file.buffer);
  assert.deepEqual(draft.layout, ["#..", ".#."]);
  assert.equal((await server.api("export", { puzzle: draft, format: "layout" })).text.trim(), "#..\n.#.");
  assert.match((await server.api("export", { puzzle: draft, format: "puzzlink" })).warnings[0], /layout/);

  await upload(example("heart.layout"));
  const rows = readFileSync(example("heart.layout"), "utf8").match(/^[#.\d]+$/gm);
  assert.deepEqual((await record(page)).layout.join(), rows.join().replace(/\d/g, "#"));
  await upload({ name: "two.txt", mimeType: "text/plain", buffer: Buffer.from("#.3\n.#.\n\n2#.\n#..\n") });
  await page.waitForSelector('#shelf li:nth-child(2)[data-state="draft"]');
  await upload(file);
  const again = await sitting();
  assert.deepEqual([again.record, again.editing], [draft, true]);
  await leave();
});

test("a Sokoban with more boxes than goals opens in Set", async () => {
  const { page, paste, sitting, status, leave } = await arrive();
  const board = ["#######", "#@$$$ #", "#  .. #", "#######"];
  await paste(JSON.stringify({ kind: "sokoban", board }));
  await status("error");
  assert.deepEqual([(await record(page)).board, (await sitting()).editing], [board, true]);
  await leave();
});

test("whatever an editor makes opens again, and a damaged record does not", async () => {
  const opened = async (given) => (await server.api("open", { text: JSON.stringify(given), drafts: true })).puzzles[0];
  let seed = 1;
  const below = (count) => {
    seed = (seed * 48271) % 2147483647;
    return seed % count;
  };
  const invalid = new Set();
  for (const { kind } of (await server.api("kinds", {})).kinds.filter(({ edits }) => edits)) {
    const blank = await server.api("blank", { kind });
    let { sitting, view } = await server.api("act", { sitting: { record: blank.record, editing: true } });
    for (let round = 0; round < 3; round++) {
      const targets = view.targets.reduce((sum, { count }) => sum + count[0] * count[1], 0);
      const buttons = view.buttons.flat().filter(({ slow }) => !slow);
      const gestures = Array.from({ length: 6 }, () => below(targets || 1)).flatMap((target) => [
        ...(buttons.length ? [{ button: buttons[below(buttons.length)].id, cursor: target }] : []),
        { tap: target },
      ]);
      const acted = await server.api("act", { sitting, gestures });
      assert.equal(acted.error, undefined, JSON.stringify({ sitting, gestures }));
      ({ sitting, view } = acted);
      const item = await opened(sitting.record);
      assert.deepEqual(item.record, sitting.record, item.error);
      if (item.editing) invalid.add(kind);
    }
    const damaged = Object.fromEntries(Object.keys(sitting.record).map((key) => [key, ["?!"]]));
    assert.ok((await opened({ ...damaged, kind })).error, kind);
  }
  assert.ok(invalid.has("sokoban") && invalid.size > 3, [...invalid].join());
});

test("Undo loses nothing while the server is unreachable", { skip: IS_STATIC }, async () => {
  const { page, paste, press, tap, leave } = await arrive();
  await paste(JSON.stringify(QUEENS));
  await tap(0);
  await tap(7);
  await page.evaluate(() => {
    window.realFetch = fetch;
    window.fetch = () => Promise.reject(new TypeError());
  });
  await press("#undo");
  await press("#undo");
  assert.match(await page.innerText("#notice"), /does not answer/);
  await page.evaluate(() => {
    window.fetch = window.realFetch;
  });
  await press("#undo");
  assert.deepEqual((await record(page)).progress, [[0, 0]]);
  await leave();
});

test("every puzzle in the history of version 1 is brought over, once", async () => {
  const playing = (record) => ({ record, desk: {}, editing: false });
  const setting = (clues, desk) => ({ record: { kind: "slitherlink", clues }, desk, editing: true });
  const stored = JSON.stringify({
    version: 1,
    past: [
      setting(["..", ".."], {}),
      setting(["3.", ".."], { layout: ".##.", tool: "layout" }),
      setting(["...", "..."], {}),
      playing(QUEENS),
    ],
    sitting: playing({ ...QUEENS, progress: [[0, 1]] }),
    future: [playing({ kind: "queens", n: 6, progress: [[2, 2]] }), playing({ kind: "queens", n: 6 })],
  });
  const { page, press, pick, reload, leave } = await arrive();
  await page.evaluate((stored) => localStorage.setItem("tokeru-studio", stored), stored);
  await reload();
  await reload();
  const records = (await cards(page)).sort((one, other) => other.touched - one.touched).map((c) => c.sitting.record);
  assert.deepEqual(records, [
    { ...QUEENS, progress: [[0, 1]] },
    { kind: "queens", n: 6, progress: [[2, 2]] },
    { kind: "slitherlink", clues: ["3.", ".."], layout: [".#", "#."] },
    { kind: "slitherlink", clues: ["...", "..."] },
  ]);
  await press("#undo");
  assert.deepEqual(await record(page), QUEENS);
  await press("#page-library");
  await pick("li:nth-child(3)");
  await press("#undo");
  assert.deepEqual(await record(page), { kind: "slitherlink", clues: ["..", ".."] });
  assert.equal(await page.evaluate(() => localStorage.getItem("tokeru-studio")), stored);
  await leave();
});
