/** Japanese, from tables of English sentences in which `{}` stands for any text. */

/** @type {Map<string, string>} */
const phrases = new Map();
/** @type {{pattern: RegExp, japanese: string, fixed: number}[]} */
const templates = [];
/** Matching is quadratic or worse, and no sentence of ours is this long. */
const LONGEST = 600;

export let language = "en";

/** @param {string} wanted `en` or `ja`. */
export async function setLanguage(wanted) {
  if (wanted === "ja" && phrases.size === 0) {
    for (const line of (await (await fetch("ja.tsv")).text()).split("\n")) {
      const [english, japanese] = line.split("\t");
      if (japanese === undefined || line.startsWith("#")) continue;
      const parts = english.split("{}");
      const pattern = new RegExp(`^${parts.map((part) => part.replace(/[^\w\s]/g, "\\$&")).join("(.+?)")}$`);
      if (parts.length === 1) phrases.set(english, japanese);
      else templates.push({ pattern, japanese, fixed: parts.join("").length });
    }
    templates.sort((a, b) => b.fixed - a.fixed);
  }
  language = wanted;
  document.documentElement.lang = wanted;
}

/**
 * A whole phrase, or the text as it is. This is safe for titles.
 * @param {string} text
 */
export function phrase(text) {
  return (language === "ja" && phrases.get(text)) || text;
}

/**
 * @param {string} line
 * @returns {string}
 */
function translate(line) {
  const text = line.trim();
  const known = phrases.get(text);
  if (known || text.length > LONGEST) return known ?? text;
  for (const { pattern, japanese, fixed } of templates) {
    const parts = fixed > 0 && pattern.exec(text);
    if (parts) return japanese.replace(/\{(\d)\}/g, (_, index) => translate(parts[Number(index) + 1] ?? ""));
  }
  return text;
}

/** @param {string} text In English. */
export function t(text) {
  return language === "ja" ? text.split("\n").map(translate).join("\n") : text;
}

/** @param {string} kind */
export function kindName(kind) {
  return t(kind[0].toUpperCase() + kind.slice(1).replaceAll("-", " "));
}
