// Setting a cryptarithm.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { PHONE, startBrowser, startServer, visit } from "./studio.js";

const [server, browser] = await Promise.all([startServer(), startBrowser()]);
after(async () => {
  await browser.close();
  server.stop();
});

test("an equation is typed, judged at each change, kept unfinished, and played", async () => {
  const { page, idle, sitting, choose, paste, press, saved, status, leave } = await visit(browser, server.url, PHONE);
  const type = async (text) => {
    await press("#equation");
    await page.keyboard.press("End");
    await page.keyboard.type(text);
    await idle();
  };
  await choose("cryptarithm", "blank");
  await type("SEND+MORE=");
  await status("error");
  const file = (await saved("#save")).buffer.toString();
  assert.match(await page.textContent("#status"), /character 10/);
  await choose("queens", "example-0");
  await paste(file);
  assert.equal(await page.inputValue("#equation"), "SEND+MORE=");

  await type("MONEY");
  await status("unique");
  await page.selectOption("#equation-base", "16");
  await status("ambiguous");
  const { scenes } = await server.api("review", { sitting: await sitting() });
  assert.equal(scenes.length, 2);
  await press("#undo");
  await status("unique");
  await press("#undo");
  await idle();
  assert.equal(await page.inputValue("#equation"), "SEND+MORE=MONE");
  assert.equal(await page.inputValue("#equation-base"), "10");

  await page.fill("#equation", "バナナ＋バナナ＝シナモン");
  await press("#play");
  await page.waitForSelector("#equation", { state: "hidden" });
  await page.waitForSelector("#do-9");
  assert.equal((await sitting()).record.equation, "バナナ＋バナナ＝シナモン");
  await leave();
});
