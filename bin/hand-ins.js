// Finds what each student handed in.

import { readdirSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";

/**
 * @typedef {object} Entry
 * @property {string} path
 * @property {string} [passedOver] Why it is not read.
 * @property {unknown} [error] Why it cannot be.
 */

/**
 * @typedef {object} HandIn
 * @property {string} path
 * @property {Entry[]} entries
 * @property {string} [folder] It must hold a trace or a program, and may hold other files too.
 */

/** A program's own print statements and comments could pass for a trace. */
const SOURCE =
  /\.(pyc?|ipynb|java|class|jar|kt|scala|[ch]|cc|[ch]pp|cs|o|exe|[cm]?js|ts|html?|rs|go|rb|php|swift|hs|ml|scm|rkt|lisp|pl|lua|jl|m|r|sh|bat|ps1)$|^(readme|makefile)(\.|$)/i;

/** @typedef {(name: string) => string | undefined} PassOver Why a file in a folder is not read. */

/** @type {PassOver} */
const unlessTrace = (name) =>
  SOURCE.test(name) ? "By its name, it is not a program's output." : undefined;

/** Tools make these, and fill them with many files. */
const TOOL_FOLDER = /^(__pycache__|__MACOSX|node_modules|venv)$/;

/** These are part of one student's project, and so are nobody's name. */
const PROJECT_FOLDER = /^(src|bin|build|target|obj|lib|tests?|docs?)$/;

/** @param {string} path One that cannot be looked at is left to fail when it is read. */
function statsOf(path) {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

/** @param {string} folder */
const namesIn = (folder) =>
  readdirSync(folder)
    .filter((name) => !name.startsWith("."))
    .sort();

/** @type {(folder: string, name: string, above: string[], passOver: PassOver) => Entry[]} The file, or all below the folder. */
function entriesAt(folder, name, above, passOver) {
  const path = join(folder, name);
  const stats = statsOf(path);
  if (!stats?.isDirectory()) {
    if (stats && !stats.isFile()) return [{ path, passedOver: "It is not a plain file." }];
    return [{ path, passedOver: passOver(name) }];
  }
  if (TOOL_FOLDER.test(name)) return [{ path, passedOver: "A tool made this folder." }];
  try {
    const real = realpathSync(path);
    if (above.includes(real)) return [{ path, passedOver: "It links to a folder above it." }];
    return namesIn(path).flatMap((inner) => entriesAt(path, inner, [...above, real], passOver));
  } catch (error) {
    return [{ path, error }];
  }
}

/**
 * A folder stands for what is in it, since Windows' shell expands no pattern.
 * @type {(path: string, passOver?: PassOver) => HandIn[]}
 */
export function handInsAt(path, passOver = unlessTrace) {
  if (path === "-" || !statsOf(path)?.isDirectory()) return [{ path, entries: [{ path }] }];
  try {
    return namesIn(path).map((name) => {
      const isStudent =
        statsOf(join(path, name))?.isDirectory() &&
        !TOOL_FOLDER.test(name) &&
        !PROJECT_FOLDER.test(name);
      return {
        path: join(path, name),
        entries: entriesAt(path, name, [realpathSync(path)], passOver),
        folder: isStudent ? join(path, name) : undefined,
      };
    });
  } catch (error) {
    return [{ path, entries: [{ path, error }] }];
  }
}
