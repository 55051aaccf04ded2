/** Sokoban's warehouse and its keeper. */

import { oval, path, plate } from "./art-tools.js";

/** @type {Record<string, [number, number]>} Where the face is, by the way that the keeper last went. */
const GAZES = { left: [-0.07, 0], right: [0.07, 0], up: [0, -0.03] };

/** @param {import("./types.js").Sprite} sprite */
function keeper({ looks = [] }) {
  const [dx, dy] = looks.map((look) => GAZES[look]).find(Boolean) ?? [0, 0];
  const [x, y] = [0.5 + dx, 0.44 + dy];
  return [
    path(oval(0.5, 0.89, 0.3, 0.07), "shadow"),
    path(`${oval(0.39, 0.87, 0.1, 0.06)}${oval(0.61, 0.87, 0.1, 0.06)}`, "dark-ink"),
    path("M.28 .84Q.24 .56 .5 .56Q.76 .56 .72 .84Z", "overalls"),
    path(`${oval(0.23 + dx, 0.7 + dy, 0.07)}${oval(0.77 + dx, 0.7 + dy, 0.07)}${oval(0.5, 0.41, 0.24, 0.22)}`, "skin"),
    path(`M.25 .32Q.25 .07 .5 .07Q.75 .07 .75 .32Z${oval(0.5 + 1.6 * dx, 0.31, 0.29, 0.045)}`, "cap"),
    path(`${oval(x - 0.09, y, 0.028, 0.04)}${oval(x + 0.09, y, 0.028, 0.04)}`, "dark-ink"),
    path(`M${x - 0.06} ${y + 0.085}q.06 .055 .12 0`, "smile"),
  ];
}

/** @type {import("./art-tools.js").Gallery} */
export const WAREHOUSE = {
  keeper,
  floor({ span }) {
    const joints = Array.from({ length: span[0] }, (_, x) => `M${x} 0h1v1h-1z`);
    return [plate(span, 0, 0, "ground"), path(joints.join(""), "joints")];
  },
  wall: ({ span, looks = [] }) => [
    plate(span, 0, 0, "brick"),
    path("M0 0H1M0 .5H1M.25 0V.5M.75 .5V1", "mortar"),
    ...(looks.includes("front") ? [path("M0 .86H1V1H0Z", "shadow")] : []),
  ],
  goal: () => [path(oval(0.5, 0.5, 0.27), "target"), path(oval(0.5, 0.5, 0.1), "bull")],
  box: ({ span, looks = [] }) => [
    path("M.12 .9H.88V.97H.12Z", "shadow"),
    plate(span, -0.08, 0.07, "frame"),
    plate(span, -0.21, 0.02, "planks"),
    looks.includes("home")
      ? path("M.33 .51L.46 .64L.68 .37", "tick")
      : path("M.24 .24L.76 .76M.76 .24L.24 .76", "brace"),
  ],
};
