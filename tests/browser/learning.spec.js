// Clause learning, as a lecturer and a student meet it.

import { EXAMPLES } from "../../www/problems/sat/examples.js";
import { dimacs, firstUnfounded, pigeons, readProof } from "../support/learning.js";
import { expect, test } from "./page.js";

const linkTo = (input, rest = "") =>
  `${new URLSearchParams({ problem: "sat", input, strategy: "cdcl" })}&${rest}`;
const example = (words) => EXAMPLES.find(({ title }) => title.includes(words)).input;
const SLIDE = example("worth learning");

/** The row of the picture in words that has this heading. */
const said = (user, heading) =>
  user.page.locator(".board-table tbody tr", {
    has: user.page.getByText(heading, { exact: true }),
  });

test("Step walks an analysis both ways, and a link keeps its place", async ({ user }) => {
  await user.open(linkTo(SLIDE, "step=8"));
  await expect(user.status).toHaveText(/clause 6 \(¬f ∨ ¬g\) is false: a conflict at level 3/);
  await expect(said(user, "Trail")).toContainText("Level 1: a and b. Level 2: c. Level 3: d, e, f");
  await user.click("Walk the analysis");
  const parts = [
    [/starts at the conflict/, "from f and g"],
    [/g, was forced by clause 5 .* gives ¬e ∨ ¬f\. It has 2 literals/, "from e and f"],
    [/f, was forced by clause 4 .* gives ¬b ∨ ¬e\. It has only one/, "from b and e"],
    [/from the decision d to the conflict goes through e/, "implication point is e"],
  ];
  const pictures = new Set();
  for (const [sentence, cut] of parts) {
    await user.press("PageDown");
    await expect(user.status).toHaveText(sentence);
    await expect(said(user, "Conflict")).toContainText(cut);
    pictures.add(await user.pixels(".board"));
  }
  expect(pictures.size).toBe(parts.length);
  await user.press("PageDown");
  await user.isAt(9);
  await expect(user.status).toHaveText(/learns clause 8 \(¬b ∨ ¬e\), and jumps over level 2 to/);
  await user.press("PageUp", "PageUp");
  await expect.poll(() => user.link).toContain("part=3");
  await user.open(`${user.link}&panel=code`);
  await expect(user.status).toHaveText(parts[2][0]);
  await expect(user.panel.locator("[aria-current]")).toHaveText(/resolve/);

  await user.editAddress(linkTo(SLIDE, "step=25&panel=learned"));
  await expect(user.status).toHaveText(/^Learned clause 8 .* so e is forced to be false/);
  await expect(said(user, "Variable e")).toContainText("forced by learned clause 8, because of b");
  expect(await user.rows()).toEqual([
    ["8", "¬b ∨ ¬e", "9"],
    ["9", "¬a", "18"],
  ]);
});

test("the saved proof refutes the saved formula, and a button says when there is none", async ({
  user,
}) => {
  await user.open(linkTo(example("Three birds"), "panel=export"));
  const proof = readProof(String(await user.download("Proof as DRAT")));
  const clauses = readProof(
    String(await user.download("Formula as DIMACS")).replace(/^[cp].*\n/gm, ""),
  );
  expect([clauses.length, proof.at(-1), firstUnfounded(proof, clauses)]).toEqual([9, [], -1]);
  const events = String(await user.download("JSON Lines"))
    .trim()
    .split("\n")
    .map((it) => JSON.parse(it));
  expect(events.flatMap(({ type, clause }) => (type === "learn" ? [clause] : []))).toEqual(proof);
  expect(String(await user.download("CSV"))).toMatch(/,empty,\d+,0,learn\r\n$/);
  expect(String(await user.download("Board as TikZ"))).toContain("Trail");

  for (const [link, why] of [
    [linkTo(SLIDE), /has a solution/],
    [linkTo(example("no solution"), "ahead=hidden"), /give away/],
    ["problem=sat&", /Pick that strategy/],
  ]) {
    await user.editAddress(`${link}&panel=export`);
    await expect(user.panel).toContainText(why);
    await expect(user.button("Proof as DRAT")).toBeDisabled();
  }
});

test("beside DPLL each search keeps its own words, and Compare counts both alike", async ({
  user,
}) => {
  await user.open(linkTo(SLIDE, "step=9&panel=compare"));
  await user.pick("Side by side with", "DPLL");
  await expect(user.status).toHaveText(/Clause learning: The search learns .*DPLL: f ran out/);
  // Sixteen values and the root.
  await expect.poll(() => user.rows()).toContainEqual(["Clause learning", "17", "stops"]);
  await user.editAddress(
    `${linkTo(SLIDE, "step=9&versus=cdcl").replace("=cdcl", "=mrv")}&panel=trace`,
  );
  await user.click("Clause learning");
  await expect.poll(() => user.rows()).toContainEqual(["9", "¬b ∨ ¬e", "8", "1", "learn"]);
});

test("VSIDS changes the search, and is set aside in words under another strategy", async ({
  user,
}) => {
  await user.open(linkTo(SLIDE, "panel=learned"));
  await user.page.getByRole("checkbox", { name: /VSIDS/ }).check();
  await expect.poll(() => user.link).toContain("heuristics=vsids");
  await user.editAddress(linkTo(SLIDE, "panel=learned&heuristics=vsids&step=26"));
  await expect(user.panel).toContainText("Most active and open: c (0.00)");
  await user.pick("Strategy", "DPLL");
  await expect(user.remark).toContainText("applies only to clause learning");
  await user.editAddress(linkTo(SLIDE, "heuristics=mrv"));
  await expect(user.remark).toContainText("MRV needs domains");
});

test("Predict asks which clause is learned, and where the jump ends", async ({ user }) => {
  await user.open(linkTo(SLIDE, "step=8&panel=predict&analysis=each&part=3"));
  await expect(user.status).not.toContainText("¬b ∨ ¬e");
  await user.click("A clause is learned");
  await expect(user.button("¬b ∨ ¬e")).toBeVisible();
  await user.click("¬b ∨ ¬e");
  await expect(user.panel.getByRole("button", { name: /^Level/ })).toHaveText([
    "Level 0",
    "Level 1",
    "Level 2",
  ]);
  await user.click("Level 1");
  await user.isAt(9);
  await expect(user.panel).toContainText("Score: 1 of 1");
  await user.click("Back", "A clause is learned", "¬b ∨ ¬e", "Level 2");
  await expect(user.panel).toContainText("No, not level 2.");
});

test("an order that the names do not suggest is told, and can be changed", async ({ user }) => {
  await user.open(linkTo("x1 or x10 or x4\nx2 or x4", "step=2&panel=input"));
  await expect(user.status).toContainText("x10 is written before x2");
  await expect(user.panel).toContainText("Order of the variables: x1, x10, x4, x2");
  await user.click("Sort them by name");
  await expect(user.panel).toContainText("Order of the variables: x1, x2, x4, x10");
  await user.click("Step", "Step");
  await expect(user.status).toHaveText(/variable, x2, is true\. That begins level 2\.$/);
});

test("each forced value has its clause's number once, and the tree keeps what still holds", async ({
  user,
}) => {
  const input = "p cnf 9 8\n-1 -4 5 0\n-4 6 0\n-5 -6 7 0\n-7 8 0\n-2 -7 9 0\n-8 -9 0\n4 5 0\n4 6 0";
  await user.open(linkTo(input, "step=33&panel=export"));
  const texts = async (name) =>
    [...String(await user.download(name)).matchAll(/>([^<]+)<\/text>/g)].map((it) => it[1]);
  // The list of clauses has each number too.
  const board = await texts("Board as SVG");
  const times = (number) => board.filter((it) => it === String(number)).length;
  expect([3, 4, 5, 6, 7, 8, 9, 10].map(times)).toEqual([2, 1, 1, 1, 2, 2, 2, 2]);
  expect(await texts("Tree as SVG")).toContain("¬x7, ¬x4, x5, ¬x6");
});

test("a strategy or a problem goes on at the step and the part where it stood", async ({
  user,
}) => {
  await user.open(linkTo(SLIDE, "step=8&analysis=each&part=2"));
  for (const [list, away, back] of [
    ["Strategy", "DPLL", "Clause learning"],
    ["Problem", "Sudoku", "SAT"],
  ]) {
    await user.pick(list, away);
    await user.isAt(0);
    await user.pick(list, back);
    await user.isAt(8);
    await expect(user.status).toContainText("g, was forced by clause 5");
  }
});

test("a hard formula opens, and says where its search stops", async ({ user }) => {
  await user.open(linkTo(dimacs(pigeons(10)), "step=100000&tree=whole"));
  await user.isAt(100_000);
  await expect(
    user.page.getByText(/decisions so far\. The search is too long to finish/),
  ).toBeVisible();
  await user.press("End");
  await expect(user.alert).toContainText(/can be followed as far as step [\d,]+/);
});
