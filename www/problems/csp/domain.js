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
 * @param {{ x: number, y: number, width: number, height?: number, isFlush?: boolean }} room Its middle, unless it starts there.
 * @param {ModelWords} words
 * @param {boolean} isValueShown Its value stands elsewhere.
 * @returns {Shape[]}
 */
export function domainShapes(state, variable, room, words, isValueShown) {
  const { x, y, width, height = 0, isFlush } = room;
  const { values, domains, rejected } = state;
  const labels = words.labelsOf(variable);
  const isRejected = rejected?.variable === variable;
  const isNarrowed = domains && values[variable] === null;
  const left = isNarrowed ? domains.left[variable] : [...labels.keys()];
  const struck = isNarrowed ? domains.removed[variable] : isRejected ? [rejected.value] : [];
  const own = valueOn(state, variable);
  /** @typedef {[string, Standing][]} Pips */
  /** @type {(some: number[]) => Pips} */
  const pipsOf = (some) =>
    some.map((it) => [labels[it], struck.includes(it) ? "struck" : it === own ? "chosen" : "open"]);
  /** @param {Pips} pips */
  const widthOf = (pips) => rowWidth(pips.map(([label]) => label));
  /** @type {(pips: Pips) => Shape[] | null} In as few rows as it takes, unless there is no room. */
  function written(pips) {
    for (let down = 1; pips.length > 0 && down <= Math.max(1, height / (PIP + 1)); down++) {
      const each = Math.ceil(pips.length / down);
      const rows = Array.from({ length: down }, (_, at) => pips.slice(at * each, (at + 1) * each));
      if (rows.some((row) => widthOf(row) > width)) continue;
      return rows.flatMap((row, at) => {
        let from = isFlush ? x : x - widthOf(row) / 2;
        return row.flatMap(([label, standing]) => {
          from += pipWidth(label);
          return pip(
            label,
            standing,
            from - pipWidth(label),
            y + (at - (down - 1) / 2) * (PIP + 1),
          );
        });
      });
    }
    return null;
  }

  const all = [...new Set([...left, ...struck])].sort((one, other) => one - other);
  const whole = (isNarrowed || !domains) && written(pipsOf(all));
  if (whole) return whole;
  if (own !== null) {
    const [[label, standing]] = pipsOf([own]);
    return (!isValueShown && written([[fitText(label, width - 7), standing]])) || [];
  }
  /** @type {Pips} */
  const ranges = [left, struck]
    .filter(({ length }) => length > 0)
    .sort(([one], [other]) => one - other)
    .map((some) => [inRanges(some.map((it) => labels[it])), some === left ? "open" : "struck"]);
  const brief = (struck.length > 0 && written(ranges)) || written(pipsOf(left));
  if (brief) return brief;
  const amount = domains ? `${left.length} left` : count(left.length, "value");
  const label =
    [inRanges(left.map((it) => labels[it])), amount].find(
      (it) => it && textWidth(it) + 4 <= width,
    ) ?? `×${left.length}`;
  const half = textWidth(label) / 2 + 2;
  const middle = isFlush ? x + half : x;
  return [
    box(middle - half, y - PIP / 2, 2 * half, PIP, { fill: "paper" }, 3),
    text(middle, y, label, { fill: left.length === 0 ? "conflict" : "muted" }),
  ];
}
