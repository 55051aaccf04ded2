// A studio on a free port, and Chromium to drive it.

import assert from "node:assert/strict";
import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { chromium, firefox } from "playwright-core";

export const SITE = new URL("../../bindings/js/site/", import.meta.url);
/** Whether the tests are to run on the static studio, and not on `tokeru serve`. */
export const IS_STATIC = process.env.STUDIO === "static";

export const IS_FIREFOX = process.env.BROWSER === "firefox";
export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true };
/** A hand holds a press for about so many milliseconds. Instant clicks would hide faults. */
export const HELD = 100;
/** A hand misses the middle of its target by about so many pixels. */
const ASTRAY = 2;

const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml" };

/** The static studio below a base path, from a server that has only files and knows no type for WebAssembly. */
export async function startFileServer() {
  const base = "/any/base/";
  const served = new Set();
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const path = pathname.slice(base.length) || "index.html";
    const file = pathname.startsWith(base) && (await readFile(new URL(path, SITE)).catch(() => null));
    if (file) served.add(path);
    response.writeHead(file ? 200 : 404, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream" });
    response.end(file || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const api = async (name, body) => (await import("../../bindings/js/dist/index.js")).route(name, body);
  const stop = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}${base}`, api, served, stop };
}

export async function startServer() {
  if (IS_STATIC) return startFileServer();
  const process_ = spawn(process.env.TOKERU, ["serve", "--port", "0", "--no-open", "--jobs", "2"]);
  const [line] = await once(process_.stderr, "data");
  const url = /http:\S+\//.exec(line)[0];
  const api = async (route, body, signal) =>
    (await fetch(`${url}api/${route}`, { method: "POST", body: JSON.stringify(body), signal })).json();
  return { url, api, pid: process_.pid, stop: () => process_.kill() };
}

const onPath = (name) => execSync(`command -v ${name}`, { shell: "/bin/sh" }).toString().trim();

export function startBrowser() {
  if (IS_FIREFOX) {
    return firefox.launch({ channel: "moz-firefox", executablePath: process.env.FIREFOX ?? onPath("firefox-esr") });
  }
  const executablePath = process.env.CHROMIUM ?? onPath("chromium");
  const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];
  return chromium.launch({ executablePath, args, chromiumSandbox: process.getuid() !== 0 });
}

/** Lets a change to the page be tried without a build. */
function fromDisk(route) {
  const name = new URL(route.request().url()).pathname.slice(1) || "index.html";
  return route.fulfill({ path: new URL(`../../crates/studio/page/${name}`, import.meta.url).pathname });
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
  if (process.env.PAGE_FROM_DISK) await context.route(/\/([\w-]+\.(js|css|svg))?$/, fromDisk);
  await page.goto(url);
  await page.waitForSelector("body[data-ready]");

  const idle = () => page.waitForSelector('body[data-pending="0"]');
  const sitting = () => page.evaluate(async () => (await import("./main.js")).desk.sitting);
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
      const { boxesOf } = await import("./targets.js");
      const { view } = (await import("./main.js")).desk;
      const picture = document.querySelector("#board svg");
      picture.scrollIntoView({ block: "center" });
      const { x, y } = DOMPoint.fromPoint(boxesOf(view.targets)[target]).matrixTransform(picture.getScreenCTM());
      return [x, y];
    }, target);
  const press = (selector) => page.click(selector, { delay: HELD });
  const touches = options.hasTouch && !IS_FIREFOX && (await context.newCDPSession(page));
  /** Puts fingers on the screen, moves them, or with none lifts them. Only Chromium takes these. */
  const fingers = (type, ...points) =>
    touches.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
  /** Presses at the first point, holds, passes through the others and lets go, by a finger if there is one. */
  const trace = async (first, ...others) => {
    await (touches ? fingers("touchStart", first) : page.mouse.move(...first).then(() => page.mouse.down()));
    await page.waitForTimeout(HELD);
    for (const point of others) await (touches ? fingers("touchMove", point) : page.mouse.move(...point));
    await (touches ? fingers("touchEnd") : page.mouse.up());
    await idle();
  };
  const perform = async ({ tap, alternate, button }) => {
    if (button !== undefined) return press(`[id="do-${button}"]`).then(idle);
    const [x, y] = await place(tap);
    if (!alternate) return trace([x + ASTRAY, y - ASTRAY]);
    await page.mouse.click(x, y, { button: "right", delay: HELD });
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
  /** The file that the last of some presses saves. Firefox's driver reports no downloads, so it is taken on its way out. */
  const saved = async (...selectors) => {
    await page.evaluate(() => {
      window.offered = undefined;
      URL.createObjectURL = (blob) => {
        window.offered = { blob };
        return "";
      };
      HTMLAnchorElement.prototype.click = function () {
        window.offered.name = this.download;
      };
    });
    for (const selector of selectors) await press(selector);
    await page.waitForFunction(() => window.offered?.name);
    const [name, bytes] = await page.evaluate(async () => {
      const { name, blob } = window.offered;
      return [name, Array.from(new Uint8Array(await blob.arrayBuffer()))];
    });
    return { name, mimeType: "text/plain", buffer: Buffer.from(bytes) };
  };
  const status = (word) => page.waitForSelector(`#status[data-status="${word}"]`);
  const leave = async () => {
    await context.close();
    assert.deepEqual(errors, []);
  };
  return { page, idle, sitting, choose, place, press, fingers, trace, perform, drag, paste, saved, status, leave };
}
