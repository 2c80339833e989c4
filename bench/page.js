// The page as it is used: measuring, playing, dragging, and what all that leaves in memory.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { PAGE_URL } from "../build/programs.js";
import { goldenShare, medianTime, ratios, report, rounded } from "./report.js";
import { openTab } from "./tab.js";

/** @import { Browser, Page } from "@playwright/test" */

const ROUNDS = 5;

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

/** @param {Browser} browser */
export async function benchWorkers(browser) {
  /** @type {number[][]} */
  const [one, two] = [[], []];
  for (let round = 0; round < WORKER_ROUNDS; round++) {
    for (const [index, times] of [one, two].entries()) {
      const { page } = await openTab(browser, "n=4", index + 1);
      // A new tab keeps the machine busy for a moment.
      await page.waitForTimeout(1000);
      times.push(await page.evaluate(timeMeasuring));
      await page.close();
    }
  }
  const [bestOne, bestTwo] = [one, two].map((times) => rounded(Math.min(...times)));
  const detail = `${medianTime(two)} against ${medianTime(one)}; at best ${bestTwo} against ${bestOne}`;
  report(
    "N = 16 in the page, two workers against one",
    ratios(one, two),
    "×",
    { atLeast: 1.7 },
    detail,
  );
}

/** @type {(page: Page) => Promise<number>} Plays from the start to the end, and counts the frames. */
async function playThrough(page) {
  await page.keyboard.press("Home");
  await page.keyboard.press("Space");
  return page.evaluate(async () => {
    let frames = 0;
    for (; document.querySelector(".control.pause"); frames++)
      await new Promise(requestAnimationFrame);
    return frames;
  });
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

/** @param {Browser} browser */
export async function benchFrames(browser) {
  // Flat out, N = 8 is over in one frame. At this speed it takes about as many as N = 16 does.
  const tabs = [
    await openTab(browser, "n=8&speed=10000"),
    await openTab(browser, "n=16&speed=max"),
  ];
  const actions = { Playing: playThrough, Dragging: (/** @type {Page} */ page) => drag(page, 150) };
  for (const [name, act] of Object.entries(actions)) {
    /** @type {number[][]} */
    const [small, large] = [[], []];
    for (const tab of tabs) await tab.takeLongTasks();
    for (let round = 0; round < ROUNDS; round++) {
      for (const [index, times] of [small, large].entries()) {
        const before = await tabs[index].scriptTime();
        const frames = await act(tabs[index].page);
        times.push(((await tabs[index].scriptTime()) - before) / frames);
      }
    }
    const detail = `${medianTime(large)} against ${medianTime(small)}`;
    report(
      `${name}: script time a frame, N = 16 against N = 8`,
      ratios(large, small),
      "×",
      { atMost: 2 },
      detail,
    );
    const long = await tabs[1].takeLongTasks();
    report(
      `${name}: tasks over 50 ms at N = 16`,
      [long.length],
      "",
      { atMost: 0 },
      long.join(", "),
    );
  }
  for (const { page } of tabs) await page.close();
}

/** @param {Browser} browser */
export async function benchMemory(browser) {
  /** @type {[string, string, (page: Page) => Promise<unknown>][]} */
  const loads = [
    ["playing N = 12 to its end", "n=12&speed=10000000", playThrough],
    ["1,000 seeks at N = 16", "n=16", (page) => drag(page, 1000)],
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

export function benchSize() {
  const bytes = gzipSync(readFileSync(new URL(PAGE_URL))).length;
  report("dist/index.html, gzipped", [bytes / 1000], " kB", { atMost: 150 });
}
