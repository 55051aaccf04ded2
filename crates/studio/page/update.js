/** Changing elements in place. One that is replaced between a press and its release loses the click. */

import { button, el } from "./dom.js";
import { icon } from "./icons.js";

/**
 * @param {Element} element It holds nothing but text.
 * @param {string} text
 */
export function write(element, text) {
  const node = element.firstChild ?? element.appendChild(new Text());
  if (node.nodeValue !== text) node.nodeValue = text;
}

/**
 * Shows a text, or hides its element if there is none.
 * @param {HTMLElement} element
 * @param {string | false | undefined} text
 */
export function tell(element, text) {
  write(element, text || "");
  element.hidden = !text;
}

/**
 * Gives an element these children, and leaves alone those that it has already.
 * @param {Element} parent
 * @param {Element[]} children
 */
export function arrange(parent, children) {
  for (const child of [...parent.children]) if (!children.includes(child)) child.remove();
  children.forEach((child, index) => {
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
  });
}

/**
 * Greys a button out. Unlike `disabled`, this leaves it the focus.
 * @param {Element} element
 * @param {boolean} isEnabled
 */
export function enable(element, isEnabled) {
  element.setAttribute("aria-disabled", String(!isEnabled));
}

/**
 * A button with an icon, and a label that `label` sets.
 * @param {string} id
 * @param {Parameters<typeof icon>[0][]} icons
 * @param {() => unknown} onclick
 */
export function iconButton(id, icons, onclick) {
  const element = button(id, "", () => element.getAttribute("aria-disabled") === "true" || onclick());
  element.append(...icons.map(icon), el("span", { class: "label" }));
  return element;
}

/**
 * @param {HTMLElement} element One of `iconButton`.
 * @param {string} text
 */
export function label(element, text) {
  write(/** @type {Element} */ (element.querySelector(".label")), text);
}
