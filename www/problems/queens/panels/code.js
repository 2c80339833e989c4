// What queens adds to the code: Scheme's way of going on, and the variables of branch and bound.

import { code as shared } from "../../../panels/code.js";
import { button, hint, idleIf } from "../../../ui/controls.js";
import { listingOf } from "../../../words/listing.js";

/**
 * Rows from 1, the newest queen first.
 * @param {number[]} queens
 */
export const schemeList = (queens) =>
  `(${queens
    .map((col) => col + 1)
    .reverse()
    .join(" ")})`;

export const code = shared(
  (
    { store: { setup, lane }, player },
    /** @type {import("../conventions.js").Conventions} */ words,
  ) => {
    const name = listingOf(setup);
    if (lane.strategy.isBestFirst) {
      const frontier = lane.engine.frontier(0);
      const variables = [
        ["best", String(frontier?.best?.bound ?? "none yet")],
        ["frontier", `${frontier?.len} waiting`],
        ["on the board", words.vector(lane.scene.values)],
      ];
      return { name: "Variables", variables };
    }
    if (name === "scheme") {
      const { event } = lane;
      return {
        name: "Open choice points, newest last",
        ...(event?.type === "solution" && {
          heading: `Value: ${schemeList(event.values)}, newest queen first`,
        }),
        control: button("Try again", () => player.nextSolution(), {
          class: "small",
          ...idleIf(lane.isDone),
        }),
        note: hint(
          "This program fills columns and counts from 1. Its list has the newest queen first.",
        ),
      };
    }
    const isRenumbered = name !== "template" && (words.from === 1 || words.isTransposed);
    return {
      note:
        isRenumbered &&
        hint("This program fills rows and counts from 0, whatever the settings say."),
    };
  },
);
