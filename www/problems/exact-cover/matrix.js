// A small matrix with its links. Each list is a ring, so its header is written again at its far end.

import { clamp, transformed } from "../../draw/geometry.js";
import { textWidth } from "../../draw/measure.js";
import { box, disc, lines, text } from "../../draw/shapes.js";
import { capitalise } from "../../text/phrases.js";
import { arrowOn, pathOf } from "./pointers.js";
import { describeItem } from "./state.js";

/** @import { CoverLinks } from "../../../pkg/unchoose.js" */
/** @import { Rect } from "../../draw/geometry.js" */
/** @import { Colour, Shape, Style } from "../../draw/shapes.js" */
/** @import { View } from "./board.js" */
/** @import { End } from "./pointers.js" */
/** @import { State } from "./state.js" */
/** @import { Cover } from "./words.js" */

/** The room over the headers for links that pass them, a header's height, and that of its name at the foot. */
const [SKY, HEADER, FOOT] = [20, 38, 16];
const [LOWEST_ROW, EASY_ROW, HIGHEST_ROW] = [22, 38, 50];
const [GAP, EASY_GAP, WIDEST_GAP] = [14, 38, 58];
const ROOT = 7;

/** Smaller than this it cannot be read, and the overview takes its place. */
const SMALLEST_SCALE = 0.62;

/** @type {Record<string, Style>} */
export const NODES = {
  linked: { fill: "ink" },
  idle: { fill: "faint" },
  out: { fill: "paper", stroke: "cut", weight: 1.75 },
};

/** @type {(names: string[]) => number} */
const widest = (names) => Math.max(0, ...names.map((it) => textWidth(it, 15, { bold: true })));

/** @param {Cover} words Its size with so much between two headers, and rows so high. */
export function sizeOf(words, gap = EASY_GAP, row = EASY_ROW) {
  const header = Math.max(28, widest(words.items) + 12);
  const names = Math.max(2 * ROOT, widest(words.options.map((_, at) => words.valueName(at)))) + 8;
  return {
    header,
    names,
    width: names + words.items.length * (header + gap) + gap + 2 * ROOT,
    height: SKY + HEADER + (words.options.length + 1) * row + FOOT - 8,
  };
}

/** @type {(room: Rect, words: Cover) => Layout | null} */
function layOut(room, words) {
  const [tight, easy] = [sizeOf(words, GAP, LOWEST_ROW), sizeOf(words)];
  const fit = (/** @type {typeof easy} */ it) =>
    Math.min(room.width / it.width, room.height / it.height);
  const scale = Math.min(fit(tight), clamp(fit(easy), 1, 1.5));
  if (scale < SMALLEST_SCALE) return null;
  const [columns, rows] = [words.items.length + 1, words.options.length + 1];
  const gap = Math.min(WIDEST_GAP, GAP + (room.width / scale - tight.width) / columns);
  const row = Math.min(HIGHEST_ROW, LOWEST_ROW + (room.height / scale - tight.height) / rows);
  const { header, names, width, height } = sizeOf(words, gap, row);
  const top = SKY + HEADER / 2;
  return {
    ...{ scale, header, names, width, row, top, column: header + gap },
    radius: clamp(Math.min(row / 5.5, gap / 3), 4.5, 8),
    origin: {
      x: room.x + (room.width - scale * width) / 2,
      y: room.y + (room.height - scale * height) / 2,
    },
    xOf: (item) => names + gap + item * (header + gap) + header / 2,
    yOf: (option) => top + HEADER / 2 - 4 + (option + 1) * row,
  };
}

/**
 * @typedef {Record<"scale" | "header" | "names" | "width" | "row" | "top" | "column" | "radius", number>
 *   & { origin: { x: number, y: number }, xOf: (item: number) => number, yOf: (option: number) => number }} Layout
 */

/** @type {(state: State, links: CoverLinks, layout: Layout, words: Cover) => Shape[]} */
function linkShapes({ before, covered }, { nodes, move }, layout, words) {
  const { xOf, yOf, radius, header, top, names, width } = layout;
  /** @type {Shape[][]} The later lie on top. */
  const [inRows, kept, live] = [[], [], []];

  /** @type {(index: number, isRow: boolean, isFar: boolean) => End} The far end is the header again. */
  function endAt(index, isRow, isFar) {
    const { item, option } = nodes[index];
    /** @type {(at: number, reach: number) => End} */
    const round = (at, reach) => ({ at, reach, corner: [0.7 * reach, 0.7 * reach] });
    if (item === null) return round(isFar ? width - ROOT : names / 2, ROOT + 1.5);
    if (option !== null) return round(isRow ? xOf(item) : yOf(option), radius + 2);
    if (isRow) return { at: xOf(item), reach: header / 2 + 1.5, corner: [6, HEADER / 2 + 1.5] };
    if (isFar) return { at: yOf(words.options.length) + 2, reach: 10, corner: [9, 5] };
    return { at: top, reach: HEADER / 2 + 1.5, corner: [HEADER / 2 + 1.5, 6] };
  }

  /** @type {(index: number, side: "left" | "right" | "up" | "down", swing: number) => number[][]} */
  function pointer(index, side, swing) {
    const { item, [side]: target } = nodes[index];
    const [isRow, isForward] = [
      side === "left" || side === "right",
      side === "right" || side === "down",
    ];
    const isFar = isForward && target <= index;
    const [low, high] = [Math.min(index, target), Math.max(index, target)];
    const passes = nodes.some(
      (it, at) =>
        (isFar ? at > index : at > low && at < high) &&
        (isRow ? it.option === null : it.item === item),
    );
    return pathOf(endAt(index, isRow, false), endAt(target, isRow, isFar), {
      line: isRow ? top : xOf(Number(item)),
      isRow,
      swing: passes ? swing : 0,
    });
  }

  for (const [index, node] of nodes.entries()) {
    const { item, option, isOut } = node;
    const isSecondary = option === null && Number(item) >= words.matrix.primary;
    /** @type {(side: "right" | "down", swing: number, colour: Colour) => void} */
    function link(side, swing, colour) {
      const isAlong = move?.line.endsWith("Item") === (side === "right");
      const isNew = isAlong && (move?.between[0] === index || move?.node === index);
      live.push(
        ...arrowOn(pointer(index, side, swing), true, isNew ? "path" : colour, isNew ? 3 : 1.6),
      );
    }
    /** @type {(sides: ("left" | "right" | "up" | "down")[], swing: number) => void} */
    function keep(sides, swing) {
      const isNew = move ? move.node === index : !before?.nodes[index].isOut;
      for (const side of sides)
        kept.push(
          ...arrowOn(pointer(index, side, swing), false, "cut", isNew ? 2 : 1.25, isNew ? 1 : 0.5),
        );
    }
    if (option === null && !isSecondary) {
      if (isOut) keep(["left", "right"], -HEADER / 2 - 8);
      else link("right", -HEADER / 2 - SKY + 3, "ink");
    }
    if (item === null) continue;
    if (isOut && option !== null) keep(["up", "down"], radius + 8);
    else link("down", -radius - 9, covered[item] ? "faint" : "ink");
    // The links along an option never change.
    if (option !== null && nodes[index + 1]?.option === option) {
      const [from, to] = [index, index + 1].map((it) => endAt(it, true, false));
      inRows.push(
        ...arrowOn(pathOf(from, to, { line: yOf(option), isRow: true }), true, "faint", 1.25),
      );
    }
  }
  return [...inRows, ...kept, ...live];
}

/** @type {(state: State, item: number, option: number) => boolean} Without links, the whole option is. */
const isOut = ({ links, live }, item, option) =>
  links
    ? links.nodes.some((it) => it.item === item && it.option === option && it.isOut)
    : !live[option];

/** @type {(state: State, layout: Layout, words: Cover) => Shape[]} */
function headerShapes({ covered, counts, focus, isDead, links, colour }, layout, words) {
  const { xOf, yOf, top, header } = layout;
  return words.items.flatMap((name, item) => {
    const x = xOf(item);
    const stroke = item === focus ? (isDead ? "conflict" : colour) : covered[item] ? "cut" : "ink";
    const isEmpty = counts[item] === 0 && !covered[item] && item < words.matrix.primary;
    const fill = links?.move?.node === item + 1 ? "highlight" : covered[item] ? "paper" : "band";
    /** @type {Style} */
    const style = { fill, stroke, weight: item === focus ? 3 : 1.5, dashed: covered[item] };
    const ink = covered[item] ? "muted" : "ink";
    return [
      box(
        x - header / 2,
        top - HEADER / 2,
        header,
        HEADER,
        style,
        item < words.matrix.primary ? 3 : 12,
      ),
      // A name may be a number too.
      lines([[x - header / 2 + 5, top + 1, x + header / 2 - 5, top + 1]], { stroke: "faint" }),
      text(x, top - 8, name, { fill: ink, bold: true, size: 15 }),
      text(x, top + 10, counts[item], { fill: isEmpty ? "conflict" : ink, bold: isEmpty }),
      ...(links ? [text(x, yOf(words.options.length) + 2, name, { fill: "muted" })] : []),
    ];
  });
}

/** @type {(state: State, layout: Layout, words: Cover) => Shape[]} */
function matrixShapes(state, layout, words) {
  const { links, chosen, undone, colour, covered } = state;
  const { xOf, yOf, radius, row, names, width, top } = layout;
  const band = Math.min(row - 2, 28);
  const moved = links?.move && links.nodes[links.move.node];
  /** @type {(option: number, style: Style) => Shape} */
  const stripe = (option, style) => box(0, yOf(option) - band / 2, width, band, style, 5);
  const rows = words.options.flatMap((items, option) => {
    const isGone = items.some((item) => covered[item] || isOut(state, item, option));
    const fill = chosen.includes(option) ? colour : isGone ? "muted" : "ink";
    return [
      text(names / 2, yOf(option), words.valueName(option), {
        fill,
        size: 15,
        bold: fill !== "muted",
      }),
      ...items.map((item) => {
        const kind = isOut(state, item, option) ? "out" : covered[item] ? "idle" : "linked";
        const isHollow = kind === "out" && links;
        /** @type {Style} */
        const own = isHollow ? { ...NODES.out, stroke: colour, weight: 3 } : { fill: colour };
        const usual = isHollow || kind !== "out" ? NODES[kind] : NODES.idle;
        return disc(xOf(item), yOf(option), radius, chosen.includes(option) ? own : usual);
      }),
    ];
  });
  return [
    ...chosen.map((option) => stripe(option, { fill: colour, opacity: 0.16 })),
    ...(undone === null ? [] : [stripe(undone, { stroke: "muted", dashed: true })]),
    ...(moved && moved.option !== null
      ? [disc(xOf(Number(moved.item)), yOf(moved.option), radius + 6, { fill: "highlight" })]
      : []),
    ...(links
      ? [
          ...linkShapes(state, links, layout, words),
          box(names / 2 - ROOT, top - ROOT, 2 * ROOT, 2 * ROOT, { fill: "ink" }, 2),
          box(width - 2 * ROOT, top - ROOT, 2 * ROOT, 2 * ROOT, { fill: "faint" }, 2),
        ]
      : words.options.map((_, option) =>
          box(names, yOf(option) - 0.5, width - names - ROOT, 1, { fill: "faint" }),
        )),
    ...headerShapes(state, layout, words),
    ...rows,
  ];
}

/** @type {(state: State, option: number) => string} */
export const describeOption = ({ chosen, live }, option) =>
  chosen.includes(option) ? "chosen" : live[option] ? "left" : "ruled out";

/** @type {(state: State, area: Rect, words: Cover) => import("../../setup/problem.js").Grid} */
export function gridOf(state, area, words) {
  const { items, options } = words;
  /** @type {(item: number, option: number) => string} */
  const describe = (item, option) =>
    options[option].includes(item)
      ? `${describeOption(state, option)}${state.links && isOut(state, item, option) ? ", unlinked" : ""}`
      : "empty";
  return {
    corner: "Option",
    columns: items.map((_, item) => capitalise(words.variableName(item))),
    rows: ["Headers", ...options.map((_, option) => capitalise(words.optionName(option)))],
    texts: [
      items.map((_, item) => describeItem(state, item, words)),
      ...options.map((_, option) => items.map((_, item) => describe(item, option))),
    ],
    spotAt: (row, item) => ({ variable: item, value: row - 1 }),
    area,
  };
}

/** @type {(state: State, room: Rect, words: Cover) => View | null} */
export function matrixView(state, room, words) {
  const layout = words.isSmall && layOut(room, words);
  if (!layout) return null;
  const { scale, origin, xOf, yOf, column, row } = layout;
  const area = {
    x: origin.x + scale * (xOf(0) - column / 2),
    y: origin.y + scale * (yOf(-1) - row / 2),
    width: scale * column * words.items.length,
    height: scale * row * (words.options.length + 1),
  };
  return {
    shapes: () => transformed(matrixShapes(state, layout, words), scale, origin),
    grid: () => gridOf(state, area, words),
  };
}
