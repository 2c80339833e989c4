// Says in one line what a text was read as, and checks tables of such cases.

import assert from "node:assert/strict";
import { readInput } from "unchoose";

export const SUMMARIES = {
  colouring({ names, neighbours }) {
    const edges = neighbours.flatMap((others, one) =>
      others.filter((other) => other > one).map((other) => `${names[one]}~${names[other]}`),
    );
    return `${names.join(",")} | ${edges.join(", ")}`.trim();
  },
  csp: ({ variables, constraints }) =>
    [
      variables.map(({ name, values }) => `${name}:${values}`).join(" "),
      ...constraints.map(({ text }) => text),
    ].join(" | "),
  "exact-cover": ({ items, primary, options, names, isNamed }) =>
    [
      items.map((item, at) => (at === primary ? `| ${item}` : item)).join(" "),
      ...options.map(
        (option, at) => (isNamed ? `${names[at]}:` : "") + option.map((it) => items[it]).join(" "),
      ),
    ].join(" / "),
  sat: ({ names, clauses }) =>
    clauses
      .map((clause) => clause.map((it) => (it < 0 ? "-" : "") + names[Math.abs(it) - 1]).join(" "))
      .map((clause) => `(${clause})`)
      .join(""),
  sudoku: ({ cells, puzzles }) =>
    cells.map((cell) => (cell ? cell.toString(17) : ".")).join("") +
    (puzzles > 1 ? ` of ${puzzles}` : ""),
  "subset-sum": ({ numbers, target }) =>
    numbers.join(" ") + (target === null ? "" : ` = ${target}`),
  "word-search": ({ letters, columns, words }) =>
    `${letters.match(new RegExp(`.{${columns}}`, "gu")).join("/")} | ${words.join(" ")}`,
};

export const summaryOf = (problem, input, options) =>
  SUMMARIES[problem](readInput({ problem, input, ...options }));

/** `{ summary, notes }`, or `{ fault }`. */
export function attempt(problem, input, options) {
  try {
    const read = readInput({ problem, input, ...options });
    return { summary: SUMMARIES[problem](read), notes: read.notes };
  } catch (fault) {
    assert.equal(fault.name, "RangeError", `${fault.stack}\n${input}`);
    return { fault };
  }
}

/** A case has a note that matches, or with `QUIET` has none. */
export const QUIET = Symbol();

/**
 * A case is a text, then what it is read as, and perhaps a pattern for its notes. Or it is a text,
 * a pattern for its refusal, and what each reading that the refusal offers is read as.
 */
export function assertCases(problem, cases) {
  const wrong = [];
  for (const [typed, expected, ...more] of cases) {
    for (const input of [typed, `\ufeff${typed.replaceAll("\n", "\r\n")}\r\n`]) {
      const { summary, notes, fault } = attempt(problem, input);
      const said = notes?.map((it) => `${it.lines} "${it.excerpt}" ${it.what}`).join(" ");
      const offered = (fault?.readings ?? notes.flatMap((it) => it.alternative ?? []))
        .map(({ input }) => attempt(problem, input))
        .map((it) => it.summary ?? it.fault.message);
      const [pattern, ...readings] = expected instanceof RegExp ? [null, ...more] : more;
      const isRight =
        (expected instanceof RegExp ? expected.test(fault?.message) : summary === expected) &&
        (pattern === QUIET ? said === "" : !pattern || pattern.test(said)) &&
        readings.every((it, index) => offered[index] === it);
      if (isRight) continue;
      const found = [fault?.message ?? summary, said, ...offered].filter(Boolean).join("\n      ");
      wrong.push(`${JSON.stringify(input)}\n    wanted ${expected}\n    found ${found}`);
      break;
    }
  }
  assert.ok(wrong.length === 0, wrong.join("\n"));
}
