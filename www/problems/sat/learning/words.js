// What the tree of clause learning says. A node is a decision, and its edge has the values forced before it.

import { Clauses } from "../words.js";
import { implicationsOf } from "./view.js";

/** @import { Mark } from "../../../draw/tree/marks.js" */
/** @import { Lane } from "../../../engine/lane.js" */
/** @import { Words } from "../../../setup/problem.js" */

/** A deeper tree has no room for a line under each node. */
const MOST_NOTED_LEVELS = 5;

/** The most letters on an edge, and in a crowded tree. */
const [MOST_LETTERS, BRIEF_LETTERS] = [20, 6];

/** @param {Mark} [mark] */
const forcedBefore = (mark) => (mark?.label?.split(" ") ?? []).slice(1).map(Number);

/** Side by side they serve both searches, so each asks which one a mark is of. */
export class Decisions extends Clauses {
  /**
   * @param {import("../../../setup/setup.js").Setup} setup
   * @param {Lane} [lane]
   */
  constructor(setup, lane) {
    super(setup);
    this.treeKeys = setup.strategy === "cdcl" ? [] : ["forcedOnEdges"];
    if (setup.versus) return;
    /** @type {Partial<Words>} */
    const alone = {
      treeTitle: "Decisions",
      nodeNoun: "decision",
      isRootUncounted: true,
      hasFreeText: true,
      brief: (text, mark) =>
        text === this.edgeLabel(mark)
          ? this.#listed(forcedBefore(mark), BRIEF_LETTERS)
          : text.replace(/^clause /, ""),
    };
    if (lane && lane.depth <= MOST_NOTED_LEVELS) alone.nodeNotes = this.#forcedHere;
    Object.assign(this, alone);
  }

  /** @type {NonNullable<Words["nodeNotes"]>} The values that have no edge yet. */
  #forcedHere = ({ id, state, isAtEnd }, lane) => {
    if (isAtEnd ? state !== "solution" : id !== lane.scene.node) return [];
    const { forced } = isAtEnd ? lane.engine.implications(lane.extent.last) : implicationsOf(lane);
    return [this.#listed(forced, MOST_LETTERS)];
  };

  /** @type {(literals: number[], letters: number) => string} As many as fit, and how many more there are. */
  #listed(literals, letters) {
    for (let shown = Math.min(literals.length, letters); ; shown--) {
      const rest = shown < literals.length ? ` +${literals.length - shown}` : "";
      const text = (
        literals
          .slice(0, shown)
          .map((it) => this.literal(it))
          .join(", ") + rest
      ).trim();
      if (text.length <= letters || shown === 0) return text;
    }
  }

  /** @param {Mark} [mark] */
  edgeLabel(mark) {
    return this.#listed(forcedBefore(mark), MOST_LETTERS);
  }

  /** @param {Mark} mark A conflict is no value. */
  crossLabel(mark) {
    return mark.label === null ? undefined : "";
  }

  /** @type {Clauses["crossReason"]} */
  crossReason(mark, lane) {
    return lane.strategy.learns
      ? `clause ${lane.failureAt(mark).facts.clause}`
      : super.crossReason(mark, lane);
  }

  longestLabels() {
    return [
      ...this.names.map((_, variable) => this.literal(-variable - 1)),
      "brief" in this ? "¬0, 0" : "",
    ];
  }
}
