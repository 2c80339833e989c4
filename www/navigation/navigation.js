// Opening links and moving between stops.

import { readLink, writeLink } from "../setup/link.js";
import { keysWith, LECTURES } from "../setup/problem.js";
import { initialSetup, partOf } from "../setup/setup.js";
import { tabStorage } from "../storage/tab-storage.js";
import { withStated } from "../traces/traces.js";
import { changed } from "../undo/work.js";

/** @import { App } from "../main.js" */
/** @import { Setup } from "../setup/setup.js" */

const MOST_FAULTS_SHOWN = 3;

/** These belong to the room and the person, and stay wherever that person looks. */
export const ROOM_KEYS = ["theme", "letters", "present", "embed", "site", "stops"];

/** A stop neither saves nor changes these. */
const KEPT_ACROSS_STOPS = [...ROOM_KEYS, "tour", "at"];

/** @param {Setup} setup */
export const stopsOf = (setup) => LECTURES[setup.tour - 1]?.stops ?? setup.stops;

/**
 * The link that a stop keeps of this setup.
 * @param {Setup} setup
 */
export const stopLink = (setup) =>
  writeLink({ ...setup, ...partOf(initialSetup(), [...KEPT_ACROSS_STOPS, "over"]) });

/**
 * The settings that match a person's book, which a built-in stop takes over.
 * @type {(setup: Setup, link: string) => Partial<Setup>}
 */
export function bookFor(setup, link) {
  const { problem } = readLink(link);
  const keys = ["conflicts", "labels", ...keysWith(problem, "isConvention")];
  return partOf(changed(setup, { problem: problem.id }), keys);
}

/**
 * Opens as much of a link as makes sense, and says what it ignored.
 * @param {App} app
 * @param {string} link
 * @param {Partial<Setup>} [overrides]
 * @param {"link" | "stop"} [cause]
 * @returns {void}
 */
export function openLink(app, link, overrides, cause = "link") {
  const { store, player } = app;
  const { problem, stated, faults, isSubjectRefused } = readLink(link);
  let setup = withStated({ ...initialSetup(problem), ...stated, ...overrides }, stated);
  for (const [change, fault] of problem.editor.fixLink(setup, stated)) {
    setup = { ...setup, ...change };
    if (fault) faults.push(fault);
  }
  // A link that names a stop and nothing of a view means that stop's view.
  const stop = stopsOf(setup)[setup.at - 1];
  if (
    stop &&
    cause === "link" &&
    !overrides?.at &&
    Object.keys(stated).every((key) => [...KEPT_ACROSS_STOPS, "controls"].includes(key))
  )
    return openLink(app, stop.link, partOf(setup, KEPT_ACROSS_STOPS));
  if (setup.at > stopsOf(setup).length) {
    faults.push(`there is no stop ${setup.at}.`);
    setup.at = 0;
  }

  // The rest of a link is about its subject, so without that the search on screen stays.
  let arrival = "";
  const { input } = setup;
  if (!isSubjectRefused || store.lanes.length === 0) {
    for (const fallback of [{}, ...problem.editor.fallbacks]) {
      setup = { ...setup, ...fallback };
      if (player.show(setup, cause)) {
        arrival = store.alert;
        break;
      }
      if (!faults.includes(store.alert)) faults.push(store.alert);
    }
  }
  if (faults.length === 0) return;
  // A text that was refused waits in the editor, where it can be fixed or its reading picked.
  if (typeof input === "string" && input !== setup.input && !setup.embed) {
    player.show(
      partOf(
        stated,
        keysWith(problem, "isSubject").filter((key) => key in stated && key !== "input"),
      ),
      "again",
    );
    problem.editor.takeText?.(app, input, "The link");
  }
  const more = faults.length - MOST_FAULTS_SHOWN;
  const shown = [...faults.slice(0, MOST_FAULTS_SHOWN), more > 0 && `And ${more} more.`, arrival];
  store.set({ alert: `Ignored in the link: ${shown.filter(Boolean).join(" ")}` });
}

/**
 * @param {App} app
 * @param {number} at From 1.
 * @param {number} [tour]
 * @param {Partial<Setup>} [overrides]
 */
export function goToStop(app, at, tour = app.store.setup.tour, overrides = {}) {
  const { store } = app;
  const setup = { ...store.setup, tour, at };
  const stops = stopsOf(setup);
  if (stops.length === 0)
    return store.say("No stop is saved yet. Share has them, and Learn the lectures.");
  if (!stops[at - 1])
    return store.say(at < 1 ? "There is no earlier stop." : "This is the last stop.");
  if (store.setup.at === 0) tabStorage.set("before the stops", store.link);
  const { link } = stops[at - 1];
  const book = tour ? bookFor(setup, link) : {};
  openLink(app, link, { ...partOf(setup, KEPT_ACROSS_STOPS), ...book, ...overrides }, "stop");
}

/**
 * Returns to where the person was before the first stop.
 * @param {App} app
 */
export function leaveStops(app) {
  const link = tabStorage.get("before the stops");
  const left = { at: 0, tour: 0 };
  if (link === null) return void app.player.show(left);
  tabStorage.set("before the stops", null);
  openLink(app, link, { ...partOf(app.store.setup, ROOM_KEYS), ...left }, "stop");
  app.store.say("You are back where you were before the stops.");
}
