// Nothing is lost, and nothing is silent.

import assert from "node:assert/strict";
import { page as code } from "../support/page.js";
import { expect } from "./page.js";

const FIRST_EXAMPLES = code.PROBLEMS.map(({ settings }) => settings.input?.initial);

/** All that a person can see or hear of the page. */
export const sight = ({ page }) =>
  page.evaluate(() => {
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
      ...[...document.querySelectorAll(".tree canvas")].map((canvas) => canvas.toDataURL()),
    ].join();
  });

/** A message counts if it is new or is said again, and not if it is left from before. */
export async function answers(user, before) {
  assert.ok((await sight(user)) !== before, "nothing changed, and nothing was said");
}

/** Each thing in a link that a person made. */
function workIn(text) {
  const link = new URLSearchParams(text);
  const isExample = FIRST_EXAMPLES.includes(link.get("input"));
  return [
    ...(link.get("given")?.split("_") ?? []).map((square) => `given ${square} of ${link.get("n")}`),
    ...["costs", "stop", ...(isExample ? [] : ["input"])].flatMap((key) =>
      link.getAll(key).map((value) => `${key} ${value}`),
    ),
  ];
}

/** Whatever an action took away is one undo or one Back away. Returns whether it took anything. */
export async function keepsWork(user, before) {
  const after = user.link;
  const missing = () => workIn(before).filter((work) => !workIn(user.link).includes(work));
  if (missing().length === 0) return false;
  const [one, other] = [before, after].map((link) => new URLSearchParams(link));
  const hasMoved =
    ["problem", "at", "tour"].some((key) => one.get(key) !== other.get(key)) ||
    // The clicker returns from a detour.
    (one.has("at") &&
      ["strategy", "versus", "input"].some((key) => one.get(key) !== other.get(key))) ||
    (one.get("n") ?? "4") !== (other.get("n") ?? "4");
  // Back keeps the stops as they are, so those come back by undo.
  const hasLeft = hasMoved && !missing().some((work) => work.startsWith("stop "));
  // Each check forces a write of the address, so by itself the page may not write it for a while.
  const soon = (read) =>
    expect.poll(async () => {
      await user.page.evaluate(() => dispatchEvent(new KeyboardEvent("keydown", { key: "F5" })));
      return read();
    }, `from #${before} to #${after}`);
  await user.page.evaluate(() => document.activeElement.blur());
  await (hasLeft ? user.page.goBack() : user.press("Control+z"));
  await soon(missing).toEqual([]);
  await (hasLeft ? user.page.goForward() : user.press("Control+y"));
  await soon(() => workIn(user.link)).toEqual(workIn(after));
  return true;
}
