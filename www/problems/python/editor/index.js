// How a program gets in: by hand, from a file or in a link.

import { button } from "../../../ui/controls.js";
import { UNPICKED } from "../recording.js";
import { fixLink, prepareLink } from "../setup.js";
import { takeFile, takeText } from "./files.js";
import { programPanel } from "./panel.js";

export const PROGRAM_PANEL = { title: "Edit program", open: programPanel };

/** @type {Partial<import("../../../setup/problem.js").Editor>} */
export const EDITOR = {
  fixLink,
  prepareLink,
  fallbacks: [UNPICKED, { recording: "", step: 0, panel: "input" }],
  opening: { panel: "input" },
  takeText,
  takeFile,
  controls: ({ store, player }) =>
    button("Program", () => player.show({ panel: store.setup.panel === "input" ? "" : "input" }), {
      class: "compact",
      "aria-expanded": String(store.setup.panel === "input"),
    }),
};
