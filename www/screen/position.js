// The step and the live counters.

import { lookUp } from "../setup/setup.js";
import { format } from "../text/numbers.js";
import { iconButton } from "../ui/controls.js";
import { byId, el, render } from "../ui/dom.js";
import { countersOf } from "../words/counters.js";

/** @param {import("../main.js").App} app */
export function position({ store, player }) {
  const figures = el("div", { class: "figures" });
  const explain = () => player.show(lookUp(store.setup, "counters"));
  byId("position").append(figures, iconButton("help", "What the counters mean", explain));

  /** @type {(now: number, total: number | null) => import("../ui/dom.js").Child[]} */
  const outOf = (now, total) => [
    el("b", {}, format(now)),
    total !== null && ` of ${format(total)}`,
  ];

  return () => {
    const { lane, lanes } = store;
    const isKnown = lanes.every(({ extent }) => extent.steps !== null);
    // Side by side, each search has its counters above it.
    const counters = lanes.length > 1 ? [] : countersOf(lane);
    // Eleven-digit counts need smaller type to stay on one line.
    figures.classList.toggle("long", store.last >= 1e7);
    render(
      figures,
      el("span", {}, "Step ", outOf(store.step, isKnown ? store.last : null)),
      counters.map(({ type, value, noun }) => {
        const total = (type === "solution" ? lane.extent.totals?.solution : null) ?? null;
        return el(
          "span",
          { class: type },
          " ",
          outOf(value, total),
          ` ${noun}${(total ?? value) === 1 ? "" : "s"}`,
        );
      }),
    );
  };
}
