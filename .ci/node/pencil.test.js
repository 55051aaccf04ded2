import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { startBrowser, startServer, visit } from "./studio.js";

let server;
let browser;

before(async () => {
  [server, browser] = await Promise.all([startServer(), startBrowser()]);
});
after(async () => {
  server.stop();
  await browser.close();
});

test("lines, bridges and rectangles are dragged", async () => {
  const { sitting, paste, drag, status, leave } = await visit(browser, server.url);
  await paste("masyu 3x3\nb..\n...\n..b");
  await drag(0, 2, 8, 6, 0);
  await status("solved");
  await paste("hashi 3x3\n2.3\n...\n..1");
  await drag(0, 2, 8);
  await drag(2, 0);
  assert.deepEqual((await sitting()).record.progress, { across: ["2 2", ". .", ". ."], down: [". . 1", ". . 1"] });
  await status("solved");
  await paste("shikaku 3x2\n4.2\n...");
  await drag(4, 0);
  await status("solved");
  await leave();
});

test("each press of Hint reveals a stage, until the position changes", async () => {
  const { page, choose, perform, status, leave } = await visit(browser, server.url);
  const hint = async (stage) => {
    await page.click("#hint");
    await page.waitForSelector(`#hint[data-stage="${stage}"]`);
    await status("hint");
    return page.innerText("#status");
  };
  await choose("futoshiki", "example-0");
  assert.equal(new Set([await hint(1), await hint(2), await hint(3)]).size, 3);
  for (const gesture of [{ tap: 1 }, { button: "pencil" }, { button: "1" }]) await perform(gesture);
  await hint(1);
  await leave();
});

test("a KenKen is set from an empty board, through an invalid draft that survives a reload", async () => {
  const { page, sitting, choose, drag, perform, status, leave } = await visit(browser, server.url);
  await choose("kenken", "blank", "2");
  await status("ambiguous");
  await drag(0, 1, 3);
  await perform({ button: "clues" });
  await perform({ tap: 1 });
  await page.keyboard.press("4");
  await status("error");
  await page.reload();
  await status("error");
  await perform({ tap: 1 });
  await page.keyboard.press("+");
  await status("unique");
  assert.deepEqual((await sitting()).record.clues, ["4+", null]);
  await leave();
});
