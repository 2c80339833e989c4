import { defineConfig } from "@playwright/test";
import { findChromium, findHeadlessShell } from "./build/programs.js";

/** Each test opens its own pages, and starting processes for them takes a fifth of the time. */
const FEWER_PROCESSES = [
  "--disable-gpu",
  "--disable-software-rasterizer",
  "--in-process-gpu",
  "--disable-site-isolation-trials",
  "--process-per-site",
];

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "dot",
  use: {
    launchOptions: { executablePath: findHeadlessShell() ?? findChromium(), args: FEWER_PROCESSES },
    viewport: { width: 1280, height: 720 },
    actionTimeout: 15_000,
  },
});
