// Typed constraints, as a lecturer uses them.

import { execFileSync } from "node:child_process";
import axe from "axe-core";
import { findGuile } from "../../build/programs.js";
import { EXAMPLES } from "../../www/problems/csp/examples.js";
import { expect, test } from "./page.js";

const example = (name) => EXAMPLES.find(({ title }) => title === name).input;
const linkTo = (input, rest = "") => `problem=csp&input=${encodeURIComponent(input)}&${rest}`;
const boxOf = (user) => user.panel.getByRole("textbox", { name: /^(Model|Graph)/ });

/** The pieces of the text that have a mark of this kind. */
const marked = (user, kind) =>
  user.panel.locator(`mark.${kind}`).evaluateAll((all) => all.map((it) => it.dataset.text));

async function violations(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run("#panel"));
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}

test("a slip is marked where it is, outlasts a reload, and is mended by a press", async ({
  user,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await user.open();
  const menu = page.getByRole("combobox", { name: "Problem" });
  await expect(menu.locator('optgroup[label="Your own"] option')).toHaveText([
    "Your constraints",
    "Python program",
    "Printed search",
  ]);
  await user.pick("Problem", "Your constraints");
  const typed = "• Hall, Porch ∈ {−1, 0, 5}\n• Hall ≠ 0\n• |Hall − Proch| ≥ 6";
  await boxOf(user).fill(typed);
  await expect(user.panel).toContainText("Line 3, column 11");
  expect(await marked(user, "slip")).toEqual(["Proch"]);
  expect(await violations(page)).toEqual([]);

  await page.reload();
  await expect(boxOf(user)).toHaveValue(typed);
  await user.click("Line 3, column 11");
  expect(
    await boxOf(user).evaluate((it) => it.value.slice(it.selectionStart, it.selectionEnd)),
  ).toBe("Proch");
  await user.panel.getByRole("button", { name: /Porch/ }).click();
  await expect(user.panel).toContainText("Read: 2 variables, 2 constraints.");
  await user.click("Next solution");
  expect((await user.squares()).map(([value]) => value.split(",")[0])).toEqual(["-1", "5"]);
});

test("each part of the page has the person's own names and values", async ({ user, page }) => {
  const model = "A in {3, -2}\nB in {2, 7}\nC in {5, 9}\nA < B\nA + B = C";
  await user.open(linkTo(model, "panel=input&step=2"));
  await expect(user.status).toContainText("B cannot be 2: A < B, and A is 3.");
  expect(await marked(user, "broken")).toEqual(["A < B"]);
  expect((await user.squares())[1].join()).toMatch(/2 is a conflict.*2, 7.*A < B is broken/);
  await user.editAddress(linkTo(model, "panel=input&step=4"));
  await expect(user.status).toContainText("C cannot be 5: A + B = C, and 3 + 7 = 10, not 5.");
  expect(await marked(user, "broken")).toEqual(["A + B = C"]);

  await user.editAddress(linkTo(model, "panel=export&step=12"));
  await expect(user.button("Tree as SVG")).toBeVisible();
  const tree = String(await user.download("Tree as SVG"));
  for (const text of ["A = -2", "B = 7", "A &#60; B"]) expect(tree).toContain(`>${text}<`);
  expect(String(await user.download("CSV"))).toContain("8,A,-2,,choose,[-2]");
  const board = String(await user.download("Board as SVG"));
  for (const text of ["A = -2", "A &#60; B", "A + B = C"]) expect(board).toContain(`>${text}<`);

  await user.editAddress(linkTo(model, "strategy=arc-consistency&arcs=each&part=1&panel=input"));
  await expect(user.status).toContainText(/Removal 1 of .*A \+ B = C/);
  expect(await marked(user, "at-work")).toEqual(["A + B = C"]);
  await user.editAddress(linkTo(model, "strategy=forward-checking&step=1&panel=domains"));
  await expect(user.panel).toContainText("B cannot be 2: A < B, and A is 3.");
  await user.editAddress(linkTo(model, "strategy=backjumping&step=5&panel=conflict-sets"));
  await expect(user.panel).toContainText("9: conflict, blames A and B");
  await user.editAddress(linkTo(model, "panel=solutions"));
  await user.click("Find them all");
  await expect(user.panel.getByRole("link")).toHaveText(["1: A = -2, B = 7, C = 5"]);
  await user.click("Lists");
  expect(await user.clipboard()).toBe("A = -2, B = 7, C = 5");
  await user.editAddress(linkTo(model, "panel=trace&step=9"));
  await expect.poll(() => user.rows()).toContainEqual(["8", "A", "-2", "", "choose", "[-2]"]);

  for (const method of [
    "backtracking",
    "forward-checking",
    "mrv&heuristics=degree,lcv",
    "arc-consistency",
    "backjumping",
  ]) {
    for (const panel of ["domains", "conflict-sets", "trace", "predict", "code"]) {
      await user.editAddress(
        linkTo(example("Class scheduling"), `strategy=${method}&step=4&panel=${panel}`),
      );
      await expect(user.panel).toHaveClass(new RegExp(`^${panel}`));
      await expect(page.locator("body")).not.toContainText(/undefined|NaN/, { useInnerText: true });
    }
  }
});

test("a sum of words shows its model, which can be taken over", async ({ user, page }) => {
  await user.open(linkTo("TWO + TWO = FOUR", "strategy=mrv&panel=input"));
  await expect(page.getByRole("heading", { name: "Sum", exact: true })).toBeVisible();
  await expect(user.panel.getByRole("group", { name: "Its model" })).toContainText("10 * c1");
  await expect(user.position).toContainText("of 7 solutions");
  expect(await violations(page)).toEqual([]);
  await user.click("Copy as MiniZinc");
  expect(await user.clipboard()).toMatch(/var 0\.\.1: c1;[\s\S]*solve satisfy;/);

  await user.click("Edit this model");
  await expect(boxOf(user)).toHaveValue(/10 \* c1/);
  await boxOf(user).fill(`${await boxOf(user).inputValue()}\nO = 4`);
  await expect(user.position).toContainText("of 1 solution");
});

test("the examples have their solutions, and the tenants run in Scheme", async ({ user }) => {
  await user.open("problem=csp&strategy=arc-consistency&panel=input");
  for (const [title, solutions] of Object.entries({
    Inequalities: 2,
    "Class scheduling": 1,
    "Scheduling jobs": 2,
    "AC-3 from a partial assignment": 0,
    "A crossword": 1,
    "Letter by letter": 1,
    "Five knights": 2,
    "SEND + MORE = MONEY": 1,
    "A magic square": 8,
    "The zebra puzzle": 1,
    "Five tenants": 1,
  })) {
    await user.click(title);
    await expect(user.button(title)).toHaveAttribute("aria-pressed", "true");
    await expect(user.position, title).toContainText(`of ${solutions} solution`);
  }
  await boxOf(user).fill(example("Five tenants").replace("abs(Smith - Fletcher) != 1", ""));
  await expect(user.position).toContainText("of 5 solutions");

  await user.click("Five tenants", "Show as Scheme", "Step");
  const lit = user.panel.locator(".listing [aria-current]");
  await expect(lit).toContainText("Baker (amb");
  await user.click("Step", "Step");
  await expect(lit).toContainText("Cooper (amb");
  await user.click("Step");
  await expect(lit).toContainText(/require.*Fletcher/);
  await user.click("Copy");
  const guile = findGuile();
  if (guile)
    expect(
      String(execFileSync(guile, ["--no-auto-compile", "-c", await user.clipboard()])),
    ).toMatch(/^\D*3\D+2\D+4\D+5\D+1\D*$/);
});

test("the zebra puzzle opens as a table, and its graph is kept in the link", async ({
  user,
  page,
}) => {
  await user.open(linkTo(example("The zebra puzzle"), "step=5"));
  await expect(page.getByRole("grid", { name: "Table", exact: true })).toBeAttached();
  await user.pick("Picture", "Graph");
  await expect(page).toHaveURL(/picture=graph/);
  await page.reload();
  await expect(page.getByRole("grid", { name: "Graph" })).toBeAttached();
  await expect(user.position).toContainText("Step 5 of");
});

test("a graph opens as constraints, with the lines that are no edges", async ({ user }) => {
  await user.open("problem=colouring&panel=input");
  const graph = await boxOf(user).inputValue();
  await user.click("Edit as constraints");
  await expect(boxOf(user)).toHaveValue(
    /^WA, NT, SA, Q, NSW, V, T in \{red, green, blue\}\n\nWA != NT/,
  );
  await expect(user.position).toContainText("of 18 solutions");

  for (const [text, solutions] of [
    [`${graph}\nWA = green`, 6],
    ["A < B\nB < C", 1],
    ["1 2\n2 OR\nOR red\nred 1\nX\nX > 1", 36],
  ]) {
    await user.pick("Problem", "Colouring");
    await user.editAddress("problem=colouring&panel=input");
    await boxOf(user).fill(text);
    await user.click("Open it as constraints");
    await expect(user.position, text).toContainText(`of ${solutions} solution`);
  }
});
