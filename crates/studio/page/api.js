/** The routes. */

import { send } from "./transport.js";
import { language } from "./words.js";

/**
 * Asks a route, and throws its message if it refuses.
 * @param {string} route Its name, and perhaps a shorter time limit, as in `review?seconds=0.3`.
 * @param {object} body
 * @param {AbortSignal} [signal] Stops the work.
 * @returns {Promise<any>}
 */
export async function api(route, body, signal) {
  const [name, seconds] = route.split("?seconds=");
  const answer = await send(name, { lang: language, ...body }, { seconds: Number(seconds) || undefined, signal });
  if (answer.status === "error") throw new Error(answer.error);
  return answer;
}

/** Keeps only the newest of some requests alive. */
export class Latest {
  #controller = new AbortController();

  /** Cancels the last request, and gives the signal for the next. */
  next() {
    this.#controller.abort();
    this.#controller = new AbortController();
    return this.#controller.signal;
  }
}
