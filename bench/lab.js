// Checking a trace: ten times the lines should take ten times the time and memory.

import { execFileSync } from "node:child_process";
import { medianTime, ratios, report, rounded } from "./report.js";
import { openTab } from "./tab.js";

const MODULE = JSON.stringify(new URL("../dist/unchoose.js", import.meta.url));
const ROUNDS = 5;

/**
 * The first lines that a right program prints at N = 13. It also runs in the page and in a new process.
 * @param {number} length
 */
function traceOf(length) {
  /** @type {string[]} */
  const lines = [];
  /** @type {(row: number, columns: number, left: number, right: number) => void} */
  function place(row, columns, left, right) {
    for (let col = 0; col < 13 && lines.length < length; col++) {
      const bit = 1 << col;
      if ((columns | left | right) & bit) continue;
      lines.push(`Placing queen at (${row}, ${col})`);
      place(row + 1, columns | bit, (left | bit) << 1, (right | bit) >> 1);
      lines.push(`Removing queen from (${row}, ${col})`);
    }
  }
  place(0, 0, 0, 0);
  return lines.slice(0, length).join("\n");
}

/** @type {(lines: number) => number[]} Milliseconds, and the megabytes that the engine grew by. */
function checkInNewProcess(lines) {
  const script = `const { checkTrace } = await import(${MODULE});
    const [traceOf, outside] = [${traceOf}, () => process.memoryUsage().external / 1e6];
    for (let round = 0; round < 30; round++) checkTrace(traceOf(2000), { n: 13 });
    const trace = traceOf(${lines});
    gc();
    const [before, start] = [outside(), performance.now()];
    if (checkTrace(trace, { n: 13, all: true }).mistake.kind !== "unfinished") throw new Error("misjudged");
    console.log(performance.now() - start, outside() - before);`;
  return String(
    execFileSync(process.execPath, ["--expose-gc", "--input-type=module", "-e", script]),
  )
    .split(" ")
    .map(Number);
}

/** @param {import("@playwright/test").Browser} browser */
export async function benchLab(browser) {
  const rounds = Array.from({ length: ROUNDS }, () => [1e5, 1e6].map(checkInNewProcess));
  const [times, sizes] = [0, 1].map((figure) =>
    [0, 1].map((size) => rounds.map((round) => round[size][figure])),
  );
  report(
    "Checking 1,000,000 lines against 100,000: time",
    ratios(times[1], times[0]),
    "×",
    { atMost: 12 },
    `${medianTime(times[1])} against ${medianTime(times[0])}`,
  );
  report(
    "The same for the engine's memory",
    ratios(sizes[1], sizes[0]),
    "×",
    { atMost: 12 },
    `${rounded(sizes[1][0])} MB against ${rounded(sizes[0][0])} MB`,
  );

  const { page, takeLongTasks } = await openTab(browser, "n=13&panel=check");
  const dataTransfer = await page.evaluateHandle(`{
    const transfer = new DataTransfer();
    transfer.items.add(new File([(${traceOf})(1e6)], "trace.txt"));
    transfer;
  }`);
  await page.waitForTimeout(1000);
  await takeLongTasks();
  const start = performance.now();
  await page.dispatchEvent("body", "drop", { dataTransfer });
  await page.locator(".finding").waitFor();
  const taken = performance.now() - start;
  const long = await takeLongTasks();
  report(
    "Its longest task in the page, as a share of the whole wait",
    [Math.max(0, ...long) / taken],
    "",
    { atMost: 0.1 },
    `${long.join(", ")} of ${rounded(taken)} ms`,
  );
}
