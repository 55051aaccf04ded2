/** A worker that unpacks one module and compiles it, which would hold up the page. */

import { initSync, unpack } from "./unpacker-glue.js";

self.onmessage = async ({ data: { unpacker, packed } }) => {
  try {
    initSync({ module: unpacker });
    const bytes = unpack(new Uint8Array(packed));
    if (!bytes) throw new Error("LZMA");
    postMessage({ module: await WebAssembly.compile(bytes) });
  } catch (error) {
    postMessage({ failure: String(error) });
  }
};
