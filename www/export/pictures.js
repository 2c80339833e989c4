// The board and the tree as files.

import { paint, prepare } from "../draw/canvas.js";
import { transformed } from "../draw/geometry.js";
import { withLegend } from "../draw/legend.js";
import { box, text } from "../draw/shapes.js";
import { toSvg } from "../draw/svg.js";
import { toTikz } from "../draw/tikz.js";
import { el } from "../ui/dom.js";

/** @import { Palette, Picture } from "../draw/shapes.js" */
/** @import { App } from "../main.js" */
/** @import { Words } from "../setup/problem.js" */

const PNG_DENSITY = 3;
const [GAP, LINE, BORDER] = [32, 22, 12];

/** Some browsers make no canvas with a longer side, or with more pixels. */
const [LONGEST_SIDE, MOST_PIXELS] = [16_384, 4096 ** 2];

/**
 * Breaks a text into lines that fit.
 * @type {(sentence: string, width: number) => string[]}
 */
const wrapped = (sentence, width) =>
  sentence.match(new RegExp(`\\S.{0,${Math.floor(width / 8) - 2}}(?= |$)|\\S+`, "g")) ?? [];

/**
 * The pictures of all lanes side by side, each with its caption, and its name if there are two.
 * @type {(app: App, parts: (Picture & { caption?: string })[]) => Picture}
 */
function together({ store }, parts) {
  const top = parts.length > 1 ? LINE + 4 : 0;
  /** @type {Picture} */
  const whole = { width: -GAP, height: 0, shapes: [] };
  for (const [index, { width, height, shapes, caption = "" }] of parts.entries()) {
    const x = whole.width + GAP;
    const lines = wrapped(caption, width);
    const name = text(x + 2, LINE / 2, store.lanes[index].strategy.label, {
      fill: "ink",
      anchor: "start",
      bold: true,
    });
    whole.shapes.push(
      ...(top > 0 ? [name] : []),
      ...transformed(shapes, 1, { x, y: top }),
      ...lines.map((line, at) =>
        text(x + 2, top + height + (at + 0.5) * LINE, line, { fill: "ink", anchor: "start" }),
      ),
    );
    whole.width = x + width;
    whole.height = Math.max(whole.height, top + height + lines.length * LINE);
  }
  return whole;
}

/** @type {Record<string, (app: App, words: Words) => Picture & { warning?: string }>} A warning is of what the picture lacks. */
export const SUBJECTS = {
  Board(app, words) {
    const { store } = app;
    return together(
      app,
      store.lanes.map((lane) => lane.problem.board.picture(store, lane, words)),
    );
  },
  Tree(app) {
    const trees = app.trees.map((tree) => ({ ...tree.picture(), caption: tree.pane.caption }));
    const { width, height, shapes } = withLegend(
      together(app, trees),
      app.store.problem,
      trees.flatMap(({ keys }) => keys),
    );
    return {
      width: width + 2 * BORDER,
      height: height + 2 * BORDER,
      shapes: transformed(shapes, 1, { x: BORDER, y: BORDER }),
      warning: trees.find(({ warning }) => warning)?.warning,
    };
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
      const { width, height } = picture;
      const most = Math.min(
        LONGEST_SIDE / Math.max(width, height),
        Math.sqrt(MOST_PIXELS / (width * height)),
      );
      const density = Math.min(PNG_DENSITY, Math.max(1, Math.floor(4 * most) / 4));
      paint(prepare(canvas, picture, density), onPaper(picture).shapes, palette);
      return new Promise((resolve) => canvas.toBlob((blob) => resolve(/** @type {Blob} */ (blob))));
    },
  },
  TikZ: { ending: "tex", type: "application/x-tex", write: toTikz },
};
