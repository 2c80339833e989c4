// The picture in words, for a screen reader.

import { count, format } from "../../../text/numbers.js";
import { isGrid } from "./layout.js";

/** @import { DataCell, DataPart, DataPicture } from "../../../../pkg/unchoose.js" */

/** @type {Partial<Record<DataCell["state"], string>>} */
const STATES = {
  chosen: "chosen",
  given: "given",
  wall: "wall",
  left: "left by an earlier call",
  rejected: "conflict",
};

/** @param {DataCell} cell */
const notesOn = ({ state, isNew, was }) => [
  isNew && state !== "gone" ? "just changed" : STATES[state],
  typeof was === "string" && `${was} ${isNew ? "just used" : "taken back"}`,
];

/** @type {(part: DataPart, cell: DataCell) => string} */
function square({ trail, attacks, pointers, rejectedSquare }, cell) {
  const isHere = (/** @type {number[]} */ [row, col]) => row === cell.row && col === cell.col;
  const at = trail.map(isHere).lastIndexOf(true);
  return [
    cell.text || "empty",
    ...notesOn(cell),
    at >= 0 && (at === trail.length - 1 ? "current square" : `square ${at + 1} of the path`),
    rejectedSquare && isHere(rejectedSquare) && "conflict",
    attacks.some(isHere) && "in a conflict",
    ...pointers.map(({ name, index }) => index === cell.row && `at ${name}`),
  ]
    .filter(Boolean)
    .join(", ");
}

/** @type {(picture: DataPicture) => string[]} Such as `used[2] = True`, or `4 in seen`. */
export const leftBehind = ({ parts }) =>
  parts.flatMap((part) =>
    part.cells
      .filter(({ state }) => state === "left")
      .map(({ row, col, key, text }) => {
        if (part.form === "set") return `${text} in ${part.name}`;
        const place = isGrid(part) ? `${part.rows[row]}][${part.columns[col]}` : key;
        return `${part.name}[${place}]${text && ` = ${text}`}`;
      }),
  );

/** @type {(part: DataPart) => string} */
export const summaryOf = (part) =>
  isGrid(part) ? `a grid of ${part.size.map(format).join(" by ")}` : inOneLine(part);

/** @param {DataPart} part */
function inOneLine(part) {
  const { form, cells, pointers, size } = part;
  if (form === "graph") {
    const edges = cells.map(({ key, text, state }) =>
      [key, text && `length ${text}`, STATES[state]].filter(Boolean).join(", "),
    );
    return `Path: ${part.visited.map((it) => part.rows[it]).join(", ")}. Edges: ${edges.join("; ")}`;
  }
  const items = cells.map((cell) => {
    const notes = notesOn(cell).filter(Boolean).join(", ");
    if (cell.state === "gone") return notes;
    const key =
      form === "values"
        ? `${cell.key} = `
        : form === "row" || form === "set"
          ? ""
          : `${cell.key}: `;
    return `${key}${cell.text}${notes && ` (${notes})`}`;
  });
  const more = size[0] * size[1] - cells.filter(({ state }) => state !== "gone").length;
  if (more > 0 && !isGrid(part)) items.push(`and ${format(more)} more`);
  return [
    items.join(", ") || "empty",
    ...pointers.map(({ name, index }) => `${name} = ${index}`),
  ].join("; ");
}

/** @type {(picture: DataPicture) => import("../../../setup/problem.js").Grid} A grid by its squares, and all else a row each. */
export function tableOf({ parts, answers, answersSoFar }) {
  const grid = parts[0] && isGrid(parts[0]) && parts[0].cells.length > 0 ? parts[0] : null;
  const columns = grid?.columns.map((it) => `Column ${it}`) ?? ["Value"];
  const rows = grid?.rows.map((it) => `Row ${it}`) ?? [];
  const texts = rows.map(() => columns.map(() => "none"));
  for (const cell of grid?.cells ?? [])
    if (grid && cell.col < columns.length && texts[cell.row])
      texts[cell.row][cell.col] = square(grid, cell);

  const latest = answersSoFar > answers.length ? "The latest: " : "";
  const others = [
    ...parts.slice(grid ? 1 : 0).map((it) => [it.name, inOneLine(it)]),
    [
      "Answers so far",
      answers.length ? latest + answers.join("; ") : count(answersSoFar, "answer"),
    ],
  ];
  for (const [name, text] of others) {
    rows.push(name);
    texts.push(columns.map((_, col) => (col ? "none" : text)));
  }
  const corner = grid ? "Row" : "Variable";
  return { corner, columns, rows, texts, spotAt: (variable, value) => ({ variable, value }) };
}
