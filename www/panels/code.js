import { currentMark, linesOf } from "../listings/listing.js";
import { listingOf, listingsOf } from "../state/view.js";
import { codeBlock } from "../ui/code-block.js";
import { button, idleIf, note, row, select } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { copy } from "../ui/hand-over.js";
import { choicePoints, frames, frontierVariables, schemeList } from "../words/stack.js";

/** @import { View } from "../state/view.js" */

const LABELS = {
  template: "Pseudocode",
  java: "Java: scan the queens",
  typescript: "TypeScript: bitmasks",
  scheme: "Scheme: amb",
};

/** @type {import("./index.js").Panel} */
export const code =
  ({ store, player }) =>
  (words) => {
    const { view, lane } = store;
    const name = listingOf(view);
    const lines = linesOf(name, lane, view.pitfall, words);
    /** @type {[View["listing"], string][]} */
    const options = listingsOf(view).map((listing) => [listing, LABELS[listing]]);
    const text = lines.map((line) => `${line.text}\n`).join("");

    const { event } = lane.scene.state;
    let [heading, stack] = ["Call stack, newest last", frames(name, lane, words)];
    if (name === "scheme")
      [heading, stack] = ["Open choice points, newest last", choicePoints(lane)];
    if (lane.strategy.isBestFirst) [heading, stack] = ["Variables", frontierVariables(lane, words)];
    const isRenumbered =
      (name === "java" || name === "typescript") && (words.from === 1 || words.isTransposed);

    return [
      row(
        select("Language", options, name, (listing) => player.show({ listing }), {
          class: "backstage",
        }),
        button("Copy", () => copy(store, "Listing", text), { class: "backstage" }),
        name === "scheme" && button("Try again", () => player.nextSolution(), idleIf(lane.isDone)),
      ),
      codeBlock(lines, currentMark(lane)),
      el(
        "h3",
        {},
        name === "scheme" && event?.type === "solution"
          ? `Value: ${schemeList(event.queens)}`
          : heading,
      ),
      el(
        "ol",
        { class: "stack follows", tabindex: 0, "aria-label": heading },
        stack.map(([call, variables], index) =>
          el(
            "li",
            { "aria-current": index === stack.length - 1 && "true" },
            el("span", {}, call),
            " ",
            el("span", {}, variables),
          ),
        ),
      ),
      isRenumbered && note("This program fills rows and counts from 0, whatever the settings say."),
    ];
  };
