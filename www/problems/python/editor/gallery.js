// The panel in which a person picks one of our programs.

import { isSame } from "../../../setup/setup.js";
import { button, hint, icon } from "../../../ui/controls.js";
import { el } from "../../../ui/dom.js";
import { EXAMPLES, exampleIn, textsOfExample } from "../examples.js";
import { latestRunOf, textsOf, UNPICKED } from "../recording.js";
import { isRunning, run } from "../run.js";
import { hasPython } from "../sandbox/parts.js";
import { warmUp } from "../sandbox/sandbox.js";
import { useTyped } from "./typing.js";

/** @import { App } from "../../../main.js" */
/** @import { Example } from "../examples.js" */

const GROUPS = [...new Set(EXAMPLES.map(({ group }) => group).filter(Boolean))];

/** @type {(app: App, example: Example) => void} It leads to the editor, where the call can be changed. */
function pick(app, example) {
  const { store, player } = app;
  if (isRunning(store))
    return store.say("A program is running. Stop it first, under Edit program.");
  useTyped(app);
  const [texts, shown] = [textsOfExample(example), exampleIn(store.setup)];
  const isOurs = shown && isSame(textsOf(store.setup), textsOfExample(shown));
  const recording = latestRunOf(texts);
  const runs = !recording && hasPython();
  const place = { step: 0, panel: "input", awaited: runs ? "panel=input" : "" };
  player.show(
    { ...texts, ...UNPICKED, recording, variable: "", ...place },
    isOurs ? "quietly" : "action",
  );
  // The button that had the focus has gone with its panel.
  requestAnimationFrame(() => document.getElementById("panel-title")?.focus());
  // Running clears the offer to undo, which still holds.
  const { notice } = store;
  if (!runs) return;
  run(app).then(() => {
    if (!notice || store.notice?.action) return;
    store.set({ notice: { ...notice, text: `${notice.text} ${store.notice?.text ?? ""}`.trim() } });
  });
}

/** @type {import("../../../setup/problem.js").Panel} */
export function galleryPanel(app) {
  if (hasPython()) requestAnimationFrame(() => setTimeout(warmUp));
  const isMarked = (/** @type {Example} */ it) => Boolean(it.recorded) && !hasPython();
  /** @param {Example} example */
  const item = (example) =>
    button([example.title, isMarked(example) && icon("play")], () => pick(app, example), {
      class: "small",
      "aria-pressed": String(example === exampleIn(app.store.setup)),
      "aria-description": isMarked(example) && "Opens here at once",
    });
  return () => [
    hint(
      hasPython()
        ? "Pick one. Then change its call to try your own input."
        : "Those with a triangle open here at once. The others show their text, and run in python.html.",
    ),
    GROUPS.map((group) =>
      el(
        "div",
        { class: "gallery", role: "group", "aria-label": group },
        el("h3", {}, group),
        el("div", { class: "row" }, EXAMPLES.filter((it) => it.group === group).map(item)),
      ),
    ),
  ];
}
