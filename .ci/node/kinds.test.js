// Every kind is opened, hinted, played to its end and edited, by mouse on a desktop or by finger on a Japanese phone.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { IS_FIREFOX, IS_STATIC, PHONE, startBrowser, startServer, visit } from "./studio.js";

const [server, browser] = await Promise.all([startServer(), startBrowser()]);
after(async () => {
  server.stop();
  await browser.close();
});

const kinds = (await server.api("kinds", {})).kinds.filter(({ engines }) => engines.length > 0);
const DEVICES = { mouse: {}, finger: { ...PHONE, locale: "ja-JP", colorScheme: "dark" } };
/** So many steps at each end of a game are made by hand. Those between them are sent at once. */
const BY_HAND = 2;

async function peekAtSolution({ page, idle }) {
  await page.click("#solution");
  await page.click("#tour-next");
  await page.waitForSelector('#tour-place:text-matches("^1 /")');
  await page.click("#tour-end");
  await idle();
}

async function play({ page, sitting, perform, idle, status }, kind) {
  const { steps } = await server.api("steps", { puzzle: (await sitting()).record });
  const first = steps.splice(0, BY_HAND).flat();
  const last = steps.splice(-BY_HAND).flat();
  for (const gesture of first) await perform(gesture);
  assert.equal(await page.locator("#puzzle[data-solved]").count(), last.length > 0 ? 0 : 1, kind);
  await page.evaluate(async (gestures) => {
    const { desk } = await import("./main.js");
    if (gestures.length > 0) await desk.send(gestures);
  }, steps.flat());
  await idle();
  for (const gesture of last) await perform(gesture);
  await status("solved");
}

/** The first of the editor's simple gestures that changes the puzzle. */
async function findEdit(sitting) {
  const { view } = await server.api("act", { sitting, gestures: [] });
  const buttons = view.buttons.flat().filter(({ slow }) => !slow);
  for (const tap of [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]) {
    const pressed = buttons.map(({ id }) => [{ tap }, { button: id, cursor: tap }]);
    for (const gestures of [[{ tap }], [{ tap }, { tap: tap + 1 }], ...pressed]) {
      const answer = await server.api("act", { sitting, gestures });
      if (answer.sitting && JSON.stringify(answer.sitting.record) !== JSON.stringify(sitting.record)) return gestures;
    }
  }
  assert.fail(`nothing edits ${sitting.record.kind}`);
}

async function edit({ page, sitting, press, perform, idle }, kind) {
  await press("#set");
  await idle();
  const before = await sitting();
  assert.ok(before.editing, kind);
  if (await page.isVisible("#equation")) await page.type("#equation", "A").then(idle);
  else for (const gesture of await findEdit(before)) await perform(gesture);
  assert.notDeepEqual((await sitting()).record, before.record, kind);
  await page.waitForSelector('#status[data-status]:not([data-status=""], [data-status="working"])');
}

test("each kind has an editor", () => {
  assert.ok(kinds.length >= 28);
  assert.deepEqual(
    kinds.filter(({ edits }) => !edits).map(({ kind }) => kind),
    [],
  );
});

for (const [turn, [device, options]] of Object.entries(DEVICES).entries()) {
  // The served and the static studio take opposite halves, so each kind meets both devices.
  const half = kinds.filter((_, index) => (index + Number(IS_STATIC && !IS_FIREFOX)) % 2 === turn);
  test(`half of the kinds are opened, hinted, finished and edited by ${device}`, async (context) => {
    const visitor = await visit(browser, server.url, options);
    const { page, choose, press, status, leave } = visitor;
    for (const { kind } of half) {
      await context.test(kind, async () => {
        await choose(kind, "example-0");
        await press("#hint");
        await status("hint");
        if (options.locale) assert.doesNotMatch(await page.innerText("#puzzle"), /[a-z]{3,} [a-z]{2,} [a-z]{2,}/);
        await peekAtSolution(visitor);
        await play(visitor, kind);
        assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
        await edit(visitor, kind);
      });
    }
    await leave();
  });
}
