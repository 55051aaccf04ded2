/**
 * The workers of all entries. There is a seat for each core, and jobs take the seats in turn.
 *
 * While all are taken, one more worker gives each waiting job a short trial, so that a quick call is not held up by
 * long searches. A job that fails its trial starts again when it has a seat. Calls have no effects, so that is safe.
 */

import { cores, startWorker } from "./host.js";

/** @typedef {import("./worker.js").Program} Program */
/** @typedef {import("./worker.js").Reply} Reply */
/**
 * @typedef {object} Job
 * @property {Program} program
 * @property {import("./worker.js").Request} request
 * @property {(reply: Reply) => void} finish
 * @property {Hand} [hand] The worker that has it.
 */

const MOST_SEATS = 8;
const TRIAL_MS = 500;
const IDLE_MS = 10_000;
/** A module's memory never shrinks, so a worker that has more than this does not stay. */
const LARGE_BYTES = 128 << 20;

/** The jobs that have no seat, oldest first. @type {Set<Job>} */
const waiting = new Set();
/** The jobs that have had no trial, oldest first. @type {Job[]} */
const untried = [];
/** @type {Set<Job>} */
const seated = new Set();
/** @type {Job | undefined} */
let onTrial;
/** @type {Set<Hand>} */
const idle = new Set();

/** A worker, with the job that it has. */
class Hand {
  /** @type {Job | undefined} */
  #job;
  #isReady = false;
  /** Ends a trial or a rest. @type {any} */
  #timer;

  /** @param {Program} program */
  constructor(program) {
    this.program = program;
    this.worker = startWorker((reply) => this.#hear(reply));
    this.worker.postMessage(program);
  }

  /** @param {Job} job */
  take(job) {
    idle.delete(this);
    clearTimeout(this.#timer);
    this.#job = job;
    job.hand = this;
    this.worker.ref?.();
    this.worker.postMessage(job.request);
    if (this.#isReady) this.#timeTrial();
  }

  /** This is the only way to stop a search, since a page seldom may share memory with its workers. */
  end() {
    idle.delete(this);
    clearTimeout(this.#timer);
    if (this.#job) this.#job.hand = undefined;
    this.#job = undefined;
    this.worker.terminate();
  }

  #timeTrial() {
    const job = this.#job;
    if (!job || job !== onTrial) return;
    this.#timer = setTimeout(() => {
      // It may have been given a seat since.
      if (job !== onTrial) return;
      this.end();
      onTrial = undefined;
      dispatch();
    }, TRIAL_MS);
  }

  /** @param {Reply} reply */
  #hear(reply) {
    if (reply.isReady) {
      this.#isReady = true;
      return this.#timeTrial();
    }
    const job = this.#job;
    // After a failure, the module's memory is not to be trusted.
    if (!job || reply.failure) this.end();
    else this.#rest(reply.bytes ?? 0);
    job?.finish(reply);
  }

  /** @param {number} bytes */
  #rest(bytes) {
    clearTimeout(this.#timer);
    this.#job = undefined;
    idle.add(this);
    this.worker.unref?.();
    this.#timer = setTimeout(() => {
      const isSpare = [...idle].some((other) => other !== this && other.program.entry === this.program.entry);
      if (isSpare || bytes > LARGE_BYTES) this.end();
    }, IDLE_MS);
    this.#timer.unref?.();
  }
}

/** @param {Job} job */
function start(job) {
  const { module, entry } = job.program;
  try {
    // The worker that rested last is the likeliest to have the tables that a solver needs.
    const rested = [...idle].reverse().find(({ program }) => program.module === module && program.entry === entry);
    (rested ?? new Hand(job.program)).take(job);
  } catch (error) {
    queueMicrotask(() => job.finish({ failure: "load", detail: String(error) }));
  }
}

function dispatch() {
  // A job on trial keeps its place among those that wait.
  for (const job of waiting) {
    if (seated.size >= Math.min(cores, MOST_SEATS)) break;
    waiting.delete(job);
    seated.add(job);
    if (job === onTrial) onTrial = undefined;
    else start(job);
  }
  // The newest goes first, or it would wait for the trials of a whole batch.
  while (!onTrial && untried.length > 0) {
    const job = /** @type {Job} */ (untried.pop());
    if (!waiting.has(job)) continue;
    onTrial = job;
    start(job);
  }
}

/**
 * Runs a request in a worker. Only the signal makes it reject.
 * @param {Program} program
 * @param {Job["request"]} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<Reply>}
 */
export function run(program, request, signal) {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const leave = () => {
      signal?.removeEventListener("abort", abort);
      waiting.delete(job);
      seated.delete(job);
      if (job === onTrial) onTrial = undefined;
    };
    const abort = () => {
      job.hand?.end();
      leave();
      reject(signal?.reason);
      // The same signal may be about to abort the jobs that wait.
      queueMicrotask(dispatch);
    };
    /** @param {Reply} reply */
    const finish = (reply) => {
      leave();
      resolve(reply);
      dispatch();
    };
    /** @type {Job} */
    const job = { program, request, finish };
    signal?.addEventListener("abort", abort);
    waiting.add(job);
    untried.push(job);
    dispatch();
  });
}
