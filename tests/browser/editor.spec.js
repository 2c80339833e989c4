// The editor: it reads as a person types, and its text and its picture are one thing.

import { expect, test } from "./page.js";

const box = (user) => user.page.locator("#panel textarea");
const report = (user) => user.page.locator("#report");
const markedLines = (user, mark) =>
  user.page.locator(`.text-box .${mark}`).evaluateAll((all) => all.map((it) => it.dataset.numbers));
const linkTo = (setup) => String(new URLSearchParams({ panel: "input", ...setup }));

const GRID = ". . 3 .\n. . 1 2\n. 2 4 .\n4 . 2 .";

test("typing shows the picture, the counts and what was passed over, and is one step of undo", async ({
  user,
}) => {
  await user.open("problem=colouring&panel=input");
  await box(user).fill("Exercise 3\nA-B");
  await expect(user.position).toContainText("of 6 solutions");
  await box(user).pressSequentially("-C-A");
  await expect(report(user)).toContainText("3 vertices, 3 edges");
  await expect(report(user)).toContainText("Line 1: “Exercise 3” is passed over as a title.");
  await expect.poll(() => new URLSearchParams(user.link).get("input")).toBe("Exercise 3\nA-B-C-A");
  await box(user).blur();
  await user.press("Control+z");
  await expect(box(user)).toHaveValue(/^WA: NT SA/);
});

test("a faulty line is marked, and no result stands beside it until it is fixed", async ({
  user,
  page,
}) => {
  await user.open(linkTo({ problem: "sudoku", input: GRID, step: 3 }));
  await box(user).fill(GRID.replace("2 4", "2 l"));
  await expect(user.status).toContainText("not in use. Line 3: “. 2 l .” has “l” among its cells");
  expect(await markedLines(user, "faulty")).toEqual(["3"]);
  for (const result of [user.position, user.timeline, page.locator(".tree")])
    await expect(result).toBeHidden();
  await user.click("Step");
  await expect(user.alert).toContainText("Fix the text");
  await user.click("Line 3");
  await page.keyboard.type(". 2 4 .");
  await expect(box(user)).toHaveValue(GRID);
  await user.isAt(3);
  await expect(user.position).toBeVisible();
});

test("a faulty edit outlasts its panel and a reload, and an example that replaces it can be undone", async ({
  user,
  page,
}) => {
  await user.open("problem=sat&panel=input");
  await box(user).fill("(a or");
  await expect(user.status).toContainText("not in use");
  await user.click("Close panel");
  await expect(user.remark).toHaveText("Your edit is kept, but it is not in use.");
  await user.click("Step", "Formula");
  await page.reload();
  await expect(box(user)).toHaveValue("(a or");
  await user.click("Three clauses");
  await expect(user.position).toBeVisible();
  await user.click("Undo");
  await expect(box(user)).toHaveValue("(a or");
});

test("Undo and Redo return to the step that an input had reached", async ({ user }) => {
  await user.open("problem=colouring&strategy=backjumping&step=9&panel=input");
  await box(user).fill(`${await box(user).inputValue()}\nWA - T`);
  await user.isAt(0);
  await user.click("Close panel", "Step", "Step");
  await user.press("Control+z");
  await user.isAt(9);
  await user.press("Control+y");
  await user.isAt(2);
});

test("two readings are two buttons, also for a text that came in a link", async ({ user }) => {
  await user.open(
    linkTo({ problem: "colouring", colours: 2, input: "[[1,3],[0,2],[1,3],[0,2]]", panel: "" }),
  );
  await expect(user.button("They are edges")).toBeVisible();
  await user.click("They are lists of neighbours");
  await expect(report(user)).toContainText("4 vertices, 4 edges, 2 colours");
  await expect(user.position).toContainText("of 2 solutions");

  await user.open("problem=subset-sum&panel=input");
  await box(user).fill("item,weight\n1,3\n2,8");
  await user.click("It is column “weight”");
  await expect(user.position).toContainText("of 1 solution");
});

test("a field and a line of the text that disagree are pointed out", async ({ user }) => {
  await user.open("problem=subset-sum&panel=input");
  await box(user).fill("nums = [2,3,5], target = 5");
  await expect(user.position).toContainText("of 2 solutions");
  await user.type("Target", "10");
  await expect(user.panel).toContainText("The text's target is 5, but the search uses the 10");
});

test("a whole Sudoku is in view, and a change on its grid keeps the rest of the text", async ({
  user,
  page,
}) => {
  const rows = Array(16).fill(Array(16).fill(".").join(" "));
  const input = `# mine\n${rows.join("\n")}`.replace(".", "3");
  await user.open(linkTo({ problem: "sudoku", input }));
  await expect(report(user)).toContainText("16 × 16 with 1 given");
  await user.square(0, 1).click();
  await page.keyboard.type("12");
  await expect(box(user)).toHaveValue(input.replace("3 .", "3 12"));
  await user.press("Control+z");
  await expect(box(user)).toHaveValue(input);

  await user.open("problem=sudoku&panel=input");
  await user.click("A gentle nine");
  const frame = page.locator(".text-box");
  await expect(frame).toBeInViewport({ ratio: 1 });
  expect(await frame.evaluate((it) => it.scrollHeight - it.clientHeight)).toBe(0);
});

test("a Sudoku with no solution marks the givens that may be mistyped", async ({ user }) => {
  await user.open(linkTo({ problem: "sudoku", input: "1 2 . .\n. . 3 .\n. . . .\n. . . ." }));
  await expect(user.panel).toContainText("This puzzle has no solution. A given may be mistyped");
  const marked = async () => (await user.squares()).flat().filter((it) => it.includes("mistyped"));
  expect((await marked()).length).toBeGreaterThan(0);
  await user.click("Close panel");
  expect(await marked()).toEqual([]);
  await user.press("End");
  await expect(user.status).toContainText("there is no solution. A given may be mistyped");
  expect((await marked()).length).toBeGreaterThan(0);
});

test("the fewest colours are found on request", async ({ user }) => {
  await user.open(linkTo({ problem: "colouring", colours: 2, input: "A-B-C-D-E-A\nF: A B C D E" }));
  await user.click("Find the fewest colours");
  await expect(user.remark).toHaveText("This graph needs 4 colours, and no fewer will do.");
  await expect(report(user)).toContainText("4 colours");
});

test("costs keep the text that they were typed in, and hide the frontier while it is faulty", async ({
  user,
}) => {
  await user.open("n=2&panel=costs&strategy=branch-and-bound");
  await box(user).fill("Week 4\n1, 2\n3, x");
  await expect(user.panel.getByText("Best so far")).toBeHidden();
  await box(user).fill("Week 4\n1, 2\n3, 4");
  await expect.poll(() => user.link).toContain("costs=1");
  await expect(box(user)).toHaveValue("Week 4\n1, 2\n3, 4");
  await expect(user.panel.getByText("Best so far")).toBeVisible();
});

test("a file in UTF-16 is read, and one that is not text is refused by name", async ({
  user,
  page,
}) => {
  await user.open("problem=colouring&panel=input");
  const open = (buffer) =>
    page
      .locator("#panel input[type=file]")
      .setInputFiles({ name: "g.txt", mimeType: "text/plain", buffer });
  await open(Buffer.from("\ufeffZürich Bern\r\nBern Genf\r\n", "utf16le"));
  await expect(report(user)).toContainText("3 vertices, 2 edges");
  await open(Buffer.from([0x50, 0x4b, 3, 4, 0, 0, 0xff]));
  await expect(user.alert).toContainText("is not plain text");
});
