/** A worker: one instance of one module, which answers requests in turn. */

import { call, initSync, route, start } from "./glue.js";
import { parentPort } from "./host.js";

/** @typedef {{sort: "call" | "route", name: string, body: string, seconds?: number}} Request */
/** @typedef {{module: WebAssembly.Module, entry: string}} Program */
/** @typedef {"missing" | "memory" | "stack" | "bug" | "load"} Failure */
/** @typedef {{isReady?: boolean, answer?: string, bytes?: number, failure?: Failure, detail?: string}} Reply */

/** @type {WebAssembly.Memory} */
let memory;

/**
 * @param {any} error
 * @returns {Failure}
 */
function failureOf({ name, message }) {
  if (message === "missing part") return "missing";
  // A panic throws a plain Error. Rust traps by itself only when it cannot allocate.
  if (name === "Error") return /capacity overflow/.test(message) ? "memory" : "bug";
  if (/stack|recursion|out of bounds/i.test(message)) return "stack";
  return /unreachable|memory/i.test(message) ? "memory" : "bug";
}

/**
 * @param {Request | Program} message
 * @returns {Reply}
 */
function answer(message) {
  try {
    if ("module" in message) {
      memory = initSync({ module: message.module }).memory;
      start(message.entry);
      return { isReady: true };
    }
    const { sort, name, body, seconds } = message;
    return { answer: sort === "call" ? call(name, body) : route(name, body, seconds), bytes: memory.buffer.byteLength };
  } catch (error) {
    return { failure: failureOf(error), detail: /** @type {Error} */ (error).message };
  }
}

parentPort().then((port) => {
  port.onmessage = ({ data }) => port.postMessage(answer(data));
});
