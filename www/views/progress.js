// What is being worked out, or why the timeline stops short.

import { hidesAhead } from "../state/view.js";
import { button } from "../ui/controls.js";
import { el } from "../ui/dom.js";

/** @import { Children } from "../ui/dom.js" */

/** Work that ends sooner than this is not worth a time. */
const SHORTEST_TIMED_MS = 700;

/** @type {(label: string, fraction: number | null, cancel: () => void) => Children} */
const bar = (label, fraction, cancel) => [
  el("span", {}, label),
  el("progress", { value: fraction ?? undefined, "aria-label": "Progress" }),
  button("Cancel", cancel),
];

/** @param {{ fraction: number, startedAt: number }} measuring */
function timeLeft({ fraction, startedAt }) {
  const elapsed = performance.now() - startedAt;
  if (elapsed < SHORTEST_TIMED_MS || fraction === 0) return "";
  return `, about ${Math.ceil((elapsed * (1 - fraction)) / fraction / 1000)} s left`;
}

/**
 * @param {import("../main.js").App} app
 * @returns {Children}
 */
export function progress({ store, player }) {
  const { job, lanes } = store;
  const measuring = lanes.find((lane) => lane.measuring)?.measuring;
  if (job) return bar(job.label, job.fraction, () => player.stopMeasuring());
  if (hidesAhead(store.view)) return el("span", {}, "What is ahead is hidden.");
  if (measuring?.isShown === false) return null;
  if (measuring)
    return bar(`Measuring${timeLeft(measuring)}`, measuring.fraction, () => player.stopMeasuring());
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
