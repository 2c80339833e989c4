import { defineConfig } from "@playwright/test";
import { findChromium, findHeadlessShell } from "./build/programs.js";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "dot",
  use: {
    launchOptions: { executablePath: findHeadlessShell() ?? findChromium() },
    viewport: { width: 1280, height: 720 },
    actionTimeout: 15_000,
  },
});
