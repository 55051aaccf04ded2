// Writes the package to dist, and then the static studio to site.

import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { transformSync } from "esbuild";
import { findCargo, TARGET } from "./toolchain.js";

const PUZZLES = "cryptarithm klondike nonogram pencil puyo queens sliding slitherlink sokoban sudoku".split(" ");
const LEAN = "sudoku-lean";
const STACK_BYTES = 8 << 20;

const here = fileURLToPath(new URL("..", import.meta.url));
const root = resolve(here, "..", "..");
const target = join(resolve(process.env.CARGO_TARGET_DIR ?? join(root, "target")), "wasm");
const dist = join(here, "dist");
const text = (...path) => readFileSync(join(...path), "utf8");

const RUST_FLAGS = [
  "--cfg",
  "tokeru_modules",
  "-Ctarget-feature=+simd128",
  // Each crate is compiled once, to the objects that most modules link and to the bitcode of the other two.
  "-Cembed-bitcode=yes",
  // The places of panics are not to name the builder's folders.
  `--remap-path-prefix=${join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "registry", "src")}=`,
  `--remap-path-prefix=${root}=`,
];

const run = ([program, ...words], env = process.env) =>
  execFileSync(program, words, { cwd: root, env, stdio: "inherit" });

function buildBindgen(cargo) {
  const folder = join(target, "bindgen");
  const manifest = join(here, "bindgen", "Cargo.toml");
  run([...cargo, "build", "--release", "--locked", "--manifest-path", manifest, "--target-dir", folder]);
  return join(folder, "release", "tokeru-bindgen");
}

/** Links the module of one of the crate's features, and returns its folder. */
function buildModule(cargo, bindgen, name) {
  const what = ["--package", "tokeru-js", "--features", name, "--crate-type", "cdylib", "--locked"];
  const how = ["--profile", "wasm", "--target", TARGET, "--target-dir", target];
  // The two modules whose size is limited are worth the time of optimising them as a whole.
  const whole = [LEAN, "all"].includes(name) ? ["-Clto"] : [];
  const linking = [`-Clink-arg=-zstack-size=${STACK_BYTES}`, "-Cstrip=debuginfo", ...whole];
  const env = { ...process.env, CARGO_ENCODED_RUSTFLAGS: RUST_FLAGS.join("\x1f") };
  run([...cargo, "rustc", ...what, ...how, "--", ...linking], env);
  const folder = join(target, "modules", name);
  run([bindgen, join(target, TARGET, "wasm", "tokeru_js.wasm"), folder, ...(name === "all" ? ["--pack"] : [])]);
  return folder;
}

/** The full module's glue serves all, so it must have every line of theirs. */
function sharedGlue(folders) {
  const glue = text(folders.get("full"), "tokeru.js");
  const lines = new Set(glue.split("\n"));
  for (const [name, folder] of folders) {
    if (name === "unpack") continue;
    const own = text(folder, "tokeru.js").split("\n");
    const lacked = own.find((line) => !lines.has(line));
    if (lacked) throw new Error(`The module ${name} needs glue that the full one lacks: ${lacked}`);
  }
  return glue;
}

function entrySource(puzzle) {
  const modules = puzzle === "sudoku" ? [LEAN, puzzle] : [puzzle];
  const urls = modules.map((name) => `new URL("./wasm/${name}.wasm", import.meta.url)`);
  return text(here, "src", "index.js")
    .replace('new URL("./wasm/all.wasm.lzma", import.meta.url)', urls.join(", "))
    .replace('bind("all"', `bind("${puzzle}"`);
}

function manifest() {
  const field = (key) => new RegExp(`^${key} = "(.*)"$`, "m").exec(text(root, "Cargo.toml"))[1];
  const entry = (name) => ({ types: `./${name}.d.ts`, default: `./${name}.js` });
  const puzzles = Object.fromEntries(PUZZLES.map((name) => [`./${name}`, entry(name)]));
  return {
    name: "tokeru",
    version: field("version"),
    description: "Solves, proves, grades and generates puzzles, in browsers and Node",
    keywords: ["puzzle", "solver", "sudoku", "solitaire", "sokoban"],
    license: `(${field("license")})`,
    type: "module",
    engines: { node: ">=20" },
    main: "./index.js",
    types: "./index.d.ts",
    exports: { ".": entry("index"), ...puzzles, "./package.json": "./package.json" },
  };
}

function writePackage(folders) {
  rmSync(dist, { recursive: true, force: true });
  cpSync(join(here, "src"), dist, { recursive: true });
  mkdirSync(join(dist, "wasm"));
  for (const [name, folder] of folders) cpSync(join(folder, "tokeru_bg.wasm"), join(dist, "wasm", `${name}.wasm`));
  cpSync(join(folders.get("all"), "tokeru_bg.wasm.lzma"), join(dist, "wasm", "all.wasm.lzma"));
  cpSync(join(folders.get("unpack"), "tokeru.js"), join(dist, "unpacker-glue.js"));
  writeFileSync(join(dist, "glue.js"), sharedGlue(folders));
  for (const name of PUZZLES) writeFileSync(join(dist, `${name}.js`), entrySource(name));
  // Comments only add to the download, and the types have the documentation.
  for (const name of readdirSync(dist).filter((name) => name.endsWith(".js"))) {
    writeFileSync(join(dist, name), transformSync(text(dist, name)).code);
  }
  for (const name of ["index", ...PUZZLES]) writeFileSync(join(dist, `${name}.d.ts`), 'export * from "./tokeru.js";\n');
  for (const name of ["LICENSE-APACHE", "LICENSE-MIT"]) cpSync(join(root, name), join(dist, name));
  cpSync(join(root, "docs", "javascript.md"), join(dist, "README.md"));
  writeFileSync(join(dist, "package.json"), `${JSON.stringify(manifest(), null, 2)}\n`);
}

try {
  const cargo = findCargo();
  const bindgen = buildBindgen(cargo);
  const modules = [LEAN, ...PUZZLES, "all", "full", "unpack"];
  writePackage(new Map(modules.map((name) => [name, buildModule(cargo, bindgen, name)])));
  console.log(`The package is in ${dist}`);
  const studio = join(here, "studio", "build.js");
  if (existsSync(studio)) execFileSync(process.execPath, [studio], { cwd: here, stdio: "inherit" });
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
