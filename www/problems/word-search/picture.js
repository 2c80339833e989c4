// The path on the letters, and under them the way that it has taken through the trie.

import { transformed } from "../../draw/geometry.js";
import { box, disc, lines, text } from "../../draw/shapes.js";
import { questionMark } from "../../draw/signs.js";

/** @import { TrieStop } from "../../../pkg/unchoose.js" */
/** @import { BoardState } from "../../constraints/board-state.js" */
/** @import { Colour, Shape } from "../../draw/shapes.js" */
/** @import { Frame, Values } from "../../setup/problem.js" */
/** @import { Letters } from "./words.js" */

const [LARGEST_CELL, RADIUS, STRIDE, FAN] = [84, 11, 38, 25];

/** @type {(frame: Frame, words: Letters) => { left: number, top: number, cell: number, foot: number, scale: number }} */
export function lettersIn({ left, top, width, cell: height }, { rows, columns }) {
  // A few letters leave the trie room to be read from afar.
  const scale = height >= 340 && width >= 340 && rows <= 5 ? 1.35 : 1;
  const foot = height >= 280 ? (4 * FAN + 22) * scale : FAN + 6;
  const cell = Math.min(LARGEST_CELL, width / columns, (height + 16 - foot) / rows);
  return { left: left + (width - cell * columns) / 2, top: top - 16, cell, foot, scale };
}

/** @type {(values: Values, area: { left: number, top: number, cell: number }, colour: Colour, words: Letters) => Shape[]} */
function pathShapes(values, { left, top, cell }, colour, { cells, rows, columns }) {
  const centreOf = (/** @type {number} */ at) => [
    left + ((at % columns) + 0.5) * cell,
    top + (Math.floor(at / columns) + 0.5) * cell,
  ];
  const path = values.filter((at) => at !== null);
  return [
    box(left, top, columns * cell, rows * cell, { fill: "light-square", stroke: "faint" }),
    lines(path.length > 1 ? [path.flatMap(centreOf)] : [], { stroke: colour, weight: cell * 0.22 }),
    ...path.map((at) => disc(centreOf(at)[0], centreOf(at)[1], cell * 0.38, { fill: colour })),
    ...(cell < 9 ? [] : cells).map((letter, at) =>
      text(centreOf(at)[0], centreOf(at)[1] - cell * 0.03, letter, {
        fill: path.includes(at) ? "paper" : "ink",
        size: cell * (cell < 26 ? 0.72 : 0.52),
        bold: path.includes(at),
      }),
    ),
  ];
}

/** @type {(state: BoardState, stops: TrieStop[], frame: Frame, words: Letters) => Shape[]} */
export function wordShapes(state, stops, frame, words) {
  const area = lettersIn(frame, words);
  const { left, top, cell } = area;
  const cornerOf = (/** @type {number} */ at) => [
    left + (at % words.columns) * cell,
    top + Math.floor(at / words.columns) * cell,
  ];
  const shapes = pathShapes(state.values, area, state.colour, words);
  for (const [at, stroke] of /** @type {const} */ ([
    [state.rejected?.value, "conflict"],
    [state.inspected, "ink"],
  ])) {
    if (typeof at === "number")
      shapes.push(
        box(cornerOf(at)[0] + 1, cornerOf(at)[1] + 1, cell - 2, cell - 2, {
          stroke,
          weight: 3,
          dashed: stroke === "conflict",
        }),
      );
  }
  if (state.asked)
    shapes.push(
      ...questionMark(
        cornerOf(state.asked.value)[0] + cell - 6,
        cornerOf(state.asked.value)[1] + 8,
      ),
    );
  const { foot, scale } = area;
  const strip = { ...frame, left: frame.left / scale, width: frame.width / scale };
  const trie = trieShapes(
    state,
    stops,
    strip,
    (top + words.rows * cell + 6) / scale,
    foot / scale,
    words,
  );
  return [...shapes, ...transformed(trie, scale)];
}

/**
 * The prefixes run from left to right. The other letters that could follow each hang under the next.
 * @type {(state: BoardState, stops: TrieStop[], frame: Frame, top: number, height: number, words: Letters) => Shape[]}
 */
function trieShapes({ path, rejected, colour }, stops, { left, width }, top, height, { cells }) {
  const isTall = height > 2 * FAN;
  const [y, branches] = [top + RADIUS + 3 + (isTall ? 18 : 0), isTall ? 4 : 1];
  const first = Math.max(0, stops.length + 1 - Math.floor(width / STRIDE));
  /** @type {Shape[][]} */
  const [edges, nodes] = [[], []];
  for (const [depth, { isWord, next }] of [...stops.entries()].slice(first)) {
    const x = left + RADIUS + 4 + (depth - first) * STRIDE;
    const taken = path[depth] && cells[path[depth].value];
    const dead =
      depth === path.length && rejected && !next.includes(cells[rejected.value])
        ? [cells[rejected.value]]
        : [];
    const others = [...dead, ...[...next].filter((letter) => letter !== taken)];
    const room = branches - (taken ? 1 : 0);
    const shown =
      others.length > room && isTall
        ? [...others.slice(0, room - 1), `+${others.length - room + 1}`]
        : others.slice(0, room);
    for (const [index, letter] of shown.entries()) {
      const [below, stroke] = [
        y + (index + (taken ? 1 : 0)) * FAN,
        /** @type {Colour} */ (index < dead.length ? "conflict" : "muted"),
      ];
      const isCount = index === room - 1 && others.length > room && isTall;
      edges.push(
        lines([[x, y, x + STRIDE - RADIUS, below]], {
          stroke: stroke === "muted" ? "faint" : stroke,
          weight: 1.5,
          dashed: index < dead.length,
        }),
      );
      if (!isCount)
        nodes.push(
          disc(x + STRIDE, below, RADIUS, {
            fill: "paper",
            stroke,
            weight: 1.25,
            dashed: index < dead.length,
          }),
        );
      nodes.push(text(x + STRIDE + (isCount ? 3 : 0), below, letter, { fill: stroke }));
    }
    if (taken) edges.push(lines([[x, y, x + STRIDE, y]], { stroke: colour, weight: 3 }));
    nodes.push(disc(x, y, RADIUS, { fill: colour }));
    if (isWord) nodes.push(disc(x, y, RADIUS + 3, { stroke: "solution", weight: 2 }));
    if (depth > 0)
      nodes.push(
        text(x, y, depth === first ? "…" : cells[path[depth - 1].value], {
          fill: "paper",
          bold: true,
        }),
      );
  }
  return [
    ...edges,
    ...nodes,
    ...(isTall ? [text(left + 2, top + 8, "In the trie", { fill: "muted", anchor: "start" })] : []),
  ];
}

/** @type {(values: Values, frame: Frame, colour: Colour, words: Letters) => Shape[]} */
export const thumbnail = (values, { left, top, width }, colour, words) =>
  pathShapes(
    values,
    { left, top, cell: width / Math.max(words.rows, words.columns) },
    colour,
    words,
  );
