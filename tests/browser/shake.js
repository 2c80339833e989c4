// Random actions. After each, the page must agree with a fresh engine at the step in its address.

import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { DEPTH_FIRST } from "../support/fixtures.js";
import { seeded } from "../support/random.js";
import { grouped, stateAt } from "./page.js";

const PATIENCE_MS = 15_000;

const PANELS = [
  "Code",
  "Masks",
  "Trace table",
  "Solutions",
  "Break it on purpose",
  "Compare strategies",
  "Costs and frontier",
  "Predict",
  "Place by hand",
];
const SETTINGS = [
  "from=1",
  "levels=column",
  "ahead=hidden",
  "labels=board",
  "labels=order",
  "conflicts=hidden",
  "conflicts=shown",
  "tree=whole",
  "overlay=pruning",
  "versus=mrv",
  "versus=branch-and-bound",
  "pitfall=missing-unchoose",
  "panel=counters",
  "panel=worksheet",
  "panel=export",
  "listing=scheme",
  "theme=dark",
];
const SCREENS = [
  [1280, 720],
  [1024, 768],
  [360, 740],
  [740, 360],
  [1920, 1080],
];

function actionsFor(user, { below, pick }) {
  const { page } = user;
  const clickIn = async (locator) => {
    const { width, height } = await locator.boundingBox();
    await locator.click({
      position: { x: below(width - 4) + 2, y: below(height - 4) + 2 },
      force: true,
    });
  };
  const pressKey = async (keys) => {
    await page.evaluate(() => document.activeElement.blur());
    await user.press(pick(keys));
  };
  return {
    step: () => pressKey(["PageDown", "PageDown", "PageUp", "ArrowRight"]),
    jump: () => pressKey(["n", "n", "p", "s", "Home", "End"]),
    size: () => user.resize(pick([1, 2, 3, 4, 4, 5, 6, 7, 8, 9, 0, "x"])),
    strategy: () =>
      user.strategy.selectOption(pick([...DEPTH_FIRST, "backtracking", "branch-and-bound"])),
    panel: () => user.click("Learn", pick(PANELS)),
    async panelButton() {
      const buttons = await user.panel
        .getByRole("button", { name: /^(?!Print|CSV|JSON|Board as|Tree as)/ })
        .all();
      if (buttons.length > 0) await pick(buttons).dispatchEvent("click");
    },
    setting() {
      const link = new URLSearchParams(user.link);
      const [key, value] = pick(SETTINGS).split("=");
      if (link.has(key)) link.delete(key);
      else link.set(key, value);
      return user.editAddress(String(link));
    },
    async play() {
      const speed = pick(["2 steps/s", "100 steps/s", "Flat out"]);
      if (await user.timeline.isVisible()) await user.pick("Speed", speed);
      await user.click("Play");
      await page.waitForTimeout(below(60));
      await pressKey(["PageDown", "PageUp", "n"]);
    },
    seek: async () => (await user.timeline.isVisible()) && clickIn(user.timeline),
    async tool() {
      const name = /^(Zoom|Fit|Close up|Whole tree|Pruning|Estimate|Probe|Current node|Tree tools)/;
      await pick(await page.getByRole("button", { name }).all()).dispatchEvent("click");
    },
    async tree() {
      await clickIn(page.locator(".tree canvas").first());
      // A click acts once no second one has come.
      await page.waitForTimeout(300);
    },
    async treeKeys() {
      await user.tree.focus();
      const keys = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Home", "End", "+", "Enter"];
      await user.press(pick(keys), pick(keys), pick([...keys, "Shift+ArrowLeft"]), pick(keys));
    },
    board: () => clickIn(page.locator(".board-table").first()),
    async present() {
      for (const key of ["f", "PageDown", "f"]) await pressKey([key]);
    },
    window() {
      const [width, height] = pick(SCREENS);
      return page.setViewportSize({ width, height });
    },
    reload: () => page.reload(),
  };
}

/** Runs in the page: all that the check needs, at one moment. */
function look(isHurried) {
  // The address is written twice a second, or at once before a reload.
  if (isHurried) dispatchEvent(new KeyboardEvent("keydown", { key: "F5" }));
  const textOf = (selector) => document.querySelector(selector).textContent;
  const { rows } = document.querySelector(".board-table tbody");
  return {
    hash: location.hash,
    isBusy: Boolean(document.querySelector("progress")),
    step: Number(document.querySelector("[role=slider]").ariaValueNow),
    shown: [...rows].map((row) => [...row.cells].slice(1).map((cell) => cell.textContent)),
    counters: textOf(location.hash.includes("versus") ? ".lane-title" : "#position"),
    sentence: textOf("[role=status]"),
    isAside: /Preview|Square/.test(textOf("#badge")),
    panel: textOf("#panel"),
  };
}

async function check({ page }, isHurried) {
  const { hash, isBusy, step, shown, counters, sentence, isAside, panel } = await page.evaluate(
    look,
    isHurried,
  );
  const link = new URLSearchParams(hash.slice(1));
  assert.deepEqual([isBusy, link.has("present"), Number(link.get("step"))], [false, false, step]);

  const strategy = link.get("strategy") ?? "backtracking";
  const isScheme = panel.includes("Try again");
  const isTransposed = isScheme || link.get("levels") === "column";
  const from = isScheme ? 1 : Number(link.get("from"));
  const squares = isTransposed ? shown.map((_, col) => shown.map((row) => row[col])) : shown;
  const hasCosts = squares[0][0].includes("cost");
  const given = (link.get("given")?.split("_") ?? []).map((pair) => ({
    row: Number(pair.split(".")[0]),
    col: Number(pair.split(".")[1]),
  }));
  const { queens, counts, event } = stateAt(
    {
      n: Number(link.get("n") ?? 4),
      strategy,
      ...(hasCosts
        ? { costs: squares.map((row) => row.map((text) => Number(text.match(/\d+/)[0]))) }
        : { given }),
      ...(strategy === "backtracking" &&
        link.get("pitfall") === "missing-unchoose" && { pitfall: "missing-unchoose" }),
    },
    step,
  );

  // Best first, a question about a node's sibling shows the board of their parent.
  const question = strategy === "branch-and-bound" && /Is row .* safe|Which queen/.test(panel);
  if (question && event.type !== "expand" && event.type !== "conflict") {
    queens[queens.findLastIndex((col) => col !== null)] = null;
  }
  assert.deepEqual(
    squares.map((row) => row.findIndex((text) => text.includes("queen"))),
    queens.map((col) => col ?? -1),
  );
  assert.match(counters, new RegExp(` ${grouped(counts.choose)} choice`));
  assert.match(counters, new RegExp(` ${grouped(counts.solution)}( of [\\d,]+)? solution`));
  if (event && "col" in event && !isAside) {
    const [row, col] = isTransposed ? [event.col, event.row] : [event.row, event.col];
    assert.match(sentence, new RegExp(`row ${row + from}, column ${col + from}`, "i"));
  }
}

/** The address, a seek and a measurement each take a moment to arrive. */
async function checkSoon(user, isHurried, label) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await check(user, isHurried);
    } catch (cause) {
      if (Date.now() > deadline) throw new Error(`${label}, at #${user.link}`, { cause });
      await setTimeout(20);
    }
  }
}

/**
 * Opens the page, then acts and checks without end, and yields the count after each action.
 * A long run never reloads, which would clear the memory that it is there to watch.
 */
export async function* shake(user, { seed, isLong = false }) {
  const random = seeded(seed);
  const actions = actionsFor(user, random);
  if (isLong) delete actions.reload;
  await user.open();
  for (let done = 1; ; done++) {
    const name = random.pick(["step", "jump", "panelButton", ...Object.keys(actions)]);
    await actions[name]();
    await checkSoon(user, isLong, `action ${done}, ${name}`);
    yield done;
  }
}
