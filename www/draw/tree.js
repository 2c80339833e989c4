import { thumbnailShapes } from "./board.js";
import { box, cross, disc, dot, lines, polygons, TEXT_SIZE, text } from "./shapes.js";
import { choiceOf, parentOf, squaresTo } from "./tree-model.js";

/** @import { Chosen, TreeNode } from "../../pkg/unchoose.js" */
/** @import { Conventions } from "../words/conventions.js" */
/** @import { Colour, Picture, Shape } from "./shapes.js" */
/** @import { TreeModel } from "./tree-model.js" */

/**
 * @typedef {object} TreeFrame
 * @property {number} top Of the first level's band. The root stands above it.
 * @property {number} level The height of a band.
 * @property {(node: TreeNode) => number} [xOf] Where a node is while it moves.
 * @property {string | null} [focus] The id of a mark to ring.
 */

/** As in `src/view/tree/metrics.rs`, which leaves room for these. */
const DIGIT = 8;
const TRIANGLE = 20;
const PICTURE = 40;

const LOW_LEVEL = 32;

/** @type {(frame: TreeFrame, depth: number) => number} */
export const yOf = ({ top, level }, depth) =>
  depth === 0 ? top - Math.min(top, level, 76) / 2 : top + (depth - 0.5) * level;

/** @param {Pick<TreeModel, "lane">} model */
export const levelsOf = ({ lane }) => lane.options.n - (lane.options.given?.length ?? 0);

/**
 * @param {TreeModel} model
 * @param {TreeFrame} frame
 * @param {Conventions} words
 * @returns {Shape[]}
 */
export function treeShapes(model, frame, words) {
  const { tree, byId, lane, current } = model;
  const { xOf = (node) => node.x, level } = frame;
  const path = lane.scene.node;
  const isSolved = byId.get(path)?.fate === "solution";
  const isBacktrack = lane.scene.state.event?.type === "backtrack";

  /** @type {Record<string, number[][]>} */
  const edges = {
    untried: [],
    faint: [],
    explored: [],
    solved: [],
    path: [],
    rejected: [],
    undone: [],
  };
  /** @type {number[][]} */
  const crosses = [];
  /** @type {number[][]} */
  const untried = [];
  /** @type {Shape[]} */
  const marks = [];
  const arm = tree.isRoomy ? 4.5 : 3.5;

  for (const node of tree.nodes) {
    const { id, chosen, fate } = node;
    const [x, y] = [xOf(node), yOf(frame, id.length)];
    const parent = id ? byId.get(parentOf(id)) : undefined;
    const isOnPath = path.startsWith(id);
    if (parent) {
      let kind = fate === "untried" ? fate : "faint";
      if (chosen && !(chosen.fold && level < LOW_LEVEL))
        kind = chosen.solutions > 0 ? "solved" : "explored";
      if (isOnPath && !isSolved) kind = "path";
      else if (id === current && !isOnPath) kind = isBacktrack ? "undone" : "rejected";
      const [parentX, parentY] = [xOf(parent), yOf(frame, id.length - 1)];
      // A bold edge would run through the marks of a low level, so it goes between the levels.
      const isRouted =
        level < LOW_LEVEL && (isOnPath || id === current) && Math.abs(x - parentX) > level;
      const bends = isRouted ? [parentX, y - level / 2, x, y - level / 2] : [];
      edges[kind].push([parentX, parentY, ...bends, x, chosen?.fold ? y - 8 : y]);
    }

    if (chosen) {
      marks.push(
        ...(chosen.fold
          ? foldShapes(chosen, x, y, model)
          : nodeShapes(node, chosen, x, y, model, frame, words)),
      );
    } else if (fate === "untried") {
      untried.push(dot(x, y));
    } else if (id === current) {
      marks.push(
        lines(cross(x, y, 7), { stroke: "paper", weight: 7 }),
        lines(cross(x, y, 7), { stroke: "conflict", weight: 3.5 }),
      );
    } else {
      crosses.push(...cross(x, y, arm));
    }
    if (fate === "conflict" && model.isTall && (id === current || (tree.isWhole && tree.isRoomy))) {
      const isCurrent = id === current;
      marks.push(
        text(x, y + 18, choiceOf(id) + words.from, {
          fill: isCurrent ? "conflict" : "muted",
          bold: isCurrent,
        }),
      );
    }
    if (id === frame.focus)
      marks.push(disc(x, y, Math.min(19, level / 2 + 4), { stroke: "ink", weight: 2.5 }));
  }

  const bands = [];
  for (let depth = 0; depth < levelsOf(model); depth += 2) {
    bands.push(box(0, frame.top + depth * level, tree.width, level, { fill: "band" }));
  }
  // On low levels a fan of thin edges would be a grey smear.
  const fan = level < LOW_LEVEL ? 0.45 : 1;
  return [
    ...bands,
    lines(edges.untried, { stroke: "faint", opacity: 0.55 * fan }),
    lines(edges.faint, { stroke: "faint", opacity: fan }),
    lines(edges.explored, { stroke: "muted", weight: 1.25 }),
    lines(edges.solved, { stroke: "solution", weight: 2.5 }),
    lines(edges.undone, { stroke: "path", weight: 2.5, dashed: true }),
    lines(edges.rejected, { stroke: "conflict", weight: 2.5 }),
    lines(edges.path, { stroke: "path", weight: level < LOW_LEVEL ? 2.5 : 4 }),
    lines(untried, { stroke: "faint", weight: 9 }),
    lines(untried, { stroke: "paper", weight: 6.5 }),
    lines(crosses, { stroke: "muted", weight: 1.75 }),
    ...marks,
  ];
}

/** @type {(chosen: Chosen, x: number, y: number, model: TreeModel) => Shape[]} */
function foldShapes({ fold, solutions }, x, y, { isTall }) {
  const half = TRIANGLE / 2;
  const colour = solutions > 0 ? "solution" : "muted";
  const triangle = polygons([[x, y - 9, x + half, y + 8, x - half, y + 8]], {
    fill: solutions > 0 ? colour : "paper",
    stroke: colour,
    weight: 1.5,
  });
  const [found, nodes] = fold ?? ["", ""];
  if (!found) return [triangle];
  const size = nodes && `/${nodes}`;
  const split = isTall
    ? x + (DIGIT * (found.length - size.length)) / 2
    : x + half + 4 + DIGIT * found.length;
  const line = isTall ? y + 19 : y + 1;
  return [
    triangle,
    text(split, line, found, { fill: colour, anchor: "end", bold: solutions > 0, halo: true }),
    ...(size ? [text(split + 1, line, size, { fill: "muted", anchor: "start", halo: true })] : []),
  ];
}

/** @type {(node: TreeNode, chosen: Chosen, model: TreeModel, words: Conventions) => string} */
function labelOf({ id }, chosen, model, words) {
  if (model.label === "order") return String(chosen.order + words.from);
  if (model.label === "bound") return String(chosen.bound);
  if (!id) return "";
  if (model.label === "choice") return String(choiceOf(id) + words.from);
  const { row, col } = words.numbered(squaresTo(model, id)[id.length - 1]);
  return `${row},${col}`;
}

/** @type {(node: TreeNode, chosen: Chosen, x: number, y: number, model: TreeModel, frame: TreeFrame, words: Conventions) => Shape[]} */
function nodeShapes(node, chosen, x, y, model, { level }, words) {
  const { id, fate } = node;
  const { lane, tree, byId } = model;
  const isOnPath = lane.scene.node.startsWith(id);
  const isLive = isOnPath && byId.get(lane.scene.node)?.fate !== "solution";
  /** @type {Colour} */
  let colour = isLive ? "path" : chosen.solutions > 0 ? "solution" : "muted";
  if (fate === "deadEnd") colour = "conflict";
  if (fate === "cut") colour = "cut";
  if (fate === "waiting") colour = "path";

  if (model.label === "board") {
    const queens = Array(lane.options.n).fill(null);
    for (const { row, col } of [...(lane.options.given ?? []), ...squaresTo(model, id)])
      queens[row] = col;
    const frame = { left: x - PICTURE / 2, top: y - PICTURE / 2, cell: PICTURE / queens.length };
    return thumbnailShapes(queens, frame, colour, words);
  }

  const label = labelOf(node, chosen, model, words);
  const radius = Math.min(tree.isRoomy ? 13 : 10.5, Math.max(9, level * 0.34));
  const width = Math.max(2 * radius, model.label === "choice" ? 0 : DIGIT * label.length + 9);
  const isFilled = isOnPath || colour === "solution";
  /** @type {import("./shapes.js").Style} */
  const outline = {
    fill: isFilled ? colour : "paper",
    stroke: colour,
    weight: 1.5,
    dashed: fate === "waiting",
  };
  // A dead end is square and a solution has a double ring, so that neither needs its colour.
  /** @type {Shape[]} */
  const shapes = [
    box(x - width / 2, y - radius, width, 2 * radius, outline, fate === "deadEnd" ? 2 : radius),
  ];
  if (fate === "solution")
    shapes.push(disc(x, y, radius + 3.5, { stroke: colour, weight: 1.5 }, width + 7));
  if (label)
    shapes.push(
      text(x, y, label, { fill: isFilled ? "paper" : "ink", bold: true, size: TEXT_SIZE }),
    );
  // A cut is a bar under the node: it was safe, but nothing below it is searched.
  if (fate === "cut")
    shapes.push(
      lines([[x - width / 2, y + radius + 4, x + width / 2, y + radius + 4]], {
        stroke: colour,
        weight: 3.5,
      }),
    );
  if (model.label === "bound" && model.isTall && id) {
    shapes.push(
      text(
        x,
        y + radius + (fate === "cut" || fate === "solution" ? 15 : 11),
        choiceOf(id) + words.from,
        { fill: "muted", halo: true },
      ),
    );
  }
  return shapes;
}

/**
 * A tree on a page of its own.
 * @type {(model: TreeModel, level: number, words: Conventions, xOf?: TreeFrame["xOf"]) => Picture}
 */
export function treePicture(model, level, words, xOf) {
  const frame = { top: level, level, xOf };
  const height = frame.top + levelsOf(model) * level + 8;
  return { width: model.tree.width, height, shapes: treeShapes(model, frame, words) };
}
