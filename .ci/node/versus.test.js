// The Versus and Measure pages, and the 3-PARTITION board.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { HELD, IS_FIREFOX, PHONE, startBrowser, startServer, visit } from "./studio.js";

const [server, browser] = await Promise.all([startServer(), startBrowser()]);
const folder = mkdtempSync(join(tmpdir(), "tokeru-measure-"));
after(async () => {
  await browser.close();
  server.stop();
  rmSync(folder, { recursive: true });
});

/** The records that a shell prints for a command of the page. */
function run(command) {
  const script = `tokeru() { "$TOKERU" "$@"; }; ${command}; true`;
  const lines = execFileSync("sh", ["-c", script], { cwd: folder }).toString().trim().split("\n");
  return lines.map((line) => JSON.parse(line));
}

/** A visitor on the Versus page, which keeps its match as `window.match` and the keys that it is given. */
async function visitVersus(options) {
  const visitor = await visit(browser, server.url, options);
  const { page, press } = visitor;
  await page.evaluate(async () => {
    const { prototype } = (await import("./match.js")).Match;
    const { press, start } = prototype;
    window.keys = [];
    prototype.press = function (key) {
      window.keys.push(key);
      press.call(this, key);
    };
    prototype.start = function () {
      window.match = this;
      start.call(this);
    };
  });
  await press("#page-versus");
  await page.waitForSelector("#versus-board svg");
  const phase = (name) => page.waitForSelector(`#versus[data-phase="${name}"]`);
  const keys = () => page.evaluate(() => window.keys.splice(0));
  const repeats = async (key) => {
    await keys();
    await page.waitForFunction((key) => window.keys.filter((other) => other === key).length >= 3, key);
  };
  const middle = async (selector) => {
    const { x, y, width, height } = await page.locator(selector).boundingBox();
    return [x + width / 2 + 5, y + height / 2 - 4];
  };
  return { ...visitor, phase, keys, repeats, middle };
}

test("a held key goes on through a turn, and through a press of its opposite", async () => {
  const { page, press, repeats, leave } = await visitVersus();
  await press("#versus-start");
  await page.keyboard.down("ArrowLeft");
  await page.keyboard.press("x", { delay: HELD });
  await repeats("left");
  await page.keyboard.down("ArrowRight");
  await repeats("right");
  await page.keyboard.up("ArrowRight");
  await repeats("left");
  await page.keyboard.up("ArrowLeft");
  await page.keyboard.press("Space", { delay: HELD });
  await page.waitForSelector('#versus-board:not([data-moves="0"])');
  await leave();
});

test("Open, a tab and a language pause a match and keep it, and it is played to its end", async () => {
  const { page, press, phase, leave } = await visitVersus();
  const standing = () => page.evaluate(() => [window.match.standing.frame, window.match.standing.moves]);
  await press("#versus-start");
  await page.keyboard.press("Space", { delay: HELD });
  await page.waitForSelector('#versus-board:not([data-moves="0"])');
  await press("#open");
  await phase("paused");
  const before = await standing();
  await page.keyboard.press("Escape");
  await press("#page-measure");
  await press("#language");
  await press("#page-versus");
  await page.waitForSelector('#versus-start:text("再開")');
  await page.waitForSelector('#versus-board text:text("あなた")');
  assert.deepEqual(await standing(), before);

  await press("#versus-start");
  await press("#versus-pause");
  await phase("paused");
  await page.keyboard.press("p", { delay: HELD });
  await phase("running");
  while ((await page.getAttribute("#versus", "data-phase")) === "running") {
    await page.keyboard.press("Space", { delay: HELD });
  }
  await page.waitForSelector('#versus[data-result="lost"] #versus-card');
  await leave();
});

test("the fields and all controls fit small screens, and do not cover each other", async () => {
  const { page, leave } = await visitVersus(PHONE);
  for (const [width, height] of [
    [375, 553],
    [667, 320],
    [553, 375],
    [1200, 800],
  ]) {
    await page.setViewportSize({ width, height });
    await page.waitForFunction((width) => innerWidth === width, width);
    const boxes = await page.$$eval("#versus-board, #versus .pad button, #versus-pause", (all) =>
      all.map((element) => ({ id: element.id, ...element.getBoundingClientRect().toJSON() })),
    );
    assert.equal(boxes.length, 8);
    for (const box of boxes) {
      const name = `${box.id} at ${width} × ${height}`;
      assert.ok(box.left >= 0 && box.top >= 0 && box.right <= width && box.bottom <= height, name);
      assert.ok(Math.min(box.width, box.height) >= (box.id === "versus-board" ? 240 : 44), name);
      const covers = (other) =>
        other.left < box.right && box.left < other.right && other.top < box.bottom && box.top < other.bottom;
      assert.deepEqual(boxes.filter(covers), [box], name);
    }
    assert.ok(await page.$eval("#versus-card", (card) => card.scrollHeight <= card.clientHeight));
  }
  await leave();
});

test("two thumbs hold and turn at once, and a finger steers on the field", { skip: IS_FIREFOX }, async () => {
  const { page, fingers, trace, keys, repeats, middle, phase, leave } = await visitVersus(PHONE);
  assert.match(await page.textContent("#versus-help"), /arrow keys/, "the mouse has chosen the page");
  await trace(await middle("#versus-start"));
  await phase("running");
  assert.match(await page.textContent("#versus-help"), /finger/);
  const [left, turn] = [await middle("#versus-left"), await middle("#versus-clockwise")];
  await fingers("touchStart", left);
  await fingers("touchStart", left, turn);
  await page.waitForFunction(() => window.keys.includes("clockwise"));
  await fingers("touchMove", left);
  await repeats("left");
  await fingers("touchEnd");

  const [x, y] = await middle("#versus-board");
  await trace([x, y], [x + 28, y + 6], [x + 57, y - 3]);
  await trace([x, y], [x + 4, y + 3]);
  assert.deepEqual((await keys()).slice(-3), ["right", "right", "clockwise"]);
  await leave();
});

test("a survey outlives tabs, languages and a pause, and its command gives its figures", async () => {
  const { page, press, leave } = await visit(browser, server.url);
  // In Firefox, `fill` adds to what a number field holds.
  const retype = async (selector, text) => {
    await page.press(selector, "Control+a");
    await page.keyboard.type(text);
  };
  const deals = async () => Number(await page.getAttribute("#survey-figures", "data-deals"));
  const beyond = (least) =>
    page.waitForFunction((least) => document.querySelector("#survey-figures").dataset.deals > least, least);
  await press("#page-measure");
  await page.selectOption("#survey-nodes", "1000");
  await retype("#survey-seed", String(2 ** 45));
  await press("#survey");
  await beyond(16);
  await press("#page-versus");
  await press("#language");
  await beyond(await deals());
  await press("#page-measure");
  await page.waitForSelector('#survey:text("一時停止")');
  await press("#survey");
  const paused = await deals();
  await press("#language");
  await page.waitForSelector('#survey:text("Resume")');
  assert.equal(await deals(), paused);
  await press("#survey");
  await beyond(paused);
  await press("#survey");

  const [record] = run(`${await page.textContent("#survey-command")} --json`);
  const figures = (await page.textContent("#survey-figures")).replaceAll(",", "").match(/\d+/g).map(Number);
  assert.ok(record.undecided > 0, "the budget matters");
  assert.deepEqual(figures, [record.deals, record.won, record.lost, record.undecided, 1000, 95]);
  const [low, high] = record.interval.map((rate) => (100 * rate).toFixed(1));
  assert.equal(await page.textContent("#survey-rate"), `${low} to ${high}%`);

  await retype("#survey-ranks", "1");
  await press("#survey");
  await page.waitForSelector("#survey-error:not(:empty)");
  assert.equal(await deals(), record.deals, "refused settings leave the figures");
  await leave();
});

test("the comparison's command gives its verdicts and nodes", async () => {
  const { page, choose, press, saved, leave } = await visit(browser, server.url);
  await choose("sudoku", "example-0");
  await press("#page-measure");
  await press("#compare");
  await page.waitForSelector("#engines tr");
  await page.waitForSelector('#compare:text("Start")');
  await press("#page-puzzle");
  await press("#page-measure");
  const { name, buffer } = await saved("#compare-save");
  writeFileSync(join(folder, name), buffer);
  const records = run(await page.textContent("#compare-command"));
  const rows = await page.$$eval("#engines tr", (all) =>
    all.map((row) => [...row.cells].map((cell) => cell.textContent)),
  );
  assert.equal(rows.length, records.length);
  // A slow machine may run out of time on either side.
  const finished = [...rows.keys()].filter((index) => rows[index][1] !== "unknown" && !records[index].limit);
  assert.ok(finished.length > 0);
  for (const index of finished) assert.equal(rows[index][2], records[index].nodes.toLocaleString("en"));
  await leave();
});

test("the 3-PARTITION board names its buckets, and is won a number at a time", async () => {
  const { page, idle, choose, press, status, leave } = await visit(browser, server.url);
  const view = () => page.evaluate(async () => (await import("./main.js")).desk.view);
  const labels = async () => (await view()).scene.shapes.flatMap(({ text }) => text ?? []);
  const pour = async (...buckets) => {
    for (const bucket of buckets) await press(`#do-bucket-${bucket}`).then(idle);
  };
  await choose("puyo", "example-4");
  for (const label of ["Bucket 1", "Bucket 2", "Numbers", "0 / 7"]) assert.ok((await labels()).includes(label), label);
  assert.match(await page.textContent("#main"), /Why it works/);
  await pour(1, 1, 1, 1);
  assert.ok((await labels()).includes("9 / 7"));
  assert.match((await view()).message, /Bucket 1 holds 9/);
  await press("#undo");
  await pour(2, 2, 2);
  await press("#do-fire");
  await status("solved");
  await leave();
});
