// `node tests/browser/long-random-actions.js [actions] [seed] [route]`: random actions in one tab, with its memory.
// It is a plain script because the test runner keeps every step, and slows as they pile up.
// With TRAIL=1 it prints the link after each action.

import assert from "node:assert/strict";
import { chromium } from "@playwright/test";
import { memoryInUse } from "../../bench/memory.js";
import { findChromium, findHeadlessShell } from "../../build/programs.js";
import { page as code } from "../support/page.js";
import { faultsOf, grouped, Visitor } from "./page.js";
import { randomActions } from "./random-actions.js";
import { ROUTES } from "./random-actions-routes.js";

const [actions = 5000, seed = 1] = process.argv.slice(2, 4).map(Number);
const name = process.argv[4];
assert(!name || name in ROUTES, `the routes are ${Object.keys(ROUTES).join(", ")}`);
const { classic, own } = ROUTES;
const route = ROUTES[name] ?? { ...own, places: [...own.places, ...classic.places] };
assert(
  [actions, seed].every((value) => Number.isInteger(value) && value > 0),
  "give whole numbers from 1",
);

const browser = await chromium.launch({ executablePath: findHeadlessShell() ?? findChromium() });
const page = await browser.newPage({ permissions: ["clipboard-read", "clipboard-write"] });
const session = await page.context().newCDPSession(page);
const faults = faultsOf(page);

const walk = randomActions(new Visitor(page), route, { seed, stay: 25, isLong: true });
let reportAt = 1000;
for await (const { done, seen, link } of walk) {
  if (process.env.TRAIL) console.log(done, String(link));
  assert.deepEqual(faults, [], `action ${done}`);
  if (done >= Math.min(reportAt, actions)) {
    reportAt += 1000;
    const { heap, wasm } = await memoryInUse(session);
    const { nodes } = await session.send("Memory.getDOMCounters");
    console.log(
      `${grouped(done)} actions, ${Math.round(process.uptime())} s: ` +
        `heap ${heap.toFixed(1)} MB, wasm ${wasm.toFixed(1)} MB, ${grouped(nodes)} DOM nodes`,
    );
  }
  if (done < actions) continue;
  const all = code.PROBLEMS.flatMap(({ id, panels }) =>
    Object.keys(panels).map((it) => `${id} panel=${it}`),
  );
  const unseen = all.filter((pair) => !seen.has(pair));
  console.log(
    `${all.length - unseen.length} of ${all.length} panels were open. ${unseen.join(", ")}`,
  );
  break;
}
await browser.close();
