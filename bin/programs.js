// Picks the Python program in what each student handed in.

import { readFileSync } from "node:fs";
import { basename, dirname, relative } from "node:path";
import { handInsAt } from "./hand-ins.js";
import { messageOf, warn } from "./print.js";

/** @import { HandIn } from "./hand-ins.js" */

/**
 * @typedef {object} Program
 * @property {string} student The name of their file or folder.
 * @property {string} file
 * @property {string} [refusal] Why nothing can be run.
 * @property {boolean} [readsInput]
 * @property {string[]} [others] Their other Python files.
 */

/** @param {string} path */
export const isPython = (path) => /\.py$/i.test(path);

/** Nothing imports these either, and they are not the program. */
const BESIDE_PROGRAM = /^(tests?(_.*)?|.*_tests?|conftest|setup|__init__)\.py$/i;

/** @param {string} name */
const passOver = (name) =>
  /^(readme|makefile)(\.|$)/i.test(name) ? "By its name, it is not a program." : undefined;

/** @param {string} path One that cannot be read is left to fail when it is run. */
function sourceOf(path) {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return "";
  }
}

/** @type {(source: string, path: string) => boolean} */
function imports(source, path) {
  const lines = source.matchAll(/^\s*(?:from\s+(\S+)\s+)?import\s+(\([^)]*|[^#;\r\n]*)/gm);
  return [...lines].some(([, from = "", names]) => {
    const last = from.split(".").at(-1);
    // After a module's name, what is imported is a function, and no file.
    const modules = !last || last === basename(dirname(path)) ? `${from} ${names}` : from;
    return modules.split(/[\s,.()]+/).includes(basename(path).slice(0, -".py".length));
  });
}

/** @type {(handIn: HandIn) => Program[]} One, unless it is nobody's. */
function programIn({ path, entries, folder }) {
  const [student, kept] = [basename(path), entries.filter((it) => !it.passedOver)];
  if (!folder && kept.length === 0) {
    for (const it of entries) warn(`${it.path}: Passed over. ${it.passedOver}`);
    return [];
  }
  const refused = (/** @type {string} */ refusal) => [{ student, file: path, refusal }];
  const failure = kept.find((it) => it.error);
  if (failure) return refused(`${failure.path}: ${messageOf(failure.error)}`);
  const sources = new Map(
    kept.filter((it) => isPython(it.path)).map((it) => [it.path, sourceOf(it.path)]),
  );
  const files = [...sources.keys()];
  if (files.length === 0)
    return refused(folder ? "This folder holds no .py file." : "This is not a .py file.");
  const likely = files.filter((it) => !BESIDE_PROGRAM.test(basename(it)));
  const candidates = likely.length > 0 ? likely : files;
  const mains = candidates.filter((file) =>
    candidates.every((other) => other === file || !imports(sources.get(other) ?? "", file)),
  );
  if (mains.length !== 1) {
    const names = (mains.length > 0 ? mains : candidates).map((it) => relative(path, it));
    const choice = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(names);
    return refused(`The program is ambiguous: it could be ${choice}. Name the file to run it.`);
  }
  const readsInput = [...sources.values()].some((it) => /input|stdin|open\(0/.test(it));
  return [{ student, file: mains[0], readsInput, others: files.filter((it) => it !== mains[0]) }];
}

/** @type {(path: string) => Program[]} Of a file, or of a folder with a file or a folder for each student. */
export function programsAt(path) {
  const programs = handInsAt(path, passOver).flatMap(programIn);
  const refusal = "This folder holds no .py file.";
  return programs.length > 0 ? programs : [{ student: basename(path), file: path, refusal }];
}
