/** The formats of the Export menu, by the names that people know. */

import { t } from "./words.js";

/** @typedef {{id: string, name: string, extension?: string}} Format One without an extension is a link. */

/** Each format's name and its files' extension. @returns {Record<string, [string, string?]>} */
const known = () => ({
  svg: ["SVG", "svg"],
  png: ["PNG", "png"],
  pdf: [t("formatPdf"), "pdf"],
  text: [t("formatText"), "txt"],
  grid: [t("formatText"), "txt"],
  layout: [t("formatLayout"), "layout"],
  pencilmarks: [t("formatPencilMarks"), "txt"],
  sdm: [t("formatOneLine"), "sdm"],
  sdk: ["SadMan Sudoku", "sdk"],
  ss: ["Simple Sudoku", "ss"],
  csv: ["CSV", "csv"],
  sukaku: ["Sukaku", "txt"],
  hodoku: ["HoDoKu", "txt"],
  pzprv3: ["PUZ-PRE v3", "txt"],
  loopy: [t("formatLoopy"), "txt"],
  pysolfc: ["PySolFC", "txt"],
  solvitaire: ["Solvitaire", "json"],
  shootme: ["ShootMe", "txt"],
  "klondike-solver": ["Klondike-Solver", "txt"],
  non: ["NON", "non"],
  xml: ["webpbn XML", "xml"],
  slidy: ["Slidy", "txt"],
  sok: ["SOK", "sok"],
  xsb: ["XSB", "xsb"],
  puzzlink: ["puzz.link"],
  puyop: ["puyop.com"],
  ishikawa: ["ishikawapuyo.net"],
  pon2: ["pon2"],
  nexus: ["Puyo Nexus"],
});

/**
 * @param {string} id
 * @returns {Format}
 */
export function formatOf(id) {
  const [name, extension] = known()[id] ?? [id, "txt"];
  return { id, name, extension };
}
