// The frame: the home page, the Open dialog, links and the Export menu.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { PHONE, startBrowser, startServer, visit } from "./studio.js";

let server;
let browser;

before(async () => {
  [server, browser] = await Promise.all([startServer(), startBrowser()]);
});
after(async () => {
  server.stop();
  await browser.close();
});

const onPage = (page, name) => page.waitForSelector(`body[data-page="${name}"][data-pending="0"]`);

/** What a press puts on the clipboard, which not every browser lets a test read. */
async function copied(page, press, id) {
  await page.evaluate(() => {
    window.copied = undefined;
    navigator.clipboard.writeText = async (text) => {
      window.copied = text;
    };
  });
  await press(id);
  return (await page.waitForFunction(() => window.copied)).jsonValue();
}

test("a first visit shows every kind and the day's puzzle, and a return that puzzle", async () => {
  const { page, press, sitting, leave } = await visit(browser, server.url);
  await onPage(page, "home");
  const { kinds } = await server.api("kinds", {});
  const solvable = kinds.filter(({ engines }) => engines.length > 0);
  assert.ok(solvable.every(({ rules }) => rules.includes("\n")));
  await page.waitForFunction(() => !document.querySelector("#home .sample:empty"));
  assert.equal(await page.locator(".gallery svg.scene").count(), solvable.length);
  await press("#home-masyu");
  assert.match(await page.innerText("#kind-rules"), /white pearl/);
  await page.waitForFunction(() => document.querySelectorAll("#introduction .sample > svg").length === 2);
  await page.keyboard.press("Escape");

  await page.focus("#daily");
  await page.keyboard.press("Enter");
  await onPage(page, "puzzle");
  const { record } = await sitting();
  const { order } = await page.evaluate(async (date) => {
    return (await import("./daily.js")).dailyOrder(new Date(`${date}T23:59`));
  }, record.title);
  assert.deepEqual(record.solution, (await server.api("generate", order)).record.solution);
  await page.evaluate(() => history.back());
  await onPage(page, "home");
  await page.reload();
  await page.waitForSelector("body[data-ready]");
  await onPage(page, "puzzle");
  assert.deepEqual((await sitting()).record, record);
  await leave();
});

test("Generate offers the kind's options, and refuses a size that makes no sense", async () => {
  const { page, press, sitting, leave } = await visit(browser, server.url);
  await press("#home-klondike");
  await page.fill("#size", "4 by 5");
  await press("#generate");
  assert.match(await page.innerText('#open-status[data-status="error"]'), /^Size: /);
  await page.fill("#size", "4x5");
  await page.selectOption("#option-draw", { label: "draw 3" });
  await press("#more-options");
  await press("#option-worry_back");
  await press("#generate");
  await onPage(page, "puzzle");
  const { record } = await sitting();
  assert.deepEqual([record.draw, record.worry_back, record.tableau.length], [3, false, 4]);
  await leave();
});

test("a picture is previewed with its verdict, and repaired only when asked", async () => {
  const { page, press, sitting, leave } = await visit(browser, server.url);
  const png = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 4, height: 4 });
    const pen = canvas.getContext("2d");
    pen.fillRect(0, 0, 4, 1);
    pen.fillRect(0, 2, 1, 1);
    pen.fillRect(3, 3, 1, 1);
    return canvas.toDataURL().split(",")[1];
  });
  const choose = (buffer) => page.setInputFiles("#file", { name: "two.png", mimeType: "image/png", buffer });
  await press("#open");
  await choose(Buffer.from("no picture"));
  assert.match(await page.innerText('#open-status[data-status="error"]'), /two\.png cannot be read/);
  await choose(Buffer.from(png, "base64"));
  await page.waitForSelector('#picture-verdict[data-status="ambiguous"]');
  await page.waitForSelector("#picture-preview svg");
  await press("#picture-repair");
  await page.waitForSelector('#picture-verdict[data-status="unique"]');
  await press("#picture-play");
  await onPage(page, "puzzle");
  const { record } = await sitting();
  assert.equal(record.title, "two");
  assert.equal((await server.api("count", { puzzle: record })).count, 1);
  await leave();
});

test("a link holds no solution, and progress only when asked; exports have real names", async () => {
  const { page, press, paste, saved, sitting, leave } = await visit(browser, server.url);
  const puzzle = { kind: "queens", title: "Four", n: 4 };
  const { solution } = await server.api("solve", { puzzle });
  await paste(JSON.stringify({ ...puzzle, progress: [[0, 1]], solution }));
  await onPage(page, "puzzle");
  const { record } = await sitting();
  assert.ok(record.solution && record.progress);
  const held = (link) => JSON.parse(decodeURIComponent(link.split("#puzzle=")[1]));
  const plain = held(await copied(page, press, "#link"));
  assert.deepEqual([plain.n, plain.solution, plain.progress], [4, undefined, undefined]);
  await press("#export");
  assert.match(await page.innerText("#export-text"), /Plain text/);
  const link = await copied(page, press, "#link-progress");
  assert.deepEqual([held(link).solution, held(link).progress], [undefined, [[0, 1]]]);

  const { name, buffer } = await saved("#export", "#export-certificate");
  assert.equal(name, "Four.cert");
  const { status } = await server.api("verify", { puzzle: record, certificate: buffer.toString("base64") });
  assert.equal(status, "verified");

  const stranger = await visit(browser, link);
  await onPage(stranger.page, "puzzle");
  assert.deepEqual((await stranger.sitting()).record.progress, [[0, 1]]);
  await Promise.all([leave(), stranger.leave()]);
});

test("on a Japanese phone the header is one row, and no kind's form, rules or formats are English", async () => {
  const { page, press, leave } = await visit(browser, server.url, { ...PHONE, locale: "ja-JP" });
  const boxes = await page.$$eval("#top button", (all) => all.map((one) => one.getBoundingClientRect().toJSON()));
  assert.ok(boxes.every(({ bottom, right, width }) => bottom <= 50 && right <= 390 && width >= 36));
  await press("#open");
  const { texts, unnamed } = await page.evaluate(async () => {
    const [{ kinds }, { formatOf }] = await Promise.all([import("./kinds.js"), import("./formats.js")]);
    const texts = kinds.map(({ kind, rules }) => {
      document.getElementById(`kind-${kind}`).click();
      return `${document.querySelector(".order")?.textContent ?? ""} ${rules}`;
    });
    return { texts, unnamed: kinds.flatMap(({ formats }) => formats).filter((id) => formatOf(id).name === id) };
  });
  assert.equal(
    texts
      .join("\n")
      .replace("Flow Free", "")
      .match(/[a-z]{3,}/g),
    null,
  );
  assert.deepEqual([...new Set(unnamed)], ["pon2"]);

  await page.fill("#paste", "これはパズルではありません");
  await press("#read");
  assert.doesNotMatch(await page.innerText('#open-status[data-status="error"]'), /--|[a-z]{3,}/);
  await leave();
});
