import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { IS_FIREFOX, PHONE, startBrowser, startServer, visit } from "./studio.js";

let server;
let browser;
let kinds;

before(async () => {
  [server, browser] = await Promise.all([startServer(), startBrowser()]);
  ({ kinds } = await server.api("kinds", {}));
});
after(async () => {
  server.stop();
  await browser.close();
});

const solvable = () => kinds.filter(({ engines }) => engines.length > 0);
const example = (name, index = 0) => kinds.find(({ kind }) => kind === name).examples[index];
const playing = (record) => ({ record, desk: {}, editing: false });
const act = (sitting, gestures = []) => server.api("act", { sitting, gestures });

/** A visitor with a puzzle open, and a way to open others. */
async function at(record, options = {}, editing = false) {
  const visitor = await visit(browser, server.url, options);
  const open = async (record, editing = false) => {
    const opened = async ([record, editing]) => (await import("./main.js")).desk.open(record, editing);
    await visitor.page.evaluate(opened, [record, editing]);
    await visitor.idle();
  };
  await open(record, editing);
  await visitor.page.click("#page-puzzle");
  const tap = async (target) => visitor.trace(await visitor.place(target));
  const marks = () => visitor.page.locator("#board .overlay > *").count();
  const stage = (number) => visitor.page.waitForSelector(`#hint[data-stage="${number}"]`);
  return { ...visitor, open, tap, marks, stage };
}

test("every kind's hints have three marked stages, and their moves lead to a position that Solution finishes", async () => {
  for (const { kind, examples } of solvable()) {
    let sitting = playing(examples[0]);
    let view;
    for (let count = 0; count < 3 && !view?.finished; count++) {
      const { status, reveals, apply } = await server.api("guide", { sitting });
      assert.equal(status, "hint", kind);
      assert.equal(new Set(reveals.map(({ text }) => text)).size, 3, kind);
      assert.ok(reveals[0].marks.length > 0, kind);
      assert.ok(reveals[2].marks.length > 0, kind);
      const before = sitting;
      ({ sitting, view } = await act(apply.sitting, apply.gestures));
      assert.notDeepEqual(sitting.record, before.record, kind);
    }
    const { steps } = await server.api("steps", { sitting });
    assert.ok((await act(sitting, steps.flat())).view.finished, kind);
  }
});

test("Solution plays only what is left of every kind", async () => {
  for (const { kind, examples } of solvable()) {
    const whole = (await server.api("steps", { puzzle: examples[0] })).steps;
    const { sitting } = await act(playing(examples[0]), whole.slice(0, Math.ceil(whole.length / 2)).flat());
    const { steps } = await server.api("steps", { sitting });
    assert.ok(steps.length < whole.length, kind);
    assert.ok((await act(playing(sitting.record), steps.flat())).view.finished, kind);
  }
});

test("an ambiguous draft of every kind comes with two different solutions", async () => {
  let ambiguous = 0;
  for (const { kind } of kinds.filter(({ edits }) => edits)) {
    const { record } = await server.api("blank", { kind, size: [4, 4] });
    if (!record) continue;
    const { status, scenes } = await server.api("review", { sitting: { record, desk: {}, editing: true } });
    if (status !== "ambiguous") continue;
    ambiguous++;
    assert.equal(scenes.length, 2, kind);
    assert.notDeepEqual(scenes[0], scenes[1], kind);
  }
  assert.ok(ambiguous >= 10, `${ambiguous} kinds`);
});

test("a hint lies over the board, outlasts a change of tool, and swallows no move", async () => {
  const { page, press, idle, sitting, tap, marks, stage, leave } = await at(example("nonogram"));
  const box = await page.locator("#board").boundingBox();
  for (const number of [1, 2, 3]) {
    assert.ok(!(await page.isVisible("#apply")));
    await press("#hint");
    await stage(number);
    assert.ok((await marks()) > 0);
  }
  assert.deepEqual(await page.locator("#board").boundingBox(), box);
  await press("#do-cross");
  await idle();
  await press("#apply");
  await page.waitForSelector("#apply", { state: "hidden" });
  assert.ok((await sitting()).record.progress);
  assert.equal(await marks(), 0);
  await press("#undo");
  await idle();
  assert.equal((await sitting()).record.progress, undefined);
  await press("#hint");
  await stage(1);
  await tap(0);
  assert.ok((await sitting()).record.progress);
  await leave();
});

test("after Check a digit goes to the chosen letter, and a lost position says so", async () => {
  const { page, press, idle, sitting, tap, marks, status, leave } = await at(
    (await server.api("open", { text: "SEND+MORE=MONEY" })).puzzles[0].record,
  );
  await tap(0);
  await press("#do-3");
  await press("#check");
  await status("mistake");
  assert.ok((await marks()) > 0);
  await tap(1);
  await press("#do-5");
  await idle();
  assert.deepEqual((await sitting()).record.progress, { S: 3, E: 5 });
  await press("#solution");
  await status("unsolvable");
  assert.match(await page.innerText("#status"), /from this position/);
  await press("#from-start");
  await page.waitForSelector('#tour-place:text("0 / 8")');
  await press("#tour-end");
  await press("#check");
  await press("#apply");
  await page.waitForSelector("#apply", { state: "hidden" });
  assert.deepEqual((await sitting()).record.progress, { E: 5 });
  await press("#solution");
  await page.waitForSelector('#tour-place:text("0 / 7")');
  await page.locator("#tour-slider").fill("7");
  await status("solved");
  assert.deepEqual((await sitting()).record.progress, { E: 5 });
  await press("#tour-keep");
  await page.waitForSelector("#puzzle[data-solved]");
  await leave();
});

test("the click after typing a title counts, and an ambiguous draft shows both solutions", async () => {
  const { record } = await server.api("blank", { kind: "slitherlink", size: [3, 2] });
  const { page, press, idle, sitting, status, leave } = await at(record, {}, true);
  await status("ambiguous");
  await press("#both");
  assert.equal(await page.locator("#solutions svg:visible").count(), 2);
  await press("#solutions-close");
  await page.locator("#title").pressSequentially("Mine");
  await press("#play");
  await page.waitForSelector('#play[aria-pressed="true"]');
  await idle();
  assert.equal((await sitting()).record.title, "Mine");
  await leave();
});

test("one held press pauses a running solution, and one a replay", async () => {
  const replay = kinds.find(({ engines }) => engines.length === 0).examples[0];
  const { page, press, idle, open, sitting, leave } = await at(example("slitherlink", 2));
  await press("#solution");
  await press("#tour-run");
  await page.waitForFunction(() => document.querySelector("#tour-slider").valueAsNumber > 1);
  await press("#tour-run");
  const { value, max } = await page.$eval("#tour-slider", ({ value, max }) => ({ value, max }));
  assert.ok(Number(value) < Number(max));
  assert.equal(await page.locator("#tour-run.running").count(), 0);
  await press("#tour-back");
  assert.equal(await page.innerText("#tour-place"), `${value - 1} / ${max}`);
  await open(replay);
  await press("#replay-run");
  await page.waitForSelector("#replay-run.running");
  await press("#replay-run");
  await idle();
  assert.equal(await page.locator("#replay-run.running").count(), 0);
  assert.ok((await sitting()).desk.step > 0);
  await leave();
});

test("with reduced motion a chain waits at its end, and can be stepped through and played", async () => {
  const { steps } = await server.api("steps", { puzzle: example("puyo") });
  const { sitting } = await act(playing(example("puyo")), steps.slice(0, -1).flat());
  const { page, press, stage, leave } = await at(sitting.record);
  for (const number of [1, 2, 3]) await press("#hint").then(() => stage(number));
  await press("#apply");
  await page.waitForSelector("#puzzle[data-solved]");
  // Firefox's driver cannot ask for reduced motion, so there the chain first runs to its end.
  if (IS_FIREFOX) await page.waitForSelector("#frames-run:not(.running)");
  const [picture, end] = [await page.innerHTML("#board > svg"), await page.innerText("#frames-place")];
  assert.match(end, /^(\d+) \/ \1$/);
  await press("#frames-back");
  assert.notEqual(await page.innerHTML("#board > svg"), picture);
  await press("#frames-run");
  await page.waitForSelector(`#frames-place:text("${end}")`);
  await leave();
});

for (const viewport of [PHONE.viewport, { width: 720, height: 360 }]) {
  test(`every kind's board, tools, actions and verdict fit ${viewport.width} × ${viewport.height}`, async () => {
    const { page, open, leave } = await at(example("sudoku"), { viewport, hasTouch: !IS_FIREFOX, locale: "ja-JP" });
    const outside = () => {
      const parts = document.querySelectorAll("#board, #controls button, #actions button:not([hidden]), #status");
      const isOutside = (part) => {
        const { top, left, right, bottom, height } = part.getBoundingClientRect();
        if (!part.contains(document.elementFromPoint((left + right) / 2, bottom - 4))) return true;
        return top < 0 || right > innerWidth || bottom > innerHeight || height < (part.id === "board" ? 150 : 30);
      };
      return [...parts].filter(isOutside).map(({ id }) => id);
    };
    for (const { kind, examples, edits } of kinds) {
      for (const editing of edits && viewport === PHONE.viewport ? [false, true] : [false]) {
        await open(examples[0], editing);
        assert.deepEqual(await page.evaluate(outside), [], kind);
      }
    }
    await leave();
  });
}
