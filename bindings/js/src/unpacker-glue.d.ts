// What the build's unpacker-glue.js exports. wasm-bindgen writes that file from rust/lib.rs.

export function initSync(options: { module: WebAssembly.Module }): unknown;
export function unpack(packed: Uint8Array): Uint8Array<ArrayBuffer> | undefined;
