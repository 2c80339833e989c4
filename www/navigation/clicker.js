// Page Down and Page Up: through a stop, and on to the next.

import { isNewSearch } from "../player/staging.js";
import { readLink } from "../setup/link.js";
import { keysWith } from "../setup/problem.js";
import { initialSetup, isByLine, partOf } from "../setup/setup.js";
import { goToStop, stopsOf } from "./navigation.js";

/** @import { App } from "../main.js" */
/** @import { Setup, Stop } from "../setup/setup.js" */

/** A stop that does not say where it ends goes to its next solution, but no further than this. */
const MOST_UNASKED_STEPS = 30;

/** @type {Map<string, Partial<Setup>>} Where each stop was left. */
const places = new Map();

/** @type {(setup: Setup, at: number) => string} */
const placeKey = (setup, at) => `${at} ${stopsOf(setup)[at - 1]?.link}`;

/** @param {string} clicker Page Down makes the choices that a person would make on the board. */
export const movesByHand = (clicker) => clicker === "choose" || clicker === "unchoose";

/** @param {App["store"]} store It shows its stop, and is not on a detour. */
export function keepPlace({ setup, problem, job, step, part }) {
  places.set(placeKey(setup, setup.at), {
    ...(movesByHand(setup.clicker) && partOf(setup, keysWith(problem, "workName"))),
    step: job?.step ?? step,
    part: part ?? 0,
  });
}

/** @type {(store: App["store"], move: "choose" | "unchoose" | "back", start: Setup) => Partial<Setup> | undefined} */
const handMove = (store, move, start) =>
  store.isChoosingByHand
    ? store.problem.panels[store.setup.panel].moves?.[move](store, start)
    : undefined;

/** @type {(app: App, change?: Partial<Setup>) => void} As a stop, so that it replaces nobody's work. */
function showMove(app, change) {
  const { at, tour, controls } = app.store.setup;
  goToStop(app, at, tour, { ...change, controls });
}

/** @type {(app: App, at: number) => void} Goes to a stop as it was left. */
function resume(app, at) {
  const { setup } = app.store;
  goToStop(app, at, setup.tour, places.get(placeKey(setup, at)));
}

/** @param {Stop} stop What its own link says of the way through it. */
export function scriptOf({ link }) {
  const { problem, stated } = readLink(link);
  const asked = { ...initialSetup(problem), ...stated };
  /** @type {Setup} */
  const setup = Object.assign(
    asked,
    ...problem.editor.fixLink(asked, stated).map(([change]) => change),
  );
  const { step, part, clicker, until } = setup;
  return { step, part, clicker, until, setup };
}

/**
 * What Page Down does now. After a detour to another search, it returns to the stop.
 * @type {(app: App, script: ReturnType<typeof scriptOf>) => Setup["clicker"] | "return"}
 */
export function cueOf({ store, player }, { step: start, clicker, until, setup }) {
  if (isNewSearch(setup, store.setup)) return "return";
  if (movesByHand(clicker)) return handMove(store, clicker, setup) ? clicker : "next";
  const { step, lane } = store;
  const hasUnaskedEnd =
    clicker === "step" &&
    (step >= start + MOST_UNASKED_STEPS || (step > start && lane.scene.kind === "solution"));
  const isAtEnd = store.isDone || (until > 0 ? step >= until : hasUnaskedEnd);
  // The lines after a step lead to the next one, while its other parts are its own.
  const leadsOn = store.isByLine && !(store.isDone && store.problem.narration.hasOwnLines);
  const hasParts = clicker === "step" && !leadsOn && (store.part ?? 0) < player.parts;
  if (isAtEnd && !hasParts) return "next";
  return clicker === "play" && store.isPlaying ? "jump" : clicker;
}

/** A press that had to wait for the search never leaves its stop, which nobody has seen yet. */
const ARRIVED = "The search has arrived. Press again to leave this stop.";

/** @param {App} app */
export function pageDown(app) {
  const { store, player } = app;
  if (store.setup.at === 0)
    return store.setup.present && stopsOf(store.setup).length > 0
      ? goToStop(app, 1)
      : player.step();
  const isEarly = Boolean(store.job);
  player.whenFree(() => {
    const { at } = store.setup;
    const script = scriptOf(stopsOf(store.setup)[at - 1]);
    ({
      step: () => player.step(),
      play: () => player.play(script.until || Infinity),
      jump: () => (script.until ? player.goTo({ step: script.until }) : player.toEnd()),
      choose: () => showMove(app, handMove(store, "choose", script.setup)),
      unchoose: () => showMove(app, handMove(store, "unchoose", script.setup)),
      return: () => resume(app, at),
      next: () => (isEarly ? store.say(ARRIVED) : goToStop(app, at + 1)),
    })[cueOf(app, script)]();
  });
}

/** @param {App} app */
export function pageUp(app) {
  const { store, player } = app;
  if (store.setup.at === 0) return player.back();
  const isEarly = Boolean(store.job);
  player.whenFree(() => {
    const [{ at, tour }, stops] = [store.setup, stopsOf(store.setup)];
    const { step, part, clicker, setup } = scriptOf(stops[at - 1]);
    if (isNewSearch(setup, store.setup)) return resume(app, at);
    const undoing = movesByHand(clicker) && handMove(store, "back", setup);
    if (undoing) return showMove(app, undoing);
    const isPast = store.step > step || (store.step === step && (store.part ?? 0) > part);
    if (isPast || store.isPlaying)
      return clicker === "step" ? player.back() : player.goTo({ step });
    if (isEarly) return store.say(ARRIVED);
    const before = at > 1 ? scriptOf(stops[at - 2]) : null;
    if (!before?.until || before.clicker === "next" || movesByHand(before.clicker))
      return resume(app, at - 1);
    // Page Down left it after the last part of its last step.
    const hasParts = before.clicker === "step" && !isByLine(before.setup);
    goToStop(app, at - 1, tour, { step: before.until, part: hasParts ? Infinity : 0 });
  });
}
