import { crownAt, squareShapes } from "../../draw/boards.js";
import { box, cross, disc, dot, lines, polygons, TEXT_SIZE, text } from "../../draw/shapes.js";
import { squaresOf } from "./conventions.js";

/** @import { Placement, Square } from "../../../pkg/unchoose.js" */
/** @import { Conventions } from "./conventions.js" */
/** @import { BoardModel, Queen } from "./board-model.js" */
/** @import { Colour, Picture, Shape } from "../../draw/shapes.js" */

/** @typedef {{ left: number, top: number, cell: number }} BoardFrame Where the squares are. */

/** The room for the numbers beside the squares. */
export const GUTTER = 24;

/** @type {Record<Queen["kind"], Colour>} */
const QUEEN_COLOURS = {
  placed: "path",
  given: "ink",
  ghost: "conflict",
  solved: "solution",
  cut: "cut",
  preview: "muted",
};

/** A square smaller than the first holds its cost or a mark; smaller than the second, no cost. */
const [ROOMY_CELL, SMALLEST_PRICED_CELL] = [38, 12];

/**
 * @param {BoardModel} model
 * @param {BoardFrame} frame
 * @param {Conventions} words
 * @returns {Shape[]}
 */
export function boardShapes(model, frame, words) {
  const { n, conflict } = model;
  const { cell } = frame;
  /** @param {Square} square */
  const centre = (square) => centreOf(words.turn(square), frame);
  const isPriced = Boolean(model.costs) && cell >= SMALLEST_PRICED_CELL;
  const isCrowded = isPriced && cell < ROOMY_CELL;
  const weight = Math.max(2, cell / 22);
  const taken = new Set(
    [...model.queens, ...(conflict ? [conflict.square] : [])].map(({ row, col }) => row * n + col),
  );
  const isOpen = (/** @type {Square} */ { row, col }) => !taken.has(row * n + col);
  const open = (/** @type {Square[]} */ squares = []) => squares.filter(isOpen).map(centre);

  const shapes = [...squareShapes(n, frame), ...numberShapes(model, frame, words)];
  if (model.line) {
    const ends = model.line.flatMap(centre);
    ends[2] += 0.1;
    shapes.push(lines([ends], { stroke: "highlight", weight: cell * 0.62, opacity: 0.85 }));
  }
  if (!isPriced) {
    const dots = open(model.attacked).map(([x, y]) => dot(x, y));
    shapes.push(
      lines(dots, {
        stroke: "muted",
        weight: Math.max(Math.min(3, cell / 3.5), cell / 8),
        opacity: 0.8,
      }),
    );
  }
  if (model.revisedBy !== undefined) {
    const ends = [0, n - 1].flatMap((col) => centre({ row: model.revisedBy ?? 0, col }));
    shapes.push(lines([ends], { stroke: "highlight", weight: cell * 0.62, opacity: 0.7 }));
  }
  // Where steps flash by, what each removed would only flicker.
  const removed = model.isOutlined || isPriced ? [] : open(model.removed);
  shapes.push(
    lines(
      open(model.unsupported).map(([x, y]) => [x - cell / 9, y, x + cell / 9, y]),
      { stroke: "muted", weight },
    ),
    ...removed.map(([x, y]) =>
      disc(x, y, cell * 0.24, { stroke: "conflict", weight: weight / 1.4 }),
    ),
  );
  if (!isCrowded)
    shapes.push(
      lines(
        open(model.rejected).flatMap(([x, y]) => cross(x, y, cell * 0.13)),
        { stroke: "muted", weight: weight / 1.6 },
      ),
      ...open(model.tried).map(([x, y]) =>
        disc(x, y, cell * 0.14, { stroke: "muted", weight: weight / 1.6 }),
      ),
    );
  if (model.frame) {
    const { row, isWipedOut } = model.frame;
    const [[x, y], [farX, farY]] = [0, n - 1].map((col) => centre({ row, col }));
    const style = isWipedOut
      ? { stroke: "conflict", weight: weight + 1, dashed: true }
      : { stroke: "path", weight: 2 };
    shapes.push(
      box(
        x - cell / 2,
        y - cell / 2,
        farX - x + cell,
        farY - y + cell,
        /** @type {{ stroke: Colour }} */ (style),
      ),
    );
  }
  if (conflict) {
    const attacks = conflict.attackers.map((attacker) => [
      ...centre(attacker),
      ...centre(conflict.square),
    ]);
    shapes.push(lines(attacks, { stroke: "conflict", weight }));
  }
  // A queen makes way for the cost in her square's corner.
  const aside = isPriced && !isCrowded ? Math.max(0, 11 - cell / 9) : 0;
  for (const queen of model.queens) {
    const [x, y] = centre(queen);
    const size = isPriced && !isCrowded ? cell * 0.8 - aside / 2 : cell;
    shapes.push(...queenShapes(queen, [x + aside / 2, y + aside], size, model.isOutlined));
  }
  if (conflict) {
    const [x, y] = centre(conflict.square);
    const arms = cross(x, y, cell * 0.2);
    shapes.push(
      lines(arms, { stroke: "paper", weight: weight * 1.5 + 3 }),
      lines(arms, { stroke: "conflict", weight: weight * 1.5 }),
    );
  }
  if (model.costs && isPriced) {
    const squares = model.costs.flatMap((costs, row) =>
      costs.map((cost, col) => ({ row, col, cost })),
    );
    const shown = isCrowded ? squares.filter(isOpen) : squares;
    const share = squares.some(({ cost }) => cost > 9) ? 0.66 : 0.82;
    shapes.push(...shown.map((square) => costShape(square.cost, centre(square), cell, share)));
  }
  if (model.inspected) {
    const [x, y] = centre(model.inspected);
    shapes.push(box(x - cell / 2, y - cell / 2, cell, cell, { stroke: "ink", weight: 2.5 }));
  }
  if (model.isPreview) {
    const [x, y, side] = [frame.left - 2, frame.top - 2, n * cell + 4];
    shapes.push(box(x, y, side, side, { stroke: "ink", weight: 2.5, dashed: true }));
  }
  const marked = model.asked ?? model.faulty;
  if (marked) {
    const [x, y] = centre(marked);
    const size = Math.max(TEXT_SIZE, cell * 0.45);
    shapes.push(
      disc(x, y, size * 0.75, { fill: "highlight", stroke: "ink", weight: 2 }),
      text(x, y, model.asked ? "?" : "!", { fill: "ink", size, bold: true }),
    );
  }
  return shapes;
}

/** @type {(onScreen: Square, frame: BoardFrame) => number[]} */
const centreOf = ({ row, col }, { left, top, cell }) => [
  left + (col + 0.5) * cell,
  top + (row + 0.5) * cell,
];

/** @type {(model: BoardModel, frame: BoardFrame, words: Conventions) => Shape[]} */
function numberShapes({ n, squaresLeft }, frame, words) {
  const { left, top, cell } = frame;
  const size = Math.min(18, Math.max(TEXT_SIZE, cell / 4));
  // On a crowded board only some lines are numbered.
  const needed = (n + words.from > 10 ? 26 : 15) / cell;
  const stride = [1, 2, 4, 5, 8, 10].find((lines) => lines >= needed) ?? 16;
  const shapes = [];
  for (let index = 0; index < n; index++) {
    const [x, y] = centreOf({ row: index, col: index }, frame);
    if (index % stride === 0) {
      shapes.push(
        text(x, top - 12, index + words.from, { fill: "muted", size }),
        text(left - 6, y, index + words.from, { fill: "muted", size, anchor: "end" }),
      );
    }
    const remaining = squaresLeft?.[index] ?? null;
    if (remaining !== null && (remaining === 0 || cell >= (words.isTransposed ? 16 : 12))) {
      const place = words.isTransposed ? [x, top + n * cell + 13] : [left + n * cell + 13, y];
      shapes.push(
        text(place[0], place[1], remaining, {
          fill: remaining === 0 ? "conflict" : "path",
          size,
          bold: true,
        }),
      );
    }
  }
  return shapes;
}

/** @type {(cost: number, centre: number[], cell: number, share: number) => Shape} `share` is the most of a small square that its size takes. */
function costShape(cost, [x, y], cell, share) {
  if (cell < ROOMY_CELL)
    return text(x, y, cost, { fill: "ink", size: Math.min(TEXT_SIZE, cell * share) });
  const size = Math.min(20, Math.max(TEXT_SIZE, cell / 4));
  const [left, top] = [x - cell / 2 + size / 5, y - cell / 2 + size * 0.65];
  return text(left, top, cost, { fill: "ink", size, anchor: "start" });
}

/** @type {(queen: Queen, centre: number[], size: number, isOutlined?: boolean) => Shape[]} */
export function queenShapes({ kind, away = 0 }, [x, restY], size, isOutlined = false) {
  const y = restY - away * size * 0.35;
  const crown = crownAt(x, y, size);
  const colour = QUEEN_COLOURS[kind];
  const opacity = away > 0 ? 1 - away : undefined;
  const weight = Math.max(1.5, size / 36);
  if (kind === "ghost")
    return [polygons(crown, { fill: "paper", stroke: colour, weight, dashed: true, opacity })];
  if (isOutlined) return [polygons(crown, { stroke: colour, weight })];
  const solid = [
    polygons(crown, { stroke: "paper", weight: weight * 2, opacity }),
    polygons(crown, { fill: colour, opacity }),
  ];
  // A given queen is boxed in, so that she differs in shape as well as in colour.
  const mount = box(
    x - size * 0.44,
    y - size * 0.44,
    size * 0.88,
    size * 0.88,
    { stroke: colour, weight, opacity },
    size / 9,
  );
  return kind === "given" ? [mount, ...solid] : solid;
}

/**
 * A board with its numbers, on a page of its own.
 * @type {(model: BoardModel, side: number, words: Conventions) => Picture}
 */
export function boardPicture(model, side, words) {
  const frame = { left: GUTTER + 4, top: GUTTER + 4, cell: side / model.n };
  const size = frame.left + side + (model.squaresLeft ? GUTTER + 4 : 4);
  return { width: size, height: size, shapes: boardShapes(model, frame, words) };
}

/**
 * A board too small for numbers or crowns.
 * @type {(queens: Placement, frame: BoardFrame, colour: Colour, words: Conventions) => Shape[]}
 */
export function thumbnailShapes(queens, frame, colour, words) {
  const dots = squaresOf(queens).map((queen) => centreOf(words.turn(queen), frame));
  const side = queens.length * frame.cell;
  return [
    ...squareShapes(queens.length, frame),
    lines(
      dots.map(([x, y]) => dot(x, y)),
      { stroke: colour, weight: frame.cell * 0.75 },
    ),
    box(frame.left, frame.top, side, side, { stroke: colour, weight: 1.5 }),
  ];
}
