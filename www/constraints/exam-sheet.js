// A worksheet of exam questions about the person's own model, and its answer key.

import { strategiesOf } from "../engine/engine.js";
import { Lane } from "../engine/lane.js";
import { SLICE_MS } from "../engine/task.js";
import { classSets, worksheets } from "../panels/worksheet.js";
import { problemOf } from "../setup/problem.js";
import { LARGEST_SET } from "../setup/setup.js";
import { count, readWhole } from "../text/numbers.js";
import { capitalise, list } from "../text/phrases.js";
import { choice, drawing, note, table } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { postponedSentence } from "./arc-queue.js";
import { some } from "./lists.js";
import { listOf, textOf } from "./moves.js";

/** @import { Exam } from "../../pkg/unchoose.js" */
/** @import { SheetSource } from "../export/class-set.js" */
/** @import { Children } from "../ui/dom.js" */
/** @import { ConstraintWords } from "./problem.js" */

/** @type {(exam: Exam, words: ConstraintWords) => string[]} */
function questionsOf({ moves, isFromStart }, words) {
  const after = moves.length > 0 ? `After ${listOf(moves, words)}` : "At the start";
  return [
    `${after}, ${words.fill("what does forward checking remove from each open {variable}? Fill in the table.")}`,
    words.fill("Which {variable} does MRV then take next? On a tie, keep to the usual order."),
    `${isFromStart ? "Start again, with nothing assigned" : "Go on from question 1"}. Enforce arc consistency, and list what is left in the table. If a domain runs empty, say only that.`,
  ];
}

/** @type {(exam: Exam, words: ConstraintWords) => string[]} */
function answersOf({ tightest, fewest, consistent }, words) {
  const [first, ...tied] = tightest.map((it) => words.variableName(it));
  const tie = tied.length > 0 ? ` It ties with ${list.format(tied)}, and comes first.` : "";
  return [
    "See the table.",
    first === undefined
      ? words.fill("None: every {variable} has a {value}.")
      : fewest === 0
        ? `None: ${first} has nothing left, so this is a dead end.`
        : `${first}, with ${some(fewest, "value", words)} left.${tie}`,
    consistent ? "See the table." : "A domain runs empty, so no solution lies this way.",
  ];
}

/** @type {(exam: Exam, words: ConstraintWords, isKey: boolean) => HTMLElement} */
function domainsTable({ moves, ruledOut, removed, consistent, isFromStart }, words, isKey) {
  const rows = words.names.map((name, variable) => {
    const names = words.valueNamesOf(variable);
    const listed = (/** @type {number[]} */ values) =>
      values.map((it) => names[it]).join(", ") || "nothing";
    const move = moves.find((it) => it.variable === variable && !it.isStruck);
    const given = move && `(given ${names[move.value]})`;
    const gone = isKey && ruledOut[variable].length > 0;
    return [
      name,
      `${names.join(", ")}${gone ? ` (ruled out first: ${listed(ruledOut[variable])})` : ""}`,
      given || (isKey ? listed(removed[variable]) : ""),
      (!isFromStart && given) || (isKey ? (consistent ? listed(consistent[variable]) : "–") : ""),
    ];
  });
  const terms = ["{variable}", "{values}"].map((it) => capitalise(words.fill(it)));
  return table(
    "Domains",
    [...terms, "1. Forward checking removes", "3. Arc consistency leaves"],
    rows,
  );
}

/** @type {NonNullable<import("../panels/worksheet.js").KindOfSet["pages"]>} */
function examPages({ setup, options: { heuristics: _, hand, ...options }, place }) {
  const problem = problemOf(setup);
  // The picture and the rules are those of the bare model.
  const bare = new Lane(problem, { ...options, strategy: strategiesOf(problem.id)[0] });
  const lane = new Lane(problem, { ...options, hand, strategy: "forward-checking" });
  /** @type {ConstraintWords} */
  const words = problem.words(setup, bare);
  const exam = /** @type {Exam} */ (lane.engine.exam());
  const { subject, task, listing } = problem.lessons.sheet(bare, words);
  const picture = listing ? null : problem.board.printed(bare, words);
  for (const it of [bare, lane]) it.dispose();

  const rules = [
    ...(words.notation?.(true) ?? []),
    exam.ruledOut.some((it) => it.length > 0)
      ? words.fill(
          "Apply the constraints on one {variable} first. Do not list what they rule out as removed by forward checking.",
        )
      : "",
    words.fill(
      "Forward checking removes each {value} that would break a rule with what is assigned already. It takes no account of other open {variables}.",
    ),
    postponedSentence(exam.postponed, words),
  ];
  const [questions, answers] = [questionsOf(exam, words), answersOf(exam, words)];
  /** @type {(name: string, aside: string, ...content: Children[]) => HTMLElement} */
  const page = (name, aside, ...content) =>
    el(
      "section",
      { class: "worksheet exam" },
      el("h2", {}, name && el("b", {}, name), `Exam questions: ${subject}`, el("span", {}, aside)),
      ...content,
      place && el("small", {}, `${problem.title}, ${place.set}, sheet ${place.number}`),
    );
  return {
    sheet: page(
      place ? `Sheet ${place.number}` : "",
      "Name: ____________________",
      el("p", {}, task),
      el(
        "ul",
        {},
        rules.map((rule) => rule && el("li", {}, rule)),
      ),
      picture
        ? el("div", { class: "pictures" }, drawing(picture, "Board"))
        : el("pre", {}, listing),
      el(
        "ol",
        {},
        questions.map((it, index) => el("li", {}, it, index === 1 && " ____________")),
      ),
      domainsTable(exam, words, false),
    ),
    key: page(
      place ? `Key to sheet ${place.number}` : "Answer key",
      "",
      el(
        "ol",
        {},
        questions.map((it, index) => el("li", {}, `${it} `, el("b", {}, answers[index]))),
      ),
      domainsTable(exam, words, true),
    ),
  };
}

/** @type {(lane: Lane, words: ConstraintWords, number: number) => SheetSource} */
function examSet({ engine, strategy }, words, number) {
  const sheets = engine.examSet(number);
  const shown = strategy.looksAhead ? {} : { strategy: "forward-checking" };
  return {
    take() {
      const moves = sheets?.take(SLICE_MS);
      const hand = moves?.map((it) => textOf(it, words));
      return moves && { change: { ...shown, hand, step: 0 }, set: `exam set ${number}` };
    },
    shortage: (made) =>
      `${made === 0 ? "No sheet" : `Only ${count(made, "different sheet")}`} could be made. Each needs assignments of its own that leave something open, and no domain empty.`,
  };
}

/** @type {[string, string][]} */
export const QUESTIONS = [
  ["trace", "Trace the search"],
  ["exam", "Exam questions"],
];

export const worksheetWithExam = worksheets((app) => {
  const { store, player } = app;
  const { setup, lane } = store;
  const first = choice("Task", QUESTIONS, String(setup.questions), (questions) =>
    player.show({ questions }),
  );
  if (setup.questions !== "exam") return { ...classSets(app), first };
  return {
    first,
    what: `What forward checking removes, what MRV takes next, and what arc consistency leaves${lane.options.hand ? ", after your moves by hand" : ""}.`,
    pages: examPages,
    about: [
      note(
        "Each sheet asks about this problem after assignments of its own. The same number always gives the same set.",
      ),
    ],
    label: "Class set",
    number: setup.sheets || 1,
    open(text) {
      const sheets = readWhole(text, "The set", 1, LARGEST_SET);
      return {
        named: { sheets },
        source: examSet(lane, /** @type {ConstraintWords} */ (store.words), sheets),
      };
    },
  };
});
