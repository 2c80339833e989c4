// Takes the screenshots that the README and the docs show.

import { join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions, PAGE_URL } from "./programs.js";
import { root } from "./shell.js";

/**
 * Each has its link, the size of the window, and the element to keep: `main` leaves out the controls.
 * @type {Record<string, [string, number, number, string]>}
 */
const PICTURES = {
  program: ["problem=python&example=subsets&step=29&panel=code", 1280, 760, "body"],
  "eight-queens": ["n=8&step=2900", 1280, 720, "body"],
  "four-queens": ["step=35", 1000, 700, "main"],
  "whole-tree": ["n=8&step=7300&tree=whole", 1000, 690, "main"],
  backjumping: [
    "problem=colouring&input=A%0AB%0AC%0AA+D%0AA+E%0AD+E&colours=2&step=9&strategy=backjumping",
    1000,
    760,
    "main",
  ],
};

const browser = await chromium.launch(launchOptions());
for (const [name, [link, width, height, part]] of Object.entries(PICTURES)) {
  const page = await browser.newPage({ viewport: { width, height }, reducedMotion: "reduce" });
  await page.goto(`${PAGE_URL}#${link}`);
  await page.getByText(/Step [\d,]+ of/).waitFor();
  await page.waitForTimeout(500);
  await page.locator(part).screenshot({ path: join(root, `docs/pictures/${name}.png`) });
  await page.close();
}
await browser.close();
