// Colouring, Sudoku, SAT and word search, and the strategies that they share.

import { expect, stateAt, test } from "./page.js";

const board = async (user) => (await user.squares()).flat();
const link = (options) => String(new URLSearchParams(options));

test("the domains shrink and come back, and each sentence says why", async ({ user }) => {
  await user.open("problem=colouring&strategy=mrv&heuristics=degree&panel=domains");
  await user.press("PageDown");
  await expect(user.status).toContainText("SA has the most open neighbours (5) and gets red");
  expect(await board(user)).toEqual([
    ...Array(2).fill("open, with green or blue left"),
    "red",
    ...Array(3).fill("open, with green or blue left"),
    "open, with red or green or blue left",
  ]);
  await expect(user.panel.getByRole("listitem")).toHaveCount(5);
  await expect(user.panel.getByRole("listitem").first()).toHaveText("SA is red, so WA cannot be.");
  await user.press("PageUp");
  await expect
    .poll(() => board(user))
    .toEqual(Array(7).fill("open, with red or green or blue left"));
});

test("a clicker walks through the revisions of one step, both ways", async ({ user }) => {
  await user.open("problem=colouring&strategy=arc-consistency&arcs=each&step=2");
  expect((await board(user))[3]).toBe("open, with red or blue left");
  await user.press("PageDown");
  await expect(user.status).toHaveText("Removal 1 of 5. SA must be blue, so Q cannot be.");
  expect((await board(user))[3]).toBe("open, with red left");
  await user.press("PageDown", "PageDown", "PageDown", "PageDown");
  await user.isAt(2);
  await user.press("PageDown");
  await user.isAt(3);
  await user.press("PageUp");
  await expect(user.status).toContainText("Removal 5 of 5");
});

test("SAT tells a forced choice from a guess, and a backjump names its cause", async ({
  user,
  page,
}) => {
  await user.open("problem=sat&strategy=mrv&step=2");
  await expect(user.strategy.locator(":checked")).toHaveText("DPLL");
  await expect(user.status).toHaveText(
    "d is forced to be true: nothing else can satisfy clause 3 (¬a ∨ d).",
  );
  expect((await board(user)).slice(0, 4)).toEqual([
    "satisfied: a is true by a guess; b is open",
    "satisfied: a is true by a guess; c is open",
    "satisfied: not a is false; d is forced true",
    "unit: not d is false; e is open",
  ]);
  await user.open("problem=sat&strategy=backjumping&step=9");
  await expect(user.status).toHaveText(
    "d ran out of values and blames only a, so the search jumps over c and back to a.",
  );
  await expect(page.getByRole("list", { name: "Marks in the tree" })).toContainText("backjump");
});

test("a word that begins a longer one is reported, and the search goes on", async ({ user }) => {
  await user.open("problem=word-search");
  await user.press("n");
  await expect(user.status).toHaveText("The path spells “car”, and may go on to a longer word.");
  await user.press("n");
  await expect(user.status).toHaveText("The path spells “care”.");
  expect((await board(user))[5]).toBe("e, letter 4 of the path");
});

test("the comparison has every strategy, in nodes", async ({ user }) => {
  await user.open("n=8&panel=compare");
  for (const nodes of ["2,057", "1,361", "769", "739", "1,948"])
    await expect(user.panel.getByRole("cell", { name: nodes, exact: true }).first()).toBeVisible();
});

test("a Sudoku is edited on its grid, and a clash is refused without a loss", async ({ user }) => {
  await user.open("problem=sudoku&panel=input");
  await user.square(0, 0).click();
  await user.press("4");
  await expect(user.alert).toContainText(
    "Row 1, column 1 cannot be 4: its column already has one.",
  );
  await user.press("2");
  await expect.poll(async () => (await board(user))[0]).toBe("given 2");
  await user.press("Control+z");
  await expect.poll(async () => (await board(user))[0]).toBe("open");
});

test("two picks join two vertices or part them", async ({ user }) => {
  await user.open("problem=colouring&panel=input");
  const pick = async (vertex) => {
    await user.square(vertex, 0).focus();
    await user.press("Enter");
  };
  for (const edges of [10, 9]) {
    await pick(5);
    await pick(6);
    await expect(user.panel).toContainText(`7 vertices, ${edges} edges`);
  }
});

test("a refused file stays in the editor, and a dropped one is read", async ({ user, page }) => {
  await user.open("problem=colouring&panel=input");
  const file = { name: "loop.txt", mimeType: "text/plain", buffer: Buffer.from("a b\nb b") };
  await page.getByLabel("Open a file").setInputFiles(file);
  await expect(user.alert).toContainText("Line 2: “b” is joined to itself");
  await page.reload();
  await expect(page.getByRole("textbox", { name: "Graph" })).toHaveValue("a b\nb b");
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["p edge 4 9\ne 1 2\ne 2 3"], "path.col"));
    return transfer;
  });
  await page.dispatchEvent("body", "drop", { dataTransfer });
  await expect(user.panel).toContainText(
    /4 vertices, 2 edges, 3 colours.*“9” is given as the number of edges/,
  );
});

test("an input too long for a link survives a reload, and travels in the offline file", async ({
  user,
  page,
  browser,
}, info) => {
  await user.open("problem=sat&panel=input");
  await user.type("Formula", "(alpha or not beta) ".repeat(2000));
  await user.click("Use this formula", "Step", "Share", "Copy link");
  await expect(user.alert).toContainText("too long for a link");
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    user.click("Save offline file"),
  ]);
  await file.saveAs(info.outputPath("long.html"));
  await page.reload();
  await expect(user.panel).toContainText("2,000 clauses");
  const other = await browser.newPage();
  await other.goto(`file://${info.outputPath("long.html")}`);
  await expect(other.locator("#panel")).toContainText("2,000 clauses");
  await expect(other.locator("#position")).toContainText("Step 1 ");
});

test("names from a file stay text in the page and in every export", async ({ user }) => {
  await user.open(
    link({
      problem: "colouring",
      input: "=1+1\t<b>&\n<b>&\ta_\\b",
      colours: 2,
      step: 3,
      panel: "export",
    }),
  );
  await expect(user.status).toContainText("<b>& gets green");
  expect(String(await user.download("CSV"))).toContain("\r\n1,'=1+1,red,");
  expect(String(await user.download("Board as SVG"))).toContain("&#60;b&#62;&#38;");
  expect(String(await user.download("Board as TikZ"))).toContain(String.raw`a\_\textbackslash{}b`);
});

for (const problem of ["colouring", "sudoku", "sat", "word-search"]) {
  test(`${problem} has Predict, solutions, both trees and a worksheet`, async ({ user, page }) => {
    await user.open(`problem=${problem}&panel=predict`);
    await user.panel.getByRole("group", { name: "Question" }).getByRole("button").first().click();
    await expect(user.panel).toContainText("Score: 1 of 1");
    await user.click("Learn", "Solutions", "Whole tree");
    await user.press("End");
    const stated = Object.fromEntries(new URLSearchParams(user.link));
    const { counts } = stateAt(
      { problem, input: stated.input, ...(stated.colours && { colours: 3 }) },
      1e6,
    );
    await expect(user.position).toContainText(`${counts.solution} of ${counts.solution} solution`);
    await expect(page.locator(".tree-caption")).toContainText(`${counts.choose + 1} of `);
    await user.click("Share", "Worksheet");
    await expect(page.locator("#sheets > *")).toHaveCount(2);
  });
}

test("a search that is too long shows its progress, and Cancel ends it", async ({ user, page }) => {
  await user.open("problem=sat&panel=input");
  await user.click("Ten birds, nine holes", "Next solution");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await user.click("Cancel");
  await expect(page.getByRole("progressbar")).toBeHidden();
  await user.isAt(0);
});

test("names that differ only in case are pointed out", async ({ user }) => {
  await user.open("problem=colouring&panel=input");
  await user.type("Graph", "WA SA\nNT sa");
  await user.click("Use this graph");
  await expect(user.panel).toContainText("“sa” and “SA” are two vertices.");
});
