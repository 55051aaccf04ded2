/** What differs between browsers and Node. */

const isNode = !!(/** @type {any} */ (globalThis).process?.versions?.node) && !("Worker" in globalThis);

/**
 * One of Node's modules, in a way that bundlers leave alone.
 * @param {string} name
 */
const builtin = (name) => import(/* webpackIgnore: true */ /* @vite-ignore */ `node:${name}`);

/** @type {any} */
let threads;

/** The searches that can run at once. Node tells its number when the first module loads. */
export let cores = globalThis.navigator?.hardwareConcurrency ?? 2;

/** @param {URL} url */
async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return response;
}

/**
 * @param {URL} url
 * @returns {Promise<WebAssembly.Module>}
 */
async function unpack(url) {
  const [unpacker, packed] = await Promise.all([
    compile(new URL("./wasm/unpack.wasm", import.meta.url)),
    download(url).then((response) => response.arrayBuffer()),
  ]);
  const worker = new Worker(new URL("./unpacker.js", import.meta.url), { type: "module" });
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => (data.module ? resolve(data.module) : reject(new Error(data.failure)));
    worker.onerror = () => reject(new Error("unpacker.js"));
    worker.onmessageerror = () => reject(new Error("unpacker.js"));
    worker.postMessage({ unpacker, packed }, [packed]);
  }).finally(() => worker.terminate());
}

/**
 * @param {URL} url
 * @returns {Promise<WebAssembly.Module>}
 */
export async function compile(url) {
  if (isNode) {
    threads = await builtin("worker_threads");
    cores = (await builtin("os")).availableParallelism();
    // A packed module also lies unpacked beside it, which is faster where nothing is downloaded.
    const file = new URL(url.href.replace(/\.lzma$/, ""));
    return WebAssembly.compile(await (await builtin("fs/promises")).readFile(file));
  }
  if (url.pathname.endsWith(".lzma")) return unpack(url);
  const response = await download(url);
  // Some hosts do not know the type, without which a browser will not compile from a stream.
  if (response.headers.get("Content-Type") === "application/wasm") return WebAssembly.compileStreaming(response);
  return WebAssembly.compile(await response.arrayBuffer());
}

/**
 * Starts a worker, once a module is compiled. Only Node's has `ref` and `unref`.
 * @param {(reply: any) => void} hear
 * @returns {{postMessage(message: unknown): void, terminate(): void, ref?(): void, unref?(): void}}
 */
export function startWorker(hear) {
  const fail = (/** @type {{message?: string}} */ error) =>
    hear({ failure: "load", detail: error.message ?? "worker.js" });
  if (isNode) {
    // Flags such as --input-type are not for a worker.
    const options = { execArgv: [], resourceLimits: { stackSizeMb: 8 } };
    return new threads.Worker(new URL("./worker.js", import.meta.url), options).on("message", hear).on("error", fail);
  }
  const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => hear(data);
  worker.onerror = fail;
  worker.onmessageerror = () => fail({});
  return worker;
}

/**
 * Inside a worker, the way to the thread that started it.
 * @returns {Promise<{postMessage(message: unknown): void, onmessage: (event: MessageEvent) => void}>}
 */
export async function parentPort() {
  const scope = /** @type {any} */ (globalThis);
  return scope.WorkerGlobalScope ? scope : (await builtin("worker_threads")).parentPort;
}
