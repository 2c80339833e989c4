// The theme, as a class on the page and as colours and a scale for the canvases.

import { COLOURS } from "../draw/shapes.js";
import { isByHand, sharesStage } from "../setup/setup.js";
import { el } from "./dom.js";

/** @import { Palette } from "../draw/shapes.js" */
/** @import { Store } from "../player/store.js" */

const root = document.documentElement;
const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const forcedColours = matchMedia("(forced-colors: active)");

/** @param {Element} element */
function paletteOf(element) {
  const style = getComputedStyle(element);
  const entries = COLOURS.map((name) => [name, style.getPropertyValue(`--${name}`).trim()]);
  return /** @type {Palette} */ (Object.fromEntries(entries));
}

/** What the canvases draw with. */
export const theme = {
  palette: paletteOf(root),
  /** The size of the page's text, as a multiple of 16 px. */
  textScale: 1,
  /** Less than 1 while the pictures make room for Export, which must not lay them out anew. */
  shrinkage: 1,
  /** CSS pixels to a unit of a picture. Pictures grow with the text. */
  get unit() {
    return this.textScale * this.shrinkage;
  },
};

/** An export is for paper or slides, so it is light whatever the screen is. */
export function exportPalette() {
  const sample = document.body.appendChild(el("div", { "data-theme": "light", hidden: true }));
  const palette = { ...paletteOf(sample), paper: "#ffffff" };
  sample.remove();
  return palette;
}

/** @param {Store} store */
export function followTheme(store) {
  let applied = "";
  const refresh = () => {
    applied = "";
    store.set();
  };
  const watchDensity = () => {
    const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    density.addEventListener(
      "change",
      () => {
        watchDensity();
        refresh();
      },
      { once: true },
    );
  };
  watchDensity();
  for (const query of [prefersDark, forcedColours]) query.addEventListener("change", refresh);
  addEventListener("resize", refresh);

  return () => {
    const { setup } = store;
    const name = setup.theme === "system" ? (prefersDark.matches ? "dark" : "light") : setup.theme;
    const modes = {
      presenting: setup.present,
      "with-controls": setup.controls,
      bare: setup.present && !setup.controls,
      working: store.isBusy && !store.isScrubbing,
      embedded: setup.embed,
      "with-panel": sharesStage(setup),
      exporting: setup.panel === "export",
      "by-hand": isByHand(setup),
      editing: store.isEditing,
      coding: setup.panel === "input" && store.problem.narration.hasOwnLines,
      "text-unused": store.unused,
      asking: isByHand(setup) || setup.panel === "predict",
      "with-versus": setup.versus,
    };
    const classes = Object.entries(modes)
      .flatMap(([mode, isOn]) => (isOn ? mode : []))
      .join(" ");
    if (applied === name + classes) return;
    applied = name + classes;
    root.dataset.theme = name;
    root.className = classes;
    theme.palette = paletteOf(root);
    theme.textScale = Number.parseFloat(getComputedStyle(root).fontSize) / 16;
  };
}
