// The games whose pieces move, by a hand that is neither quick nor exact.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { HELD, IS_FIREFOX, PHONE, startBrowser, startServer, visit } from "./studio.js";

let server, browser, desktop, phone;
before(async () => {
  [server, browser] = await Promise.all([startServer(), startBrowser()]);
  desktop = await arrive();
  phone = IS_FIREFOX ? desktop : await arrive(PHONE);
});
after(async () => {
  await browser.close();
  server.stop();
});

/** A visitor who can name places by a scene's units and by its sprites. */
async function arrive(options) {
  const visitor = await visit(browser, server.url, options);
  const { page, idle, sitting } = visitor;
  const view = () => page.evaluate(async () => (await import("./main.js")).desk.view);
  const open = async (text, isEditing = false) => {
    await visitor.paste(text);
    // A puzzle that was open before is resumed.
    await page.evaluate(async (isEditing) => {
      const { desk } = await import("./main.js");
      await (isEditing ? desk.switchMode(true) : desk.restart());
    }, isEditing);
    await idle();
  };
  const screen = (x, y) =>
    page.evaluate(
      (point) => {
        const { x, y } = new DOMPoint(...point).matrixTransform(document.querySelector("#board svg").getScreenCTM());
        return [x, y];
      },
      [x, y],
    );
  const sprite = async (id) => (await view()).scene.sprites.find((sprite) => sprite.id === id);
  /** A point so far from a sprite's corner. */
  const on = async (id, dx = 0.5, dy = 0.25) => {
    const { at } = await sprite(id);
    return screen(at[0] + dx, at[1] + dy);
  };
  const box = (id) => page.locator(`#board [data-id="${id}"]`).boundingBox();
  const progress = async () => String((await sitting()).record.progress ?? "");
  const undo = () => visitor.press("#undo").then(idle);
  return { ...visitor, view, open, screen, sprite, on, box, progress, undo };
}

const DEAL = {
  kind: "klondike",
  tableau: ["3C", "AD 2H", "AC 2S AS"],
  stock: "AH 2C 2D 3S 3H 3D",
};
const ROOM = { kind: "sokoban", board: ["#######", "#@    #", "#  $  #", "#     #", "#    .#", "#######"] };
const TILES = "1 2 3/4 5 6/7 0 8";

test("a run of cards stays under the pointer, and a drop far below a pile counts", async () => {
  const { page, idle, open, on, box, sprite, screen, trace } = desktop;
  await open(JSON.stringify(DEAL));
  await trace(await on("AS"), await screen(2.4, 3), await screen(2.3, 4.6));
  assert.equal((await sprite("AS")).at[0], (await sprite("2H")).at[0]);

  const [[x, y], before] = [await on("2H"), await box("AS")];
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.waitForTimeout(HELD);
  await page.mouse.move(x - 30, y + 20, { steps: 3 });
  const carried = await box("AS");
  assert.ok(Math.hypot(carried.x - before.x + 30, carried.y - before.y - 20) < 6);
  await page.mouse.move(...(await on("3C", 0.9, 1)));
  await page.mouse.up();
  await idle();
  assert.deepEqual([(await sprite("2H")).at[0], (await sprite("AS")).at[0]], [0, 0]);
});

test("a drag plays the same move after Undo, and whatever was picked up before", async () => {
  const { open, on, trace, undo, progress, sprite } = phone;
  await open(JSON.stringify(DEAL));
  const drag = async () => trace(await on("2H"), await on("3C", 1.1), await on("3C", 0.8, 0.6));
  await drag();
  const played = await progress();
  assert.match(played, /2H/);
  await undo();
  assert.equal(await progress(), "");
  await trace(await on("AS"));
  assert.deepEqual((await sprite("AS")).looks, ["held"]);
  await drag();
  assert.equal(await progress(), played);
});

test("a tap on another card selects it, and an illegal drop says why and goes back", async () => {
  const { page, open, on, box, trace, progress, sprite, view } = phone;
  await open(JSON.stringify(DEAL));
  const [x, y] = await on("3C");
  await trace([x, y], [x + 5, y + 6]);
  assert.deepEqual((await sprite("3C")).looks, ["held"]);
  await trace(await on("AS"));
  assert.deepEqual([(await sprite("3C")).looks, (await sprite("AS")).looks], [undefined, ["held"]]);

  await trace(await on("3C"), await on("2H"));
  assert.ok((await view()).refused);
  assert.match(await page.innerText("main"), /Not allowed/);
  assert.equal(await progress(), "");
  const [card, [left]] = [await box("3C"), await on("3C", 0)];
  assert.ok(Math.abs(card.x - left) < 2);
});

test("the sliding editor swaps the tiles that are dragged, also after a tap and Undo", async () => {
  const { open, on, trace, undo, sprite } = phone;
  await open(TILES, true);
  await trace(await on("1"), await on("5", 0.8, 0.7));
  await undo();
  await trace(await on("8"));
  await trace(await on("2"), await on("6", 0.2, 0.8));
  const places = await Promise.all(["1", "2", "6", "8"].map(async (id) => String((await sprite(id)).at)));
  assert.deepEqual(places, ["0,0", "2,1", "1,0", "2,2"]);
});

test("tiles slide along their line, go back from a nudge, and the win shows", async () => {
  const { page, open, on, trace, progress } = phone;
  await open("1 2 3/4 5 6/0 7 8");
  await trace(await on("8"), await on("8", 0.3));
  assert.equal(await progress(), "");
  assert.equal(await page.locator("#board .medal").count(), 0);
  await trace(await on("8"), await on("8", 0, 0.6));
  assert.equal(await progress(), "RR");
  await page.waitForSelector("#board .medal");
});

test("the keeper takes a step for a swipe, walks to a tap, and pushes a dragged box round a corner", async () => {
  const { open, on, screen, trace, undo, progress, view } = phone;
  await open(JSON.stringify(ROOM));
  await trace(await screen(1.5, 4.3), await screen(3.4, 4.9));
  assert.equal(await progress(), "r");
  await trace(await screen(2.2, 3.7));
  assert.equal(await progress(), "rdd");
  await trace(await on("0"), await screen(0.5, 2.5));
  assert.ok((await view()).refused);
  await trace(await on("0"), await screen(4, 3), await screen(5.7, 4.2));
  assert.ok((await view()).finished);
  assert.equal((await progress()).replace(/[a-z]/g, "").length, 4);
  await undo();
  assert.equal(await progress(), "rdd");
});

test("a solution that has been played can be shortened", async () => {
  const { page, paste, press } = phone;
  await paste(JSON.stringify({ ...ROOM, progress: "rldrRRurDD" }));
  await press("#shorten");
  await page.waitForSelector('#status:has-text("8 moves and 4 pushes")');
});

test("a won game of Klondike can be shortened", async () => {
  const { page, paste, press } = phone;
  const progress = "@ @ @ AS:W>F 2S:1>F";
  await paste(JSON.stringify({ kind: "klondike", tableau: ["2S"], stock: "AS", progress }));
  await press("#shorten");
  await page.waitForSelector('#status:has-text("3 moves")');
});

test("a game of Klondike with unknown cards gets a hint with its chance", async () => {
  const { page, paste, press } = phone;
  await paste("Foundations: 2H AS\n?? ?? 3H");
  await press("#hint");
  await page.waitForSelector('#status:has-text("pile 1")');
  await press("#hint");
  await page.waitForSelector('#status:has-text("chance of winning")');
});

test("a tap turns the pair, and a drag aims it before it drops", async () => {
  const { open, on, screen, trace, progress } = phone;
  await open("Pairs: RG BY\nGoal: chain=2\nG.....\nGG....\nRRR...");
  await trace(await on("pair 0 0"));
  assert.equal(await progress(), "");
  await trace(await screen(1.6, 8), await screen(3.5, 9), await screen(4.9, 8.5));
  assert.equal(await progress(), "5,1");
});

test("moves and wins are animated, unless motion is to be reduced", { skip: IS_FIREFOX }, async () => {
  const { page, open, on, screen, trace } = desktop;
  await page.evaluate(() => {
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...values) {
      window.animated.push(this.getAttribute("class"));
      return animate.apply(this, values);
    };
    window.animated = [];
  });
  const win = async (reducedMotion) => {
    await page.emulateMedia({ reducedMotion });
    await open(JSON.stringify({ ...ROOM, board: ["######", "#@ $.#", "######"] }));
    await trace(await on("0"), await screen(4.5, 1.3));
    await page.waitForSelector("#board .medal");
    return page.evaluate(() => window.animated.splice(0).join());
  };
  assert.doesNotMatch(await win("reduce"), /sprite|confetti/);
  assert.match(await win("no-preference"), /art-box.*art-keeper.*confetti/);
});

test("no page had an error", async () => {
  for (const visitor of new Set([desktop, phone])) await visitor.leave();
});
