/** Line icons on a square of 24 units. A button that has only an icon needs a name of its own. */

import { svg } from "./dom.js";

const PATHS = {
  home: "M4 11l8-7 8 7v9h-5v-6H9v6H4z",
  puzzle: "M4 4h16v16H4zM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16",
  library: "M4 4h4v16H4zM8 7h4v13H8zM13.5 7.5l3.5-1 3.5 12.5-3.5 1z",
  versus: "M3 15a5 5 0 1 0 10 0a5 5 0 1 0-10 0M11.1 9a5 5 0 1 1 4 4.9M6.5 14v1M9.5 14v1",
  measure: "M4 4v16h16M8 16v-4M13 16V7M18 16v-6",
  "pair-left": "M15 5l-7 7 7 7",
  "pair-right": "M9 5l7 7-7 7",
  "pair-down": "M5 9l7 7 7-7",
  "pair-anticlockwise": "M4.5 5v5h5M5 10a7.5 7.5 0 1 1 .6 5.5",
  "pair-clockwise": "M19.5 5v5h-5M19 10a7.5 7.5 0 1 0-.6 5.5",
  "pair-drop": "M12 3v13M7 11l5 5 5-5M5 20.5h14",
  hold: "M9 6v12M15 6v12",
  undo: "M9 5l-5 5 5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  hint: "M9.5 17v-2A6 6 0 1 1 14.5 15v2zM10 20.5h4",
  check: "M5 12.5l4.5 4.5L19 7",
  solution: "M3 16a4 4 0 1 0 8 0a4 4 0 1 0-8 0M10 13l9-9M16 7l3 3M13.5 9.5l2 2",
  run: "M8 5v14l11-7z",
  pause: "M9 5v14M15 5v14",
  back: "M15 6l-6 6 6 6",
  next: "M9 6l6 6-6 6",
  plus: "M12 5v14M5 12h14",
  close: "M6 6l12 12M18 6L6 18",
  theme: "M20 14.5A8.5 8.5 0 0 1 9.5 4A8.5 8.5 0 1 0 20 14.5z",
};

/** @param {keyof typeof PATHS} name */
export function icon(name) {
  return svg("svg", { viewBox: "0 0 24 24", class: "icon", "aria-hidden": "true" }, svg("path", { d: PATHS[name] }));
}
