// Seeded: every form of a puzzle reads back the same, and no slip makes another puzzle unreported.

import assert from "node:assert/strict";
import { test } from "node:test";
import { FRAMES, PUZZLES } from "../support/forms.js";
import { page } from "../support/page.js";
import { seeded } from "../support/random.js";
import { attempt, summaryOf } from "../support/reading.js";

const ROUNDS = Number(process.env.ROUNDS ?? 30);

const WORD = /(?:(?<![\p{L}\p{N}-])-(?=\d))?[\p{L}\p{M}\p{N}]+|(?<=\s|^)[.?_](?=\s|$)/gu;
const wordsOf = (text) => text.match(/[\p{L}\p{N}]+/gu) ?? [];

/** The items that only one of two lists has. */
function difference(one, other) {
  const rest = [...other];
  const own = one.filter((it) => !rest.includes(it) || !rest.splice(rest.indexOf(it), 1));
  return [...own, ...rest];
}

/** By problem: whether a puzzle differs from the old only by what this one word says. */
const IS_PLAIN_EFFECT = {
  colouring(before, after, word, line) {
    const [names, edges] = [0, 1].map((part) =>
      difference(
        ...[before, after].map((it) =>
          it
            .split("|")
            [part].split(",")
            .map((it) => it.trim()),
        ),
      ),
    );
    const near = [word, ...wordsOf(line)];
    const isNear = (text) => wordsOf(text).some((it) => near.includes(it));
    const unordered = difference(
      ...[before, after].map((it) =>
        it
          .split("|")[1]
          .split(",")
          .map((edge) => edge.trim().split("~").sort().join()),
      ),
    );
    return (
      names.every(isNear) &&
      (edges.length === 0 || unordered.every((it) => it === "" || isNear(it)))
    );
  },
  sat(before, after) {
    const [clauses, literals] = [/\(.*?\)/g, /-?\w+/g].map((part) =>
      difference(before.match(part), after.match(part)),
    );
    return clauses.length <= 3 && literals.length <= 3;
  },
  sudoku(before, after, word, line) {
    const changes = [...before].flatMap((it, cell) => (it === after[cell] ? [] : it + after[cell]));
    const isEmptied =
      /[,;\t|"'] *[,;\t|"']|^[,;\t]|[,;\t]$/.test(line) || !/[.?_]|\b0|-1/.test(line);
    return (
      after === `${before} of 2` ||
      (isEmptied && String(changes) === `${Number(word).toString(17)}.`)
    );
  },
  "subset-sum": (before, after, word) =>
    String(difference(before.split(" "), after.split(" ")).filter((it) => it !== "=")) === word,
  "word-search"(before, after, word) {
    const parts = difference(...[before, after].map((it) => it.split(/[ /]/)));
    const width = (it) => [...it.split(/[ /]/)[0]].length;
    const rows = (it) => it.split(" ")[0].split("/").length;
    return (
      parts.filter(Boolean).every((it) => it === word) &&
      width(before) === width(after) &&
      Math.abs(rows(before) - rows(after)) <= 1
    );
  },
};

for (const [problem, puzzleOf] of Object.entries(PUZZLES)) {
  test(`a random ${problem} puzzle reads back the same from every form and layout`, () => {
    const random = seeded(problem.length);
    const wrong = [];
    for (let round = 0; round < ROUNDS; round++) {
      const { summary, forms } = puzzleOf(random);
      for (const input of forms.flatMap((form) => FRAMES.map((frame) => frame(form)))) {
        const read = attempt(problem, input);
        if (read.summary !== summary)
          wrong.push(
            `${JSON.stringify(input)}\n  ${summary}\n  ${read.summary ?? read.fault.message}`,
          );
      }
    }
    assert.ok(
      wrong.length === 0,
      `${wrong.length} were misread:\n${wrong.filter((_, at) => at % Math.ceil(wrong.length / 8) === 0).join("\n")}`,
    );
  });

  test(`a word more or less in a ${problem} text is refused, reported, or has only its own effect`, () => {
    const random = seeded(problem.length + 1);
    const [wrong, seen] = [[], { refused: 0, other: 0 }];
    for (let round = 0; round < ROUNDS; round++) {
      const { summary, forms } = puzzleOf(random);
      for (const form of forms.flatMap((it) => Array(8).fill(it))) {
        const words = [...form.matchAll(WORD)];
        const { 0: old, index } = random.pick(words);
        const added = random.pick([null, null, "zebra", "7", random.pick(words)[0]]);
        const input =
          form.slice(0, index) + (added ? `${added} ${old}` : "") + form.slice(index + old.length);
        const line = form.split("\n")[form.slice(0, index).split("\n").length - 1];
        const read = attempt(problem, input);
        seen[read.fault ? "refused" : "other"]++;
        if (read.fault || read.summary === summary) continue;
        const said = (notes) => notes.map(({ what, lines }) => what + lines.length);
        const isReported =
          difference(said(read.notes), said(attempt(problem, form).notes)).length > 0 &&
          read.notes.length > 0;
        if (!isReported && !IS_PLAIN_EFFECT[problem](summary, read.summary, added ?? old, line))
          wrong.push(
            `${added ? "+" : "-"}${added ?? old} ${JSON.stringify(input)}\n  ${summary}\n  ${read.summary}`,
          );
      }
    }
    assert.ok(
      wrong.length === 0,
      `${wrong.length} were silent:\n${wrong.filter((_, at) => at % Math.ceil(wrong.length / 8) === 0).join("\n")}`,
    );
    assert.ok(seen.refused > ROUNDS && seen.other > ROUNDS, JSON.stringify(seen));
  });

  test(`no damaged ${problem} text panics, and nor does a reading that it offers`, () => {
    const random = seeded(problem.length + 2);
    const scraps = [
      ..."019 \n\r\t,;:=-+|.#%()[]{}<>\"'“”‘’…pecxé¬∨İ♛😀，",
      "--",
      "//",
      "/*",
      "*/",
      "\n\n",
      "9".repeat(20),
      " or ",
      "words",
      "graph",
      "target",
      "n = ",
      "without:",
      "",
    ];
    for (let round = 0; round < ROUNDS * 10; round++) {
      for (const form of puzzleOf(random).forms) {
        const letters = [...form];
        for (let edit = 1 + random.below(4); edit > 0; edit--)
          letters.splice(
            random.below(letters.length),
            random.pick([0, 1, 1, 5, 60, 600]),
            random.pick(scraps),
          );
        const { fault, notes } = attempt(problem, letters.join(""));
        for (const { input } of fault?.readings ?? notes.flatMap((it) => it.alternative ?? [])) {
          assert.notEqual(input, letters.join("").normalize());
          attempt(problem, input);
        }
      }
    }
  });
}

test("an edge that is drawn or erased changes that edge, and keeps the rest of the text", () => {
  const random = seeded(3);
  const edgesOf = (text) =>
    summaryOf("colouring", text)
      .split("|")[1]
      .split(",")
      .map((it) => it.trim());
  for (let round = 0; round < ROUNDS / 2; round++) {
    const { summary, forms } = PUZZLES.colouring(random);
    const names = summary.split(" |")[0].split(",");
    for (const form of [
      ...forms,
      "p edge 4 2\ne 1 2\ne 2 3",
      "A-B-C-D-A",
      "Input: n = 4, edges = [[0,1],[1,2]]\nOutput: true",
      "4 3\n0 1\n1 2\n2 3",
    ]) {
      let text = `# mine\n${form}`;
      const own = forms.includes(form)
        ? names
        : summaryOf("colouring", text).split(" |")[0].split(",");
      for (let edit = 0; edit < 4; edit++) {
        const one = random.below(own.length - 1);
        const other = one + 1 + random.below(own.length - one - 1);
        let edited;
        assert.doesNotThrow(() => {
          edited = page.toggleEdge(text, one, other);
        }, text);
        assert.deepEqual(
          difference(edgesOf(text), edgesOf(edited)).filter(Boolean),
          [`${own[one]}~${own[other]}`],
          edited,
        );
        assert.ok(edited.includes("# mine"), edited);
        text = edited;
      }
    }
  }
  assert.equal(page.toggleEdge("A: B, C\nB: C", 0, 2), "A: B\nB: C");
  assert.equal(page.toggleEdge("p edge 3 1\ne 1 2", 1, 2), "p edge 3 2\ne 1 2\ne 2 3");
  assert.equal(page.toggleEdge("0 1 0\n1 0 1\n0 1 0", 0, 2), "0 1 1\n1 0 1\n1 1 0");
});

test("a given that is changed on the grid changes that cell, and keeps the rest of the text", () => {
  const random = seeded(4);
  for (let round = 0; round < ROUNDS / 2; round++) {
    const { summary, forms } = PUZZLES.sudoku(random);
    const cell = random.pick([...summary].flatMap((it, at) => (it === "." ? [] : at)));
    for (const form of forms) {
      const cleared = page.setGiven(`# mine\n${form}`, 1, cell, 0);
      assert.equal(
        summaryOf("sudoku", cleared),
        `${summary.slice(0, cell)}.${summary.slice(cell + 1)}`,
        cleared,
      );
      const restored = page.setGiven(cleared, 1, cell, Number.parseInt(summary[cell], 17));
      assert.equal(restored.replaceAll(" ", ""), `# mine\n${form}`.replaceAll(" ", ""));
    }
  }
});
