/** A picture as a nonogram: its preview and its verdict come first, and nothing is repaired unless asked. */

import { api, Latest } from "./api.js";
import { button, el, field } from "./dom.js";
import { toBase64 } from "./files.js";
import { drawScene } from "./scene.js";
import { t } from "./words.js";

/** @typedef {import("./types.js").PuzzleRecord} PuzzleRecord */

/** The pixels along the longer side that are sent. That is plenty for any board, and keeps the request small. */
const MOST_PIXELS = 500;
/** A picture up to this size is taken for pixel art, with a cell for each pixel. */
const LARGEST_PIXEL_ART = 40;
const USUAL_SIDE = 20;

/**
 * The size with the same shape whose longer side is at most `side`.
 * @param {{width: number, height: number}} size
 * @param {number} side
 */
function fitted({ width, height }, side) {
  const scale = Math.min(1, side / Math.max(width, height));
  const [across, down] = [width, height].map((length) => Math.max(1, Math.round(length * scale)));
  return { width: across, height: down };
}

/** @param {File} file Any picture that the browser reads. */
async function asPng(file) {
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Error(t("badPicture", { name: file.name }));
  });
  const { width, height } = fitted(bitmap, MOST_PIXELS);
  const canvas = new OffscreenCanvas(width, height);
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
  // The default skips pixels, and with them thin lines.
  pen.imageSmoothingQuality = "high";
  pen.drawImage(bitmap, 0, 0, width, height);
  return { width, height, png: await toBase64(await canvas.convertToBlob()) };
}

export class PictureImport {
  #search = new Latest();
  #preview = el("div", { id: "picture-preview", role: "img", "aria-label": t("preview") });
  #verdict = el("p", { id: "picture-verdict", role: "status" });
  #warning = el("p", { id: "picture-warning", role: "status", hidden: true });
  #play = button("picture-play", t("play"), () => this.#take(false));
  #repair = button("picture-repair", t("repair"), () => this.#repairIt());
  #edit = button("picture-edit", t("editByHand"), () => this.#take(true));
  /** @type {PuzzleRecord | null} */
  #record = null;

  /**
   * @param {File} file
   * @param {(record: PuzzleRecord, editing: boolean) => unknown} onopen
   */
  static async of(file, onopen) {
    return new PictureImport(await asPng(file), file.name.replace(/\.\w+$/, ""), onopen);
  }

  /**
   * @param {{width: number, height: number, png: string}} picture
   * @param {string} title
   * @param {(record: PuzzleRecord, editing: boolean) => unknown} onopen
   */
  constructor(picture, title, onopen) {
    this.title = title;
    this.onopen = onopen;
    const longerSide = Math.max(picture.width, picture.height);
    const isPixelArt = longerSide <= LARGEST_PIXEL_ART;
    const size = isPixelArt ? picture : { width: USUAL_SIDE, height: USUAL_SIDE };
    /** @type {(id: string, value: number, max?: number) => HTMLInputElement} */
    const number = (id, value, max) =>
      el("input", { id, type: "number", min: 1, max, value, oninput: () => convert() });
    const width = number("picture-width", size.width, longerSide);
    const height = number("picture-height", size.height, longerSide);
    const colours = number("picture-colours", 1);
    const convert = () => this.#convert(picture.png, [width, height, colours]);
    this.element = el(
      "div",
      { class: "stack" },
      el(
        "div",
        { class: "row" },
        field(t("mostWidth"), width),
        field(t("mostHeight"), height),
        field(t("optionColours"), colours),
      ),
      this.#preview,
      this.#warning,
      this.#verdict,
      el("div", { class: "row" }, this.#play, this.#repair, this.#edit),
    );
    convert();
  }

  stop() {
    this.#search.next();
  }

  /** @param {boolean} editing */
  #take(editing) {
    return this.#record && this.onopen(this.#record, editing);
  }

  /**
   * @param {string} status
   * @param {string} text
   */
  #say(status, text) {
    this.#verdict.dataset.status = status;
    this.#verdict.textContent = text;
    this.#play.disabled = !this.#record;
    this.#edit.disabled = !this.#record;
    this.#repair.disabled = !["ambiguous", "unknown"].includes(status);
    this.#play.classList.toggle("primary", status === "unique");
    this.#repair.classList.toggle("primary", status === "ambiguous");
  }

  /**
   * Shows a draft after some gestures, and then its verdict.
   * @param {(signal: AbortSignal) => Promise<PuzzleRecord>} draft
   * @param {import("./types.js").Gesture[]} gestures
   */
  async #review(draft, gestures) {
    const signal = this.#search.next();
    this.#say("working", t("working"));
    try {
      const start = { record: await draft(signal), desk: {}, editing: true };
      const { sitting, view } = await api("act?seconds=10", { sitting: start, gestures }, signal);
      this.#record = sitting.record;
      this.#preview.replaceChildren(drawScene(view.scene));
      this.#say("working", t("checking"));
      const { status, text, scene } = await api("review", { sitting }, signal);
      if (scene) this.#preview.replaceChildren(drawScene(scene));
      this.#say(status, [view.message, text].filter(Boolean).join("\n"));
    } catch (error) {
      if (!signal.aborted && error instanceof Error) this.#say("error", error.message);
    }
  }

  /**
   * @param {string} png
   * @param {HTMLInputElement[]} inputs The width, the height and the number of colours.
   */
  #convert(png, inputs) {
    const [width, height, colours] = inputs.map((input) => input.valueAsNumber);
    this.#record = null;
    this.#warning.hidden = true;
    return this.#review(async (signal) => {
      const isWhole = [width, height, colours].every((value) => Number.isInteger(value) && value > 0);
      if (!isWhole) throw new Error(t("needsWholeNumbers"));
      const { record, warnings } = await api("picture", { picture: png, size: [width, height], colours }, signal);
      this.#warning.textContent = warnings.join("\n");
      this.#warning.hidden = warnings.length === 0;
      return { ...record, title: this.title };
    }, []);
  }

  #repairIt() {
    const record = this.#record;
    return record && this.#review(async () => record, [{ button: "repair" }]);
  }
}
