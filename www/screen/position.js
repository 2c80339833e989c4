// The step and the live counters.

import { lookUp } from "../setup/setup.js";
import { briefly, format } from "../text/numbers.js";
import { iconButton } from "../ui/controls.js";
import { byId, el } from "../ui/dom.js";
import { renderFitting } from "../ui/fit.js";
import { countersOf } from "../words/counters.js";

/** @param {import("../main.js").App} app */
export function position({ store, player }) {
  const figures = el("div", { class: "figures" });
  const explain = () => player.show(lookUp(store.setup, "counters"));
  byId("position").append(figures, iconButton("help", "What the counters mean", explain));

  /** @type {(now: string, total: number | null, write: typeof briefly) => import("../ui/dom.js").Child[]} */
  const outOf = (now, total, write) => [el("b", {}, now), total !== null && ` of ${write(total)}`];

  /** @param {typeof briefly} write For every number but the step, which is always exact. */
  function wording(write) {
    const { lane, lanes } = store;
    // Side by side, each search has its counters above it.
    const counters = lanes.length > 1 ? [] : countersOf(lane);
    return [
      el(
        "span",
        {},
        "Step ",
        outOf(format(store.step), store.end < Infinity ? store.last : null, write),
      ),
      counters.map(({ type, value, noun }) => {
        const total = (type === "solution" ? lane.extent.totals?.solution : null) ?? null;
        return el(
          "span",
          { class: type },
          " ",
          outOf(write(value), total, write),
          ` ${noun}${(total ?? value) === 1 ? "" : "s"}`,
        );
      }),
    ];
  }

  return () => {
    figures.classList.toggle("long", store.last >= 1e5);
    renderFitting(figures, [() => wording(format), () => wording(briefly)]);
  };
}
