// Finds the programs that the tests and the benchmarks run.

import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { root } from "./shell.js";

export const PAGE_URL = pathToFileURL(join(root, "dist/index.html")).href;
export const PYTHON_PAGE_URL = new URL("python.html", PAGE_URL).href;

const ENDING = process.platform === "win32" ? ".exe" : "";

/** @param {...string} names The first that is on the PATH wins. */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name + ENDING)))
    .find(existsSync);
}

/** @param {string | undefined} path macOS has a `javac`, and Windows a `python`, that only advertise one. */
const ifItRuns = (path) => (path && spawnSync(path, ["--version"]).status === 0 ? path : undefined);

export const findChromium = () =>
  findProgram("chromium", "chromium-browser", "google-chrome") ??
  [chromium.executablePath()].find(existsSync);

/** Chromium without its windows. The tests take half the time in it. */
export const findHeadlessShell = () => findProgram("chromium-headless-shell");

export const findFirefox = () => findProgram("firefox-esr", "firefox");

/** WebKitGTK's own browser, which needs a display. */
export const findWebKit = () =>
  findProgram("xvfb-run") &&
  readdirSync("/usr/lib")
    .flatMap((folder) =>
      ["4.1", "4.0"].map((it) => `/usr/lib/${folder}/webkit2gtk-${it}/MiniBrowser`),
    )
    .find(existsSync);

/** Running a source file needs the whole JDK, and only that has `javac`. */
export const findJava = () => ifItRuns(findProgram("javac")) && findProgram("java");

export const findPython = () => ifItRuns(findProgram("python3")) ?? ifItRuns(findProgram("python"));

export const findGuile = () => findProgram("guile", "guile-3.0");

export const findMiniZinc = () => findProgram("minizinc");

export const findCadical = () => findProgram("cadical");

/** @param {string} family */
export const findFont = (family) => spawnSync("fc-list", ["--quiet", family]).status === 0;

export const launchOptions = () => ({ executablePath: findChromium() });
