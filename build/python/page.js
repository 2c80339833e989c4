// Writes dist/python.html: the built page, with an editor before its script and Python after it.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { bundle } from "../bundle.js";
import { licences } from "../licences.js";
import { root } from "../shell.js";
import { libraryWith } from "./library.js";

/** A worker inherits this. It leaves a program no request, and no way to make JavaScript from text. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; style-src 'unsafe-inline'; img-src data:; worker-src blob:";

/** In letters of base64. The browser can draw between two pieces, and the page unpacks one in a millisecond. */
const PIECE = 1 << 18;

const EDITOR_PACKAGES = [
  ...["autocomplete", "commands", "lang-python", "language", "state", "view"].map(
    (name) => `@codemirror/${name}`,
  ),
  ...["common", "highlight", "lr", "python"].map((name) => `@lezer/${name}`),
  ...["@marijn/find-cluster-break", "crelt", "style-mod", "w3c-keyname"],
];

/** @param {string} path */
const textOf = (path) => readFileSync(path, "utf8");

/**
 * One part of Python as elements that hold it gzipped. It is made again only when an input has changed.
 * @type {(name: string, inputs: unknown, make: () => Promise<Uint8Array | string>) => Promise<string[]>}
 */
async function part(name, inputs, make) {
  const path = `pkg/python/${name}`;
  const key = createHash("sha1").update(JSON.stringify(inputs)).digest("hex");
  if (!existsSync(path) || !textOf(path).startsWith(key))
    writeFileSync(path, key + gzipSync(await make(), { level: 9 }).toString("base64"));
  const text = textOf(path).slice(key.length);
  return Array.from(
    { length: Math.ceil(text.length / PIECE) },
    (_, index) =>
      `<script type="text/plain" data-late="${name}">${text.slice(index * PIECE, (index + 1) * PIECE)}</script>`,
  );
}

process.chdir(root);
mkdirSync("pkg/python", { recursive: true });
const { version } = JSON.parse(textOf("node_modules/pyodide/package.json"));
const { info } = JSON.parse(textOf("node_modules/pyodide/pyodide-lock.json"));
const recorder = Object.fromEntries(
  readdirSync("recorder")
    .filter((file) => file.endsWith(".py"))
    .map((file) => [`recorder/${file}`, textOf(`recorder/${file}`)]),
);

const [editor, worker] = await Promise.all([
  bundle("www/problems/python/editor/code-mirror.js", "iife"),
  bundle(
    "www/problems/python/sandbox/worker.js",
    "iife",
    { lock: JSON.stringify({ info, packages: {} }) },
    { external: ["node:*", "ws"], define: { "import.meta.url": '"file:///"' }, logLevel: "error" },
  ),
]);
const pieces = [
  await part("worker", worker, async () => worker),
  await part("wasm", version, async () => readFileSync("node_modules/pyodide/pyodide.asm.wasm")),
  await part("library", [version, recorder, textOf("build/python/library.js")], () =>
    libraryWith(recorder),
  ),
].flat();

const credits = `<script type="text/plain" id="python-licences">
This page holds Pyodide ${version}, unchanged, under the Mozilla Public License 2.0 (https://mozilla.org/MPL/2.0/).
Its source is at https://github.com/pyodide/pyodide/tree/${version}.
Pyodide holds CPython ${info.python}, whose licence follows. Some of its modules are compiled ahead of time.
The licences of the libraries inside it are at https://docs.python.org/3/license.html.

${textOf("build/python/python-licence.txt")}</script>`;

const page = textOf("dist/index.html");
const start = page.indexOf('<script type="module">');
const end = page.indexOf("</script>", start);
// A module would wait for the end of the file. A plain script runs where it stands.
const body = [
  credits,
  `<script type="text/plain" id="python-editor" data-pieces="${pieces.length}">${licences(...EDITOR_PACKAGES)}${editor}</script>`,
  `<script>"use strict";${page.slice(page.indexOf(">", start) + 1, end)}</script>`,
  ...pieces,
];
writeFileSync(
  "dist/python.html",
  `${page.slice(0, start)}<meta http-equiv="Content-Security-Policy" content="${POLICY}">${page
    .slice(end + "</script>".length)
    .replace("</body>", () => `${body.join("")}</body>`)}`,
);
