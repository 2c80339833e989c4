// The page as it is used: measuring, playing, dragging, and what all that leaves in memory.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { PAGE_URL } from "../build/programs.js";
import { SUDOKU } from "./inputs.js";
import { goldenShare, medianTime, ratios, report, rounded } from "./report.js";
import { openTab } from "./tab.js";

/** @import { Browser, Page } from "@playwright/test" */

const ROUNDS = 5;
const MOST_FRAMES = 200;

/** A round that needs both cores feels every other process, so its median needs more of them. */
const WORKER_ROUNDS = 15;

/**
 * Runs in the page: goes to N = 16 and returns the time until its totals show.
 * @returns {Promise<number>}
 */
function timeMeasuring() {
  const position = /** @type {HTMLElement} */ (document.getElementById("position"));
  const start = performance.now();
  location.hash = "n=16";
  return new Promise((resolve) => {
    const check = () =>
      /of [\d,]{9}/.test(String(position.textContent)) && resolve(performance.now() - start);
    new MutationObserver(check).observe(position, {
      subtree: true,
      childList: true,
      characterData: true,
    });
  });
}

/** @param {Browser} browser It has no target: it depends on the cores that are free. */
export async function benchWorkers(browser) {
  const times = [];
  for (let round = 0; round < WORKER_ROUNDS; round++) {
    const { page } = await openTab(browser, "n=4");
    // A new tab keeps the machine busy for a moment.
    await page.waitForTimeout(1000);
    times.push(await page.evaluate(timeMeasuring));
    await page.close();
  }
  const detail = `${medianTime(times)}, at best ${rounded(Math.min(...times))} ms`;
  console.log(`        From setting N = 16 to its totals on screen, with two workers: ${detail}`);
}

/** @type {(page: Page) => Promise<number>} Plays to the end or for `MOST_FRAMES`, and counts the frames. */
async function play(page) {
  await page.keyboard.press("Home");
  await page.keyboard.press("Space");
  return page.evaluate(async (most) => {
    let frames = 0;
    const pause = () =>
      /** @type {HTMLElement | null} */ (document.querySelector(".control.pause"));
    for (; pause() && frames < most; frames++) await new Promise(requestAnimationFrame);
    pause()?.click();
    return frames;
  }, MOST_FRAMES);
}

/** @type {(page: Page, moves: number) => Promise<number>} Each move is a seek and a frame. */
async function drag(page, moves) {
  const box = await page.getByRole("slider").boundingBox();
  if (!box) throw new Error("the timeline is not on screen");
  await page.mouse.move(box.x + 10, box.y + 10);
  await page.mouse.down();
  for (let move = 0; move < moves; move++) {
    await page.mouse.move(box.x + box.width * goldenShare(move + 1), box.y + 10);
  }
  await page.mouse.up();
  return moves;
}

/**
 * Flat out, N = 8 is over in one frame. At this speed it takes about as many as N = 16 does flat
 * out. N = 32 has no end, so flat out it fills each frame's budget, and plays at this speed too.
 * Its timeline covers what has been searched: here a hundred million steps.
 */
const FRAME_LINKS = {
  8: "n=8&speed=10000",
  16: "n=16&speed=max",
  32: "n=32&step=100000000&speed=10000",
};

/** @param {Browser} browser */
export async function benchFrames(browser) {
  const actions = { playing: play, dragging: (/** @type {Page} */ page) => drag(page, 100) };
  for (const [view, tree] of [
    ["Close up", "close"],
    ["Whole tree", "whole"],
  ]) {
    const tabs = [];
    for (const [n, link] of Object.entries(FRAME_LINKS))
      tabs.push({ n, ...(await openTab(browser, `${link}&tree=${tree}`)) });
    for (const [name, act] of Object.entries(actions)) {
      /** @type {number[][]} */
      const times = tabs.map(() => []);
      for (const tab of tabs) await tab.takeLongTasks();
      for (let round = 0; round < ROUNDS; round++) {
        for (const [index, tab] of tabs.entries()) {
          const before = await tab.scriptTime();
          const frames = await act(tab.page);
          times[index].push(((await tab.scriptTime()) - before) / frames);
        }
      }
      for (const index of [1, 2]) {
        const { n, takeLongTasks } = tabs[index];
        const detail = `${medianTime(times[index])} against ${medianTime(times[0])}`;
        const subject = `${view}, ${name} at N = ${n}`;
        report(
          `${subject}: script time a frame against N = 8`,
          ratios(times[index], times[0]),
          "×",
          { atMost: 1.5 },
          detail,
        );
        const long = await takeLongTasks();
        report(`${subject}: tasks over 50 ms`, [long.length], "", { atMost: 0 }, long.join(", "));
      }
    }
    for (const { page } of tabs) await page.close();
  }
}

/** @param {Browser} browser */
export async function benchMemory(browser) {
  /** @type {[string, string, (page: Page) => Promise<unknown>][]} */
  const loads = [
    ["playing N = 12 to its end", "n=12&speed=10000000", play],
    ["1,000 seeks at N = 16", "n=16", (page) => drag(page, 1000)],
    ["300 seeks in the whole tree at N = 16", "n=16&tree=whole", (page) => drag(page, 300)],
    ["300 seeks at N = 32", FRAME_LINKS[32], (page) => drag(page, 300)],
  ];
  for (const [name, link, work] of loads) {
    const tab = await openTab(browser, link);
    const sizes = [];
    for (let round = 0; round < 10; round++) {
      await work(tab.page);
      sizes.push(await tab.megabytes());
    }
    const [first, last] = [sizes[0], sizes[9]];
    report(`Heap and wasm memory after ${name}`, [first], " MB", { atMost: 12 });
    report(
      "The same after ten times the work",
      [last / first],
      "×",
      { atMost: 1.2 },
      sizes.map(rounded).join(", "),
    );
    await tab.page.close();
  }
}

/** @param {Browser} browser */
export async function benchLongSearch(browser) {
  const { page, takeLongTasks, megabytes } = await openTab(browser, "problem=sudoku");
  /** @param {string} doing */
  async function reportLongTasks(doing) {
    const long = await takeLongTasks();
    report(`${doing}: tasks over 50 ms`, [long.length], "", { atMost: 0 }, long.join(", "));
  }
  const start = performance.now();
  await page.evaluate((input) => location.assign(`#problem=sudoku&input=${input}`), SUDOKU);
  await page.getByText(/Step 0 of [\d,]{11}/).waitFor();
  console.log(
    `        A Sudoku of 247,000,000 steps is measured in ${rounded(performance.now() - start)} ms`,
  );
  await reportLongTasks("Opening and measuring it");
  const sizes = [];
  for (let round = 0; round < 10; round++) {
    await drag(page, 60);
    if (round === 0) await reportLongTasks("60 seeks in it");
    sizes.push(await megabytes());
  }
  report(
    "Its memory after ten times the seeks",
    [sizes[9] / sizes[0]],
    "×",
    { atMost: 1.2 },
    sizes.map(rounded).join(", "),
  );
}

export function benchSize() {
  const bytes = gzipSync(readFileSync(new URL(PAGE_URL))).length;
  report("dist/index.html, gzipped", [bytes / 1000], " kB", { atMost: 475 });
}
