import { programAtWork } from "../../../panels/code.js";
import { button, idleIf, note, select } from "../../../ui/controls.js";
import { callsOf } from "../../../words/listing.js";
import { listing } from "../listings/index.js";
import { listingOf, listingsOf, own, sceneOf } from "../setup.js";
import { choicePoints, frontierVariables, placeCalls, schemeList } from "../stack.js";

const LABELS = {
  template: "Pseudocode",
  java: "Java: scan the queens",
  typescript: "TypeScript: bitmasks",
  scheme: "Scheme: amb",
};

/** @type {import("../../../state/problem.js").Panel<import("../conventions.js").Conventions>} */
export const code =
  ({ store, player }) =>
  (words) => {
    const { setup, lane } = store;
    const name = listingOf(setup);
    /** @type {[string, string][]} */
    const options = listingsOf(setup).map((it) => [it, LABELS[it]]);
    /** @type {import("../../../panels/code.js").Program} */
    const program = {
      lines: listing(name, lane.strategy.pseudocode, own(setup).pitfall, words),
      stack: name === "template" ? callsOf(lane, words) : placeCalls(lane, name === "typescript"),
      before: select("Language", options, name, (it) => player.show({ listing: it }), {
        class: "backstage",
      }),
    };
    if (name === "scheme") {
      const { event } = sceneOf(lane).state;
      program.name = "Open choice points, newest last";
      program.stack = choicePoints(lane);
      program.after = button("Try again", () => player.nextSolution(), idleIf(lane.isDone));
      if (event?.type === "solution") program.heading = `Value: ${schemeList(event.queens)}`;
    }
    if (lane.strategy.isBestFirst)
      Object.assign(program, { name: "Variables", stack: frontierVariables(lane, words) });
    const isRenumbered =
      (name === "java" || name === "typescript") && (words.from === 1 || words.isTransposed);
    return [
      ...programAtWork(store, program),
      isRenumbered && note("This program fills rows and counts from 0, whatever the settings say."),
    ];
  };
