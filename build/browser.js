// Finds a Chromium for the tests, the benchmarks and the pictures. Run alone, it installs one if it can.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { attempt, root } from "./shell.js";

export const PAGE_URL = pathToFileURL(join(root, "dist/index.html")).href;

/** @param {string[]} names */
export function findProgram(names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

function findChromium() {
  const installed = findProgram(["chromium", "chromium-browser", "google-chrome"]);
  return installed ?? [chromium.executablePath()].find(existsSync);
}

export const launchOptions = () => ({ executablePath: findChromium() });

if (process.argv[1] === fileURLToPath(import.meta.url) && !findChromium()) {
  const canUseApt = findProgram(["apt-get"]) && process.getuid?.() === 0;
  if (canUseApt && attempt("apt-get", ["update", "-qq"])) {
    attempt("apt-get", [
      "install",
      "-y",
      "-qq",
      "--no-install-recommends",
      "chromium",
      "fonts-noto-core",
    ]);
  }
  if (!findChromium() && !attempt("npx", ["playwright", "install", "chromium"])) {
    const command = findProgram(["apt-get"])
      ? "sudo apt-get install chromium"
      : "npx playwright install chromium";
    console.error(`No Chromium was found, and none could be installed. Run: ${command}`);
    process.exit(1);
  }
}
