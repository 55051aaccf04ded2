/** Small pictures of the library's entries. Each is drawn when it scrolls into view, one at a time. */

import { api } from "./api.js";
import { el } from "./dom.js";
import { drawScene } from "./scene.js";
import { annotate } from "./shelf.js";

/** @typedef {import("./shelf.js").Card} Card */

/** @type {WeakMap<Element, Card>} */
const cards = new WeakMap();
/** @type {WeakSet<Element>} */
const inView = new WeakSet();
let queue = Promise.resolve();

const observer = new IntersectionObserver((sightings) => {
  for (const { target, isIntersecting } of sightings) {
    if (isIntersecting) inView.add(target);
    else inView.delete(target);
    // A frame that could not be drawn stays empty, and is tried again when it next comes into view.
    queue = queue.then(() => draw(target)).catch(() => {});
  }
});

/** @param {Element} frame */
async function draw(frame) {
  const card = cards.get(frame);
  if (!card || frame.firstChild || !inView.has(frame)) return;
  const { view } = await api("act", { sitting: card.sitting });
  frame.append(drawScene(view.scene));
  observer.unobserve(frame);
  // A file does not say whether its progress is complete.
  if (view.finished && !card.isSolved && !card.sitting.editing) await annotate(card, { isSolved: true });
}

/** @param {Card} card */
export function thumbnail(card) {
  const frame = el("span", { class: "thumbnail" });
  cards.set(frame, card);
  observer.observe(frame);
  return frame;
}
