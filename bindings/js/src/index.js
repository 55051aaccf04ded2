/** An entry of the package. The build writes one like this for each puzzle. */

import { bind } from "./verbs.js";

export { EngineError, InputError, ShortfallError } from "./errors.js";
export { Puzzle } from "./values.js";

const modules = [new URL("./wasm/all.wasm.lzma", import.meta.url), new URL("./wasm/full.wasm", import.meta.url)];

export const {
  solve,
  optimise,
  count,
  hint,
  grade,
  check,
  assist,
  generate,
  read,
  convert,
  render,
  book,
  compare,
  certify,
  verify,
  moves,
  play,
  survey,
  kinds,
  puyo,
  sliding,
  call,
  route,
} = bind("all", modules);
