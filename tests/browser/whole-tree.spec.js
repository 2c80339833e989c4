import { Search } from "../../dist/unchoose.js";
import { expect, grouped, test } from "./page.js";

const caption = (page) => page.locator(".tree-caption");
const levels = (page) => page.getByText(/^Nodes per level/);
const listed = (numbers) => `Nodes per level, from the root: ${numbers.map(grouped).join("; ")}.`;

test("the whole tree has its levels and says what pruning saved, and the link keeps it", async ({
  user,
  page,
}) => {
  await user.open("step=40");
  await user.click("Whole tree");
  await expect(caption(page)).toHaveText(
    "17 of 341 nodes are searched: pruning removed 95% of the full tree.",
  );
  const plain = await user.pixels(".tree");
  await user.click("Pruning");
  expect(await user.pixels(".tree")).not.toBe(plain);
  await expect.poll(() => user.link).toBe("n=4&step=40&tree=whole&overlay=pruning");
  await user.resize(8);
  await expect(levels(page)).toHaveText(listed([1, 8, 42, 140, 344, 568, 550, 312, 92]));
  await user.strategy.selectOption("brute-force");
  await expect(caption(page)).toContainText("the full tree, with nothing pruned");
  await user.click("Close up");
  await expect(caption(page)).toBeHidden();
});

test("at N = 16 it counts every node, and a click goes to the step of the node under it", async ({
  user,
  page,
}) => {
  await user.open("n=16&tree=whole");
  await expect(caption(page)).toContainText("1,141,190,303 of");
  await expect(levels(page)).toHaveText(listed(new Search({ n: 16 }).levels()));
  const tree = await page.locator(".tree canvas").boundingBox();
  const [x, y] = [tree.x + 300, tree.y + tree.height / 2];
  for (const turn of [0, -3000]) {
    await page.mouse.move(x, y);
    await page.mouse.wheel(0, turn);
    await page.mouse.move(x + 30, y);
    const [, row, col, step] = (await page.locator(".card").innerText()).match(
      /Row (\d+), column (\d+).*step ([\d,]+)/s,
    );
    await page.mouse.click(x + 30, y);
    await expect(user.position).toContainText(`Step ${step} of`);
    await expect(user.status).toHaveText(
      `Row ${row}, column ${col} is safe, so a queen goes there.`,
    );
    await page.waitForTimeout(500);
  }
});

test("under Pruning, the bars and the legend speak of shares, and otherwise of nodes", async ({
  user,
  page,
}) => {
  await user.open("n=12&tree=whole&panel=export");
  await expect(levels(page)).toBeAttached();
  await expect(page.getByText("wider: more nodes")).toBeVisible();
  await user.editAddress("n=12&tree=whole&overlay=pruning&panel=export");
  await expect(page.getByText("fainter: more is pruned")).toBeVisible();
  await expect(page.getByText("wider: more nodes")).toBeHidden();
  await expect(levels(page)).toBeAttached();
  // 110 of 144, 756 of 1,728 and 4,080 of 20,736.
  expect(String(await user.download("Tree as SVG"))).toMatch(/>100%<.*>76%<.*>44%<.*>20%</s);
});

test("a link to a long search's measured tree measures it again", async ({ user, page }) => {
  await user.open("n=17&tree=whole&zoom=4&pan=0.5&measured=1");
  await expect(user.button("Cancel").or(levels(page)).first()).toBeAttached();
  await user.click("Step");
  await expect.poll(() => user.link).toBe("n=17&step=1&tree=whole&zoom=4&pan=0.5&measured=1");
});

test("a click on a solution's dot lands on its solution step", async ({ user, page }) => {
  await user.open("n=8&tree=whole");
  const { x, y } = await user.pointAt(7, /: solution/);
  await page.mouse.click(x, y);
  await expect(user.status).toContainText("solution 1 is [0 4 7 5 2 6 1 3]");
});

test("with what is ahead hidden, it has only the nodes so far", async ({ user, page }) => {
  for (const [n, step] of [
    [8, 982],
    [12, 5_000_000],
    [32, 100_000],
  ]) {
    const search = new Search({ n });
    search.seek(step);
    await user.open(`n=${n}&step=${step}&tree=whole&ahead=hidden&overlay=estimate`);
    await expect(caption(page)).toHaveText("An estimate would give away what is ahead.");
    await user.click("Estimate");
    await expect(caption(page)).toContainText(`${grouped(search.state().counts.choose + 1)} of`);
    await expect(page.locator("#stage")).not.toContainText(/still to come|2,057|856,189/);
  }
});

test("beside another strategy, it shows what the better one left out", async ({ user, page }) => {
  const [more, fewer] = ["backtracking", "forward-checking"].map(
    (strategy) => new Search({ n: 8, strategy }).totals().choose + 1,
  );
  await user.open("n=8&versus=forward-checking&tree=whole&overlay=pruning");
  await expect(caption(page)).toContainText(
    `${grouped(fewer)} of the ${grouped(more)} nodes that backtracking searches`,
  );
  await expect(page.getByText("left out", { exact: true })).toBeVisible();
});

test("a search too large to measure is estimated, one probe first, to the API's figure", async ({
  user,
  page,
}) => {
  await user.open("n=32&tree=whole");
  await expect(caption(page)).toContainText("Estimate from 1 random probe:");
  const { nodes } = new Search({ n: 32 }).estimate({ probes: 20_000, seed: 0 });
  await expect(caption(page)).toContainText(
    `20,000 random probes: about ${nodes.toExponential(2).slice(0, 4)}×10²⁴ nodes, ±`,
    { timeout: 40_000 },
  );
  await user.button("Pruning").click({ force: true });
  await expect(user.alert).toContainText("only for a search that has been measured");
  await user.click("Probe again");
  await expect(caption(page)).toContainText("Estimate from 1 random probe:");
});

test("a probe stands on the board with its sum, until the search moves", async ({ user, page }) => {
  await user.open("n=7&tree=whole&overlay=estimate");
  await expect(user.status).toContainText(/Probe .* nodes\./);
  const [, product, sum, total] = (await user.status.innerText()).match(
    /had, (.*), and.*: (.*) = (.*) nodes/s,
  );
  const numbers = (text) => text.replaceAll(",", "").match(/\d+/g).map(Number);
  const levels = [1];
  for (const factor of numbers(product)) levels.push(factor * levels.at(-1));
  expect(numbers(sum)).toEqual(levels);
  expect(numbers(total)).toEqual([levels.reduce((one, other) => one + other)]);
  await expect(page.getByRole("heading", { name: "Board: probe" })).toBeVisible();
  await user.click("Step");
  await expect(user.status).not.toContainText("Probe");
  await expect(page.getByRole("heading", { name: "Board", exact: true })).toBeVisible();
});
