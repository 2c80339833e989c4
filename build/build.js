// Writes dist/: the module, its types, the whole page as one file, and the command's text decoder.

import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { bundle } from "./bundle.js";
import { licences } from "./licences.js";
import { buildGallery } from "./python/gallery.js";
import { root } from "./shell.js";
import { buildWasm } from "./wasm.js";

process.chdir(root);
const wasm = gzipSync(readFileSync(buildWasm()), { level: 9 }).toString("base64");

await buildGallery();

mkdirSync("dist", { recursive: true });
writeFileSync(
  "dist/unchoose.js",
  licences("fflate") + (await bundle("lib/index.js", "esm", { wasm })),
);
copyFileSync("lib/unchoose.d.ts", "dist/unchoose.d.ts");

const worker = await bundle("www/engine/worker.js", "iife");
// One letter beyond ASCII makes a browser hold the whole script at two bytes a letter, which is slower to read.
// The bundler leaves such letters in regular expressions.
const script = (await bundle("www/main.js", "iife", { worker })).replace(
  /[^\0-\x7f]/g,
  (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`,
);
const ownStyles = readdirSync("www/problems", { recursive: true })
  .map((file) => `www/problems/${file}`)
  .filter((file) => file.endsWith(".css"))
  .sort();
const sheets = ["www/style/index.css", ...ownStyles].map((file) => bundle(file, "iife"));
const style = (await Promise.all(sheets)).join("");
const page = readFileSync("index.html", "utf8")
  .replace(/^\s+/gm, "")
  .replace(/<span id="unbuilt">.*?<\/span>/s, "")
  .replace('id="engine">', (tag) => tag + wasm)
  .replace(/<link rel="stylesheet".*?>/, () => `<style>${style}</style>`)
  .replace(
    / src="www\/main.js">/,
    () => `>${licences("morphdom", "d3-force", "d3-dispatch", "d3-timer")}${script}`,
  );
writeFileSync("dist/index.html", page);

writeFileSync(
  "dist/decode.js",
  licences("@exodus/bytes") + (await bundle("build/decode.js", "esm")),
);
