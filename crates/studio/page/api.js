/** The server's routes. */

/**
 * Posts to a route, and throws the server's message if it refuses.
 * @param {string} route
 * @param {object} body
 * @param {AbortSignal} [signal] Hanging up stops the server's work.
 * @returns {Promise<any>}
 */
export async function api(route, body, signal) {
  const response = await fetch(`api/${route}`, { method: "POST", body: JSON.stringify(body), signal }).catch(
    (error) => {
      throw signal?.aborted ? error : new Error("The server does not answer. Is `tokeru serve` still running?");
    },
  );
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
