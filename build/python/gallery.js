// Writes pkg/gallery.json: the page's example programs, and recordings of those that open at once.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { loadPyodide, version } from "pyodide";

const [FOLDER, TARGET] = ["www/problems/python/gallery", "pkg/gallery.json"];

/** @param {string} path A checkout's line ends must not change a recording's name. */
const textOf = (path) => readFileSync(path, "utf8").replaceAll("\r\n", "\n");

/** @type {(recorder: string[][]) => Promise<(source: string, call: string) => string>} It gives base64. */
async function startRecorder(recorder) {
  const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
  python.FS.mkdir("recorder");
  for (const [path, text] of recorder) python.FS.writeFile(path, text);
  const { record } = python.pyimport("recorder");
  return (source, call) => {
    /** @type {Uint8Array[]} */
    const pieces = [];
    /** @param {import("pyodide/ffi").PyBuffer} bytes */
    const write = (bytes) => void pieces.push(bytes.toJs());
    record.callKwargs(source, write, { call });
    return Buffer.concat(pieces).toString("base64");
  };
}

/** Python takes seconds to start, so this does nothing unless a program or the recorder has changed. */
export async function buildGallery() {
  /** @type {{ id: string, call: string, opensAtOnce?: boolean }[]} */
  const listed = JSON.parse(textOf(`${FOLDER}/programs.json`));
  const first = { id: "first", title: "", group: "", call: "", opensAtOnce: true };
  const programs = [first, ...listed].map((it) => ({
    ...it,
    input: textOf(`${FOLDER}/${it.id}.py`),
  }));
  const recorder = readdirSync("recorder")
    .filter((file) => file.endsWith(".py"))
    .map((file) => [`recorder/${file}`, textOf(`recorder/${file}`)]);
  const inputs = [version, programs, recorder, textOf("build/python/gallery.js")];
  const key = createHash("sha1").update(JSON.stringify(inputs)).digest("hex");
  if (existsSync(TARGET) && textOf(TARGET).includes(key)) return;

  const record = await startRecorder(recorder);
  const examples = programs.map(({ opensAtOnce, ...it }) => ({
    ...it,
    recorded: opensAtOnce ? record(it.input, it.call) : "",
  }));
  mkdirSync("pkg", { recursive: true });
  writeFileSync(TARGET, JSON.stringify({ key, examples }));
}
