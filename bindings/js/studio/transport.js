/** How the static studio's requests reach the routes: in WebAssembly, with no server. */

import { route } from "../src/index.js";

/** Whether a link to this page opens on other people's machines. */
export const isPublic = true;

let isKept = false;

/**
 * @param {string} name
 * @param {object} body
 * @param {{seconds?: number, signal?: AbortSignal}} options
 * @returns {Promise<any>}
 */
export async function send(name, body, options) {
  const answer = await route(name, body, options);
  // By now the browser has all that the page needs, so keeping it downloads nothing twice.
  // A browser that refuses service workers still runs the page while it is online.
  if (!isKept) navigator.serviceWorker?.register("offline.js").catch(console.warn);
  isKept = true;
  return answer;
}
