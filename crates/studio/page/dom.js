/** Building elements. Strings always become text, never markup. */

/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */
/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), guarded(value));
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, String(value));
  }
  for (const child of children) if (child) element.append(child);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} [attributes] Those named `on…` are listeners.
 * @param {Child[]} children
 */
export function el(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @param {string} id
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {Attributes} [attributes]
 */
export function button(id, label, onclick, attributes = {}) {
  return el("button", { type: "button", id, onclick, ...attributes }, label);
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  return el("label", { class: "field" }, el("span", {}, label), control);
}

/**
 * @param {string} id
 * @param {[string, string][]} options Each a value and a label.
 */
export function select(id, options) {
  return el("select", { id }, ...options.map(([value, label]) => el("option", { value }, label)));
}

/**
 * Replaces an element's children, and keeps the focus on the control with the same id.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function redraw(parent, ...children) {
  const focused = parent.contains(document.activeElement) && document.activeElement?.id;
  parent.replaceChildren();
  fill(parent, {}, children);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

let timer = 0;

/** @param {string} message  */
export function notify(message) {
  const notice = /** @type {HTMLElement} */ (document.getElementById("notice"));
  notice.textContent = message;
  notice.hidden = false;
  clearTimeout(timer);
  timer = window.setTimeout(() => notice.toggleAttribute("hidden", true), 3000 + 50 * message.length);
}

/**
 * A function that shows its failure instead of throwing it. A cancelled request is no failure.
 * @template {unknown[]} A
 * @param {(...values: A) => unknown} action
 * @returns {(...values: A) => Promise<void>}
 */
export function guarded(action) {
  return async (...values) => {
    try {
      await action(...values);
    } catch (error) {
      // This is a fault of the page itself, whose stack a developer needs.
      if (error instanceof TypeError) console.error(error);
      if (error instanceof Error && error.name !== "AbortError") notify(error.message);
    }
  };
}
