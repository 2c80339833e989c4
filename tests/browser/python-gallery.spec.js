// The gallery of Python programs, and the picture of their data.

import { PYTHON_PAGE_URL } from "../../build/programs.js";
import { expect } from "./page.js";
import { linkTo, test } from "./python.js";

const cellOf = (page, table, text) =>
  page.getByRole("grid", { name: table }).getByRole("gridcell", { name: text });

test("four examples open at once in the small page, under short links", async ({
  user,
  page,
  coder,
}) => {
  await user.open();
  await user.pick("Problem", "Python program");
  await expect(coder.report).toContainText("16 calls of permute");

  for (const [title, id, variable] of [
    ["Maze", "maze", "maze"],
    ["Knapsack", "knapsack", "packed"],
    ["Permutations", "permutations", "chosen"],
    ["Subsets", "subsets", "chosen"],
  ]) {
    await user.click("Gallery", title, "Step");
    await expect.poll(() => user.link).toBe(`problem=python&example=${id}&step=1&panel=input`);
    await expect(page.getByRole("grid", { name: variable })).toBeAttached();
  }
  await expect(cellOf(page, "chosen", "a (just changed)")).toBeAttached();

  await user.pick("Variable in the picture", "items");
  await expect.poll(() => user.link).toContain("variable=items");
  await page.reload();
  await expect(cellOf(page, "items", "a just used, b, c")).toBeAttached();

  await user.click("Gallery", "Four queens");
  await expect(coder.call).toHaveValue("queens(4)");
  await expect(page.getByRole("link", { name: "python.html" })).toHaveAttribute(
    "href",
    "python.html#problem=python&example=queens&panel=input",
  );
});

test("a picked example runs with one's own call, and Undo brings one's program back", async ({
  user,
  page,
  coder,
}) => {
  const own = "def mine(n):\n    return n and mine(n - 1)\nmine(2)";
  await user.open(linkTo(own), PYTHON_PAGE_URL);
  await user.click("Run");
  await expect(cellOf(page, "Arguments", "n = 2")).toBeAttached({ timeout: 60_000 });
  await user.click("Gallery", "Permutations", "Undo");
  await coder.hasProgram(own);
  await expect(coder.report).toHaveText("3 calls of mine.");

  await user.click("Gallery", "Dice rolls");
  await expect(coder.report).toContainText("21 calls of roll", { timeout: 60_000 });
  await expect(user.button("Undo")).toBeVisible();
  await coder.call.fill("dice_rolls(1, 2)");
  await user.click("Run");
  await expect(cellOf(page, "rolls", "empty")).toBeAttached();
  await expect
    .poll(() => user.link, { timeout: 60_000 })
    .toMatch(/^problem=python&example=dice_rolls&call=dice_rolls.*panel=code/);
});

test("the best is foretold as hindsight, and named at the end", async ({ user, page, coder }) => {
  await user.open("problem=python&example=search_tree&panel=code", PYTHON_PAGE_URL);
  await user.click("Run");
  await expect(user.position).toContainText("of 1 solution", { timeout: 60_000 });
  await user.click("Next solution");
  await expect(user.status).toContainText("will turn out to be the best");
  await page.keyboard.press("End");
  await expect(user.status).toContainText("the best is root = A → 14.");
  await expect(coder.output).toContainText("A(-, C(B, -))");
});
