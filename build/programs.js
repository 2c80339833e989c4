// Finds the programs that the tests and the benchmarks run.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { root } from "./shell.js";

export const PAGE_URL = pathToFileURL(join(root, "dist/index.html")).href;

/** @param {...string} names The first that is on the PATH wins. */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export const findChromium = () =>
  findProgram("chromium", "chromium-browser", "google-chrome") ??
  [chromium.executablePath()].find(existsSync);

/** Running a source file needs the whole JDK, and only that has `javac`. */
export const findJava = () => findProgram("javac") && findProgram("java");

export const findPython = () => findProgram("python3", "python");

export const findGuile = () => findProgram("guile", "guile-3.0");

export const launchOptions = () => ({ executablePath: findChromium() });
