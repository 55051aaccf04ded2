/** Tasks that run one after another. `body[data-pending]` counts those of all queues that are not done. */

import { guarded } from "./dom.js";

let pending = 0;

export class Queue {
  /** Settles once the tasks so far are done. */
  done = Promise.resolve();

  /** @param {() => Promise<void>} task Its failure is shown, and the next task runs. */
  add(task) {
    document.body.dataset.pending = String(++pending);
    this.done = this.done.then(guarded(task)).then(() => {
      document.body.dataset.pending = String(--pending);
    });
    return this.done;
  }
}
