// Prints what each entry downloads before its first answer, and fails if one of them is past its limit.

import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

/** The static studio may load 2 MB, of which its page takes 60 KB. */
const LIMITS = { "sudoku.js": 300_000, "index.js": 1_940_000 };

const dist = new URL("../dist/", import.meta.url);
const read = (name) => readFileSync(new URL(name, dist));
const gzipped = (name) => gzipSync(read(name)).length;
const modulesOf = (name) => `${read(name)}`.match(/wasm\/[\w.-]+/g);

/** An entry, with the scripts that it reaches and its first module. */
function firstLoad(entry) {
  const files = new Set([entry]);
  for (const file of files) {
    for (const [, name] of `${read(file)}`.matchAll(/(?:from |new URL\()"\.\/([\w-]+\.js)"/g)) files.add(name);
  }
  const [module] = modulesOf(entry);
  if (module.endsWith(".lzma")) return [...files, module, "wasm/unpack.wasm"];
  return [...files, module].filter((name) => !name.startsWith("unpacker"));
}

for (const entry of readdirSync(dist).filter((name) => name.endsWith(".js") && read(name).includes("= bind("))) {
  const bytes = firstLoad(entry).reduce((sum, name) => sum + gzipped(name), 0);
  console.log(`${entry}: ${bytes} bytes gzipped`);
  if (bytes > (LIMITS[entry] ?? Infinity)) {
    console.error(`${entry} is past its limit of ${LIMITS[entry]} bytes.`);
    process.exitCode = 1;
  }
}
console.log(`The full module, on demand: ${gzipped("wasm/full.wasm")} bytes gzipped`);
