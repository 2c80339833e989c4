// How word search names things, and each step in a sentence.

import { puzzleIn, remembering } from "../../setup/input.js";
import { count, format } from "../../text/numbers.js";
import { capitalise } from "../../text/phrases.js";

/** @import { DepthFirstEvent, LetterGrid, Note, Prediction, SomeEvent } from "../../../pkg/unchoose.js" */
/** @import { Problem, Spot, Values, Words } from "../../setup/problem.js" */

/** @param {string} letters In full, however many. */
const quote = (letters) => `“${letters}”`;

/** @param {string} text */
export const wordsIn = (text) =>
  text
    .split(",")
    .map((word) => word.trim())
    .filter(Boolean);

/** @param {string} text As the engine compares them. */
export const lettersOf = (text) => [...text].map((letter) => [...letter.toLowerCase()][0]);

/** A word that is listed twice keeps its first spelling. */
const distinctIn = remembering((/** @type {string[]} */ listed, /** @type {string} */ linked) => {
  const spellings = new Map();
  for (const word of linked ? wordsIn(linked) : listed) {
    const letters = lettersOf(word).join("");
    if (!spellings.has(letters)) spellings.set(letters, word);
  }
  return /** @type {string[]} */ ([...spellings.values()]);
});

/** @implements {Words} */
export class Letters {
  from = 0;
  slug = "word-search";

  /** @param {import("../../setup/setup.js").Setup} setup */
  constructor(setup) {
    /** @type {LetterGrid & { notes: Note[] }} */
    const { letters, columns, words, notes } = puzzleIn(
      "word-search",
      setup.input,
      undefined,
      setup.words !== "",
    );
    this.notes = notes;
    this.cells = lettersOf(letters);
    this.columns = columns;
    this.rows = this.cells.length / columns;
    this.list = setup.words ? wordsIn(String(setup.words)) : words;
    this.distinct = distinctIn(words, String(setup.words));
    this.longest = this.distinct.reduce((most, { length }) => Math.max(most, length), 0);
    this.subject = `${this.rows} × ${columns} letters, ${count(this.list.length, "word")}`;
  }

  /** @param {string} text */
  fill(text) {
    return text;
  }

  /** @param {number} cell */
  place(cell) {
    return `row ${Math.floor(cell / this.columns) + 1}, column ${(cell % this.columns) + 1}`;
  }

  /** @param {Values} values */
  spelt(values) {
    return values.map((cell) => (cell === null ? "" : this.cells[cell])).join("");
  }

  /** @param {Spot} spot */
  name({ value }) {
    return `the ${this.cells[value]} in ${this.place(value)}`;
  }

  /** @param {Spot} spot */
  action(spot) {
    return `adds ${this.name(spot)}`;
  }

  /** @param {Spot} spot */
  loopValue({ value }) {
    return this.place(value);
  }

  /** @param {Values} values */
  vector(values) {
    return `[${this.spelt(values)}]`;
  }

  /** @type {Words["label"]} */
  label({ parent, value }) {
    return parent ? this.cells[value] : "";
  }

  longestLabels() {
    return this.cells;
  }

  /** @param {Spot} spot A letter may stand in several cells. */
  edgeLabel({ value }) {
    return `(${Math.floor(value / this.columns) + 1},${(value % this.columns) + 1})`;
  }

  /** @type {NonNullable<Words["crossLabel"]>} */
  crossLabel(mark) {
    return this.label(mark);
  }

  /** @type {NonNullable<Words["crossReason"]>} */
  crossReason(mark, lane) {
    if (mark.state !== "conflict") return "";
    const { objection, values } = lane.failureAt(mark);
    return objection.reason === "used"
      ? "used"
      : `no ${this.spelt(values)}${this.cells[mark.value]}-`;
  }

  /** @param {number} variable */
  levelLabel(variable) {
    return String(variable + 1);
  }

  /** @param {SomeEvent} event */
  restate(event) {
    return event;
  }
}

/** @type {Problem<Letters>["narration"]["sentence"]} */
export function sentence(lane, words) {
  const event = /** @type {DepthFirstEvent | null} */ (lane.event);
  if (!event) return "Trace each word through letters that touch, using none twice.";
  const { counts } = lane.scene;
  const closing =
    counts.solution > 0
      ? `${count(counts.solution, "place")} where a word stands`
      : "no word is there";
  return (
    capitalise(describe(event, lane.scene, words)) +
    (lane.isDone ? ` The search is over: ${closing}.` : "")
  );
}

/** @type {(event: DepthFirstEvent, scene: import("../../../pkg/unchoose.js").AnyScene, words: Letters) => string} */
function describe(event, { values, facts, variable }, words) {
  const prefix = words.spelt(values);
  if (event.type === "solution")
    return `the path spells ${quote(event.word ?? "")}${variable === null ? "" : ", and may go on to a longer word"}.`;
  if (event.type === "wipeout") throw new Error("word search does not look ahead");
  const name = words.name(event);
  if (event.type === "choose")
    return `${name} makes ${quote(prefix)}, the start of ${format(facts.words)} ${facts.words === 1 ? "word" : "words"}.`;
  if (event.type === "backtrack")
    return `nothing more can follow ${quote(prefix + words.cells[event.value])}, so ${name} leaves the path.`;
  return event.reason === "used"
    ? `${name} is on the path already.`
    : `no word starts with ${quote(prefix + words.cells[event.value])}, so ${name} is a conflict.`;
}

/** @type {Problem<Letters>["lessons"]["test"]} */
export function test(lane, words) {
  const { pick, objection } = /** @type {Prediction & { pick: Spot }} */ (lane.question);
  const used = {
    label: "It is on the path already",
    guess: "used already",
    isRight: objection?.reason === "used",
  };
  const dead = {
    label: "No word starts that way",
    guess: "a dead prefix",
    isRight: objection?.reason === "prefix",
  };
  return {
    question: `Why not ${words.name(pick)}?`,
    reasons: pick.variable > 1 ? [dead, used] : [],
  };
}

/** @type {Problem<Letters>["lessons"]["traceCells"]} */
export function traceCells({ event: some, values }, _strategy, words) {
  const event = /** @type {DepthFirstEvent} */ (some);
  const cell =
    "value" in event
      ? [
          Math.floor(event.value / words.columns) + 1,
          (event.value % words.columns) + 1,
          words.cells[event.value],
        ]
      : ["", "", ""];
  return [
    ...cell.map(String),
    (event.type === "conflict" && event.reason) || "",
    event.type,
    words.vector(values),
  ];
}
