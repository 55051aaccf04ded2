/** The library's page: the puzzles, drafts and collections that this browser keeps. */

import { button, el, guarded } from "./dom.js";
import { icon } from "./icons.js";
import * as shelf from "./shelf.js";
import { changes } from "./store.js";
import { collectionTile, entryTile, solvedCount, stateOf } from "./tiles.js";
import { language, t } from "./words.js";

/** @typedef {import("./shelf.js").Card} Card */
/** @typedef {import("./types.js").Context} Context */

const FILTERS = /** @type {const} */ ({ all: "showAll", begun: "stateBegun", solved: "stateSolved", draft: "drafts" });

/**
 * Gives a list these children, and moves none that is in its place already, so a press on it is not lost.
 * @param {Element} list
 * @param {Element[]} wanted
 */
function arrange(list, wanted) {
  const staying = new Set(wanted);
  for (const child of [...list.children]) if (!staying.has(child)) child.remove();
  let next = list.firstElementChild;
  for (const child of wanted) {
    if (child === next) next = child.nextElementSibling;
    else list.insertBefore(child, next);
  }
}

class Library {
  /** @type {Awaited<ReturnType<typeof shelf.list>>} */
  #held = { cards: [], collections: [] };
  /** The tiles, by all that they show. @type {Map<string, HTMLElement>} */
  #tiles = new Map();
  /** The deletions that can be undone. @type {{name: string, removed: import("./shelf.js").Removed}[]} */
  #deleted = [];
  #filter = "all";
  #back = button("library-back", "", () => this.#browse(undefined));
  #heading = el("h1", { tabindex: -1 });
  #summary = el("p", { class: "aside" });
  #save = button("library-save", "", () => this.#download());
  #search = el("input", { id: "library-search", type: "search", oninput: () => this.#draw() });
  #filters = Object.entries(FILTERS).map(([name, word]) => {
    return { name, word, element: button(`library-${name}`, "", () => this.#narrow(name)) };
  });
  #tools = el(
    "div",
    { class: "library-tools" },
    el("div", { class: "switch" }, ...this.#filters.map(({ element }) => element)),
    this.#search,
  );
  #problems = el("ul", { id: "library-problems" });
  #list = el("ul", { id: "shelf" });
  #empty = el("p", { id: "library-empty" });
  #deletion = el("span", { role: "status" });
  #undo = button("library-undo", "", () => this.#putBack());
  #dismiss = el("button", { type: "button", id: "library-dismiss", onclick: () => this.#forget() }, icon("close"));
  #undoBar = el("div", { id: "library-deleted", hidden: true }, this.#deletion, this.#undo, this.#dismiss);
  element = el(
    "section",
    { id: "library" },
    el("div", { class: "library-head" }, this.#back, el("div", {}, this.#heading, this.#summary), this.#save),
    this.#tools,
    this.#problems,
    this.#list,
    this.#empty,
    this.#undoBar,
  );

  /** @param {Context} context */
  constructor(context) {
    this.context = context;
  }

  async refresh() {
    this.#draw();
    this.#held = await shelf.list();
    this.element.dataset.ready = "true";
    this.#draw();
  }

  get #collection() {
    return this.#held.collections.find(({ id }) => id === this.context.desk.collection);
  }

  /** @param {string} id */
  #members(id) {
    const members = this.#held.cards.filter((card) => card.collection === id);
    return members.sort((one, other) => (one.position ?? 0) - (other.position ?? 0));
  }

  /** @param {Card} card */
  #kindOf({ sitting: { record } }) {
    return this.context.kinds.find(({ kind }) => kind === record.kind)?.title ?? record.kind;
  }

  /** @param {string} filter */
  #narrow(filter) {
    this.#filter = filter;
    this.#draw();
  }

  showEverything() {
    this.#search.value = "";
    this.#narrow("all");
  }

  /** @param {string | undefined} collection */
  #browse(collection) {
    this.context.desk.collection = collection;
    this.showEverything();
    this.#heading.focus();
  }

  /** @param {string} id */
  async #open(id) {
    const { desk, show } = this.context;
    await desk.resume(id);
    if (desk.card.id === id) show("puzzle");
  }

  /**
   * @param {string} id
   * @param {string} name
   */
  async #remove(id, name) {
    this.#deleted.push({ name, removed: await shelf.remove(id) });
    this.#draw();
    this.#undo.focus({ preventScroll: true });
  }

  async #putBack() {
    const last = this.#deleted.at(-1);
    if (!last) return;
    await shelf.putBack(last.removed);
    this.#deleted = this.#deleted.filter((other) => other !== last);
    this.#draw();
    if (this.#deleted.length === 0) this.#heading.focus({ preventScroll: true });
  }

  #forget() {
    this.#deleted = [];
    this.#draw();
    this.#heading.focus({ preventScroll: true });
  }

  /** Saves the collection that is shown, or else everything, as records with their progress. */
  #download() {
    const collection = this.#collection;
    const cards = collection ? this.#members(collection.id) : this.#held.cards;
    const lines = cards.map(({ sitting }) => `${JSON.stringify(sitting.record)}\n`);
    const href = URL.createObjectURL(new Blob(lines));
    const name = collection?.name.replace(/\.\w+$/, "") ?? "tokeru-library";
    el("a", { href, download: `${name}.jsonl` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
  }

  /** @param {unknown[]} texts Whether they hold what is searched for. */
  #matches(...texts) {
    const plain = (/** @type {string} */ text) => text.normalize("NFKC").toLowerCase();
    return plain(texts.join(" ")).includes(plain(this.#search.value.trim()));
  }

  /** @param {Card} card */
  #entryRow(card) {
    const actions = { open: () => this.#open(card.id), remove: this.#remove.bind(this, card.id) };
    const key = JSON.stringify([language, card.id, card.revision, card.isSolved]);
    return { key, time: card.touched ?? 0, make: () => entryTile(card, this.#kindOf(card), actions) };
  }

  /** @param {import("./shelf.js").Collection} collection */
  #collectionRow(collection) {
    const { id, added } = collection;
    const members = this.#members(id);
    const actions = { open: () => this.#browse(id), remove: this.#remove.bind(this, id) };
    const key = JSON.stringify([id, solvedCount(members), members[0]?.id, members[0]?.revision]);
    const time = Math.max(added, ...members.map((card) => card.touched ?? 0));
    return { key, time, make: () => collectionTile(collection, members, actions) };
  }

  /** What is to be listed. A search or a filter also looks inside the collections. */
  #rows() {
    const { cards, collections } = this.#held;
    /** @param {Card} card */
    const isWanted = (card) => {
      const { title, author } = card.sitting.record;
      return ["all", stateOf(card)].includes(this.#filter) && this.#matches(title, author, this.#kindOf(card));
    };
    const rowsOf = (/** @type {Card[]} */ some) => some.filter(isWanted).map((card) => this.#entryRow(card));
    if (this.#collection) return rowsOf(this.#members(this.#collection.id));
    const isNarrowed = this.#filter !== "all" || this.#search.value.trim() !== "";
    const loose = cards.filter((card) => isNarrowed || !collections.some(({ id }) => id === card.collection));
    const named = collections.filter(({ name }) => this.#filter === "all" && this.#matches(name));
    const rows = [...named.map((collection) => this.#collectionRow(collection)), ...rowsOf(loose)];
    return rows.sort((one, other) => other.time - one.time);
  }

  #draw() {
    const rows = this.#rows();
    this.#tiles = new Map(rows.map(({ key, make }) => [key, this.#tiles.get(key) ?? make()]));
    arrange(this.#list, [...this.#tiles.values()]);

    const collection = this.#collection;
    const isBare = this.#held.cards.length === 0;
    const last = this.#deleted.at(-1);
    /** @type {[HTMLElement, string | false | undefined][]} */
    const texts = [
      [this.#back, collection && `‹ ${t("libraryTitle")}`],
      [this.#heading, collection?.name ?? t("libraryTitle")],
      [this.#summary, collection ? solvedCount(this.#members(collection.id)) : t("libraryAbout")],
      [this.#save, !isBare && t("saveAll")],
      [this.#empty, rows.length === 0 && "ready" in this.element.dataset && t(isBare ? "libraryEmpty" : "noneMatch")],
      [this.#deletion, last && t("deleted", { name: last.name })],
      [this.#undo, t("undo")],
    ];
    for (const { name, word, element } of this.#filters) {
      texts.push([element, t(word)]);
      element.setAttribute("aria-pressed", String(name === this.#filter));
    }
    for (const [element, text] of texts) {
      element.hidden = !text;
      if (text && element.textContent !== text) element.textContent = text;
    }
    this.#tools.hidden = isBare;
    this.#undoBar.hidden = !last;
    this.#dismiss.setAttribute("aria-label", t("close"));
    this.#search.placeholder = t("search");
    this.#search.setAttribute("aria-label", t("search"));
    this.#problems.replaceChildren(
      ...(collection?.problems ?? []).map((problem) => el("li", {}, t("notRead", { problem }))),
    );
  }
}

/**
 * @param {HTMLElement} root
 * @param {Context} context
 */
export function mount(root, context) {
  const library = new Library(context);
  const refresh = guarded(() => library.refresh());
  root.append(library.element);
  context.desk.addEventListener("collection", () => library.showEverything());
  return {
    enter() {
      changes.addEventListener("change", refresh);
      refresh();
    },
    leave: () => changes.removeEventListener("change", refresh),
    translate: refresh,
  };
}
