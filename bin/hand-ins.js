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
 * @property {Entry[]} entries
 * @property {string} [folder] It must hold a trace, and may hold other files too.
 */

/** A program's own print statements and comments could pass for a trace. */
const SOURCE =
  /\.(pyc?|ipynb|java|class|jar|kt|scala|[ch]|cc|[ch]pp|cs|o|exe|[cm]?js|ts|html?|rs|go|rb|php|swift|hs|ml|scm|rkt|lisp|pl|lua|jl|m|r|sh|bat|ps1)$|^(readme|makefile)(\.|$)/i;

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

/** @type {(folder: string, name: string, above: string[]) => Entry[]} The file, or all below the folder. */
function entriesAt(folder, name, above) {
  const path = join(folder, name);
  const stats = statsOf(path);
  if (!stats?.isDirectory()) {
    if (stats && !stats.isFile()) return [{ path, passedOver: "It is not a plain file." }];
    if (SOURCE.test(name))
      return [{ path, passedOver: "By its name, it is not a program's output." }];
    return [{ path }];
  }
  if (TOOL_FOLDER.test(name)) return [{ path, passedOver: "A tool made this folder." }];
  try {
    const real = realpathSync(path);
    if (above.includes(real)) return [{ path, passedOver: "It links to a folder above it." }];
    return namesIn(path).flatMap((inner) => entriesAt(path, inner, [...above, real]));
  } catch (error) {
    return [{ path, error }];
  }
}

/**
 * A folder stands for what is in it, since Windows' shell expands no pattern.
 * @type {(path: string) => HandIn[]}
 */
export function handInsAt(path) {
  if (path === "-" || !statsOf(path)?.isDirectory()) return [{ entries: [{ path }] }];
  try {
    return namesIn(path).map((name) => {
      const isStudent =
        statsOf(join(path, name))?.isDirectory() &&
        !TOOL_FOLDER.test(name) &&
        !PROJECT_FOLDER.test(name);
      return {
        entries: entriesAt(path, name, [realpathSync(path)]),
        folder: isStudent ? join(path, name) : undefined,
      };
    });
  } catch (error) {
    return [{ entries: [{ path, error }] }];
  }
}
