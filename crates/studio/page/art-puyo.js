/** Puyos. Each colour has a shape of its own too, so that colour is never the only sign. */

import { oval, path, plate, rounded } from "./art-tools.js";
import { svg } from "./dom.js";
import { writing } from "./writing.js";

const BODIES = [
  oval(0, 0, 0.46, 0.44),
  rounded(4, [0.61], 0.3, 0.5),
  rounded(4, [0.6], 0.3),
  "M-.13-.38Q0-.56 .13-.38L.44 .2Q.55 .44 .28 .44H-.28Q-.55 .44-.44 .2Z",
  rounded(10, [0.58, 0.33], 0.38),
];
const EYES = oval(-0.125, 0.03, 0.115, 0.135) + oval(0.125, 0.03, 0.115, 0.135);
const PUPILS = oval(-0.1, 0.05, 0.055, 0.075) + oval(0.1, 0.05, 0.055, 0.075);
const SHINE = oval(-0.05, -0.25, 0.1, 0.05);
const NUISANCE = oval(0, 0.04, 0.37, 0.35);
const SLEEP = "M-.2 .04q.07 .07 .14 0M.06 .04q.07 .07 .14 0";
/** @type {Record<string, string>} What joins a puyo to a neighbour. */
const NECKS = {
  left: "M-.72-.12Q-.5 .02-.28-.12V.26Q-.5 .12-.72 .26Z",
  down: "M-.19 .26Q-.06 .5-.19 .72H.19Q.06 .5 .19 .26Z",
};

/**
 * A puyo round a point.
 * @param {import("./types.js").Point} at
 * @param {number | null | undefined} style Nuisance has none.
 * @param {string} sign It is written on those beyond the five usual colours.
 * @param {string[]} looks
 */
export function puyo(at, style, sign, looks = []) {
  const group = svg("g", { transform: `translate(${at})`, class: `puyo jelly${style == null ? "" : style % 6}` });
  if (style == null) {
    group.append(path(NUISANCE, "body"), path(SLEEP, "lids"));
    return group;
  }
  const necks = looks.map((look) => NECKS[look] ?? "").join("");
  group.append(path(BODIES[style % 5], "body"));
  if (necks) group.append(path(necks, "neck"));
  if (style < 5) group.append(path(SHINE, "shine"), path(EYES, "eyes"), path(PUPILS, "dark-ink"));
  else group.append(writing(0, 0.02, 0.46, sign, "dark"));
  return group;
}

/** @type {import("./art-tools.js").Gallery[string]} */
const inCell = ({ style, text = "", looks }) => [puyo([0.5, 0.5], style, text, looks)];

/** @type {import("./art-tools.js").Gallery} */
export const PUYOS = {
  puyo: inCell,
  ghost: inCell,
  next: ({ span }) => [plate(span, 0.1, 0.3, "glow")],
  well({ span: [columns, rows] }) {
    const lanes = Array.from({ length: columns >> 1 }, (_, index) => `M${2 * index + 1} 0h1v${rows}h-1z`);
    return [plate([columns, rows], 0.08, 0, "bed"), path(lanes.join(""), "lanes")];
  },
};
