// The domains, what the latest step did to them, and the heuristics.

import { button, note, row, toggle } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { arcQueue } from "./arc-queue.js";
import { domainTable } from "./domain-table.js";
import { arcsShown, removalsOf } from "./domains.js";
import { HandControls } from "./hand-controls.js";
import { some } from "./lists.js";
import { byHandOf } from "./moves.js";
import { causesOf, nameRemoval, sizeOf } from "./reasons.js";
import { HEURISTICS, heuristicsIn } from "./strategies.js";

/** @import { DomainWords } from "./reasons.js" */

const MOST_LISTED = 40;

/** @type {(lane: import("../engine/lane.js").Lane, words: DomainWords) => HTMLElement[]} */
function removals(lane, words) {
  const { direct, arcs } = removalsOf(lane);
  const all = [...direct, ...arcs];
  const why =
    lane.scene.kind === "backtrack" ? " A backtrack puts back what its choice removed." : "";
  const isAfterStrike = lane.step === 0 && byHandOf(lane).moves.at(-1)?.isStruck;
  return [
    el(
      "h3",
      {},
      `Removed at this step${all.length > 0 ? `: ${some(sizeOf(all), "value", words)}` : ""}`,
    ),
    all.length === 0
      ? note(isAfterStrike ? "Nothing else." : `Nothing.${why}`)
      : el(
          "ol",
          {
            class: "removals follows counts-rows",
            tabindex: 0,
            "aria-label": "Removed at this step",
          },
          all.slice(0, MOST_LISTED).map((it) => el("li", {}, `${nameRemoval(it, lane, words)}.`)),
          all.length > MOST_LISTED &&
            el("li", { class: "muted" }, `${all.length - MOST_LISTED} more`),
        ),
  ];
}

/** @type {(lane: import("../engine/lane.js").Lane, words: DomainWords) => HTMLElement[] | null} */
function causes(lane, words) {
  const all = causesOf(lane).slice(-MOST_LISTED);
  if (all.length === 0) return null;
  const title = `Why ${words.variableName(all[all.length - 1].variable)} ran out`;
  return [
    el("h3", {}, title),
    el(
      "ol",
      { class: "removals causes follows counts-rows", tabindex: 0, "aria-label": title },
      all.map((it, index) =>
        el(
          "li",
          { "aria-current": index === all.length - 1 && "true" },
          `${nameRemoval(it, lane, words)}.`,
        ),
      ),
    ),
  ];
}

/** @type {(allowed: string[]) => import("../setup/problem.js").PanelEntry<DomainWords>} */
export const domainsPanel = (allowed) => ({
  title: "Domains and ordering",
  listed: "Study",
  open(app) {
    const [{ store, player }, hand] = [app, new HandControls(app)];
    return (words) => {
      // Only a problem with such words has moves by hand.
      const named = /** @type {import("./problem.js").ConstraintWords} */ (words);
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
          hand.view(named),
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

      const why = causes(lane, words);
      // Arc by arc, the sentence tells each removal, and the queue needs the room.
      return [
        domainTable(store, words, hand.pickable(named)),
        hand.view(named),
        why,
        !why && arcsShown(store) === null && removals(lane, words),
        arcQueue(store, words),
        el("div", { class: "orderings backstage" }, toggles),
      ];
    };
  },
});
