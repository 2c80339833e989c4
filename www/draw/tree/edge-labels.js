// How an edge and its label keep out of each other's way.

import { clamp, clipLine, contains, inkOf, overlap, padded } from "../geometry.js";
import { textWidth } from "../measure.js";
import { text } from "../shapes.js";
import { boxOf } from "./captions.js";
import { halfHeightOf } from "./node.js";
import { overOf } from "./texts.js";

/** @import { Rect } from "../geometry.js" */
/** @import { Text } from "../shapes.js" */
/** @import { Look, Placed } from "./node.js" */

/** On a lower level, a label could belong to either of two edges. */
const LOWEST_LEVEL = 40;

/** Less of an edge than this would look like a bump on its node. */
const SHORTEST_PIECE = 3;

/** @param {Text} label The room that edges leave it. */
export const clearingOf = (label) => padded(inkOf(label), 4, 4);

/** @type {(line: number[], rect: Rect) => number[][]} What is left of a line that passes under a label. */
export function outside(line, rect) {
  const inner = clipLine(line, rect);
  if (!inner) return [line];
  return [
    [line[0], line[1], inner[0], inner[1]],
    [inner[2], inner[3], line[2], line[3]],
  ].filter(([x, y, farX, farY]) => Math.hypot(farX - x, farY - y) > SHORTEST_PIECE);
}

/**
 * An edge to a mark with a label over it runs straight to the mark, past the label or under it.
 * If something is in the way, it goes to the top of the label and down from there.
 * @type {(from: number[], child: Placed, label: Text, obstacles: Rect[], look: Look) => number[][]}
 */
export function labelledEdge(from, { mark, x, y }, label, obstacles, look) {
  const own = clearingOf(label);
  const top = y - (mark.nodes > 0 ? halfHeightOf(look) : 7);
  const isClear = (/** @type {number[]} */ line) => !obstacles.some((it) => clipLine(line, it));
  const [toCentre, toTop] = [y, top].map((end) => [...from, x, end]);
  if (mark.nodes > 0 && !clipLine(toCentre, own) && isClear(toCentre)) return [toCentre];
  if (isClear(toTop)) return outside(toTop, own);
  const head = [x, own.y];
  return [[...from, ...head], ...outside([...head, x, top], own)];
}

/**
 * Where a level has no room for the labels of all its edges, that of the current path may still
 * stand beside its edge. Only the faintest edges give way to it.
 * @param {{ child: Placed, edge: number[] }[]} path
 * @param {Look} look
 * @param {Rect} area
 * @param {{ placed: Placed[], strokes: number[][], texts: Text[] }} drawn
 */
export function pathLabels(path, look, area, drawn) {
  if (look.level < LOWEST_LEVEL || path.length === 0) return [];
  const taken = [...drawn.texts.map(inkOf), ...drawn.placed.map((it) => boxOf(it, look))];
  return path.flatMap(({ child, edge: [fromX, fromY, toX, toY] }) => {
    const label = overOf(child.mark, look);
    if (!label) return [];
    const above =
      drawn.placed.find(({ mark }) => mark === child.mark.parent)?.y ?? child.y - look.level;
    const [y, half] = [(above + child.y) / 2, textWidth(label) / 2];
    /** @param {number} y */
    const xAt = (y) => fromX + (toX - fromX) * clamp((y - fromY) / (toY - fromY), 0, 1);
    const passes = [xAt(y - 8), xAt(y + 8)];
    const free = [9, look.radius + 5]
      .flatMap((gap) => [Math.max(...passes) + gap + half, Math.min(...passes) - gap - half])
      .map((x) => text(x, y, label, { fill: "ink" }))
      .find((it) => {
        const room = clearingOf(it);
        return (
          contains(area, room) &&
          !taken.some((other) => overlap(other, room) > 0) &&
          !drawn.strokes.some((line) => clipLine(line, room))
        );
      });
    return free ?? [];
  });
}
