// Every board can be read: on three screens, in a file and on a worksheet.

import { existsSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { bundle } from "../../build/bundle.js";
import { STRAINING } from "../support/board-inputs.js";
import { expect, test } from "./page.js";

const STEPS = [0, 3, 11, 40];

/** Strategies that draw the same marks as one of the others. */
const ALIKE = ["mrv", "backjumping", "permutations"];

async function load(page) {
  const wasm = gzipSync(readFileSync("pkg/optimised.wasm"), { level: 1 }).toString("base64");
  const code = await bundle("tests/support/board-faults.js", "esm", { worker: "" });
  return page.evaluate(
    async ([code, wasm]) => {
      window.boards = await import(
        URL.createObjectURL(new Blob([code], { type: "text/javascript" }))
      );
      return window.boards.start(wasm);
    },
    [code, wasm],
  );
}

test("no text on a board overflows, overlaps or is cut, and no edge meets a vertex", async ({
  page,
}) => {
  const problems = await load(page);
  const setups = [];
  for (const { id, strategies } of problems) {
    const file = `www/problems/${id}/examples.js`;
    // Python's examples need its own page, and have their own tests.
    const examples =
      existsSync(file) && id !== "python" ? (await import(`../../${file}`)).EXAMPLES : [{}];
    for (const example of [...examples, ...(STRAINING[id] ?? [])])
      for (const strategy of example.strategy
        ? [example.strategy]
        : strategies.filter((it) => !ALIKE.includes(it)))
        setups.push({ ...example, problem: id, strategy });
  }
  // A model may have other pictures than the one that it opens with.
  for (const { input, title } of (await import("../../www/problems/csp/examples.js")).EXAMPLES)
    for (const picture of ["graph", "table"])
      setups.push({
        title: `${title} as a ${picture}`,
        problem: "csp",
        input,
        picture,
        strategy: "forward-checking",
      });
  const faults = await page.evaluate(
    ([setups, steps]) =>
      setups.flatMap(({ title, ...setup }) =>
        [...boards.picturesOf(setup, steps)].flatMap((picture) =>
          boards
            .faultsIn(picture)
            .slice(0, 1)
            .map(
              (fault) =>
                `${setup.problem}, ${title}, ${setup.strategy}, step ${picture.step}, ${picture.where}: ${fault}`,
            ),
        ),
      ),
    [setups, STEPS],
  );
  expect(faults).toEqual([]);
});

test("a graph of classroom size is drawn whole, with whole names", async ({ page }) => {
  await load(page);
  for (const { title, ...example } of STRAINING.colouring) {
    const missing = await page.evaluate(
      (setup) =>
        [...boards.picturesOf(setup, [0])]
          .filter(
            ({ where, words }) =>
              where === "file" || (where === "projector" && words.names.length <= 30),
          )
          .flatMap(({ shapes, words }) =>
            words.names.filter((name) => !shapes.some(({ text }) => text === name)),
          ),
      { ...example, problem: "colouring" },
    );
    expect(missing, title).toEqual([]);
  }
});

test("a model's picture follows from its text", async ({ page }) => {
  await load(page);
  const textsOf = (input, step, more = {}) =>
    page.evaluate(
      ([setup, step]) => {
        const [{ words, shapes }] = [...boards.picturesOf(setup, [step])];
        return { pictures: words.pictures, texts: shapes.filter(({ text }) => text) };
      },
      [{ problem: "csp", input, ...more }, step],
    );
  const corner = "X in {cat, dog}\nY in {toe, gum}\n(X, Y) in";
  for (const [input, pictures] of [
    ["a1..a3, b1..b3, c1..c3 in 0..1", ["grid", "graph"]],
    ["x11..x13, x21..x23, x31..x33 in 1..9", ["grid", "graph"]],
    ["r1c1, r1c2, r2c1, r2c2 in 1..9", ["graph", "grid"]],
    ["x10..x25 in 1..9", ["graph"]],
    ["A, B, C in 1..3\nalldifferent(A, B, C)", ["graph", "table"]],
    [`${corner} {(cat, toe), (dog, gum)}`, ["crossword", "graph"]],
    [`${corner} {(cat, gum), (dog, toe)}`, ["graph"]],
  ])
    expect((await textsOf(input, 0)).pictures, input).toEqual(pictures);

  const houses = await textsOf("Ann, Bob in 1..3\nalldifferent(Ann, Bob)\nBob > 2", 4, {
    picture: "table",
  });
  const across = (name) => houses.texts.find(({ text, bold }) => bold && text === name).x;
  expect(across("Ann")).toBeCloseTo(across("1"));
  expect(across("Bob")).toBeCloseTo(across("3"));

  const clash = await textsOf(
    `${corner} {(cat, toe), (dog, gum)}`.replace("toe, gum", "gum, toe"),
    2,
  );
  expect(clash.texts).toContainEqual(expect.objectContaining({ text: "t/g", fill: "conflict" }));

  const jobs = await textsOf("Axle, Wheel in 1..27\nAxle + 10 <= Wheel", 0, {
    strategy: "arc-consistency",
  });
  const inkOf = (range) => jobs.texts.find(({ text }) => text === range).fill;
  expect(["1..10", "11..27"].map(inkOf)).toEqual(["conflict", "ink"]);
});

test("a short list of words is whole on a phone", async ({ page }) => {
  await load(page);
  const words = "prune pruned stack track node seek trees";
  const texts = await page.evaluate(
    (input) =>
      [...boards.picturesOf({ problem: "word-search", input }, [9])]
        .find(({ where }) => where === "phone")
        .shapes.map(({ text }) => text),
    `PRUN\nTSEE\nACKD\nRTNO\n\nwords: ${words}`,
  );
  expect(texts).toEqual(expect.arrayContaining(words.split(" ")));
});

test("a graph keeps one arrangement under every strategy, on the stage and in a file", async ({
  page,
}) => {
  await load(page);
  const names = [
    "Lower Saxony",
    "Rhineland-Palatinate",
    "Mecklenburg-Vorpommern",
    "Baden-Württemberg",
    "North Rhine-Westphalia",
    "Saxony-Anhalt",
    "Hesse",
  ];
  const edges = "02 04 05 06 31 36 16 14 46 25"
    .split(" ")
    .map(([one, other]) => `"${names[one]}" - "${names[other]}"`);
  const pictures = await page.evaluate(
    (input) =>
      ["backtracking", "forward-checking"].flatMap((strategy) =>
        [...boards.picturesOf({ problem: "colouring", input, colours: 3, strategy }, [0])]
          .filter(({ where }) => ["projector", "file", "sheet"].includes(where))
          .map(({ shapes }) => shapes.filter(({ bold }) => bold)),
      ),
    [`vertices: ${names.map((it) => `"${it}"`).join(", ")}`, ...edges].join("\n"),
  );
  const shares = (labels, axis) => {
    const along = labels.map((it) => it[axis]);
    const [least, most] = [Math.min(...along), Math.max(...along)];
    return along.map((it) => (it - least) / (most - least));
  };
  for (const labels of pictures)
    for (const axis of ["x", "y"])
      for (const [at, share] of shares(labels, axis).entries())
        expect(Math.abs(share - shares(pictures[0], axis)[at]), names[at]).toBeLessThan(0.2);
});

test("each picture is titled by what it is", async ({ user, page }) => {
  await user.open();
  for (const [link, name] of [
    ["problem=colouring", "Map"],
    ["problem=colouring&input=a+b", "Graph"],
    ["problem=sat", "Clauses"],
    ["problem=sudoku", "Grid"],
    ["problem=subset-sum", "Numbers"],
    ["n=5", "Board"],
  ]) {
    await user.editAddress(link);
    await expect(page.getByRole("heading", { name, exact: true })).toBeVisible();
    await expect(page.getByRole("grid", { name, exact: true })).toBeAttached();
  }
});

test("a word is listed as found from its step on, and as missing only at the end", async ({
  user,
}) => {
  await user.open("problem=word-search&panel=solutions");
  await user.press("End");
  await expect(user.panel).toContainText(
    "5 words: 4 found, 1 missing. Found: car, care, cat, ten. Missing: cow.",
  );
  await expect(user.panel.getByRole("link")).toHaveText([/car$/, /care$/, /cat$/, /ten$/]);
  await user.editAddress("problem=word-search&panel=solutions&step=5&ahead=hidden");
  await expect(user.panel).toContainText(
    "5 words: 1 found so far. Found: car. Not found yet: cat, care, cow, ten.",
  );
  await user.click("Share", "Export");
  expect(String(await user.download("Board as SVG"))).toContain(">5 words: 1 found so far<");
});
