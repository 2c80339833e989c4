// Printing the page itself. A canvas would keep the screen's colours, so its pictures are drawn again.

import { stopsOf } from "../navigation/navigation.js";
import { format } from "../text/numbers.js";
import { drawing } from "../ui/controls.js";
import { byId, el } from "../ui/dom.js";
import { sentenceFor } from "../words/sentence.js";
import { SUBJECTS } from "./pictures.js";

/** @param {import("../main.js").App} app */
export function printTheStage(app) {
  const [{ store }, paper] = [app, byId("sheets")];
  addEventListener("beforeprint", () => {
    const { setup, problem, lanes, words } = store;
    if (setup.panel === "worksheet") return;
    const strategies = lanes.map(({ strategy }) => strategy.label).join(" and ");
    paper.replaceChildren(
      el(
        "section",
        { class: "stage" },
        el(
          "h2",
          {},
          `${problem.title}, ${words.subject}`,
          el("span", {}, `${strategies}, step ${format(store.step)}`),
        ),
        [
          stopsOf(setup)[setup.at - 1]?.caption,
          ...lanes.map((lane) => sentenceFor(lane, words)),
        ].map((text) => text && el("p", {}, text)),
        Object.entries(SUBJECTS).map(([name, picture]) => drawing(picture(app, words), name)),
        [...byId("panel").querySelectorAll(".listing, .stack, table, .finding")].map((it) =>
          it.cloneNode(true),
        ),
      ),
    );
  });
  addEventListener("afterprint", () => paper.querySelector(".stage")?.remove());
}
