// Finding the fewest colours, as long work that can be cancelled.

import { FewestColours, mostColours } from "../../../pkg/unchoose.js";
import { SLICE_MS } from "../../engine/task.js";
import { runTask } from "../../player/jobs.js";
import { count } from "../../text/numbers.js";

/** @param {import("../../main.js").App} app */
export function findFewest({ store, player }) {
  if (player.isHeld()) return;
  const { input } = store.setup;
  const search = new FewestColours(input);
  runTask(store, (task) => {
    if (store.setup.input !== input) {
      store.say("The graph has changed, so the search for its fewest colours has stopped.");
      return true;
    }
    const [isDone, { colours }] = [search.work(SLICE_MS), search];
    task.report({ label: `Trying ${count(colours, "colour")}, since fewer will not do` });
    if (!isDone) return false;
    if (colours > mostColours())
      store.set({
        alert: `This graph needs more than ${mostColours()} colours, which is the limit.`,
      });
    else if (player.show({ colours }))
      store.say(`This graph needs ${count(colours, "colour")}, and no fewer will do.`);
    return true;
  });
}
