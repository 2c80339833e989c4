// A variable's domain as a row of small boxes, or in short where that is too wide.

import { PIP } from "../../draw/graph/arrangement.js";
import { fitText, textWidth } from "../../draw/measure.js";
import { box, HUES, lines, text } from "../../draw/shapes.js";
import { count } from "../../text/numbers.js";
import { inRanges } from "./words.js";

/** @import { BoardState } from "../../constraints/board-state.js" */
/** @import { Colour, Shape } from "../../draw/shapes.js" */
/** @import { ModelWords } from "./words.js" */

/** @typedef {"open" | "chosen" | "struck"} Standing */

/** @param {string} label */
export const pipWidth = (label) => textWidth(label) + (label.length > 1 ? 7 : 4.5);

/** @param {string[]} labels */
export const rowWidth = (labels) => labels.reduce((sum, it) => sum + pipWidth(it), 0);

/** @param {string} label A value that is called "red" is drawn so. */
const hueNamed = (label) => HUES.find((hue) => hue === label.toLowerCase());

/** @type {(state: BoardState, variable: number, words: ModelWords) => Colour} */
export function fillOf({ values, colour, asked }, variable, words) {
  const value = values[variable];
  if (asked?.variable === variable) return "highlight";
  if (value === null) return "paper";
  if (words.labelsOf(variable).some(hueNamed))
    return hueNamed(words.valueLabel(value, variable)) ?? "band";
  return colour === "solution" ? "green" : "blue";
}

/** @type {(state: BoardState, variable: number) => import("../../draw/shapes.js").Style} */
export function outlineOf(state, variable) {
  const { rejected, culprits, wipedOut, inspected, asked, focus, colour } = state;
  if ([rejected?.variable, wipedOut, ...culprits].includes(variable))
    return { stroke: "conflict", weight: 3, dashed: wipedOut === variable };
  if (inspected === variable || asked?.variable === variable) return { stroke: "ink", weight: 3 };
  return focus === variable || colour === "solution"
    ? { stroke: colour, weight: 3 }
    : { stroke: "muted", weight: 1.25 };
}

/** @type {(state: BoardState, variable: number) => number | null} What it has, or is being tested with. */
export const valueOn = ({ asked, rejected, values }, variable) =>
  [asked, rejected].find((it) => it?.variable === variable)?.value ?? values[variable];

/** @type {(label: string, standing: Standing, left: number, y: number) => Shape[]} */
function pip(label, standing, left, y) {
  const [width, top] = [pipWidth(label) - 1, y - PIP / 2];
  const style = /** @type {const} */ ({
    open: { fill: hueNamed(label) ?? "band", stroke: "faint", weight: 0.75 },
    chosen: { fill: "path" },
    struck: { fill: "paper", stroke: "conflict" },
  })[standing];
  const ink = /** @type {const} */ ({ open: "ink", chosen: "paper", struck: "conflict" })[standing];
  const strike = [left + 1, top + PIP - 1, left + width - 1, top + 1];
  return [
    box(left, top, width, PIP, style, 3),
    text(left + width / 2, y, label, { fill: ink }),
    ...(standing === "struck" ? [lines([strike], { stroke: "conflict", weight: 1.25 })] : []),
  ];
}

/**
 * @param {BoardState} state
 * @param {number} variable
 * @param {{ x: number, y: number, width: number, isFlush?: boolean }} room Its middle, unless it starts there.
 * @param {ModelWords} words
 * @param {boolean} isValueShown Its value stands elsewhere.
 * @returns {Shape[]}
 */
export function domainShapes(state, variable, { x, y, width, isFlush }, words, isValueShown) {
  const { values, domains, rejected } = state;
  const labels = words.labelsOf(variable);
  const isRejected = rejected?.variable === variable;
  const isNarrowed = domains && values[variable] === null;
  const left = isNarrowed ? domains.left[variable] : [...labels.keys()];
  const struck = isNarrowed ? domains.removed[variable] : isRejected ? [rejected.value] : [];
  const own = valueOn(state, variable);
  /** @param {number[]} some */
  const fits = (some) => some.length > 0 && rowWidth(some.map((it) => labels[it])) <= width;
  /** @type {(some: number[], cut?: (label: string) => string) => Shape[]} */
  function row(some, cut = String) {
    let from = isFlush ? x : x - rowWidth(some.map((it) => cut(labels[it]))) / 2;
    return some.flatMap((value) => {
      const label = cut(labels[value]);
      const standing = struck.includes(value) ? "struck" : value === own ? "chosen" : "open";
      from += pipWidth(label);
      return pip(label, standing, from - pipWidth(label), y);
    });
  }

  const all = [...new Set([...left, ...struck])].sort((one, other) => one - other);
  if ((isNarrowed || !domains) && fits(all)) return row(all);
  if (own !== null) return isValueShown ? [] : row([own], (it) => fitText(it, width - 7));
  if (fits(left)) return row(left);
  const amount = domains ? `${left.length} left` : count(left.length, "value");
  const label =
    [inRanges(left.map((it) => labels[it])), amount].find(
      (it) => it && textWidth(it) + 4 <= width,
    ) ?? `×${left.length}`;
  const [half, isLoss] = [textWidth(label) / 2 + 2, left.length === 0 || struck.length > 0];
  const middle = isFlush ? x + half : x;
  return [
    box(middle - half, y - PIP / 2, 2 * half, PIP, { fill: "paper" }, 3),
    text(middle, y, label, { fill: isLoss ? "conflict" : "muted" }),
  ];
}
