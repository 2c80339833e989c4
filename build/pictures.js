// Takes the screenshots that the README and the docs show.

import { join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions, PAGE_URL } from "./programs.js";
import { root } from "./shell.js";

const PICTURES = {
  "eight-queens": "n=8&step=2900",
  "whole-tree": "n=8&step=7300&tree=whole",
  "code-panel": "step=35&panel=code",
  program: "problem=python&example=subsets&step=16&panel=code",
  "side-by-side": "n=6&step=40&versus=forward-checking",
};

const browser = await chromium.launch(launchOptions());
for (const [name, link] of Object.entries(PICTURES)) {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 720 },
    reducedMotion: "reduce",
  });
  await page.goto(`${PAGE_URL}#${link}`);
  await page.getByText(/Step [\d,]+ of/).waitFor();
  await page.waitForTimeout(500);
  await page.screenshot({ path: join(root, `docs/pictures/${name}.png`) });
  await page.close();
}
await browser.close();
