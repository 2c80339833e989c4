// The trie, root on top: all of it if it fits, or else the path with the letters that could follow.

import { clamp } from "../../draw/geometry.js";
import { disc, lines, TEXT_SIZE, text } from "../../draw/shapes.js";
import { lettersOf } from "./words.js";

/** @import { TrieStop } from "../../../pkg/unchoose.js" */
/** @import { BoardState } from "../../constraints/board-state.js" */
/** @import { Rect } from "../../draw/geometry.js" */
/** @import { Colour, Shape } from "../../draw/shapes.js" */
/** @import { Letters } from "./words.js" */

/**
 * @typedef {object} Node
 * @property {string} letter
 * @property {number} level Counted from the first that is shown.
 * @property {number} column
 * @property {Node} [parent]
 * @property {"path" | "other" | "dead" | "count"} kind A count stands for letters that do not fit.
 * @property {boolean} [isWord]
 */

/** The least room for a node, across and down; and the most. */
const [COLUMN, LEVEL, WIDEST, HIGHEST] = [26, 29, 60, 72];
const [CAPTION, MOST_WORDS] = [20, 40];

/** @type {(state: BoardState, stops: TrieStop[], rect: Rect, words: Letters) => Shape[]} */
export function trieShapes({ path, rejected, colour }, stops, { x, y, width, height }, words) {
  const prefix = path.map(({ value }) => words.cells[value]);
  const tried = rejected && words.cells[rejected.value];
  const dead = tried && !stops[path.length].next.includes(tried) ? tried : null;
  const top = height >= 5 * LEVEL ? CAPTION : 0;
  const room = { columns: Math.floor(width / COLUMN), levels: Math.floor((height - top) / LEVEL) };
  if (room.columns < 2 || room.levels < 2) return [];
  const all = wholeTrie(prefix, dead, room, words);
  const { nodes, columns, levels } = all ?? alongPath(prefix, dead, stops, room, words);

  const [across, down] = [
    Math.min(WIDEST, width / columns),
    Math.min(HIGHEST, (height - top) / levels),
  ];
  const radius = clamp(Math.min(across / 2 - 4, down / 3), 10, 19);
  /** @param {Node} node */
  const centreOf = ({ column, level }) => [
    x + width / 2 + (column - (columns - 1) / 2) * across,
    y +
      top +
      radius +
      4 +
      level * Math.min(HIGHEST, (height - top - 2 * radius - 8) / (levels - 1)),
  ];
  /** @type {(node: Node) => Colour} */
  const colourOf = ({ kind }) =>
    kind === "path" ? colour : kind === "dead" ? "conflict" : "muted";
  // From under a parent to over its child, so that no edge meets a third node.
  const edges = nodes.flatMap((node) => {
    if (!node.parent) return [];
    const [[x, y], [farX, farY]] = [centreOf(node.parent), centreOf(node)];
    const style = {
      stroke: colourOf(node),
      weight: node.kind === "path" ? 3.5 : 1.25,
      dashed: node.kind === "dead",
    };
    return lines([[x, y + radius, farX, farY - radius]], style);
  });
  const marks = nodes.flatMap((node) => {
    const [[x, y], stroke, isOnPath] = [centreOf(node), colourOf(node), node.kind === "path"];
    if (node.kind === "count") return text(x, y, node.letter, { fill: "muted" });
    return [
      ...(node.isWord
        ? [disc(x, y, radius + 3, { fill: "paper", stroke: "solution", weight: 2 })]
        : []),
      disc(x, y, radius, {
        fill: isOnPath ? stroke : "paper",
        stroke,
        weight: 1.25,
        dashed: node.kind === "dead",
      }),
      text(x, y - radius / 12, node.letter, {
        fill: isOnPath ? "paper" : node.kind === "dead" ? stroke : "ink",
        size: Math.max(TEXT_SIZE, radius * 1.2),
        bold: isOnPath,
      }),
    ];
  });
  const caption = all || width < 120 ? "Trie" : "Part of the trie";
  const [middle] = centreOf(nodes.find(({ parent }) => !parent) ?? nodes[0]);
  return [...edges, ...marks, ...(top ? [text(middle, y + 8, caption, { fill: "muted" })] : [])];
}

/** @typedef {{ columns: number, levels: number }} Room */

/** @type {(prefix: string[], dead: string | null, room: Room, words: Letters) => Room & { nodes: Node[] } | null} Unless it does not fit. */
function wholeTrie(prefix, dead, room, { distinct }) {
  if (distinct.length > MOST_WORDS) return null;
  /** @type {Node[]} */
  const nodes = [];
  let leaves = 0;
  /** @type {(spellings: string[][], node: Node) => Node} */
  function grow(spellings, node) {
    const { level } = node;
    const next = [...new Set(spellings.flatMap((it) => it[level] ?? []))].sort();
    const children = next.map((letter) =>
      grow(
        spellings.filter((it) => it[level] === letter),
        {
          letter,
          level: level + 1,
          column: 0,
          parent: node,
          kind: node.kind === "path" && prefix[level] === letter ? "path" : "other",
        },
      ),
    );
    node.isWord = spellings.some(({ length }) => length === level);
    node.column = children.length
      ? (children[0].column + children[children.length - 1].column) / 2
      : leaves++;
    nodes.push(node);
    return node;
  }
  const spellings = distinct.map(lettersOf);
  const levels = 1 + Math.max(1, ...spellings.map(({ length }) => length));
  if (levels > room.levels) return null;
  grow(spellings, { letter: "", level: 0, column: 0, kind: "path" });
  // One column is spare, so a letter that leads nowhere always has a place and moves no other.
  const columns = leaves + 1;
  if (columns > room.columns) return null;
  const parent = nodes.find(({ kind, level }) => kind === "path" && level === prefix.length);
  if (dead && parent) {
    const level = prefix.length + 1;
    const [column] = Array.from({ length: 2 * columns - 1 }, (_, half) => half / 2)
      .filter((at) => nodes.every((it) => it.level !== level || Math.abs(it.column - at) >= 1))
      .sort((one, other) => Math.abs(one - parent.column) - Math.abs(other - parent.column));
    nodes.push({ letter: dead, level, column, parent, kind: "dead" });
  }
  return { nodes, columns, levels };
}

/** @type {(prefix: string[], dead: string | null, stops: TrieStop[], room: Room, words: Letters) => Room & { nodes: Node[] }} */
function alongPath(prefix, dead, stops, room, { longest }) {
  const [columns, levels] = [
    Math.min(room.columns, 7),
    Math.min(room.levels, Math.max(2, longest + 1)),
  ];
  const first = Math.max(0, stops.length + (stops[prefix.length].next ? 1 : 0) - levels);
  /** @type {Node} */
  let parent = { letter: first ? "…" : "", level: 0, column: (columns - 1) / 2, kind: "path" };
  const nodes = [parent];
  for (let depth = first; depth < stops.length; depth++) {
    const own = prefix[depth] ?? dead;
    const others = [...stops[depth].next].filter((it) => it !== own);
    const free = columns - (own ? 1 : 0);
    const kept = others.length > free ? others.slice(0, free - 1) : others;
    const row = [...kept, ...(own ? [own] : [])].sort();
    const counts = kept.length < others.length ? [`+${others.length - kept.length}`] : [];
    /** @type {Node[]} */
    const children = [...row, ...counts].map((letter, at, { length }) => ({
      letter,
      level: depth - first + 1,
      column: at + (columns - length) / 2,
      parent,
      kind:
        at === row.length
          ? "count"
          : letter !== own
            ? "other"
            : depth < prefix.length
              ? "path"
              : "dead",
      isWord: letter === prefix[depth] && stops[depth + 1].isWord,
    }));
    nodes.push(...children);
    parent = children.find(({ kind }) => kind === "path") ?? parent;
  }
  return { nodes, columns, levels };
}
