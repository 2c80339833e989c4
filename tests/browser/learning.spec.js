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

test("Predict asks which clause is learned", async ({ user }) => {
  await user.open(linkTo(SLIDE, "step=8&panel=predict&analysis=each&part=3"));
  await expect(user.status).not.toContainText("¬b ∨ ¬e");
  await user.click("A clause is learned");
  await expect(user.button("¬b ∨ ¬e")).toBeVisible();
  await user.click("¬b ∨ ¬e");
  await user.isAt(9);
  await expect(user.panel).toContainText("Score: 1 of 1");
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
