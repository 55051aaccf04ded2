/** The two plots of the Measure page. */

import { svg } from "./dom.js";
import { t } from "./words.js";

const [WIDTH, HEIGHT, LEFT, BOTTOM] = [480, 266, 50, 224];

/**
 * A few round whole numbers in a range.
 * @param {number} low
 * @param {number} high
 */
function ticks(low, high) {
  const power = 10 ** Math.max(0, Math.floor(Math.log10((high - low) / 7)));
  const step = power * ([1, 2, 5].find((factor) => 7 * factor * power >= high - low) ?? 10);
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, index) => (first + index) * step);
}

/**
 * A rate with its interval, against the number of deals.
 * @param {{deals: number, won: number, lost: number, interval: number[]}[]} points
 */
export function ratePlot(points) {
  const last = points.at(-1) ?? { deals: 100, interval: [0, 1] };
  const margin = Math.max(0.05, 1.5 * (last.interval[1] - last.interval[0]));
  const low = Math.max(0, Math.floor(20 * (last.interval[0] - margin)) / 20);
  const high = Math.min(1, Math.ceil(20 * (last.interval[1] + margin)) / 20);
  const x = (/** @type {number} */ deals) => LEFT + ((WIDTH - LEFT - 24) * deals) / last.deals;
  const y = (/** @type {number} */ rate) =>
    BOTTOM - ((BOTTOM - 12) * (Math.max(low, Math.min(high, rate)) - low)) / (high - low);
  const edge = (/** @type {number} */ side) => points.map(({ deals, interval }) => `${x(deals)},${y(interval[side])}`);
  const rates = points.map(({ deals, won, lost }) => `${x(deals)},${y(won / Math.max(1, won + lost))}`);
  const rules = ticks(Math.round(100 * low), Math.round(100 * high)).flatMap((percent) => [
    svg("path", { d: `M${LEFT} ${y(percent / 100)}H${x(last.deals)}`, class: "rule" }),
    svg("text", { x: LEFT - 6, y: y(percent / 100) + 4, "text-anchor": "end" }, `${percent}%`),
  ]);
  const counts = ticks(0, last.deals).map((deals) =>
    svg("text", { x: x(deals), y: BOTTOM + 18, "text-anchor": "middle" }, String(deals)),
  );
  return svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, class: "plot", role: "img", "aria-label": t("winRate") },
    ...rules,
    ...counts,
    svg("polygon", { points: [...edge(0), ...edge(1).reverse()].join(" "), class: "band" }),
    svg("polyline", { points: rates.join(" "), class: "curve" }),
    svg("text", { x: (LEFT + WIDTH) / 2, y: HEIGHT - 4, "text-anchor": "middle" }, t("deals")),
  );
}

/**
 * A bar for a time, on a logarithmic scale from a microsecond to ten seconds.
 * @param {number} seconds
 */
export function timeBar(seconds) {
  const width = Math.max(1, (100 * (Math.log10(Math.max(seconds, 1e-6)) + 6)) / 7);
  return svg(
    "svg",
    { viewBox: "0 0 100 10", preserveAspectRatio: "none", class: "bar", "aria-hidden": "true" },
    svg("rect", { width, height: 10 }),
  );
}
