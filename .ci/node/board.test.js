// The board under an unsteady hand: drags, pinches, zoom, the keyboard and what a screen reader is told.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { HELD, IS_FIREFOX, PHONE, startBrowser, startServer, visit } from "./studio.js";

const FINGERS = { skip: IS_FIREFOX && "only Chromium takes fingers" };
const SLITHERLINK = { kind: "slitherlink", clues: ["....", ".2..", "....", "...."] };
const nonogram = (side) => ({ kind: "nonogram", rows: Array(side).fill([side]), columns: Array(side).fill([side]) });

let [server, browser, desktop, phone] = [];
before(async () => {
  [server, browser] = await Promise.all([startServer(), startBrowser()]);
  desktop = await player({});
  phone = IS_FIREFOX ? null : await player(PHONE);
});
after(async () => {
  try {
    await desktop?.leave();
    await phone?.leave();
  } finally {
    await browser?.close();
    server?.stop();
  }
});

/** A visitor whose points are counted in cells from the grid's top left corner. */
async function player(options) {
  const visitor = await visit(browser, server.url, options);
  const { page, idle, paste, trace, sitting } = visitor;
  const open = async (puzzle) => {
    await paste(typeof puzzle === "string" ? puzzle : JSON.stringify(puzzle));
    await page.evaluate(async () => (await import("./main.js")).desk.restart());
    await idle();
  };
  const onScreen = (...points) =>
    page.evaluate(async (points) => {
      const { Targets } = await import("./targets.js");
      const { view } = (await import("./main.js")).desk;
      const corner = new Targets(view.targets).corner(view.course);
      const matrix = document.querySelector("#board svg").getScreenCTM();
      const spots = points.map(([x, y]) => new DOMPoint(corner.x + x, corner.y + y).matrixTransform(matrix));
      return spots.map(({ x, y }) => [x, y]);
    }, points);
  const draw = async (...points) => trace(...(await onScreen(...points)));
  const progress = async () => (await sitting()).record.progress;
  const unit = () => page.evaluate(() => document.querySelector("#board svg").getScreenCTM().a);
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
    await idle();
  };
  const said = () => page.textContent("#board .speech");
  return { ...visitor, open, onScreen, draw, progress, unit, keys, said };
}

const hands = () => [desktop, phone].filter(Boolean);

test("a Slitherlink drag from a dot follows the lattice, and is one step of undo", async () => {
  for (const { open, draw, progress, press, idle } of hands()) {
    await open(SLITHERLINK);
    await draw([0.1, 0.9], [1.2, 1.3], [2.3, 0.8], [1.8, 2.2], [2.2, 3.1], [3.1, 2.8]);
    const drawn = {
      horizontal: ["....", "--..", "....", "..-.", "...."],
      vertical: [".....", "..|..", "..|..", "....."],
    };
    assert.deepEqual(await progress(), drawn);
    await draw([0.4, 1.2], [1.6, 0.9]);
    assert.equal((await progress()).horizontal[1], "....", "a drag from the middle of a line rubs it out");
    await press("#undo");
    await idle();
    assert.deepEqual(await progress(), drawn);
    await draw([3.7, 0.5]);
    assert.equal((await progress()).vertical[0], "....|", "a tap means the nearest side");
  }
});

test("a nonogram drag keeps to its line, however far off centre", async () => {
  for (const { open, draw, progress } of hands()) {
    await open(nonogram(15));
    await draw([0.5, 2.93], [3, 3.2], [9, 4.4], [16, 1.2]);
    const rows = await progress();
    assert.deepEqual(
      rows.slice(1, 5),
      ["?", "#", "?", "?"].map((sign) => sign.repeat(15)),
    );
  }
});

test("lines, bridges, borders and rectangles forgive a wavering hand", async () => {
  const { open, draw, progress, press, idle } = phone ?? desktop;
  await open("masyu 3x3\n...\n...\n...");
  await draw([0.85, 0.9], [1.6, 0.1], [2.9, 0.9], [3.4, 1.6]);
  assert.deepEqual(await progress(), { across: ["1 1", ". .", ". ."], down: [". . 1", ". . ."] });
  await open("hashi 3x3\n2.3\n...\n..1");
  await draw([0.7, 0.8], [1.6, 0.95], [2.4, 0.7]);
  await draw([1.5, 0.85]);
  assert.equal((await progress()).across[0], "2 2");
  await open("shikaku 3x2\n4.2\n...");
  await draw([2.5, 0.5]);
  await draw([0.1, 0.1], [1, 1], [1.9, 2.4]);
  assert.deepEqual(await progress(), { across: [". 1", ". 1"] });
  await press("#do-border");
  await idle();
  await draw([0.1, 1.2], [1.2, 0.8], [0.8, 1.9]);
  assert.deepEqual(await progress(), { across: [". 1", "1 1"], down: ["1 . ."] });
});

test("a region that is dragged round a corner stays in one piece", async () => {
  const { page, choose, draw, sitting } = desktop;
  await choose("lits", "blank", "3");
  await page.waitForSelector('#board[data-course="cells"]');
  await draw([0.5, 0.5], [1.1, 0.6], [1.6, 1.4]);
  const { regions } = (await sitting()).record;
  assert.deepEqual(regions, [
    [0, 0, 1],
    [1, 0, 1],
    [1, 1, 1],
  ]);
});

test("arrows with Shift drag, and the cursor keeps its place when the tool changes", async () => {
  const { page, open, keys, progress, said } = desktop;
  await open(nonogram(4));
  await keys("ArrowDown");
  await page.keyboard.down("Shift");
  await keys("ArrowRight", "ArrowRight");
  await page.keyboard.up("Shift");
  assert.equal((await progress())[0], "###?");
  await open(SLITHERLINK);
  await keys("i");
  await keys("ArrowDown", "ArrowDown", "ArrowDown", "ArrowDown", "ArrowRight", "ArrowRight", "l");
  assert.match(await said(), /row [34], column [23]:/);
});

test("a pinch zooms and pans, and paints nothing", FINGERS, async () => {
  const { page, open, onScreen, fingers, draw, progress, unit, idle } = phone;
  await open(nonogram(20));
  const [[x, y]] = await onScreen([10.5, 10.5]);
  const whole = await unit();
  await fingers("touchStart", [x - 20, y]);
  await fingers("touchMove", [x - 26, y + 3]);
  await page.waitForTimeout(HELD);
  await fingers("touchStart", [x - 26, y + 3], [x + 20, y]);
  for (const spread of [30, 50, 70]) await fingers("touchMove", [x - spread, y + 10], [x + spread, y + 10]);
  await fingers("touchEnd");
  await idle();
  assert.ok((await unit()) > 2.5 * whole);
  assert.equal(await progress(), undefined);
  assert.ok(await page.locator("#board .pinned text").count(), "the clues stay in view");
  const rim = await page.locator("#board > svg").boundingBox();
  await phone.trace([rim.x + 6, rim.y + rim.height / 2]);
  assert.equal(await progress(), undefined, "a tap on the clues marks no cell under them");
  await draw([10.5, 10.5]);
  assert.equal((await progress())[10], `${"?".repeat(10)}#${"?".repeat(9)}`);
});

test("a long press does what a right click does, and help names the one at hand", FINGERS, async () => {
  await desktop.open(nonogram(3));
  assert.match(await desktop.page.textContent("#help"), /^Click.*right click/);
  const { page, open, onScreen, fingers, progress, idle } = phone;
  await open(nonogram(3));
  const [start, end] = await onScreen([0.5, 0.5], [2.5, 0.5]);
  await fingers("touchStart", start);
  await page.waitForSelector("#board .halo");
  await fingers("touchMove", end);
  await fingers("touchEnd");
  await idle();
  assert.deepEqual(await progress(), ["...", "???", "???"]);
  assert.match(await page.textContent("#help"), /^Tap.*long press/);
});

test("no kind's help speaks of a mouse to a finger", async () => {
  for (const { kind, edits, examples } of (await server.api("kinds", {})).kinds) {
    for (const editing of edits ? [false, true] : [false]) {
      const { view } = await server.api("act", { sitting: { record: examples[0], editing }, device: "touch" });
      assert.doesNotMatch(view.help, /click|right button|arrow keys/i, kind);
    }
  }
  const refused = await server.api("act", { sitting: { record: SLITHERLINK }, device: "pen" });
  assert.match(refused.error, /device.*"mouse" or "touch"/);
});

test("the wheel, the buttons and the keys zoom, and the cursor stays in view", async () => {
  const { page, open, onScreen, unit, keys, press } = desktop;
  await open(nonogram(30));
  const whole = await unit();
  const [spot] = await onScreen([14.5, 20]);
  await page.mouse.move(...spot);
  await page.keyboard.down("Control");
  for (const _ of [1, 2]) await page.mouse.wheel(0, -100);
  await page.keyboard.up("Control");
  await page.waitForFunction((least) => document.querySelector("#board svg").getScreenCTM().a > least, 1.9 * whole);
  const [now] = await onScreen([14.5, 20]);
  assert.ok(Math.hypot(now[0] - spot[0], now[1] - spot[1]) < 3, "what is under the pointer stays there");
  await press("#zoom-fit");
  assert.equal(await unit(), whole);
  await press("#zoom-in");
  await keys("+", "+", "ArrowDown", ...Array(20).fill("ArrowDown"));
  assert.ok((await unit()) > 3 * whole);
  const [cursor, picture] = await Promise.all(
    ["#board .cursor", "#board > svg"].map((part) => page.locator(part).boundingBox()),
  );
  assert.ok(cursor.y > picture.y && cursor.y + cursor.height < picture.y + picture.height);
  assert.ok(cursor.x > picture.x && cursor.x + cursor.width < picture.x + picture.width);
});

test("a tall board and a wide one fit their box", async () => {
  const { page, open, onScreen } = phone ?? desktop;
  for (const [width, height] of [
    [3, 40],
    [40, 3],
  ]) {
    await open({ kind: "slitherlink", clues: Array(height).fill(".".repeat(width)) });
    const box = await page.locator("#board").boundingBox();
    for (const [x, y] of await onScreen([0, 0], [width, height])) {
      assert.ok(x > box.x && x < box.x + box.width && y > box.y && y < box.y + box.height);
      assert.ok(x < page.viewportSize().width && y < page.viewportSize().height);
    }
  }
});

test("a screen reader is told where the cursor is, and what is there", async () => {
  const { open, keys, said } = desktop;
  await open(SLITHERLINK);
  await keys("ArrowDown", "ArrowDown", "ArrowDown", "ArrowRight", "ArrowRight");
  assert.equal(await said(), "Below row 1, column 2: empty. Beside 2.");
  await keys("Enter");
  assert.equal(await said(), "Below row 1, column 2: line. Beside 2.");
  await open({ kind: "nonogram", rows: [[1, 1], [2]], columns: [[2], [1], [1]] });
  await keys("ArrowRight", "Shift+Enter");
  assert.equal(await said(), "Row 1, column 1: cross. Row clues 1 1. Column clues 2.");
  await keys("ArrowDown", "Enter", "ArrowRight", "Enter");
  assert.equal(await said(), "Row 2, column 2: filled. Row clues 2. Column clues 1.");
  await open("futoshiki 3x3\n1 . .\n. . .\n. . .");
  await keys("ArrowRight", "ArrowRight", "1");
  assert.equal(await said(), "Row 1, column 2: clash, 1.");
});
