// A studio on a free port, and Chromium to drive it.

import assert from "node:assert/strict";
import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chromium } from "playwright-core";

export async function startServer() {
  const process_ = spawn(process.env.TOKERU, ["serve", "--port", "0", "--no-open", "--jobs", "2"]);
  const [line] = await once(process_.stderr, "data");
  const url = /http:\S+\//.exec(line)[0];
  const api = async (route, body, signal) =>
    (await fetch(`${url}api/${route}`, { method: "POST", body: JSON.stringify(body), signal })).json();
  return { url, api, pid: process_.pid, stop: () => process_.kill() };
}

export function startBrowser() {
  const executablePath =
    process.env.CHROMIUM ?? execSync("command -v chromium", { shell: "/bin/sh" }).toString().trim();
  const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];
  return chromium.launch({ executablePath, args, chromiumSandbox: process.getuid() !== 0 });
}

/** A fresh visitor. `leave` fails if the console had an error. */
export async function visit(browser, url, options = {}) {
  const context = await browser.newContext({
    locale: "en-GB",
    viewport: { width: 1200, height: 800 },
    reducedMotion: "reduce",
    ...options,
  });
  const [page, errors] = [await context.newPage(), []];
  page.setDefaultTimeout(20000);
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("pageerror", (error) => errors.push(error.stack));
  await page.goto(url);
  await page.waitForSelector("body[data-ready]");

  const idle = () => page.waitForSelector('body[data-pending="0"]');
  const sitting = () => page.evaluate(() => JSON.parse(localStorage.getItem("tokeru-studio")).sitting);
  const choose = async (kind, id, size) => {
    await page.click("#open");
    await page.click(`#kind-${kind}`);
    if (size) await page.fill("#size", size);
    await page.click(`#${id}`);
    await page.waitForSelector("#opener", { state: "hidden" });
    await idle();
  };
  /** Where a target of the board is on the screen. */
  const place = (target) =>
    page.evaluate(async (target) => {
      const [{ api }, { boxesOf }] = [await import("/api.js"), await import("/board.js")];
      const { view } = await api("act", JSON.parse(localStorage.getItem("tokeru-studio")));
      const picture = document.querySelector("#board svg");
      picture.scrollIntoView({ block: "center" });
      const { x, y } = DOMPoint.fromPoint(boxesOf(view.targets)[target]).matrixTransform(picture.getScreenCTM());
      return [x, y];
    }, target);
  const perform = async ({ tap, alternate, button }) => {
    if (button !== undefined) await page.click(`[id="do-${button}"]`);
    else if (options.hasTouch && !alternate) await page.touchscreen.tap(...(await place(tap)));
    else await page.mouse.click(...(await place(tap)), { button: alternate ? "right" : "left" });
    await idle();
  };
  /** Moves the pressed mouse through some targets. */
  const drag = async (...targets) => {
    const points = [];
    for (const target of targets) points.push(await place(target));
    await page.mouse.move(...points[0]);
    await page.mouse.down();
    for (const point of points.slice(1)) await page.mouse.move(...point);
    await page.mouse.up();
    await idle();
  };
  const paste = async (text) => {
    await page.click("#open");
    await page.fill("#paste", text);
    await page.click("#read");
    await page.waitForSelector("#opener", { state: "hidden" });
    await idle();
  };
  const status = (word) => page.waitForSelector(`#status[data-status="${word}"]`);
  const leave = async () => {
    await context.close();
    assert.deepEqual(errors, []);
  };
  return { page, idle, sitting, choose, place, perform, drag, paste, status, leave };
}
