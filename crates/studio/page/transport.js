/** How requests reach the routes: over HTTP. The static studio has another file in this one's place. */

import { t } from "./words.js";

/** Whether a link to this page opens on other people's machines. */
export const isPublic = false;

/**
 * @param {string} route
 * @param {object} body
 * @param {{seconds?: number, signal?: AbortSignal}} options Hanging up stops the server's work.
 * @returns {Promise<any>}
 */
export async function send(route, body, { seconds, signal }) {
  const address = seconds ? `api/${route}?seconds=${seconds}` : `api/${route}`;
  const response = await fetch(address, { method: "POST", body: JSON.stringify(body), signal }).catch((error) => {
    throw signal?.aborted ? error : new Error(t("noServer"));
  });
  return response.json();
}
