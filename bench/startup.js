// The time to the first screen, against the first release.

import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { PAGE_URL } from "../build/programs.js";
import { root } from "../build/shell.js";
import { medianTime, ratios, report } from "./report.js";

const RELEASE = "35b208c";
const ROUNDS = 21;

/** Builds it from the history, once. */
function releaseUrl() {
  const cwd = join(root, "target", RELEASE);
  const page = join(cwd, "dist/index.html");
  if (!existsSync(page)) {
    mkdirSync(cwd, { recursive: true });
    const input = execFileSync("git", ["archive", RELEASE], { cwd: root, maxBuffer: Infinity });
    execFileSync("tar", ["x"], { cwd, input });
    if (!existsSync(join(cwd, "node_modules")))
      symlinkSync(join(root, "node_modules"), join(cwd, "node_modules"));
    execFileSync(process.execPath, ["build/build.js"], { cwd });
  }
  return String(pathToFileURL(page));
}

/** Runs in the page, before it loads. Notes when the frame with the first sentence has been drawn. */
export function watchForFirstScreen() {
  new MutationObserver((_, observer) => {
    if (!document.querySelector("[role=status]")?.textContent) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => performance.mark("drawn")));
  }).observe(document, { subtree: true, childList: true });
}

/** @param {import("@playwright/test").Browser} browser */
export async function benchStartup(browser) {
  const urls = [PAGE_URL, releaseUrl()];
  /** @type {number[][]} */
  const times = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, url] of urls.entries()) {
      const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
      await page.addInitScript(watchForFirstScreen);
      // A new tab keeps the machine busy for a moment.
      await page.waitForTimeout(500);
      await page.goto(url);
      const drawn = await page.waitForFunction(
        () => performance.getEntriesByName("drawn")[0]?.startTime,
      );
      times[index].push(await drawn.jsonValue());
      await page.close();
    }
  }
  const detail = `${medianTime(times[0])} against ${medianTime(times[1])}`;
  report(
    "Time to the first screen, against the release",
    ratios(times[0], times[1]),
    "×",
    { atMost: 1 },
    detail,
  );
}
