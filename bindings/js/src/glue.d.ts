// What the build's glue.js exports. wasm-bindgen writes that file from rust/lib.rs.

export function initSync(options: { module: WebAssembly.Module }): { memory: WebAssembly.Memory };
export function start(entry: string): void;
export function call(name: string, keys: string): string;
export function route(name: string, body: string, seconds?: number): string | undefined;
