// Page Down and Page Up: through a stop, and on to the next.

import { isNewSearch } from "../player/staging.js";
import { readLink } from "../setup/link.js";
import { initialSetup } from "../setup/setup.js";
import { goToStop, stopsOf } from "./navigation.js";

/** @import { App } from "../main.js" */
/** @import { Stop } from "../setup/setup.js" */

/** A stop that does not say where it ends goes to its next solution, but no further than this. */
const MOST_UNASKED_STEPS = 30;

/** @param {Stop} stop What its own link says of the way through it. */
export function scriptOf({ link }) {
  const { problem, stated } = readLink(link);
  const asked = { ...initialSetup(problem), ...stated };
  /** @type {import("../setup/setup.js").Setup} */
  const setup = Object.assign(
    asked,
    ...problem.editor.fixLink(asked, stated).map(([change]) => change),
  );
  const { step, part, clicker, until } = setup;
  return { step, part, clicker, until, setup };
}

/**
 * What Page Down does now. After a detour to another search, it returns to the stop.
 * @type {(app: App, script: ReturnType<typeof scriptOf>) => import("../setup/setup.js").Setup["clicker"] | "return"}
 */
export function cueOf({ store, player }, { step: start, clicker, until, setup }) {
  if (isNewSearch(setup, store.setup)) return "return";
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

/** @param {App} app */
export function pageDown(app) {
  const { store, player } = app;
  if (store.setup.at === 0)
    return store.setup.present && stopsOf(store.setup).length > 0
      ? goToStop(app, 1)
      : player.step();
  player.whenFree(() => {
    const { at } = store.setup;
    const script = scriptOf(stopsOf(store.setup)[at - 1]);
    ({
      step: () => player.step(),
      play: () => player.play(script.until || Infinity),
      jump: () => (script.until ? player.goTo({ step: script.until }) : player.toEnd()),
      return: () => goToStop(app, at),
      next: () => goToStop(app, at + 1),
    })[cueOf(app, script)]();
  });
}

/** @param {App} app */
export function pageUp(app) {
  const { store, player } = app;
  if (store.setup.at === 0) return player.back();
  player.whenFree(() => {
    const [{ at, tour }, stops] = [store.setup, stopsOf(store.setup)];
    const { step, part, clicker, setup } = scriptOf(stops[at - 1]);
    if (isNewSearch(setup, store.setup)) return goToStop(app, at);
    const isPast = store.step > step || (store.step === step && (store.part ?? 0) > part);
    if (isPast || store.isPlaying)
      return clicker === "step" ? player.back() : player.goTo({ step });
    const before = at > 1 ? scriptOf(stops[at - 2]) : null;
    goToStop(
      app,
      at - 1,
      tour,
      before?.until && before.clicker !== "next" ? { step: before.until, part: 0 } : {},
    );
  });
}
