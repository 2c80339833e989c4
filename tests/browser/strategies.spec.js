import { DEFAULT_COSTS, DEPTH_FIRST, fourQueensBranchAndBound } from "../support/fixtures.js";
import { referenceStates } from "../support/reference.js";
import { expect, stateAt, test } from "./page.js";

for (const strategy of [...DEPTH_FIRST, "branch-and-bound"]) {
  test(`${strategy} steps, steps back and seeks, with a line of pseudocode for each event`, async ({
    user,
  }) => {
    const states = referenceStates({ n: 4, strategy, costs: DEFAULT_COSTS });
    await user.open("panel=code");
    await user.strategy.selectOption(strategy);
    let step = 0;
    for (const key of [...Array(22).fill("PageDown"), "PageUp", "End", "PageUp"]) {
      await user.press(key);
      step = { PageDown: step + 1, PageUp: step - 1, End: states.length - 1 }[key];
      await user.isAt(step);
      expect(await user.queens()).toEqual(states[step].queens);
      await expect(user.panel.locator("pre [aria-current]")).toHaveCount(1);
    }
  });
}

test("every depth-first strategy plays at N = 32", async ({ user }) => {
  for (const strategy of DEPTH_FIRST) {
    await user.open(`n=32&speed=max&strategy=${strategy}`);
    await user.click("Play");
    await expect.poll(() => user.step()).toBeGreaterThan(20_000);
    await user.click("Pause");
    expect(await user.queens()).toEqual(stateAt({ n: 32, strategy }, await user.step()).queens);
  }
});

test("mrv solves N = 32 in 158 steps, and its tree names each node's row", async ({
  user,
  page,
}) => {
  await user.open("n=32&strategy=mrv");
  await user.click("Next solution");
  await user.isAt(158);
  await user.click("Back");
  const { row, col } = stateAt({ n: 32, strategy: "mrv" }, 157).event;
  await expect(page.getByRole("treeitem", { selected: true })).toContainText(
    `Row ${row}, column ${col}`,
  );
});

test("branch and bound shows its frontier in order, its cuts and its best", async ({ user }) => {
  await user.open("step=20");
  await user.strategy.selectOption("branch-and-bound");
  await expect(user.status).toContainText("Each square has a cost");
  await user.press(...Array(5).fill("PageDown"));
  await expect(user.panel.getByRole("listitem")).toHaveText([
    /^\[2] 2 \+ 1 \+ 6 \+ 2 =\s11$/,
    /^\[3] 3 \+ 1 \+ 6 \+ 2 =\s12$/,
    /^\[1] 7 \+ 1 \+ 6 \+ 2 =\s16$/,
    /^\[0] 8 \+ 1 \+ 6 \+ 2 =\s17$/,
  ]);
  await user.press("End");
  const { cost, queens } = fourQueensBranchAndBound.findLast(({ type }) => type === "solution");
  await expect(user.panel).toContainText(`[${queens.join(" ")}] at cost ${cost}`);
  await expect(user.status).toContainText("is cut");
});

test("pasted costs reach the board and the link, and wrong ones change nothing", async ({
  user,
  page,
}) => {
  const costsOnBoard = async () =>
    (await user.squares()).map((row) => row.map((text) => Number(text.match(/cost (\d+)/)[1])));
  await user.open("strategy=branch-and-bound&panel=costs");
  await user.type("Costs:", "1\t2\t3\t4\n5\t6\tx\t8\n1\t1\t1\t1\n2\t2\t2\t2");
  await user.click("Use these costs");
  await expect(user.alert).toContainText("row 1, column 2");
  expect(await costsOnBoard()).toEqual(DEFAULT_COSTS);
  await expect(page.getByRole("textbox", { name: "Costs:" })).toHaveValue(/x/);

  await user.type("Costs:", "1;2;3;4\r\n\r\n5;6;7;8\r\n0;0;0;0\r\n99;2;2;2\r\n");
  await user.click("Use these costs", "Play");
  await user.strategy.selectOption("mrv");
  await user.isAt(0);
  await user.strategy.selectOption("branch-and-bound");
  await page.reload();
  await expect(user.strategy).toHaveValue("branch-and-bound");
  expect(await costsOnBoard()).toEqual([
    [1, 2, 3, 4],
    [5, 6, 7, 8],
    [0, 0, 0, 0],
    [99, 2, 2, 2],
  ]);
});

test("branch and bound past its limit is refused, and the search stays", async ({ user }) => {
  await user.open("n=20&step=7");
  await user.strategy.selectOption("branch-and-bound");
  await expect(user.alert).toContainText("1,000,000 steps");
  await expect(user.strategy).toHaveValue("backtracking");
  await user.isAt(7);
});

test("two strategies run side by side on one transport", async ({ user, page }) => {
  await user.open("n=6&panel=compare");
  await user.pick("Side by side with", "Forward checking");
  await user.press(...Array(9).fill("PageDown"));
  for (const [label, strategy] of [
    ["Backtracking", "backtracking"],
    ["Forward checking", "forward-checking"],
  ]) {
    const queens = page
      .getByRole("grid", { name: `Board of ${label}` })
      .getByRole("gridcell", { name: "queen" });
    await expect(queens).toHaveCount(
      stateAt({ n: 6, strategy }, 9).queens.filter((col) => col !== null).length,
    );
  }
  await user.press("End");
  await expect(user.status.getByText("The search is over: 4 solutions")).toHaveCount(2);
});

test("the comparison gives real runs, marks a formula, and fits its panel", async ({
  user,
  page,
}) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  const figures = async (row) => (await user.rows())[row].slice(1);
  await user.open("panel=compare");
  await expect(user.panel).toContainText(
    "branch and bound tests 24 squares. Finding every solution and taking the cheapest tests 60",
  );
  await user.resize(8);
  await expect.poll(() => figures(0)).toEqual(["114", "2,057"]);
  await expect.poll(() => figures(1)).toEqual(["1,485,549", "19,173,961*"]);
  await expect(user.panel.getByRole("img").first()).toHaveAccessibleName(
    /Backtracking 27,358,553 at N = 14/,
    { timeout: 40_000 },
  );
  await user.resize(12);
  await expect.poll(async () => (await figures(1))[1]).toBe("≈9.7×10¹²*");
  await user.panel.getByLabel("Rules, tests and memory").check();
  await expect(user.panel).toContainText(
    "Tests of squares: 3,066 to a solution, 10,103,868 in all.",
  );
  expect(
    await user.panel.locator(".body").evaluate((box) => box.scrollWidth - box.clientWidth),
  ).toBe(0);
});

test("a table of another size offers that size, and stays as pasted when the levels turn", async ({
  user,
}) => {
  const costs = async () =>
    (await user.squares()).map((row) => row.map((text) => Number(text.match(/\d+/)[0])));
  await user.open("strategy=branch-and-bound&panel=costs");
  await expect(user.position).toContainText("0 of 1 improvement");
  await user.type("Costs:", "costs = [[1, 2], [3, 4]]");
  await user.click("Use them on a board of 2", "Settings");
  await user.pick("One level per", "Column");
  await expect.poll(costs).toEqual([
    [1, 2],
    [3, 4],
  ]);
});

test("a conflict on a queen's square leaves her in the board's table", async ({ user }) => {
  for (const [link, row, col, text] of [
    ["n=2&strategy=brute-force&given=1.0&step=5", 1, 0, "given queen, conflict"],
    ["n=4&strategy=permutations&given=1.1&step=4", 1, 1, "given queen, conflict"],
    ["n=4&strategy=brute-force&step=5", 1, 0, "queen, conflict"],
  ]) {
    await user.open(link);
    await expect(user.square(row, col)).toHaveText(`${text}, row ${row}`);
  }
});

test("side by side, each sentence is under its own lane's name", async ({ user }) => {
  await user.open("n=6&step=1&versus=brute-force");
  await user.editAddress("n=6&step=1&versus=permutations");
  await expect(user.status).toContainText("One per row and column:");
});
