// The texts of a whole tree that is small enough to have them.

import { contains, inkOf, overlap, padded } from "../geometry.js";
import { text } from "../shapes.js";
import { yOf } from "./spacing.js";
import { LINE, textsOf } from "./texts.js";
import { isInView, xOf } from "./whole.js";

/** @import { Text } from "../shapes.js" */
/** @import { Mark } from "./marks.js" */
/** @import { Texts, Writing } from "./texts.js" */
/** @import { Plot } from "./whole.js" */

const MOST_MARKS = 64;

/** From the centre of a dot to a text beside it. */
const BESIDE = 11;

/** @type {(x: number, y: number, line: string, side: number, style?: Partial<Text>) => Text} To the left, centred, or to the right. */
const beside = (x, y, line, side, style) =>
  text(x + side * BESIDE, y, line, {
    fill: "ink",
    halo: true,
    anchor: side < 0 ? "end" : side > 0 ? "start" : "middle",
    ...style,
  });

/**
 * A level has all its texts of one kind or none, so that none can be taken for a neighbour's.
 * @type {(marks: Mark[], plot: Plot, of: Pick<Writing, "lane" | "words">) => Text[]}
 */
export function wholeTexts(marks, plot, { lane, words }) {
  if (!words.hasFreeText || marks.length > MOST_MARKS || plot.spacing.level < 2 * LINE) return [];
  const area = { x: 0, y: 0, width: plot.width, height: plot.height };
  /** @param {Mark} mark */
  const pointOf = ({ x, id }) => ({ x: xOf(plot, x), y: yOf(plot.spacing, id.length) });
  const shown = marks.filter((mark) => isInView(plot, pointOf(mark).x));
  const depths = [...new Set(shown.map(({ id }) => id.length))];
  let taken = shown.map((mark) => padded({ ...pointOf(mark), width: 0, height: 0 }, 6, 6));

  /** @type {((mark: Mark, texts: Texts) => Text[])[]} For each kind of text, the places that it may take. */
  const kinds = [
    (mark, { label }) => {
      const { x, y } = pointOf(mark);
      const bold = { bold: true };
      return [beside(x, y, label, 1, bold), beside(x, y, label, -1, bold)];
    },
    (mark, { over }) => {
      const [to, from] = [pointOf(mark), pointOf(mark.parent ?? mark)];
      const [x, y] = [(to.x + from.x) / 2, (to.y + from.y) / 2];
      return [Math.sign(Math.round(to.x - from.x)) || -1, 0].map((it) => beside(x, y, over, it));
    },
    (mark, { under }) => {
      const [{ x, y }, line] = [pointOf(mark), under.join(", ")];
      const below = mark.parent ? y + LINE + 2 : y;
      return (mark.parent ? [0, 1, -1] : [1, -1]).map((side) =>
        beside(x, below, line, side, { fill: "muted" }),
      );
    },
  ];

  /** @type {(depth: number, placesOf: (typeof kinds)[0], isBrief: boolean) => Text[] | null} */
  function level(depth, placesOf, isBrief) {
    /** @type {Writing} */
    const writing = { lane, words, label: "choice", most: Infinity, isBrief };
    const [inks, placed] = [[...taken], /** @type {Text[]} */ ([])];
    for (const mark of shown.filter(({ id }) => id.length === depth)) {
      const places = placesOf(mark, textsOf(mark, writing, { over: true, under: "all" }));
      if (!places[0].text) continue;
      const free = places.find(
        (it) => contains(area, inkOf(it)) && !inks.some((ink) => overlap(ink, inkOf(it)) > 0),
      );
      if (!free) return null;
      placed.push(free);
      inks.push(padded(inkOf(free), 5, 1));
    }
    taken = inks;
    return placed;
  }
  return kinds.flatMap((kind) =>
    depths.flatMap((depth) => level(depth, kind, false) ?? level(depth, kind, true) ?? []),
  );
}
