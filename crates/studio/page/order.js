/** The form that orders a new puzzle. Its fields follow from the options that the kind declares. */

import { button, el, field, select } from "./dom.js";
import { t, wordFor } from "./words.js";

/** @typedef {import("./types.js").Option} Option */
/** @typedef {{key: string, element: HTMLElement, read: () => unknown}} Control It reads undefined if left alone. */

const LEVELS = /** @type {const} */ (["easy", "medium", "hard", "expert"]);
/** The keys that `generate` takes by themselves. The others go under `rules`. */
const COMMON = ["size", "level", "symmetry", "clues", "layout"];
/** The options that most players want. The others are folded away. */
const FOREMOST = ["size", "draw", "variants", "fill", "stars", "boxes", "colours", "pairs"];
/** The options whose value is a text of several lines. */
const LONG = ["layout", "words", "field"];
const VARIANTS = ["diagonal", "anti-knight", "anti-king", "thermo", "arrow", "kropki", "killer", "jigsaw"];

/** The values to choose from, where a kind declares only a number or a text. @type {Record<string, unknown[]>} */
const OFFERS = {
  "klondike draw": [1, 2, 3],
  "sliding goal": ["blank-last", "blank-first", "spiral"],
  "puyo goal": [2, 3, 4, 5, 6, 7].map((links) => `chain=${links}`).concat("clear"),
};

/** @param {Option} option */
const titleOf = ({ key, help }) => wordFor("option", key) ?? help;

/**
 * @param {string} key
 * @param {unknown} value
 */
function nameOf(key, value) {
  const [, links] = String(value).split("chain=");
  if (links) return t("chainOf", { links });
  return wordFor(key, String(value)) ?? String(value);
}

/**
 * @param {string} text Such as `10x8`, or one number for a square.
 * @param {string} title
 */
function readSize(text, title) {
  const [, width, height = width] = /^(\d+)(?:\s*[x×*, ]\s*(\d+))?$/i.exec(text) ?? [];
  if (!width) throw new Error(t("notASize", { title }));
  return [Number(width), Number(height)];
}

/**
 * @param {string} text
 * @param {string} title
 */
function readNumber(text, title) {
  if (!/^\d*\.?\d+$/.test(text)) throw new Error(t("notANumber", { title }));
  return Number(text);
}

/** @type {(option: Option, id: string, values: unknown[]) => Control} */
function choice(option, id, values) {
  const { key } = option;
  /** @type {[string, string][]} */
  const named = values.map((value) => [String(value), nameOf(key, value)]);
  const list = select(id, [["", t("usual")], ...named]);
  return { key, element: field(titleOf(option), list), read: () => values[list.selectedIndex - 1] };
}

/** @type {(id: string, label: string) => [HTMLInputElement, HTMLElement]} */
function checkbox(id, label) {
  const box = el("input", { id, type: "checkbox" });
  return [box, el("label", { class: "tick" }, box, label)];
}

/** @type {(option: Option, id: string) => Control} */
function variants(option, id) {
  const boxes = VARIANTS.map((name) => checkbox(`${id}-${name}`, nameOf(option.key, name)));
  const element = el(
    "fieldset",
    { class: "wide" },
    el("legend", {}, titleOf(option)),
    ...boxes.map(([, label]) => label),
  );
  const read = () => VARIANTS.filter((_, index) => boxes[index][0].checked).join(",") || undefined;
  return { key: option.key, element, read };
}

/** @type {(option: Option, id: string) => Control} */
function typed(option, id) {
  const { key, takes, help } = option;
  const title = titleOf(option);
  const inputmode = /** @type {Record<string, string>} */ ({ number: "numeric", share: "decimal" })[takes];
  const input = LONG.includes(key)
    ? el("textarea", { id, rows: 3, spellcheck: "false" })
    : el("input", { id, inputmode, autocomplete: "off", placeholder: t("usual") });
  const element = field(title, input);
  element.classList.toggle("wide", LONG.includes(key));
  element.append(el("small", {}, help));
  const read = () => {
    const text = input.value.normalize("NFKC").trim();
    if (!text) return undefined;
    if (takes === "size") return readSize(text, title);
    return inputmode ? readNumber(text, title) : input.value;
  };
  return { key, element, read };
}

/** @type {(kind: string, option: Option) => Control} */
function controlOf(kind, option) {
  const { key, takes, help, sets } = option;
  const id = key === "size" ? key : `option-${key}`;
  const values = option.choices ?? OFFERS[`${kind} ${key}`];
  if (values) return choice(option, id, values);
  if (key === "variants") return variants(option, id);
  if (takes !== "switch") return typed(option, id);
  const [box, element] = checkbox(id, help);
  element.classList.add("wide");
  return { key, element, read: () => (box.checked ? sets : undefined) };
}

/** @returns {Control} */
function level() {
  /** @type {[string, string][]} */
  const named = LEVELS.map((id) => [id, t(id)]);
  const list = select("level", [["", t("any")], ...named]);
  return { key: "level", element: field(t("level"), list), read: () => list.value || undefined };
}

/**
 * @param {import("./types.js").Kind} kind
 * @param {{generate: (read: () => object) => unknown, blank: (read: () => object) => unknown, picture: () => unknown}} on
 *   Each `read` gives the request, or throws if a field makes no sense.
 */
export function orderForm({ kind, options, edits }, on) {
  const controls = options.filter(({ takes }) => takes !== "picture").map((option) => controlOf(kind, option));
  const foremost = [level(), ...controls.filter(({ key }) => FOREMOST.includes(key))];
  const others = controls.filter(({ key }) => !FOREMOST.includes(key));

  const readOrder = () => {
    const values = [...foremost, ...others].map(({ key, read }) => /** @type {const} */ ([key, read()]));
    const common = Object.fromEntries(values.filter(([key]) => COMMON.includes(key)));
    const rules = Object.fromEntries(values.filter(([key, value]) => !COMMON.includes(key) && value !== undefined));
    return { kind, ...common, rules, seed: Math.floor(Math.random() * 1e9) };
  };
  const readBlank = () => ({ kind, size: controls.find(({ key }) => key === "size")?.read() });
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    return on.generate(readOrder);
  };
  /** @param {Control[]} some */
  const fields = (some) => el("div", { class: "fields" }, ...some.map(({ element }) => element));
  return el(
    "form",
    { class: "order", onsubmit },
    el("h3", {}, t("newOne")),
    fields(foremost),
    others.length > 0 && el("details", {}, el("summary", { id: "more-options" }, t("moreOptions")), fields(others)),
    el(
      "div",
      { class: "row" },
      el("button", { id: "generate", class: "primary" }, t("generate")),
      edits && button("blank", t("setYourOwn"), () => on.blank(readBlank)),
      options.some(({ takes }) => takes === "picture") && button("from-picture", t("fromPicture"), on.picture),
    ),
  );
}
