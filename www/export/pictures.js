// The board and the tree as files.

import { boardPicture } from "../draw/board.js";
import { attacksShown, sceneModel } from "../draw/board-model.js";
import { paint, prepare } from "../draw/canvas.js";
import { box } from "../draw/shapes.js";
import { toSvg } from "../draw/svg.js";
import { toTikz } from "../draw/tikz.js";
import { levelsOf, treePicture } from "../draw/tree.js";
import { treeModel } from "../draw/tree-model.js";
import { el } from "../ui/dom.js";

/** @import { Palette, Picture } from "../draw/shapes.js" */
/** @import { Store } from "../state/store.js" */
/** @import { Conventions } from "../words/conventions.js" */

const TREE_WIDTH = 900;
const PNG_DENSITY = 3;

/** @type {Record<string, (store: Store, words: Conventions) => Picture>} */
export const SUBJECTS = {
  Board: (store, words) =>
    boardPicture(
      sceneModel(store.lane, attacksShown(store, store.lane)),
      Math.max(400, 24 * store.view.n),
      words,
    ),
  Tree({ lane, view }, words) {
    const level = levelsOf({ lane }) > 10 ? 46 : 70;
    return treePicture(treeModel(lane, view, { width: TREE_WIDTH, level }), level, words);
  },
};

/** @param {Picture} picture */
const onPaper = ({ width, height, shapes }) => ({
  width,
  height,
  shapes: [box(0, 0, width, height, { fill: "paper" }), ...shapes],
});

/** @type {Record<string, { ending: string, type: string, write: (picture: Picture, palette: Palette, title: string) => BlobPart | Promise<BlobPart> }>} */
export const PICTURE_FORMATS = {
  SVG: {
    ending: "svg",
    type: "image/svg+xml",
    write: (picture, palette, title) => toSvg(onPaper(picture), title, palette),
  },
  PNG: {
    ending: "png",
    type: "image/png",
    write(picture, palette) {
      const canvas = el("canvas");
      paint(prepare(canvas, picture, PNG_DENSITY), onPaper(picture).shapes, palette);
      return new Promise((resolve) => canvas.toBlob((blob) => resolve(/** @type {Blob} */ (blob))));
    },
  },
  TikZ: { ending: "tex", type: "application/x-tex", write: toTikz },
};
