// Finds or installs a Rust that can build for WebAssembly.

import { execFileSync, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

export const TARGET = "wasm32-unknown-unknown";

const has = (program) => spawnSync(program, ["--version"]).status === 0;

function hasTarget() {
  const asked = spawnSync("rustc", ["--print", "target-libdir", "--target", TARGET], { encoding: "utf8" });
  return asked.status === 0 && existsSync(asked.stdout.trim());
}

/** The words of the command that runs such a Cargo. */
export function findCargo() {
  if (hasTarget()) return ["cargo"];
  // conda-forge's Rust has the target even where rustup cannot download it.
  if (has("micromamba")) {
    const prefix = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "tokeru-ci", "rust-1.96-wasm");
    if (!existsSync(join(prefix, "lib", "rustlib", TARGET))) {
      const wanted = ["--channel", "conda-forge", "rust=1.96", `rust-std-${TARGET}`];
      execFileSync("micromamba", ["create", "--yes", "--quiet", "--prefix", prefix, ...wanted], { stdio: "inherit" });
    }
    return ["micromamba", "run", "--prefix", prefix, "cargo"];
  }
  if (has("rustup")) spawnSync("rustup", ["target", "add", TARGET], { stdio: "inherit" });
  if (hasTarget()) return ["cargo"];
  throw new Error(`The build needs Rust with the target ${TARGET}. Install rustup, from https://rustup.rs.`);
}
