// A second problem, end to end.

import { expect, test } from "./page.js";

const LINK = "problem=subset-sum&input=3+5+6+7&target=15";

const states = async (user) => (await user.squares()).flat();

test("the Problem list opens its first example, and each problem keeps its own work", async ({
  user,
  page,
}) => {
  await user.open("n=6&given=0.1&strategy=mrv&panel=masks");
  await user.pick("Problem", "Subset sum");
  await expect(user.status).toContainText("Which of these numbers add up to 11?");
  await expect(user.strategy.locator("option")).toHaveText(["Backtracking", "Brute force"]);
  await expect(user.panel).toBeHidden();
  await user.click("Learn");
  await expect(page.locator(".sheet")).not.toContainText(/Masks|Place by hand|Costs/);
  await user.click("Learn", "Numbers");
  await user.type("Numbers", "3 5 6 7");
  await user.type("Target", "15");
  await user.click("Use these numbers");
  await expect.poll(() => user.link).toBe(`${LINK}&panel=input`);
  await user.pick("Problem", "N-Queens");
  await expect.poll(() => user.link).toBe("n=6&strategy=mrv&given=0.1");
  await page.reload();
  await user.pick("Problem", "Subset sum");
  await expect.poll(() => user.link).toBe(LINK);
});

test("each step has its sentence, its board and its place in the tree", async ({ user, page }) => {
  await user.open(LINK);
  await expect(user.position).toContainText("Step 0 of 22");
  await user.press("PageDown", "PageDown", "PageDown");
  await expect(user.status).toHaveText(
    "Taking 6 makes 14, and even the smallest later number, 7, would go over 15.",
  );
  expect(await states(user)).toEqual([
    "taken, number 3",
    "taken, number 5",
    "taking it is a conflict, number 6",
    "shows the bound, number 7",
  ]);
  await expect(page.getByRole("columnheader", { name: "Sum 14, target 15" })).toBeAttached();
  await expect(user.tree.locator("[aria-current]")).toHaveText("Taking 6: conflict, 14 + 7 > 15");
  await user.press("n");
  await expect(user.status).toHaveText("The sum is the target, 15: solution 1 is 3 + 5 + 7.");
  await user.click("Whole tree");
  await expect(page.locator(".tree-caption")).toContainText("of 31 nodes are searched");
  await user.press("End");
  await expect(user.status).toContainText("The search is over: 1 solution.");
});

test("the trace table, its files and the pictures hold the same search", async ({ user }) => {
  await user.open(`${LINK}&step=3&panel=trace`);
  expect((await user.rows())[2]).toEqual([
    "3",
    "6",
    "take",
    "14",
    "7",
    "over",
    "conflict",
    "[1 1]",
  ]);
  await user.click("Share", "Export");
  const csv = String(await user.download("CSV"))
    .trim()
    .split("\r\n");
  expect([csv.length, csv[3]]).toEqual([23, "3,6,take,14,7,over,conflict,[1 1]"]);
  const third = String(await user.download("JSON Lines")).split("\n")[2];
  expect(JSON.parse(third)).toEqual({
    type: "conflict",
    step: 3,
    variable: 2,
    value: 1,
    reason: "over",
  });
  expect(String(await user.download("Board as SVG"))).toMatch(/>Sum 14<[\s\S]*>Target 15</);
  expect(String(await user.download("Tree as TikZ"))).toMatch(/\{8\};[\s\S]*\{14\};/);
});

test("Predict asks about the bounds, and hides the total", async ({ user }) => {
  await user.open(`${LINK}&step=3&panel=predict`);
  await expect(user.position).not.toContainText("of 22");
  await user.click("The next choice is a conflict");
  await expect(user.panel).toContainText("Which bound rules out leaving 6 out?");
  await user.click("Change my answer", "The next choice is made");
  await expect(user.panel).toContainText("Right.");
  await user.open(`${LINK}&step=12&panel=predict`);
  await user.click("The next choice is a conflict", "It must go over");
  await expect(user.panel).toContainText("No, not over.");
});

test("a refused list stays in the editor, and the search on the stage", async ({ user, page }) => {
  await user.open(`${LINK}&step=5&panel=input`);
  await user.type("Numbers", "3 5\n<b>2.5</b>");
  await user.click("Use these numbers");
  await expect(user.alert).toHaveText("Line 2: “<b>2.5</b>” is not a whole number.");
  await page.reload();
  await expect(page.getByRole("textbox", { name: "Numbers" })).toHaveValue("3 5\n<b>2.5</b>");
  await user.isAt(5);
});

test("a link says what does not apply to it, or is missing", async ({ user }) => {
  for (const [link, message] of [
    [`${LINK}&n=8`, "Subset sum has no setting “n”"],
    [`${LINK}&strategy=mrv`, "strategy must be one of backtracking, brute-force"],
    [`${LINK}&panel=masks`, "panel must be one of"],
    ["problem=subset-sum&input=3+5", "no target"],
    ["problem=subset-sum&input=3+0&target=3", "“0” is zero"],
    ["problem=chess", "problem must be one of queens, subset-sum"],
  ]) {
    await user.open(link);
    await expect(user.alert).toContainText(message);
  }
});

test("a long list shows the part where the search is, and workers measure a large tree", async ({
  user,
}) => {
  const evens = Array.from({ length: 26 }, (_, index) => 2 * index + 2).join("+");
  await user.open(`problem=subset-sum&input=${evens}&target=351`);
  if (await user.button("Measure it all").isVisible()) await user.click("Measure it all");
  await expect(user.position).toContainText(/Step 0 of [\d,]{10}/, { timeout: 60_000 });
  await user.editAddress(`problem=subset-sum&input=${evens}&target=351&step=5000000`);
  await user.isAt(5_000_000);
  expect((await states(user))[0]).toMatch(/^taken: .*, \d+ earlier numbers$/);
});
