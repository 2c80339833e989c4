// Opening links and moving between stops.

import { limits } from "./engine.js";
import { LECTURE } from "./lecture.js";
import { readLink, writeLink } from "./link.js";
import { DEFAULT_VIEW } from "./view.js";

/** @import { App } from "../main.js" */
/** @import { View } from "./view.js" */

const MOST_PROBLEMS_SHOWN = 3;

/** These belong to the room and the person, so a stop neither saves nor changes them. */
const KEPT_ACROSS_STOPS = /** @type {const} */ ([
  "theme",
  "letters",
  "present",
  "embed",
  "tour",
  "stops",
  "at",
]);

/** @param {View} view */
const keptOf = (view) => Object.fromEntries(KEPT_ACROSS_STOPS.map((key) => [key, view[key]]));

/** @param {View} view */
export const stopsOf = (view) => (view.tour ? LECTURE : view.stops);

/**
 * The link that a stop keeps of this view.
 * @param {View} view
 */
export const stopLink = (view) => writeLink({ ...view, ...keptOf(DEFAULT_VIEW) });

/**
 * Opens as much of a link as makes sense, and says what it ignored.
 * @param {App} app
 * @param {string} link
 * @param {Partial<View>} [overrides]
 */
export function openLink({ store, player }, link, overrides) {
  const { settings, problems, isSizeRefused } = readLink(link, limits());
  let view = { ...DEFAULT_VIEW, ...settings, ...overrides };
  if (
    view.costs.length > 0 &&
    [view.costs, ...view.costs].some(({ length }) => length !== view.n)
  ) {
    problems.push(`costs must have ${view.n} rows of ${view.n} numbers.`);
    view.costs = [];
  }
  if (view.at > stopsOf(view).length) {
    problems.push(`there is no stop ${view.at}.`);
    view.at = 0;
  }

  // The rest of a link is about its board, so without a size the search on screen stays.
  if (!isSizeRefused || store.lanes.length === 0) {
    /** @type {Partial<View>[]} */
    const retreats = [{}, { given: [] }, { strategy: "backtracking", versus: "", step: 0 }];
    for (const retreat of retreats) {
      view = { ...view, ...retreat };
      const isShown = player.show(view);
      if (store.alert && !problems.includes(store.alert)) problems.push(store.alert);
      if (isShown) break;
    }
  }
  if (problems.length === 0) return;
  const more = problems.length - MOST_PROBLEMS_SHOWN;
  const shown = problems.slice(0, MOST_PROBLEMS_SHOWN).join(" ");
  store.set({ alert: `Ignored in the link: ${shown}${more > 0 ? ` And ${more} more.` : ""}` });
}

/**
 * @param {App} app
 * @param {number} at From 1. Past either end, nothing happens.
 * @param {boolean} [tour]
 */
export function goToStop(app, at, tour = app.store.view.tour) {
  const view = { ...app.store.view, tour, at };
  const stop = stopsOf(view)[at - 1];
  if (stop) openLink(app, stop.link, keptOf(view));
}
