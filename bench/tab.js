// The built page in a tab of Chromium, with gauges attached.

import { PAGE_URL } from "../build/programs.js";
import { memoryInUse } from "./memory.js";

/**
 * Opens a link and waits until its search is measured or estimated.
 * @param {import("@playwright/test").Browser} browser
 * @param {string} link
 */
export async function openTab(browser, link) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "hardwareConcurrency", { value: 2 });
  });
  await page.goto(`${PAGE_URL}#${link}`);
  const isEstimated = link.includes("tree=whole");
  const isSettled = isEstimated ? /nodes are searched|20,000 random/ : /Step [\d,]+ of|Too large/;
  await page.getByText(isSettled).waitFor();
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  const longTasks = await page.evaluateHandle(() => {
    /** @type {number[]} */
    const durations = [];
    new PerformanceObserver((list) => {
      durations.push(...list.getEntries().map(({ duration }) => duration));
    }).observe({ type: "longtask" });
    return durations;
  });

  return {
    page,

    /** The milliseconds that the main thread has spent in scripts and wasm. */
    async scriptTime() {
      const { metrics } = await session.send("Performance.getMetrics");
      return 1000 * Number(metrics.find(({ name }) => name === "ScriptDuration")?.value);
    },

    /** The tasks over 50 ms since the last call. */
    takeLongTasks: () => longTasks.evaluate((durations) => durations.splice(0)),

    async megabytes() {
      const { heap, wasm } = await memoryInUse(session);
      return heap + wasm;
    },
  };
}
