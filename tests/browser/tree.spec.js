import { expect, test } from "./page.js";

/** Sweeps the pointer along a level of the tree until the card shows this text. */
async function pointAt(user, level, text) {
  const tree = await user.page.locator(".tree canvas").boundingBox();
  const row = await user.square(level, 0).boundingBox();
  for (let x = tree.x + 5; x < tree.x + tree.width; x += 12) {
    await user.page.mouse.move(x, row.y + row.height / 2);
    if ((await user.page.locator(".tree").innerText()).match(text)) return;
  }
  throw new Error(`no mark in level ${level} says ${text}`);
}

test("pointing at a node previews its board, and clicking goes to its step", async ({
  user,
  page,
}) => {
  await user.open("step=40");
  const board = await user.pixels(".board");
  await pointAt(user, 3, "go to step 30\\.");
  expect(await user.pixels(".board")).not.toBe(board);
  await user.isAt(40);
  await page.mouse.down();
  await page.mouse.up();
  await user.isAt(30);
});

test("a triangle gives its exact figures and unfolds", async ({ user, page }) => {
  await user.open("n=8&step=7300");
  await pointAt(user, 0, "227 nodes");
  await expect(page.locator(".card")).toContainText("4 solutions = ");
  const items = await page.getByRole("treeitem").count();
  await page.mouse.down();
  await page.mouse.up();
  await expect(page.getByRole("treeitem", { level: 2 }).first()).toHaveAttribute(
    "aria-expanded",
    "true",
  );
  expect(await page.getByRole("treeitem").count()).not.toBe(items);
  await user.isAt(7300);
});

test("the tree is a list that the keyboard walks, unfolds and chooses from", async ({
  user,
  page,
}) => {
  await user.open("n=8&step=7300");
  const selected = page.getByRole("treeitem", { selected: true });
  await user.tree.focus();
  await expect(selected).toHaveText("Row 6, column 0: conflict");
  await user.press("Home");
  await expect(page.locator(".card")).toContainText(
    "92 solutions = 4 + 8 + 16 + 18 + 18 + 16 + 8 + 4",
  );
  await user.press("ArrowDown");
  await expect(selected).toHaveText("Row 0, column 0, folded, 4 solutions");
  await user.press("ArrowRight", "ArrowRight");
  await expect(selected).toHaveText("Row 1, column 0: conflict");
  await user.press("Enter");
  await user.isAt(2);
});

test("zoom and pan change the picture, and Fit brings it back", async ({ user, page }) => {
  await user.open("step=40");
  const fitted = await user.pixels(".tree");
  await user.click("Zoom the tree in");
  const zoomed = await user.pixels(".tree");
  await page.mouse.move(900, 480);
  await page.mouse.down();
  await page.mouse.move(960, 440, { steps: 4 });
  await page.mouse.up();
  expect(new Set([fitted, zoomed, await user.pixels(".tree")]).size).toBe(3);
  await user.click("Fit the tree");
  expect(await user.pixels(".tree")).toBe(fitted);
  await user.isAt(40);
});

test.describe("on a dense screen", () => {
  test.use({ deviceScaleFactor: 2 });

  test("each canvas has a pixel for each of the screen's", async ({ user, page }) => {
    await user.open("step=40");
    const ratios = () =>
      page
        .locator("canvas")
        .evaluateAll((all) => all.map((it) => Math.round((10 * it.width) / it.clientWidth) / 10));
    await expect.poll(ratios).toEqual([2, 2, 2]);
  });
});

test("on a phone, the buttons of a tree that scrolls cover neither it nor the board", async ({
  user,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await user.open("n=16&step=12345678901&panel=trace");
  const [tools, tree, board] = await Promise.all(
    [".tree .tools", ".tree canvas", ".board-table"].map((part) =>
      page.locator(part).boundingBox(),
    ),
  );
  expect(tools.y).toBeGreaterThanOrEqual(Math.floor(tree.y + tree.height));
  expect(tools.x).toBeGreaterThanOrEqual(board.x + board.width);
  const before = await user.pixels(".tree");
  await user.click("Zoom the tree out");
  expect(await user.pixels(".tree")).not.toBe(before);
});

test("on a phone, the legend has the small type of the counters", async ({ user, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await user.open("n=8&step=800");
  await expect(page.locator(".legend")).toHaveCSS("font-size", "12px");
});
