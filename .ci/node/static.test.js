// What only the static studio does. The other tests of the page run on it too.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { gzipSync } from "node:zlib";
import { SITE, startBrowser, startFileServer, visit } from "./studio.js";

let browser;
before(async () => {
  browser = await startBrowser();
});
after(() => browser.close());

test("the first load is at most 2 MB compressed, and the page then works offline", async (context) => {
  const host = await startFileServer();
  context.after(host.stop);
  const { page, choose, status, leave } = await visit(browser, host.url);
  await page.evaluate(() => navigator.serviceWorker.ready);
  const sizes = [...host.served].map((path) => gzipSync(readFileSync(new URL(path, SITE)), { level: 9 }).length);
  const bytes = sizes.reduce((sum, size) => sum + size);
  context.diagnostic(`the first load is ${bytes} bytes`);
  assert.ok(bytes <= 2_000_000, `${bytes} bytes`);

  await host.stop();
  await page.reload();
  await page.waitForSelector("body[data-ready]");
  await choose("masyu", "generate");
  await page.click("#hint");
  await status("hint");
  await leave();
});

test("a copied link opens the puzzle for a stranger", async (context) => {
  const host = await startFileServer();
  context.after(host.stop);
  const sender = await visit(browser, host.url, { permissions: ["clipboard-read", "clipboard-write"] });
  await sender.choose("sudoku", "example-1");
  await sender.page.click("#link");
  await sender.page.waitForSelector("#notice");
  const link = await sender.page.evaluate(() => navigator.clipboard.readText());
  assert.ok(link.startsWith(host.url), link);
  const stranger = await visit(browser, link);
  assert.equal((await stranger.sitting()).record.grid, (await sender.sitting()).record.grid);
  assert.equal(stranger.page.url().split("#")[0], host.url);
  await Promise.all([sender.leave(), stranger.leave()]);
});
