/** The server's routes. */

import { language, t } from "./words.js";

/**
 * Posts to a route, and throws the server's message if it refuses.
 * @param {string} route
 * @param {object} body
 * @param {AbortSignal} [signal] Hanging up stops the server's work.
 * @returns {Promise<any>}
 */
export async function api(route, body, signal) {
  const request = { method: "POST", headers: { "Accept-Language": language }, body: JSON.stringify(body), signal };
  const response = await fetch(`api/${route}`, request).catch((error) => {
    throw signal?.aborted ? error : new Error(t("noServer"));
  });
  const answer = await response.json();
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
