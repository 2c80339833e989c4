// A whole graph in small: a thumbnail, or beside one vertex and its neighbours.

import { count } from "../../text/numbers.js";
import { clamp, transformed } from "../geometry.js";
import { box, disc, dot, lines, polygons, text } from "../shapes.js";
import { kept } from "./arrangement.js";
import { fitted } from "./layout.js";
import { clearest } from "./placing.js";

/** @import { Rect } from "../geometry.js" */
/** @import { Colour, Shape } from "../shapes.js" */
/** @import { Arrangement, Figure } from "./arrangement.js" */

/** Untangling more dots than this takes longer than it is worth. */
const MOST_TIDIED = 60;

/** @type {(figure: Figure, arrangement: Arrangement, fills: Colour[], plural: string) => Shape[]} What goes round a neighbourhood. */
export function surroundings(
  figure,
  { centre, vertices, overview, room: { rect } },
  fills,
  plural,
) {
  if (centre === undefined) return [];
  const [shown, all] = [vertices.length - 1, figure.neighbours[centre].length];
  /** @type {(over: Rect, caption: string) => Shape} */
  const heading = ({ x, y, width }, caption) =>
    text(x + width / 2, y - 11, caption, { fill: "muted" });
  return [
    heading(rect, `${shown < all ? `${shown} of ` : ""}${count(all, "neighbour")}`),
    ...(overview
      ? [
          heading(overview, `All ${fills.length} ${plural}`),
          ...inSmall(figure, fills, overview, "faint", centre),
        ]
      : []),
  ];
}

/** @type {(figure: Figure, fills: Colour[], rect: Rect, stroke: Colour, ringed?: number) => Shape[]} All of it, with dots for vertices. */
export function inSmall(figure, fills, { x, y, width, height }, stroke, ringed) {
  const { layout, edges } = figure;
  const size = clamp(Math.sqrt((width * height) / fills.length) / 2.8, 3, 14);
  const inset = layout.borders ? 2 : size / 2 + 4;
  const shapes = [box(0, 0, width, height, { fill: "paper", stroke })];
  const rect = { x: inset, y: inset, width: width - 2 * inset, height: height - 2 * inset };
  const { places: plain, borders } = fitted(layout, rect);
  if (borders) {
    const regions = borders.map((border, region) =>
      polygons([border], { fill: fills[region], stroke: "muted", weight: 0.5 }),
    );
    return transformed([...shapes, ...regions], 1, { x, y });
  }
  const { places, routes } = kept(figure, ["small", width, height], () => {
    const room = {
      rect: { x: 4, y: 4, width: width - 8, height: height - 8 },
      widths: fills.map(() => size),
      above: size / 2,
      below: size / 2,
      edges,
    };
    const routes = edges.length > 400 ? [] : edges.map((ends) => ends.flatMap((it) => plain[it]));
    return (
      (fills.length <= MOST_TIDIED && clearest(layout, room, size / 2)) || {
        places: plain,
        routes,
      }
    );
  });
  const dots = places.map(([x, y]) => dot(x, y));
  return transformed(
    [
      ...shapes,
      lines(routes, { stroke: "faint", weight: 0.8 }),
      lines(dots, { stroke: "muted", weight: size }),
      ...[...new Set(fills)].map((fill) =>
        lines(
          dots.filter((_, it) => fills[it] === fill),
          { stroke: fill, weight: size - clamp(size / 6, 0.6, 1.6) },
        ),
      ),
      ...(ringed === undefined
        ? []
        : [
            disc(places[ringed][0], places[ringed][1], size / 2 + 2, {
              stroke: "path",
              weight: 2.5,
            }),
          ]),
    ],
    1,
    { x, y },
  );
}
