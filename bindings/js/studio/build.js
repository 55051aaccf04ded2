// Writes the static studio to site: the page of `tokeru serve`, on the package in dist.

import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const at = (path) => new URL(path, import.meta.url);
const site = at("../site/");
const page = at("../../../crates/studio/page/");
const inSite = (path) => new URL(path, site);

/** What the server's headers say, for a host that sends none. */
const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; base-uri 'none'; form-action 'none'";
const ON_DEMAND = "tokeru/wasm/full.wasm";
/** The page's script, and the modules that keep their names because the browser tests look into them. */
const ENTRIES = ["main", "daily", "formats", "kinds", "match", "shelf", "targets"];
const STYLE_LINK = /^ *<link rel="stylesheet" href="(.+)">\n/gm;

/** Writes a file of the site from a source in which each text of `changes` is replaced. */
function adapt(source, path, changes) {
  let text = readFileSync(source, "utf8");
  for (const [before, after] of changes) {
    if (!text.includes(before)) throw new Error(`${source} lacks ${before}`);
    text = text.replace(before, () => after);
  }
  writeFileSync(inSite(path), text);
}

function copyPackage() {
  const scripts = readdirSync(at("../src/")).filter((name) => name.endsWith(".js"));
  const modules = ["all.wasm.lzma", "unpack.wasm", "full.wasm"].map((name) => `wasm/${name}`);
  for (const name of [...scripts, "glue.js", "unpacker-glue.js", ...modules]) {
    cpSync(at(`../dist/${name}`), inSite(`tokeru/${name}`));
  }
}

/** @type {import("esbuild").Plugin} */
const withoutServer = {
  name: "without-server",
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/transport\.js$/ }, () => ({ path: fileURLToPath(at("transport.js")) }));
    bundler.onResolve({ filter: /^\.\.\/src\/index\.js$/ }, () => ({ path: "./tokeru/index.js", external: true }));
  },
};

/** Joined and minified, the page's many small files compress to half of their size. */
async function bundlePage() {
  const how = { absWorkingDir: fileURLToPath(page), bundle: true, minify: true, charset: "utf8" };
  const entryPoints = ENTRIES.map((name) => `${name}.js`);
  const outdir = fileURLToPath(site);
  await build({ ...how, entryPoints, outdir, format: "esm", splitting: true, plugins: [withoutServer] });

  const html = new URL("index.html", page);
  const links = [...readFileSync(html, "utf8").matchAll(STYLE_LINK)];
  const contents = links.map(([, name]) => `@import "./${name}";`).join("");
  const stdin = { contents, loader: "css", resolveDir: how.absWorkingDir };
  await build({ ...how, stdin, outfile: fileURLToPath(inSite("style.css")) });

  const policy = `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`;
  const joinedLinks = links.filter(([, name]) => name !== "style.css").map(([link]) => [link, ""]);
  adapt(html, "index.html", [["<title>", `${policy}\n    <title>`], ...joinedLinks]);
  cpSync(new URL("icon.svg", page), inSite("icon.svg"));
}

/** The service worker names the build by its files, so a browser sees when there is a new one. */
function writeServiceWorker() {
  const paths = readdirSync(site, { recursive: true }).map((path) => path.replaceAll("\\", "/"));
  const files = paths.filter((path) => statSync(inSite(path)).isFile()).sort();
  const hash = createHash("sha256");
  for (const path of files) hash.update(readFileSync(inSite(path)));
  const firstLoad = ["./", ...files.filter((path) => path !== ON_DEMAND)];
  adapt(at("offline.js"), "offline.js", [
    ["FIRST_LOAD = []", `FIRST_LOAD = ${JSON.stringify(firstLoad)}`],
    ['BUILD = ""', `BUILD = "${hash.digest("hex").slice(0, 16)}"`],
  ]);
}

rmSync(site, { recursive: true, force: true });
copyPackage();
await bundlePage();
writeServiceWorker();
for (const name of ["LICENSE-APACHE", "LICENSE-MIT"]) cpSync(at(`../dist/${name}`), inSite(name));
console.log(`The static studio is in ${site.pathname}`);
