// A model as a graph: the variables come first among its vertices, and then the boxes.

import { BOLD, neighbourhood, PIP, RADIUS, whole } from "../../draw/graph/arrangement.js";
import { layOut } from "../../draw/graph/layout.js";
import { textWidth } from "../../draw/measure.js";
import { TEXT_SIZE } from "../../draw/shapes.js";
import { remembering } from "../../setup/input.js";
import { pipWidth, rowWidth } from "./domain.js";

/** @import { BoardState } from "../../constraints/board-state.js" */
/** @import { Arrangement, Figure } from "../../draw/graph/arrangement.js" */
/** @import { Frame } from "../../setup/problem.js" */
/** @import { Statement } from "./statements.js" */
/** @import { ModelWords } from "./words.js" */

/**
 * @typedef {object} Parts
 * @property {Statement[]} boxes
 * @property {Statement[]} loops On one variable, where a box for each would crowd the rest.
 * @property {Statement} [around] An alldifferent of all variables, drawn as a border.
 * @property {boolean} isOnPaper
 * @property {Map<string, Statement[]>} onEdges Those on two variables, by `pairOf`.
 */

/** @typedef {Figure & Parts} ModelFigure */

/** From the most room to the least: how wide a domain may be, and whether a box may be wider than that. */
export const LOOKS = [
  { domain: 230, spellsBoxes: true, showsValue: true },
  { domain: 150, spellsBoxes: true, showsValue: true },
  { domain: 100, spellsBoxes: true, showsValue: false },
  { domain: 100, spellsBoxes: false, showsValue: false },
  { domain: 48, spellsBoxes: false, showsValue: false },
];

const [WIDEST_BOX, MOST_WITH_UNARY_BOXES, FEWEST_IN_BORDER, MOST_UPRIGHT] = [170, 8, 6, 6];

/** The radius of a constraint on one variable. */
export const LOOP = 8;

/** No screen has room for more vertices, so their layout is not worked out. */
const MOST_WHOLE = 90;

/** @type {(one: number, other: number) => string} */
export const pairOf = (one, other) => `${Math.min(one, other)} ${Math.max(one, other)}`;

/** @type {(statement: Statement, isOnPaper: boolean) => string} For a text that does not fit. Paper has no numbered lines. */
export const markOf = ({ line, number }, isOnPaper) => (isOnPaper ? `(${number})` : `line ${line}`);

/** @param {string} text In two lines, parted at the space nearest to its middle. */
export function halved(text) {
  const spaces = [...text.matchAll(/ /g)].map(({ index }) => index);
  const off = (/** @type {number} */ at) => Math.abs(at - text.length / 2);
  const [at] = spaces.sort((one, other) => off(one) - off(other));
  return at ? [text.slice(0, at), text.slice(at + 1)] : [text];
}

/** @param {string} text Without the spaces round its signs. */
export const tight = (text) => text.replace(/ ?([-+*<>=!≠≤≥,]+) ?/g, "$1");

/** @type {(box: Statement, look: number, isOnPaper: boolean) => string[]} The lines of its text, or else its mark. */
export function boxLabel(box, look, isOnPaper) {
  const { constraints, text } = box;
  const { spellsBoxes } = LOOKS[look];
  if (constraints.length > 1) return [spellsBoxes ? "all different" : "≠"];
  const widest = spellsBoxes ? WIDEST_BOX : LOOKS[look].domain;
  return (
    [[text], halved(text), halved(text).map(tight)].find((rows) =>
      rows.every((it) => textWidth(it) <= widest),
    ) ?? [markOf(box, isOnPaper)]
  );
}

/** @type {(label: string) => number} */
export const pillWidth = (label) =>
  Math.max(2 * RADIUS, textWidth(label, TEXT_SIZE, BOLD) + (label.length > 1 ? 14 : 0));

/** @type {(neighbours: number[][], variables: number) => Figure["layout"]} An edge between variables is as long as the way through a box, and so has room for its text. */
function withLongEdges(neighbours, variables) {
  const parted = neighbours.map((others, one) =>
    others.filter((it) => Math.max(it, one) >= variables),
  );
  for (const [one, others] of neighbours.slice(0, variables).entries()) {
    for (const other of others.filter((it) => it < one)) {
      for (const end of [one, other]) parted[end].push(parted.length);
      parted.push([one, other]);
    }
  }
  if (parted.length > MOST_WHOLE) return layOut(neighbours);
  return { places: layOut(parted).places.slice(0, neighbours.length) };
}

/** @type {(layout: Figure["layout"]) => Figure["layout"]} Texts need long edges, so it stretches far, and a small one that is long stands upright. */
function filling({ places }) {
  const [width, height] = [0, 1].map((axis) => {
    const along = places.map((place) => place[axis]);
    return Math.max(...along) - Math.min(...along);
  });
  const turns = places.length > 2 && places.length <= MOST_UPRIGHT && width > 1.5 * height;
  const own = turns ? places.map(([x, y]) => [y, x]) : places;
  return { places, outline: { places: own, stretch: 3 } };
}

/** @type {(words: ModelWords, parts: Parts, pairs: number[][], key: string) => ModelFigure} */
function figureWith(words, parts, pairs, key) {
  const names = [...words.names, ...parts.boxes.map(() => "")];
  const edges = [
    ...new Map(pairs.map(([one, other]) => [pairOf(one, other), [one, other]])).values(),
  ];
  const neighbours = names.map(() => /** @type {number[]} */ ([]));
  for (const [one, other] of edges) {
    neighbours[one].push(other);
    neighbours[other].push(one);
  }
  const layout = remembering(() =>
    filling(
      parts.boxes.length > 0 ? withLongEdges(neighbours, words.names.length) : layOut(neighbours),
    ),
  );
  const domains = words.labels.map((labels, variable) => ({
    row: rowWidth(labels),
    longest: labels.reduce((one, other) => (pipWidth(other) > pipWidth(one) ? other : one)),
    hasLoop: parts.loops.some(({ scope }) => scope[0] === variable),
  }));

  /** @type {(name: string, vertex: number, look: number) => number} */
  function widthOf(name, vertex, look) {
    const box = parts.boxes[vertex - domains.length];
    if (box)
      return Math.max(...boxLabel(box, look, parts.isOnPaper).map((it) => textWidth(it))) + 14;
    const [{ domain, showsValue }, { row, longest, hasLoop }] = [LOOKS[look], domains[vertex]];
    return Math.max(
      pillWidth(showsValue ? `${name} = ${longest}` : name) + (hasLoop ? 2 * LOOP : 0),
      row <= domain ? row : Math.max(48, Math.min(pipWidth(longest) + 1, 150)),
    );
  }
  return {
    ...parts,
    names,
    edges,
    neighbours,
    key,
    get layout() {
      return layout();
    },
    looks: LOOKS.length,
    sizes: (names, look) => ({
      widths: names.map((name, vertex) => widthOf(name, vertex, look) + 3),
      above: RADIUS + 1.5,
      below: RADIUS + PIP + 3,
    }),
  };
}

/** @type {(words: ModelWords, isOnPaper: boolean) => { withBoxes: ModelFigure, plain: () => ModelFigure }} In the plain one, an edge joins each two that share a constraint. */
function figuresOf(words, isOnPaper) {
  const { statements, names } = words;
  const around = statements.find(
    ({ scope, constraints }) =>
      constraints.length > 1 && scope.length === names.length && names.length >= FEWEST_IN_BORDER,
  );
  const unary = statements.filter(({ scope }) => scope.length === 1);
  const loops = names.length > MOST_WITH_UNARY_BOXES ? unary : [];
  const boxes = statements.filter(
    (it) => it !== around && (it.scope.length > 2 || (it.scope.length === 1 && !loops.length)),
  );
  const binary = statements.filter(({ scope }) => scope.length === 2);
  const onEdges = new Map();
  for (const it of binary) {
    const pair = pairOf(it.scope[0], it.scope[1]);
    onEdges.set(pair, [...(onEdges.get(pair) ?? []), it]);
  }
  const spokes = boxes.flatMap(({ scope }, at) => scope.map((it) => [it, names.length + at]));
  const pairs = [...binary.map(({ scope }) => scope), ...spokes];
  const shared = () =>
    statements.flatMap(({ scope }) =>
      scope.flatMap((one, at) => scope.slice(0, at).map((other) => [other, one])),
    );
  return {
    withBoxes: figureWith(words, { boxes, loops, around, onEdges, isOnPaper }, pairs, "boxes"),
    plain: remembering(() =>
      figureWith(words, { boxes: [], loops: unary, onEdges, isOnPaper }, shared(), ""),
    ),
  };
}

/** @type {{ input: string, figures: ReturnType<typeof figuresOf>[] } | undefined} */
let latest;

/** @type {(words: ModelWords, isOnPaper: boolean) => ReturnType<typeof figuresOf>} */
function figures(words, isOnPaper) {
  if (latest?.input !== words.input) latest = { input: words.input, figures: [] };
  latest.figures[Number(isOnPaper)] ??= figuresOf(words, isOnPaper);
  return latest.figures[Number(isOnPaper)];
}

/** What a border leaves inside it. */
const [INSET, HEADING] = [6, 16];

/** @type {(words: ModelWords, frame: Frame, isOnPaper: boolean) => [ModelFigure, Arrangement] | null} Unless it does not fit. */
export function allOfIt(words, frame, isOnPaper) {
  const figure = figures(words, isOnPaper).withBoxes;
  const { left, top, width, cell } = frame;
  const inner = figure.around
    ? {
        ...frame,
        left: left + INSET,
        top: top + HEADING + INSET,
        width: width - 2 * INSET,
        cell: cell - HEADING - 2 * INSET,
      }
    : frame;
  const arrangement = figure.names.length <= MOST_WHOLE && whole(figure, inner);
  return arrangement ? [figure, arrangement] : null;
}

/** @type {(state: BoardState, frame: Frame, words: ModelWords, isOnPaper?: boolean) => [ModelFigure, Arrangement]} */
export function arrange({ focus, culprits, domains, values }, frame, words, isOnPaper = false) {
  const all = allOfIt(words, frame, isOnPaper);
  if (all) return all;
  const revised = domains?.arc ? words.model.constraints[domains.arc.by].scope : [];
  /** @param {number} it */
  function rank(it) {
    if (culprits.includes(it) || revised.includes(it)) return 0;
    if (domains?.removed[it].length) return 1;
    return values[it] === null ? 3 : 2;
  }
  const figure = figures(words, isOnPaper).plain();
  return [figure, neighbourhood(figure, frame, focus ?? 0, rank)];
}
