/** An entry's modules, each of which loads when the one before it cannot answer. */

import { EngineError } from "./errors.js";
import { compile } from "./host.js";
import { run } from "./pool.js";

/** Entries share the full module. @type {Map<string, Promise<WebAssembly.Module>>} */
const compiled = new Map();

/** @param {URL} url */
function load(url) {
  let module = compiled.get(url.href);
  if (!module) {
    module = compile(url);
    compiled.set(url.href, module);
    // The network may be back for the next call.
    module.catch(() => compiled.delete(url.href));
  }
  return module;
}

/**
 * A download goes on for other calls, but this one stops waiting for it.
 * @template T
 * @param {Promise<T>} promise
 * @param {AbortSignal} [signal]
 * @returns {Promise<T>}
 */
function unlessAborted(promise, signal) {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal?.reason);
    signal?.addEventListener("abort", abort);
    promise.then(resolve, reject).finally(() => signal?.removeEventListener("abort", abort));
  });
}

export class Engine {
  /** The largest module that has been loaded, which can do all that the smaller ones can. */
  #level = 0;

  /**
   * @param {string} entry
   * @param {URL[]} modules From the smallest to the full one.
   */
  constructor(entry, modules) {
    this.entry = entry;
    this.modules = modules;
  }

  /**
   * The service's answer, or null if there is no such route.
   * @param {import("./worker.js").Request} request
   * @param {unknown} language
   * @param {AbortSignal} [signal]
   */
  async ask(request, language, signal) {
    for (let level = this.#level; level < this.modules.length; level++) {
      signal?.throwIfAborted();
      const url = this.modules[level];
      const module = await unlessAborted(load(url), signal).catch((error) => {
        throw signal?.aborted ? error : new EngineError("load", language, `${url}: ${error.message}`);
      });
      this.#level = Math.max(this.#level, level);
      const { answer, failure, detail } = await run({ module, entry: this.entry }, request, signal);
      if (!failure) return JSON.parse(answer ?? "null");
      if (failure !== "missing") throw new EngineError(failure, language, detail);
    }
    throw new EngineError("bug", language, "missing part");
  }
}
