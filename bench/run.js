// `npm run bench` runs all that have a target; `npm run bench -- seek frames` runs those named.

import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { launchOptions } from "../build/programs.js";
import {
  benchConstraints,
  benchFirstSolution,
  benchGrowth,
  benchLimits,
  benchSeek,
  benchTotals,
  benchUnfreed,
} from "./engine.js";
import { benchCover } from "./exact-cover.js";
import { benchLab } from "./lab.js";
import { benchTypedQueens, benchZebra } from "./own-constraints.js";
import { benchFrames, benchLongSearch, benchMemory, benchSize, benchWorkers } from "./page.js";
import { benchMillionCalls, benchRecorder } from "./python-recording.js";
import { benchPythonStart } from "./python-start.js";
import { benchStartup } from "./startup.js";

/** @param {(browser: import("@playwright/test").Browser) => Promise<void>} bench */
const inChromium = (bench) => async () => {
  const browser = await chromium.launch(launchOptions());
  await bench(browser);
  await browser.close();
};

/** @type {Record<string, () => unknown>} */
const BENCHES = {
  totals: benchTotals,
  constraints: benchConstraints,
  typed: benchTypedQueens,
  zebra: benchZebra,
  cover: benchCover,
  growth: benchGrowth,
  first: benchFirstSolution,
  seek: benchSeek,
  workers: inChromium(benchWorkers),
  frames: inChromium(benchFrames),
  memory: inChromium(benchMemory),
  long: inChromium(benchLongSearch),
  lab: inChromium(benchLab),
  startup: inChromium(benchStartup),
  "python-start": inChromium(benchPythonStart),
  recorder: benchRecorder,
  million: inChromium(benchMillionCalls),
  size: benchSize,
  unfreed: benchUnfreed,
  limits: benchLimits,
};

const named = process.argv.slice(2);
const unknown = named.find((name) => !Object.hasOwn(BENCHES, name));
if (unknown) {
  console.error(`"${unknown}" is not a benchmark. They are: ${Object.keys(BENCHES).join(", ")}.`);
  process.exit(2);
}
console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}\n`);
const withTargets = Object.keys(BENCHES).filter((name) => name !== "limits");
for (const name of named.length > 0 ? named : withTargets) await BENCHES[name]();
