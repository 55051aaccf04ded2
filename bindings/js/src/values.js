/** Values between JavaScript and the service's JSON. */

import { InputError, say } from "./errors.js";

export class Puzzle {
  /** @param {object} record */
  constructor(record) {
    Object.assign(this, record);
  }

  to_dict() {
    return structuredClone({ ...this });
  }

  toJSON() {
    return { ...this };
  }
}

/** @param {unknown} value */
export const isBytes = (value) => value instanceof ArrayBuffer || ArrayBuffer.isView(value);

/** @param {ArrayBuffer | ArrayBufferView} source */
function toBase64(source) {
  const bytes = ArrayBuffer.isView(source)
    ? new Uint8Array(source.buffer, source.byteOffset, source.byteLength)
    : new Uint8Array(source);
  let text = "";
  // A call takes only so many arguments.
  for (let at = 0; at < bytes.length; at += 8192) text += String.fromCharCode(...bytes.subarray(at, at + 8192));
  return btoa(text);
}

/** @param {string} text */
export const fromBase64 = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));

/**
 * JSON, with bytes in base64.
 * @param {object} keys
 */
export function toJson(keys) {
  // This reads `this[key]`, because a Buffer has by now been through its own toJSON.
  return JSON.stringify(keys, function (key, value) {
    if (isBytes(this[key])) return toBase64(this[key]);
    // JSON would write NaN and Infinity as null, which the service takes for an option left out.
    const isText = typeof value === "bigint" || (typeof value === "number" && !Number.isFinite(value));
    return isText ? String(value) : value;
  });
}

/**
 * Options under the service's names, which are in snake_case.
 * @param {Record<string, any>} options
 */
export function toKeys(options) {
  /** @type {Record<string, unknown>} */
  const keys = {};
  for (const [name, value] of Object.entries(options)) {
    if (value === undefined) continue;
    const key = name.replace(/(?<=[a-z])[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
    if (Object.hasOwn(keys, key)) throw new InputError({ error: say("twice", options.lang, key) });
    if (key === "seed" && Number.isInteger(value) && value > 2 ** 53) {
      throw new InputError({ error: say("rounded", options.lang, key) });
    }
    keys[key] = value;
  }
  return keys;
}
