// The heuristics, and what the latest step did to the domains.

import { count } from "../text/numbers.js";
import { button, hint, idleIf, note, row, toggle } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { arcsShown, removalsOf } from "./domains.js";
import { nameRemoval } from "./reasons.js";
import { HEURISTICS, heuristicsIn } from "./strategies.js";

/** @import { DomainWords } from "./reasons.js" */

/** A longer list shows the stretch around the current revision. */
const MOST_LISTED = 40;

/** @type {(allowed: string[]) => import("../setup/problem.js").PanelEntry<DomainWords>} */
export const domainsPanel = (allowed) => ({
  title: "Domains and ordering",
  listed: "Study",
  open:
    ({ store, player }) =>
    (words) => {
      const { setup, lane, problem } = store;
      if (!lane.strategy.looksAhead) {
        return [
          el(
            "p",
            {},
            words.fill(
              "A domain holds the {values} that an open {variable} can still take. This strategy does not look at them.",
            ),
          ),
          row(
            Object.keys(problem.strategies)
              .filter((strategy) => problem.strategies[strategy].looksAhead)
              .map((strategy) =>
                button(problem.strategies[strategy].label, () =>
                  player.show({ strategy, versus: "" }),
                ),
              ),
          ),
        ];
      }
      const chosen = heuristicsIn(setup);
      /** @type {(name: string, isOn: boolean) => unknown} */
      const set = (name, isOn) => {
        const { step } = store;
        player.show({
          heuristics: allowed.filter((it) => (it === name ? isOn : chosen.includes(it))),
        });
        if (step > 0) store.say("Another order makes another search, so it starts again.");
      };
      const toggles = allowed
        .filter((name) => name !== setup.strategy)
        .map((name) =>
          toggle(words.fill(HEURISTICS[name]), chosen.includes(name), (isOn) => set(name, isOn)),
        );

      const [{ direct, arcs }, shown] = [removalsOf(lane), arcsShown(store)];
      const current = shown ? direct.length + shown - 1 : -1;
      const all = [
        ...direct,
        ...arcs.slice(0, setup.arcs === "each" ? (shown ?? Infinity) : Infinity),
      ];
      const first = Math.max(0, current - MOST_LISTED + 1);
      /** @type {(label: string, part: number) => HTMLElement} */
      const turn = (label, part) => {
        const isThere = part >= 0 && part <= arcs.length;
        const go = () =>
          isThere
            ? store.set({ part, notice: null })
            : store.say("This step has no further revision that way.");
        return button(label, go, { class: "small", ...idleIf(!isThere) });
      };
      return [
        el("div", { class: "backstage" }, toggles),
        setup.strategy === "arc-consistency" && [
          el(
            "div",
            { class: "backstage" },
            toggle("Step goes one arc at a time", setup.arcs === "each", (isOn) =>
              player.show({ arcs: isOn ? "each" : "all" }),
            ),
          ),
          row(
            turn("Previous arc", (shown ?? 0) - 1),
            turn("Next arc", (shown ?? 0) + 1),
            note(count(arcs.length, "revision")),
          ),
        ],
        el("h3", {}, "Removed at this step"),
        all.length === 0 &&
          note(
            lane.scene.kind === "backtrack"
              ? "Nothing. A backtrack puts back what its choice removed."
              : "Nothing.",
          ),
        all.length > 0 &&
          el(
            "ol",
            { class: "removals follows", tabindex: 0, "aria-label": "Removed at this step" },
            all
              .slice(first, first + MOST_LISTED)
              .map((removal, index) =>
                el(
                  "li",
                  { "aria-current": first + index === current && "true" },
                  `${nameRemoval(removal, lane, words)}.`,
                ),
              ),
            all.length > first + MOST_LISTED &&
              el("li", { class: "muted" }, `${all.length - first - MOST_LISTED} more`),
          ),
        arcs.length > 0 && hint("Only the revisions that remove something are listed."),
      ];
    },
});
