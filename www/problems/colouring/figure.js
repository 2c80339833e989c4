// How much room the vertices take, and which of them are shown.

import { clamp } from "../../draw/geometry.js";
import { BOLD, neighbourhood, PADDING, PIP, RADIUS, whole } from "../../draw/graph/arrangement.js";
import { textWidth } from "../../draw/measure.js";
import { TEXT_SIZE } from "../../draw/shapes.js";

/** @import { BoardState } from "../../constraints/board-state.js" */
/** @import { Arrangement, Figure } from "../../draw/graph/arrangement.js" */
/** @import { Frame } from "../../setup/problem.js" */
/** @import { Colours } from "./words.js" */

/** @type {(words: Colours) => number} */
export const pipWidth = ({ valueLabels }) => (valueLabels.length > 9 ? 21 : PIP);

/** @type {(words: Colours, makesRoom: boolean) => Figure} */
export const figureOf = ({ layout, names, edges, graph, valueLabels }, makesRoom) => ({
  layout,
  names,
  edges,
  neighbours: graph.neighbours,
  key: `${valueLabels.length} ${makesRoom}`,
  looks: 1,
  sizes(names) {
    const { length } = valueLabels;
    const value = Math.max(...valueLabels.map((it) => textWidth(`=${it}`, TEXT_SIZE, BOLD)));
    const pips = makesRoom ? clamp(length > 5 ? 4 : length, 3, 5) * PIP + 6 : 0;
    return {
      widths: names.map(
        (name) => Math.max(pips, textWidth(name, TEXT_SIZE, BOLD) + value + PADDING) + 3,
      ),
      above: RADIUS + 1.5,
      below: RADIUS + (makesRoom ? PIP + 3 : 1.5),
    };
  },
});

/** @type {(state: BoardState, frame: Frame, words: Colours) => Arrangement} */
export function arrange({ focus, culprits, domains, values, makesRoom }, frame, words) {
  /** @param {number} it */
  function rank(it) {
    if (culprits.includes(it) || domains?.arc?.by === it) return 0;
    if (domains?.removed[it].length) return 1;
    return values[it] === null ? 3 : 2;
  }
  const figure = figureOf(words, makesRoom);
  return whole(figure, frame) ?? neighbourhood(figure, frame, focus ?? 0, rank);
}
