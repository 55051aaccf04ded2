/** The Measure page: a survey and a comparison. Both go on while another page is shown. */

import { Comparison } from "./comparison.js";
import { el } from "./dom.js";
import { Survey } from "./survey.js";

/**
 * @param {HTMLElement} root
 * @param {import("./types.js").Context} context
 * @returns {import("./types.js").Page}
 */
export function mount(root, { desk }) {
  const survey = new Survey();
  const comparison = new Comparison(desk);
  root.append(el("div", { id: "measure" }, survey.element, comparison.element));
  return {
    enter: () => comparison.draw(),
    leave() {},
    translate() {
      survey.translate();
      comparison.translate();
    },
  };
}
