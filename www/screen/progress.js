// What is being worked out, or why the timeline stops short.

import { button } from "../ui/controls.js";
import { el } from "../ui/dom.js";

/** @import { Children } from "../ui/dom.js" */

/** Work that ends sooner than this is not worth a time. */
const SHORTEST_TIMED_MS = 700;

/** @param {{ fraction: number | null, startedAt: number }} work */
function timeLeft({ fraction, startedAt }) {
  const elapsed = performance.now() - startedAt;
  if (elapsed < SHORTEST_TIMED_MS || !fraction) return "";
  const seconds = Math.ceil((elapsed * (1 - fraction)) / fraction / 1000);
  return `, about ${seconds > 300 ? `${Math.round(seconds / 60)} min` : `${seconds} s`} left`;
}

/**
 * @param {import("../main.js").App} app
 * @returns {Children}
 */
export function progress({ store, player }) {
  const { job, task, lanes } = store;
  const measuring = lanes.find((lane) => lane.measuring)?.measuring;
  const work = job ?? task ?? (measuring?.isShown && measuring);
  if (work) {
    return [
      el("span", {}, work.label, timeLeft(work)),
      el("progress", { value: work.fraction ?? undefined, "aria-label": "Progress" }),
      button("Cancel", () => player.cancel()),
    ];
  }
  if (store.lane.extent.isHidden) return el("span", {}, "What is ahead is hidden.");
  if (measuring) return null;
  const unmeasured = lanes.filter((lane) => lane.extent.steps === null);
  if (unmeasured.length === 0) return null;
  const isMeasurable = unmeasured.some((lane) => lane.extent.measuring !== "outOfReach");
  return [
    el(
      "span",
      {},
      `${isMeasurable ? "The" : "Too large to measure: the"} timeline covers what has been searched so far.`,
    ),
    isMeasurable && button("Measure it all", () => player.measure()),
  ];
}
