// Nothing is lost, and nothing is silent.

import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { page as code } from "../support/page.js";

/** What an action returns if it may have asked for what was so already. */
export const ALREADY_SO = "already so";

/** The address, a seek and a measurement each take a moment to arrive. Python takes longer. */
export async function soon(check, patienceMs = 15_000) {
  const deadline = Date.now() + patienceMs;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await setTimeout(20);
    }
  }
}

/** The address is written twice a second, or at once before a reload. */
export async function linkOf({ page }) {
  const hash = await page.evaluate(async () => {
    await new Promise((resolve) => setTimeout(resolve));
    dispatchEvent(new KeyboardEvent("keydown", { key: "F5" }));
    return location.hash;
  });
  return new URLSearchParams(hash.slice(1));
}

const FIRST_EXAMPLES = code.PROBLEMS.map(({ settings }) => settings.input?.initial);

/** All that a person can see or hear of the page. The tree's pixels are slow to read. */
export const sight = ({ page }, withTree = false) =>
  page.evaluate((withTree) => {
    const notices = document.getElementById("notices");
    if (window.messages === undefined) {
      window.messages = 0;
      const count = () => notices.querySelector("p:not(:empty)") && window.messages++;
      new MutationObserver(count).observe(notices, {
        childList: true,
        characterData: true,
        subtree: true,
      });
    }
    // A message that only goes away is no answer, so its words are left out.
    const parts = document.querySelectorAll(
      "header, #caption-bar, #desk, footer > :not(#status), .progress, #by-hand",
    );
    return [
      location.hash,
      window.messages,
      // biome-ignore lint/performance/useDomNodeTextContent: hidden text must not count
      ...[...parts].map((part) => part.innerText),
      document.activeElement.outerHTML.slice(0, 200),
      document.querySelectorAll("[aria-expanded=true]").length,
      ...[...document.querySelectorAll(".tree canvas")].map((it) => withTree && it.toDataURL()),
    ].join();
  }, withTree);

/** A message counts if it is new or is said again, and not if it is left from before. */
export async function answers(user, before, withTree) {
  assert.ok((await sight(user, withTree)) !== before, "nothing changed, and nothing was said");
}

/** Each thing in a link that a person made. */
function workIn(link) {
  const isExample = FIRST_EXAMPLES.includes(link.get("input"));
  return [
    ...(link.get("given")?.split("_") ?? []).map((square) => `given ${square} of ${link.get("n")}`),
    ...(link.get("hand")?.split(",") ?? []).map((move) => `move ${move}`),
    ...["costs", "stop", "call", "lines", ...(isExample ? [] : ["input"])].flatMap((key) =>
      link.getAll(key).map((value) => `${key} ${value}`),
    ),
  ];
}

/** An example replaces both an unused edit and the text in use, and each has its own undo. */
async function undo(user) {
  const latest = await user.remark.textContent();
  const keys = Array(latest.endsWith("replaced your edit.") ? 2 : 1).fill("Control+z");
  await user.press(...keys);
  return keys.length;
}

/** Whatever an action took away is one undo or one Back away. Returns whether it took anything. */
export async function keepsWork(user, one, other, isNewLink) {
  const missingIn = (link) => workIn(one).filter((work) => !workIn(link).includes(work));
  if (missingIn(other).length === 0) return false;
  const differ = (keys) => keys.some((key) => one.get(key) !== other.get(key));
  const hasMoved =
    differ(["problem", "at", "tour"]) ||
    // The clicker returns from a detour.
    (one.has("at") && differ(["strategy", "versus", "input", "hand", "call"])) ||
    (one.get("n") ?? "4") !== (other.get("n") ?? "4");
  // Within one link, Back keeps the stops as they are, so those come back by undo.
  const hasLeft =
    isNewLink || (hasMoved && !missingIn(other).some((work) => work.startsWith("stop ")));
  await user.page.evaluate(() => document.activeElement.blur());
  const undoings = hasLeft ? 0 : await undo(user);
  if (hasLeft) await user.page.goBack();
  await soon(async () => assert.deepEqual({ lost: missingIn(await linkOf(user)) }, { lost: [] }));
  await (hasLeft ? user.page.goForward() : user.press(...Array(undoings).fill("Control+y")));
  await soon(async () => assert.deepEqual(workIn(await linkOf(user)), workIn(other)));
  return true;
}
