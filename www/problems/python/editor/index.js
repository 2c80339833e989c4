// How a program gets in: by hand, from a file or in a link.

import { editorButton } from "../../../panels/editor/buttons.js";
import { opening, shownPanel } from "../../../setup/setup.js";
import { bytesOf, latestRunOf, proposalIn, reportOf, textsOf, UNPICKED } from "../recording.js";
import { run } from "../run.js";
import { hasPython } from "../sandbox/parts.js";
import { fixLink, prepareLink, SHORTHAND } from "../setup.js";
import { takeFile, takeText } from "./files.js";
import { programPanel } from "./panel.js";

export const PROGRAM_PANEL = { title: "Edit program", open: programPanel };

/** @param {import("../../../main.js").App} app The small page leads to the editor, which tells the way to Python. */
const runOrEdit = (app) =>
  hasPython() ? run(app) : app.player.show(opening(app.store.setup, "input"));

/** @param {import("../../../player/store.js").Store} store Run, where the sentence asks for it and the editor is out of view. */
export function runAction({ setup }) {
  const report = reportOf(setup);
  const isAsked = (!report || proposalIn(report)) && shownPanel(setup) !== "input";
  return isAsked ? { label: "Run", press: runOrEdit } : null;
}

/** @type {Partial<import("../../../setup/problem.js").Editor>} */
export const EDITOR = {
  fixLink,
  prepareLink,
  fallbacks: [UNPICKED, { recording: "", step: 0, panel: "input" }],
  shorthand: SHORTHAND,
  opening: (setup) => ({
    panel: "input",
    recording: bytesOf(setup) ? setup.recording : latestRunOf(textsOf(setup)),
  }),
  takeText,
  takeFile,
  controls: (app) => [editorButton(app, "Program"), editorButton(app, "Gallery", "gallery")],
};
