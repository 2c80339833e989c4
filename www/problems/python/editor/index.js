// How a program gets in: by hand, from a file or in a link.

import { button } from "../../../ui/controls.js";
import { bytesOf, latestRunOf, textsOf, UNPICKED } from "../recording.js";
import { fixLink, prepareLink, SHORTHAND } from "../setup.js";
import { takeFile, takeText } from "./files.js";
import { programPanel } from "./panel.js";

export const PROGRAM_PANEL = { title: "Edit program", open: programPanel };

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
  controls: ({ store, player }) =>
    Object.entries({ input: "Program", gallery: "Gallery" }).map(([panel, label]) =>
      button(label, () => player.show({ panel: store.setup.panel === panel ? "" : panel }), {
        class: "compact",
        "aria-expanded": String(store.setup.panel === panel),
      }),
    ),
};
